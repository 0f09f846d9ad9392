"""What the platforms and the network do to the bot."""

import asyncio
from collections import Counter
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from random import Random

from adapters.discord.rest import CALL_TIMEOUT
from tests.fakes.discord import faults as discord_faults
from tests.fakes.discord.server import DiscordServer
from tests.fakes.telegram import server as telegram_server
from tests.fakes.telegram.server import DROP, HANG, TelegramServer
from tests.support.crowd import Request
from tests.support.process import BotProcess

# Each fault on Discord, and on Telegram. With `applied`, only the call's answer is lost.
_FAULTS: dict[str, tuple[dict[str, object], dict[str, object]]] = {
    "429s": ({"status": 429, "retry_after": 0.5}, {"kind": 429, "retry_after": 1}),
    "500s": ({"status": 500}, {"kind": 500}),
    "502s": ({"status": 502}, {"kind": 502}),
    "504s after the call took effect": (
        {"status": 504, "applied": True},
        {"kind": 504, "applied": True},
    ),
    "cut connections": ({}, {"kind": DROP}),
    "cut connections after the call took effect": (
        {"applied": True},
        {"kind": DROP, "applied": True},
    ),
    "time-outs": ({"stall": CALL_TIMEOUT + 1}, {"kind": HANG}),
    "time-outs after the call took effect": (
        {"stall": CALL_TIMEOUT + 1, "applied": True},
        {"kind": HANG, "applied": True},
    ),
}
# New messages are the rarest calls and the hardest to repeat safely, so they get their own share.
_DISCORD_ROUTES = (discord_faults.MESSAGE_ROUTES,) * 3 + (("send",), ("edit",))
_TELEGRAM_METHODS = (("send", "edit"),) * 2 + (("send",), ("answer",), ("getUpdates",))
_FAULTS_WAITING = 4
# Real seconds.
_FAULT_EVERY = 0.15
_RECONNECT_EVERY = 6
_LATEST_DELIVERY = 4


class NetworkFaults:
    def __init__(self, discord: DiscordServer, telegram: TelegramServer, rng: Random) -> None:
        self.is_bad = False
        self._discord = discord
        self._telegram = telegram
        self._rng = rng
        self._struck: Counter[str] = Counter()
        self._laid: list[tuple[str, discord_faults.Fault | telegram_server.Fault]] = []
        self._late: set[asyncio.Task[None]] = set()
        telegram.updates.shuffler = rng

    def injected(self) -> Counter[str]:
        """Count the faults. One that was laid counts only if a call has run into it."""
        return self._struck + Counter(name for name, fault in self._laid if not fault.times)

    def strikes(self, name: str, chance: float) -> bool:
        struck = self.is_bad and self._rng.random() < chance
        self._struck[name] += struck
        return struck

    async def deliver(self, request: Request) -> None:
        if self.strikes("updates overtaken by later ones", 0.04):
            self._deliver_later(request)
            return
        await request.deliver()
        if self.strikes("duplicated updates", 0.06):
            self._deliver_later(request)

    async def blow(self, bot: BotProcess) -> None:
        """Lay faults at random times, for as long as `is_bad` is set and the bot runs."""
        while True:
            await asyncio.sleep(self._rng.expovariate(1 / _FAULT_EVERY))
            if self.is_bad and bot.running:
                self._lay_fault()
                await self._shake_gateway()

    async def clear_up(self) -> None:
        self.is_bad = False
        self._discord.faults, self._telegram.faults = [], []
        await asyncio.gather(*self._late)

    @asynccontextmanager
    async def outage(self) -> AsyncIterator[None]:
        """The bot runs, and neither platform brings it a press."""
        self._discord.gateway.hang_ups = 10**6
        self._discord.gateway.cut()
        await self._telegram.close()
        yield
        self._discord.gateway.hang_ups = 0
        await self._telegram.start()

    def _deliver_later(self, request: Request) -> None:
        async def deliver(delay: float) -> None:
            await asyncio.sleep(delay)
            await request.deliver()

        task = asyncio.create_task(deliver(_LATEST_DELIVERY * self._rng.random() ** 3))
        self._late.add(task)
        task.add_done_callback(self._late.discard)

    def _lay_fault(self) -> None:
        name, (on_discord, on_telegram) = self._rng.choice(list(_FAULTS.items()))
        routes, methods = self._rng.choice(_DISCORD_ROUTES), self._rng.choice(_TELEGRAM_METHODS)
        if "getUpdates" in methods and name.startswith("time-outs"):
            methods = ("edit",)  # A hung poll would last until the bot's next kill.
        for server, fault in (
            (self._discord, discord_faults.Fault(on=routes, **on_discord)),
            (self._telegram, telegram_server.Fault(methods=methods, **on_telegram)),
        ):
            server.faults = [*server.faults[1 - _FAULTS_WAITING :], fault]
            self._laid.append((name, fault))

    async def _shake_gateway(self) -> None:
        gateway, chance = self._discord.gateway, _FAULT_EVERY / _RECONNECT_EVERY / 3
        if gateway.live and self.strikes("gateway connections cut", chance):
            gateway.cut()
        elif gateway.live and self.strikes("gateway reconnects with a resume", chance):
            await gateway.reconnect()
        elif gateway.live and self.strikes("gateway reconnects with a new session", chance):
            await gateway.reconnect(resumable=False)
