"""Exact for two seats. With more it weighs an exact race against each rival alone."""

import numpy as np

from engine.games.deset_tisic.keeps import likely_keeps
from engine.games.deset_tisic.rules import DesetTisic
from engine.games.deset_tisic.solver import POINTS, shipped, steps
from engine.rules.events import Dice
from engine.rules.match import SeatView
from engine.rules.three_throws import STAND
from engine.strategy.base import NEARLY_EXACT, Appraisal
from engine.strategy.keeping import KeepingStrategy, for_chances
from engine.strategy.solvers.two_seats import against_all


class DesetTisicStrategy(KeepingStrategy[DesetTisic]):
    effort = 55

    def ideas(self, game: DesetTisic) -> list[Dice]:
        return likely_keeps(game)

    def appraise(self, view: SeatView[DesetTisic]) -> Appraisal:
        game = view.game
        needs = [game.target - score for score in game.scores]
        left = steps(needs.pop(view.seat) - POINTS)
        chances = against_all(1 - shipped()[steps(need), left] for need in needs)
        error = 0 if len(game.seats) == 2 else NEARLY_EXACT
        return for_chances(game, {STAND: np.asarray(chances)}, {STAND: POINTS.astype(float)}, error)

    def expected_result(self, game: DesetTisic, seat: int) -> float:
        if len(game.seats) > 2:
            return super().expected_result(game, seat)
        first = float(shipped()[steps(game.target), steps(game.target)])
        return 1 - first if seat else first
