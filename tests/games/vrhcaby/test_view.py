from random import Random
from statistics import fmean

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.games import choose
from engine.games.vrhcaby.position import BAR
from engine.games.vrhcaby.rules import PASS, Vrhcaby
from engine.games.vrhcaby.view import VrhcabyView
from engine.languages import LANGUAGES
from engine.port import MAX_BUTTON_LABEL, MAX_NOTE, ROW_WIDTH
from engine.rules.game import RESIGN, THROW
from engine.rules.match import Match
from engine.simulation.series import SeededDice
from engine.strategy.base import Level
from engine.views.game_view import DRAFT, GRID_WIDTH, Choice
from engine.views.translator import Translator
from tests.games.vrhcaby.positions import CASES, match_of, matches, thrown
from tests.support.games import play, rigged
from tools.bench.vrhcaby import cost_of

DISCORD, TELEGRAM = 4, 9
CLASSIC = {24: 2, 13: 5, 8: 3, 6: 5}
SCATTERED = dict.fromkeys(range(7, 22), 1)


def view_of(match, rows=TELEGRAM, language="en", **more):
    return VrhcabyView(match.game, Translator(language), ("Jana", "Petr"), rows, **more)


class Phone:
    """Shows a face's buttons and keeps its draft, as a table does."""

    def __init__(self, match, rows=TELEGRAM, language="en", private=False):
        self.view = view_of(match, rows, language, private=private)
        self.draft, self.echo, self.redraws, self.moves = "", "", 0, ()
        self.show("")

    def show(self, draft):
        rows = self.view.buttons(draft)
        live = [it for row in rows for it in row if it.action]
        self.buttons = {it.label: it.action for it in live}
        self.labels = [it.label for row in rows for it in row]
        assert len(self.buttons) == len(set(self.buttons.values())) == len(live)
        assert all(it.action.isascii() and len(it.action) <= 40 for it in live)
        assert all(0 < len(label) <= MAX_BUTTON_LABEL for label in self.labels)
        assert all(0 < len(row) <= ROW_WIDTH for row in rows)
        assert len(rows) <= min(self.view.rows, 8)
        assert not set("".join(self.labels)) & set("/*")

    def press(self, action):
        if not action.startswith(DRAFT):
            self.moves = (action,)
            return
        drafted = self.view.tap(0, self.draft, action.removeprefix(DRAFT))
        assert drafted.moves or drafted.redraw or 0 < len(drafted.echo) <= MAX_NOTE
        self.draft, self.echo, self.moves = drafted.draft, drafted.echo, drafted.moves
        if drafted.redraw:
            self.redraws += 1
            self.show(self.draft)

    def tap(self, *labels):
        for label in labels:
            self.press(self.buttons[label])
        return self


def opening(dice="31", rows=TELEGRAM, private=False):
    return Phone(thrown(CLASSIC | {9: 1, 10: 1, 13: 3}, CLASSIC, dice), rows, private=private)


def second_seat_to_play(dice):
    """After the first seat's 3-1 from the classic start, which leaves a lone stone on 5."""
    match = rigged("vrhcaby", "31", dice, start="classic")
    play(match, THROW, "8/5 24/23", THROW)
    return match


@settings(max_examples=150, derandomize=True, deadline=None, database=None)
@given(matches(), st.sampled_from([DISCORD, TELEGRAM]), st.sampled_from(LANGUAGES), st.integers())
def test_any_taps_and_restarts_end_in_a_legal_play(match, rows, language, seed):
    phone, rng = Phone(match, rows, language), Random(seed)
    for _ in range(500):
        phone.press(rng.choice([it for it in phone.buttons.values() if it != DRAFT + RESIGN]))
        if phone.moves:
            break
        if rng.random() < 0.1:
            phone.draft = ""
    (move,) = phone.moves
    match.play(0, move)
    assert [sum(side) for side in match.game.sides] == [15, 15]


