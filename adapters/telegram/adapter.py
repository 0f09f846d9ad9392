"""Logging in, polling and stopping."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager, suppress
from typing import Any, TypeVar

from telegram import Bot, Update
from telegram.error import Conflict, EndPointNotFound, InvalidToken, RetryAfter, TelegramError

from adapters import AdapterError
from adapters.telegram.budget import Budget
from adapters.telegram.config import TelegramConfig
from adapters.telegram.errors import seconds_to_wait
from adapters.telegram.ids import PLATFORM
from adapters.telegram.markup import Markup
from adapters.telegram.menu import publish_menu
from adapters.telegram.platform import TelegramPlatform
from adapters.telegram.translation import UPDATE_KINDS, Translator
from adapters.telegram.transport import make_bot
from engine.port import Clock, Inbox

log = logging.getLogger(__name__)

T = TypeVar("T")

_POLL_SECONDS = 10
_FIRST_PAUSE = 0.25
_LONGEST_PAUSE = 10
_UPDATES_IN_HAND = 512
_FINISH_SECONDS = 1
_CONFIRM_SECONDS = 0.3


async def check_token(config: TelegramConfig) -> str:
    """The bot's @name. A copy that is running is not disturbed."""
    try:
        with _token_checked(config):
            async with make_bot(config) as bot:
                return bot.name
    except TelegramError as error:
        raise AdapterError(
            f"Telegram cannot be reached ({error}). Check the network and TELEGRAM_API_URL."
        ) from None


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
        platform = TelegramPlatform(bot, markup, Budget(self._config, self._clock), self)
        translator = Translator(bot, platform, self._inbox, self._clock)
        self._listening = True
        self._inbox.connect(platform)
        self._polling = asyncio.create_task(self._poll(bot, translator))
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

    async def _poll(self, bot: Bot, translator: Translator) -> None:
        while True:
            batch = await self._persist("get updates", lambda: self._fetch(bot))
            self._listening = True
            for fields in batch:
                task = asyncio.create_task(_handle(translator, fields))
                self._in_hand.add(task)
                task.add_done_callback(self._in_hand.discard)
            if batch:
                # Not the highest ever seen: after a quiet week the numbering starts anew.
                self._offset = max(fields["update_id"] for fields in batch) + 1
            while len(self._in_hand) >= _UPDATES_IN_HAND:
                await asyncio.wait(self._in_hand, return_when=asyncio.FIRST_COMPLETED)

    async def _fetch(self, bot: Bot) -> list[dict[str, Any]]:
        """Unparsed, since `get_updates` would fail for ever on one update that it cannot read."""
        # After a fault, an answer that comes at once shows that we can hear again.
        seconds = _POLL_SECONDS if self._listening else 0
        try:
            batch: list[dict[str, Any]] = await bot.do_api_request(
                "getupdates",
                {"offset": self._offset, "timeout": seconds, "allowed_updates": UPDATE_KINDS},
                read_timeout=seconds + self._config.timeout,
            )
        except TelegramError:
            self._listening = False
            raise
        return batch

    async def _persist(self, purpose: str, call: Callable[[], Awaitable[T]]) -> T:
        """Try until it works, and complain once about each kind of fault."""
        pause = _FIRST_PAUSE
        complaint = None
        while True:
            try:
                with _token_checked(self._config):
                    result = await call()
            except TelegramError as error:
                reason, wait = _diagnose(error, pause)
            else:
                if complaint:
                    log.info("Telegram: can %s again", purpose)
                return result
            if reason != complaint:
                complaint = reason
                log.warning("Telegram: cannot %s, and will keep trying: %s", purpose, reason)
            await self._sleep(wait)
            pause = min(2 * pause, _LONGEST_PAUSE)

    async def _sleep(self, seconds: float) -> None:
        over = asyncio.Event()
        timer = self._clock.call_later(seconds, over.set)
        try:
            await over.wait()
        finally:
            timer.cancel()


async def _handle(translator: Translator, fields: dict[str, Any]) -> None:
    try:
        await translator.handle(Update.de_json(fields, translator.bot))
    except Exception:
        log.exception("Telegram update %s was not handled", fields["update_id"])


async def _cancel(*tasks: asyncio.Task[None] | None) -> None:
    started = [task for task in tasks if task]
    for task in started:
        task.cancel()
    await asyncio.gather(*started, return_exceptions=True)


def _diagnose(error: TelegramError, pause: float) -> tuple[str, float]:
    """What to tell the operator, and how long to wait."""
    if isinstance(error, Conflict):
        return "another copy is running with this token, or has set a webhook", _LONGEST_PAUSE / 2
    if isinstance(error, RetryAfter):
        return "flood control", seconds_to_wait(error)
    return error.message, pause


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
