"""Many positions as one array, which is how the nets and the search take them."""

from collections.abc import Sequence
from itertools import chain

import numpy as np
from numpy.typing import NDArray

from engine.games.vrhcaby.position import BAR, OFF, STONES, Position

Boards = NDArray[np.uint8]
"""Indexed by position, side (the mover's first) and place."""
Masks = NDArray[np.uint32]
"""A bit for each place."""

PLACES = BAR + 1
THROWS = [(high, low) for high in range(1, 7) for low in range(1, high + 1)]
ODDS = np.array([(1 if high == low else 2) / 36 for high, low in THROWS], np.float32)


def mask_of(first: int, last: int) -> np.uint32:
    """The places from `first` to `last`."""
    return np.uint32((2 << last) - (1 << first))


POINTS, ON_THE_BAR = mask_of(1, BAR - 1), mask_of(BAR, BAR)


def boards_of(positions: Sequence[Position]) -> Boards:
    stones = bytes(chain.from_iterable(chain.from_iterable(positions)))
    return np.frombuffer(stones, np.uint8).reshape(-1, 2, PLACES)


def position_of(board: Boards) -> Position:
    return Position(*map(tuple, board.tolist()))


def is_won(boards: Boards) -> NDArray[np.bool_]:
    won: NDArray[np.bool_] = boards[:, 0, OFF] == STONES
    return won


def masks_of(places: NDArray[np.bool_]) -> Masks:
    """A mask for each row of PLACES flags."""
    padded = np.zeros((len(places), 32), np.bool_)
    padded[:, :PLACES] = places
    return np.packbits(padded, bitorder="little").view("<u4")


def highest(masks: Masks) -> NDArray[np.int32]:
    """Each mask's highest place, or 0. It is read from a float's exponent, for speed."""
    # Without the bit below it, the highest bit cannot be rounded up.
    sparse = (masks & ~(masks >> 1) | 1).view(np.int32)
    return (sparse.astype(np.float32).view(np.int32) >> 23) - 127
