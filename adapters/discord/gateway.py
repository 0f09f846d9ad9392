"""The connection to Discord: logging in, shards and reconnects."""

import asyncio
import math
from functools import partial
from types import SimpleNamespace
from typing import Protocol

import aiohttp
import discord
import yarl

from adapters import AdapterError
from adapters.discord import internals
from adapters.discord.config import DiscordConfig
from adapters.discord.errors import raise_if_busy
from adapters.discord.render import Json

# Real seconds.
IDENTIFY_GAP = 5.0
LOGIN_TIMEOUT = 20.0
CLOSE_TIMEOUT = 0.5

_EVENTS = ("INTERACTION_CREATE", "GUILD_CREATE", "GUILD_DELETE", "CHANNEL_DELETE")

WRONG_TOKEN = (
    "Discord refused DISCORD_TOKEN. Open your application at "
    "https://discord.com/developers/applications, press Bot > Reset Token and copy the new one."
)
_FATAL_CLOSES = {
    4004: WRONG_TOKEN,
    4010: "Discord refused the shard settings. Every process needs the same shard count.",
    4011: "Discord needs more shards for this many servers. Raise the shard count.",
}


class Events(Protocol):
    async def interaction(self, interaction: Json) -> None: ...

    async def membership(self, chat_or_server: str, member: bool) -> None: ...


class Gateway(discord.AutoShardedClient):
    def __init__(self, config: DiscordConfig) -> None:
        # The library would warn that voice is unavailable.
        discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
        tracing = aiohttp.TraceConfig()
        tracing.on_request_end.append(_on_response)
        super().__init__(
            intents=discord.Intents(guilds=True),
            max_messages=None,
            guild_ready_timeout=0,
            max_ratelimit_timeout=30,
            http_trace=tracing,
            proxy=config.proxy,
        )
        internals.take_raw_events(
            self, {name: partial(self.dispatch, f"raw_{name.lower()}") for name in _EVENTS}
        )
        if config.shard_count:
            self.shard_count = config.shard_count
        self.shard_ids = None if config.shard_ids is None else sorted(set(config.shard_ids))
        self.events: Events | None = None
        """Who hears of updates. With nobody, they are dropped."""
        self.connected = asyncio.Event()
        self._config = config
        self._live_shards: set[int] = set()
        self._identify_lanes = 1
        self._next_identify: dict[int, float] = {}

    def listening(self) -> bool:
        wanted = len(self.shard_ids) if self.shard_ids else self.shard_count
        return self.events is not None and len(self._live_shards) == wanted

    @property
    def has_user_install(self) -> bool:
        """Whether people may add the application to their accounts. Known once logged in."""
        return bool(self.application and self.application.user_integration_config)

    async def log_in(self) -> None:
        """REST only. Raises `AdapterError` for what no retry will mend."""
        token = self._config.token.strip()
        if not (token.isascii() and token.isprintable()):
            raise AdapterError(WRONG_TOKEN)
        internals.set_api_url(self._config.base_url)
        try:
            async with asyncio.timeout(LOGIN_TIMEOUT):
                await self.login(token)
                limits = await internals.gateway_limits(self)
        except discord.LoginFailure:
            raise AdapterError(WRONG_TOKEN) from None
        except (aiohttp.InvalidURL, aiohttp.NonHttpUrlClientError, discord.NotFound, TypeError):
            raise AdapterError(
                "DISCORD_API_URL does not lead to Discord's API. It should end in /api/v10."
            ) from None
        except BaseException:
            await internals.close_session(self)
            raise
        address = yarl.URL(self._config.gateway_url or limits["url"])
        internals.set_gateway_url(address)
        self.shard_count = self.shard_count or limits["shards"]
        self._identify_lanes = limits["session_start_limit"]["max_concurrency"]
        self._check(limits["session_start_limit"], address)

    async def listen(self) -> None:
        """Run until closed, reconnecting as needed."""
        try:
            await self.connect()
        except discord.ConnectionClosed as closed:
            fallback = f"Discord closed the connection for good, with code {closed.code}."
            raise AdapterError(_FATAL_CLOSES.get(closed.code, fallback)) from None
        except Exception as error:
            raise AdapterError(f"The connection to Discord failed: {error!r}") from error
        finally:
            self._live_shards.clear()

    async def shut(self) -> None:
        """Close without waiting long for a gateway that has gone silent."""
        if self.user:
            closing = asyncio.create_task(self.close())
            await asyncio.wait([closing], timeout=CLOSE_TIMEOUT)
            await internals.close_session(self)
            await closing
        else:
            await internals.close_session(self)

    def _check(self, logins: dict[str, int], address: yarl.URL) -> None:
        count, ids = self._config.shard_count, self.shard_ids
        if ids is not None and not (count and ids and ids[0] >= 0 and ids[-1] < count):
            raise AdapterError("Discord shard ids need a shard count, and run from 0 to below it.")
        if address.scheme not in ("ws", "wss", "http", "https"):
            raise AdapterError("DISCORD_GATEWAY_URL should begin with wss:// or ws://.")
        if logins["remaining"] < (len(ids) if ids else self.shard_count):
            raise AdapterError(
                "The bot has used up today's logins, and Discord would reset its token after "
                f"another. Start it in {math.ceil(logins['reset_after'] / 60_000)} minutes."
            )
        if self.application and self.application.interactions_endpoint_url:
            raise AdapterError(
                "Discord sends this application's commands elsewhere. Clear General Information > "
                "Interactions Endpoint URL in the developer portal."
            )

    # The library's hooks

    async def before_identify_hook(self, shard_id: int | None, *, initial: bool = False) -> None:
        """Wait out only what is left of the gap, where the library always waits all of it."""
        lane, now = (shard_id or 0) % self._identify_lanes, self.loop.time()
        turn = max(now, self._next_identify.get(lane, now))
        self._next_identify[lane] = turn + IDENTIFY_GAP
        await asyncio.sleep(turn - now)

    async def launch_shard(
        self, gateway: yarl.URL, shard_id: int, *, initial: bool = False
    ) -> None:
        await super().launch_shard(gateway, shard_id, initial=initial)
        internals.reconnect_after_early_hang_up(self.shards[shard_id])

    async def on_shard_connect(self, shard_id: int) -> None:
        self._live_shards.add(shard_id)
        self.connected.set()

    on_shard_resumed = on_shard_connect

    async def on_shard_disconnect(self, shard_id: int) -> None:
        self._live_shards.discard(shard_id)

    async def on_raw_interaction_create(self, interaction: Json) -> None:
        if self.events:
            await self.events.interaction(interaction)

    async def on_raw_guild_create(self, guild: Json) -> None:
        # Only a server that has just added the bot says nothing about its availability.
        if self.events and guild.get("unavailable") is None:
            await self.events.membership(guild["id"], True)

    async def on_raw_guild_delete(self, guild: Json) -> None:
        # An unavailable server is having an outage, and the bot is still in it.
        if self.events and not guild.get("unavailable"):
            await self.events.membership(guild["id"], False)

    async def on_raw_channel_delete(self, channel: Json) -> None:
        if self.events and "guild_id" in channel:
            await self.events.membership(channel["id"], False)


async def _on_response(
    session: aiohttp.ClientSession, context: SimpleNamespace, end: aiohttp.TraceRequestEndParams
) -> None:
    await raise_if_busy(end.response)
