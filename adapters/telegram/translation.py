"""Updates in."""

import logging
import re
from dataclasses import dataclass

from telegram import (
    Bot,
    CallbackQuery,
    ChatMember,
    ChatMemberRestricted,
    ChatMemberUpdated,
    MaybeInaccessibleMessage,
    Message,
    MessageEntity,
    Update,
    User,
)

from adapters.telegram.ids import PLATFORM, chat_of, message_id
from adapters.telegram.replies import CommandReply, PressReply
from adapters.telegram.transport import BUTTON_DATA
from engine.port import Clock, Command, Inbox, Person, Place, Platform, Press

log = logging.getLogger(__name__)

UPDATE_KINDS = (Update.MESSAGE, Update.CALLBACK_QUERY, Update.MY_CHAT_MEMBER)
# Telegram keeps messages for a day, and nobody wants a lobby that they asked for last night.
STALE_SECONDS = 300
# Telegram's own command entity would end at the first diacritic of "/hrát".
_COMMAND = re.compile(r"/(?P<name>\w+)(?:@(?P<bot>\w+))?(?:\s+(?P<argument>.*))?", re.DOTALL)


@dataclass(frozen=True, slots=True)
class Translator:
    bot: Bot
    platform: Platform
    inbox: Inbox
    clock: Clock

    async def handle(self, update: Update) -> None:
        if update.callback_query:
            await self._press(update.callback_query)
        elif update.my_chat_member:
            await self._membership(update.my_chat_member)
        elif message := update.message:
            here = chat_of(message.chat.id)
            if message.migrate_to_chat_id:
                await self.inbox.chat_moved(here, chat_of(message.migrate_to_chat_id))
            elif message.migrate_from_chat_id:
                await self.inbox.chat_moved(chat_of(message.migrate_from_chat_id), here)
            elif command := self._command(str(update.update_id), message):
                await self.inbox.command(command)

    async def _press(self, query: CallbackQuery) -> None:
        if query.message is None:  # Only in inline mode, where we post nothing.
            return
        place = _place(query.message)
        press = Press(
            id=query.id,
            place=place,
            person=_person(query.from_user),
            reply=PressReply(self.bot, query, place),
            language_hint=query.from_user.language_code,
            message=message_id(place.chat, query.message.message_id),
            data=query.data or "",
            on_message=query.data in query.message.api_kwargs.get(BUTTON_DATA, ()),
        )
        await self.inbox.press(press)

    async def _membership(self, change: ChatMemberUpdated) -> None:
        member = _is_member(change.new_chat_member)
        if member != _is_member(change.old_chat_member):
            await self.inbox.membership_changed(PLATFORM, str(change.chat.id), member)

    def _command(self, request_id: str, message: Message) -> Command | None:
        typed = _COMMAND.fullmatch(message.text or "")
        sender = _author(message)
        if not typed or not sender or message.forward_origin:
            return None
        if typed["bot"] and typed["bot"].lower() != self.bot.username.lower():
            return None
        age = self.clock.now() - message.date.timestamp()
        if age > STALE_SECONDS:
            log.info("Ignored a Telegram command that is %d s old by this machine's clock", age)
            return None
        place = _place(message)
        about, argument = _subject(message, typed["argument"] or "")
        return Command(
            id=request_id,
            place=place,
            person=sender,
            reply=CommandReply(self.bot, self.platform, message, place),
            language_hint=message.from_user.language_code if message.from_user else None,
            name=typed["name"].lower(),
            argument=argument.strip(),
            about=about,
        )


def _place(message: MaybeInaccessibleMessage) -> Place:
    chat = chat_of(message.chat.id)
    # Outside topics, a thread id only marks a chain of replies.
    if isinstance(message, Message) and message.is_topic_message and message.message_thread_id:
        return Place(chat, str(message.message_thread_id))
    return Place(chat)


def _person(user: User) -> Person:
    return Person(str(user.id), user.full_name)


def _author(message: Message) -> Person | None:
    if mask := message.sender_chat:
        return Person(str(mask.id), mask.title or "?", anonymous=True)
    user = message.from_user
    return _person(user) if user and not user.is_bot else None


def _subject(message: Message, argument: str) -> tuple[Person | None, str]:
    """Whom a command is about, and its argument without their name."""
    for entity, name in message.parse_entities([MessageEntity.TEXT_MENTION]).items():
        if entity.user and not entity.user.is_bot:
            return _person(entity.user), argument.replace(name, "", 1)
    quoted = message.reply_to_message
    # Every message in a topic counts as a reply to the one that opened it.
    author = _author(quoted) if quoted and not quoted.forum_topic_created else None
    return (author if author and not author.anonymous else None), argument


def _is_member(member: ChatMember) -> bool:
    if isinstance(member, ChatMemberRestricted):
        return member.is_member
    return member.status not in (ChatMember.LEFT, ChatMember.BANNED)
