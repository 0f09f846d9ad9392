"""The Discord side's life in the process."""

import asyncio
import logging
from collections.abc import Awaitable, Callable

import tenacity

from adapters import Account, AdapterError, Switch
from adapters.discord import application
from adapters.discord.config import NAME, DiscordConfig
from adapters.discord.errors import CALL_FAILURES, translate
from adapters.discord.gateway import Gateway
from adapters.discord.platform import DiscordPlatform
from adapters.discord.router import Router
from engine.port import Clock, DeliveryError, Inbox, SlowDown, TryAgain

log = logging.getLogger(__name__)

# Real seconds.
FIRST_RETRY = 0.5
LONGEST_RETRY = 60.0
DRAIN_TIMEOUT = 1.0


class DiscordAdapter:
    name = NAME

    def __init__(
        self,
        config: DiscordConfig,
        inbox: Inbox,
        clock: Clock,
        die_png: Callable[[int], bytes] | None = None,
    ) -> None:
        self.gateway = Gateway(config)
        self.platform = DiscordPlatform(config, self.gateway, clock)
        self.invite_url: str | None = None
        """Known once started."""
        self._config = config
        self._inbox = inbox
        self._die_png = die_png
        self._router = Router(inbox, self.platform)
        self._connection: asyncio.Task[None] | None = None
        self._chores: list[asyncio.Task[None]] = []

    def listening(self) -> bool:
        return self.platform.listening()

    async def start(self) -> None:
        await _persist("log in", self._log_in)
        self.serve()
        self._connection = asyncio.create_task(self.gateway.listen())
        # Presses arrive from a shard's first event on, long before the library calls it ready.
        connected = asyncio.create_task(self.gateway.connected.wait())
        try:
            await asyncio.wait([connected, self._connection], return_when=asyncio.FIRST_COMPLETED)
        finally:
            connected.cancel()
        if self._connection.done():
            await self.wait()

    def serve(self) -> None:
        """Join a client that has logged in to the inbox."""
        self.invite_url = application.invite_url(self._application)
        self._inbox.connect(self.platform)
        self.gateway.events = self._router
        self._chores = [asyncio.create_task(_chore("set up the dice emoji", self._find_emoji))]
        if self._config.leads:
            self._chores.append(asyncio.create_task(_chore("register commands", self._register)))

    async def prepared(self) -> None:
        """Wait for the commands and emoji, which are set up in the background."""
        await asyncio.wait(self._chores)

    async def wait(self) -> None:
        assert self._connection, "not started"
        await asyncio.wait([self._connection])
        if not self._connection.cancelled():
            self._connection.result()

    async def stop(self) -> None:
        self.gateway.events = None
        if self._router.in_hand:
            await asyncio.wait(self._router.in_hand, timeout=DRAIN_TIMEOUT)

    async def close(self) -> None:
        self.gateway.events = None
        tasks = [*self._chores, *self._router.in_hand, *filter(None, [self._connection])]
        for task in tasks:
            task.cancel()
        await self.platform.rest.close()
        await self.gateway.shut()
        await asyncio.gather(*tasks, return_exceptions=True)

    @property
    def _application(self) -> int:
        assert self.gateway.application_id, "not logged in"
        return self.gateway.application_id

    async def _log_in(self) -> None:
        try:
            await self.gateway.log_in()
        except CALL_FAILURES as error:
            pause = translate(error, uploading=False)
            raise pause if isinstance(pause, SlowDown) else TryAgain() from error

    async def _register(self) -> None:
        menu, user_install = self._inbox.menu(), self.gateway.has_user_install
        await application.sync_commands(
            self.platform.rest, self._application, menu, user_install=user_install
        )

    async def _find_emoji(self) -> None:
        die_png = self._die_png if self._config.leads else None
        emoji = await application.dice_emoji(self.platform.rest, self._application, die_png)
        self.platform.renderer.emoji = emoji
        if self._die_png and not emoji:
            # The leading process has yet to upload them.
            raise SlowDown(LONGEST_RETRY)


async def check_token(config: DiscordConfig) -> Account:
    """Uses none of the day's gateway logins."""
    gateway = Gateway(config)
    try:
        await gateway.log_in()
    except CALL_FAILURES as error:
        raise AdapterError(
            f"Discord cannot be reached ({str(error) or 'no answer'}). "
            "Check the network, and DISCORD_API_URL if it is set."
        ) from None
    finally:
        await gateway.shut()
    assert gateway.user and gateway.application_id
    if gateway.has_user_install:
        about = f"People add the app at {application.user_install_url(gateway.application_id)}"
    else:
        about = (
            "/play works only where the bot is. For DMs between people, tick Installation > "
            "User Install at https://discord.com/developers/applications, and restart."
        )
    return Account(gateway.user.name, (Switch("User Install", gateway.has_user_install, about),))


async def _persist(aim: str, step: Callable[[], Awaitable[None]]) -> None:
    """Repeat a step for as long as its failures are of a kind that passes."""
    backoff = tenacity.wait_exponential(FIRST_RETRY, LONGEST_RETRY)

    def pause(state: tenacity.RetryCallState) -> float:
        error = state.outcome.exception() if state.outcome else None
        seconds = error.seconds if isinstance(error, SlowDown) else backoff(state)
        cause = (error and error.__cause__) or error
        log.warning("Discord: could not %s yet (%r); next try in %g s", aim, cause, seconds)
        return seconds

    passing = tenacity.retry_if_exception_type((SlowDown, TryAgain))
    await tenacity.AsyncRetrying(retry=passing, wait=pause)(step)


async def _chore(aim: str, step: Callable[[], Awaitable[None]]) -> None:
    """Run a step of the set-up that games can do without, so its failure is only logged."""
    try:
        await _persist(aim, step)
    except DeliveryError as error:
        log.error("Discord: could not %s: %s", aim, error)
    except Exception:
        log.exception("Discord: could not %s", aim)
