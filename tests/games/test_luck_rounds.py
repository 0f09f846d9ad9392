"""Houpačka, O kolik, Zlá trojka and Pětka."""

import pytest

from engine.rules.game import THROW, Result
from tests.support.games import play, rigged, throw_to_the_end

NO_FIVE = "111" + "111" + "111" + "111" + "112"


def result(slug, *dice, **options):
    match = rigged(slug, *dice, **options)
    throw_to_the_end(match)
    assert tuple(match.thrown(seat) for seat in match.game.seats) == dice
    return match.game.result()


def test_houpacka_adds_two_throws_and_then_swings():
    assert result("houpacka", "5316246", "6616161", "1161616").scores == (9, 21, -14)


def test_houpacka_adds_up_its_rounds_and_equals_share_a_place():
    played = result("houpacka", "2111111" * 2, "1111111" + "3111111", "1111111" * 2, rounds=2)
    assert played == Result(places=(1, 1, 3), scores=(4, 4, 2))


@pytest.mark.parametrize("slug", ["houpacka", "o-kolik", "zla-trojka"])
def test_seats_throw_in_any_order_and_are_done_after_their_last_round(slug):
    match = rigged(slug, "1" * 14, "1" * 14, rounds=2)
    match.play(1, THROW)
    assert match.game.actors() == (0,)
    assert not match.game.is_done(1)
    match.play(0, THROW)
    match.play(1, THROW)
    assert (match.game.is_done(0), match.game.is_done(1)) == (False, True)


def test_o_kolik_scores_the_first_pair_minus_the_second():
    assert result("o-kolik", "6322", "1256", rounds=1).scores == (5, -8)


def test_o_kolik_is_won_by_the_smallest_loss_in_five_rounds():
    assert result("o-kolik", "1166" * 5, "1112" * 5) == Result(places=(2, 1), scores=(-50, -5))


def test_an_evil_three_adds_nothing_and_any_survivor_ranks_higher():
    assert result("zla-trojka", "653", "12222") == Result(places=(2, 1), scores=(11, 9))


def test_the_last_seat_in_must_throw_on_and_may_still_lose_to_a_three():
    assert result("zla-trojka", "63", "11113") == Result(places=(1, 2), scores=(6, 4))


def test_zla_trojka_ends_early_when_all_are_out():
    assert result("zla-trojka", "3", "3") == Result(places=(1, 1), scores=(0, 0))


def test_each_round_names_only_its_own_victims():
    events = throw_to_the_end(rigged("zla-trojka", "3", "113", "113", "111", rounds=3))
    fallen = [(it.facts["round"], it.facts["seats"]) for it in events if it.kind == "fallen"]
    assert fallen == [(1, (0,)), (3, (1, 2))]


@pytest.mark.parametrize(
    ("rival", "places"),
    [
        pytest.param("121" + "221" + "452", (2, 1), id="loses to 20 in three"),
        pytest.param("121" + "222", (2, 1), id="loses to 10 in two"),
        pytest.param("111" + "111" + "333", (1, 1), id="splits with 15 in three"),
        pytest.param("666" + "666" + "666" + "222", (1, 2), id="beats 60 in four"),
        pytest.param(NO_FIVE, (1, 2), id="beats a failure"),
    ],
)
def test_petkas_15_in_three_throws(rival, places):
    played = result("petka", "121" + "221" + "123", rival)
    assert (played.scores[0], played.places) == (15, places)


def test_petkas_fifth_throw_counts_and_failures_share_last_place():
    played = result("petka", NO_FIVE, "111" * 5, "111" * 4 + "665")
    assert played == Result(places=(2, 1, 2), scores=(0, 15, 0))


def test_petka_is_played_again_if_all_fail():
    played = result("petka", NO_FIVE + "122", NO_FIVE + "555")
    assert played == Result(places=(2, 1), scores=(5, 15))


def test_a_failed_seat_is_done_only_once_somebody_has_succeeded():
    match = rigged("petka", NO_FIVE, "122", "")
    play(match, THROW)
    assert not match.game.is_done(0)
    play(match, THROW)
    assert [match.game.is_done(seat) for seat in range(3)] == [True, True, False]