@pytest.mark.parametrize("rows", [DISCORD, TELEGRAM])
def test_the_buttons_reach_every_legal_play(rows):
    few = [match_of(case) for case in CASES[::10] if len(case["results"]) < 40]
    for match in [*few, thrown(SCATTERED, {1: 2}, "21")]:
        phone, reached, seen, screens = Phone(match, rows), set(), {""}, [""]
        for screen in screens:
            phone.show(screen)
            for action in list(phone.buttons.values()):
                drafted = action.startswith(DRAFT) and phone.view.tap(0, screen, action[1:])
                if not drafted:
                    reached.add(action)
                elif drafted.redraw and drafted.draft not in seen:
                    seen.add(drafted.draft)
                    screens.append(drafted.draft)
                elif not drafted.redraw and "✓ Confirm" in phone.buttons:
                    confirm = phone.buttons["✓ Confirm"].removeprefix(DRAFT)
                    reached.update(phone.view.tap(0, drafted.draft, confirm).moves)
                    reached.update(drafted.moves)
        assert {match.legal(0, it) for it in reached} - {RESIGN} == set(match.game.choices(0))


def test_a_few_plays_are_one_button_each():
    phone = Phone(thrown({BAR: 1, 13: 2}, {BAR - 8: 1}, "53"))
    assert phone.labels == ["start→17", "start→20, 13→10", "start→22, 13→8💥", "🏳 Resign…"]
    assert phone.tap("start→22, 13→8💥").moves == ("bar/22 13/8",)


def test_on_telegram_the_last_step_is_echoed_and_costs_no_redraw():
    phone = opening().tap("⚂ 8→5", "⚀ 6→5")
    assert (phone.redraws, phone.moves) == (1, ())
    assert phone.echo.startswith("8→5, 6→5")
    assert phone.tap("✓ Confirm").moves == ("8/5 6/5",)


@pytest.mark.parametrize(("rows", "private"), [(DISCORD, False), (TELEGRAM, True)])
def test_where_redraws_are_free_every_step_is_shown_and_confirm_survives_a_restart(rows, private):
    phone = opening(rows=rows, private=private).tap("⚂ 8→5")
    assert "✓ Confirm" not in phone.buttons
    assert phone.tap("⚀ 6→5").redraws == 2
    phone.draft = ""
    assert phone.tap("✓ Confirm").moves == ("8/5 6/5",)


def test_after_a_restart_confirm_asks_again_for_the_echoed_step():
    phone = opening().tap("⚂ 8→5", "⚀ 6→5")
    phone.draft = ""
    assert phone.tap("✓ Confirm").moves == ()
    assert "⚀" in phone.echo
    assert phone.tap("⚀ 6→5", "✓ Confirm").moves == ("8/5 6/5",)


def test_confirm_never_plays_a_draft_that_does_not_go_on_from_its_screen():
    phone = opening().tap("⚂ 8→5")
    phone.draft = "13/10 6/5"
    assert phone.tap("✓ Confirm").moves == ()


def test_a_double_tap_takes_one_step():
    phone = opening()
    action = phone.buttons["⚂ 8→5"]
    phone.press(action)
    phone.press(action)
    assert phone.draft == "8/5"


def test_steps_tapped_before_the_redraw_comes_add_up_or_replace_the_same_die():
    phone = opening()
    first_screen = phone.buttons
    for label, draft in [("⚂ 13→10", "13/10"), ("⚂ 8→5", "8/5"), *[("⚀ 6→5", "8/5 6/5")] * 2]:
        phone.press(first_screen[label])
        assert phone.draft == draft
    assert phone.tap("✓ Confirm").moves == ("8/5 6/5",)


@pytest.mark.parametrize("rows", [DISCORD, TELEGRAM])
def test_undo_takes_back_one_step_at_a_time(rows):
    phone = opening(rows=rows)
    first_screen = phone.labels
    assert phone.tap("⚂ 8→5", "⚀ 6→5", "↩ Undo").draft == "8/5"
    assert phone.tap("↩ Undo").draft == ""
    assert phone.labels == first_screen


def test_resigning_asks_first_and_names_the_price():
    phone = opening().tap("🏳 Resign…")
    assert phone.moves == ()
    assert "⚂ 8→5" in phone.tap("No, play on").buttons
    assert phone.tap("🏳 Resign…", "🏳 Yes, lose a backgammon (3 points)").moves == (RESIGN,)


