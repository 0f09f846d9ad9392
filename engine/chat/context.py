"""One command or press being handled, and the ways to answer it.

Handlers say whom an answer is for. How it gets there is decided here and nowhere else.
"""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import TypeVar

from engine.chat.replies import HELD_LINK, ReplyQueue, explain
from engine.port import (
    Button,
    Chat,
    DeliveryError,
    DirectResponse,
    FilesRefused,
    Note,
    Person,
    PersonId,
    Press,
    Reach,
    Request,
    Screen,
    Text,
    Urgency,
)
from engine.screens import parts
from engine.screens.buttons import Verb, button
from engine.screens.viewer import Viewer, viewer_in
from engine.tables.refusal import Refusal
from engine.tables.table import ChatState
from engine.views.translator import Translator

log = logging.getLogger(__name__)

T = TypeVar("T")


class RequestContext:
    """Answers with notes where it can, and otherwise with messages from the chat's budget."""

    def __init__(self, request: Request, chat_state: ChatState, queue: ReplyQueue) -> None:
        self.request = request
        self.chat_state = chat_state
        self.note: Note | None = None
        self.reply_height = 0
        """Of the tallest screen that has been posted in reply."""
        self._queue = queue

    @property
    def chat(self) -> Chat:
        return self.chat_state.chat

    @property
    def person(self) -> Person:
        return self.request.person

    @property
    def person_id(self) -> PersonId:
        return self.request.person_id

    @property
    def translator(self) -> Translator:
        return Translator(self.chat_state.settings.language)

    @property
    def viewer(self) -> Viewer:
        return viewer_in(self.chat_state, self.request.may_attach)

    @property
    def replies_privately(self) -> bool:
        """Whether `reply_private` is seen by the sender alone, and not by a whole group."""
        return self.chat.private or self.request.direct is not None

    @property
    def _shows_notes(self) -> bool:
        return isinstance(self.request, Press)

    async def is_admin(self) -> bool:
        return self.chat.private or await self.request.reply.is_admin()

    async def require_admin(self) -> None:
        if not await self.is_admin():
            raise Refusal("refusal-admins")

    def explain(self, refusal: Refusal) -> str:
        """Where the bot is not in the chat, the way out may be another: `KEY-REACH` has it."""
        special = f"{refusal.key}-{self.request.place.reach}"
        key = special if self.translator.has(special) else refusal.key
        return self.translator(key, **refusal.facts)

    def toast(self, text: str, urgency: Urgency = Urgency.NOTICE) -> None:
        """A few words for the sender. After a command, a platform may be unable to show them."""
        self.note = Note(text, urgency)

    def open_private_chat(self, kind: str, argument: str, text: str) -> None:
        """After a press, send its presser to the `Routes.link` of that kind, or say `text`."""
        self.note = Note(text, link=f"{kind}-{argument}")

    def reply_text(self, text: str) -> None:
        """A few words that the sender must get, privately if that is possible."""
        if self._shows_notes:
            self.toast(text)
        else:
            self._queue.post(self.request, self.chat_state, Screen((Text(text),)))

    async def reply_offering(self, text: str, buttons: Sequence[Button]) -> None:
        """As `reply_text`, with buttons unless those would turn a note into a message."""
        if self._shows_notes:
            self.toast(text)
        else:
            await self.reply_private(parts.screen([Text(text)], [buttons]))

    async def reply_private(self, screen: Screen) -> None:
        """A screen for the sender, privately if that is possible."""
        self._post(screen)

    async def reply_public(self, screen: Screen) -> None:
        """A screen for the whole chat."""
        self._post(screen)

    async def edit_pressed(self, screen: Screen) -> None:
        """Put a screen in the pressed message's place."""
        press = self.request
        assert isinstance(press, Press)
        if not press.on_message or self.chat_state.is_a_board(press.message):
            raise Refusal("refusal-stale")
        await self._replace(press, self._attachable(screen))

    async def restore_board(self, screen: Screen) -> None:
        """As `edit_pressed`, for the last board of a table that the message has shown."""
        await self.edit_pressed(screen)

    async def edit_own(self, screen: Screen) -> None:
        """As `edit_pressed`, for the sender's own message, whose buttons may have changed since."""
        assert isinstance(self.request, Press) and self.replies_privately
        await self._replace(self.request, self._attachable(screen))

    async def reply_when_done(
        self, work: asyncio.Task[T], reply: Callable[[T], Awaitable[None]], meanwhile: str
    ) -> None:
        """A note cannot wait for slow work, so it says `meanwhile` and the reply follows."""
        if work.done():
            await reply(await work)
        else:
            self.toast(meanwhile)
            self._queue.follow_up(self._reply_later(work, reply))

    def add_notice(self, text: str) -> None:
        """Tell the sender this as well as whatever their request comes to."""
        if not self._shows_notes:
            self._queue.post_notice(self.request, text)
        elif self.note and self.note.urgency is not Urgency.RECEIPT:
            self.toast(f"{self.note.text}\n\n{text}", Urgency.ALERT)
        else:
            self.toast(text, Urgency.ALERT)

    def claim_message(self, subject: object) -> None:
        """Refuse if a message about `subject` would let one person crowd out the chat."""
        self._queue.check_share(self.request, self.chat_state, subject)

    def _post(self, screen: Screen) -> None:
        self._queue.post(self.request, self.chat_state, self._attachable(screen))
        self._measure(screen)

    def _measure(self, screen: Screen) -> None:
        self.reply_height = max(self.reply_height, screen.height)

    async def _replace(self, press: Press, screen: Screen) -> None:
        self._queue.replace(press, self.chat_state, screen)

    async def _reply_later(
        self, work: asyncio.Task[T], reply: Callable[[T], Awaitable[None]]
    ) -> None:
        # Several people may have asked meanwhile. The queue refuses all copies but the first.
        with suppress(Refusal):
            try:
                result = await work
            except Exception:
                log.exception("The work for a reply has failed")
                await self.reply_private(Screen((Text(self.translator("failure-bug")),)))
            else:
                await reply(result)

    def _attachable(self, screen: Screen) -> Screen:
        if self.chat_state.shows_pictures and self.request.may_attach:
            return screen
        return replace(screen, picture=None)


