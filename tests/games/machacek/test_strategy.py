from collections import Counter
from itertools import product
from random import Random

import pytest

from engine.games import choose, strategy_for
from engine.games.machacek import solver
from engine.games.machacek.rules import (
    VALUES,
    Machacek,
    values_above,
)
from engine.games.machacek.strategy import mixture
from engine.rules.events import Dice
from engine.rules.match import SeatView
from engine.strategy.base import Level
from tests.support.coaching import hint
from tools.bench.machacek import counters_share

THROWS = Counter(Dice(sorted(dice)) for dice in product(range(1, 7), repeat=2))


def throwing(to_beat, dice, seats=2):
    game = Machacek(seats)
    game.claim, game.has_thrown = to_beat, True
    return SeatView(game, 0, Dice(dice))


def listening(outbid, claim, seats=2):
    game = Machacek(seats)
    game.outbid, game.claim, game.turn = outbid, claim, 1
    return SeatView(game, 1)


@pytest.mark.parametrize(("seats", "most"), [(2, 1e-6), (3, 0.005), (4, 0.005)])
def test_the_best_counter_strategy_gains_next_to_nothing(seats, most):
    assert -1e-6 < counters_share(mixture, seats, penalties=2) - 1 / seats < most


def test_the_best_counter_strategy_does_gain_on_experts_whose_doubts_are_fixed():
    def fixed(view):
        moves = mixture(view)
        return moves if view.game.has_thrown else {"doubt": round(moves["doubt"])}

    assert counters_share(fixed, 3, penalties=1) > 1 / 3 + 0.05


@pytest.mark.parametrize("seats", solver.SOLVED)
def test_the_shipped_tables_follow_from_the_rules(seats):
    rng = Random(seats)
    for _ in range(5):
        lives = tuple(rng.randint(1, solver.SOLVED[seats]) for _ in range(seats))
        recomputed = solver.stage(lives, None).shares()
        assert solver.opening_shares(lives) == pytest.approx(recomputed, abs=1e-6)


@pytest.mark.parametrize("seats", [2, 3, 8])
def test_every_mixture_is_of_legal_moves_and_adds_up_to_one(seats):
    for to_beat in (None, *VALUES[:-1]):
        views = [throwing(to_beat, dice, seats) for dice in THROWS]
        views += [listening(to_beat, claim, seats) for claim in values_above(to_beat)[:-1]]
        for view in views:
            moves = mixture(view)
            assert set(moves) <= set(view.moves)
            assert min(moves.values()) >= 0
            assert sum(moves.values()) == pytest.approx(1)


@pytest.mark.parametrize("view", [throwing(None, (1, 3)), listening(None, 62)])
def test_the_expert_draws_its_moves_from_the_mixture(view):
    rng = Random(0)
    drawn = Counter(choose(view, Level.EXPERT, rng) for _ in range(2000))
    for move, odds in mixture(view).items():
        assert drawn[move] / 2000 == pytest.approx(odds, abs=0.04)


@pytest.mark.parametrize(
    "view", [throwing(None, (1, 3)), throwing(52, (6, 6)), listening(None, 62)]
)
def test_the_coach_finds_no_fault_with_any_move_that_the_expert_makes(view):
    values = strategy_for("machacek").appraise(view).values
    for move in (move for move, odds in mixture(view).items() if odds):
        assert values[move] == pytest.approx(max(values.values()))


@pytest.mark.parametrize("seats", [3, 4, 8, 20])
def test_at_a_larger_table_the_doubts_are_mixed(seats):
    assert any(0 < mixture(listening(None, it, seats))["doubt"] < 1 for it in VALUES[:-1])


def test_a_review_blames_nobody_for_the_truth():
    strategy, view = strategy_for("machacek"), throwing(None, (1, 3), seats=2)
    assert strategy.appraise(view).ranked()[0] != "claim:31"
    values = strategy.appraise_for_review(view).values
    assert values["claim:31"] == max(values.values()) > values["claim:21"]


def test_no_chance_is_told_and_no_answer_blamed_after_a_claim_that_no_expert_makes():
    strategy, view = strategy_for("machacek"), listening(None, 31)
    assert hint(view).chance is None
    assert len(set(strategy.appraise_for_review(view).values.values())) == 1


def test_a_hint_never_hides_a_real_machacek():
    view = throwing(None, (1, 2), seats=3)
    view.game.scores = [4, 4, 4]
    assert hint(view).best.decision == "claim:21"


@pytest.mark.parametrize("level", [Level.BEGINNER, Level.REGULAR, Level.EXPERT])
def test_nobody_claims_machacek_falsely_or_hides_a_real_one(level):
    for to_beat, seats in product((None, 55), (2, 3)):
        assert choose(throwing(to_beat, (1, 2), seats), level, Random(0)) == "claim:21"
        bluffs = {choose(throwing(to_beat, (1, 4), seats), level, Random(it)) for it in range(20)}
        assert "claim:21" not in bluffs
