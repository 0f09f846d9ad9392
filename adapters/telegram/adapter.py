"""Logging in, polling and stopping."""

import asyncio
import logging
import math
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager, suppress
from typing import Any, TypeVar

from telegram import Bot, Update
from telegram.error import Conflict, EndPointNotFound, InvalidToken, RetryAfter, TelegramError
from tenacity import AsyncRetrying, RetryCallState, retry_if_exception_type, wait_exponential

from adapters import Account, AdapterError, Switch
from adapters.telegram.budget import Budget
from adapters.telegram.config import TelegramConfig
from adapters.telegram.errors import seconds_to_wait
from adapters.telegram.ids import PLATFORM
from adapters.telegram.markup import Markup
from adapters.telegram.menu import publish_menu
from adapters.telegram.platform import TelegramPlatform
from adapters.telegram.router import UPDATE_KINDS, UpdateRouter
from adapters.telegram.transport import make_bot
from engine.port import Clock, Inbox

log = logging.getLogger(__name__)

T = TypeVar("T")

_POLL_SECONDS = 10
_FULL_BATCH = 100
_GROWING_PAUSE = wait_exponential(multiplier=0.25, max=10)
_CONFLICT_PAUSE = 5
_UPDATES_IN_HAND = 512
_FINISH_SECONDS = 1
_CONFIRM_SECONDS = 0.3


async def check_token(config: TelegramConfig) -> Account:
    """A copy that is running is not disturbed."""
    try:
        with _token_checked(config):
            async with make_bot(config) as bot:
                return Account(bot.name, (_inline_mode(bot),))
    except TelegramError as error:
        raise AdapterError(
            f"Telegram cannot be reached ({error}). Check the network and TELEGRAM_API_URL."
        ) from None


def _inline_mode(bot: Bot) -> Switch:
    if bot.supports_inline_queries:
        return Switch("Inline mode", True, f'Type "{bot.name} sestnact" in any conversation.')
    about = "Games run only where the bot is. For any conversation, send /setinline to @BotFather."
    return Switch("Inline mode", False, about)


