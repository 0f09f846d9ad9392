"""Every legal play of every throw on many boards at once, for the search.

`position.LegalPlays` is the authority on the rules. This is many times quicker, but keeps no steps.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from engine.games.vrhcaby.boards import (
    ON_THE_BAR,
    PLACES,
    POINTS,
    THROWS,
    Boards,
    Masks,
    highest,
    masks_of,
)
from engine.games.vrhcaby.position import BAR, HOME, OFF

Indices = NDArray[np.intp]

# Each order in which a throw can be played, with a die of 0 where there is no further step.
_ORDERS = [(first, second) for first in range(1, 7) for second in range(1, 7)]
_DICE = np.array([it * 2 if it[0] == it[1] else (*it, 0, 0) for it in _ORDERS], np.uint32).T
_THROW_OF_ORDER = np.array([THROWS.index((max(it), min(it))) for it in _ORDERS])
_HASH_FACTORS = np.random.PCG64(0).random_raw(2 * PLACES // 4) | np.uint64(1)
_HASH_BITS = 44


class Plays(NamedTuple):
    results: Boards
    """A blocked throw has one result, the board as it was."""
    throws: Indices
    """For each result, its board's number times 21 plus its place in THROWS. They ascend."""


def all_plays(boards: Boards, steps_a_double: int = 4) -> Plays:
    free = ~masks_of(boards[:, 1, ::-1] > 1) & POINTS
    origins, orders = np.divmod(np.arange(len(boards) * len(_ORDERS)), len(_ORDERS))
    partial, last_starts = boards[origins], np.full(len(origins), BAR)
    throws = origins * len(THROWS) + _THROW_OF_ORDER[orders]
    # The rules want as many dice played as can be, and the higher of two: so the most pips.
    pips = np.zeros(len(origins), np.uint32)
    ended = []
    for dice_by_order in _DICE[:steps_a_double]:
        dice = dice_by_order[orders]
        movable = _movable(partial, free[throws // len(THROWS)], dice, last_starts)
        stuck = movable == 0
        ended.append((partial[stuck], throws[stuck], pips[stuck]))
        bits = np.unpackbits(movable.astype("<u4").view(np.uint8), bitorder="little")
        parents, last_starts = np.divmod(np.flatnonzero(bits.view(np.bool_)), 32)
        partial = _stepped(partial.take(parents, axis=0), last_starts, dice[parents])
        orders, throws, pips = orders[parents], throws[parents], (pips + dice)[parents]
    results, throws, pips = map(np.concatenate, zip(*ended, (partial, throws, pips), strict=True))
    most = np.zeros(len(boards) * len(THROWS), np.uint32)
    np.maximum.at(most, throws, pips)
    legal = pips == most[throws]
    return _distinct(results[legal], throws[legal])


def _movable(boards: Boards, free: Masks, dice: Masks, last_starts: Indices) -> Masks:
    """Any play can be made rearmost stone first, so no stone behind the last one is tried."""
    held = masks_of(boards[:, 0] > 0)
    rears = highest(held).astype(np.uint32)
    landing = np.where(rears == BAR, ON_THE_BAR, held) & free << dice
    leaving = held & np.uint32(1) << np.minimum(dice, rears)
    allowed = (np.uint32(2) << last_starts.astype(np.uint32)) - np.uint32(2)
    movable: Masks = (landing | leaving * (rears <= HOME)) & allowed * (dice > 0)
    return movable


def _stepped(boards: Boards, starts: Indices, dice: Masks) -> Boards:
    """Changes the boards in place."""
    places, ends = boards.reshape(-1), np.maximum(starts - dice, OFF)
    mine = np.arange(len(boards)) * 2 * PLACES
    places[mine + starts] -= 1
    places[mine + ends] += 1
    their_bars = mine + PLACES + BAR
    hit = np.flatnonzero((places[their_bars - ends] == 1) & (ends != OFF))
    places[their_bars[hit] - ends[hit]] = 0
    places[their_bars[hit]] += 1
    return boards


def _distinct(results: Boards, throws: Indices) -> Plays:
    """Sorts by throw, and tells one throw's results apart by a hash."""
    hashes = results.reshape(len(results), -1).view("<u4") @ _HASH_FACTORS
    keys = throws.astype(np.uint64) << _HASH_BITS | hashes >> 64 - _HASH_BITS
    _, kept = np.unique(keys, return_index=True)
    return Plays(results.take(kept, axis=0), throws[kept])
