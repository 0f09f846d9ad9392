"""Processes under load, and what the kernel says of them."""

import asyncio
import os
import sys
import time
from collections.abc import AsyncIterator, Awaitable, Callable, Iterable, Sequence
from contextlib import asynccontextmanager
from dataclasses import dataclass
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory
from typing import TypeVar

from tests.support.process import ROOT, UNTHROTTLED, BotProcess, environment_for
from tools.bench.load_clients import FakeChat, LoadClient, Server

T = TypeVar("T")

WARM_UP = 2


@asynccontextmanager
async def kostky(server: Server) -> AsyncIterator[BotProcess]:
    # The system's temporary folder may be in memory, where commits would cost nothing.
    (ROOT / "build").mkdir(exist_ok=True)
    with TemporaryDirectory(dir=ROOT / "build") as folder:
        async with BotProcess(folder, server, **UNTHROTTLED) as bot:
            await bot.start()
            yield bot
            assert not any(" ERROR " in it for it in bot.lines), "\n".join(bot.lines)


@asynccontextmanager
async def bare(server: Server, *arguments: str | int) -> AsyncIterator[asyncio.subprocess.Process]:
    command = (sys.executable, "-m", "tools.bench.bare", *map(str, arguments))
    process = await asyncio.create_subprocess_exec(*command, cwd=ROOT, env=environment_for(server))
    try:
        yield process
    finally:
        process.kill()
        await process.wait()


def cpu_seconds(pid: int) -> float:
    fields = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()
    return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")


def megabytes(pid: int, measure: str = "VmRSS") -> float:
    """Resident memory now, or with `VmHWM` at its peak."""
    kibibytes = Path(f"/proc/{pid}/status").read_text().partition(f"{measure}:")[2].split()[0]
    return int(kibibytes) * 1024 / 10**6


def describe_waits(milliseconds: Sequence[float]) -> str:
    p99, worst = quantiles(milliseconds, n=100)[98], max(milliseconds)
    return f"median {median(milliseconds):.1f} ms, p99 {p99:.1f} ms, worst {worst:.0f} ms"


@dataclass
class Rate:
    per_second: float
    cpu_ms: float

    def __str__(self) -> str:
        return f"{self.per_second:.0f} a second, {self.cpu_ms:.2f} ms of CPU each"


async def saturate(
    load_client: LoadClient,
    pid: int,
    chats: Iterable[FakeChat],
    act: Callable[[FakeChat], Awaitable[object]],
    seconds: float,
) -> Rate:
    """Keep one request in flight in every chat."""
    going = True

    async def keep_at(chat: FakeChat) -> None:
        while going:
            await act(chat)

    async with asyncio.TaskGroup() as group:
        for chat in chats:
            group.create_task(keep_at(chat))
        await asyncio.sleep(WARM_UP)
        requests, cpu, began = load_client.requests, cpu_seconds(pid), time.perf_counter()
        await asyncio.sleep(seconds)
        done = load_client.requests - requests
        rate = Rate(done / (time.perf_counter() - began), 1000 * (cpu_seconds(pid) - cpu) / done)
        going = False
    return rate


async def for_each(
    items: Iterable[T], act: Callable[[T], Awaitable[object]], at_once: int = 50
) -> None:
    remaining = iter(items)

    async def work() -> None:
        for item in remaining:
            await act(item)

    await asyncio.gather(*(work() for _ in range(at_once)))
