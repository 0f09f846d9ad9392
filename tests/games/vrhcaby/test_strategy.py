from random import Random

import pytest

from engine.games import choose, strategy_for
from engine.games.vrhcaby.boards import boards_of
from engine.games.vrhcaby.match_chances import chance_after_a_win, chances_by_ending
from engine.games.vrhcaby.net import MAIN_FILE, QUICK_FILE, chances
from engine.games.vrhcaby.position import BAR, STARTS, Position, side_of
from engine.games.vrhcaby.rules import Vrhcaby
from engine.games.vrhcaby.search import FILTERS
from engine.games.vrhcaby.strategy import appraisal
from engine.rules.game import RESIGN, THROW
from engine.simulation.series import simulate
from engine.strategy import solved
from engine.strategy.base import Level
from engine.strategy.coach import CLEAR, loss
from tests.games.vrhcaby.positions import CASES, match_of, thrown
from tests.support.coaching import hint, review, scripted
from tests.support.games import rigged

CLASSIC = {24: 2, 13: 5, 8: 3, 6: 5}
SKILLED = pytest.mark.parametrize("level", [Level.REGULAR, Level.EXPERT])


def chosen(level, mine, theirs, dice, **options):
    return choose(thrown(mine, theirs, dice, **options).view(0), level, Random(0))


@SKILLED
@pytest.mark.parametrize(
    ("dice", "move"), [("31", "8/5 6/5"), ("42", "8/4 6/4"), ("61", "13/7 8/7"), ("53", "8/3 6/3")]
)
def test_an_opening_throw_that_can_make_a_bridge_makes_it(level, dice, move):
    assert chosen(level, CLASSIC, CLASSIC, dice) == move


@pytest.mark.parametrize("level", [Level.BEGINNER, Level.REGULAR, Level.EXPERT])
def test_no_hit_tempts_anybody_from_bearing_off_the_last_stones(level):
    assert chosen(level, {5: 1, 3: 1}, {23: 1, 6: 14}, "53") == "5/off 3/off"


@SKILLED
def test_a_blot_far_along_its_way_is_hit(level):
    theirs = {24: 2, 13: 4, 8: 3, 7: 1, 6: 5}
    assert "24/18" in chosen(level, CLASSIC, theirs, "64")


@SKILLED
def test_no_needless_blot_is_left_in_front_of_an_enemy(level):
    mine, theirs = {8: 2, 6: 4, 5: 4, 4: 3, 3: 2}, {24: 2, 6: 4, 5: 3, 4: 3, 3: 3}
    match = thrown(mine, theirs, "43")
    assert 1 not in match.game.results[chosen(level, mine, theirs, "43")].mine


@SKILLED
def test_in_a_race_stones_come_off(level):
    home = {6: 2, 5: 2, 4: 2, 2: 2, 1: 2}
    assert chosen(level, home, home, "42") == "4/off 2/off"


@SKILLED
def test_a_lost_game_is_still_saved_from_a_gammon(level):
    mine = {8: 1, 6: 5, 5: 5, 1: 4}
    assert chosen(level, mine, {1: 2}, "21") == "8/6 1/off"


def test_the_beginner_takes_any_hit():
    match = thrown(CLASSIC, {24: 1, 13: 6, 8: 3, 6: 5}, "53")
    for seed in range(5):
        assert match.game.results[choose(match.view(0), Level.BEGINNER, Random(seed))].theirs[BAR]


def test_the_expert_plays_for_a_gammon_only_when_the_score_needs_one():
    def gammon_chances(my_score):
        total = 0
        for case in CASES[::3]:
            match = match_of(case)
            match.game.points, match.game.scores = 3, [my_score, 2]
            result = match.game.results[appraisal(match.view(0), plies=0).ranked()[0]]
            total += chances(solved.load(MAIN_FILE), boards_of([result]))[0, -2:].sum()
        return total

    assert gammon_chances(my_score=1) > gammon_chances(my_score=2) + 0.1


@pytest.mark.parametrize("start", STARTS)
def test_match_chances_favour_the_side_that_begins_and_grow_with_the_lead(start):
    last_game, level, ahead, far_ahead = (
        chance_after_a_win(start, *needs) for needs in ((1, 1), (5, 5), (4, 5), (2, 5))
    )
    assert 0.4 < last_game < level < 0.5 < ahead < far_ahead < 1
    assert chances_by_ending(start, 1, 2) == pytest.approx([0, 0, 1 - last_game, 1, 1, 1])


def test_a_hint_in_a_match_tells_the_chance_of_the_last_throws():
    # The rival has one throw before the last stone comes off, and 27 of the 36 win.
    view = thrown({2: 1, 1: 2}, {6: 1}, "21", points=4).view(0)
    advice, ahead = hint(view), chance_after_a_win(view.game.start, 3, 4)
    assert advice.is_estimate
    assert advice.chance == pytest.approx(9 / 36 * ahead + 27 / 36 * (1 - ahead), abs=0.02)


