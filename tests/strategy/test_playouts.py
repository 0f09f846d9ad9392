from copy import deepcopy

import pytest

from engine.games import strategy_for
from engine.rules.game import THROW
from engine.rules.match import SeatView
from engine.strategy.base import Level
from engine.strategy.playouts import BUDGET, FEWEST, Estimator
from tests.support.coaching import WITH_DECISIONS, choices
from tests.support.games import play, rigged

PLAYED_OUT = [slug for slug in WITH_DECISIONS if strategy_for(slug).effort]


def estimator(view):
    return Estimator(strategy_for(view.game.slug), view)


def one_match_each():
    game = rigged("o-tri", "", "", "").game
    game.scores = [1, 1, 1]
    return SeatView(game, 0)


def test_an_estimate_is_within_three_points_of_a_solved_chance():
    match = rigged("oko", "665", "", "")
    play(match, THROW, "roll", "roll")
    view = match.view(0)
    for move, solved in strategy_for("oko").appraise(view).values.items():
        assert 0.05 < solved < 0.95
        assert estimator(view).estimate([move], 0, BUDGET).chance == pytest.approx(solved, abs=0.03)


def test_a_position_always_gets_the_same_answer_and_is_left_as_it_was():
    view = one_match_each()
    before = deepcopy(vars(view.game))
    first, again = (estimator(view).estimate(["call:3"], 0.3, BUDGET) for _ in range(2))
    assert first == again
    assert vars(view.game) == before


def test_two_openings_meet_the_same_dice():
    plays = estimator(one_match_each())
    first, again = (plays.estimate(["call:10-11"], 0.4, BUDGET) for _ in range(2))
    assert 0 < first.chance < 1
    assert first.lead_over(again) == (0, 0)


def test_a_budget_that_is_too_small_gives_no_estimate_and_is_hardly_touched():
    plays = estimator(one_match_each())
    assert plays.estimate(["call:10-11"], 0.4, 10_000) is None
    assert plays.spent < 5_000


def test_a_wrong_guess_does_not_cut_the_play_outs_short():
    found = estimator(one_match_each()).estimate(["call:10-11"], 0, BUDGET)
    assert len(found.shares) > 10 * FEWEST


def test_a_game_with_hidden_dice_is_never_played_out():
    match = rigged("machacek", "65", "")
    play(match, THROW)
    assert estimator(match.view(0)).estimate(["claim:65"], 0.5, BUDGET) is None


@pytest.mark.parametrize("slug", PLAYED_OUT)
def test_every_games_play_outs_keep_to_the_budget(slug):
    view = next(choices(slug, 4, Level.REGULAR))
    plays, effort = estimator(view), strategy_for(slug).effort
    assert plays.estimate([view.moves[0]], 0.25, 5_000) is None
    assert 0 < plays.spent <= 5_000 + effort
