"""Macháček, with each seat playing to win the game. The chances between rounds are shipped.

Believed dice are never seen again, so a round falls into stages, each known by the claim to beat,
and these are solved from the top down.

A position is each seat's lives, which are the penalties that it takes to put the seat out. They
are listed from the thrower on, so the listener is second.
"""

from collections.abc import Callable
from functools import lru_cache
from itertools import product
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from engine.games.machacek.rules import VALUES, Machacek
from engine.games.machacek.stage import LISTENER, THROWER, Floats, Outcomes, Stage, solve_stage
from engine.strategy import solved

Lives = tuple[int, ...]
Round = list[dict[int | None, Stage]]
"""The stages, by the seat that throws and the claim to beat."""
Tables = dict[str, NDArray[np.float32]]
"""For each number of seats, every seat's share of the win as a round opens, by the lives less 1."""

TABLE = Path(__file__).with_name("solution.npz")
# The most lives that are solved, by the number of seats.
SOLVED = dict.fromkeys((2, 3, 4), Machacek.penalties.high) | dict.fromkeys((5, 6), 5)
# Elsewhere a seat's share of the win is taken to grow with this power of its lives.
STEEPNESS = 2
# What it is worth, in lives, to open a round and to answer the opener.
OPENING = (0.3, -0.3)


def is_solved(lives: Lives) -> bool:
    return max(lives) <= SOLVED.get(len(lives), 0)


def stage(lives: Lives, to_beat: int | None) -> Stage:
    # A round is solved once, whichever seat throws.
    first = min(range(len(lives)), key=lambda seat: _from(seat, lives))
    return _round(_from(first, lives))[-first][to_beat]


def opening_shares(lives: Lives) -> Floats:
    """Every seat's share of the win as a round opens. The position must be solved."""
    return _look_up(solved.load(TABLE), lives)


def solve() -> Tables:
    tables: Tables = {}
    for seats, most in SOLVED.items():
        table = tables[f"seats_{seats}"] = np.zeros((*[most] * seats, seats), np.float32)
        for lives in sorted(product(range(1, most + 1), repeat=seats), key=sum):
            if not table[_index(lives)].any():
                stages = _solve_round(lives, lambda it: _look_up(tables, it))
                for seat in range(seats):
                    table[_index(_from(seat, lives))] = stages[seat][None].shares()
    return tables


@lru_cache(maxsize=256)
def _round(lives: Lives) -> Round:
    return _solve_round(lives, opening_shares if is_solved(lives) else _estimate)


def _solve_round(lives: Lives, next_round: Callable[[Lives], Floats]) -> Round:
    seats = range(len(lives))
    outcomes = [
        Outcomes(_after(it, THROWER, next_round), _after(it, LISTENER, next_round), {})
        for it in (_from(seat, lives) for seat in seats)
    ]
    stages: Round = [{} for _ in seats]
    from_the_claimer = np.roll(seats, 1)
    for to_beat in (*reversed(VALUES[:-1]), None):
        for seat in seats:
            found = stages[seat][to_beat] = solve_stage(to_beat, outcomes[seat])
            if to_beat is not None:
                outcomes[seat - 1].believed[to_beat] = found.shares()[from_the_claimer]
    return stages


def _after(lives: Lives, loser: int, next_round: Callable[[Lives], Floats]) -> Floats:
    """Every seat's share of the win once `loser` has taken a penalty. The listener opens."""
    left = [it - (seat == loser) for seat, it in enumerate(lives)]
    order = [seat for seat in _from(LISTENER, tuple(range(len(lives)))) if left[seat]]
    shares = np.zeros(len(lives))
    shares[order] = next_round(tuple(left[it] for it in order)) if len(order) > 1 else 1
    return shares


def _estimate(lives: Lives) -> Floats:
    strength = np.array(lives, dtype=float)
    strength[: len(OPENING)] += OPENING
    shares: Floats = strength**STEEPNESS / (strength**STEEPNESS).sum()
    return shares


def _look_up(tables: Tables, lives: Lives) -> Floats:
    shares: Floats = tables[f"seats_{len(lives)}"][_index(lives)].astype(float)
    return shares


def _index(lives: Lives) -> tuple[int, ...]:
    return tuple(it - 1 for it in lives)


def _from(seat: int, lives: Lives) -> Lives:
    return lives[seat:] + lives[:seat]
