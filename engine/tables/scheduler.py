"""Runs each table's clocks, and sets one alarm for whatever is due there next."""

from collections.abc import Callable, Iterator
from enum import Enum, auto
from functools import partial
from typing import NamedTuple

from engine.port import Clock
from engine.tables import attendance, automatic, together
from engine.tables.stopwatch import Stopwatch
from engine.tables.table import Table
from engine.tables.uptime import PULSE, Uptimes

CLOSE_AFTER = 15 * 60
CLOSE_PRIVATE_AFTER = 24 * 3600
RETRY_AFTER = 5
# Timers may fire a hair early.
_SLACK = 0.01


class Action(Enum):
    RELOAD = auto()
    """Find out whether a failed write was committed."""
    CLOSE_UNREACHABLE = auto()
    CLOSE_IDLE = auto()
    BEGIN_BREAK = auto()
    """The last person who had not agreed to a pause has gone."""
    END_BREAK = auto()
    PLAY = auto()
    """Make the moves that nobody presses for."""
    REMIND = auto()
    TIME_OUT = auto()


class Due(NamedTuple):
    seconds: float
    action: Action
    seat: int = 0


def patience(table: Table) -> float:
    """How long a lobby, a paused game or a board that cannot be shown is kept."""
    return max(CLOSE_PRIVATE_AFTER if table.home.chat.private else CLOSE_AFTER, table.header.clock)


class TurnScheduler:
    def __init__(
        self, uptimes: Uptimes, clock: Clock, pace: float, on_due: Callable[[Table], None]
    ) -> None:
        """An alarm is an input to the engine, as a press is. `on_due` is where it enters."""
        self._uptimes = uptimes
        self._clock = clock
        self._pace = pace
        self._on_due = on_due
        self._stopped = False

    def stop(self) -> None:
        self._stopped = True

    def schedule(self, table: Table) -> None:
        """Call whenever the table or one of its boards has changed."""
        if table.changing:
            # The writer calls this again once the change is committed or undone.
            return
        table.clocks.cancel_alarm()
        self._run_stopwatches(table)
        if (seconds := self.seconds_until_due(table)) is not None:
            delay = max(seconds, table.clocks.paused_until - self._clock.monotonic())
            table.clocks.alarm = self._clock.call_later(delay, partial(self._ring, table))

    def pause(self, table: Table, *, restart_clocks: bool = False) -> None:
        """Leave a table alone for a moment after a failure."""
        table.clocks.paused_until = self._clock.monotonic() + RETRY_AFTER
        if restart_clocks:
            table.clocks.quiet, table.clocks.seats = None, {}
        self.schedule(table)

    def resume(self, table: Table, quiet: float, still: float, seats: dict[int, float]) -> None:
        """Set a woken table's clocks to the seconds that it and its seats have waited."""
        home = self._uptimes.of(table.home.chat)
        table.clocks.quiet = Stopwatch(home, table.version, quiet)
        if table.play:
            table.clocks.still = Stopwatch(home, table.play.stirred_at, still)
        table.clocks.seats = {
            seat: self._seat_stopwatch(table, seat, seats.get(seat, quiet))
            for seat in _timed_seats(table)
        }

    def seconds_until_due(self, table: Table) -> float | None:
        """None if no clock is running."""
        return min((it.seconds for it in self._upcoming(table)), default=None)

    def due_now(self, table: Table) -> list[Due]:
        """The most pressing first."""
        self._run_stopwatches(table)
        return [it for it in self._upcoming(table) if it.seconds <= _SLACK]

    def _ring(self, table: Table) -> None:
        if not self._stopped:
            self._on_due(table)

    def _run_stopwatches(self, table: Table) -> None:
        clocks = table.clocks
        if not clocks.quiet or clocks.quiet.subject != table.version:
            clocks.quiet = Stopwatch(self._uptimes.of(table.home.chat), table.version)
        is_shown = any(it.status.shows(table.version) for it in table.boards)
        clocks.quiet.run(is_shown)
        if table.play:
            if not clocks.still or clocks.still.subject != table.play.stirred_at:
                clocks.still = Stopwatch(clocks.quiet.uptime, table.play.stirred_at)
            clocks.still.run(is_shown or clocks.still.is_running)
        before, clocks.seats = clocks.seats, {}
        for seat in _timed_seats(table):
            watch = before.get(seat)
            if not watch or watch.subject != table.running().seats[seat].decision_opened:
                watch = self._seat_stopwatch(table, seat)
            watch.run(_can_see_decision(table, seat, watch.is_running))
            clocks.seats[seat] = watch

    def _seat_stopwatch(self, table: Table, seat: int, waited: float = 0) -> Stopwatch:
        uptime = self._uptimes.of(table.chat_of(seat).chat)
        return Stopwatch(uptime, table.running().seats[seat].decision_opened, waited)

    def _upcoming(self, table: Table) -> Iterator[Due]:
        clocks, play = table.clocks, table.play
        if table.unsure:
            yield Due(0, Action.RELOAD)
        elif table.header.ending:
            return
        elif not table.shared_boards():
            yield Due(0, Action.CLOSE_UNREACHABLE)
        elif play and attendance.is_on_break(table):
            yield from _after(clocks.still, attendance.longest_break(table), Action.END_BREAK)
        elif play and attendance.pause_is_agreed(table):
            yield Due(0, Action.BEGIN_BREAK)
        elif not play or attendance.is_paused(table):
            if table.home.traits.timed:
                yield from _after(clocks.quiet, patience(table), Action.CLOSE_IDLE)
        else:
            if play.together and automatic.next_automatic(table):
                # Nobody watches these moves, and the round cannot end without them.
                yield from _after(clocks.still, 0, Action.PLAY)
            elif automatic.next_automatic(table):
                time_to_read = self._pace * (1 + clocks.lines_told / 3)
                yield from _after(clocks.still, time_to_read, Action.PLAY)
            for seat, watch in clocks.seats.items():
                if play.seats[seat].reminded_at:
                    yield from _after(watch, table.header.clock, Action.TIME_OUT, seat)
                else:
                    reminder = attendance.seconds_until_reminder(table, seat)
                    yield from _after(watch, reminder, Action.REMIND, seat)


def _after(watch: Stopwatch | None, limit: float, action: Action, seat: int = 0) -> Iterator[Due]:
    if watch and watch.is_running:
        # During an outage nothing falls due, and the table is looked at again after a pulse.
        soonest = 0 if watch.uptime.is_running else PULSE
        yield Due(max(limit - watch.read(), soonest), action, seat)


def _timed_seats(table: Table) -> list[int]:
    is_running = table.play and not table.header.ending
    return automatic.awaited(table) if is_running and table.home.traits.timed else []


def _can_see_decision(table: Table, seat: int, saw_it: bool) -> bool:
    if seat in together.line_for(table, table.chat_of(seat))[1:]:
        return False
    board = together.board_of(table, seat)
    if board is None:
        # The seat's board has been given up, and the others must not wait for it for ever.
        return any(it.status.shows(table.version) for it in table.boards)
    # A draft's taps and Auto-roll's switch put the board behind. If that stopped the clock, they
    # could stall a game. So could anybody's press, where turns are together.
    status = board.status
    if table.running().together:
        return status.shows(table.version) or (saw_it and not status.failures)
    is_drafting = table.draft_of(seat) is not None and status.shown is not None
    is_switching = saw_it and table.running().has_switched and not status.failures
    return is_drafting or is_switching or status.shows(table.version)
