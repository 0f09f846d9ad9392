"""Vzducholoď and Zrádná jednička."""

from engine.rules.game import THROW, Result
from tests.support.games import play, rigged, throw_to_the_end


def test_a_match_is_put_on_an_empty_field_and_taken_from_a_full_one():
    match = rigged("vzducholod", "3", "3")
    play(match, THROW)
    assert (match.game.held, match.game.loaded) == ([5, 6], {3})
    play(match, THROW)
    assert (match.game.held, match.game.loaded) == ([5, 7], set())


def test_the_gondola_gives_nothing_back():
    match = rigged("vzducholod", "6", "6")
    play(match, THROW, THROW)
    assert (match.game.held, match.game.gondola) == ([5, 5], 2)


def test_the_survivor_scores_its_matches_and_the_gondola_but_not_the_fields():
    match = rigged("vzducholod", "66", "116", "234", matches=2)
    play(match, *[THROW] * 4)
    assert match.game.is_done(0)
    throw_to_the_end(match)
    assert match.game.result() == Result(places=(3, 1, 2), scores=(0, 4, 0))


def test_a_throw_loses_one_die_however_many_ones_it_shows():
    match = rigged("zradna-jednicka", "111", "11")
    play(match, THROW)
    assert match.game.dice_in_play == 2
    play(match, THROW)
    assert (match.game.dice_in_play, match.game.out) == (1, ())


def test_a_throw_without_a_one_costs_nothing():
    match = rigged("zradna-jednicka", "236", "")
    play(match, THROW)
    assert (match.game.dice_in_play, match.game.actors()) == (3, (1,))


def test_the_dice_do_not_come_back_and_a_seat_scores_those_it_outlasts():
    match = rigged("zradna-jednicka", "115" + "2" + "1", "41" + "3", "1")
    throw_to_the_end(match)
    assert match.game.result() == Result(places=(2, 1, 3), scores=(1, 2, 0))
