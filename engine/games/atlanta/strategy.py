"""Exact alone and for two seats. With more, exact only in the last seat's last turn."""

from functools import cache
from random import Random

from engine.games.atlanta.keeps import likely_keeps
from engine.games.atlanta.rules import PRIZED, Atlanta
from engine.rules.events import Dice
from engine.rules.match import SeatView
from engine.strategy.keeping import RoundsStrategy
from engine.strategy.solvers.two_seats import TwoSeatSolution

FONDNESS_FOR_FIVES = 0.4


@cache
def _solution() -> TwoSeatSolution:
    return TwoSeatSolution(Atlanta(1))


class AtlantaStrategy(RoundsStrategy[Atlanta]):
    effort = 30

    def ideas(self, game: Atlanta) -> list[Dice]:
        return likely_keeps(game)

    def solution(self, game: Atlanta) -> TwoSeatSolution:
        return _solution()

    def beginner(self, view: SeatView[Atlanta], rng: Random) -> str:
        """Also takes a five for a good die, as it is in most games."""
        if rng.random() < FONDNESS_FOR_FIVES:
            kept = Dice(face for face in view.game.hand if face in PRIZED or face == 5)
            return self.follow(kept, view.game)
        return super().beginner(view, rng)
