"""What a player counts on a board, and a net is slow to learn from the stones alone.

Each side is described in its own numbering, as if it were to throw next.
"""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from engine.games.vrhcaby.boards import (
    ODDS,
    ON_THE_BAR,
    PLACES,
    POINTS,
    THROWS,
    Boards,
    Masks,
    highest,
    mask_of,
    masks_of,
)
from engine.games.vrhcaby.position import BAR, HOME

FEATURES = 24
"""For each side."""


_DICE = np.arange(1, 7, dtype=np.uint32)[:, None]
_HIGH, _LOW = np.array(THROWS).T - 1
_DOUBLES = _HIGH == _LOW

AHEAD = 12
"""How many points in front of a stone can stand in its way."""
_WALLS = np.arange(1 << AHEAD)
"""Every way to block those points. The highest bit is the nearest point."""
_FREE = [_WALLS >> (AHEAD - distance) & 1 == 0 for distance in range(AHEAD + 1)]
"""By distance, the walls that leave that point open."""


def _plays_in_full(high: int, low: int) -> NDArray[np.bool_]:
    """For each wall, whether a stone behind it can play both dice."""
    plays: NDArray[np.bool_] = _FREE[high + low] & (_FREE[high] | _FREE[low])
    return plays


def _escapes() -> NDArray[np.float32]:
    """For each wall, the share of throws that a stone behind it can play in full."""
    moves = [_plays_in_full(high, low) for high, low in THROWS]
    return ODDS @ np.array(moves, np.float32)


def _leaps() -> NDArray[np.float32]:
    """For each wall, the share of throws that take a stone past its longest run of points."""
    run = longest = end = np.zeros_like(_WALLS)
    for distance in range(1, AHEAD + 1):
        run = np.where(_FREE[distance], 0, run + 1)
        end = np.where(run > longest, distance, end)
        longest = np.maximum(run, longest)
    moves = [
        (_plays_in_full(high, low) & (high + low > end)) | (_FREE[high] & (high > end))
        for high, low in THROWS
    ]
    return ODDS @ np.array(moves, np.float32)


_ESCAPES, _LEAPS = _escapes(), _leaps()
_BACK_PLACES = np.arange(BAR - 9, BAR + 1, dtype=np.uint32)[:, None]
_PLACE = np.arange(PLACES, dtype=np.float32)
# What each stone adds to: pips, pips to spare before the home board breaks, stones that are
# still at the back, stones in reach of the home board, and stones too deep to be of use.
_SUMS = np.array(
    [
        _PLACE,
        np.where(_PLACE < BAR - HOME, np.maximum(_PLACE - 4, 0), 0) / 60,
        (_PLACE >= BAR - HOME - 1) / 4,
        ((_PLACE >= 3) & (_PLACE <= 11)) / 10,
        ((_PLACE >= 1) & (_PLACE <= 2)) / 4,
        np.ceil(np.maximum(_PLACE - HOME, 0) / HOME) / 15,
    ],
    np.float32,
)


def features_of(boards: Boards) -> NDArray[np.float32]:
    sides = boards.reshape(-1, PLACES)
    enemies = boards[:, ::-1, ::-1].reshape(-1, PLACES)
    held, bridges = masks_of(sides > 0) & ~np.uint32(1), masks_of(sides > 1) & POINTS
    blocked, blots = masks_of(enemies > 1) & POINTS, masks_of(enemies == 1) & POINTS
    rear = highest(held)
    stones = sides.T.astype(np.float32)
    pips, *sums = _SUMS @ stones

    first, reach = _reach(held, sides[:, BAR].copy(), ~blocked & POINTS)
    hits = reach & blots
    spares = (held & ~bridges | masks_of(sides > 2)) * (sides[:, BAR] == 0)
    new_bridges = (spares >> _DICE)[_HIGH] & (spares >> _DICE)[_LOW] & ~(blocked | bridges)
    new_bridges[_DOUBLES] = bridges >> _DICE & first & ~bridges

    walls = blocked.astype(np.int64) << AHEAD
    wall = walls >> rear & len(_WALLS) - 1
    back_walls = walls >> _BACK_PLACES & len(_WALLS) - 1
    last_enemy = BAR - _swapped(rear)
    in_contact = rear > last_enemy
    to_pass = (np.maximum(_PLACE[:, None] - last_enemy.astype(np.float32), 0) * stones).sum(axis=0)
    lead = (_swapped(pips) - pips) / np.sqrt(pips + _swapped(pips) + 1)
    anchors = bridges & mask_of(BAR - HOME - 1, BAR - 1)
    stuck = (first == 0).mean(axis=0, dtype=np.float32) ** 2

    columns = [
        ODDS @ (hits != 0).astype(np.float32),
        ODDS @ (hits > mask_of(0, HOME)).astype(np.float32),
        ODDS @ (hits & (hits - np.uint32(1)) != 0).astype(np.float32),
        ODDS @ highest(hits).astype(np.float32) / 12,
        ODDS @ (new_bridges & mask_of(3, 8) != 0).astype(np.float32),
        ODDS @ (new_bridges & blots != 0).astype(np.float32),
        stuck,
        (blocked >> _DICE + np.uint32(BAR - 7) & 1).mean(axis=0, dtype=np.float32) ** 2,
        _ESCAPES[wall],
        _LEAPS[wall],
        _ESCAPES[back_walls].min(axis=0),
        _LEAPS[back_walls].min(axis=0),
        _longest_run(blocked & (np.uint32(1) << rear.astype(np.uint32)) - np.uint32(1)) / 6,
        in_contact,
        to_pass / 100,
        np.tanh(lead / 3),
        (anchors != 0),
        np.where(anchors, BAR - highest(anchors & ~(anchors - np.uint32(1))), 0) / 6,
        anchors & (anchors - np.uint32(1)) != 0,
        *sums,
    ]
    return np.array(columns, np.float32).T.reshape(len(boards), -1)


def _reach(held: Masks, waiting: Boards, free: Masks) -> tuple[Masks, Masks]:
    """The points where a stone can land: with each die as the first, and with each throw."""

    def movers(landed: Masks, steps: int) -> Masks:
        """Where the stones that may move stand, after that many steps."""
        on_board = (held & POINTS | landed) * ((landed != 0) | (waiting == 0))
        return np.where(waiting > steps, ON_THE_BAR, on_board)

    first = np.where(waiting > 0, ON_THE_BAR, held) >> _DICE & free
    second = movers(first, 1)[:, None] >> _DICE & free
    reach = first[_HIGH] | first[_LOW] | second[_HIGH, _LOW] | second[_LOW, _HIGH]
    doubled = reach[_DOUBLES]
    for steps in (2, 3):
        doubled |= movers(doubled, steps) >> _DICE & free
    reach[_DOUBLES] = doubled
    return first, reach


def _longest_run(masks: Masks) -> NDArray[np.float32]:
    run = np.zeros(len(masks), np.float32)
    for _ in range(HOME):
        run += masks != 0
        masks = masks & masks >> np.uint32(1)
    return run


def _swapped(column: NDArray[Any]) -> NDArray[Any]:
    """For each side, the other side's entry."""
    return column.reshape(-1, 2)[:, ::-1].ravel()
