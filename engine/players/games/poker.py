"""Exact alone and for two seats. With more, exact only in the last seat's last turn."""

from functools import cache

from engine.games.poker import Poker
from engine.players import likely_keeps
from engine.players.keeping import RoundsPlayer
from engine.players.solvers.duel import Duel
from engine.rules.events import Dice


@cache
def _duel(scoring: str) -> Duel:
    return Duel(Poker(1, {"scoring": scoring}))


class PokerPlayer(RoundsPlayer[Poker]):
    def ideas(self, game: Poker) -> list[Dice]:
        return likely_keeps.in_poker(game)

    def duel(self, game: Poker) -> Duel:
        return _duel(game.scoring)
