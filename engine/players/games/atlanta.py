"""Exact alone and for two seats. With more, exact only in the last seat's last turn."""

from functools import cache
from random import Random

from engine.games.atlanta import PRIZED, Atlanta
from engine.players import likely_keeps
from engine.players.keeping import RoundsPlayer
from engine.players.solvers.duel import Duel
from engine.rules.events import Dice
from engine.rules.match import View

FONDNESS_FOR_FIVES = 0.4


@cache
def _duel() -> Duel:
    return Duel(Atlanta(1))


class AtlantaPlayer(RoundsPlayer[Atlanta]):
    def ideas(self, game: Atlanta) -> list[Dice]:
        return likely_keeps.in_atlanta(game)

    def duel(self, game: Atlanta) -> Duel:
        return _duel()

    def beginner(self, view: View[Atlanta], rng: Random) -> str:
        """Also takes a five for a good die, as it is in most games."""
        if rng.random() < FONDNESS_FOR_FIVES:
            kept = Dice(face for face in view.game.hand if face in PRIZED or face == 5)
            return self.follow(kept, view.game)
        return super().beginner(view, rng)
