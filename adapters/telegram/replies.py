"""The line back to whoever sent a press or a command."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from telegram import Bot, CallbackQuery, Message
from telegram.constants import ReactionEmoji
from telegram.error import BadRequest, TelegramError
from telegram.helpers import create_deep_linked_url

from adapters.telegram.directory import Directory
from adapters.telegram.markup import note_text
from engine.port import DeliveryError, Note, Place, Platform, Reach, Screen, Text, Urgency

log = logging.getLogger(__name__)


@dataclass(frozen=True, slots=True)
class PressReply:
    bot: Bot
    directory: Directory
    query: CallbackQuery
    place: Place

    async def answer(self, note: Note | None) -> None:
        link = create_deep_linked_url(self.bot.username, note.link) if note and note.link else None
        with best_effort():
            await self.bot.answer_callback_query(
                self.query.id,
                text=note_text(note.text) if note else None,
                show_alert=note is not None and note.urgency is Urgency.ALERT,
                url=link,
                cache_time=0,
            )

    async def is_admin(self) -> bool:
        """Under an inline message there is no chat to ask about."""
        if self.place.reach is Reach.EDITS:
            return False
        return await self.directory.is_admin(self.place.chat, self.query.from_user.id)


@dataclass(frozen=True, slots=True)
class CommandReply:
    """A command has no private answer, so in a group a note shrinks to a reaction."""

    bot: Bot
    directory: Directory
    platform: Platform
    message: Message
    place: Place

    async def answer(self, note: Note | None) -> None:
        if note is None:
            return
        chat = self.place.chat
        receipt = note.urgency is Urgency.RECEIPT
        with best_effort():
            if chat.private and not receipt and not self.platform.reserve(chat):
                await self.platform.send(self.place, Screen((Text(note.text),)), key="")
            else:
                emoji = ReactionEmoji.OK_HAND_SIGN if receipt else ReactionEmoji.SHRUG
                await self.bot.set_message_reaction(int(chat.id), self.message.message_id, emoji)

    async def is_admin(self) -> bool:
        if self.message.sender_chat:
            # Only its admins can speak in the group's own name.
            return self.message.sender_chat.id == self.message.chat.id
        sender = self.message.from_user
        return sender is not None and await self.directory.is_admin(self.place.chat, sender.id)


@contextmanager
def best_effort() -> Iterator[None]:
    try:
        yield
    except BadRequest as error:
        # Routine: the press is too old, the command was deleted, or reactions are turned off.
        log.debug("Telegram refused a reply: %s", error)
    except (TelegramError, DeliveryError) as error:
        log.info("A reply did not reach Telegram: %r", error)
