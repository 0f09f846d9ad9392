"""Brings every board up to date with its table.

A board has one call on its way at most, and each call carries the newest screen, so a board can
lag but never end on an old one. This is the only module that sets a board's status.
"""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Container
from contextlib import suppress
from dataclasses import replace
from functools import partial

from engine.delivery import board_machine as machine
from engine.delivery import burial, needs, podium
from engine.delivery.hidden_rolls import HiddenRollDMs
from engine.delivery.messages import OldCopyDelivery, ReplyDelivery
from engine.delivery.outbox import Delivery, Outbox
from engine.port import (
    Clock,
    DeliveryError,
    DirectResponse,
    NeedsRequest,
    Obstacle,
    Place,
    Platform,
    Press,
    Reach,
    Request,
    Screen,
    SlowDown,
    TryAgain,
)
from engine.screens.notify import with_mentions
from engine.screens.table import table_screen
from engine.screens.together import subjects_of
from engine.screens.viewer import viewer_of
from engine.store.connecting import StoreError
from engine.store.rows import BoardState, Ending
from engine.tables.board_status import BoardStatus, Call
from engine.tables.checkpoints import Checkpoints
from engine.tables.scheduler import TurnScheduler, patience
from engine.tables.table import Board, ChatState, Table

log = logging.getLogger(__name__)

# Real seconds for which a press waits for the call before it, to spare a call of its own.
WAIT_FOR_LANDING = 0.5

# Makes the call, given the screen and whether its picture is up already. Returns the message's id.
Sender = Callable[[Call, Screen, bool], Awaitable[str]]


