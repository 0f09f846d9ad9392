"""How long Hint and Review think, and whether Review blames the expert.

`python -m tools.bench.coach [GAME …]` seats experts and beginners in turn at tables of each size.
Times are of one core, and leave out the first game, which loads or solves the tables.
"""

from collections.abc import Callable
from functools import partial
from random import Random
from statistics import median
from time import process_time

import typer

from engine.games import GAMES, choose, strategy_for
from engine.rules.match import Match
from engine.simulation.series import SeededDice
from engine.strategy.base import Level
from engine.strategy.coach import hint
from engine.strategy.history import History, Step
from engine.strategy.review import review
from tools.bench.calibration import SEATS, Slugs, chosen

LEVELS = (Level.EXPERT, Level.BEGINNER)
HINTS_A_GAME = 3


def played(slug: str, seats: int, seed: int) -> History:
    match, rng, steps = Match(GAMES[slug](seats), SeededDice(seed)), Random(seed), []
    while not match.game.over:
        view = match.view(match.game.actors()[0])
        steps.append(Step(view.seat, choose(view, LEVELS[view.seat % len(LEVELS)], rng)))
        match.play(view.seat, steps[-1].move)
    return History.of(match, steps)


def seconds(work: Callable[[], object]) -> float:
    started = process_time()
    work()
    return process_time() - started


def hint_times(history: History) -> list[float]:
    strategy = strategy_for(history.ended.slug)
    choices = [index for index, (view, _) in enumerate(history.replay()) if len(view.moves) > 1]
    asked = Random(len(choices)).sample(choices, min(HINTS_A_GAME, len(choices)))
    views = (view for index, (view, _) in enumerate(history.replay()) if index in asked)
    return [seconds(partial(hint, strategy, view)) for view in views]


def bench(slugs: Slugs = None, games: int = 2) -> None:
    hints, reviews, decisions, blamed = [], [], 0, 0
    print("| Game | Longest Hint | Longest Review |\n|---|---|---|")
    for slug in chosen(slugs):
        own_hints, own_reviews = [], []
        for seats in (it for it in SEATS if it <= GAMES[slug].max_seats):
            played(slug, seats, seed=0)
            for seed in range(1, games + 1):
                history = played(slug, seats, seed)
                own_hints += hint_times(history)
                started = process_time()
                experts = review(strategy_for(slug), history).seats[:: len(LEVELS)]
                own_reviews.append(process_time() - started)
                decisions += sum(it.decisions for it in experts)
                blamed += sum(it.decisions - it.best_decisions for it in experts)
        longest = f"{max(own_hints, default=0):.2f} s | {max(own_reviews):.2f} s"
        print(f"| {GAMES[slug].name} | {longest} |", flush=True)
        hints += own_hints
        reviews += own_reviews
    for name, times in (("hints", hints), ("reviews", reviews)):
        print(f"\n{len(times)} {name}: median {median(times):.3f} s, longest {max(times):.2f} s")
    print(f"\nReview blames {blamed} of the experts' {decisions} decisions")


if __name__ == "__main__":
    typer.run(bench)
