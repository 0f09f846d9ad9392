"""Train the Vrhcáby expert's quick net from scratch, by self-play from both starts. Needs `cc`.

Compiled code plays a batch of games with the net as it is, and Adam then moves the net towards
each position's TD(λ) target. No other program teaches it.
"""

import ctypes
import subprocess
from itertools import pairwise
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
import typer
from rich.progress import track

from engine.games.vrhcaby import net
from engine.games.vrhcaby.boards import PLACES, THROWS, Boards, boards_of
from engine.games.vrhcaby.net import QUICK_FILE, Floats, Weights
from engine.games.vrhcaby.position import STARTS, STONES, Position
from engine.strategy import solved

WIDE, NARROW = 192, 32
# A game from the empty start is twice as long, so both starts give about as many positions.
ROUND = [Position(STARTS[it], STARTS[it]) for it in ("classic", "classic", "empty")] * 80
MAX_TURNS = 500
BATCH = 512
FIRST_RATE, LAST_RATE = 2e-3, 2e-5
FIRST_LAMBDA, LAST_LAMBDA = 0.8, 0.3


class SelfPlay:
    def __init__(self) -> None:
        source = Path(__file__).with_name("vrhcaby_selfplay.c")
        flags = ["-O3", "-march=native", "-ffast-math", f"-DWIDE={WIDE}", f"-DNARROW={NARROW}"]
        with TemporaryDirectory() as folder:
            # Linked without -ffast-math, which would change the whole process's arithmetic.
            subprocess.run(["cc", *flags, "-fPIC", "-c", source], check=True, cwd=folder)
            link = ["cc", "-shared", f"{source.stem}.o", "-o", "selfplay.so", "-lm"]
            subprocess.run(link, check=True, cwd=folder)
            library = ctypes.CDLL(f"{folder}/selfplay.so")
        self._play_game, self._shortlist = library.play_game, library.shortlist
        array = np.ctypeslib.ndpointer(flags="C")
        self._play_game.argtypes = [*[array] * 3, ctypes.c_int, ctypes.c_float, array, array]
        self._shortlist.argtypes = [array, array, ctypes.c_int, array, array]

    def shortlist(self, packed: Floats, boards: Boards) -> tuple[Boards, Floats]:
        """For each board and throw, the two best plays and the points between them."""
        plays = np.empty((len(boards), len(THROWS), 2, 2, PLACES), np.uint8)
        gaps = np.empty((len(boards), len(THROWS)), np.float32)
        self._shortlist(packed, np.ascontiguousarray(boards), len(boards), plays, gaps)
        return plays, gaps

    def game(
        self, packed: Floats, start: Position, dice: Boards, lambda_: float
    ) -> tuple[Boards, Floats]:
        """The board after each turn, and the chances that the net should learn for it."""
        boards = np.empty((len(dice), 2, PLACES), np.uint8)
        targets = np.empty((len(dice), len(net.ENDINGS)), np.float32)
        first = boards_of([start])
        turns = self._play_game(packed, first, dice, len(dice), lambda_, boards, targets)
        return boards[:turns], targets[:turns]


def pack(weights: Weights) -> Floats:
    """The net laid out as the C code's `Net`."""
    first = weights["weights0"].reshape(2, net.SIDE_INPUTS, WIDE)
    stacks = net.STACK_INPUTS @ first[:, net.STACKS].reshape(2, PLACES, -1, WIDE)
    pips = np.outer(net.PIP_INPUTS, np.arange(STONES + 1, dtype=np.float32))
    stacks += pips[:, :, None] * first[:, net.PIPS, None, None]
    parts = [stacks, first[:, net.REARS], weights["biases0"]]
    parts += [weights["weights1"], weights["biases1"], weights["weights2"].T, weights["biases2"]]
    return np.concatenate([part.ravel() for part in parts], dtype=np.float32)


def untrained(rng: np.random.Generator) -> dict[str, Floats]:
    weights: dict[str, Floats] = {}
    sizes = (2 * net.SIDE_INPUTS, WIDE, NARROW, len(net.ENDINGS))
    for layer, (before, after) in enumerate(pairwise(sizes)):
        weights[f"weights{layer}"] = rng.normal(0, before**-0.5, (before, after)).astype(np.float32)
        weights[f"biases{layer}"] = np.zeros(after, np.float32)
    return weights


def gradients(weights: Weights, boards: Boards, targets: Floats) -> dict[str, Floats]:
    """Of the mean cross-entropy between the net's chances and the targets."""
    layers = net.activations(weights, boards)
    error = (layers[-1] - targets) / len(boards)
    slopes: dict[str, Floats] = {}
    for layer in reversed(range(len(layers) - 1)):
        slopes[f"weights{layer}"] = layers[layer].T @ error
        slopes[f"biases{layer}"] = error.sum(axis=0)
        if layer:
            error = error @ weights[f"weights{layer}"].T * (layers[layer] > 0)
    return slopes


class Adam:
    def __init__(self, weights: dict[str, Floats]) -> None:
        self._weights = weights
        self._means = {name: np.zeros_like(it) for name, it in weights.items()}
        self._squares = {name: np.zeros_like(it) for name, it in weights.items()}
        self._steps = 0

    def step(self, slopes: Weights, rate: float) -> None:
        self._steps += 1
        rate *= (1 - 0.999**self._steps) ** 0.5 / (1 - 0.9**self._steps)
        for name, slope in slopes.items():
            # Keeps an idle weight's averages out of the subnormal range, where floats crawl.
            slope = slope + 1e-15
            mean, square = self._means[name], self._squares[name]
            mean += 0.1 * (slope - mean)
            square += 0.001 * (slope * slope - square)
            self._weights[name] -= rate * mean / (np.sqrt(square) + 1e-7)


def train(games: int, seed: int) -> dict[str, Floats]:
    rng = np.random.default_rng(seed)
    weights, self_play = untrained(rng), SelfPlay()
    adam = Adam(weights)
    for progress in track(np.linspace(0, 1, games // len(ROUND)).tolist(), "Training"):
        rate = LAST_RATE + (FIRST_RATE - LAST_RATE) * (1 - progress) ** 2
        lambda_ = LAST_LAMBDA + (FIRST_LAMBDA - LAST_LAMBDA) * (1 - progress) ** 2
        packed = pack(weights)
        dice = rng.integers(1, 7, (len(ROUND), MAX_TURNS, 2), np.uint8)
        played = [self_play.game(packed, *it, lambda_) for it in zip(ROUND, dice, strict=True)]
        boards, targets = map(np.concatenate, zip(*played, strict=True))
        for batch in np.array_split(rng.permutation(len(boards)), len(boards) // BATCH):
            adam.step(gradients(weights, boards[batch], targets[batch]), rate)
    return weights


def main(games: int = 1_200_000, seed: int = 0) -> None:
    solved.save(QUICK_FILE, train(games, seed))


if __name__ == "__main__":
    typer.run(main)
