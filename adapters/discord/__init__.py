"""Discord, through discord.py: slash commands and buttons, with no privileged intents."""

from adapters.discord.adapter import DiscordAdapter, check_token
from adapters.discord.config import DiscordConfig

__all__ = ["DiscordAdapter", "DiscordConfig", "check_token"]
