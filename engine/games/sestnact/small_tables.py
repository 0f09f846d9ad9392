"""Šestnáct for two to four seats, solved for the win. The chances between rounds are shipped.

Seats are numbered from the one that opens the round. A payoff has a column for each.
"""

from collections.abc import Callable
from functools import cache, lru_cache
from itertools import product
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from engine.games.sestnact.rules import BUST, STANDS_BY_ITSELF, Sestnact
from engine.rules.odds import sum_chances
from engine.strategy import solved

TABLE = Path(__file__).with_name("solution.npz")
SOLVED_SEATS = (2, 3, 4)
LENGTHS = Sestnact.length.offered
# Small enough only to choose between moves that win equally often.
WORTH_OF_A_MATCH = 1e-9
_SWEEPS = 150

Floats = NDArray[np.float64]
Ints = NDArray[np.int64]

# A row for each total, and a column for the total that two more dice make of it.
_THROW = np.zeros((STANDS_BY_ITSELF, BUST + 1))
for _total, (_thrown, _chance) in product(range(STANDS_BY_ITSELF), sum_chances(2).items()):
    _THROW[_total, min(_total + _thrown, BUST)] += _chance


class Marks(NamedTuple):
    """What the round's finished turns have left to beat, and whose totals those are."""

    turn: int = 0
    low: int = BUST
    """0 once a bust has settled the loser."""
    loser: int = 0
    high: int = 0
    winner: int = 0

    @classmethod
    def of(cls, game: Sestnact) -> "Marks":
        marks = cls()
        for total in game.totals.values():
            marks = marks.after(total, not game.pile)
        return marks

    def after(self, total: int, handing: bool) -> "Marks":
        turn, low, loser, high, winner = self
        bust = total >= BUST
        if low and (bust or total < low):
            low, loser = 0 if bust else total, turn
        if handing and not bust and total >= high:
            high, winner = total, turn
        return Marks(turn + 1, low, loser, high, winner)


class RoundSolver:
    """Rounds in which each seat plays for its own column. Each row is a separate problem."""

    def __init__(self, seats: int, handing: bool, payoff: Callable[[int, int], Floats]) -> None:
        """`payoff` takes the round's loser and winner. The winner counts only if `handing`."""
        self._seats, self._handing, self._payoff = seats, handing, cache(payoff)
        self.rolling = cache(self._rolling)

    def standing(self, marks: Marks, total: int) -> Floats:
        marks = marks.after(total, self._handing)
        if marks.turn == self._seats or not (marks.low or self._handing):
            return self._payoff(marks.loser, marks.winner)
        if marks.turn == self._seats - 1 and self._handing and not marks.high:
            # All the others have bust, so the last seat wins without a throw.
            return self._payoff(marks.loser, marks.turn)
        worth: Floats = self.rolling(marks)[0]
        return worth

    def _rolling(self, marks: Marks) -> Floats:
        """What a throw is worth from each total."""
        best = np.array([self.standing(marks, max(total, 2)) for total in range(BUST + 1)])
        rolling = np.empty_like(best[:STANDS_BY_ITSELF])
        for total in reversed(range(STANDS_BY_ITSELF)):
            rolling[total] = (_THROW[total] @ best.reshape(BUST + 1, -1)).reshape(best.shape[1:])
            better = rolling[total, :, marks.turn] > best[total, :, marks.turn]
            best[total, better] = rolling[total, better]
        return rolling


def all_matches(seats: int) -> int:
    return Sestnact(seats).pile


def round_solver(table: Floats, holdings: Ints) -> RoundSolver:
    """For rounds that begin with these rows of matches, which must all have the same sum."""
    seats = holdings.shape[1]
    handing = int(holdings[0].sum()) == all_matches(seats)

    def payoff(loser: int, winner: int) -> Floats:
        taken = np.eye(seats, dtype=np.int64)[loser]
        taken[winner] -= handing
        # The loser opens the next round.
        after = np.roll(holdings + taken, -loser, axis=1)
        worth: Floats = np.roll(table[tuple(after.T)], loser, axis=1) - WORTH_OF_A_MATCH * taken
        return worth

    return RoundSolver(seats, handing, payoff)


def holdings_of(seats: int, matches: int) -> Ints:
    return np.array([it for it in product(range(matches + 1), repeat=seats) if sum(it) == matches])


def solve(seats: int, length: str) -> Floats:
    """Each seat's share of the win as a round opens, indexed by every seat's matches."""
    most = all_matches(seats)
    table = np.zeros((*[most + 1] * seats, seats))
    holdings = holdings_of(seats, most)
    fewest = holdings == holdings.min(axis=1, keepdims=True)
    table[tuple(holdings.T)] = fewest / fewest.sum(axis=1, keepdims=True)
    if length == "full":
        # Matches go to and fro until a seat has none, so these chances depend on each other.
        undecided = holdings[holdings.all(axis=1)]
        for _ in range(_SWEEPS):
            table[tuple(undecided.T)] = round_solver(table, undecided).rolling(Marks())[0]
    for matches in reversed(range(most)):
        holdings = holdings_of(seats, matches)
        table[tuple(holdings.T)] = round_solver(table, holdings).rolling(Marks())[0]
    return table


def shipped(seats: int, length: str) -> Floats:
    table: Floats = solved.load(TABLE)[f"{length}_{seats}"]
    return table


@lru_cache(maxsize=256)
def _round(holding: tuple[int, ...], length: str) -> RoundSolver:
    return round_solver(shipped(len(holding), length), np.array([holding]))


def chances(game: Sestnact) -> dict[str, float]:
    """For the seat on turn, while no seat is safe."""
    solver, marks = _round(matches_of(game), game.length), Marks.of(game)
    return {
        "stand": float(solver.standing(marks, game.total)[0, marks.turn]),
        "roll": float(solver.rolling(marks)[game.total, 0, marks.turn]),
    }


def matches_of(game: Sestnact) -> tuple[int, ...]:
    opener = next(iter(game.totals), game.turn)
    return (*game.scores[opener:], *game.scores[:opener])
