from dataclasses import replace
from random import Random
from statistics import fmean, stdev

import pytest
from pytest import approx

from engine.games import choose, strategy_for
from engine.games.machacek.bluffs import boldest
from engine.games.velka_sedmicka.rules import Stake
from engine.rules.game import RESIGN, THROW
from engine.strategy.base import Appraisal, Level, Unit
from engine.strategy.history import History, Step
from engine.strategy.playouts import BUDGET
from tests.support.coaching import (
    WITH_DECISIONS,
    eventful,
    fewest_seats,
    hint,
    new_match,
    played,
    review,
    scripted,
)
from tests.support.games import rigged

DUEL = [Level.RANDOM, Level.EXPERT]


@pytest.mark.parametrize("slug", WITH_DECISIONS)
def test_best_play_gives_nothing_away_and_the_shares_add_up_to_the_result(slug):
    history = eventful(slug, [Level.EXPERT] * (fewest_seats(slug) - 1) + [Level.RANDOM])
    game, strategy, found = history.ended, strategy_for(slug), review(history)
    assert found.is_complete
    for seat, it in enumerate(found.seats):
        above_expected = strategy.actual_result(game, seat) - strategy.expected_result(game, seat)
        assert it.luck + it.play + it.others == approx(above_expected)
    *experts, chancer = found.seats
    assert chancer.decisions
    assert (chancer.play < 0) == (chancer.best_decisions < chancer.decisions)
    for it in experts:
        assert (it.play, it.best_decisions, it.costliest) == (0, it.decisions, None)


@pytest.mark.parametrize(
    ("slug", "levels"),
    [("oko", DUEL), ("sestnact", DUEL), ("vysoke-domovni-cislo", DUEL), ("hra-na-sest", DUEL[:1])],
)
def test_luck_averages_out_however_badly_anybody_plays(slug, levels):
    reviews = [review(played(slug, levels, seed)) for seed in range(150)]
    for seat in range(len(levels)):
        luck = [it.seats[seat].luck for it in reviews]
        margin = 3 * stdev(luck) / len(luck) ** 0.5
        assert abs(fmean(luck)) < margin
        # The mistakes are large enough to show, had they been booked as luck.
        assert abs(fmean(it.seats[seat].play + it.seats[seat].others for it in reviews)) > margin


def last_call(absent=()):
    """Both seats of Čára throw six sixes; the first has called odd dice."""
    return scripted(rigged("cara", "666666", "666666"), "call:odd", "call:sets", absent=absent)


def test_a_blunder_is_the_blunderers_play_and_the_rivals_gift():
    loser, winner = review(last_call()).seats
    mistake = loser.costliest
    assert (mistake.number, mistake.made, mistake.better) == (1, "call:odd", "call:sets")
    assert loser.play == -mistake.cost == -winner.others < -0.3
    assert "call:odd" in mistake.view.moves, "the game as it stood then"


@pytest.mark.parametrize(("errors", "blamed"), [(1.9, False), (2.1, True)])
def test_a_loss_is_a_mistake_only_if_it_is_clearly_above_the_error(monkeypatch, errors, blamed):
    cost, strategy = review(last_call()).seats[0].costliest.cost, strategy_for("cara")
    exact = type(strategy).appraise_for_review
    monkeypatch.setattr(
        type(strategy), "appraise_for_review", lambda *it: replace(exact(*it), error=cost / errors)
    )
    assert review(last_call()).seats[0].play == (-cost if blamed else 0)


def test_a_solved_mistake_has_the_chances_of_both_moves():
    mistake = review(last_call()).seats[0].costliest
    values = strategy_for("cara").appraise(mistake.view).values
    assert mistake.chances == approx((values["call:sets"], values["call:odd"]))
    assert not mistake.is_estimate


def long_shot():
    """The first of three seats calls the 3 in O tři, and throws it."""
    return scripted(rigged("o-tri", "111", "", ""), "call:3")


def test_an_estimated_mistake_has_chances_only_from_play_outs():
    guessed = review(long_shot()).seats[0].costliest
    assert guessed.is_estimate and guessed.chances is None
    played_out = review(long_shot(), budget=2 * BUDGET).seats[0].costliest
    better, made = played_out.chances
    assert better == hint(played_out.view, BUDGET).chance
    assert played_out.cost == approx(better - made, abs=0.01) == approx(guessed.cost, abs=0.03)


