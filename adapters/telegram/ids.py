"""Telegram's numbers as the port's ids."""

from engine.port import Chat

PLATFORM = "telegram"


def chat_of(number: int) -> Chat:
    return Chat(PLATFORM, str(number), private=number > 0)


def message_id(chat: Chat, number: int) -> str:
    """Telegram numbers each chat's messages from 1, so the number alone would be ambiguous."""
    return f"{chat.id}:{number}"


def message_number(chat: Chat, message: str) -> int | None:
    """None for another chat's message, such as one from before a move to a supergroup."""
    home, _, number = message.partition(":")
    return int(number) if home == chat.id else None
