"""Všechno nebo nic. The expert is exact for two seats that miss 501 points at most.

Otherwise it plays each turn exactly against an estimate of the rest of the race.
"""

from random import Random

from engine.games.vsechno_nebo_nic.rules import POINTS, VsechnoNeboNic
from engine.games.vsechno_nebo_nic.solver import standings, worth_of_rolling
from engine.rules.match import SeatView
from engine.strategy.base import NEARLY_EXACT, Appraisal, Strategy, Unit
from engine.strategy.solvers.race import TwoSeatRace

# With this much at stake, one more throw loses as much as it gains on average.
BREAK_EVEN = sum(POINTS.values())


class VsechnoNeboNicStrategy(Strategy[VsechnoNeboNic]):
    effort = 35

    def beginner(self, view: SeatView[VsechnoNeboNic], rng: Random) -> str:
        """Counts throws instead of points, feeling that a 1 is due, and ignores the rivals."""
        game = view.game
        content = game.at_stake >= POINTS[5] or len(game.run) >= rng.randint(2, 6)
        return "stand" if content else "roll"

    def regular(self, view: SeatView[VsechnoNeboNic], rng: Random) -> str:
        """Banks at the break-even point, unless a rival is one 5 from winning."""
        game = view.game
        pressed = any(game.missing(it) <= POINTS[5] for it in game.seats if it != view.seat)
        return "roll" if pressed or game.at_stake < BREAK_EVEN else "stand"

    def appraise(self, view: SeatView[VsechnoNeboNic]) -> Appraisal:
        game = view.game
        rivals = [game.missing(seat) for seat in game.seats]
        race = standings(game.target, rivals)
        mine = rivals.pop(view.seat)
        banking: list[float] = race.after_turn(rivals).tolist()
        to_find = mine - game.at_stake
        rolling = worth_of_rolling(banking[1 : to_find + 1], banking[mine], max)
        error = 0 if isinstance(race, TwoSeatRace) else NEARLY_EXACT
        return Appraisal(Unit.WIN, {"roll": rolling[-1], "stand": banking[to_find]}, error)

    def expected_result(self, game: VsechnoNeboNic, seat: int) -> float:
        seats = len(game.seats)
        return standings(game.target, [game.target] * seats).at_start(game.target, seats, seat)
