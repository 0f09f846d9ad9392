"""Erasing what is due, and hearing of people who were forgotten through another process."""

import logging
from functools import partial

from engine.chat.erasures import Erasures
from engine.club.erasing import erase_a_batch
from engine.daily.dates import KEPT_FOR, first_open_date
from engine.port import Clock
from engine.runtime import Repeating, Tasks
from engine.store import daily_attempts
from engine.store.connecting import StoreError
from engine.store.database import Database
from engine.store.forgetting import drop_stale_erasures, empty_the_journal
from engine.tables.sleep import TableSleep

log = logging.getLogger(__name__)

ROUND_EVERY = 60
SWEEP_EVERY = 3600
KEEP_REMOVED_CHATS = 30 * 24 * 3600


class Housekeeping:
    def __init__(
        self, database: Database, erasures: Erasures, sleep: TableSleep, clock: Clock, tasks: Tasks
    ) -> None:
        self._database = database
        self._erasures = erasures
        self._sleep = sleep
        self._clock = clock
        self._tasks = tasks
        self._stopped = False
        self._sweeping = False
        self._next_sweep = 0.0
        self._timer = Repeating(clock, ROUND_EVERY, self._round)

    def stop(self) -> None:
        """A sweep that is cut short goes on after the next start."""
        self._stopped = True
        self._timer.cancel()

    def _round(self) -> None:
        if self._sleep.has_tables():
            self._tasks.spawn(self._apply_erasures())
        if self._clock.monotonic() >= self._next_sweep and not self._sweeping:
            self._sweeping, self._next_sweep = True, self._clock.monotonic() + SWEEP_EVERY
            self._tasks.spawn(self._sweep())

    async def _apply_erasures(self) -> None:
        try:
            await self._erasures.apply_pending()
        except StoreError as error:
            log.warning("Could not look for forgotten people, and will try again: %s", error)

    async def _sweep(self) -> None:
        database, now = self._database, self._clock.now()
        chat_batch = partial(erase_a_batch, removed_before=now - KEEP_REMOVED_CHATS)
        first_open = first_open_date(now)
        daily_batch = partial(
            daily_attempts.erase_a_batch, first_open=first_open, first_kept=first_open - KEPT_FOR
        )
        try:
            await database.write(partial(drop_stale_erasures, before=now - SWEEP_EVERY))
            erased = False
            for batch in (chat_batch, daily_batch):
                while not self._stopped and await database.write(batch):
                    erased = True
            if erased:
                async with database.read() as connection:
                    await empty_the_journal(connection)
        except StoreError as error:
            log.warning("Could not erase old data, and will try again: %s", error)
        finally:
            self._sweeping = False