class TelegramAdapter:
    """Polls by itself: the library's updater keeps its own time and hides a broken connection."""

    name = PLATFORM

    def __init__(self, config: TelegramConfig, inbox: Inbox, clock: Clock) -> None:
        self.invite_url: str | None = None
        self._config = config
        self._inbox = inbox
        self._clock = clock
        self._bot: Bot | None = None
        self._listening = False
        self._behind_since: float | None = -math.inf
        """Since when updates may have piled up on the server. None once they are all fetched."""
        self._offset: int | None = None
        self._polling: asyncio.Task[None] | None = None
        self._publishing: asyncio.Task[None] | None = None
        self._in_hand: set[asyncio.Task[None]] = set()

    def listening(self) -> bool:
        return self._listening

    async def start(self) -> None:
        with _token_checked(self._config):
            bot = self._bot = make_bot(self._config)
        await self._persist("log in", bot.initialize)
        await self._persist("turn off the webhook", bot.delete_webhook)
        self.invite_url = f"{bot.link}?startgroup=true"
        menu = self._inbox.menu()
        markup = Markup(bot.username, menu)
        budget = Budget(self._config, self._clock)
        platform = TelegramPlatform(bot, markup, budget, self, self._inbox, self._clock)
        router = UpdateRouter(bot, platform, self._inbox, self._clock)
        self._listening = True
        self._inbox.connect(platform)
        self._polling = asyncio.create_task(self._poll(bot, router))
        self._publishing = asyncio.create_task(self._publish(lambda: publish_menu(bot, menu)))

    async def wait(self) -> None:
        if self._polling:
            await asyncio.wait([self._polling])
            if not self._polling.cancelled():
                self._polling.result()

    async def idle(self) -> None:
        """Wait until every update that has been fetched is handled."""
        while self._in_hand:
            await asyncio.wait(self._in_hand)

    async def stop(self) -> None:
        await _cancel(self._polling, self._publishing)
        was_listening, self._listening = self._listening, False
        with suppress(TimeoutError):
            await asyncio.wait_for(self.idle(), _FINISH_SECONDS)
        if self._bot and was_listening and self._offset is not None:
            # Otherwise the last batch might come again after a restart.
            with suppress(TimeoutError, TelegramError):
                await asyncio.wait_for(self._fetch(self._bot), _CONFIRM_SECONDS)

    async def close(self) -> None:
        await _cancel(self._polling, self._publishing, *self._in_hand)
        self._listening = False
        if self._bot:
            await self._bot.shutdown()

    async def _publish(self, publish: Callable[[], Awaitable[None]]) -> None:
        with suppress(AdapterError):  # The poll reports it.
            await self._persist("set the command menu", publish)

    async def _poll(self, bot: Bot, router: UpdateRouter) -> None:
        while True:
            batch = await self._persist("get updates", lambda: self._fetch(bot))
            self._listening = True
            since = self._behind_since
            longest_wait = 0 if since is None else self._clock.monotonic() - since
            if len(batch) < _FULL_BATCH:
                self._behind_since = None
            for fields in batch:
                task = asyncio.create_task(_handle(bot, router, fields, longest_wait))
                self._in_hand.add(task)
                task.add_done_callback(self._in_hand.discard)
            if batch:
                # Not the highest ever seen: after a quiet week the numbering starts anew.
                self._offset = max(fields["update_id"] for fields in batch) + 1
            while len(self._in_hand) >= _UPDATES_IN_HAND:
                await asyncio.wait(self._in_hand, return_when=asyncio.FIRST_COMPLETED)

    async def _fetch(self, bot: Bot) -> list[dict[str, Any]]:
        """Unparsed, since `get_updates` would fail for ever on one update that it cannot read."""
        # After a start or a fault, an answer that comes at once holds only what had piled up.
        seconds = _POLL_SECONDS if self._listening and self._behind_since is None else 0
        try:
            batch: list[dict[str, Any]] = await bot.do_api_request(
                "getupdates",
                {"offset": self._offset, "timeout": seconds, "allowed_updates": UPDATE_KINDS},
                read_timeout=seconds + self._config.timeout,
            )
        except TelegramError:
            self._listening = False
            if self._behind_since is None:
                self._behind_since = self._clock.monotonic()
            raise
        return batch

    async def _persist(self, purpose: str, call: Callable[[], Awaitable[T]]) -> T:
        """Try until it works, and complain once about each kind of fault."""
        complaints: set[str] = set()

        def complain(state: RetryCallState) -> None:
            if (reason := _reason(_error(state))) not in complaints:
                complaints.add(reason)
                log.warning("Telegram: cannot %s, and will keep trying: %s", purpose, reason)

        async def attempt() -> T:
            with _token_checked(self._config):
                return await call()

        retrying = AsyncRetrying(
            sleep=self._sleep,
            retry=retry_if_exception_type(TelegramError),
            wait=_pause,
            before_sleep=complain,
        )
        result: T = await retrying(attempt)
        if complaints:
            log.info("Telegram: can %s again", purpose)
        return result

    async def _sleep(self, seconds: float) -> None:
        over = asyncio.Event()
        timer = self._clock.call_later(seconds, over.set)
        try:
            await over.wait()
        finally:
            timer.cancel()


async def _handle(
    bot: Bot, router: UpdateRouter, fields: dict[str, Any], longest_wait: float
) -> None:
    try:
        await router.handle(Update.de_json(fields, bot), longest_wait)
    except Exception:
        log.exception("Telegram update %s was not handled", fields["update_id"])


async def _cancel(*tasks: asyncio.Task[None] | None) -> None:
    started = [task for task in tasks if task]
    for task in started:
        task.cancel()
    await asyncio.gather(*started, return_exceptions=True)


def _error(state: RetryCallState) -> BaseException | None:
    return state.outcome.exception() if state.outcome else None


def _pause(state: RetryCallState) -> float:
    match _error(state):
        case Conflict():
            return _CONFLICT_PAUSE
        case RetryAfter() as error:
            return seconds_to_wait(error)
    return _GROWING_PAUSE(state)


def _reason(error: BaseException | None) -> str:
    """What to tell the operator."""
    match error:
        case Conflict():
            return "another copy is running with this token, or has set a webhook"
        case RetryAfter():
            return "flood control"
    return str(error)


@contextmanager
def _token_checked(config: TelegramConfig) -> Iterator[None]:
    try:
        yield
    except (InvalidToken, EndPointNotFound):
        advice = "Copy it again from @BotFather (/mybots, then API Token)"
        if config.api_url:
            advice += ", and check TELEGRAM_API_URL"
        # The library's own error quotes the token.
        raise AdapterError(f"Telegram does not accept TELEGRAM_TOKEN. {advice}.") from None
