"""Which game and secret a date has."""

from datetime import date
from functools import partial

from cachetools import LRUCache

from engine.games import DEFINITIONS
from engine.store.daily_attempts import DailyGame, settle_game
from engine.store.database import Database
from engine.tables.randomness import Randomness

ROTATION = tuple(sorted(slug for slug, it in DEFINITIONS.items() if it.daily is not None))
_REMEMBERED = 8


def game_for(day: date, secret: bytes) -> DailyGame:
    game = DEFINITIONS[ROTATION[day.toordinal() % len(ROTATION)]]
    return DailyGame(day, game.rules.slug, game.rules.rules_version, game.daily or {}, secret)


class DailyGames:
    def __init__(self, database: Database, randomness: Randomness) -> None:
        self._database = database
        self._randomness = randomness
        self._known = LRUCache[date, DailyGame](_REMEMBERED)

    async def of(self, day: date) -> DailyGame:
        """The first process to ask for a date settles it for all."""
        game = self._known.get(day)
        if game is None:
            proposed = game_for(day, self._randomness.secret())
            game = await self._database.write(partial(settle_game, proposed=proposed))
            self._known[day] = game
        return game
