"""Maroko's chances: exact for two seats, and an estimate for more."""

from collections.abc import Sequence
from functools import cache

import numpy as np

from engine.games.maroko.rules import NOTHING, Maroko, Strength, strength
from engine.strategy.solvers.lots import share_of_win
from engine.strategy.solvers.three_throws import Floats, keep_solver_for

TURN = keep_solver_for(Maroko)
STRENGTHS = sorted(set(map(strength, TURN.hands)))
RANKS = TURN.scores(lambda hand: STRENGTHS.index(strength(hand)))
# For each hand, whether it beats (1), ties with (0) or loses to (-1) each of STRENGTHS.
_VERDICTS = np.sign(RANKS[:, None] - np.arange(len(STRENGTHS)))
_UNBEATEN = 1 - TURN.value((_VERDICTS > 0).astype(float))


def round_chances(best: Strength, seats_to_come: int) -> Floats:
    """Each final hand's chance of taking the round, if every later seat tries to beat it."""
    leads = (_VERDICTS[:, STRENGTHS.index(best)] >= 0) & (STRENGTHS.index(NOTHING) < RANKS)
    chances: Floats = leads * _UNBEATEN[RANKS] ** seats_to_come
    return chances


def crowd_shares(game: Maroko, seat: int) -> Floats:
    """Each final hand's share of the win, if later seats chase it and later rounds fall by lot."""

    def worth(winners: Sequence[int]) -> float:
        scores = [score + (it in winners) for it, score in enumerate(game.scores)]
        mine = scores.pop(seat)
        return share_of_win(tuple(sorted(mine - it for it in scores)), game.rounds - game.round, 1)

    best, leaders, later = game.best(), game.leaders(), game.seats[seat + 1 :]
    by_verdict = [worth(leaders), worth([*leaders, seat] if leaders else []), worth([seat])]
    if_it_holds = np.array(by_verdict)[_VERDICTS[:, STRENGTHS.index(best)] + 1]
    holds = _UNBEATEN[np.maximum(RANKS, STRENGTHS.index(best))] ** len(later)
    if_beaten = np.mean([worth([it]) for it in later] or [0])
    shares: Floats = holds * if_it_holds + (1 - holds) * if_beaten
    return shares


@cache
def first_seat_share(rounds_left: int, lead: int) -> float:
    """Its share of the win between two rounds, with both seats playing to win."""
    if not rounds_left or abs(lead) > rounds_left:
        return float(np.sign(lead) + 1) / 2
    return float(TURN.value(opening_shares(rounds_left, lead)))


def opening_shares(rounds_left: int, lead: int) -> Floats:
    """The first seat's share of the win for each hand on which it may end its turn."""
    return 1 - TURN.value(_answering_shares(rounds_left, -lead))[RANKS]


def answering_shares(rounds_left: int, lead: int, to_beat: Strength) -> Floats:
    """The second seat's share of the win for each hand on which it may end its turn."""
    return _answering_shares(rounds_left, lead)[:, STRENGTHS.index(to_beat)]


def _answering_shares(rounds_left: int, lead: int) -> Floats:
    # A tie leaves the lead as it is, whether both seats win the round or neither does.
    shares = [1 - first_seat_share(rounds_left - 1, -lead - verdict) for verdict in (-1, 0, 1)]
    by_verdict: Floats = np.array(shares)[_VERDICTS + 1]
    return by_verdict
