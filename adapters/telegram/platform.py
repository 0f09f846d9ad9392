"""Screens out."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from hashlib import sha256
from typing import Any, Protocol

from telegram import Bot, InputMediaDocument, InputMediaPhoto, Message
from telegram.constants import ParseMode
from telegram.error import BadRequest, TelegramError

from adapters.telegram.budget import Budget
from adapters.telegram.errors import changes_nothing, delivery_error
from adapters.telegram.ids import PLATFORM, message_id, message_number
from adapters.telegram.markup import Markup, keyboard
from engine.port import Chat, FilesRefused, MessageGone, Picture, Place, Screen, Traits

log = logging.getLogger(__name__)

_PICTURES_REMEMBERED = 2048
_PICTURE_NAME = "board.png"


class Listener(Protocol):
    def listening(self) -> bool: ...


class TelegramPlatform:
    name = PLATFORM
    traits = Traits(tables_per_chat=2, button_rows=10, pictures=True)

    def __init__(self, bot: Bot, markup: Markup, budget: Budget, listener: Listener) -> None:
        self._bot = bot
        self._markup = markup
        self._budget = budget
        self._listener = listener
        self._file_ids: dict[bytes, str] = {}

    def listening(self) -> bool:
        return self._listener.listening()

    def owns(self, chat: Chat) -> bool:
        return True

    def reserve(self, chat: Chat) -> float:
        return self._budget.reserve(chat)

    async def send(self, place: Place, screen: Screen, key: str) -> str:
        """Telegram has no use for `key`: it cannot tell a retry from a new message."""
        html = self._markup.html(screen, place.chat.private)
        common: dict[str, Any] = {
            "chat_id": int(place.chat.id),
            "message_thread_id": int(place.thread) if place.thread else None,
            "parse_mode": ParseMode.HTML,
            "api_kwargs": keyboard(screen),
            "disable_notification": not screen.mentions,
        }
        with self._calling(place.chat, editing=False, attached=bool(screen.file or screen.picture)):
            if file := screen.file:
                sent = await self._bot.send_document(
                    document=file.content, filename=file.name, caption=html, **common
                )
            elif screen.picture:
                png = await _draw(screen.picture)
                sent = await self._bot.send_photo(
                    photo=self._file_ids.get(_digest(png), png),
                    filename=_PICTURE_NAME,
                    caption=html,
                    **common,
                )
                self._remember(png, sent)
            else:
                sent = await self._bot.send_message(
                    text=html, disable_web_page_preview=True, **common
                )
        return message_id(place.chat, sent.message_id)

    async def edit(self, place: Place, message: str, screen: Screen, same_picture: bool) -> None:
        """Text can become a photo, but not the other way: that raises `MessageGone`."""
        html = self._markup.html(screen, place.chat.private)
        common: dict[str, Any] = {**_address(place, message), "api_kwargs": keyboard(screen)}
        with self._calling(place.chat, editing=True, attached=bool(screen.file or screen.picture)):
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
                png = await _draw(screen.picture)
                source = self._file_ids.get(_digest(png), png)
                photo = InputMediaPhoto(source, html, ParseMode.HTML, filename=_PICTURE_NAME)
                self._remember(png, await self._bot.edit_message_media(photo, **common))
            else:
                await self._bot.edit_message_text(
                    html, parse_mode=ParseMode.HTML, disable_web_page_preview=True, **common
                )

    async def strip_buttons(self, place: Place, message: str) -> None:
        address = _address(place, message)
        with self._calling(place.chat, editing=True, attached=False):
            await self._bot.edit_message_reply_markup(**address)

    @contextmanager
    def _calling(self, chat: Chat, *, editing: bool, attached: bool) -> Iterator[None]:
        try:
            yield
        except TelegramError as error:
            if editing and changes_nothing(error):
                return
            if isinstance(error, BadRequest) and "file identifier" in error.message:
                self._file_ids.clear()
            raise delivery_error(error, editing=editing, attached=attached) from None
        finally:
            self._budget.rest(chat)

    def _remember(self, png: bytes, sent: Message | bool) -> None:
        """A picture that Telegram already has goes by its id, with no upload."""
        if isinstance(sent, Message) and sent.photo:
            self._file_ids[_digest(png)] = sent.photo[-1].file_id
            if len(self._file_ids) > _PICTURES_REMEMBERED:
                del self._file_ids[next(iter(self._file_ids))]


def _address(place: Place, message: str) -> dict[str, Any]:
    number = message_number(place.chat, message)
    if number is None:
        raise MessageGone("it was left behind in the old group")
    return {"chat_id": int(place.chat.id), "message_id": number}


async def _draw(picture: Picture) -> bytes:
    try:
        return await picture.png()
    except Exception as error:
        log.exception("A picture could not be drawn")
        raise FilesRefused("the picture could not be drawn") from error


def _digest(png: bytes) -> bytes:
    return sha256(png).digest()
