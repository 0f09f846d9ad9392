"""What bets are worth in Velká sedmička.

A bettor's prospects are a table: for each field that may win, the share of the game's win that
each number of tokens after the throw would bring.
"""

from functools import cache, lru_cache
from statistics import NormalDist

import numpy as np
from numpy.typing import NDArray

from engine.games.velka_sedmicka import FIELDS, PAYS, Stake, VelkaSedmicka, winning_field

Floats = NDArray[np.float64]
Stakes = NDArray[np.int64]
"""A row for each field, and a column for each stake."""

_WINNERS = [winning_field(first + second) for first in range(1, 7) for second in range(1, 7)]
ODDS = np.array([_WINNERS.count(field) / len(_WINNERS) for field in FIELDS])
_PAYS = np.array([[PAYS[field]] for field in FIELDS])

# A bigger hand than this is only tried in some amounts, to keep a decision quick.
FINEST_HAND = 40
# How far the leader's tokens move in one throw, as a fraction of them.
SWING = 0.2
_DEVIATIONS = np.array([NormalDist().inv_cdf((step + 0.5) / 15) for step in range(15)])
_BOLD_STEPS = 240
# More bets than this hardly help to reach a goal.
MOST_BOLD_BETS = 6
_LEAST_BETS = (Stake(left=1), Stake(seven=1))


def _worths(prospects: Floats, tokens: int, stakes: Stakes) -> Floats:
    after = tokens + _PAYS * stakes - stakes.sum(axis=0)
    rows = zip(prospects, after, strict=True)
    return ODDS @ np.array([row.take(held, mode="clip") for row, held in rows])


@lru_cache(maxsize=64)
def _additions(in_hand: int, finest: int) -> Stakes:
    """What may be added to a stake. Adding to both sides is left out: it only loses on a 7."""
    amounts = np.arange(in_hand + 1)
    if in_hand > finest:
        amounts = np.unique(np.geomspace(1, in_hand + 1, finest).round().astype(int) - 1)
    side, seven = (grid.ravel() for grid in np.meshgrid(amounts, amounts))
    side, seven = side[side + seven <= in_hand], seven[side + seven <= in_hand]
    return np.hstack([[side, seven, 0 * side], [0 * side, seven, side]])


def worth_as_it_lies(prospects: Floats, tokens: int, stake: Stake) -> float:
    return float(_worths(prospects, tokens, np.array(stake)[:, None])[0])


def worth_at_best(prospects: Floats, tokens: int, stake: Stake, finest: int) -> float:
    """The worth of the best stake that this one can be raised to."""
    stakes = np.array(stake)[:, None] + _additions(tokens - sum(stake), finest)
    return float(_worths(prospects, tokens, stakes).max())


# Two seats


@lru_cache(maxsize=256)
def duel(all_tokens: int, my_bets: int, their_bets: int) -> Floats:
    """The exact share of the win, by tokens held, for a seat that makes all its bets first."""
    held = np.arange(all_tokens + 1)
    if not my_bets:
        if their_bets:
            return 1 - duel(all_tokens, their_bets, 0)[::-1]
        return (1 + np.sign(2 * held - all_tokens)) / 2
    prospects = np.tile(duel(all_tokens, my_bets - 1, their_bets), (len(FIELDS), 1))
    # The sides are alike, so the least bet is a token on the left or one on the seven.
    best = [
        max(worth_at_best(prospects, int(tokens), least, all_tokens) for least in _LEAST_BETS)
        for tokens in held[1:-1]
    ]
    return np.array([0, *best, 1])


def duel_prospects(game: VelkaSedmicka, seat: int) -> Floats:
    their_bets = game.throws if seat > game.banker else 0
    after = duel(2 * game.tokens, game.throws - game.throw, their_bets)
    return np.tile(after, (len(FIELDS), 1))


# More seats


@cache
def _bold(bets: int) -> Floats:
    """The best chance to reach a goal within some bets, by the fraction of it that is held."""
    held = np.arange(_BOLD_STEPS + 1)
    if not bets:
        return (held == _BOLD_STEPS).astype(float)
    later, staked = _bold(bets - 1), np.minimum(held[:, None], held)
    lost = later[held - staked]
    chances = [
        odds * later.take(held + (pays - 1) * staked, mode="clip") + (1 - odds) * lost
        for odds, pays in zip(ODDS, _PAYS, strict=True)
    ]
    best: Floats = np.max(chances, axis=(0, 1))
    return best


def crowd_prospects(game: VelkaSedmicka, seat: int) -> Floats:
    """An estimate: the chance to bet one's way past where the leader may end."""
    tokens, playing = game.scores[seat], game.still_in()
    later_bankers = [it for it in playing if it > game.banker]
    throws = game.throws - game.throw + game.throws * len(later_bankers)
    my_bets = throws - game.throws * (seat in later_bankers)
    others = [it for it in playing if it not in (seat, game.banker)]
    # Stakes that have yet to be made blur this throw too.
    swing = SWING * np.sqrt(throws + any(it in game.betting for it in others))
    # The best of many rivals ends higher than any one of them is likely to.
    growth = np.exp(swing * (_DEVIATIONS + NormalDist().inv_cdf(1 - 1 / len(playing))))
    held = np.arange(max(PAYS.values()) * tokens + 1)
    rows = []
    for field in FIELDS:
        gains = {it: game.stakes[it].gain(field) for it in others}
        banker = game.scores[game.banker] - sum(gains.values()) - (held - tokens)
        leader = np.maximum(banker, max((game.scores[it] + gains[it] for it in others), default=0))
        if swing:
            goals = np.outer(growth, leader) + 1
            steps = (_BOLD_STEPS * held / goals).astype(int)
            rows.append(_bold(min(my_bets, MOST_BOLD_BETS)).take(steps, mode="clip").mean(axis=0))
        else:
            rows.append((1 + np.sign(held - leader)) / 2 * (held > 0))
    return np.array(rows)
