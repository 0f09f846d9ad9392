"""What happens when a table's alarm rings: computer turns, reminders, timeouts and closing."""

import logging
from contextlib import suppress

from engine.store.connecting import StoreError
from engine.store.rows import Act, Ending, entry
from engine.tables import automatic, sharing
from engine.tables.scheduler import Action, Due, TurnScheduler
from engine.tables.table import Table
from engine.tables.writer import TableWriter

log = logging.getLogger(__name__)

FAILURES_UNTIL_SET_ASIDE = 3


class TimedActions:
    def __init__(self, writer: TableWriter, scheduler: TurnScheduler) -> None:
        self._writer = writer
        self._scheduler = scheduler

    async def run(self, table: Table) -> None:
        """Do whatever is due at the table. After a `StoreError` the writer sets a new alarm."""
        try:
            with suppress(StoreError):
                async with self._writer.change(table):
                    await self._do_what_is_due(table)
                table.failures = 0
        except Exception:
            log.exception("Table %s failed to move by itself", table.id)
            table.failures += 1
            self._scheduler.pause(table)

    async def _do_what_is_due(self, table: Table) -> None:
        if table.failures >= FAILURES_UNTIL_SET_ASIDE and not table.header.ending:
            table.set_aside()
            return
        match due := self._scheduler.due_now(table):
            case [Due(action=Action.CLOSE_UNREACHABLE)]:
                await automatic.close_now(table, Ending.UNREACHABLE)
            case [Due(action=Action.CLOSE_IDLE)]:
                await automatic.close_now(table, Ending.IDLE)
            case [Due(action=Action.DROP_THE_STRANDED)]:
                sharing.drop_the_stranded(table)
            case [Due(action=Action.BEGIN_BREAK)]:
                table.running().apply(entry(0, Act.PAUSE))
            case [Due(action=Action.END_BREAK)]:
                table.running().apply(entry(0, Act.RESUME))
            case [Due(action=Action.PLAY), *_]:
                await automatic.play_step(table)
            case _:
                await _remind_or_time_out(table, due)


async def _remind_or_time_out(table: Table, due: list[Due]) -> None:
    for _, action, seat in due:
        play = table.running()
        # An earlier seat's timeout may have ended the round, and with it this decision.
        is_same = play.seats[seat].decision_opened == table.clocks.seats[seat].subject
        if not is_same or seat not in play.match.actors():
            continue
        if action is Action.TIME_OUT:
            await automatic.play_timeout(table, seat)
        else:
            play.apply(entry(seat, Act.NUDGE))
