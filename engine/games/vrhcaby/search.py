"""Looks ahead over every throw, each played as the nets like best.

A ply is one more throw and its play. Effort is counted in positions and never in seconds, so the
same position always gets the same values.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from engine.games.vrhcaby.all_plays import Indices, all_plays
from engine.games.vrhcaby.boards import ODDS, THROWS, Boards, is_won
from engine.games.vrhcaby.net import MAIN_FILE, QUICK_FILE, Floats, chances
from engine.strategy import solved


class Filter(NamedTuple):
    """Which plays are searched one ply deeper: so many at most, within a margin of the best."""

    plays: int
    margin: float


FILTERS = (Filter(6, 0.08), Filter(3, 0.025))
POSITIONS = 40_000
"""Once a search has judged this many, it takes no third play to the next ply."""
REPLIES = Filter(2, 0.04)
"""Which of the quick net's plays the main net judges, within the search."""


class Search:
    """One decision's search. `worth` gives each ending's worth to the mover, in about points."""

    def __init__(self, worth: Floats, steps_a_double: int = 4) -> None:
        self._worth, self._steps_a_double = worth.astype(np.float32), steps_a_double
        self._main, self._quick = solved.load(MAIN_FILE), solved.load(QUICK_FILE)
        self.positions = 0
        """How many it has judged."""

    def values(self, results: Boards, filters: Sequence[Filter] = FILTERS) -> Floats:
        """What each result of the mover's throw is worth. Each filter adds a ply."""
        values = self._ahead(results, self._worth, 0)
        searched = np.arange(len(results))
        for plies, (plays, margin) in enumerate(filters, 1):
            searched = searched[np.argsort(-values[searched], kind="stable")[:plays]]
            searched = searched[values[searched] >= values[searched[0]] - margin]
            if len(searched) < 2:
                break
            deeper = self._within_budget(results[searched], plies)
            searched = searched[: len(deeper)]
            # The other plays keep their distance, so none overtakes on a shallower value.
            values += (deeper - values[searched]).mean()
            values[searched] = deeper
        return values

    def by_throw(self, boards: Boards) -> Floats:
        """What the best play of each of the THROWS is worth, for a mover who has yet to throw."""
        return self._best_plays(boards, self._worth)[1].reshape(-1, len(THROWS))

    def _within_budget(self, results: Boards, plies: int) -> Floats:
        if plies == 1:
            return self._ahead(results, self._worth, plies)
        values: list[Floats] = []
        for result in results:
            if len(values) < 2 or self.positions < POSITIONS:
                values.append(self._ahead(result[None], self._worth, plies))
        return np.concatenate(values)

    def _ahead(self, boards: Boards, worth: Floats, plies: int) -> Floats:
        """What each board is worth to the side that has just played."""
        goes_on = ~is_won(boards)
        if not plies or not goes_on.any():
            self.positions += len(boards)
            return chances(self._main, boards) @ worth
        their_worth = -worth[::-1]
        replies, theirs = self._best_plays(boards[goes_on, ::-1], their_worth)
        if plies > 1:
            theirs = self._ahead(replies, their_worth, plies - 1)
        values = np.empty(len(boards), np.float32)
        values[goes_on] = -theirs.reshape(-1, len(THROWS)) @ ODDS
        values[~goes_on] = self._ahead(boards[~goes_on], worth, 0)
        return values

    def _best_plays(self, boards: Boards, worth: Floats) -> tuple[Boards, Floats]:
        """The best result of each throw on each board, and its value."""
        results, throws = all_plays(boards, self._steps_a_double)
        self.positions += len(results)
        kept = _best_of_each(throws, chances(self._quick, results) @ worth, REPLIES)
        values = self._ahead(results[kept], worth, 0)
        best = _best_of_each(throws[kept], values, Filter(1, 0))
        return results[kept[best]], values[best]


def _best_of_each(throws: Indices, values: Floats, wanted: Filter) -> Indices:
    """Where each throw's best values are, in the order of the throws."""
    order = np.lexsort((-values, throws))
    firsts = np.flatnonzero(np.diff(throws, prepend=-1))[throws]
    ranks, ranked = np.arange(len(order)) - firsts, values[order]
    return order[(ranks < wanted.plays) & (ranked >= ranked[firsts] - wanted.margin)]
