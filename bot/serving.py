"""Serving every platform that has a token, until a signal or until all have failed."""

import asyncio
import logging
import signal
from contextlib import suppress

from adapters import Adapter, AdapterError
from bot.platforms import build_adapters
from bot.settings import Settings
from engine.chat.engine import Engine
from engine.runtime import SystemClock

log = logging.getLogger(__name__)


async def serve(settings: Settings) -> bool:
    """True after a signal, False if no platform is left to serve."""
    stopping = _on_signal()
    clock = SystemClock()
    engine = await Engine.open(
        settings.database_url.get_secret_value(),
        clock=clock,
        language=settings.kostky_language,
        pace=settings.kostky_pace,
        commands_per_minute=settings.kostky_commands_per_minute,
    )
    adapters = build_adapters(settings, engine, clock)
    all_failed = asyncio.gather(*map(_attend, adapters))
    all_failed.add_done_callback(lambda _: stopping.set())
    try:
        await stopping.wait()
        return not all_failed.done()
    finally:
        all_failed.cancel()
        await asyncio.gather(all_failed, return_exceptions=True)
        await asyncio.gather(*(it.stop() for it in adapters), return_exceptions=True)
        await engine.close()
        await asyncio.gather(*(it.close() for it in adapters), return_exceptions=True)
        log.info("Stopped. Open tables go on at the next start.")


async def _attend(adapter: Adapter) -> None:
    """Returns when the platform has failed, which must leave the others running."""
    name = adapter.name.capitalize()
    try:
        await adapter.start()
        print(f"{name} is running. Add the bot to a chat: {adapter.invite_url}", flush=True)
        await adapter.wait()
    except AdapterError as error:
        log.error("%s", error)
    except Exception:
        log.exception("%s has failed", name)


def _on_signal() -> asyncio.Event:
    stopping = asyncio.Event()
    # Windows has no such handlers; there Ctrl-C cancels `serve`, which cleans up all the same.
    with suppress(NotImplementedError):
        for number in (signal.SIGINT, signal.SIGTERM):
            asyncio.get_running_loop().add_signal_handler(number, stopping.set)
    return stopping
