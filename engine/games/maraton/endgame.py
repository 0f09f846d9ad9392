"""Maraton's last rounds between two seats, each playing to win. Exact."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from engine.games.maraton.rules import BONUS_FROM, UPPER, Card
from engine.games.maraton.solver import POINTS, TURN, state_of, written
from engine.strategy.solvers.three_throws import Floats, Ints
from engine.strategy.solvers.two_seats import AT_THE_END, Curve, before_turn


class Rest(NamedTuple):
    """What is left of a card."""

    boxes: tuple[str, ...]
    upper: int
    top_down: bool

    @classmethod
    def of(cls, card: Card, top_down: bool) -> "Rest":
        return cls._plainest(tuple(card.free()), state_of(card)[1], top_down)

    @classmethod
    def _plainest(cls, boxes: tuple[str, ...], upper: int, top_down: bool) -> "Rest":
        # A bonus out of reach brings as little as one already earned, so such cards are alike.
        most = upper + sum(int(POINTS[box].max()) for box in boxes if box in UPPER)
        return cls(boxes, upper if most >= BONUS_FROM else BONUS_FROM, top_down and len(boxes) > 1)

    def open_boxes(self) -> tuple[str, ...]:
        return self.boxes[:1] if self.top_down else self.boxes

    def after(self, box: str) -> Iterator[tuple["Rest", Ints, Ints]]:
        """Each rest that writing in a box may leave, the hands that leave it, and their points."""
        gains, uppers = written(box, self.upper)
        boxes = tuple(it for it in self.boxes if it != box)
        for upper in np.unique(uppers).tolist():
            [hands] = np.nonzero(uppers == upper)
            yield self._plainest(boxes, upper, self.top_down), hands, gains[hands]


def shares(mine: Rest, box: str, theirs: Rest, leads: Ints) -> Floats:
    """The mover's share of the win by writing in a box: a row for each hand, a column a lead."""
    table = np.empty((len(TURN.hands), len(leads)))
    for rest, hands, gains in mine.after(box):
        table[hands] = _waiting(rest, theirs)(gains[:, None] + leads)
    return table


@lru_cache(maxsize=4096)
def _waiting(mine: Rest, theirs: Rest) -> Curve:
    """A seat's curve while its rival is about to throw."""
    if not theirs.boxes:
        return AT_THE_END
    boxes = theirs.open_boxes()
    ends = [(_waiting(rest, mine), gains) for box in boxes for rest, _, gains in theirs.after(box)]

    def best(leads: Ints) -> Floats:
        table: Floats = np.maximum.reduce([shares(theirs, box, mine, leads) for box in boxes])
        return table

    return before_turn(TURN, best, ends).for_rival()
