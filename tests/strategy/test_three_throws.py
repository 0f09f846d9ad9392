from functools import cache
from itertools import product
from random import Random
from statistics import fmean

import numpy as np
import pytest

from engine.games import GAMES, choose, strategy_for
from engine.games.atlanta.rules import Atlanta
from engine.games.deset_tisic import solver as deset_tisic
from engine.games.deset_tisic.rules import DesetTisic
from engine.games.maroko import solver as maroko
from engine.games.maroko.rules import Maroko, strength
from engine.rules.three_throws import keep_moves, kept_by
from engine.simulation.series import simulate
from engine.strategy.base import Level, Unit
from engine.strategy.solvers.three_throws import keep_solver_for
from tests.support.keeping import dice, holding


def expert(match):
    return choose(match.view(match.game.turn), Level.EXPERT, Random(0))


def appraise(match):
    return strategy_for(match.game.slug).appraise(match.view(match.game.turn))


def searched(game, payoff):
    """The value of a turn, found by trying every throw and every keep."""

    @cache
    def throw(kept, throws):
        outcomes = product(range(1, 7), repeat=game.dice_count - len(kept))
        return fmean(decide(kept, tuple(sorted(it)), throws - 1) for it in outcomes)

    @cache
    def decide(kept, thrown, throws):
        hand = tuple(sorted(kept + thrown))
        aside, loose = (kept, thrown) if game.sets_aside else ((), hand)
        keeps = keep_moves(loose, int(game.sets_aside)) if throws else ()
        rethrows = (throw(tuple(sorted(aside + kept_by(it))), throws) for it in keeps)
        return max([payoff(hand), *rethrows])

    return throw((), 3)


@pytest.mark.parametrize("game", [Atlanta, DesetTisic])
def test_the_solver_agrees_with_a_plain_search_on_arbitrary_payoffs(game):
    turn = keep_solver_for(game)
    payoffs = np.random.default_rng(1).normal(size=(len(turn.hands), 2))
    plain = [searched(game, dict(zip(turn.hands, it, strict=True)).get) for it in payoffs.T]
    assert turn.value(payoffs) == pytest.approx(plain)


@pytest.mark.parametrize(
    ("slug", "options", "mean", "places"),
    [
        ("atlanta", {}, 172.0, 6),
        ("poker", {}, 83.454, 3),
        ("poker", {"scoring": "balanced"}, 28.856, 3),
        ("deset-tisic", {}, 692.79, 2),
    ],
)
def test_the_best_mean_of_a_turn(slug, options, mean, places):
    turn = keep_solver_for(GAMES[slug])
    points = turn.scores(GAMES[slug](2, options).points)
    assert round(float(turn.value(points.astype(float))), places) == mean


def test_alone_the_expert_plays_for_the_mean():
    appraisal = appraise(holding("atlanta", "126", scores=[0], throws_left=1))
    assert appraisal.unit is Unit.POINTS
    assert appraisal.ranked()[0] == "keep:16"
    assert appraisal.values["keep:16"] == pytest.approx(160 + 174 / 6)


def test_behind_in_the_last_turn_the_expert_gives_up_a_six_that_cannot_win():
    appraisal = appraise(holding("atlanta", "116", [299, 0], seat=1, throws_left=1, rounds=1))
    assert appraisal.ranked()[0] == "keep:11"
    assert appraisal.values["keep:11"] == pytest.approx(1 / 6)


@pytest.mark.parametrize("scores", [[40, 0], [40, 10, 48, 0]])
def test_the_expert_stands_when_it_has_enough(scores):
    assert expert(holding("poker", "23446", scores, seat=len(scores) - 1, rounds=1)) == "stand"


def test_a_three_way_tie_is_worth_a_third():
    match = holding("atlanta", "111", [300, 300, 0], seat=2, rounds=1)
    assert appraise(match).values["stand"] == pytest.approx(1 / 3)


def test_the_expert_still_plays_for_points_when_it_cannot_win():
    assert expert(holding("poker", "23446", [900, 0], seat=1, rounds=1)) == "keep:2346"


def test_a_duel_of_one_round_agrees_with_a_plain_search():
    game = Atlanta(2, {"rounds": 1})

    @cache
    def share(points):
        return 1 - searched(game, lambda hand: (np.sign(game.points(hand) - points) + 1) / 2)

    first = searched(game, lambda hand: share(game.points(hand)))
    assert strategy_for("atlanta").expected_result(game, 0) == pytest.approx(first)


def test_a_round_of_maroko_agrees_with_a_plain_search():
    @cache
    def share(held):
        return 1 - searched(Maroko, lambda it: (strength(it) > held) + (strength(it) == held) / 2)

    first = searched(Maroko, lambda hand: share(strength(hand)))
    assert maroko.first_seat_share(1, 0) == pytest.approx(first)


@pytest.mark.parametrize("seats", [2, 4])
def test_in_maroko_the_expert_breaks_up_a_pair_that_cannot_win(seats):
    match = holding("maroko", "226", [0] * seats, seat=1, rounds=1)
    match.game.hands[0] = dice("555")
    assert expert(match) == "keep:6"


@pytest.mark.parametrize("others", [[], [0, 0]])
def test_in_maroko_a_tie_is_enough_for_the_leader_but_not_for_the_other(others):
    def move(scores):
        scores = [scores[0], *others, scores[1]]
        match = holding("maroko", "665", scores, seat=len(scores) - 1, round=3, throws_left=1)
        match.game.hands[0] = dice("665")
        return expert(match)

    assert (move([0, 1]), move([1, 0])) == ("stand", "keep:66")


def test_in_deset_tisic_the_expert_takes_the_few_points_that_win():
    assert expert(holding("deset-tisic", "3445", [9950, 9000])) == "stand"
    assert expert(holding("deset-tisic", "3445", [0, 0])) != "stand"


def test_in_deset_tisic_the_expert_gambles_when_its_rival_is_about_to_win():
    assert expert(holding("deset-tisic", "1114", [0, 0])) == "keep:111"
    assert expert(holding("deset-tisic", "1114", [8000, 9950])) in ("keep:4", "keep:14")


def test_a_target_between_two_steps_needs_the_higher():
    match = holding("deset-tisic", "3445", target=51)
    assert appraise(match).values["stand"] < 1


def test_the_shipped_race_follows_from_the_rules():
    table = deset_tisic.shipped()
    assert len(table) == deset_tisic.steps(DesetTisic.target.high) + 1
    needs, rival_needs = np.random.default_rng(2).integers(1, len(table), (2, 500))
    recomputed = deset_tisic.mover_chances(table, needs, rival_needs)
    assert table[needs, rival_needs] == pytest.approx(recomputed, abs=1e-6)
    assert table[:9, :9] == pytest.approx(deset_tisic.solve(400), abs=1e-6)


@pytest.mark.parametrize(
    ("slug", "options"),
    [
        ("maroko", {}),
        ("atlanta", {}),
        ("poker", {"scoring": "balanced", "rounds": 3}),
        ("deset-tisic", {"target": 3000}),
    ],
)
def test_even_a_beginner_beats_random_play(slug, options):
    result = simulate(GAMES[slug], [Level.BEGINNER, Level.RANDOM], 100, 1, options)
    assert result.seats[0].win_share > 0.6
