"""From settings to adapters. A platform's library is imported only if it has a token."""

from collections.abc import Awaitable
from typing import TYPE_CHECKING

from adapters import Account, Adapter
from bot.proxies import proxies_by_platform
from bot.settings import Settings
from engine.port import Clock, Inbox
from engine.store.ownership import Share
from engine.views.pictures.die import die_png

if TYPE_CHECKING:
    from adapters.discord import DiscordConfig
    from adapters.telegram import TelegramConfig


def build_adapters(settings: Settings, inbox: Inbox, clock: Clock) -> list[Adapter]:
    adapters: list[Adapter] = []
    if settings.discord_token:
        from adapters.discord import DiscordAdapter

        adapters.append(DiscordAdapter(discord_config(settings), inbox, clock, die_png))
    if settings.telegram_token:
        from adapters.telegram import TelegramAdapter

        adapters.append(TelegramAdapter(telegram_config(settings), inbox, clock))
    return adapters


def shares(settings: Settings) -> list[Share]:
    """What this process serves, and so no other may."""
    discord = Share("discord", settings.discord_shard_count, settings.discord_shard_ids)
    tokens = {discord: settings.discord_token, Share("telegram"): settings.telegram_token}
    return [share for share, token in tokens.items() if token]


def token_checks(settings: Settings) -> dict[str, Awaitable[Account]]:
    """By platform. Each may raise `AdapterError`."""
    checks: dict[str, Awaitable[Account]] = {}
    if settings.discord_token:
        from adapters import discord

        checks["discord"] = discord.check_token(discord_config(settings))
    if settings.telegram_token:
        from adapters import telegram

        checks["telegram"] = telegram.check_token(telegram_config(settings))
    return checks


def discord_config(settings: Settings) -> "DiscordConfig":
    from adapters.discord import DiscordConfig

    assert settings.discord_token
    return DiscordConfig(
        settings.discord_token.get_secret_value(),
        settings.discord_api_url,
        settings.discord_gateway_url,
        shard_count=settings.discord_shard_count,
        shard_ids=settings.discord_shard_ids,
        calls_per_second=settings.discord_calls_per_second,
        proxy=proxies_by_platform(settings).get("discord"),
    )


def telegram_config(settings: Settings) -> "TelegramConfig":
    from adapters.telegram import TelegramConfig

    assert settings.telegram_token
    return TelegramConfig(
        settings.telegram_token.get_secret_value(),
        settings.telegram_api_url,
        settings.telegram_group_per_minute,
        settings.telegram_chat_per_second,
        settings.telegram_total_per_second,
        proxy=proxies_by_platform(settings).get("telegram"),
    )
