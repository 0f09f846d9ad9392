"""Sends and edits the engine's screens as Telegram's messages."""

from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, suppress
from dataclasses import replace
from hashlib import sha256
from typing import Any, Protocol, TypeVar

from cachetools import LRUCache
from telegram import Bot, InputMediaDocument, InputMediaPhoto, Message
from telegram.constants import ParseMode
from telegram.error import ChatMigrated, TelegramError

from adapters.scrollback import Scrollback, lines_of
from adapters.telegram.budget import Budget
from adapters.telegram.errors import Meaning, delivery_error, meaning_of
from adapters.telegram.ids import (
    PLATFORM,
    chat_of,
    is_basic_group,
    is_numbered_alone,
    message_id,
    message_number,
)
from adapters.telegram.markup import Markup, keyboard
from adapters.telegram.threads import thread_parameters
from engine.port import (
    Chat,
    ChatMoved,
    Clock,
    FilesRefused,
    Inbox,
    MessageGone,
    Obstacle,
    Picture,
    Place,
    Reach,
    Screen,
    Traits,
    TryAgain,
    Unreachable,
)

T = TypeVar("T")

_PICTURES_REMEMBERED = 2048
_PICTURE_NAME = "board.png"


class Listener(Protocol):
    def listening(self) -> bool: ...


