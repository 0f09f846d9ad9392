"""Hold the chances that Hint and Review tell in Vrhcáby matches against play-outs. Needs `cc`.

The positions are from matches between `regular` and `beginner`. The quick net plays them out, since
the expert would take hours. Neither the main net nor its match chances have any part in that.
"""

from collections.abc import Iterator
from itertools import cycle, islice
from random import Random
from statistics import fmean

import numpy as np
import typer
from numpy.typing import NDArray

from engine.games import choose, strategy_for
from engine.games.vrhcaby.boards import position_of
from engine.games.vrhcaby.net import QUICK_FILE
from engine.games.vrhcaby.position import OFF, STARTS, STONES, Position
from engine.games.vrhcaby.rules import Vrhcaby
from engine.rules.match import Match, SeatView
from engine.simulation.series import SeededDice
from engine.strategy import solved
from engine.strategy.base import Level
from engine.strategy.coach import hint
from tools.train.vrhcaby_quick import MAX_TURNS, SelfPlay, pack

MATCH_POINTS = (4, 5, 7)
SAMPLED = 0.02
"""The share of decisions that are taken, so that few come from one game."""
GAMES_FROM_THE_START = 10_000
MATCHES_A_GAME = 20

Points = NDArray[np.int64]


class PlayOuts:
    def __init__(self, start: str, seed: int) -> None:
        self._self_play, self._net = SelfPlay(), pack(solved.load(QUICK_FILE))
        self._rng = np.random.default_rng(seed)
        self._whole_games = self._games(Position(*[STARTS[start]] * 2), GAMES_FROM_THE_START)

    def chance(self, view: SeatView[Vrhcaby], move: str, games: int) -> float:
        """This game is played out. The later ones are drawn from games played from the start."""
        game, result = view.game, view.game.results[move]
        is_over = result.mine[OFF] == STONES
        won = np.array([result.points_won()]) if is_over else -self._games(result.turned(), games)
        won = won.repeat(MATCHES_A_GAME)
        mine, theirs = (np.full(len(won), game.scores[it]) for it in (view.seat, 1 - view.seat))
        while (goes_on := np.maximum(mine, theirs) < game.points).any():
            mine += goes_on * np.maximum(won, 0)
            theirs += goes_on * np.maximum(-won, 0)
            # The loser begins the next game.
            won = -np.sign(won) * self._rng.choice(self._whole_games, len(won))
        return float((mine > theirs).mean())

    def _games(self, position: Position, count: int) -> Points:
        """The points that the side to throw wins in each."""
        points = []
        for dice in self._rng.integers(1, 7, (count, MAX_TURNS, 2), np.uint8):
            boards, _ = self._self_play.game(self._net, position, dice, 0)
            points.append(position_of(boards[-1]).points_won() * (1 if len(boards) % 2 else -1))
        return np.array(points)


def decisions(start: str, seed: int) -> Iterator[tuple[SeatView[Vrhcaby], str]]:
    """A position and the move made in it. The view is good only until the next is asked for."""
    rng, dice = Random(seed), SeededDice(seed)
    for points in cycle(MATCH_POINTS):
        match = Match(Vrhcaby(2, {"start": start, "points": points}), dice)
        while not match.game.over:
            view = match.view(match.game.turn)
            move = choose(view, (Level.REGULAR, Level.BEGINNER)[view.seat], rng)
            if len(view.moves) > 1 and rng.random() < SAMPLED / points:
                yield view, move
            match.play(view.seat, move)


def calibrate(positions: int = 25, games: int = 2500, seed: int = 0) -> None:
    """For each start: Hint's chance for its best move, and Review's for the move made."""
    strategy = strategy_for(Vrhcaby.slug)
    for start in STARTS:
        play_outs = PlayOuts(start, seed)
        misses: dict[str, list[float]] = {"Hint": [], "Review": []}
        for view, made in islice(decisions(start, seed), positions):
            best = hint(strategy, view).best
            if best.worth is None:
                continue
            told = {"Hint": (best.move, best.worth)}
            told["Review"] = made, strategy.appraise_for_review(view).values[made]
            won = {it: play_outs.chance(view, it, games) for it in sorted({best.move, made})}
            for teller, (move, chance) in told.items():
                misses[teller].append(100 * (won[move] - chance))
        for teller, found in misses.items():
            spread, worst = fmean(it**2 for it in found) ** 0.5, max(found, key=abs)
            print(
                f"{teller}, {start} start: tells {len(found)} of {positions} chances, which miss "
                f"by {spread:.2f} points (root mean square), and by {worst:+.1f} at worst"
            )


if __name__ == "__main__":
    typer.run(calibrate)
