from itertools import islice
from random import Random

import pytest

from engine.games import choose, strategy_for
from engine.rules.game import THROW
from engine.strategy.base import Level
from tests.support.coaching import choices
from tests.support.games import play, rigged
from tests.support.keeping import holding


def beginners_moves(view):
    return {choose(view, Level.BEGINNER, Random(seed)) for seed in range(40)}


def own_ideas(view):
    return {strategy_for(view.game.slug).beginner(view, Random(seed)) for seed in range(40)}


def test_in_oko_a_beginner_neither_stands_on_a_losing_hand_nor_throws_a_winning_one_away():
    behind, ahead = rigged("oko", "666", "566"), rigged("oko", "445", "554")
    for match in (behind, ahead):
        play(match, THROW, "roll", "roll", "stand", THROW, "roll", "roll")
    assert beginners_moves(behind.view(1)) == {"roll"}
    assert "roll" in own_ideas(ahead.view(1))
    assert beginners_moves(ahead.view(1)) == {"stand"}


def test_a_beginner_gets_cold_feet_only_while_standing_can_still_win():
    def last_throw(rival):
        return holding("atlanta", "112", [rival, 0], seat=1, throws_left=1, rounds=1).view(1)

    early = holding("atlanta", "112", throws_left=1).view(0)
    assert "stand" in beginners_moves(early) & own_ideas(last_throw(250))
    assert "stand" not in beginners_moves(last_throw(250))


@pytest.mark.parametrize("slug", ["oko", "sestnact", "cara", "vysoke-domovni-cislo", "maroko"])
def test_a_beginner_errs_but_never_into_a_certain_loss(slug):
    rng, losses = Random(0), []
    for view in islice(choices(slug, 2, Level.RANDOM), 200):
        values = strategy_for(slug).appraise(view).values
        worth, best = values[choose(view, Level.BEGINNER, rng)], max(values.values())
        assert worth > 1e-6 or best < 1e-4
        losses.append(best - worth)
    assert max(losses) > 0.05


def test_in_vysoke_domovni_cislo_a_beginner_may_put_a_fair_die_anywhere():
    match = rigged("vysoke-domovni-cislo", "3", "")
    play(match, THROW)
    assert beginners_moves(match.view(0)) == set(match.view(0).moves)
