"""O tři. The expert is exact for two seats, and estimates the race for more."""

from collections.abc import Hashable
from functools import cache
from random import Random

from engine.games.o_tri.rules import CALLS, DICE, LONG_SHOT, MATCHES, OTri, matches_left
from engine.rules.match import SeatView
from engine.rules.odds import sum_chances
from engine.strategy.base import NEARLY_EXACT, Appraisal, Strategy, Unit
from engine.strategy.solvers.race import Course, Steps


@cache
def course(calls: str) -> Course:
    def steps_from(matches: int) -> Steps:
        sums = sum_chances(DICE).items()
        return {
            call: [(matches_left(matches, call, thrown), chance) for thrown, chance in sums]
            for call in CALLS[calls]
        }

    return Course(MATCHES + 1, steps_from)


class OTriStrategy(Strategy[OTri]):
    effort = 8

    def beginner(self, view: SeatView[OTri], rng: Random) -> str:
        """Is tempted by the 3, most of all when behind."""
        scores = view.game.scores
        temptation = 0.35 if scores[view.seat] > min(scores) else 0.15
        return LONG_SHOT if rng.random() < temptation else self.regular(view, rng)

    def regular(self, view: SeatView[OTri], rng: Random) -> str:
        return rng.choice([move for move in view.moves if move != LONG_SHOT])

    def appraise(self, view: SeatView[OTri]) -> Appraisal:
        rivals = list(view.game.scores)
        mine = rivals.pop(view.seat)
        error = 0 if len(rivals) == 1 else NEARLY_EXACT
        return Appraisal(Unit.WIN, course(view.game.calls).appraise(mine, rivals), error)

    def position(self, view: SeatView[OTri]) -> Hashable:
        scores = view.game.scores
        return (*scores[view.seat :], *scores[: view.seat])

    def expected_result(self, game: OTri, seat: int) -> float:
        seats = len(game.seats)
        return course(game.calls).standings(seats).at_start(MATCHES, seats, seat)
