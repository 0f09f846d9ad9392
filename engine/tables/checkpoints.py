"""Saving what is not part of a move: the boards' states, the clocks and the due time.

Losing a checkpoint costs a needless redraw or gives a decision more time, so most of them wait
a moment and share one write.
"""

import json
from contextlib import suppress
from functools import partial

from engine.port import Clock, Reach, Timer
from engine.runtime import Tasks
from engine.store import tables as stored
from engine.store.connecting import StoreError
from engine.store.database import Bulk, Database
from engine.store.rows import Checkpoint
from engine.store.schedule import save_uptimes
from engine.tables.attendance import is_paused
from engine.tables.cache import ChatCache
from engine.tables.scheduler import RETRY_AFTER, TurnScheduler
from engine.tables.table import Board, Draft, Table
from engine.tables.uptime import Uptimes

DELAY = 1.0


class Checkpoints:
    def __init__(
        self,
        database: Database,
        cache: ChatCache,
        scheduler: TurnScheduler,
        uptimes: Uptimes,
        clock: Clock,
        tasks: Tasks,
    ) -> None:
        self._database = database
        self._cache = cache
        self._scheduler = scheduler
        self._uptimes = uptimes
        self._clock = clock
        self._tasks = tasks
        self._waiting: set[Table] = set()
        self._timer: Timer | None = None
        self._closed = False

    def save_soon(self, table: Table, *, at_once: bool = False) -> None:
        """Tried again until it succeeds."""
        if self._closed or not self._cache.holds(table):
            return
        self._waiting.add(table)
        if at_once:
            self._flush_now()
        elif self._timer is None:
            self._timer = self._clock.call_later(DELAY, self._flush_now)

    async def save(self, tables: list[Table]) -> None:
        """Save the tables as they are now. One that has nothing left to show leaves memory."""
        self._waiting.difference_update(tables)
        done = [it for it in tables if not it.is_live]
        rows = [row for table in tables for row in self._rows(table)]
        try:
            if tables and not self._closed and not any(it.has_due_time for it in tables):
                await self._database.write_rows(*rows)
            else:
                # A due time must never be stored ahead of the uptime that it was counted from.
                readings = self._uptimes.readings()
                await self._database.write(partial(save_uptimes, readings=readings), *rows)
        except StoreError:
            self._waiting.update(tables)
            if self._timer is None and not self._closed:
                self._timer = self._clock.call_later(RETRY_AFTER, self._flush_now)
            raise
        for table in done:
            self._cache.remove(table)

    async def close(self) -> None:
        """Save the uptimes and every table in memory, for the last time."""
        self._closed = True
        if self._timer:
            self._timer.cancel()
        with suppress(StoreError):
            await self.save(list(self._cache.tables.values()))

    def seconds_asleep(self, table: Table) -> float | None:
        """For how long the table could leave memory, or None if it is needed now."""
        at_rest = all(_is_at_rest(table, it) for it in table.live_boards())
        at_rest &= not any(it.is_running for it in table.clocks.unseen.values())
        if table.changing or table.unsure or not at_rest or not _keeps_its_clocks(table):
            return None
        return self._scheduler.seconds_until_due(table)

    def restore(self, table: Table, checkpoint: Checkpoint) -> None:
        """Go on from a checkpoint. Notes that cannot be read are as good as none."""
        table.has_due_time = checkpoint.due > 0
        table.host_seen_at = self._clock.monotonic()
        with suppress(ValueError, TypeError, KeyError, AttributeError):
            notes = json.loads(checkpoint.notes or "{}")
            table.drafts = {int(seat): Draft(*it) for seat, it in notes.get("drafts", {}).items()}
            table.shows_options = bool(notes.get("options"))
            since = self._uptimes.read(checkpoint.uptime) - checkpoint.saved_at
            slept = max(since, 0) if table.has_due_time else 0
            if notes["version"] == table.version:
                seats = {int(seat): it + slept for seat, it in notes.get("seats", {}).items()}
                seats |= {int(seat): it for seat, it in notes.get("stopped", {}).items()}
                still = notes.get("still", notes["quiet"]) + slept
                self._scheduler.resume(table, notes["quiet"] + slept, still, seats)
                table.host_seen_at -= notes["quiet"] + slept

    def _flush_now(self) -> None:
        if self._timer:
            self._timer.cancel()
            self._timer = None
        self._tasks.spawn(self._flush())

    async def _flush(self) -> None:
        self._waiting = set(filter(self._cache.holds, self._waiting))
        if self._waiting:
            with suppress(StoreError):
                await self.save(list(self._waiting))

    def _rows(self, table: Table) -> tuple[Bulk, Bulk]:
        uptime = self._uptimes.of(table.home.chat)
        now, asleep, is_live = uptime.read(), self.seconds_asleep(table), table.is_live
        table.has_due_time |= asleep is not None
        due = 0 if asleep is None else now + asleep
        checkpoint = Checkpoint(uptime.name, due, now, _notes(table) if is_live else None)
        return (
            stored.checkpoint_row(table.id, checkpoint, live=is_live),
            stored.board_rows(table.id, [it.to_store() for it in table.boards]),
        )


def _is_at_rest(table: Table, board: Board) -> bool:
    """A board that would wake up dormant keeps its table in memory until it is."""
    if board.reach is Reach.ANSWERS:
        return board.is_dormant and board.status.call is None
    return board.status.is_at_rest(table.version)


def _keeps_its_clocks(table: Table) -> bool:
    """Whether waits go on after a restart. In a quick game every decision starts afresh."""
    if table.header.ending:
        return False
    return table.is_slow or not table.play or is_paused(table) or table.is_dormant


def _notes(table: Table) -> str | None:
    notes: dict[str, object] = {}
    if table.drafts:
        notes["drafts"] = table.drafts
    if table.shows_options:
        notes["options"] = True
    if (quiet := table.clocks.quiet) and _keeps_its_clocks(table):
        watches = table.clocks.seats.items()
        seats = {seat: it.read() for seat, it in watches if it.is_running}
        notes |= {"version": quiet.subject, "quiet": quiet.read(), "seats": seats}
        if stopped := {seat: it.read() for seat, it in watches if not it.is_running}:
            notes["stopped"] = stopped
        if still := table.clocks.still:
            notes["still"] = still.read()
    return json.dumps(notes) if notes else None
