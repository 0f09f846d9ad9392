"""Serving every platform that has a token, until a signal or until all have failed."""

import asyncio
import gc
import logging
import os
import signal
import sys
from collections.abc import Sequence
from contextlib import AsyncExitStack, suppress

from adapters import Adapter, AdapterError
from bot.platforms import build_adapters, shares
from bot.proxies import proxies_by_platform
from bot.settings import Settings
from engine.chat.engine import Engine
from engine.games import GAMES, view_for
from engine.languages import LANGUAGES
from engine.runtime import SystemClock
from engine.store.connecting import parse_url
from engine.store.ownership import owning
from engine.store.postgres import pooler_warning
from engine.views.translator import Translator

log = logging.getLogger(__name__)


async def serve(settings: Settings) -> bool:
    """True after a signal, False if no platform is left to serve."""
    stopping = _on_signal()
    url = settings.database_url.get_secret_value()
    for platform in proxies_by_platform(settings):
        log.info("%s is reached through HTTPS_PROXY", platform.capitalize())
    if warning := pooler_warning(parse_url(url)):
        log.warning("%s", warning)
    # The locks come first, so that a refused copy neither migrates nor uses up a login.
    async with owning(parse_url(url), shares(settings), _halt), AsyncExitStack() as stack:
        clock = SystemClock()
        engine = await Engine.open(
            url,
            clock=clock,
            language=settings.kostky_language,
            pace=settings.kostky_pace,
            commands_per_minute=settings.kostky_commands_per_minute,
        )
        adapters: list[Adapter] = []
        stack.push_async_callback(_shut_down, engine, adapters)
        if port := settings.kostky_monitor_port:
            from bot.monitoring import Monitor

            monitor = Monitor(engine)
            adapters += build_adapters(settings, monitor.inbox, clock)
            host = settings.kostky_monitor_host
            await stack.enter_async_context(monitor.serving(adapters, host, port))
        else:
            adapters += build_adapters(settings, engine, clock)
        prepare_to_serve()
        return await _run_adapters(adapters, stopping)


def prepare_to_serve() -> None:
    """Do now what would otherwise stop every table while somebody is the first to need it."""
    for slug in GAMES:
        view_for(slug)
        for language in LANGUAGES:
            Translator(language, slug)("pitch")
    # The libraries' objects are never freed, and each full collection would pause to scan them.
    gc.freeze()
    # What a press allocates is mostly gone by its end, so sweeps that come later find less to do.
    gc.set_threshold(10_000, 2, 50)
    # While a thread works out a review, the loop waits this long after each of its system calls.
    sys.setswitchinterval(0.001)


async def _run_adapters(adapters: Sequence[Adapter], stopping: asyncio.Event) -> bool:
    all_failed = asyncio.gather(*map(_run_adapter, adapters))
    all_failed.add_done_callback(lambda _: stopping.set())
    try:
        await stopping.wait()
        return not all_failed.done()
    finally:
        all_failed.cancel()
        await asyncio.gather(all_failed, return_exceptions=True)


async def _run_adapter(adapter: Adapter) -> None:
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


async def _shut_down(engine: Engine, adapters: Sequence[Adapter]) -> None:
    await asyncio.gather(*(it.stop() for it in adapters), return_exceptions=True)
    await engine.close()
    await asyncio.gather(*(it.close() for it in adapters), return_exceptions=True)
    log.info("Stopped. Open tables go on at the next start.")


def _halt(reason: str) -> None:
    """Exit at once. Another process may own the tables by now, and a shutdown writes to them."""
    log.critical("Lost the database locks (%s), so this process stops. Start it again.", reason)
    os._exit(1)


def _on_signal() -> asyncio.Event:
    stopping = asyncio.Event()
    # Windows has no such handlers; there Ctrl-C cancels `serve`, which cleans up all the same.
    with suppress(NotImplementedError):
        for number in (signal.SIGINT, signal.SIGTERM):
            asyncio.get_running_loop().add_signal_handler(number, stopping.set)
    return stopping
