"""An estimate for games of rounds: each round to come falls to one seat, as if by lot."""

from functools import lru_cache
from math import factorial

import numpy as np

# Sharing a win is like drawing lots: with lot t, each equal rival is beaten with chance t.
_NODES, _WEIGHTS = np.polynomial.legendre.leggauss(10)
_LOTS = (_NODES + 1) / 2


@lru_cache(maxsize=20_000)
def share_of_win(leads: tuple[int, ...], rounds: int, step: int) -> float:
    """A seat's share, given its lead over each rival and that a round adds `step` to a score.

    A lead is what the seat is better off by, so `step` is -1 where nobody wants the rounds.
    """
    counts = np.arange(rounds + 1)
    ways = np.array([1 / factorial(it) for it in counts])
    # By lot, the seat's own rounds, and the rounds that the rivals so far have taken between them.
    orders = np.zeros((len(_LOTS), rounds + 1, rounds + 1))
    orders[..., 0] = ways
    for lead in leads:
        final = lead + step * (counts[:, None] - counts)
        beaten = ((final > 0) + (final == 0) * _LOTS[:, None, None]) * ways
        before, orders = orders, np.zeros_like(orders)
        for taken in counts:
            orders[..., taken:] += before[..., : rounds + 1 - taken] * beaten[..., taken, None]
    winning = _WEIGHTS / 2 @ orders[:, counts, rounds - counts].sum(axis=1)
    return float(winning * (factorial(rounds) / (len(leads) + 1) ** rounds))
