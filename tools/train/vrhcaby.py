"""Train the Vrhcáby expert's main net by self-play, starting from the quick net. Needs `cc`.

At every turn all 21 throws are played, so a position's target is free of the next throw's luck.
No other program teaches the net.
"""

from collections.abc import Iterator
from itertools import pairwise

import numpy as np
import typer
from rich.progress import track

from engine.games.vrhcaby import net
from engine.games.vrhcaby.boards import ODDS, PLACES, THROWS, Boards, boards_of, is_won
from engine.games.vrhcaby.features import FEATURES
from engine.games.vrhcaby.net import ENDINGS, MAIN_FILE, QUICK_FILE, Floats, Weights
from engine.games.vrhcaby.position import STARTS, Position
from engine.strategy import solved
from tools.train.vrhcaby_quick import SelfPlay, gradients, pack
from tools.train.vrhcaby_soap import Soap

SIZES = (2 * (net.SIDE_INPUTS + FEATURES), 288, 96, 48, len(ENDINGS))
# A game from the empty start is twice as long, so it gives a third of the positions.
ROUND = boards_of([Position(STARTS[it], STARTS[it]) for it in (*["classic"] * 4, "empty")] * 100)
CLOSE = 0.015
"""The main net also judges the quick net's second play, if it is within this many points."""
EXPLORATION = 0.15
"""How often a game goes on with the second play, since a search meets such positions too."""
LAMBDA = 0.6
BATCH, REUSE, MEMORY = 1024, 10, 3_000_000
FIRST_RATE, RESUMED_RATE, LAST_RATE = 2e-3, 1e-3, 2e-5
AVERAGING = 0.005


def widened(quick: Weights, rng: np.random.Generator) -> dict[str, Floats]:
    """A net of SIZES that judges as the quick net does: its new units have no say yet."""
    narrow = len(quick["biases1"])
    old = [(quick[f"weights{it}"], quick[f"biases{it}"]) for it in range(3)]
    old.insert(2, (np.eye(narrow), np.zeros(narrow)))
    weights: dict[str, Floats] = {}
    for layer, (before, after) in enumerate(pairwise(SIZES)):
        matrix = rng.normal(0, before**-0.5, (before, after)).astype(np.float32)
        biases = np.zeros(after, np.float32)
        rows, columns = old[layer][0].shape
        matrix[:, :columns] = 0
        matrix[:rows, :columns], biases[:columns] = old[layer]
        weights |= {f"weights{layer}": matrix, f"biases{layer}": biases}
    return weights


class Games:
    """Plays rounds of games side by side, and gives each position its target."""

    def __init__(self, quick: Weights, rng: np.random.Generator) -> None:
        self._self_play, self._packed, self._rng = SelfPlay(), pack(quick), rng

    def play(self, weights: Weights, starts: Boards) -> tuple[Boards, Floats]:
        """Every board that a play left, and the chances that the net should learn for it.

        The target is the mean over the next throws, plus a share of the error that the net
        turned out to make in the position that followed.
        """
        turns, boards = [], starts
        while len(boards):
            plays, judged = self._replies(weights, boards)
            expected = ODDS @ judged[:, :, 0, ::-1]
            rows = np.arange(len(boards))
            throws = self._rng.choice(len(THROWS), len(boards), p=ODDS)
            explores = self._rng.random(len(boards)) < EXPLORATION
            following = plays[rows, throws, explores.astype(int)]
            goes_on = ~is_won(following)
            turns.append((boards, expected, judged[rows, throws, 0], goes_on, explores))
            boards = following[goes_on]

        targets = [np.empty((0, len(ENDINGS)), np.float32)]
        for _, expected, judged_next, goes_on, explores in reversed(turns):
            error = (targets[-1] - judged_next[goes_on]) * ~explores[goes_on, None]
            expected[goes_on] += LAMBDA * error[:, ::-1]
            targets.append(expected)
        return np.concatenate([it[0] for it in turns]), np.concatenate(targets[::-1])

    def _replies(self, weights: Weights, boards: Boards) -> tuple[Boards, Floats]:
        """The two best plays of each throw, best first. Only a close second is judged."""
        plays, gaps = self._self_play.shortlist(self._packed, boards[:, ::-1])
        wanted = np.stack([np.ones_like(gaps, bool), gaps < CLOSE], axis=-1)
        judged = np.zeros((*wanted.shape, len(ENDINGS)), np.float32)
        judged[wanted] = net.chances(weights, plays[wanted])
        points = judged @ np.array(ENDINGS, np.float32)
        swapped = wanted[..., 1] & (points[..., 1] > points[..., 0])
        plays[swapped], judged[swapped] = plays[swapped][:, ::-1], judged[swapped][:, ::-1]
        return plays, judged


def train(
    start: Weights, rounds: int, first_rate: float, rng: np.random.Generator
) -> Iterator[dict[str, Floats]]:
    """The net after each round: a running average of the weights, which is steadier than they."""
    weights = {name: it.copy() for name, it in start.items()}
    average = {name: it.copy() for name, it in start.items()}
    games = Games(solved.load(QUICK_FILE), rng)
    soap = Soap(weights)
    boards = np.empty((MEMORY, 2, PLACES), np.uint8)
    targets = np.empty((MEMORY, len(ENDINGS)), np.float32)
    seen = 0
    for progress in np.linspace(0, 1, rounds).tolist():
        new_boards, new_targets = games.play(average, ROUND)
        slots = np.arange(seen, seen + len(new_boards)) % MEMORY
        boards[slots], targets[slots] = new_boards, new_targets
        seen += len(slots)
        rate = LAST_RATE + (first_rate - LAST_RATE) * (1 - progress)
        # Old targets came from a weaker net, so only the later half of them is drawn from.
        window = min(seen // 2 + len(slots) // 2, MEMORY)
        for _ in range(REUSE * len(slots) // BATCH):
            batch = rng.integers(seen - window, seen, BATCH) % MEMORY
            soap.step(gradients(weights, boards[batch], targets[batch]), rate)
            for name, it in weights.items():
                average[name] += AVERAGING * (it - average[name])
        yield average


def main(
    rounds: int = typer.Option(100, min=2),
    resume: bool = typer.Option(False, help="Go on from the main net as it is."),
    seed: int = 0,
) -> None:
    rng = np.random.default_rng(seed)
    start = solved.load(MAIN_FILE) if resume else widened(solved.load(QUICK_FILE), rng)
    nets = train(start, rounds, RESUMED_RATE if resume else FIRST_RATE, rng)
    for weights in track(nets, "Training", rounds):
        # Saving after each round lets a run that was cut off be resumed.
        solved.save(MAIN_FILE, weights)


if __name__ == "__main__":
    typer.run(main)
