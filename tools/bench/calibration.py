"""Hold the coach's figures against what happens when experts play on.

`python -m tools.bench.calibration solved|estimated|blame [GAME …]` prints a Markdown table. The
play-outs here go through `Match` on dice of their own, and share no code with the estimator.
"""

from collections.abc import Callable, Iterator, Sequence
from copy import deepcopy
from itertools import count, islice
from math import ceil, sqrt
from random import Random
from statistics import fmean, stdev
from typing import Annotated

import typer

from engine.games import GAMES, choose, strategy_for
from engine.rules.game import Game
from engine.rules.match import Match, SeatView
from engine.simulation.series import SeededDice, play_out
from engine.strategy.base import Level, Unit, win_share
from engine.strategy.coach import hint
from engine.strategy.history import History, Step
from engine.strategy.verdicts import verdicts

SEATS = (2, 3, 4, 8)
BANDS = 3
# A band in which fewer games have a chance told says nothing.
FEWEST_GAMES = 400
# After this many games in a row without what is looked for, the game is taken to have none.
GAMES_TO_GIVE_UP = 20
MOVES_AN_ENDING = 6
# The standard error to which a told chance is checked.
CHECKED_TO = 0.01
# A larger miss may be the check's own error, so it is measured afresh to half of that.
SUSPECT = 0.02
# Even a chance that is told as all but certain gets some hundreds of play-outs.
LEAST_VARIANCE = 0.03
GAMES_TO_SAMPLE = 5
PAIRS_A_MISTAKE = 8
# Mistakes that are charged less than this are the likeliest to be none.
SMALL = 0.03
# Its expert takes too long over a move for thousands of play-outs.
TOO_SLOW = "vrhcaby"

Slugs = Annotated[list[str] | None, typer.Argument(help="All but Vrhcáby, if left out.")]
app = typer.Typer(add_completion=False, help=__doc__)


def decisions(match: Match[Game], rng: Random) -> Iterator[SeatView[Game]]:
    """Experts play to the end. A view is good only until the next is asked for."""
    while not match.game.over:
        view = match.view(match.game.actors()[0])
        if len(view.moves) > 1:
            yield view
        match.play(view.seat, choose(view, Level.EXPERT, rng))


class SeatDice:
    """A row of dice for each seat, so that two openings meet the same luck."""

    def __init__(self, seed: str, seats: int) -> None:
        self._rows = [Random(f"{seed}:{seat}") for seat in range(seats)]

    def face(self, seat: int, index: int) -> int:
        return int(self._rows[seat].random() * 6) + 1


def share_after(view: SeatView[Game], opening: Sequence[str], seed: str) -> float:
    seats = len(view.game.seats)
    match = Match(deepcopy(view.game), SeatDice(seed, seats))
    for move in opening:
        match.play(view.seat, move)
    play_out(match, [Level.EXPERT] * seats, Random(seed))
    return win_share(match.game, view.seat)


def _solved_chance(view: SeatView[Game]) -> float | None:
    appraisal = strategy_for(view.game.slug).appraise(view)
    is_solved = appraisal.unit is Unit.WIN and not appraisal.error
    return max(appraisal.values.values()) if is_solved else None


