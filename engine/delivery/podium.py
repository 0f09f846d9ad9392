"""A cup's podium, which follows the last board as a message of its own.

It is sent at most once. That it may be out is stored before the call, so a crash or a lost answer
can cost the podium but never double it. The last board names the champion anyway.
"""

from collections.abc import Callable

from engine.delivery.board_machine import LONGEST_RETRY
from engine.delivery.outbox import Delivery, backoff
from engine.port import (
    ChatMoved,
    DeliveryError,
    FilesRefused,
    Obstacle,
    Platform,
    SlowDown,
    TryAgain,
    Unreachable,
)
from engine.screens.podium import podium_screen
from engine.screens.viewer import viewer_in
from engine.store.connecting import StoreError
from engine.store.rows import Ending
from engine.tables import cups
from engine.tables.checkpoints import Checkpoints
from engine.tables.table import Board, Table


def is_owed(table: Table, board: Board) -> bool:
    """Whether the board, once it shows the table's end, has to stay open for a podium."""
    is_finished = table.header.ending is Ending.FINISHED and not table.unsure
    is_due = is_finished and board.seat is None and not board.podium_done
    return is_due and bool(cups.champions(table))


class PodiumDelivery(Delivery):
    def __init__(
        self, table: Table, board: Board, checkpoints: Checkpoints, then: Callable[[], None]
    ) -> None:
        super().__init__(f"podium:{table.id}:{board.number}")
        self._table = table
        self._board = board
        self._chat_state = board.chat_state
        self._checkpoints = checkpoints
        self._then = then

    def ready_at(self) -> float | None:
        board = self._board
        is_next = board.chat_state is self._chat_state and board.status.shows(self._table.version)
        return self.retry_at if is_next and is_owed(self._table, board) else None

    async def deliver(self, platform: Platform) -> None:
        try:
            async with self._board.sending:
                await self._send(platform)
        finally:
            self._then()

    def retry_after(self, error: DeliveryError) -> float | None:
        return None if self._board.podium_done else min(backoff(self.attempts), LONGEST_RETRY)

    async def _send(self, platform: Platform) -> None:
        table, board = self._table, self._board
        async with table.lock:
            board.podium_done = True
            screen = podium_screen(table, viewer_in(board.chat_state, board.may_attach))
        try:
            await self._checkpoints.save([table])
        except StoreError as error:
            board.podium_done = False
            raise SlowDown(0) from error
        try:
            await platform.send(board.place, screen, self.key)
        except DeliveryError as error:
            match error:
                case FilesRefused() | Unreachable(obstacle=Obstacle.UNKNOWN) if screen.picture:
                    board.podium_done = board.may_attach = False
                case SlowDown() | ChatMoved() | TryAgain(may_have_arrived=False):
                    board.podium_done = False
            self._checkpoints.save_soon(table, at_once=True)
            raise
