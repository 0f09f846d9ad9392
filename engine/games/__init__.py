"""One module a game. Each module here is in the registry by being here."""

from pkgutil import iter_modules

from engine.rules.discovery import class_in
from engine.rules.game import Game

GAMES: dict[str, type[Game]] = {
    game.slug: game for game in (class_in(__name__, it.name, Game) for it in iter_modules(__path__))
}
