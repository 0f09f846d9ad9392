"""How long a game lasts with `turns=together` on Telegram: `python -m tools.bench.together`.

Time is simulated and the flood limits are on. It runs from Start to the group's last board.
"""

import argparse
import asyncio
import tempfile
from collections.abc import Iterable
from statistics import fmean

from tests.fakes.telegram.stage import TelegramStage
from tests.support.playing import RiggedRandomness, key_for, open_lobby, press_verb
from tests.support.together import GLANCE, Players


async def seconds_of(
    game: str, people: int, seed: int, pictures: bool = False, **pace: float
) -> float:
    """`game` is what follows /play, and `pace` has the `Players`' delays."""
    with tempfile.TemporaryDirectory() as folder:
        url = f"sqlite:///{folder}/kostky.db"
        async with TelegramStage(url, randomness=RiggedRandomness(seed)) as stage:
            users, group = [stage.user(f"P{it}", admin=True) for it in range(people)], stage.group()
            if not pictures:
                # Pictures are slow to draw, and do not change the simulated time.
                await stage.command(users[0], group, "/settings pictures=off")
                for user in users:
                    await stage.command(user, stage.private(user), "/settings pictures=off", wait=0)
            lobby = await open_lobby(stage, group, users, f"{game} turns=together")
            began = stage.clock.time
            await press_verb(stage, users[0], lobby, "start", wait=0)
            while not key_for(stage.board(group), "my-turn"):
                await stage.wait(GLANCE)
            await Players(stage, group, users, seed=seed, **pace).play()
            return float(stage.clock.time - began)


async def measure(game: str, sizes: Iterable[int], games: int, pictures: bool) -> None:
    for people in sizes:
        times = [await seconds_of(game, people, seed, pictures=pictures) for seed in range(games)]
        print(f"{people} people: mean {fmean(times):.0f} s, longest {max(times):.0f} s", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", nargs="?", default="maraton")
    parser.add_argument("--people", type=int, nargs="+", default=[2, 8, 20])
    parser.add_argument("--games", type=int, default=5, help="of each size")
    parser.add_argument("--pictures", action="store_true")
    given = parser.parse_args()
    asyncio.run(measure(given.game, given.people, given.games, given.pictures))


if __name__ == "__main__":
    main()
