from random import Random
from statistics import fmean, stdev

import pytest

from engine.games import strategy_for
from engine.games.maraton import solver
from engine.games.maraton.rules import Maraton
from engine.simulation.series import simulate
from engine.strategy.base import Level, Unit
from tests.support.coaching import hint
from tests.support.keeping import card_without, holding
from tools.bench.calibration import share_after

STRATEGY = strategy_for("maraton")


@pytest.mark.parametrize(
    ("order", "mean"), [("free", 267.567), ("fixed", 162.750), ("both", 267.567 + 162.750)]
)
def test_the_best_mean(order, mean):
    assert STRATEGY.expected_result(Maraton(1, {"order": order}), 0) == pytest.approx(
        mean, abs=0.001
    )


def test_the_shipped_table_follows_from_the_rules():
    table = solver.shipped()
    assert not table[0].any()
    for free in [solver.BLANK, *solver.BITS.values(), *Random(1).sample(range(solver.BLANK), 60)]:
        recomputed = solver.card_values(solver.rests_in(table, free))
        assert table[free] == pytest.approx(recomputed, abs=0.0011)


@pytest.mark.parametrize(("sixes", "move"), [(30, "score:ones"), (0, "score:pair")])
def test_the_expert_writes_a_few_ones_when_they_bring_the_bonus(sixes, move):
    match = holding("maraton", "116666", [0], throws_left=0, round=14)
    match.game.cards[0] = card_without("ones", "pair", twos=6, fives=25, sixes=sixes)
    assert STRATEGY.expert(match.view(0), Random(0)) == move


def last_turn(scores, seat):
    match = holding("maraton", "556666", scores, seat, throws_left=1, round=15)
    match.game.cards = [card_without(*["chance"] * (it >= seat)) for it in (0, 1)]
    return match.view(seat)


def test_in_the_last_turn_the_expert_stands_when_ahead_and_gambles_when_behind():
    assert STRATEGY.expert(last_turn([33, 0], 1), Random(0)) == "score:chance"
    behind = STRATEGY.appraise(last_turn([35, 0], 1))
    assert (behind.unit, behind.ranked()[0]) == (Unit.WIN, "keep:56666")
    assert behind.values["keep:56666"] == pytest.approx(1 / 12)


def test_the_first_seat_reckons_with_the_last_turn_of_its_rival():
    # The rival ties only with six sixes, each die having three throws to show one.
    share = STRATEGY.appraise(last_turn([2, 0], 0)).values["score:chance"]
    assert share == pytest.approx(1 - (1 - (5 / 6) ** 3) ** 6 / 2)


def roads_left():
    """Round 14: 244 against 268, with both roads free, and only Hra left to the rival."""
    match = holding("maraton", "134556", [268, 244], 1, throws_left=0, round=14)
    match.game.cards = [card_without("game"), card_without("small-road", "big-road")]
    return match.view(1)


def test_in_round_14_the_expert_keeps_the_only_box_that_can_win():
    appraisal = STRATEGY.appraise_for_review(roads_left())
    big_road, six_alike = (
        float(solver.TURN.value((solver.POINTS[box] > 0).astype(float)))
        for box in ("big-road", "game")
    )
    assert (appraisal.unit, appraisal.error) == (Unit.WIN, 0)
    assert appraisal.values == pytest.approx(
        {"score:small-road": big_road * (1 - six_alike), "score:big-road": 0}
    )
    assert hint(roads_left()).chance == pytest.approx(0.193, abs=0.001)


@pytest.mark.parametrize("seat", [0, 1])
def test_chances_in_round_14_are_borne_out_where_the_bonus_hangs_on_a_box(seat):
    match = holding("maraton", "123446", [100, 100 - 8 * seat], seat, throws_left=0, round=14)
    mine, theirs = card_without("fours", "sixes", fives=40), card_without("ones", "pair", twos=60)
    match.game.cards = [card_without("ones", twos=60), mine] if seat else [mine, theirs]
    view = match.view(seat)
    move = STRATEGY.appraise(view).ranked()[0]
    won = [share_after(view, [move], str(it)) for it in range(150)]
    told = STRATEGY.appraise(view).values[move]
    assert 0.1 < told < 0.9
    assert told == pytest.approx(fmean(won), abs=3 * stdev(won) / len(won) ** 0.5)


@pytest.mark.parametrize(("rival", "move"), [(0, "score:game"), (170, "score:small-road")])
def test_before_the_last_rounds_the_expert_plays_for_the_mean_but_not_into_a_sure_loss(rival, move):
    match = holding("maraton", "113346", [100, rival], throws_left=0, round=13)
    match.game.cards = [card_without("small-road", "big-road", "game")] * 2
    assert STRATEGY.expert(match.view(0), Random(0)) == move


def test_the_levels_score_in_their_order():
    seats = simulate(Maraton, list(Level), 8, 1).seats
    means = [seat.mean_score for seat in seats]
    assert means == sorted(means)
