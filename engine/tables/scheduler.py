"""Runs each table's clocks, and sets one alarm for whatever is due there next."""

from collections.abc import Callable, Iterator
from enum import Enum, auto
from functools import partial
from math import inf
from typing import NamedTuple

from engine.port import Clock
from engine.tables import attendance, automatic, sharing, together
from engine.tables.stopwatch import Stopwatch
from engine.tables.table import ChatState, Table
from engine.tables.uptime import PULSE, Uptime, Uptimes

CLOSE_AFTER = 15 * 60
CLOSE_PRIVATE_AFTER = 24 * 3600
CLOSE_DORMANT_AFTER = 7 * 24 * 3600
RETRY_AFTER = 5
# Timers may fire a hair early.
_SLACK = 0.01


class Action(Enum):
    RELOAD = auto()
    """Find out whether a failed write was committed."""
    CLOSE_UNREACHABLE = auto()
    CLOSE_IDLE = auto()
    DROP_THE_STRANDED = auto()
    """A chat's board is closed, and the table goes on in others."""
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
    is_private = all(it.chat_state.chat.private for it in table.shared_boards())
    # A cup's rival could start its next game hours later, and win it on a quick clock.
    may_wait = is_private and (table.is_practice or not table.cup_has_begun)
    return max(CLOSE_PRIVATE_AFTER if may_wait else CLOSE_AFTER, table.header.clock)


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
        seconds, now = self.seconds_until_due(table), self._clock.monotonic()
        # The alarm also rings when a board turns dormant, which stops clocks.
        awake = (it.awake_until - now for it in table.live_boards() if it.awake_until is not None)
        if (soonest := min([inf if seconds is None else seconds, *awake])) < inf:
            delay = max(soonest, table.clocks.paused_until - now)
            table.clocks.alarm = self._clock.call_later(delay, partial(self._ring, table))

    def pause(self, table: Table, *, restart_clocks: bool = False) -> None:
        """Leave a table alone for a moment after a failure."""
        table.clocks.paused_until = self._clock.monotonic() + RETRY_AFTER
        if restart_clocks:
            table.clocks.quiet, table.clocks.seats, table.clocks.unseen = None, {}, {}
        self.schedule(table)

    def resume(self, table: Table, quiet: float, still: float, seats: dict[int, float]) -> None:
        """Set a woken table's clocks to the seconds that it and its seats have waited."""
        home = self._uptimes.of(table.home.chat)
        table.clocks.quiet = Stopwatch(home, table.version, quiet)
        if table.play:
            table.clocks.still = Stopwatch(home, table.play.stirred_at, still)
        table.clocks.seats = {
            seat: Stopwatch(home, _decision(table, seat), seats.get(seat, quiet))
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
        clocks, uptime, now = table.clocks, self._uptime_of(table), self._clock.monotonic()
        for board in table.boards:
            if board.awake_until is not None and board.awake_until <= now + _SLACK:
                board.awake_until = None
        is_shown = any(it.status.shows(table.version) for it in table.boards)
        clocks.quiet = _kept_for(clocks.quiet, table.version, uptime)
        clocks.quiet.run(is_shown or table.is_dormant, uptime)
        if table.play:
            clocks.still = _kept_for(clocks.still, table.play.stirred_at, uptime)
            clocks.still.run(is_shown or clocks.still.is_running, uptime)
        seats, unseen, clocks.seats, clocks.unseen = clocks.seats, clocks.unseen, {}, {}
        for seat in _timed_seats(table):
            state = table.chat_of(seat)
            decision, own = _decision(table, seat), self._uptimes.find(state.chat)
            watch = clocks.seats[seat] = _kept_for(seats.get(seat), decision, uptime)
            is_up = seat not in together.line_for(table, state)[1:]
            sees = is_up and own is not None and _can_see_decision(table, seat, watch.is_running)
            watch.run(sees, own or uptime)
            if table.has_guest_chats:
                is_unseen = is_up and not (sees and watch.uptime.is_running)
                clocks.unseen[seat] = _kept_for(unseen.get(seat), decision, uptime)
                clocks.unseen[seat].run(is_unseen and self._others_wait(table, seat), uptime)

    def _uptime_of(self, table: Table) -> Uptime:
        """Its home's, unless that platform is down and another of its chats' is not."""
        if table.has_guest_chats:
            for state in (table.home, *(it.chat_state for it in table.shared_boards())):
                if self._uptimes.is_running_for(state.chat):
                    return self._uptimes.of(state.chat)
        return self._uptimes.of(table.home.chat)

    def _others_wait(self, table: Table, seat: int) -> bool:
        """Whether somebody is there in another chat, and could play on."""
        present = (it for it in table.people() if not table.running().seats[it].away)
        chats = set(map(table.chat_of, present)) - {table.chat_of(seat)}
        return any(self._is_in_play(table, it) for it in chats)

    def _is_in_play(self, table: Table, state: ChatState) -> bool:
        board = table.board_in(state.chat)
        is_current = board and board.status.shows(table.version) and not board.is_dormant
        return bool(is_current) and self._uptimes.is_running_for(state.chat)

    def _upcoming(self, table: Table) -> Iterator[Due]:
        clocks, play = table.clocks, table.play
        if table.unsure:
            yield Due(0, Action.RELOAD)
        elif table.header.ending:
            return
        elif not table.shared_boards():
            yield Due(0, Action.CLOSE_UNREACHABLE)
        elif sharing.stranded(table):
            yield Due(0, Action.DROP_THE_STRANDED)
        elif table.is_dormant:
            yield from _after(clocks.quiet, CLOSE_DORMANT_AFTER, Action.CLOSE_IDLE)
        elif play and attendance.is_on_break(table):
            yield from _after(clocks.still, attendance.longest_break(table), Action.END_BREAK)
        elif play and attendance.pause_is_agreed(table):
            yield Due(0, Action.BEGIN_BREAK)
        elif not play or attendance.is_paused(table):
            if table.home.traits.timed:
                yield from _after(clocks.quiet, patience(table), Action.CLOSE_IDLE)
        else:
            if automatic.next_automatic(table):
                # Where turns are together nobody watches these moves, and the round waits for them.
                time_to_read = 0 if play.together else self._pace * (1 + clocks.lines_told / 3)
                yield from _after(clocks.still, time_to_read, Action.PLAY)
            for seat, watch in clocks.seats.items():
                if play.seats[seat].reminded_at:
                    yield from _after(watch, table.header.clock, Action.TIME_OUT, seat)
                else:
                    reminder = attendance.seconds_until_reminder(table, seat)
                    yield from _after(watch, reminder, Action.REMIND, seat)
            for seat, watch in clocks.unseen.items():
                yield from _after(watch, table.header.clock, Action.TIME_OUT, seat)


def _kept_for(watch: Stopwatch | None, subject: int, uptime: Uptime) -> Stopwatch:
    """The same stopwatch while its subject lasts, and then a new one."""
    return watch if watch and watch.subject == subject else Stopwatch(uptime, subject)


def _decision(table: Table, seat: int) -> int:
    return table.running().seats[seat].decision_opened


def _after(watch: Stopwatch | None, limit: float, action: Action, seat: int = 0) -> Iterator[Due]:
    if watch and watch.is_running:
        # During an outage nothing falls due, and the table is looked at again after a pulse.
        soonest = 0 if watch.uptime.is_running else PULSE
        yield Due(max(limit - watch.read(), soonest), action, seat)


def _timed_seats(table: Table) -> list[int]:
    is_running = table.play and not table.header.ending
    return automatic.awaited(table) if is_running and table.home.traits.timed else []


def _can_see_decision(table: Table, seat: int, saw_it: bool) -> bool:
    board = together.board_of(table, seat)
    if board is None or board.is_dormant or table.is_dormant:
        return False
    # A draft's taps and Auto-roll's switch put the board behind. If that stopped the clock, they
    # could stall a game. So could anybody's press, where turns are together.
    status = board.status
    if table.running().together:
        return status.shows(table.version) or (saw_it and not status.failures)
    is_drafting = table.draft_of(seat) is not None and status.shown is not None
    is_switching = saw_it and table.running().has_switched and not status.failures
    return is_drafting or is_switching or status.shows(table.version)
