from copy import deepcopy
from itertools import islice

import pytest

from engine.games import GAMES, strategy_for
from engine.games.velka_sedmicka.rules import Stake
from engine.rules.game import THROW
from engine.rules.match import SeatView
from engine.strategy.base import Appraisal, Level, Unit
from engine.strategy.playouts import BUDGET
from tests.support.coaching import WITH_DECISIONS, choices, fewest_seats, hint
from tests.support.games import play, rigged
from tests.support.keeping import holding


@pytest.mark.parametrize("slug", sorted(set(WITH_DECISIONS) - {"velka-sedmicka"}))
def test_a_hint_is_the_experts_two_best_moves(slug):
    for view in islice(choices(slug, fewest_seats(slug), Level.REGULAR), 6):
        advice, values = hint(view), strategy_for(slug).appraise(view).values
        best, runner_up = advice.best, advice.runner_up
        assert best.decision != runner_up.decision
        worths = [values[best.decision], values[runner_up.decision]]
        assert worths == sorted(values.values(), reverse=True)[:2]
        assert advice.is_estimate or [best.worth, runner_up.worth] == worths


def test_the_last_seat_in_oko_is_told_to_stand_on_a_winning_total():
    match = rigged("oko", "661", "662")
    for seat, total in enumerate((13, 14)):
        play(match, *["stand"] * seat, THROW)
        while match.game.hand(seat).total < total:
            play(match, "roll")
    advice = hint(match.view(1))
    assert (advice.unit, advice.best.decision, advice.best.worth) == (Unit.WIN, "stand", 1)


def test_a_hint_in_velka_sedmicka_names_whole_stakes_and_bets_nothing_itself():
    match = rigged("velka-sedmicka", "", "")
    before = deepcopy(vars(match.game))
    advice = hint(match.view(1))
    assert vars(match.game) == before
    assert {advice.best.decision, advice.runner_up.decision} == {Stake(left=20), Stake(right=20)}
    assert advice.is_even


@pytest.mark.parametrize("slug", [it for it in WITH_DECISIONS if GAMES[it].max_seats >= 8])
def test_without_play_outs_a_chance_is_told_only_where_it_is_solved(slug):
    view = next(choices(slug, 8, Level.REGULAR))
    assert (hint(view).chance is not None) == (slug == "oko")


def test_a_hint_with_play_outs_tells_both_chances_if_they_clearly_differ():
    game = rigged("o-tri", "", "", "").game
    game.scores = [1, 1, 1]
    advice = hint(SeatView(game, 0), BUDGET)
    # Each seat sheds its last match one time in four, and a 3 comes once in 216 throws.
    calling_ten = 0.25 / (1 - 0.75**3)
    calling_three = 1 / 216 + 215 / 216 * 0.75**2 * calling_ten
    assert (advice.is_estimate, advice.best.decision) == (True, "call:10-11")
    assert advice.chance == pytest.approx(calling_ten, abs=0.03)
    assert advice.runner_up.worth == pytest.approx(calling_three, abs=0.03)


def test_play_outs_overrule_an_expert_who_is_clearly_wrong(monkeypatch):
    game = rigged("o-tri", "", "", "").game
    game.scores = [1, 1, 1]
    strategy = type(strategy_for("o-tri"))
    wrong = Appraisal(Unit.WIN, {"call:3": 0.4, "call:10-11": 0.3}, error=0.01)
    monkeypatch.setattr(strategy, "appraise", lambda *_: wrong)
    monkeypatch.setattr(strategy, "expert", lambda *_: "call:10-11")
    assert hint(SeatView(game, 0)).best.decision == "call:3"
    assert hint(SeatView(game, 0), BUDGET).best.decision == "call:10-11"


def test_the_first_hint_in_velka_sedmicka_for_four_promises_nothing():
    advice = hint(rigged("velka-sedmicka", "", "", "", "").view(1), BUDGET)
    assert advice.chance is None and any(advice.best.decision)


def test_in_deset_tisic_the_chance_against_three_rivals_is_not_the_experts_guess():
    view = holding("deset-tisic", "1236", [8000, 9000, 9000, 9000]).view(0)
    assert strategy_for("deset-tisic").appraise(view).error
    assert hint(view, BUDGET).chance is None
