"""The longest that one press or command keeps the event loop from everybody else."""

import asyncio
import gc
import time
from collections.abc import AsyncIterator, Iterable
from contextlib import asynccontextmanager
from random import Random
from tempfile import TemporaryDirectory
from typing import NamedTuple

from bot.serving import prepare_to_serve
from engine.games import GAMES
from engine.rules.game import Game
from engine.rules.options import Number
from engine.strategy.base import Level
from engine.tables.sharing import MOST_CHATS
from tests.conftest import STAGES
from tests.support import daily
from tests.support.guests import Guest, start_across
from tests.support.playing import RiggedRandomness, is_over, key_for, move_keys
from tests.support.reading import next_press
from tests.support.stage import Stage, User
from tests.support.together import Players

COMMANDS = ("/help", "/games", "/play", "/rules maraton", "/settings", "/daily", "/cup 10", "/stop")
MOVES = 20
HINTS = 3
SHOWN = 8


class Hold(NamedTuple):
    ms: float
    cpu_ms: float
    """The CPU time of the loop's own thread, which a busy machine does not inflate."""
    cause: str


class Watch:
    """Asks for the loop every millisecond, and notes how long it has to wait."""

    def __init__(self) -> None:
        self.longest: list[Hold] = []

    @asynccontextmanager
    async def during(self, cause: str) -> AsyncIterator[None]:
        gaps, is_done = [], False

        async def tick() -> None:
            while not is_done:
                began, cpu = time.perf_counter(), time.thread_time()
                await asyncio.sleep(0.001)
                gaps.append((time.perf_counter() - began, time.thread_time() - cpu))

        ticking = asyncio.create_task(tick())
        await asyncio.sleep(0)
        yield
        is_done = True
        await ticking
        seconds, cpu = map(max, zip(*gaps, strict=True))
        self.longest.append(Hold(1000 * seconds, 1000 * cpu, cause))


async def holds(platform: str, slugs: Iterable[str] = GAMES) -> None:
    """The loopback server shares the loop, so the figures are a little too high."""
    watch = Watch()
    with TemporaryDirectory() as folder:
        options = {"randomness": RiggedRandomness(), "commands_per_minute": 0}
        async with STAGES[platform](f"sqlite:///{folder}/kostky.db", **options) as stage:
            prepare_to_serve()
            users = [stage.user(f"Player{chr(ord('A') + it)}") for it in range(20)]
            room = stage.group()
            for command in COMMANDS:
                async with watch.during(command):
                    await stage.command(users[0], room, command)
            for game in (GAMES[it] for it in slugs):
                # The server's history of earlier games would lengthen the collector's pauses.
                gc.freeze()
                await _play(stage, watch, game, users[: game.max_seats])
                await _practise(stage, watch, game)
            await _play(stage, watch, GAMES["maraton"], users, "order=both turns=together")
            await _play_daily(stage, watch, users[0])
            await _invite_and_forget(stage, watch, users)
    print(f"{platform}: the longest holds of the event loop, in {len(watch.longest)} requests")
    for hold in sorted(watch.longest, key=lambda it: -it.cpu_ms)[:SHOWN]:
        print(f"  {hold.cpu_ms:4.0f} ms of CPU, {hold.ms:4.0f} ms in all: {hold.cause}")
    print(f"  by the clock: {max(watch.longest).ms:.0f} ms, {max(watch.longest).cause}")


async def _play(
    stage: Stage, watch: Watch, game: type[Game], users: list[User], options: str = ""
) -> None:
    """A full table at the largest options plays a little, and then the computer has to finish."""
    room, rng, host = stage.group(), Random(0), users[0]

    async def say(user: User, command: str) -> None:
        async with watch.during(f"{game.slug}: {command}"):
            await stage.command(user, room, command)

    async def press(user: User, data: str) -> None:
        async with watch.during(f"{game.slug}: {data}"):
            await stage.press(user, board, data=data, wait=3.2)

    largest = (f"{name}={it.high}" for name, it in game.options.items() if isinstance(it, Number))
    await say(host, " ".join(["/play", game.slug, *largest, options]))
    for user, verb in (*((it, "join") for it in users[1:]), (host, "start")):
        board = stage.board(room)
        await press(user, key_for(board, verb).data)
    first_board = stage.board(room)
    if key_for(first_board, "my-turn"):
        # The players' own thinking is on the loop too.
        async with watch.during(f"{game.slug}: two rounds together"):
            await Players(stage, room, users).play(rounds=2)
    for _ in range(MOVES):
        board = stage.board(room)
        if choice := next_press(board, users, rng):
            await press(*choice)
    table = key_for(first_board, "hash") or move_keys(first_board)[0]
    for user in [] if is_over(stage.board(room)) else reversed(users):
        await press(user, f"leave:{table.data.split(':')[1]}:sure")
    async with watch.during(f"{game.slug}: the computer finishes"):
        while not is_over(board := stage.board(room)):
            await stage.wait(5)
    for key in board.keys:
        await press(host, key.data)
    for command in ("/leaderboard", "/stats", "/verify"):
        await say(host, command)


async def _practise(stage: Stage, watch: Watch, game: type[Game]) -> None:
    user, rng = stage.user("Jana"), Random(0)
    room = stage.private(user)
    await stage.command(user, room, f"/play {game.slug} level=expert")
    for _ in range(HINTS if game.has_decisions else 0):
        async with watch.during(f"{game.slug}: a move and a hint"):
            if choice := next_press(stage.board(room), [user], rng):
                await stage.press(user, stage.board(room), data=choice[1])
            if key := key_for(stage.board(room), "hint"):
                await stage.press(user, stage.board(room), data=key.data)


async def _play_daily(stage: Stage, watch: Watch, user: User) -> None:
    board, rng = await daily.open_daily(stage, user, stage.private(user)), Random(0)
    while daily.daily_keys(board):
        for action in await daily.next_taps(stage, user, board, Level.BEGINNER, rng):
            async with watch.during(f"daily: {action}"):
                board = await daily.tap(stage, user, board, action)


async def _invite_and_forget(stage: Stage, watch: Watch, users: list[User]) -> None:
    """The host has played every game by now, so there is much to forget."""
    host, *guests = (Guest(stage, it, stage.group()) for it in users[:MOST_CHATS])
    async with watch.during("/invite, /join and Start"):
        await start_across(host, *guests, game="machacek")
    async with watch.during("/forgetme"):
        question = await host.say("/forgetme")
        await stage.press(host.user, question.message, "Yes")