class DirectContext(RequestContext):
    """Answers with whole screens through the request's own response, which costs no budget."""

    def __init__(
        self, request: Request, chat_state: ChatState, queue: ReplyQueue, direct: DirectResponse
    ) -> None:
        super().__init__(request, chat_state, queue)
        self._direct = direct

    @property
    def _shows_notes(self) -> bool:
        return True

    async def reply_offering(self, text: str, buttons: Sequence[Button]) -> None:
        await self.reply_private(parts.screen([Text(text)], [buttons]))

    async def reply_private(self, screen: Screen) -> None:
        try:
            await self._direct.send_private(self._attachable(screen))
            self._measure(screen)
        except DeliveryError as error:
            if screen.picture:
                await self.reply_private(replace(screen, picture=None))
            else:
                self.toast(explain(self.translator, error))

    async def reply_public(self, screen: Screen) -> None:
        screen = self._attachable(screen)
        try:
            await self._direct.post(screen)
            self._measure(screen)
        except DeliveryError as error:
            is_the_picture = isinstance(error, FilesRefused)
            await super().reply_public(replace(screen, picture=None) if is_the_picture else screen)

    async def reply_when_done(
        self, work: asyncio.Task[T], reply: Callable[[T], Awaitable[None]], meanwhile: str
    ) -> None:
        await reply(await work)

    def claim_message(self, subject: object) -> None:
        """A direct response takes nothing from the chat's budget."""

    async def _replace(self, press: Press, screen: Screen) -> None:
        try:
            await self._direct.replace(screen, same_picture=False)
        except DeliveryError as error:
            if isinstance(error, FilesRefused) and screen.picture:
                await self._replace(press, replace(screen, picture=None))


class InPlaceContext(RequestContext):
    """Answers where the bot has one message to edit, and can post none.

    A reply takes the place of a finished table's board, with a way back. One that would cover
    a live board, or has a file, waits in the sender's private chat.
    """

    @property
    def viewer(self) -> Viewer:
        return replace(viewer_in(self.chat_state, pictures=False), has_commands=False)

    def toast(self, text: str, urgency: Urgency = Urgency.NOTICE) -> None:
        if not (self.note and self.note.link):
            super().toast(text, urgency)

    async def edit_pressed(self, screen: Screen) -> None:
        back = button(self.translator("button-last-board"), Verb.LAST_BOARD)
        await self.restore_board(replace(screen, buttons=(*screen.buttons, (back,))))

    async def restore_board(self, screen: Screen) -> None:
        await super().edit_pressed(replace(screen, picture=None))

    async def reply_private(self, screen: Screen) -> None:
        assert isinstance(self.request, Press)
        if screen.file or self.chat_state.is_a_board(self.request.message):
            self._queue.held[self.person_id] = screen
            self.open_private_chat(HELD_LINK, "latest", self.translator("receipt-held"))
        else:
            await self.edit_pressed(screen)

    reply_public = reply_private


def context_for(request: Request, chat_state: ChatState, queue: ReplyQueue) -> RequestContext:
    if request.place.reach is Reach.EDITS:
        return InPlaceContext(request, chat_state, queue)
    if request.direct:
        return DirectContext(request, chat_state, queue, request.direct)
    return RequestContext(request, chat_state, queue)
