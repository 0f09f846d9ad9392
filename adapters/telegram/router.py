"""Hands each of Telegram's updates to the engine, as a command, a press or news of a chat."""

import logging
import re

from telegram import (
    Bot,
    CallbackQuery,
    ChatMember,
    ChatMemberRestricted,
    ChatMemberUpdated,
    Message,
    MessageEntity,
    Update,
)
from telegram.constants import ChatType

from adapters.telegram.commands import read_command
from adapters.telegram.directory import Directory
from adapters.telegram.ids import (
    PLATFORM,
    chat_of,
    inline_place,
    is_numbered_alone,
    message_id,
    person_of,
)
from adapters.telegram.inline import answer_query
from adapters.telegram.platform import TelegramPlatform
from adapters.telegram.replies import CommandReply, PressReply
from adapters.telegram.threads import place_of, topic_of
from adapters.telegram.transport import BUTTON_DATA
from engine.port import Clock, Command, Inbox, Person, Place, Press

log = logging.getLogger(__name__)

UPDATE_KINDS = (Update.MESSAGE, Update.CALLBACK_QUERY, Update.INLINE_QUERY, Update.MY_CHAT_MEMBER)
# Telegram keeps messages for a day, and nobody wants a lobby that they asked for last night.
STALE_SECONDS = 300
_USERNAME = re.compile(r"(?<!\w)@(\w+)")


class UpdateRouter:
    def __init__(self, bot: Bot, platform: TelegramPlatform, inbox: Inbox, clock: Clock) -> None:
        self._bot = bot
        self._platform = platform
        self._inbox = inbox
        self._clock = clock
        self._directory = Directory(bot, clock)
        self._newest_date = 0.0

    async def handle(self, update: Update, longest_wait: float) -> None:
        """The update has waited on Telegram's server for `longest_wait` seconds at most."""
        if update.callback_query:
            await self._press(update.callback_query)
        elif query := update.inline_query:
            sender = query.from_user
            offers = self._inbox.offer_lobbies(person_of(sender), query.query, sender.language_code)
            await answer_query(self._bot, self._platform.markup, query, offers)
        elif update.my_chat_member:
            await self._membership(update.my_chat_member)
        elif message := update.message:
            here = chat_of(message.chat.id)
            if message.migrate_to_chat_id:
                await self._inbox.chat_moved(here, chat_of(message.migrate_to_chat_id))
            elif message.migrate_from_chat_id:
                await self._inbox.chat_moved(chat_of(message.migrate_from_chat_id), here)
            else:
                await self._message(str(update.update_id), message, longest_wait)

    async def _press(self, query: CallbackQuery) -> None:
        if query.message:
            place = await place_of(query.message, self._directory)
            message = message_id(place.chat, query.message.message_id)
            on_message = query.data in query.message.api_kwargs.get(BUTTON_DATA, ())
            self._directory.remember(place.chat, query.from_user)
        elif query.inline_message_id:
            # Telegram does not say what such a message shows.
            message, on_message = query.inline_message_id, True
            place = inline_place(query.chat_instance, message)
        else:
            return
        press = Press(
            id=query.id,
            place=place,
            person=person_of(query.from_user),
            reply=PressReply(self._bot, self._directory, query, place),
            language_hint=query.from_user.language_code,
            message=message,
            data=query.data or "",
            on_message=on_message,
        )
        await self._inbox.press(press)

    async def _membership(self, change: ChatMemberUpdated) -> None:
        member = _is_member(change.new_chat_member)
        if member != _is_member(change.old_chat_member):
            if member and change.chat.type in (ChatType.GROUP, ChatType.SUPERGROUP):
                self._inbox.greet(Place(chat_of(change.chat.id)), change.from_user.language_code)
            await self._inbox.membership_changed(PLATFORM, str(change.chat.id), member)

    async def _message(self, request_id: str, message: Message, longest_wait: float) -> None:
        chat = chat_of(message.chat.id)
        topic = topic_of(message)
        alone = is_numbered_alone(topic, message)
        self._platform.scrollback.saw(topic, message.message_id, consecutive=alone)
        if message.reply_to_message:
            self._directory.remember(chat, message.reply_to_message.from_user)
        self._directory.remember(chat, message.from_user)
        age = self._age(message, longest_wait)
        text, sender = message.text or message.caption, _author(message)
        if not text or not sender or message.forward_origin:
            return
        typed = read_command(text, self._bot.username, private=chat.private)
        if not typed:
            return
        if age > STALE_SECONDS:
            log.info("Ignored a Telegram command that is %d s old", age)
            return
        place = await place_of(message, self._directory)
        if place != topic:
            self._platform.scrollback.saw(place, message.message_id)
        about, argument = self._subject(message, typed.argument)
        command = Command(
            id=request_id,
            place=place,
            person=sender,
            reply=CommandReply(self._bot, self._directory, self._platform, message, place),
            language_hint=message.from_user.language_code if message.from_user else None,
            name=typed.name,
            argument=argument.strip(),
            about=about,
            message=message_id(chat, message.message_id),
            has_slash=typed.has_slash,
        )
        await self._inbox.command(command)

    def _age(self, message: Message, longest_wait: float) -> float:
        """This machine's clock may be wrong, so it judges only messages that had to wait."""
        date = message.date.timestamp()
        self._newest_date = max(self._newest_date, date)
        return max(self._newest_date - date, min(self._clock.now() - date, longest_wait))

    def _subject(self, message: Message, argument: str) -> tuple[Person | None, str]:
        """Whom a command is about, and its argument without their name."""
        parse = message.parse_entities if message.text else message.parse_caption_entities
        for entity, name in parse([MessageEntity.TEXT_MENTION]).items():
            if entity.user and not entity.user.is_bot:
                return person_of(entity.user), argument.replace(name, "", 1)
        if named := _USERNAME.search(argument):
            person = self._directory.find(chat_of(message.chat.id), named[1])
            return person, _USERNAME.sub("", argument, count=1) if person else argument
        quoted = message.reply_to_message
        # Every message in a topic counts as a reply to the one that opened it.
        author = _author(quoted) if quoted and not quoted.forum_topic_created else None
        return (author if author and not author.anonymous else None), argument


def _author(message: Message) -> Person | None:
    if chat := message.sender_chat:
        return Person(str(chat.id), chat.title or "?", anonymous=True)
    user = message.from_user
    return person_of(user) if user and not user.is_bot else None


def _is_member(member: ChatMember) -> bool:
    if isinstance(member, ChatMemberRestricted):
        return member.is_member
    return member.status not in (ChatMember.LEFT, ChatMember.BANNED)
