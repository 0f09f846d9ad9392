from random import Random
from statistics import fmean

import pytest

from engine.games import GAMES, choose, strategy_for
from engine.games.sestnact import large_tables, small_tables
from engine.rules.match import SeatView
from engine.simulation.series import simulate
from engine.strategy.base import Level
from tests.support.coaching import new_match, steps

STRATEGY = strategy_for("sestnact")


def facing(seats, total, *earlier, matches=None):
    game = GAMES["sestnact"](seats)
    game.totals, game.turn, game.total = dict(enumerate(earlier)), len(earlier), total
    if matches:
        game.pile, game.scores = 0, matches
    return SeatView(game, game.turn)


@pytest.mark.parametrize("level", [Level.REGULAR, Level.EXPERT])
def test_the_last_seat_throws_until_it_draws_level_and_no_further(level):
    assert choose(facing(2, 12, 13), level, Random(0)) == "roll"
    assert choose(facing(2, 4, 4), level, Random(0)) == "stand"


def test_the_expert_stays_lowest_when_many_are_still_to_bust():
    assert STRATEGY.expert(facing(2, 9, 13), Random(0)) == "roll"
    assert STRATEGY.expert(facing(8, 9, 13), Random(0)) == "stand"


def test_once_the_loser_is_known_the_expert_risks_anything_for_the_best_total():
    view = facing(4, 13, 16, 15, matches=[3, 3, 3, 0])
    view.game.safe_since = {3: 9}
    assert STRATEGY.appraise(view).values == pytest.approx({"stand": 0, "roll": 1 / 36})


def test_the_expert_throws_rather_than_hand_a_rival_the_game():
    values = STRATEGY.appraise(facing(3, 10, 10, 11, matches=[5, 1, 1])).values
    assert values == pytest.approx({"stand": 0, "roll": 0.278}, abs=0.001)


@pytest.mark.parametrize("seats", [5, 8])
def test_at_a_large_table_too_the_expert_will_not_let_a_rival_shed_its_last_match(seats):
    matches = [2] * seats
    matches[:2] = 4, 1
    view = facing(seats, 10, 9, 11, *[10] * (seats - 3), matches=matches)
    values = STRATEGY.appraise(view).values
    assert values["stand"] == pytest.approx(0, abs=1e-6)
    assert values["roll"] > 0.01


@pytest.mark.parametrize("length", small_tables.LENGTHS)
def test_the_estimate_for_large_tables_gives_little_away_at_a_table_that_is_solved(length):
    losses = []
    for seed in range(3):
        for view, _ in steps(new_match("sestnact", 4, seed, length=length), [Level.REGULAR] * 4):
            if len(view.moves) > 1 and not view.game.safe_since:
                exact, guess = small_tables.chances(view.game), large_tables.chances(view.game)
                losses.append(max(exact.values()) - exact[max(guess, key=guess.get)])
    assert fmean(losses) < 0.0005


@pytest.mark.parametrize("length", small_tables.LENGTHS)
@pytest.mark.parametrize("seats", small_tables.SOLVED_SEATS)
def test_the_shipped_tables_follow_from_the_rules(seats, length):
    table, most = small_tables.shipped(seats, length), small_tables.all_matches(seats)
    for matches in (0, most - 1, most) if length == "full" else (0, most - 1):
        holdings = small_tables.holdings_of(seats, matches)
        holdings = holdings[holdings.all(axis=1)] if matches == most else holdings
        recomputed = small_tables.round_solver(table, holdings).rolling(small_tables.Marks())[0]
        assert table[tuple(holdings.T)] == pytest.approx(recomputed)


def test_the_round_that_decides_a_duel_is_worth_the_game():
    assert STRATEGY.appraise(facing(2, 9, 9, matches=[4, 1])).values["stand"] == pytest.approx(1)
    assert STRATEGY.appraise(facing(2, 9, 10, matches=[1, 4])).values["stand"] < 1e-6


@pytest.mark.parametrize(("seats", "length"), [(2, "full"), (3, "short")])
def test_experts_win_as_often_as_the_solver_says(seats, length):
    game, options = GAMES["sestnact"], {"length": length}
    for seat, it in enumerate(simulate(game, [Level.EXPERT] * seats, 300, 1, options).seats):
        solved = STRATEGY.expected_result(game(seats, options), seat)
        assert it.win_share == pytest.approx(solved, abs=3 * it.win_share_error)
