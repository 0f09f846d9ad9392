"""Many open tables: answer times, memory and restarts."""

import asyncio
import math
import time
from collections import deque
from itertools import cycle
from random import Random

from tests.support.process import BotProcess
from tools.bench.copying import copy_tables
from tools.bench.load_clients import PLATFORMS, FakeChat, LoadClient
from tools.bench.rig import cpu_seconds, describe_waits, for_each, kostky, megabytes
from tools.bench.speed import dealer

PRESSES_A_SECOND = 100
WAITING_GAMES = (
    "sestnact",
    "rychla-stovka",
    "atlanta",
    "vsechno-nebo-nic target=1001",
    "deset-tisic",
)
MOVES_IN = 6
DEEPEST = 40
# The slow games that are really played. The others are copies of them.
ORIGINALS = 100
BOARDS_BEHIND = 50
PROBES = 10


async def tables(platform: str, count: int, seconds: int, finished_games: int) -> None:
    """One table in a hundred is in play, and the rest are slow games that wait for their player."""
    async with PLATFORMS[platform].serving() as load_client:
        chats, in_play = load_client.add_chats(count), count // 100
        live, waiting = chats[:in_play], chats[in_play : in_play + ORIGINALS]
        async with kostky(load_client.server) as bot:
            await _fill(load_client, waiting)
            await bot.terminate()
            homes = map(load_client.as_stored, chats[in_play + ORIGINALS :])
            await asyncio.to_thread(copy_tables, bot.folder / "kostky.db", list(homes))
            await bot.start()
            await _spread_out(load_client, live)
            print(f"{platform}, {count} open tables, {in_play} in play:")
            await _answer_times(load_client, bot, live, seconds)
            print(f"  {megabytes(bot.pid, 'VmHWM'):.0f} MB resident at most")
            await _restart(load_client, bot, live, waiting)
            if finished_games:
                await _churn(load_client, bot, live, finished_games)


async def _fill(load_client: LoadClient, chats: list[FakeChat]) -> None:
    games = cycle(WAITING_GAMES)

    async def fill(chat: FakeChat) -> None:
        await load_client.open_table(chat, f"{next(games)} clock=24h")
        for _ in range(MOVES_IN):
            await load_client.press(chat, *load_client.due_move(chat))

    await for_each(chats, fill)
    await asyncio.sleep(3)


async def _spread_out(load_client: LoadClient, chats: list[FakeChat]) -> None:
    """Play each table to a different depth, so that some of the timed presses end games."""
    deal, rng = dealer(load_client, chats), Random(0)

    async def play(chat: FakeChat) -> None:
        for _ in range(rng.randint(1, DEEPEST)):
            await deal(chat)

    await for_each(chats, play)


async def _restart(
    load_client: LoadClient, bot: BotProcess, live: list[FakeChat], waiting: list[FakeChat]
) -> None:
    """Time the first presses after a SIGKILL: half at tables in play, half at sleeping ones."""
    server = load_client.server
    behind, probes = waiting[:BOARDS_BEHIND], waiting[-PROBES:]
    probes += [it for it in live if load_client.next_move(it)][-PROBES:]
    server.fail(503, times=math.inf)
    for chat in behind:
        await load_client.tap(chat, *load_client.due_move(chat))
    await asyncio.sleep(2)
    await bot.kill()
    server.faults.clear()
    load_client.redrawn.clear()

    began = time.perf_counter()
    await bot.start()
    await asyncio.gather(*(load_client.press(it, *load_client.due_move(it)) for it in probes))
    answered = time.perf_counter() - began
    await asyncio.sleep(5)
    others = load_client.redrawn.intersection(waiting).difference(behind, probes)
    print(
        f"  a start: {len(probes)} presses answered after {answered:.1f} s; of the slow games, "
        f"redrew {len(load_client.redrawn.intersection(behind))} of {len(behind)} boards that "
        f"were behind, and {len(others)} others"
    )


async def _answer_times(
    load_client: LoadClient, bot: BotProcess, chats: list[FakeChat], seconds: int
) -> None:
    """Time each press until its board changes. Presses keep to a schedule, answered or not."""
    idle, waits, deal = deque(chats), [], dealer(load_client, chats)
    endings = 0

    async def press(chat: FakeChat) -> None:
        nonlocal endings
        if move := load_client.next_move(chat):
            pressed = time.perf_counter()
            await load_client.press(chat, *move)
            waits.append(1000 * (time.perf_counter() - pressed))
            endings += not load_client.next_move(chat)
        else:
            await deal(chat)
        idle.append(chat)

    began, cpu, requests = time.perf_counter(), cpu_seconds(bot.pid), load_client.requests
    async with asyncio.TaskGroup() as group:
        for number in range(PRESSES_A_SECOND * seconds):
            await asyncio.sleep(began + number / PRESSES_A_SECOND - time.perf_counter())
            assert idle, "every table is waiting for an answer: the machine cannot keep up"
            group.create_task(press(idle.popleft()))
    cost = 1000 * (cpu_seconds(bot.pid) - cpu) / (load_client.requests - requests)
    print(
        f"  {len(waits)} presses at {PRESSES_A_SECOND} a second, {endings} of which ended a game: "
        f"{describe_waits(waits)}; {cost:.2f} ms of CPU each"
    )


async def _churn(
    load_client: LoadClient, bot: BotProcess, chats: list[FakeChat], games: int
) -> None:
    """Watch memory as games finish. Each has two people, so that the club records it too."""

    idle = deque(chats)

    async def finish(chat: FakeChat) -> None:
        while move := load_client.next_move(chat):
            await load_client.press(chat, *move)

    async def play_one(_: int) -> None:
        chat = idle.popleft()
        await load_client.open_table(chat, "houpacka")
        await finish(chat)
        idle.append(chat)

    await for_each(chats, finish, at_once=len(chats))
    for tenth in range(1, 11):
        await for_each(range(games // 10), play_one)
        print(f"  after {tenth * games // 10} finished games: {megabytes(bot.pid):.0f} MB resident")
