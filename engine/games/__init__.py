"""The registry. Each folder here is a game, and exports its `GameDefinition` as `GAME`."""

from __future__ import annotations

from functools import cache
from importlib import import_module
from pkgutil import iter_modules
from random import Random
from typing import TYPE_CHECKING, Any

from engine.games.definition import GameDefinition
from engine.rules.game import Game
from engine.rules.match import SeatView
from engine.strategy.base import Level, Strategy
from engine.strategy.common_sense import beginners_move

if TYPE_CHECKING:
    from engine.views.game_view import GameView

_FOLDERS = (import_module(f"{__name__}.{it.name}") for it in iter_modules(__path__) if it.ispkg)
DEFINITIONS: dict[str, GameDefinition] = {it.GAME.rules.slug: it.GAME for it in _FOLDERS}
GAMES: dict[str, type[Game]] = {slug: it.rules for slug, it in DEFINITIONS.items()}


@cache
def view_for(slug: str) -> type[GameView[Any]]:
    game = DEFINITIONS[slug]
    view: type[GameView[Any]] = getattr(import_module(f"{game.package}.view"), game.view)
    return view


@cache
def strategy_for(slug: str) -> Strategy[Any]:
    """Only a game with decisions has a strategy."""
    game = DEFINITIONS[slug]
    strategy: Strategy[Any] = getattr(import_module(f"{game.package}.strategy"), game.strategy)()
    return strategy


def choose(view: SeatView[Game], level: Level, rng: Random) -> str:
    """The move that a computer player of this level makes, in any game."""
    moves = view.moves
    if len(moves) == 1:
        return moves[0]
    match level:
        case Level.RANDOM:
            return rng.choice(moves)
        case Level.BEGINNER:
            return beginners_move(strategy_for(view.game.slug), view, rng)
        case Level.REGULAR:
            return strategy_for(view.game.slug).regular(view, rng)
        case Level.EXPERT:
            return strategy_for(view.game.slug).expert(view, rng)