def test_no_chance_is_told_for_rules_that_the_nets_have_not_learnt():
    assert hint(thrown(CLASSIC, CLASSIC, "31", points=5, doubles="two").view(0)).chance is None


@pytest.mark.parametrize(("scores", "is_told"), [([4, 1], True), ([2, 2], False), ([4, 4], False)])
def test_no_chance_is_told_while_the_match_hangs_on_one_game(scores, is_told):
    view = thrown(CLASSIC, CLASSIC, "31", points=5).view(0)
    view.game.scores = scores
    advice = hint(view)
    assert (advice.best.move, advice.chance is not None) == ("8/5 6/5", is_told)


def test_close_plays_get_one_chance_and_a_clear_gap_gets_two():
    close, clear = (hint(thrown(CLASSIC, CLASSIC, it, points=5).view(0)) for it in ("43", "31"))
    assert close.is_even and close.chance and close.runner_up.worth is None
    assert 0.5 < clear.chance > clear.runner_up.worth > 0.45


def test_a_review_of_a_match_tells_what_a_mistake_does_to_the_chance():
    match = rigged("vrhcaby", "31", "3131", points=4, start="classic")
    history = scripted(match, THROW, "24/21 24/23", THROW, RESIGN, THROW, RESIGN)
    better, made = review(history).seats[0].costliest.chances
    assert 0.6 > better > 0.5 > made > 0.4


@pytest.mark.parametrize(
    ("points", "unit", "low", "high"), [(1, "points", -3, 3), (5, "win", 0, 1)]
)
def test_a_single_game_is_appraised_in_points_and_a_match_in_chances(points, unit, low, high):
    for case in CASES[::100]:
        view = match_of(case).view(0)
        view.game.points = points
        found = strategy_for("vrhcaby").appraise(view)
        assert (found.unit, tuple(found.values)) == (unit, view.moves)
        assert all(low <= value <= high for value in found.values.values())


def test_a_review_never_blames_what_only_the_deeper_search_prefers():
    found = strategy_for("vrhcaby").appraise_for_review(thrown(CLASSIC, CLASSIC, "21").view(0))
    assert FILTERS[-1].margin < CLEAR * found.error


@pytest.mark.parametrize("points", [1, 3, 15])
@pytest.mark.parametrize(
    ("dice", "move", "blamed"),
    [
        ("43", "24/21 13/9", False),
        ("43", "13/9 13/10", False),
        ("43", "24/20 13/10", False),
        ("64", "24/18 13/9", False),
        ("64", "8/2 6/2", False),
        ("31", "24/21 24/23", True),
    ],
)
def test_a_review_accepts_each_sound_opening_and_blames_a_poor_one(points, dice, move, blamed):
    view = thrown(CLASSIC, CLASSIC, dice, points=points).view(0)
    found = strategy_for("vrhcaby").appraise_for_review(view)
    cost = loss(found.unit, max(found.values.values()), found.values[move], found.error)
    assert (cost > 0) == blamed


@pytest.mark.parametrize(
    ("points", "expected_result", "actual_result"), [(1, 0, [2, -2]), (2, 0.5, [1, 0])]
)
def test_a_review_counts_in_the_unit_of_the_appraisals(points, expected_result, actual_result):
    match, strategy = thrown({1: 1}, {6: 15}, "21", points=points), strategy_for("vrhcaby")
    match.play(*match.forced())
    assert strategy.expected_result(match.game, 0) == expected_result
    assert [strategy.actual_result(match.game, seat) for seat in (0, 1)] == actual_result


@pytest.mark.parametrize(("point", "ways_off"), [(6, 27), (5, 31), (4, 34), (1, 36)])
@pytest.mark.parametrize("file", [MAIN_FILE, QUICK_FILE], ids=["main", "quick"])
def test_the_nets_know_the_odds_of_the_last_throw(file, point, ways_off):
    position = Position(side_of({1: 1}), side_of({point: 1}))
    (endings,) = chances(solved.load(file), boards_of([position]))
    assert endings[:3].sum() == pytest.approx(ways_off / 36, abs=0.06)


def test_the_weights_are_small():
    assert MAIN_FILE.stat().st_size + QUICK_FILE.stat().st_size < 800_000


def test_the_expert_beats_the_regular_even_without_its_search(monkeypatch):
    monkeypatch.setattr("engine.games.vrhcaby.strategy.FILTERS", ())
    played = simulate(Vrhcaby, [Level.REGULAR, Level.EXPERT], 24, 1, {"start": "classic"})
    assert played.seats[1].win_share > 0.5


@pytest.mark.parametrize(
    ("better", "worse"),
    [
        (Level.REGULAR, Level.BEGINNER),
        (Level.BEGINNER, Level.RANDOM),
    ],
)
def test_each_level_beats_the_one_below(better, worse):
    played = simulate(Vrhcaby, [worse, better], 24, seed=1, options={"start": "classic"})
    assert played.seats[1].win_share > 0.5
