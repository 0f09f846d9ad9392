"""What even a beginner notices: that a move loses the game on the spot, or wins it."""

from random import Random
from typing import Any

from engine.rules.game import Game
from engine.rules.match import SeatView
from engine.strategy.base import Strategy, Unit

# Values carry tie-breaks smaller than this, so a chance this close to 0 or 1 is taken for it.
CERTAIN = 1e-5


def beginners_move(strategy: Strategy[Any], view: SeatView[Game], rng: Random) -> str:
    """Its own idea, unless that would look like throwing the game."""
    move = strategy.beginner(view, rng)
    if strategy.effort is None:
        return move
    appraisal = strategy.appraise(view)
    best = appraisal.ranked()[0]
    values = appraisal.values

    def throws_the_game(idea: str) -> bool:
        gives_up = values[idea] < CERTAIN <= values[best]
        return gives_up or values[idea] < 1 - CERTAIN <= values[best]

    if appraisal.unit is not Unit.WIN or not throws_the_game(move):
        return move
    usual = strategy.regular(view, rng)
    return best if throws_the_game(usual) else usual
