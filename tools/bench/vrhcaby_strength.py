"""Measure a Vrhcáby player against GNU Backgammon at 0 ply, the quick net or another level.

Each throw's luck is subtracted from the score. Luck is what the throw is worth above the mean of
all 21, so it averages zero however the net errs, and the score only gets less noisy.
"""

from collections.abc import Callable, Sequence
from random import Random
from statistics import fmean, stdev
from time import process_time

import numpy as np
import typer
from rich.progress import track

from engine.games import choose
from engine.games.vrhcaby.boards import ODDS, THROWS, boards_of
from engine.games.vrhcaby.net import ENDINGS, QUICK_FILE, chances
from engine.games.vrhcaby.rules import Vrhcaby
from engine.games.vrhcaby.search import Search
from engine.rules.game import THROW
from engine.rules.match import Match, SeatView
from engine.simulation.series import SeededDice
from engine.strategy import solved
from engine.strategy.base import Level
from tools.bench.vrhcaby_gnubg import Gnubg

GNUBG, QUICK = "gnubg", "quick"

Mover = Callable[[SeatView[Vrhcaby]], str]


def quick_move(view: SeatView[Vrhcaby]) -> str:
    """The quick net with no search, which was the expert of release 1.0."""
    results = view.game.results
    points = chances(solved.load(QUICK_FILE), boards_of(list(results.values()))) @ ENDINGS
    return list(results)[points.argmax()]


def luck_of_throw(game: Vrhcaby) -> float:
    (values,) = Search(np.array(ENDINGS)).by_throw(boards_of([game.position(game.turn)]))
    return float(values[THROWS.index((game.dice[0], game.dice[1]))] - values @ ODDS)


def play_game(match: Match[Vrhcaby], movers: Sequence[Mover]) -> tuple[int, float]:
    """The points that the first seat won, and how many of them were luck."""
    game, luck = match.game, 0.0
    while not game.over:
        seat = game.turn
        match.play(seat, THROW)
        luck += (-1) ** seat * luck_of_throw(game)
        match.play(seat, game.only_move(seat) or movers[seat](match.view(seat)))
    return game.scores[0] - game.scores[1], luck


def mean_and_error(values: Sequence[float], spec: str) -> str:
    return f"{fmean(values):{spec}} ± {stdev(values) / len(values) ** 0.5:{spec.lstrip('+')}}"


def spar(
    level: Level = Level.EXPERT,
    against: str = typer.Option(GNUBG, help=f"{GNUBG}, {QUICK}, or a level."),
    start: str = typer.Option("classic", help="classic or empty."),
    games: int = typer.Option(400, min=2),
    seed: int = 0,
) -> None:
    if against not in (GNUBG, QUICK, *Level):
        raise typer.BadParameter(f"--against takes {GNUBG}, {QUICK}, {', '.join(Level)}")
    rng, dice = Random(seed), SeededDice(seed)
    thinking: list[float] = []

    def player(view: SeatView[Vrhcaby]) -> str:
        started = process_time()
        move = choose(view, level, rng)
        thinking.append(1000 * (process_time() - started))
        return move

    def other_level(view: SeatView[Vrhcaby]) -> str:
        return choose(view, Level(against), rng)

    rival = Gnubg().move if against == GNUBG else quick_move if against == QUICK else other_level
    gains, skill = [], []
    for number in track(range(games), "Sparring", transient=True):
        way = (-1) ** number
        points, luck = play_game(Match(Vrhcaby(2, {"start": start}), dice), [player, rival][::way])
        gains.append(way * points)
        skill.append(way * (points - luck))
    print(f"{level} against {against}, {start} start, {games} games, seats alternating")
    print(f"points a game, less luck: {mean_and_error(skill, '+.3f')} (standard error)")
    print(f"points a game: {mean_and_error(gains, '+.3f')}")
    print(f"games won: {mean_and_error([gain > 0 for gain in gains], '.1%')}")
    print(f"CPU a decision: mean {fmean(thinking):.1f} ms, most {max(thinking):.0f} ms")


if __name__ == "__main__":
    typer.run(spar)
