"""Write what is derived from a new game: its length, reference records and its part of the docs."""

import argparse
import asyncio
import json
from pathlib import Path
from random import Random

from engine.games import GAMES
from engine.games.lengths import typical_minutes
from engine.rules.match import Match
from engine.rules.record import record_of
from engine.simulation.series import SeededDice, play_out
from engine.strategy.base import Level
from tools import games_doc, lengths

CASES = Path(__file__).parent.parent / "tests" / "cases" / "games.jsonl"
RECORDS = 5


def add_records(slug: str, cases: Path = CASES) -> None:
    """Random games pin how the rules play today. A game that has records keeps them."""
    if any(json.loads(line)["game"] == slug for line in cases.read_text().splitlines()):
        return
    game = GAMES[slug]
    with cases.open("a") as file:
        for seed in range(RECORDS):
            seats = min(game.min_seats + seed, game.max_seats)
            match = Match(game(seats), SeededDice(seed))
            play_out(match, [Level.RANDOM] * seats, Random(seed))
            print(json.dumps(record_of(match)), file=file)


def main() -> None:
    parser = argparse.ArgumentParser("python -m tools.add_game", description=__doc__)
    parser.add_argument("slug", choices=GAMES, metavar="SLUG")
    slug = parser.parse_args().slug
    add_records(slug)
    asyncio.run(lengths.count([slug]))
    # Timing the game has cached its old length, which the page must not show.
    typical_minutes.cache_clear()
    games_doc.PAGE.write_text(games_doc.page(), encoding="utf-8")


if __name__ == "__main__":
    main()
