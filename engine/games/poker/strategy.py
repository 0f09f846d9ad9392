"""Exact alone and for two seats. With more, exact only in the last seat's last turn."""

from functools import cache

from engine.games.poker.keeps import likely_keeps
from engine.games.poker.rules import Poker
from engine.rules.events import Dice
from engine.strategy.keeping import RoundsStrategy
from engine.strategy.solvers.two_seats import TwoSeatSolution


@cache
def _solution(scoring: str) -> TwoSeatSolution:
    return TwoSeatSolution(Poker(1, {"scoring": scoring}))


class PokerStrategy(RoundsStrategy[Poker]):
    effort = 55

    def ideas(self, game: Poker) -> list[Dice]:
        return likely_keeps(game)

    def solution(self, game: Poker) -> TwoSeatSolution:
        return _solution(game.scoring)
