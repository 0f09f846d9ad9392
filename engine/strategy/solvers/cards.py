"""Games in which every seat fills a card of its own, and only the totals meet.

A game describes the `Way`s on from each state of a card. From that alone come the best mean, the
exact two-seat game, and a good answer to a larger table. The caches are bounded by the number of
cards that the games have: about 2,000 pairs in all.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Protocol

import numpy as np

from engine.strategy.solvers.three_throws import Floats, Ints
from engine.strategy.solvers.two_seats import AT_THE_END, Curve

# Beyond this many possible totals, planning a whole card against a crowd takes too long.
WIDEST_PLAN = 700
# Averaging over t in (0, 1) by Gauss's rule; see `_share_against`.
_NODES, _WEIGHTS = np.polynomial.legendre.leggauss(4)


class Card(Protocol):
    """What a seat has left to fill. A frozen value."""

    def __hash__(self) -> int: ...

    def ways(self) -> Mapping[str, "Way"]:
        """By move; none once the card is full."""


@dataclass(frozen=True, slots=True)
class Way:
    points: Ints
    """A row for each equally likely throw seen before choosing; a column for each one after."""
    odds: Floats
    """The chance of each column."""
    rest: Card
    ends_turn: bool = True

    def mean_points(self) -> float:
        return float(np.mean(self.points @ self.odds))


def way_for_a_die(points: Callable[[int], int], rest: Card, *, ends_turn: bool = True) -> Way:
    """A way to write down one die that has been seen. Its row is the face less one."""
    return Way(np.array([[points(die)] for die in range(1, 7)]), np.ones(1), rest, ends_turn)


@cache
def _ways(card: Card) -> Mapping[str, Way]:
    return card.ways()


@cache
def most_points(card: Card) -> int:
    ways = _ways(card).values()
    return max((int(way.points.max()) + most_points(way.rest) for way in ways), default=0)


# Playing for the mean


@cache
def means(card: Card) -> dict[str, Floats]:
    """The points still to come after each move, by the throw seen."""
    return {move: way.points @ way.odds + best_mean(way.rest) for move, way in _ways(card).items()}


def best_mean(card: Card) -> float:
    return float(np.max(list(means(card).values()), axis=0).mean()) if _ways(card) else 0.0


@cache
def spread(card: Card) -> Floats:
    """The chance of each number of points still to come, for a seat that plays for the mean."""
    if not _ways(card):
        return np.ones(1)
    chances = np.zeros(most_points(card) + 1)
    ways = list(_ways(card).values())
    chosen = np.argmax(list(means(card).values()), axis=0)
    for seen, index in enumerate(chosen):
        way = ways[index]
        later = spread(way.rest) / len(chosen)
        for points, chance in zip(way.points[seen], way.odds, strict=True):
            chances[points : points + len(later)] += chance * later
    return chances


# Playing to win


def _best(card: Card, starts: Ints, after: Callable[[Way, Ints], Floats]) -> Floats:
    """What a card is worth from each starting number, given what each way's results are worth."""
    worths = [way.odds @ after(way, way.points[..., None] + starts) for way in _ways(card).values()]
    best: Floats = np.maximum.reduce(worths).mean(axis=0)
    return best


@cache
def duel(mine: Card, theirs: Card) -> Curve:
    """The mover's share of the win, by lead, when both seats play their best."""
    if not _ways(mine):
        return AT_THE_END
    leads = np.arange(-most_points(mine) - 1, most_points(theirs) + 2)
    return Curve(int(leads[0]), _best(mine, leads, lambda way, to: _duel_after(way, theirs, to)))


def _duel_after(way: Way, theirs: Card, leads: Ints) -> Floats:
    if way.ends_turn:
        return 1 - duel(theirs, way.rest)(-leads)
    return duel(way.rest, theirs)(leads)


def chances_to_win(
    card: Card, seen: int, score: int, rivals: Sequence[tuple[Card, int]]
) -> dict[str, float]:
    """Each move's share of the win. Several rivals are taken to play for the mean."""
    ways = _ways(card)
    if len(rivals) == 1:
        theirs, their_score = rivals[0]
        lead = score - their_score
        return {
            move: float(_duel_after(way, theirs, lead + way.points[seen]) @ way.odds)
            for move, way in ways.items()
        }
    gains = np.arange(most_points(card) + 1)
    share = _share_against(rivals, score + gains)
    if len(gains) > WIDEST_PLAN:
        return {move: _played_for_the_mean(way, seen, share) for move, way in ways.items()}

    plans: dict[Card, Curve] = {}

    def after(way: Way, gained: Ints) -> Floats:
        if way.rest not in plans:
            plans[way.rest] = Curve(0, _best(way.rest, gains, after) if _ways(way.rest) else share)
        return plans[way.rest](gained)

    return {move: float(after(way, way.points[seen]) @ way.odds) for move, way in ways.items()}


def is_exact(card: Card, rivals: Sequence[tuple[Card, int]]) -> bool:
    """Whether `chances_to_win` has nothing to assume."""
    all_finished = not any(_ways(theirs) for theirs, _ in rivals)
    return len(rivals) == 1 or (all_finished and most_points(card) < WIDEST_PLAN)


def _played_for_the_mean(way: Way, seen: int, share: Floats) -> float:
    later = spread(way.rest)
    shares = [share[points : points + len(later)] @ later for points in way.points[seen]]
    return float(way.odds @ shares)


def _share_against(rivals: Sequence[tuple[Card, int]], totals: Ints) -> Floats:
    """The share of the win that each final total can expect.

    Sharing a win is like drawing lots: with lot t, each equal rival is beaten with chance t.
    """
    beaten = np.ones((len(_NODES), len(totals)))
    for card, score in rivals:
        beaten *= _beaten(card).take(totals - score + 1, axis=1, mode="clip")
    return _WEIGHTS / 2 @ beaten


@cache
def _beaten(card: Card) -> Floats:
    """By lot, the chance that a card's points to come lose to -1, 0, 1 and so on."""
    equal = np.pad(spread(card), 1)
    lots = (_NODES[:, None] + 1) / 2
    beaten: Floats = np.cumsum(equal) - (1 - lots) * equal
    return beaten
