"""The points still to come on a card of Maraton, with the best play for the mean.

A table is indexed by the free boxes, a bit for each, and by the upper sum up to BONUS_FROM.
"""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from pathlib import Path

import numpy as np

from engine.games.maraton.rules import BONUS, BONUS_FROM, BOXES, UPPER, Card, Maraton
from engine.strategy import solved
from engine.strategy.solvers.three_throws import Floats, Ints, keep_solver_for

TABLE = Path(__file__).with_name("solution.npz")
TURN = keep_solver_for(Maraton)
POINTS = {box: TURN.scores(score) for box, score in BOXES.items()}
BITS = {box: 1 << place for place, box in enumerate(BOXES)}
BLANK = sum(BITS.values())
UPPER_SUMS = np.arange(BONUS_FROM + 1)
_SCALE = 1024


def state_of(card: Card) -> tuple[int, int]:
    return sum(BITS[box] for box in card.free()), min(card.upper(), BONUS_FROM)


def written(box: str, upper: Ints | int) -> tuple[Ints, Ints]:
    """For each hand in this box: its points with any bonus it earns, and the new upper sum."""
    points = POINTS[box] if np.isscalar(upper) else POINTS[box][:, None]
    after = np.minimum(upper + points * (box in UPPER), BONUS_FROM)
    return points + BONUS * ((upper < BONUS_FROM) & (after == BONUS_FROM)), after


def most_points(boxes: Sequence[str], upper: Ints) -> Ints:
    """What the best dice would bring in these boxes, for each upper sum."""
    most = {box: int(POINTS[box].max()) for box in boxes}
    reaches = upper + sum(most.get(box, 0) for box in UPPER) >= BONUS_FROM
    points: Ints = sum(most.values()) + BONUS * (reaches & (upper < BONUS_FROM))
    return points


@cache
def _written_at_every_sum(box: str) -> tuple[Floats, Ints]:
    gains, after = written(box, UPPER_SUMS)
    return gains.astype(float), after


def card_values(rests: Iterable[tuple[str, Floats]]) -> Floats:
    """One step of the recursion: a table's row, from the row that each open box would leave."""
    best = np.zeros((len(TURN.hands), len(UPPER_SUMS)))
    for box, rest in rests:
        gains, after = _written_at_every_sum(box)
        np.maximum(best, gains + (rest.take(after) if box in UPPER else rest), out=best)
    return TURN.value(best)


def rests_in(table: Floats, free: int) -> Iterator[tuple[str, Floats]]:
    return ((box, table[free ^ bit]) for box, bit in BITS.items() if free & bit)


def solve() -> Floats:
    table = np.zeros((BLANK + 1, len(UPPER_SUMS)))
    for free in range(1, BLANK + 1):
        table[free] = card_values(rests_in(table, free))
    return table


@cache
def top_down(free: int) -> Floats:
    """A row for a card that is filled from the top down."""
    for box, bit in BITS.items():
        if free & bit:
            return card_values([(box, top_down(free ^ bit))])
    return np.zeros(len(UPPER_SUMS))


def save(table: Floats) -> None:
    # Neighbouring cells are alike, so their differences pack well, and better byte by byte.
    cells = np.rint(table * _SCALE).astype(np.int32)
    rises = np.diff(cells, prepend=0)
    planes = np.ascontiguousarray(rises.T, "<i4").view(np.uint8).reshape(-1, 4).T
    solved.save(TABLE, {"planes": np.ascontiguousarray(planes)})


@cache
def shipped() -> Floats:
    planes = solved.load(TABLE)["planes"]
    rises = np.ascontiguousarray(planes.T).view("<i4").reshape(len(UPPER_SUMS), -1).T
    table: Floats = rises.cumsum(axis=1, dtype=np.float32) / _SCALE
    return table
