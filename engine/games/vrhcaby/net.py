"""The two neural nets that judge backgammon positions.

Each sees the board just after a play, and gives the mover's chance of each of the six ENDINGS.
The quick net sees only the stones, and picks the plays that are worth the main net's time.
"""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from engine.games.vrhcaby.boards import PLACES, Boards, is_won, position_of
from engine.games.vrhcaby.features import features_of
from engine.games.vrhcaby.position import BAR, STONES

Floats = NDArray[np.floating[Any]]
Weights = Mapping[str, Floats]

MAIN_FILE = Path(__file__).with_name("net.npz")
QUICK_FILE = Path(__file__).with_name("quick_net.npz")
ENDINGS = (-3, -2, -1, 1, 2, 3)
BATCH = 1024
"""Boards judged at a time. More would not fit the processor's cache."""

# A place's inputs by its number of stones: a blot, a bridge, a spare stone, and any more.
STACK_INPUTS = np.array(
    [(n == 1, n >= 2, n >= 3, max(n - 3, 0) / 3) for n in range(STONES + 1)], np.float32
)
# A side's inputs are those of its places, then which place is its rearmost, then its pips.
STACKS = slice(0, PLACES * STACK_INPUTS.shape[1])
REARS = slice(STACKS.stop, STACKS.stop + PLACES)
PIPS = REARS.stop
SIDE_INPUTS = PIPS + 1
PIP_INPUTS = np.arange(PLACES, dtype=np.float32) / 60


def stone_inputs(boards: Boards) -> Floats:
    sides = boards.reshape(-1, PLACES)
    inputs = np.zeros((len(sides), SIDE_INPUTS), np.float32)
    inputs[:, STACKS] = STACK_INPUTS.take(sides, axis=0).reshape(len(sides), -1)
    rears = BAR - (sides[:, ::-1] > 0).argmax(axis=1)
    inputs[np.arange(len(sides)), REARS.start + rears] = 1
    inputs[:, PIPS] = sides @ PIP_INPUTS
    return inputs.reshape(len(boards), -1)


def inputs_of(weights: Weights, boards: Boards) -> Floats:
    """The stones, followed by the features if the net takes them."""
    stones = stone_inputs(boards)
    if len(weights["weights0"]) == stones.shape[1]:
        return stones
    return np.hstack([stones, features_of(boards)])


def activations(weights: Weights, boards: Boards) -> list[Floats]:
    """What each layer puts out, from the inputs to the chances."""
    layers, depth = [inputs_of(weights, boards)], len(weights) // 2
    for layer in range(depth):
        sums = layers[-1] @ weights[f"weights{layer}"]
        sums += weights[f"biases{layer}"]
        layers.append(np.maximum(sums, 0, out=sums) if layer < depth - 1 else _softmax(sums))
    return layers


def chances(weights: Weights, boards: Boards) -> Floats:
    """A row for each board, a column for each ending. A finished game's are exact."""
    rows = np.empty((len(boards), len(ENDINGS)), np.float32)
    for start in range(0, len(boards), BATCH):
        rows[start : start + BATCH] = activations(weights, boards[start : start + BATCH])[-1]
    for won in np.flatnonzero(is_won(boards)):
        rows[won] = np.equal(ENDINGS, position_of(boards[won]).points_won())
    return rows


def _softmax(sums: Floats) -> Floats:
    powers = np.exp(sums - sums.max(axis=1, keepdims=True))
    shares: Floats = powers / powers.sum(axis=1, keepdims=True)
    return shares
