"""Telegram's numbers as the port's ids."""

from telegram import Message, User
from telegram.constants import ChatType

from engine.port import Chat, Person, Place, Reach

PLATFORM = "telegram"
_SUPERGROUPS_BELOW = -(10**12)
_INLINE = "inline:"


def chat_of(number: int) -> Chat:
    return Chat(PLATFORM, str(number), private=number > 0)


def inline_place(chat_instance: str, inline_message: str) -> Place:
    """The bot never learns such a message's chat, only a number that is the same for all there."""
    return Place(Chat(PLATFORM, f"{_INLINE}{chat_instance}"), inline_message, reach=Reach.EDITS)


def is_basic_group(chat: Chat) -> bool:
    """Only such a group can be upgraded to a supergroup, which gives it a new id."""
    return not chat.id.startswith(_INLINE) and _SUPERGROUPS_BELOW < int(chat.id) < 0


def is_numbered_alone(place: Place, message: Message) -> bool:
    """Whether a gap in the numbers here means messages here.

    A supergroup has one count for all its topics and comments. Basic groups and private chats
    share the bot's own count with each other.
    """
    chat = message.chat
    return chat.type == ChatType.SUPERGROUP and not chat.is_forum and not place.thread


def person_of(user: User) -> Person:
    return Person(str(user.id), user.full_name)


def message_id(chat: Chat, number: int) -> str:
    """Each supergroup numbers its messages from 1, so the number alone would be ambiguous."""
    return f"{chat.id}:{number}"


def message_number(chat: Chat, message: str) -> int | None:
    """None for another chat's message, such as one from before a move to a supergroup."""
    home, _, number = message.partition(":")
    return int(number) if home == chat.id else None
