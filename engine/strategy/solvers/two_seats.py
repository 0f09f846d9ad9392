"""Winning chances of two seats that take turns at adding a hand's points to their scores."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import cache

import numpy as np

from engine.rules.three_throws import HandsForPoints
from engine.strategy.solvers.three_throws import Floats, Ints, KeepSolver, keep_solver_for

# A chance this close to 0 or 1 is taken for it.
SETTLED = 1e-9
# Problems solved at once: few enough to stay in the processor's cache.
BATCH = 128


@dataclass(frozen=True, slots=True)
class Curve:
    """A seat's share of the win by its lead; level beyond both ends."""

    lowest_lead: int
    shares: Floats

    def __call__(self, lead: Ints) -> Floats:
        return self.shares.take(lead - self.lowest_lead, mode="clip")

    def for_rival(self) -> "Curve":
        return Curve(1 - self.lowest_lead - len(self.shares), 1 - self.shares[::-1])

    def before_turn(self, turn: KeepSolver, points: Ints) -> "Curve":
        """The same seat's curve one turn earlier, if the turn is its own and it plays to win."""
        return before_turn(turn, lambda leads: self(points[:, None] + leads), [(self, points)])


def before_turn(
    turn: KeepSolver, payoff: Callable[[Ints], Floats], ends: Sequence[tuple[Curve, Ints]]
) -> Curve:
    """The mover's curve, given what each final hand is worth at each lead.

    `ends` holds the curves that the payoff reads, each with the points that lead to it.
    """
    first = min(it.lowest_lead - int(points.max()) for it, points in ends)
    last = max(it.lowest_lead + len(it.shares) - int(points.min()) for it, points in ends)
    batches = np.array_split(np.arange(first, last), (last - first) // BATCH + 1)
    shares = np.concatenate([turn.value(payoff(it)) for it in batches])
    start = max(int((shares < SETTLED).sum()) - 1, 0)
    stop = len(shares) - int((shares > 1 - SETTLED).sum()) + 1
    return Curve(first + start, shares[start:stop])


AT_THE_END = Curve(-1, np.array([0, 0.5, 1]))


class TwoSeatSolution:
    def __init__(self, game: HandsForPoints) -> None:
        self.turn = keep_solver_for(type(game))
        self.points = self.turn.scores(game.points)
        self.mean = float(self.turn.value(self.points.astype(float)))
        self.waiting = cache(self._waiting)

    def _waiting(self, turns_left: int) -> Curve:
        """The curve of a seat whose rival has the first of the game's last `turns_left` turns."""
        if not turns_left:
            return AT_THE_END
        return self.waiting(turns_left - 1).before_turn(self.turn, self.points).for_rival()


def against_all(duels: Iterable[Floats]) -> Floats | float:
    """A seat's share of the win, from its share against each rival alone.

    The odds against add up. That is exact for one rival, and for any who have finished.
    """
    odds = sum((1 - share) / np.maximum(share, SETTLED**2) for share in duels)
    return 1 / (1 + odds)


def after_last_turn(finished: Iterable[Floats], to_play: Iterable[Floats]) -> Floats | float:
    """As `against_all` for a final score, which each later rival tries to beat on its own."""
    share = against_all(finished)
    for duel in to_play:
        share = share * duel
    return share
