"""The plain kinds of delivery: replies, and clearing away a board's old copy."""

from collections.abc import Callable
from dataclasses import replace

from engine.delivery.outbox import Delivery
from engine.port import (
    DeliveryError,
    FilesRefused,
    MessageGone,
    Place,
    Platform,
    Press,
    Screen,
    Unreachable,
)
from engine.tables.table import ChatState


class ReplyDelivery(Delivery):
    """Posts a screen or, given `message`, puts it in that message's place."""

    yields_to = 1

    def __init__(
        self,
        key: str,
        place: Place,
        screen: Screen,
        message: str | None = None,
        on_refused: Callable[[DeliveryError], None] = lambda error: None,
    ) -> None:
        super().__init__(key)
        self._on_refused = on_refused
        self.place = place
        self.screen = screen
        self.message = message

    async def deliver(self, platform: Platform) -> None:
        if self.message:
            await platform.edit(self.place, self.message, self.screen, same_picture=False)
        else:
            await platform.send(self.place, self.screen, self.key)

    def retry_after(self, error: DeliveryError) -> float | None:
        if isinstance(error, MessageGone) and self.message:
            self.message = None
            return 0
        if isinstance(error, FilesRefused) and self.screen.picture:
            self.screen = replace(self.screen, picture=None)
            return 0
        if isinstance(error, FilesRefused | Unreachable):
            self._on_refused(error)
        return super().retry_after(error)


class InPlaceDelivery(ReplyDelivery):
    """Puts a screen in a pressed message's place, unless that has become a board meanwhile."""

    def __init__(self, chat_state: ChatState, press: Press, screen: Screen) -> None:
        super().__init__(f"replace:{press.message}", press.place, screen, press.message)
        self._chat_state = chat_state
        self._pressed = press.message

    def ready_at(self) -> float | None:
        return None if self._chat_state.is_a_board(self._pressed) else self.retry_at


class OldCopyDelivery(Delivery):
    """Deletes a copy of a board or, where that is not allowed, takes its buttons off."""

    yields_to = 10

    def __init__(self, chat_state: ChatState, place: Place, message: str) -> None:
        super().__init__(f"old-copy:{message}")
        self._chat_state = chat_state
        self._place = place
        self._message = message
        self._may_delete = True

    def ready_at(self) -> float | None:
        return None if self._chat_state.is_a_board(self._message) else self.retry_at

    async def deliver(self, platform: Platform) -> None:
        if self._may_delete:
            await platform.delete(self._place, self._message)
        else:
            await platform.strip_buttons(self._place, self._message)

    def retry_after(self, error: DeliveryError) -> float | None:
        if isinstance(error, Unreachable) and self._may_delete:
            self._may_delete = False
            return 0
        return super().retry_after(error)