@pytest.mark.parametrize(
    "forged",
    ["", "go", "go:8/4", "go:5/8", "ok:13/12", "x:8/5", "go:8/5 6/5 6/5", "undo:99/1", "go:/"],
)
def test_a_forged_tap_is_refused(forged):
    assert opening().view.tap(0, "", forged) is None


def test_taps_are_refused_out_of_turn_and_before_the_throw():
    assert opening().view.tap(1, "", "go:8/5") is None
    assert view_of(rigged("vrhcaby", "", "")).tap(0, "", RESIGN) is None


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_buttons_label_can_be_typed_at_the_console(language):
    match = thrown({6: 2, 4: 1, 1: 3}, {BAR - 2: 1}, "64")
    view = view_of(match, language=language)
    for move in match.game.choices(0):
        assert view.read_move(0, view.label(0, move).upper()) == move
    assert view.read_move(0, "nonsense") == "nonsense"


@settings(max_examples=40, derandomize=True, deadline=None, database=None)
@given(matches(), st.sampled_from(LANGUAGES))
def test_the_second_seat_may_type_the_boards_numbers_or_its_own(match, language):
    game = match.game
    game.sides, game.turn = game.sides[::-1], 1
    view = view_of(match, language=language)
    for move in set(game.choices(1)[:20]) - {PASS}:
        assert view.read_move(1, view.label(1, move)) == view.read_move(1, move) == move


def test_the_text_board_keeps_its_stones_and_numbers_in_place():
    match = thrown({24: 2, 6: 13}, {BAR: 1, 3: 4}, "65")
    before = view_of(match).sheet()
    assert before[0] == ">24 XX             ·  1"
    assert before[5] == " 19 ·          X(13)  6<"
    assert before[-1].split() == ["O", "1", "10", "37", "Petr"]
    play(match, "24/18 24/19")
    after = view_of(match).sheet()
    assert after[2] == before[2] == " 22 OOOO           ·  3"
    assert after[5] == " 19 X          X(13)  6"
    assert max(map(len, before + after)) <= GRID_WIDTH


def test_the_second_seats_buttons_log_and_boards_use_the_first_seats_numbers():
    match = second_seat_to_play("43")
    view = view_of(match)
    assert Choice("⚃ 1→5💥", "~go:24/20") in view.buttons("")[0]
    assert view.how_to().startswith("Petr runs from point 1 to 24.")
    assert view.label(1, "24/20 13/10") == "1→5💥, 12→15"
    [event] = play(match, "24/20 13/10")
    assert view.tell(event) == "Petr throws ⚃⚂ and moves 1→5💥, 12→15, hitting a stone"
    assert "Petr: 1 on 1, 1 on 5, 4 on 12, 1 on 15," in view.picture().alt
    assert view.sheet()[4].endswith("O  5")


def test_two_stones_that_go_the_same_way_are_counted():
    assert view_of(second_seat_to_play("22")).label(1, "13/11 13/11 6/4 6/4") == (
        "2× 12→14, 2× 19→21"
    )


def test_half_a_move_shows_on_the_picture_the_text_board_and_the_prompt():
    match = second_seat_to_play("43")
    view = view_of(match, draft="24/20")
    board = view.picture().drawing
    assert (board.move, board.spent) == ((1, ((24, 20),)), (4,))
    assert (board.sides[1].points[20 - 1], board.sides[0].waiting) == (1, 1)
    assert view.sheet()[4].endswith("O  5")
    assert view.prompt() == "Petr throws ⚃⚂ and has picked 1→5💥, with ⚂ left to play."
    assert view.picture() != view_of(match).picture()


def test_a_reviews_picture_has_the_board_as_it_stood_and_both_plays():
    view = view_of(second_seat_to_play("43"))
    plays = view.review_picture("24/20 24/21", "13/9 13/10").drawing
    assert plays.board.sides == view.picture().drawing.sides
    assert (plays.board.dice, plays.board.move.steps) == ((4, 3), ())
    assert (plays.made, plays.better) == ((1, ((24, 20), (24, 21))), (1, ((13, 9), (13, 10))))
    assert view.review_picture("resign", "13/9 13/10").drawing.made.steps == ()