def test_play_outs_acquit_a_move_that_only_the_estimate_blames(monkeypatch):
    wrong = Appraisal(Unit.WIN, {"call:3": 0.4, "call:10-11": 0.2}, error=0.01)
    strategy = type(strategy_for("o-tri"))
    monkeypatch.setattr(strategy, "appraise_for_review", lambda *_: wrong)
    history = scripted(rigged("o-tri", "334" * 3, "666" * 2, "666" * 2), *["call:10-11"] * 7)
    assert review(history).seats[0].play < -0.5
    assert review(history, budget=3 * BUDGET).seats[0].best_decisions > 0


def test_bold_play_in_velka_sedmicka_for_four_is_hardly_blamed():
    """Going all in on a side whenever it does not lead wins about as often as the experts do."""
    charged = []
    for seed in range(12):
        match, rng, made = new_match("velka-sedmicka", 4, seed), Random(seed), []
        while not match.game.over:
            view = match.view(match.game.actors()[0])
            is_behind = view.seat == 1 and view.game.scores[1] <= max(view.game.scores[2:])
            is_bold = is_behind and "bet:left:all" in view.moves
            made.append(
                Step(view.seat, "bet:left:all" if is_bold else choose(view, Level.REGULAR, rng))
            )
            match.play(view.seat, made[-1].move)
        charged.append(-review(History.of(match, made)).seats[1].play)
    assert fmean(charged) < 0.05


def test_a_stand_ins_move_is_neither_the_persons_play_nor_their_luck():
    present, absent = review(last_call()).seats[0], review(last_call(absent=[0])).seats[0]
    assert (absent.decisions, absent.play, absent.costliest) == (0, 0, None)
    assert (absent.others, absent.luck) == (present.play, present.luck)


def test_a_rivals_mistakes_are_no_gift_where_everybody_fills_their_own_card():
    found = review(played("maraton", DUEL, order="fixed"))
    assert found.unit is Unit.POINTS
    assert found.seats[0].play < 0 == found.seats[1].others


def test_a_stake_is_one_decision_however_many_bets_it_takes():
    match = rigged("velka-sedmicka", "11", "11", throws=1)
    sevens = ["bet:seven:5", "bet:seven:1", "bet:seven:1", "done"]
    bettor = review(scripted(match, *sevens, THROW, "bet:left:1", "done", THROW)).seats[1]
    assert (bettor.decisions, bettor.costliest.made) == (1, Stake(seven=7))
    assert bettor.costliest.cost == -bettor.play
    assert bettor.costliest.view.game.stakes[1] == Stake()


def test_resigning_an_open_game_is_play_and_not_bad_luck():
    quitter = review(scripted(rigged("vrhcaby", "31", "", start="classic"), THROW, RESIGN)).seats[0]
    assert quitter.costliest.made == RESIGN
    backgammon, worth_of_the_opening = 3, 0.15
    assert quitter.play == approx(-backgammon - worth_of_the_opening, abs=0.1)


def test_resigning_one_game_of_a_match_is_left_unjudged():
    match = rigged("vrhcaby", "3131", "", points=4, start="classic")
    found = review(scripted(match, THROW, RESIGN, THROW, RESIGN))
    assert found.seats[0].decisions == 1


def test_a_review_that_runs_out_of_time_says_so():
    found = review(played("sestnact", DUEL), cpu_seconds=0)
    assert not found.is_complete
    assert sum(it.decisions for it in found.seats) == 1


def test_a_running_game_has_no_history_to_leak():
    with pytest.raises(AssertionError):
        History.of(rigged("machacek", "", ""), [])


def test_bluffs_are_counted_and_the_boldest_is_one_that_was_believed():
    moves = [THROW, "claim:41", "roll", "claim:65", "roll", "claim:11", "roll", "claim:21"]
    history = scripted(rigged("machacek", "3111", "3231", penalties=1), *moves)
    claims = review(history).highlights
    assert [(it.seat, it.is_bluff, it.got_through) for it in claims] == [
        (0, True, True),
        (1, True, True),
        (0, False, False),
        (1, True, False),
    ]
    assert (boldest(claims).value, boldest(claims).believer) == (65, 0)


def test_a_stand_ins_bluff_is_not_held_against_the_person():
    match = rigged("machacek", "31", "", penalties=1)
    assert review(scripted(match, THROW, "claim:66", "doubt", absent=[1])).highlights == ()
