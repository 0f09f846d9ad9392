"""How long the games without decisions last for four: `python -m tools.bench.luck`."""

import argparse
import asyncio
import tempfile
from collections.abc import Iterable
from statistics import median

from tests.fakes.telegram.stage import TelegramStage
from tests.support.luck import WITHOUT_DECISIONS, time_game
from tests.support.memory_stage import MemoryStage
from tests.support.playing import RiggedRandomness


async def measure(slugs: Iterable[str], games: int, telegram: bool) -> None:
    for slug in slugs:
        with tempfile.TemporaryDirectory() as folder:
            stage_type = TelegramStage if telegram else MemoryStage
            url = f"sqlite:///{folder}/kostky.db"
            async with stage_type(url, randomness=RiggedRandomness()) as stage:
                seconds = [(await time_game(stage, slug)).seconds for _ in range(games)]
        print(f"{slug}: median {median(seconds):.0f} s, longest {max(seconds):.0f} s", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("slugs", nargs="*", default=WITHOUT_DECISIONS)
    parser.add_argument("--games", type=int, default=50, help="of each kind")
    parser.add_argument("--telegram", action="store_true", help="in a group, with flood limits")
    given = parser.parse_args()
    asyncio.run(measure(given.slugs, given.games, given.telegram))


if __name__ == "__main__":
    main()
