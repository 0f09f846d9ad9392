"""Kravský ohon, Jednadvacet and Stovka."""

import pytest

from engine.rules.game import THROW, Result
from tests.support.games import play, rigged, throw_to_the_end


def test_a_row_of_the_tail_is_struck_out_only_once():
    match = rigged("kravsky-ohon", "44", "12")
    play(match, *[THROW] * 4)
    assert match.game.scores == [17, 18]
    assert match.game.rows[0] == {1, 2, 3, 5, 6}


def test_a_cleared_tail_wins_at_once_and_the_rest_place_by_matches_rather_than_rows():
    match = rigged("kravsky-ohon", "123456", "12333", "65555")
    last = throw_to_the_end(match)[-1]
    assert match.game.result() == Result(places=(1, 3, 2), scores=(0, 15, 10))
    assert last.facts["prize"] == 25


def test_by_matches_repeats_count_and_the_last_throw_need_not_be_exact():
    match = rigged("kravsky-ohon", "6666", "111", mode="matches")
    throw_to_the_end(match)
    assert match.game.result() == Result(places=(1, 2), scores=(0, 18))


def test_jednadvacet_counts_numbers_only_in_order():
    match = rigged("jednadvacet", "214262", "654321")
    play(match, THROW, THROW)
    assert match.game.scores == [3, 1]


def test_jednadvacet_carries_progress_over_and_the_six_wins_in_mid_turn():
    match = rigged("jednadvacet", "123411" + "56", "222222")
    throw_to_the_end(match)
    assert match.game.result() == Result(places=(1, 2), scores=(21, 0))


def test_jednadvacet_can_be_won_before_anybody_else_throws():
    match = rigged("jednadvacet", "123456", "", "")
    play(match, THROW)
    assert match.game.over
    assert match.game.result().places == (1, 2, 2)


@pytest.mark.parametrize(
    ("dice", "points"), [("11", 1), ("22", 4), ("44", 16), ("66", 36), ("12", 3), ("65", 11)]
)
def test_stovka_adds_the_dice_but_multiplies_a_double(dice, points):
    match = rigged("stovka", dice, "")
    play(match, THROW)
    assert match.game.scores == [points, 0]


@pytest.mark.parametrize(("dice", "score"), [("5555", 50), ("6666", 72)])
def test_stovka_ends_the_moment_the_target_is_reached_or_passed(dice, score):
    match = rigged("stovka", dice, "66", target=50)
    throw_to_the_end(match)
    assert match.game.result() == Result(places=(1, 2), scores=(score, 36))
