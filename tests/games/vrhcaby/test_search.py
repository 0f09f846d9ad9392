from functools import cache
from itertools import product

import numpy as np
import pytest
from hypothesis import given, settings
from pytest import approx

from engine.games.vrhcaby import search
from engine.games.vrhcaby.all_plays import all_plays
from engine.games.vrhcaby.boards import THROWS, boards_of, position_of
from engine.games.vrhcaby.features import FEATURES, features_of
from engine.games.vrhcaby.net import ENDINGS
from engine.games.vrhcaby.position import BAR, OFF, STONES, LegalPlays, Position, side_of
from engine.games.vrhcaby.search import Filter, Search
from tests.games.vrhcaby.positions import CASES, matches, turn_of

POINTS = np.array(ENDINGS)
EVERY_PLAY = Filter(1000, 10)


def plays_of(position, high, low, steps_a_double=4):
    return list(LegalPlays(position, [high] * steps_a_double if high == low else [high, low]).plays)


def assert_plays_follow_the_rules(positions, steps_a_double):
    results, throws = all_plays(boards_of(positions), steps_a_double)
    assert (np.diff(throws) >= 0).all()
    for number, (position, throw) in enumerate(product(positions, THROWS)):
        found = sorted(map(position_of, results[throws == number]))
        assert found == sorted(plays_of(position, *throw, steps_a_double)), (position, throw)


@pytest.mark.parametrize("steps_a_double", [2, 4])
def test_all_plays_are_those_of_the_rules_in_the_reference_positions(steps_a_double):
    positions = [turn_of(case).start.position for case in CASES[::20]]
    assert_plays_follow_the_rules(positions, steps_a_double)


@settings(max_examples=30, deadline=None)
@given(matches())
def test_all_plays_are_those_of_the_rules_in_any_position(match):
    assert_plays_follow_the_rules([match.game.position(0)], 4)


@cache
def exact(result, steps_a_double):
    """What a race is worth to the side that has just played, by trying everything."""
    if result.mine[OFF] == STONES:
        return result.points_won()
    replies = (
        plays_of(result.turned(), max(it), min(it), steps_a_double)
        for it in product(range(1, 7), repeat=2)
    )
    return -sum(max(exact(it, steps_a_double) for it in plays) for plays in replies) / 36


@pytest.mark.parametrize("steps_a_double", [2, 4])
def test_the_search_finds_the_exact_odds_of_a_games_last_throws(steps_a_double):
    results = plays_of(Position(side_of({6: 1, 3: 1, 2: 1}), side_of({2: 1, 1: 2})), 2, 1)
    values = Search(POINTS, steps_a_double).values(boards_of(results), [EVERY_PLAY] * 2)
    assert values == approx([exact(it, steps_a_double) for it in results], abs=0.01)


def test_a_play_that_ends_the_game_is_worth_its_points():
    results = plays_of(Position(side_of({5: 1, 1: 1}), side_of({1: 15})), 5, 1)
    values = Search(POINTS).values(boards_of(results), [EVERY_PLAY] * 2)
    assert dict(zip((it.mine[OFF] for it in results), values, strict=True)) == approx(
        {15: 2, 14: 1}
    )


def test_the_rival_replies_by_its_own_stakes():
    # Only a gammon counts here, and the rival can save it with any throw but 32 and 42.
    results = plays_of(Position(side_of({3: 1, 2: 1, 1: 1}), side_of({7: 1, 1: 14})), 2, 1)
    gammons = np.array([0, 0, 0, 0, 1, 1])
    assert Search(gammons).values(boards_of(results), [EVERY_PLAY]).max() == approx(
        4 / 36, abs=0.01
    )


def test_no_play_outranks_the_searched_ones_on_a_shallower_value():
    for case in CASES[::15]:
        results = boards_of(list(turn_of(case).plays))
        rough, deeper = (Search(POINTS).values(results, it) for it in ([], [Filter(2, 10)]))
        assert rough[deeper.argmax()] in np.sort(rough)[-2:]


def test_a_search_that_has_spent_its_positions_takes_only_two_plays_further(monkeypatch):
    results = boards_of(plays_of(Position(side_of({12: 2, 9: 1}), side_of({10: 2})), 2, 1))

    def positions(plays, budget):
        monkeypatch.setattr(search, "POSITIONS", budget)
        it = Search(POINTS)
        it.values(results, [EVERY_PLAY, Filter(plays, 10)])
        return it.positions

    assert positions(3, budget=0) == positions(2, budget=10**6) < positions(3, budget=10**6)


def share_that_hits(position):
    return features_of(boards_of([position]))[0, 0]


@pytest.mark.parametrize(
    ("distance", "shots"), [(1, 11), (6, 17), (7, 6), (12, 3), (13, 0), (20, 1)]
)
def test_the_shots_at_a_blot_are_those_of_the_books(distance, shots):
    position = Position(side_of({24: 1}), side_of({1 + distance: 1}))
    assert share_that_hits(position) == approx(shots / 36)


def can_hit(partial):
    hit = partial.position.theirs[BAR]
    return any(it.position.theirs[BAR] > hit or can_hit(it) for it in partial.onward())


def test_the_shots_allow_for_bridges_and_the_bar():
    for case in CASES[::20]:
        throws = product(range(1, 7), repeat=2)
        turns = [turn_of(case | {"dice": it}).start for it in throws]
        assert share_that_hits(turns[0].position) == approx(sum(map(can_hit, turns)) / 36)


def test_the_features_treat_both_sides_alike():
    boards = boards_of([turn_of(case).start.position for case in CASES])
    features, turned = features_of(boards), features_of(boards[:, ::-1])
    assert features.shape == (len(CASES), 2 * FEATURES)
    assert np.allclose(features[:, :FEATURES], turned[:, FEATURES:], atol=1e-6)
