"""Telegram groups, topics and private chats, through python-telegram-bot."""

from adapters.telegram.adapter import TelegramAdapter, check_token
from adapters.telegram.config import TelegramConfig

__all__ = ["TelegramAdapter", "TelegramConfig", "check_token"]