@pytest.mark.parametrize(
    ("mine", "draft", "movable"),
    [
        ({BAR: 1, 13: 2}, "", {BAR}),
        ({BAR: 1, 13: 2}, "bar/20", {20, 13}),
        ({BAR: 1, 13: 2}, "bar/20 13/10", set()),
        ({13: 2, 2: 1}, "", {13}),
    ],
)
def test_only_the_stones_that_can_move_now_are_marked(mine, draft, movable):
    assert view_of(thrown(mine, {1: 2}, "53"), draft=draft).picture().drawing.movable == movable


def test_a_turn_takes_under_two_redraws_on_average_in_a_telegram_group():
    match, rng, redraws = Match(Vrhcaby(2), SeededDice(0)), Random(0), []
    while not match.game.over:
        seat = match.game.turn
        match.play(seat, THROW)
        move = choose(match.view(seat), Level.REGULAR, rng)
        has_a_choice = len(match.game.results) > 1
        redraws.append(cost_of(view_of(match), move).redraws if has_a_choice else 1)
        match.play(seat, move)
    assert fmean(redraws) < 2


def test_the_picture_shows_the_throw_and_the_last_play_and_has_a_text_form():
    match = rigged("vrhcaby", "31", "62", start="classic", points=3)
    play(match, THROW, "6/5 8/5", THROW)
    picture = view_of(match).picture()
    board = picture.drawing
    assert (board.mover, board.dice) == (1, (6, 2))
    assert board.move == (0, ((8, 5), (6, 5)))
    assert [(side.pips, side.score) for side in board.sides] == [(163, "0/3"), (167, "0/3")]
    assert "Jana: 2 on 24, 5 on 13, 2 on 8, 4 on 6, 2 on 5, 0 at the start, 0 off." in picture.alt


@pytest.mark.parametrize(("language", "words"), [("en", "or near the"), ("cs", "kousek za ním")])
def test_a_backgammon_is_told_truly_when_no_stone_waits_at_the_start(language, words):
    match = rigged("vrhcaby", "31", "", start="classic")
    *_, won = play(match, THROW, RESIGN)
    assert won.facts["points"] == 3 and not match.game.sides[0][BAR]
    assert words in view_of(match, language=language).tell(won)


def test_the_log_says_when_a_turn_played_itself():
    def told(theirs):
        match = thrown({BAR: 2}, theirs, "65")
        return view_of(match).tell(*match.play(*match.forced()))

    assert told({6: 1}) == "Jana throws ⚅⚄ and moves start→19💥, start→20 (forced), hitting a stone"
    assert told({6: 2, 5: 2}) == "Jana throws ⚅⚄ and cannot move"


@pytest.mark.parametrize(
    ("theirs", "dice", "said"),
    [
        ({1: 2}, "21", "Which stones move?"),
        ({1: 2}, "22", "A double: four steps."),
        ({BAR - 10: 2, BAR - 7: 2}, "33", "Only 3 of the four steps can be played."),
    ],
)
def test_the_prompt_says_how_many_steps_there_are(theirs, dice, said):
    assert view_of(thrown({22: 1, 13: 1}, theirs, dice)).prompt().endswith(said)


@pytest.mark.parametrize(
    ("mine", "dice", "typed", "move"),
    [
        ({BAR: 1, 6: 2}, "31", "b/22 6/5", "bar/22 6/5"),
        ({BAR: 1, 6: 2}, "31", "bar 22 6 5", "bar/22 6/5"),
        ({6: 2, 4: 2}, "61", "6/o 4/3", "6/off 4/3"),
        ({6: 2, 4: 2}, "61", "6 ven 4 3", "6/off 4/3"),
        ({13: 2, 8: 2}, "22", "22: 13/11x2 8 6 (2)", "13/11 13/11 8/6 8/6"),
    ],
)
def test_the_bar_and_off_may_be_typed_short(mine, dice, typed, move):
    assert view_of(thrown(mine, {1: 2}, dice)).read_move(0, typed) == move
