"""How long presses wait on Discord, while other tables keep the Vrhcáby expert thinking."""

import asyncio
import time
from collections import deque
from statistics import fmean

import typer

from engine.games.vrhcaby.buttons import CONFIRM, GIVING_UP, UNDO
from engine.views.game_view import DRAFT
from tests.fakes.discord.server import DiscordServer
from tests.fakes.discord.world import Channel
from tools.bench.load_clients import DiscordLoadClient
from tools.bench.rig import WARM_UP, cpu_seconds, describe_waits, for_each, kostky
from tools.bench.speed import dealer

GAME = "vrhcaby start=classic computers=1 level=expert"
OTHER_TABLES = 200
POLL_SECONDS = 0.02


class Challenger:
    """Plays the expert in a chat of their own, and takes no time to think."""

    def __init__(self, load_client: DiscordLoadClient, chat: Channel) -> None:
        self._client, self._chat = load_client, chat
        self._user = load_client.server.add_user("Eva")
        self.is_waiting = False

    async def play(self) -> None:
        while True:
            await self._client.command(self._chat, self._user, GAME)
            await self._press(self._buttons("start:"))
            while self._buttons("hint:"):
                self.is_waiting = not self._buttons("m:")
                await (asyncio.sleep(POLL_SECONDS) if self.is_waiting else self._move())

    async def _move(self) -> None:
        onward = [
            it for it in self._buttons("m:") if GIVING_UP not in it and DRAFT + UNDO not in it
        ]
        await self._press([it for it in onward if DRAFT + CONFIRM in it] or onward)

    async def _press(self, buttons: list[str]) -> None:
        await self._client.press(self._chat, self._user, buttons[0])

    def _buttons(self, verb: str) -> list[str]:
        return [it for it in self._client.read(self._chat)[1] if it.startswith(verb)]


async def measure(tables: int, rate: int, seconds: int) -> None:
    async with DiscordServer(history=False) as server, kostky(server) as bot:
        load_client = DiscordLoadClient(server)
        chats = load_client.add_chats(tables + OTHER_TABLES)
        challengers = [Challenger(load_client, it) for it in chats[:tables]]
        idle, deal = deque(chats[tables:]), dealer(load_client, chats[tables:])
        await for_each(chats[tables:], deal)
        waits, thinking = [], []

        async def press(chat: Channel) -> None:
            if move := load_client.next_move(chat):
                interaction = await load_client.press(chat, *move)
                waits.append(1000 * (interaction.answered_at - interaction.dispatched_at))
            else:
                await deal(chat)
            idle.append(chat)

        async with asyncio.TaskGroup() as group:
            games = [group.create_task(it.play()) for it in challengers]
            await asyncio.sleep(WARM_UP)
            began, cpu = time.perf_counter(), cpu_seconds(bot.pid)
            # Presses go out on schedule, whether or not the earlier ones have been answered.
            for number in range(rate * seconds):
                await asyncio.sleep(began + number / rate - time.perf_counter())
                group.create_task(press(idle.popleft()))
                thinking.append(sum(it.is_waiting for it in challengers))
            cores = (cpu_seconds(bot.pid) - cpu) / seconds
            for game in games:
                game.cancel()
    print(f"{fmean(thinking):.1f} of {tables} tables waited for the expert; {cores:.2f} cores busy")
    print(f"{len(waits)} other presses at {rate} a second: {describe_waits(waits)}")


def bench(tables: int = 20, rate: int = 50, seconds: int = 60) -> None:
    asyncio.run(measure(tables, rate, seconds))


if __name__ == "__main__":
    typer.run(bench)
