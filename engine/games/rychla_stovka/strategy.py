"""Rychlá stovka. The expert is exact for two seats, and estimates the race for more."""

from functools import cache
from random import Random

from engine.games.rychla_stovka.rules import (
    HUNDRED,
    STARTING_FACE,
    RychlaStovka,
    counted,
    dice_allowed,
    roll_move,
)
from engine.rules.game import THROW
from engine.rules.match import SeatView
from engine.rules.odds import sum_chances
from engine.strategy.base import NEARLY_EXACT, Appraisal, Strategy, Unit
from engine.strategy.solvers.race import Course, Steps

# Every other position is the number of points missing.
WAITING = HUNDRED + 1


def _steps_from(missing: int) -> Steps:
    if missing == WAITING:
        faces = sum_chances(1).items()
        return {THROW: [(HUNDRED if it == STARTING_FACE else WAITING, p) for it, p in faces]}
    return {
        roll_move(dice): [
            (missing - counted(it, missing), p) for it, p in sum_chances(dice).items()
        ]
        for dice in dice_allowed(missing)
    }


@cache
def course() -> Course:
    return Course(WAITING + 1, _steps_from)


class RychlaStovkaStrategy(Strategy[RychlaStovka]):
    effort = 8

    def beginner(self, view: SeatView[RychlaStovka], rng: Random) -> str:
        """Slows down far too early for fear of going over, and then clings to two dice."""
        missing = view.game.missing(view.seat)
        if missing > rng.randint(18, 40):
            return roll_move(3)
        return roll_move(2 if missing > rng.randint(3, 14) else 1)

    def regular(self, view: SeatView[RychlaStovka], rng: Random) -> str:
        """Takes the fewest dice that could finish."""
        missing = view.game.missing(view.seat)
        return roll_move(1 if missing <= 6 else 2 if missing <= 12 else 3)

    def appraise(self, view: SeatView[RychlaStovka]) -> Appraisal:
        game = view.game
        positions = [game.missing(it) if it in game.started else WAITING for it in game.seats]
        mine = positions.pop(view.seat)
        error = 0 if len(positions) == 1 else NEARLY_EXACT
        return Appraisal(Unit.WIN, course().appraise(mine, positions), error)

    def expected_result(self, game: RychlaStovka, seat: int) -> float:
        seats = len(game.seats)
        return course().standings(seats).at_start(WAITING, seats, seat)