class BoardUpdater:
    def __init__(
        self,
        outbox: Outbox,
        dms: HiddenRollDMs,
        scheduler: TurnScheduler,
        checkpoints: Checkpoints,
        clock: Clock,
    ) -> None:
        self._outbox = outbox
        self._dms = dms
        self._scheduler = scheduler
        self._checkpoints = checkpoints
        self._clock = clock

    def table_woke(self, table: Table) -> None:
        for board in table.boards:
            board.status = machine.restarted(board.status, table.version, self._clock.monotonic())
            if table.in_lobby:
                # What was posted below it is forgotten, and it has stood there for a while.
                board.status = machine.lobby_covered(board.status)
        if all(it.status.shows(table.version) for it in table.live_boards()):
            self._dms.assume_sent(table)
        self._scheduler.schedule(table)
        self._refresh(table)

    async def table_changed(self, table: Table, cause: Request | None) -> None:
        for it in table.boards if cause else ():
            it.status = machine.used(it.status)
        try:
            if cause and cause.direct and (board := table.board_under(cause)):
                self._refresh(table, but=board)
                await self._answer_with(table, board, cause)
        finally:
            self._refresh(table)

    async def repost(self, table: Table, board: Board, cause: Request | None) -> None:
        board.status = machine.copy_wanted(board.status)
        await self.table_changed(table, cause)

    async def open_own(
        self, table: Table, board: Board, request: Request, pressed: str | None = None
    ) -> None:
        """Show its owner a new copy of an own board, or go on with the one that they pressed."""
        try:
            async with board.sending:
                logged = len(table.play.log) if table.play else 0
                self._set(table, board, machine.reopened(board.status, pressed, logged))
                if request.direct:
                    send = _as_response(board, request.direct, pressed)
                    call = Call.EDIT if pressed else Call.POST
                    with suppress(DeliveryError):
                        await self._make_call(table, board, send, {call}, is_direct=True)
        finally:
            self._refresh(table)

    async def notice_press(self, table: Table, press: Press) -> None:
        """Learn from a press on something that looks like one of the table's boards."""
        if table.header.ending:
            return
        own = table.own_board(table.seat_of(press.person_id))
        if own and (press.ephemeral if own.is_ephemeral else own.place == press.place):
            is_known = own.status.message == press.message and own.status.shown is not None
            if not own.status.is_live or (own.is_ephemeral and not is_known):
                await self.open_own(table, own, press, press.message)
        board = None if press.ephemeral else table.board_in(press.place.chat)
        if not board or board.chat_state.is_a_board(press.message):
            return
        if machine.is_stray(board.status, press.message):
            stray = OldCopyDelivery(board.chat_state, press.place, press.message)
            self._outbox.post(press.place.chat, stray)
        else:
            board.status = machine.pressed(board.status, press.message)

    def notice_answer(self, state: ChatState, request: Request) -> None:
        """Where the bot can only answer, an answered request wakes the boards that it concerns."""
        reach, pressed = request.place.reach, isinstance(request, Press) and request.message
        for table in list(state.tables.values()):
            board = table.board_in(state.chat)
            if not board or board.seat is not None or Reach.ANSWERS not in (reach, board.reach):
                continue
            is_theirs = board.status.message == pressed or table.has(request.person_id)
            if board.place == request.place and is_theirs:
                if table.is_dormant:
                    # The time for which it lay dormant must not count as its people's idling.
                    table.clocks.quiet = None
                board.wake(reach, self._clock.monotonic())
                self._set(table, board, machine.unblocked(board.status))
                self._refresh(table)

    def notice_reply(self, state: ChatState, place: Place, height: int) -> None:
        """A reply counts here even if it is private or still waiting, unlike for the platform."""
        for table in state.open_tables() if height >= burial.LONG_REPLY else ():
            if table.in_lobby and (board := table.board_in(state.chat)) and board.place == place:
                board.status = machine.lobby_covered(board.status)

    def move(self, table: Table, board: Board, to: ChatState) -> None:
        board.chat_state = to
        self._set(table, board, machine.moved(board.status))
        self._checkpoints.save_soon(table)
        self._refresh(table)

    def give_up(self, table: Table, board: Board) -> None:
        """A table that is left with no board is closed by its next alarm."""
        self._set(table, board, machine.closed(board.status))
        self._checkpoints.save_soon(table, at_once=not table.is_live)
        self._refresh_followers(table, board)

    async def remove(self, table: Table, board: Board) -> None:
        """Take a board out of its chat, message and all."""
        self.give_up(table, board)
        if message := board.status.message:
            state = board.chat_state
            self._outbox.post(state.chat, OldCopyDelivery(state, board.place, message))
        await self._checkpoints.save([table])

    async def send_next(self, table: Table, board: Board, platform: Platform) -> None:
        """Make the board's next call. The outbox has reserved it from the chat's budget."""

        async def send(call: Call, screen: Screen, same_picture: bool) -> str:
            message = board.status.message
            if call is Call.POST or message is None:
                return await platform.send(board.place, screen, key=f"{table.id}:{message}")
            await platform.edit(board.place, message, screen, same_picture)
            return message

        try:
            async with board.sending:
                possible = {Call.EDIT} if board.is_ephemeral else set(Call)
                await self._make_call(table, board, send, possible, is_direct=False)
        finally:
            # A place that is one message cannot come back once that is deleted.
            is_gone = board.reach is Reach.EDITS and board.status.obstacle is Obstacle.NO_CHAT
            limit = 0 if is_gone else patience(table)
            if machine.has_waited_too_long(board.status, self._clock.monotonic(), limit):
                self.give_up(table, board)
            self._refresh(table)

    async def _answer_with(self, table: Table, board: Board, request: Request) -> None:
        """Show the board as the direct response to a request, which costs no message budget."""
        assert request.direct
        pressed = request.message if isinstance(request, Press) else None
        send = _as_response(board, request.direct, pressed)
        with suppress(TimeoutError, DeliveryError):
            async with asyncio.timeout(WAIT_FOR_LANDING) as waiting, board.sending:
                waiting.reschedule(None)
                possible = {Call.EDIT} if pressed and pressed == board.status.message else set()
                # The outbox's retry may bring back a lost copy, which must then be the lowest.
                if request.place == board.place and not machine.copy_may_be_out(board.status):
                    possible.add(Call.POST)
                await self._make_call(table, board, send, possible, is_direct=True)

    async def _make_call(
        self, table: Table, board: Board, send: Sender, possible: Container[Call], is_direct: bool
    ) -> None:
        async with table.lock:
            due, now = needs.next_call(table, board), self._clock.monotonic()
            if not due or due.call not in possible or not (screen := self._draw(table, board)):
                return
            picture = screen.picture.drawing if screen.picture else None
            logged = len(table.play.log) if table.play else 0
            contents = machine.Contents(
                *(table.version, logged, picture, now, screen.awaiting or (), table.in_lobby),
                subject=next(subjects_of(table, [board])),
            )
            comes_down = Call.POST in possible and self._comes_down(table, board, contents)
        call = Call.POST if comes_down else due.call
        chat_state, old = board.chat_state, board.status
        board.status = machine.started(old, call, now)
        try:
            if call is Call.POST and old.message:
                screen = replace(screen, silent=not screen.mentions)
                await self._write_ahead(table)
            message = await send(call, screen, picture is not None and picture == old.picture)
        except BaseException as raised:
            error = raised if isinstance(raised, DeliveryError) else TryAgain(may_have_arrived=True)
            if board.chat_state is chat_state:
                self._note_failure(table, board, error, is_direct, picture is not None)
            raise
        # If the group has changed its id meanwhile, the message was left behind in the old one.
        if board.chat_state is chat_state:
            board.to_mention = ()
            self._set(table, board, machine.succeeded(board.status, message, contents))
            self._checkpoints.save_soon(table, at_once=message != old.message)
            self._refresh_followers(table, board)
            if old.message and message != old.message:
                replaced = OldCopyDelivery(chat_state, board.place, old.message)
                self._outbox.post(chat_state.chat, replaced)

    def _comes_down(self, table: Table, board: Board, contents: machine.Contents) -> bool:
        """A table that closes with no result is not worth a new message."""
        if not board.status.message or table.header.ending not in (None, Ending.FINISHED):
            return False
        platform = self._outbox.platform_of(board.chat_state.chat)
        below = platform.lines_below(board.place, board.status.message)
        return burial.comes_down(board.status, contents, below)

    def _draw(self, table: Table, board: Board) -> Screen | None:
        now = self._clock.monotonic()
        pictures = board.may_attach and now >= board.status.text_until
        try:
            viewer = viewer_of(table, board, pictures, needs.seats_to_remind(table, board))
            screen = table_screen(table, viewer)
            is_first = board.status.message is None and not machine.copy_may_be_out(board.status)
            if board.to_mention and is_first and table.in_lobby:
                return with_mentions(screen, viewer, board.to_mention)
            return screen
        except Exception:
            log.exception("A board of table %s cannot be drawn, and will be tried again", table.id)
            board.status = machine.not_drawn(board.status, now)
            return None

    async def _write_ahead(self, table: Table) -> None:
        """Store that a new copy may be out, or after a crash the old one would be kept live."""
        try:
            await self._checkpoints.save([table])
        except StoreError as error:
            raise SlowDown(0) from error

    def _note_failure(
        self, table: Table, board: Board, error: DeliveryError, is_direct: bool, had_picture: bool
    ) -> None:
        now = self._clock.monotonic()
        if is_direct:
            # A refused response says nothing about the chat, so the outbox tries at once.
            status = machine.unconfirmed(board.status, error, now)
        else:
            status = machine.failed(board.status, error, now, had_picture=had_picture)
        if isinstance(error, NeedsRequest) and status.state is not BoardState.COPY_REFUSED:
            board.awake_until, status = None, machine.unblocked(status)
        self._set(table, board, status)

    def _set(self, table: Table, board: Board, status: BoardStatus) -> None:
        board.status = status
        self._scheduler.schedule(table)

    def _refresh(self, table: Table, but: Board | None = None) -> None:
        """Queue a call for each board that needs one, and close those that have shown the end."""
        if table.changing:
            # The writer tells us again once the change is committed or undone.
            return
        self._dms.catch_up(table)
        if table.play and table.play.together:
            self._pass_over_unaffected(table)
        for board in table.live_boards():
            if board is but or board.sending.locked() or needs.waits_for_result(table, board):
                continue
            due = needs.next_call(table, board)
            if due and needs.is_out_of_reach(table, board, due):
                self._set(table, board, machine.closed(board.status))
                self._checkpoints.save_soon(table)
            elif due:
                if not board.is_dormant:
                    self._queue(table, board)
            elif podium.is_owed(table, board):
                then = partial(self._refresh, table)
                delivery = podium.PodiumDelivery(table, board, self._checkpoints, then)
                self._outbox.post(board.chat_state.chat, delivery)
            elif needs.has_no_more_to_show(table, board):
                self._set(table, board, machine.closed(board.status))
        if not table.is_live:
            self._checkpoints.save_soon(table, at_once=True)

    def _pass_over_unaffected(self, table: Table) -> None:
        """Most moves of twenty people who play at once concern one board, and cost one call."""
        behind = [it for it in table.live_boards() if not it.status.shows(table.version)]
        for board, subject in zip(behind, subjects_of(table, behind), strict=True):
            board.status = machine.unaffected(board.status, table.version, subject)
        if behind:
            self._scheduler.schedule(table)

    def _queue(self, table: Table, board: Board) -> None:
        chat, delivery = board.chat_state.chat, _BoardDelivery(self, table, board)
        if board.status.lobby_may_be_buried and not table.in_lobby:
            # The game belongs below the replies, so it lets those that are waiting go first.
            replies = sum(isinstance(it, ReplyDelivery) for it in self._outbox.waiting(chat))
            delivery.yields_to = replies + ReplyDelivery.yields_to if replies else 0
        self._outbox.post(chat, delivery)

    def _refresh_followers(self, table: Table, board: Board) -> None:
        if table.header.cup and table.header.ending:
            for other in list(board.chat_state.tables.values()):
                if other.header.follows == table.id:
                    self._refresh(other)


def _as_response(board: Board, direct: DirectResponse, pressed: str | None) -> Sender:
    async def send(call: Call, screen: Screen, same_picture: bool) -> str:
        if call is Call.POST or pressed is None:
            return await (direct.post_ephemeral if board.is_ephemeral else direct.post)(screen)
        await direct.replace(screen, same_picture)
        return pressed

    return send


class _BoardDelivery(Delivery):
    def __init__(self, updater: BoardUpdater, table: Table, board: Board) -> None:
        super().__init__(f"board:{table.id}:{board.number}")
        self._updater = updater
        self._table = table
        self._board = board
        self._chat_state = board.chat_state
        self.is_free = board.is_ephemeral

    def ready_at(self) -> float | None:
        board = self._board
        if board.chat_state is not self._chat_state or board.sending.locked():
            return None
        due = needs.next_call(self._table, board)
        if not due or board.is_dormant or needs.is_out_of_reach(self._table, board, due):
            return None
        return due.not_before

    async def deliver(self, platform: Platform) -> None:
        await self._updater.send_next(self._table, self._board, platform)

    def retry_after(self, error: DeliveryError) -> float | None:
        """The board's status says when to try again, and `ready_at` reads it there."""
        return 0