def _endings(slug: str, seats: int) -> Iterator[Match[Game]]:
    """Games from their first solved decision on. A long way there serves several endings."""
    rng, dice, barren = Random(0), SeededDice(f"solved:{seats}"), 0
    while barren < GAMES_TO_GIVE_UP:
        match, way, is_reached = Match(GAMES[slug](seats), dice), 0, False
        while not match.game.over:
            view = match.view(match.game.actors()[0])
            is_reached = is_reached or (len(view.moves) > 1 and _solved_chance(view) is not None)
            # A copy of the game would lack a roll that lies under the cup.
            if is_reached and not any(match.view(it).hidden for it in match.game.seats):
                break
            match.play(view.seat, choose(view, Level.EXPERT, rng))
            way += 1
        barren = barren + 1 if match.game.over else 0
        for _ in range(0 if match.game.over else 1 + way // MOVES_AN_ENDING):
            yield Match(deepcopy(match.game), dice)


def solved_miss(slug: str, seats: int, games: int, most: int) -> tuple[float, float] | None:
    """Won less told, and its standard error, in the band of solved chances that is furthest off.

    It stops early after `most` decisions. Those of one game share its result, so the error is
    reckoned by games.
    """
    rng = Random(1)
    bands: list[list[list[float]]] = [[] for _ in range(BANDS)]
    for match in islice(_endings(slug, seats), games):
        asked = [(view.seat, _solved_chance(view)) for view in decisions(match, rng)]
        told = [(seat, chance) for seat, chance in asked if chance is not None]
        for band, by_game in enumerate(bands):
            within = (it for it in told if min(int(BANDS * it[1]), BANDS - 1) == band)
            if misses := [win_share(match.game, seat) - chance for seat, chance in within]:
                by_game.append(misses)
        most -= len(asked)
        if most <= 0:
            break
    found = [_mean_by_games(it) for it in bands if len(it) >= FEWEST_GAMES]
    return max(found, key=lambda it: abs(it[0]), default=None)


def _mean_by_games(by_game: list[list[float]]) -> tuple[float, float]:
    total = sum(map(len, by_game))
    mean = sum(map(sum, by_game)) / total
    return mean, sqrt(sum((sum(it) - mean * len(it)) ** 2 for it in by_game)) / total


def estimate_misses(slug: str, seats: int, positions: int) -> list[float | None]:
    """Won less told at decisions that are not solved, and None where Hint tells no chance."""
    strategy, rng, dice = strategy_for(slug), Random(0), SeededDice(f"estimated:{seats}")
    views = [
        deepcopy(view)
        for _ in range(GAMES_TO_SAMPLE)
        for view in decisions(Match(GAMES[slug](seats), dice), rng)
        if (it := strategy.appraise(view)).error or it.unit is not Unit.WIN
    ]
    misses: list[float | None] = []
    for number, view in enumerate(rng.sample(views, min(positions, len(views)))):
        advice = hint(strategy, view)
        if (told := advice.chance) is None:
            misses.append(None)
            continue
        miss = _miss(view, advice.best.move, told, CHECKED_TO, f"{number}")
        if abs(miss) > SUSPECT:
            miss = _miss(view, advice.best.move, told, CHECKED_TO / 2, f"{number}:again")
        misses.append(miss)
    return misses


def _miss(view: SeatView[Game], move: str, told: float, error: float, seed: str) -> float:
    plays = ceil(max(told * (1 - told), LEAST_VARIANCE) / error**2)
    return fmean(share_after(view, [move], f"{seed}:{it}") for it in range(plays)) - told


def blamed_and_real(slug: str, seats: int) -> Iterator[tuple[float, float]]:
    """For mistakes of beginners and regulars that rest on an estimate: two losses.

    The first is what Review charges, and the second what one pair of play-outs shows.
    """
    strategy, rng = strategy_for(slug), Random(0)
    is_estimate = False
    for number in count():
        match, steps = Match(GAMES[slug](seats), SeededDice(f"blame:{number}")), []
        while not match.game.over:
            view = match.view(match.game.actors()[0])
            level = rng.choice((Level.BEGINNER, Level.REGULAR))
            steps.append(Step(view.seat, choose(view, level, rng)))
            match.play(view.seat, steps[-1].move)
        for it in verdicts(strategy, History.of(match, steps)):
            if it.view and it.cost and it.error and it.appraisal.unit is Unit.WIN:
                is_estimate = True
                for repeat in range(PAIRS_A_MISTAKE):
                    seed = f"{number}:{it.moves[0].step}:{repeat}"
                    better = share_after(it.view, [it.moves[0].best], seed)
                    yield it.cost, better - share_after(it.view, [m.move for m in it.moves], seed)
        if number == GAMES_TO_GIVE_UP and not is_estimate:
            return


@app.command()
def solved(slugs: Slugs = None, games: int = 5000, decisions: int = 70_000) -> None:
    """Solved chances, in three bands. A cell plays `games` games, or up to `decisions`."""

    def cell(slug: str, seats: int) -> str:
        found = solved_miss(slug, seats, games, decisions)
        return f"{100 * found[0]:+.1f} ± {100 * found[1]:.1f}" if found else ""

    _print_table(slugs, cell)


@app.command()
def estimated(slugs: Slugs = None, positions: int = 8) -> None:
    """Of `positions` unsolved decisions: how many get a chance, and the largest miss."""
    every: list[float] = []

    def cell(slug: str, seats: int) -> str:
        misses = estimate_misses(slug, seats, positions)
        told = [it for it in misses if it is not None]
        every.extend(told)
        worst = f", {100 * max(told, key=abs):+.1f}" if told else ""
        return f"{len(told)}/{len(misses)}{worst}" if misses else ""

    _print_table(slugs, cell)
    if every:
        usual = fmean(map(abs, every))
        print(f"\n{len(every)} chances miss by {100 * usual:.2f} points on average")


@app.command()
def blame(slugs: Slugs = None, seats: int = 4, pairs: int = 1200) -> None:
    """What Review charges for mistakes that rest on an estimate, beside what they lose."""
    print("| Game | Charged | Lost in play-outs |\n|---|---|---|")
    small = []
    for slug in chosen(slugs):
        if seats > GAMES[slug].max_seats or GAMES[slug].has_hidden_dice:
            continue
        if found := list(islice(blamed_and_real(slug, seats), pairs)):
            _print_blame(GAMES[slug].name, found)
            small += [it for it in found if it[0] < SMALL]
    if small:
        _print_blame(f"All that are charged under {100 * SMALL:.0f}", small)


def _print_blame(name: str, found: Sequence[tuple[float, float]]) -> None:
    charged, real = zip(*found, strict=True)
    error = stdev(it - charge for charge, it in found) / sqrt(len(found))
    lost = f"{100 * fmean(real):.1f} ± {100 * error:.1f}"
    print(f"| {name} | {100 * fmean(charged):.1f} | {lost} |", flush=True)


def chosen(slugs: list[str] | None) -> list[str]:
    return slugs or [
        slug for slug, game in GAMES.items() if game.has_decisions and slug != TOO_SLOW
    ]


def _print_table(slugs: list[str] | None, cell: Callable[[str, int], str]) -> None:
    print(f"| Game | {' | '.join(f'{it} seats' for it in SEATS)} |\n|---{'|---' * len(SEATS)}|")
    for slug in chosen(slugs):
        cells = [cell(slug, it) if it <= GAMES[slug].max_seats else "" for it in SEATS]
        print(f"| {GAMES[slug].name} | {' | '.join(cells)} |", flush=True)


if __name__ == "__main__":
    app()
