"""What bets are worth in Velká sedmička.

A bettor's prospects are a table: for each field that may win, the share of the game's win that
each number of tokens after the throw would bring.
"""

from functools import cache, lru_cache
from statistics import NormalDist

import numpy as np
from numpy.typing import NDArray

from engine.games.velka_sedmicka.rules import FIELDS, PAYS, Stake, VelkaSedmicka, winning_field

Floats = NDArray[np.float64]
Stakes = NDArray[np.int64]
"""A row for each field, and a column for each stake."""

_WINNERS = [winning_field(first + second) for first in range(1, 7) for second in range(1, 7)]
ODDS = np.array([_WINNERS.count(field) / len(_WINNERS) for field in FIELDS])
_PAYS = np.array([[PAYS[field]] for field in FIELDS])

# A bigger hand than this is tried in this many steps, to keep a decision quick.
FINEST_HAND = 30
# How far the leader's tokens move in one throw, as a fraction of them.
SWING = 0.2
THRIFT = 1e-6
_DEVIATIONS = np.array([NormalDist().inv_cdf((step + 0.5) / 15) for step in range(15)])
_BOLD_STEPS = 240
# More bets than this hardly help to reach a goal.
MOST_BOLD_BETS = 6


def _share(leads: NDArray[np.int64]) -> Floats:
    """Of a win, for a seat that ends this far ahead of its best rival."""
    return np.select([leads > 0, leads == 0], [1.0, 0.5])


def _worths(prospects: Floats, tokens: int, stakes: Stakes) -> Floats:
    after = tokens + _PAYS * stakes - stakes.sum(axis=0)
    rows = zip(prospects, after, strict=True)
    return np.asarray(ODDS @ [row.take(held, mode="clip") for row, held in rows])


@cache
def _all_left_stakes() -> Stakes:
    """Every stake on the left and the seven that a two-seat game allows, smallest first."""
    totals, sevens = np.tril_indices(2 * VelkaSedmicka.tokens.high + 1)
    return np.array([totals - sevens, sevens, 0 * sevens])


def _left_stakes(most: int) -> Stakes:
    return _all_left_stakes()[:, : (most + 1) * (most + 2) // 2]


def thrifty(prospects: Floats) -> Floats:
    """The same prospects, tilted just enough that of two equal stakes the cheaper is better."""
    return (1 - THRIFT) * prospects + THRIFT * np.linspace(0, 1, prospects.shape[1])


def worth_as_it_lies(prospects: Floats, tokens: int, stake: Stake) -> float:
    return float(_worths(prospects, tokens, np.array(stake)[:, None])[0])


def worth_at_best(prospects: Floats, tokens: int, stake: Stake, finest: int) -> float:
    """The worth of the best stake that this one can be raised to."""
    in_hand = tokens - sum(stake)
    raises = _left_stakes(min(in_hand, finest)) * max(in_hand, finest) // finest
    # Raising both sides is left out: it changes nothing but the loss on a 7.
    stakes = np.array(stake)[:, None] + np.hstack([raises, raises[::-1]])
    return float(_worths(prospects, tokens, stakes).max())


# Two seats


@lru_cache(maxsize=256)
def duel(all_tokens: int, my_bets: int, their_bets: int) -> Floats:
    """The exact share of the win, by tokens held, for a seat that makes all its bets first."""
    held = np.arange(all_tokens + 1)
    if not my_bets:
        if their_bets:
            return 1 - duel(all_tokens, their_bets, 0)[::-1]
        return _share(2 * held - all_tokens)
    prospects = np.tile(duel(all_tokens, my_bets - 1, their_bets), (len(FIELDS), 1))
    shares = np.where(held == all_tokens, 1.0, 0.0)
    for tokens in range(1, all_tokens):
        # The sides are alike, and both at once only make sense as the smallest of bets.
        shares[tokens] = _worths(prospects, tokens, _left_stakes(tokens)[:, 1:]).max()
        if tokens > 1:
            hedged = worth_as_it_lies(prospects, tokens, Stake(left=1, right=1))
            shares[tokens] = max(shares[tokens], hedged)
    return shares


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
        return np.where(held == _BOLD_STEPS, 1.0, 0.0)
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
        shares = _share(held - leader)
        if swing:
            goals = np.outer(growth, leader) + 1
            steps = (_BOLD_STEPS * held / goals).astype(int)
            later = _bold(min(my_bets, MOST_BOLD_BETS)).take(steps, mode="clip").mean(axis=0)
            # If the last banker goes broke, no throw is left in which to catch up.
            shares = np.where((banker > 0) | bool(later_bankers), later, shares)
        rows.append(shares)
    return np.array(rows)
