"""Škrtání. Two seats have no choices. Given that all play to win, the expert is exact for three
and all but exact for four; for more it uses a formula fitted to the four-seat solution.
"""

from random import Random

from engine.games.skrtani.rules import NUMBERS, SIDES, Skrtani
from engine.games.skrtani.solver import SOLVED_SEATS, winning_chances
from engine.rules.match import SeatView
from engine.strategy.base import NEARLY_EXACT, Appraisal, Strategy, Unit


class SkrtaniStrategy(Strategy[Skrtani]):
    effort = 40

    def beginner(self, view: SeatView[Skrtani], rng: Random) -> str:
        """Looks at the neighbours' sheets only once one of them is about to win."""
        if min(_numbers_left(view).values()) == 1:
            return self.regular(view, rng)
        return rng.choice(view.moves)

    def regular(self, view: SeatView[Skrtani], rng: Random) -> str:
        """Helps whoever is further behind, or else the one whose turn is further off."""
        left = _numbers_left(view)
        return "left" if left["left"] > left["right"] else "right"

    def appraise(self, view: SeatView[Skrtani]) -> Appraisal:
        game, seat = view.game, view.seat
        assert game.spare
        values = {}
        for side in SIDES:
            sheets = list(game.sheets)
            owner = game.neighbour(seat, side)
            sheets[owner] = sheets[owner] - {game.spare}
            values[side] = float(winning_chances(sheets[seat + 1 :] + sheets[: seat + 1])[-1])
        return Appraisal(Unit.WIN, values, 0 if len(game.seats) in SOLVED_SEATS else NEARLY_EXACT)

    def expected_result(self, game: Skrtani, seat: int) -> float:
        if len(game.seats) not in SOLVED_SEATS:
            return super().expected_result(game, seat)
        return float(winning_chances([set(NUMBERS) for _ in game.seats])[seat])


def _numbers_left(view: SeatView[Skrtani]) -> dict[str, int]:
    return {side: view.game.scores[view.game.neighbour(view.seat, side)] for side in SIDES}
