"""Computer players and the coach."""

from functools import cache
from random import Random
from typing import Any

from engine.players.player import Level, Player
from engine.rules.discovery import class_in
from engine.rules.game import Game
from engine.rules.match import View


@cache
def player_for(slug: str) -> Player[Any]:
    player: Player[Any] = class_in(f"{__name__}.games", slug, Player)()
    return player


def choose(view: View[Game], level: Level, rng: Random) -> str:
    moves = view.moves
    if len(moves) == 1:
        return moves[0]
    match level:
        case Level.RANDOM:
            return rng.choice(moves)
        case Level.BEGINNER:
            return player_for(view.game.slug).beginner(view, rng)
        case Level.REGULAR:
            return player_for(view.game.slug).regular(view, rng)
        case Level.EXPERT:
            return player_for(view.game.slug).expert(view, rng)
