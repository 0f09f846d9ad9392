"""One bot on both loopback platforms at once, for tables that they share."""

from unittest.mock import AsyncMock, patch

from engine.tables.checkpoints import Checkpoints
from tests.fakes.discord.stage import DiscordStage
from tests.fakes.telegram.stage import TelegramStage


class TwoPlatforms:
    """`discord` and `telegram` are stages with one engine and one clock."""

    def __init__(self, database_url, **engine_options):
        self.database_url = database_url
        self.discord = DiscordStage(database_url, **engine_options)
        self.telegram = TelegramStage(database_url, **engine_options)
        self.telegram.clock = self.discord.clock
        self._connected = []

    async def __aenter__(self):
        await self.discord.open_platform()
        await self.telegram.open_platform()
        await self.start(self.discord, self.telegram)
        return self

    async def __aexit__(self, *error):
        await self.stop()
        await self.telegram.close_platform()
        await self.discord.close_platform()

    @property
    def engine(self):
        return self._connected[0].engine

    async def start(self, first, *others):
        """The platforms connect one after the other, and any that is left out does not."""
        await first.start()
        self._connected = [first]
        for stage in others:
            await self.connect(stage)

    async def connect(self, stage):
        stage.engine = self.engine
        await stage.start_adapter()
        self._connected.append(stage)
        await stage.settle()

    async def stop(self):
        first, *others = self._connected
        await first.stop()
        for stage in others:
            await stage.stop_adapter()

    async def crash(self, *connecting):
        with patch.object(Checkpoints, "save", AsyncMock()):
            await self.stop()
        await self.start(*(connecting or (self.discord, self.telegram)))

    async def wait(self, seconds):
        await self._connected[0].wait(seconds)
