"""Time each way to play each game in a Telegram group, for the lengths that the bot tells."""

import argparse
import asyncio
import json
from collections.abc import Iterable
from statistics import fmean, stdev

from engine.games import DEFINITIONS, GAMES
from engine.games.lengths import Form, lengths_file, timing_name
from engine.rules.options import Options
from tests.support.playing import key_for
from tools.bench import together
from tools.preview.evening import NAMES, REACTION, Effort, open_evening
from tools.preview.players import BETWEEN_TAPS, play
from tools.preview.seating import open_table
from tools.preview.transcript import Transcript

TABLE_SIZES = (2, 4, 8)
FEWEST_GAMES = 3
MOST_GAMES = 20


async def seconds_of(
    slug: str, options: Options, seats: int, seed: int, is_together: bool
) -> float:
    game = " ".join([slug, *(f"{name}={value}" for name, value in options.items())])
    if is_together:
        return await together.seconds_of(
            game, seats, seed, reaction=REACTION, between_taps=BETWEEN_TAPS
        )
    async with open_evening(Transcript(slug, "telegram", "en"), seed) as evening:
        company = evening.people(*NAMES[:seats])
        # Pictures are slow to draw, and do not change the simulated time.
        await evening.say(company[0], "/settings pictures=off")
        await open_table(evening, company, f"/play {game}")
        lobby, began = evening.board(), evening.recorder.seconds
        await evening.tap(company[0], lobby, key_for(lobby, "start"), Effort.BETWEEN_GAMES)
        await evening.until_changed(lobby)
        await play(evening)
        return evening.recorder.seconds - began


async def mean_seconds(slug: str, options: Options, seats: int, is_together: bool) -> int:
    """Play until the standard error is within a tenth of the mean, or within 20 seconds."""
    times = []
    for seed in range(MOST_GAMES):
        times.append(await seconds_of(slug, options, seats, seed, is_together))
        games, mean = len(times), fmean(times)
        if games >= FEWEST_GAMES and stdev(times) / games**0.5 <= max(mean / 10, 20):
            break
    return round(mean)


async def count(slugs: Iterable[str]) -> None:
    for slug in slugs:
        game = GAMES[slug]
        forms: dict[Form, Options] = {Form.DEFAULT: {}}
        if short_form := DEFINITIONS[slug].short_form:
            forms[Form.SHORT] = short_form
        sizes = sorted({min(max(seats, game.min_seats), game.max_seats) for seats in TABLE_SIZES})
        timed = {
            timing_name(form, is_together): {
                seats: await mean_seconds(slug, options, seats, is_together) for seats in sizes
            }
            for is_together in sorted({False, game.has_independent_turns})
            for form, options in forms.items()
        }
        lengths_file(slug).write_text(json.dumps(timed) + "\n")
        print(slug, json.dumps(timed), flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("slugs", nargs="*", default=GAMES, help="default: every game")
    asyncio.run(count(parser.parse_args().slugs))


if __name__ == "__main__":
    main()
