from collections import Counter
from functools import cache
from itertools import product
from random import Random

import numpy as np
import pytest

from engine.games import choose, strategy_for
from engine.games.velka_sedmicka.rules import Stake, VelkaSedmicka, winning_field
from engine.games.velka_sedmicka.strategy import BORNE_OUT
from engine.strategy.base import Level
from tests.support.games import play, rigged

SLUG = "velka-sedmicka"
WINNERS = Counter(winning_field(sum(dice)) for dice in product(range(1, 7), repeat=2))


@cache
def searched(mine, theirs, my_bets, their_bets):
    """The share of the win by trying every stake, for the seat that bets first."""
    if mine <= 0 or theirs <= 0 or not (my_bets or their_bets):
        return 0.5 if mine == theirs else float(mine > theirs)
    if not my_bets:
        return 1 - searched(theirs, mine, their_bets, 0)
    stakes = (Stake(*it) for it in product(range(mine + 1), repeat=3) if 0 < sum(it) <= mine)
    return max(
        sum(
            ways / 36 * searched(mine + gain, theirs - gain, my_bets - 1, their_bets)
            for gain, ways in ((stake.gain(field), ways) for field, ways in WINNERS.items())
        )
        for stake in stakes
    )


def last_throw(*scores):
    """The last seat banks the game's last throw, and seat 0 is the last to bet."""
    match = rigged(SLUG, *[""] * len(scores), throws=1)
    game = match.game
    game.scores, game.banker, game.betting = list(scores), len(scores) - 1, [0]
    return match


def stake_of(match, level, seat=0):
    while seat in match.game.betting:
        play(match, choose(match.view(seat), level, Random(0)))
    return match.game.stakes[seat]


@pytest.mark.parametrize(("tokens", "throws"), [(1, 1), (3, 2), (6, 3)])
def test_two_seat_play_is_as_good_as_a_search_of_every_stake(tokens, throws):
    best = searched(tokens, tokens, throws, throws)
    match = rigged(SLUG, "", "", tokens=tokens, throws=throws)
    assert strategy_for(SLUG).expected_result(match.game, 1) == pytest.approx(best)
    values = strategy_for(SLUG).appraise(match.view(1)).values
    assert max(values.values()) == pytest.approx(best, abs=1e-5)


def test_par_adds_up_to_one_win():
    assert sum(
        strategy_for(SLUG).expected_result(VelkaSedmicka(2), seat) for seat in (0, 1)
    ) == pytest.approx(1)


@pytest.mark.parametrize("scores", [(25, 15), (30, 15, 15)])
def test_ahead_on_the_last_throw_the_expert_risks_a_single_token(scores):
    assert sum(stake_of(last_throw(*scores), Level.EXPERT)) == 1


@pytest.mark.parametrize("scores", [(8, 32), (8, 20, 32)])
def test_far_behind_on_the_last_throw_the_expert_backs_the_seven(scores):
    gain = stake_of(last_throw(*scores), Level.EXPERT).gain("seven")
    assert scores[0] + gain > max(scores[1:-1], default=0)
    assert scores[0] + gain > scores[-1] - gain


def test_just_behind_on_the_last_throw_the_expert_covers_a_side_and_the_seven():
    stake = stake_of(last_throw(19, 21), Level.EXPERT)
    assert sum(ways for field, ways in WINNERS.items() if stake.gain(field) > 1) == 15 + 6


def test_a_regular_bets_one_token_early_and_chases_the_leader_late():
    assert sum(stake_of(rigged(SLUG, "", "", ""), Level.REGULAR, seat=1)) == 1
    assert sum(stake_of(last_throw(17, 23, 20), Level.REGULAR)) == 7


def test_the_expert_does_not_count_on_another_throw_after_breaking_the_last_banker():
    match = rigged(SLUG, *[""] * 4, throws=3)
    game = match.game
    game.scores, game.banker, game.throw, game.betting = [15, 23, 27, 35], 3, 2, [0]
    game.stakes[1:3] = Stake(right=13), Stake(right=9)
    assert stake_of(match, Level.EXPERT) != Stake(right=15)


@pytest.mark.parametrize(("seats", "part"), [(2, 1), (4, BORNE_OUT)])
def test_a_review_charges_only_a_part_of_a_loss_that_is_guessed(seats, part):
    strategy, view = strategy_for(SLUG), rigged(SLUG, *[""] * seats).view(1)
    guessed, charged = strategy.appraise(view), strategy.appraise_for_review(view)
    assert np.ptp([*charged.values.values()]) == pytest.approx(
        part * np.ptp([*guessed.values.values()])
    )
    assert charged.ranked() == guessed.ranked()