class TelegramPlatform:
    name = PLATFORM
    shards = ""
    # Telegram is reported to notify only the first five people whom a message mentions.
    traits = Traits(tables_per_chat=2, button_rows=10, pictures=True, mentions_a_message=5)

    def __init__(
        self,
        bot: Bot,
        markup: Markup,
        budget: Budget,
        listener: Listener,
        inbox: Inbox,
        clock: Clock,
    ) -> None:
        self.traits = replace(
            self.traits, private_link=f"{bot.link}?start=", group_link=f"{bot.link}?startgroup="
        )
        self.scrollback = Scrollback(clock)
        self.markup = markup
        self._bot = bot
        self._budget = budget
        self._listener = listener
        self._inbox = inbox
        self._file_ids = LRUCache[bytes, str](_PICTURES_REMEMBERED)

    def listening(self) -> bool:
        return self._listener.listening()

    def owns(self, chat: Chat) -> bool:
        return True

    def reserve(self, chat: Chat) -> float:
        return self._budget.reserve(chat)

    async def send(self, place: Place, screen: Screen, key: str) -> str:
        """Telegram has no use for `key`: it cannot tell a retry from a new message."""
        if place.reach is Reach.EDITS:
            return await self._replace_inline(place, screen)
        html = self.markup.html(screen, place.chat.private)
        attached = bool(screen.file or screen.picture)
        common: dict[str, Any] = {
            "chat_id": int(place.chat.id),
            **thread_parameters(place, screen.reply_to),
            "parse_mode": ParseMode.HTML,
            "api_kwargs": keyboard(screen),
            "disable_notification": not screen.mentions,
        }
        async with self._calling(place.chat, editing=False, attached=attached):
            if file := screen.file:
                sent = await self._bot.send_document(
                    document=file.content, filename=file.name, caption=html, **common
                )
            elif screen.picture:
                sent = await self._with_photo(
                    screen.picture,
                    lambda photo: self._bot.send_photo(
                        photo=photo, filename=_PICTURE_NAME, caption=html, **common
                    ),
                )
            else:
                sent = await self._bot.send_message(
                    text=html, disable_web_page_preview=True, **common
                )
        alone = is_numbered_alone(place, sent)
        self.scrollback.saw(place, sent.message_id, lines_of(screen), consecutive=alone)
        return message_id(place.chat, sent.message_id)

    async def edit(self, place: Place, message: str, screen: Screen, same_picture: bool) -> None:
        """Text can become a photo, but not the other way: that raises `MessageGone`."""
        html = self.markup.html(screen, place.chat.private)
        attached = bool(screen.file or screen.picture)
        if attached and place.reach is Reach.EDITS:
            raise FilesRefused("an inline message takes no upload")
        common: dict[str, Any] = {**_address(place, message), "api_kwargs": keyboard(screen)}
        async with self._calling(place.chat, editing=True, attached=attached):
            if file := screen.file:
                document = InputMediaDocument(
                    file.content, html, ParseMode.HTML, filename=file.name
                )
                await self._bot.edit_message_media(document, **common)
            elif screen.picture and same_picture:
                await self._bot.edit_message_caption(
                    caption=html, parse_mode=ParseMode.HTML, **common
                )
            elif screen.picture:
                await self._with_photo(
                    screen.picture,
                    lambda photo: self._bot.edit_message_media(
                        InputMediaPhoto(photo, html, ParseMode.HTML, filename=_PICTURE_NAME),
                        **common,
                    ),
                )
            else:
                await self._bot.edit_message_text(
                    html, parse_mode=ParseMode.HTML, disable_web_page_preview=True, **common
                )
        if number := common.get("message_id"):
            self.scrollback.resized(place, number, lines_of(screen))

    async def delete(self, place: Place, message: str) -> None:
        if place.reach is Reach.EDITS:
            raise Unreachable(Obstacle.PERMISSION, "an inline message is its sender's")
        address = _address(place, message)
        async with self._calling(place.chat, editing=True, attached=False):
            await self._bot.delete_message(**address)
        self.scrollback.resized(place, address["message_id"], 0)

    def lines_below(self, place: Place, message: str) -> int:
        number = message_number(place.chat, message)
        return 0 if number is None else self.scrollback.lines_below(place, number)

    async def strip_buttons(self, place: Place, message: str) -> None:
        address = _address(place, message)
        async with self._calling(place.chat, editing=True, attached=False):
            await self._bot.edit_message_reply_markup(**address)

    async def _replace_inline(self, place: Place, screen: Screen) -> str:
        assert place.thread
        try:
            await self.edit(place, place.thread, screen, same_picture=False)
        except MessageGone as error:
            raise Unreachable(Obstacle.NO_CHAT, str(error)) from None
        return place.thread

    @asynccontextmanager
    async def _calling(self, chat: Chat, *, editing: bool, attached: bool) -> AsyncIterator[None]:
        try:
            yield
        except TelegramError as error:
            if editing and meaning_of(error) is Meaning.UNCHANGED:
                return
            refusal = delivery_error(error, editing=editing, attached=attached)
            if editing and isinstance(refusal, Unreachable) and is_basic_group(chat):
                refusal = await self._look_for_move(chat) or refusal
            if isinstance(refusal, ChatMoved):
                await self._inbox.chat_moved(chat, refusal.to)
            raise refusal from None
        finally:
            self._budget.rest(chat)

    async def _look_for_move(self, chat: Chat) -> ChatMoved | None:
        """A refused edit never names the group's new id, but a request for its admins does."""
        with suppress(TelegramError):
            try:
                await self._bot.get_chat_administrators(int(chat.id))
            except ChatMigrated as moved:
                return ChatMoved(chat_of(moved.new_chat_id))
        return None

    async def _with_photo(self, picture: Picture, call: Callable[[str | bytes], Awaitable[T]]) -> T:
        """A picture that Telegram already has goes by its id, with no upload."""
        png = await picture.png()
        digest = sha256(png).digest()
        file_id = self._file_ids.get(digest)
        try:
            sent = await call(file_id or png)
        except TelegramError as error:
            if file_id and meaning_of(error) is Meaning.NOT_WITH_A_FILE:
                # The id may have expired, so the next attempt uploads the picture.
                self._file_ids.pop(digest, None)
                raise TryAgain from None
            raise
        if isinstance(sent, Message) and sent.photo:
            self._file_ids[digest] = sent.photo[-1].file_id
        return sent


def _address(place: Place, message: str) -> dict[str, Any]:
    if place.reach is Reach.EDITS:
        return {"inline_message_id": place.thread}
    number = message_number(place.chat, message)
    if number is None:
        raise MessageGone("it was left behind in the old group")
    return {"chat_id": int(place.chat.id), "message_id": number}
