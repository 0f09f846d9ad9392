"""Beginning attempts and making their moves. A move is committed before anybody is shown it."""

import asyncio
from collections.abc import Sequence
from datetime import date
from functools import partial
from typing import NamedTuple
from weakref import WeakValueDictionary

from sqlalchemy.ext.asyncio import AsyncConnection

from engine.daily.attempt import SEAT, Attempt, judge
from engine.daily.dates import first_open_date
from engine.daily.games import DailyGames
from engine.port import Clock, PersonId
from engine.rules.game import THROW
from engine.rules.match import IllegalMove
from engine.store import daily_attempts, daily_chats
from engine.store.chats import load_preferences
from engine.store.database import Database
from engine.tables.refusal import Refusal


class OtherDates(NamedTuple):
    """What else a person's board leads to."""

    unfinished: date | None = None
    """Another date that they have begun and can still finish."""
    recorded: date | None = None
    """The latest date whose record they can have."""


class DailyAttempts:
    def __init__(self, database: Database, games: DailyGames, clock: Clock) -> None:
        self._database = database
        self._games = games
        self._clock = clock
        self._locks = WeakValueDictionary[PersonId, asyncio.Lock]()

    def lock(self, person: PersonId) -> asyncio.Lock:
        """Hold it from finding an attempt until its board is answered, to keep taps in order."""
        return self._locks.setdefault(person, asyncio.Lock())

    def has_ended(self, day: date) -> bool:
        return day < first_open_date(self._clock.now())

    async def has_entered(self, person: PersonId, day: date) -> bool:
        """Whether the person has asked for that date's game in any chat."""
        async with self._database.read() as connection:
            return await daily_chats.has_entered(connection, person, day)

    async def begin(self, person: PersonId, day: date) -> Attempt:
        """The person's one attempt at the date, which may be under way or finished."""
        game = await self._games.of(day)
        await self._database.write(partial(daily_attempts.begin_attempt, person=person, game=game))
        return await self.find(person, day, missing="daily-forgotten")

    async def find(self, person: PersonId, day: date, missing: str = "daily-no-attempt") -> Attempt:
        async with self._database.read() as connection:
            stored = await daily_attempts.load_attempt(connection, person, day)
        if stored is None:
            raise Refusal(missing)
        return Attempt(await self._games.of(day), stored.moves, stored.outcome)

    async def other_dates(self, person: PersonId, day: date) -> OtherDates:
        async with self._database.read() as connection:
            begun = await daily_attempts.days_begun(connection, person)
        begun.pop(day, None)
        unfinished = (it for it, done in begun.items() if not done and not self.has_ended(it))
        recorded = (it for it, done in begun.items() if done and self.has_ended(it))
        return OtherDates(min(unfinished, default=None), max(recorded, default=None))

    async def play(
        self, person: PersonId, attempt: Attempt, moves: Sequence[str]
    ) -> tuple[Attempt, Sequence[str]]:
        """Returns the attempt as it is stored now, and the keys of the chats that it changes."""
        day = attempt.daily.day
        after = await self._after(person, attempt, moves)
        outcome = None
        if after.game.over:
            outcome = await asyncio.to_thread(judge, after, self._clock.now())

        async def save(connection: AsyncConnection) -> Sequence[str] | None:
            if not await daily_attempts.save_moves(
                connection, person, day, attempt.moves, after.moves
            ):
                return None
            if not outcome:
                return ()
            await daily_attempts.save_outcome(connection, person, day, outcome)
            return await daily_chats.note_finish(connection, person, day)

        changed = await self._database.write(save)
        if changed is None or outcome:
            after = await self.find(person, day)
        return after, changed or ()

    async def _after(self, person: PersonId, attempt: Attempt, moves: Sequence[str]) -> Attempt:
        after = Attempt(attempt.daily, attempt.moves)
        try:
            for move in moves:
                after.play(move)
        except IllegalMove:
            raise Refusal("refusal-illegal") from None
        if not after.game.over and after.game.must_throw(SEAT):
            async with self._database.read() as connection:
                if (await load_preferences(connection, person)).auto_roll:
                    after.play(THROW)
        return after
