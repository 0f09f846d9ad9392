"""Presses a second beside a bare bot, and platform calls per press."""

import asyncio
from collections import Counter
from collections.abc import Awaitable, Callable, Iterable
from itertools import cycle
from statistics import median

from tools.bench.load_clients import PLATFORMS, FakeChat, LoadClient, Server
from tools.bench.rig import Rate, bare, kostky, saturate

# Each has decisions, so that it moves only when pressed.
TEXT_GAMES = ("sestnact", "rychla-stovka", "maroko", "hra-na-sest", "atlanta")
IN_FLIGHT = {"discord": 50, "telegram": 200}
# Seconds that the server takes over each call.
DELAYS = {"discord": 0, "telegram": 0.05}
STOCK_HANDLERS = (16, 24, 32)
ROUNDS = 3


def dealer(
    load_client: LoadClient, chats: Iterable[FakeChat]
) -> Callable[[FakeChat], Awaitable[None]]:
    """Return an action that plays on in a chat. Lobbies and results are part of the load."""
    games = dict(zip(chats, cycle(TEXT_GAMES)))
    return lambda chat: load_client.step(chat, games[chat])


async def _ours(platform: str, seconds: int) -> Rate:
    async with PLATFORMS[platform].serving(DELAYS[platform]) as load_client:
        chats = load_client.add_chats(IN_FLIGHT[platform])
        async with kostky(load_client.server) as bot:
            return await saturate(load_client, bot.pid, chats, dealer(load_client, chats), seconds)


async def _bare(platform: str, seconds: int, *arguments: str | int) -> Rate:
    async with PLATFORMS[platform].serving(DELAYS[platform]) as load_client:
        chats, user = load_client.add_chats(IN_FLIGHT[platform]), load_client.users[0]
        for chat in chats:
            load_client.plant_board(chat)
        async with bare(load_client.server, *arguments) as bot:
            await load_client.connected()
            return await saturate(
                load_client, bot.pid, chats, lambda it: load_client.press(it, user, "Roll"), seconds
            )


async def beside_bare(platform: str, seconds: int) -> None:
    """The two bots take turns, so that changes in the machine's load affect both alike."""
    ratios = []
    for number in range(1, ROUNDS + 1):
        theirs, ours = await _bare(platform, seconds, platform), await _ours(platform, seconds)
        ratios.append(ours.per_second / theirs.per_second)
        print(f"{platform}, round {number}: bare {theirs}; Kostky {ours}")
    print(f"{platform}: {median(ratios):.2f} × bare in the median")


async def stock_telegram(seconds: int) -> None:
    for handlers in STOCK_HANDLERS:
        rate = await _bare("telegram", seconds, "stock-telegram", handlers)
        print(f"telegram, bare on httpx with {handlers} handlers: {rate}")


async def calls() -> None:
    for platform, client_type in PLATFORMS.items():
        for game in ("sestnact", "machacek"):
            async with client_type.serving() as load_client:
                counted = await _calls_a_press(load_client, game)
            print(f"{platform}, {game}: calls a press, and how often: {counted}")


async def _calls_a_press(load_client: LoadClient, game: str) -> dict[int, int]:
    """The people have turned DMs off, since those are counted apart."""
    (chat,), server = load_client.add_chats(1), load_client.server
    counted: Counter[int] = Counter()
    async with kostky(server):
        await load_client.open_table(chat, game)
        for user in load_client.users:
            await load_client.tap(chat, user, "set:dms:off")
        await asyncio.sleep(1)
        while move := load_client.next_move(chat):
            before = _calls_made(server)
            await load_client.press(chat, *move)
            await asyncio.sleep(0.1)
            counted[_calls_made(server) - before] += 1
    return dict(counted)


def _calls_made(server: Server) -> int:
    calls: Counter[str] = server.calls
    return calls.total() - calls["getupdates"]
