import re
from dataclasses import replace
from functools import cache
from itertools import islice

import pytest

from adapters.discord.render import Renderer
from adapters.telegram.markup import Markup, length
from engine.games import GAMES, view_for
from engine.languages import LANGUAGES
from engine.port import MAX_NOTE, Screen, Style, Text
from engine.rules.dice import ListedDice
from engine.rules.game import THROW
from engine.rules.match import Match
from engine.rules.simultaneous import SimultaneousMatch
from engine.screens import coach
from engine.screens.coach import SEATS_A_PAGE, hint_text, page_count
from engine.screens.viewer import viewer_in
from engine.strategy.base import Level, Unit
from engine.strategy.coach import Hint, Idea
from engine.strategy.history import History, Step
from engine.views.translator import Translator
from tests.support.coaching import (
    WITH_DECISIONS,
    choices,
    eventful,
    fewest_seats,
    hint,
    played,
    review,
    scripted,
    table_after,
)
from tests.support.games import play, rigged

NAMES = ["Jana", "Petr", "Eva"]
# Every character but the first two needs escaping on Discord.
LONG_NAMES = [f"{seat:02}" + "_*" * 16 for seat in range(20)]


def review_screen(table, *what):
    return coach.review_screen(table, viewer_in(table.home), *what)


def text_of(screen):
    return "\n".join(line.text for line in screen.body)


def shown(history, language="en"):
    return text_of(review_screen(table_after(history, NAMES, language), review(history)))


@pytest.mark.parametrize("slug", WITH_DECISIONS)
def test_a_hint_names_two_different_moves_and_fits_an_alert(slug):
    for view in islice(choices(slug, fewest_seats(slug), Level.RANDOM), 8):
        advice = hint(view)
        for language in LANGUAGES:
            game_view = view_for(slug)(view.game, Translator(language), LONG_NAMES)
            text = hint_text(game_view, view.seat, advice)
            best, runner_up = (line.split(": ", 1)[1] for line in text.split("\n")[:2])
            assert best != runner_up
            assert length(text) <= MAX_NOTE


@pytest.mark.parametrize(
    ("language", "unit", "best", "other", "is_estimate", "ending"),
    [
        ("en", Unit.WIN, 0.62, 0.4, False, "to win: 62% with the first, 40% with the second."),
        ("en", Unit.WIN, 0.502, 0.499, False, "50.2% with the first, 49.9% with the second."),
        ("en", Unit.WIN, 0.998, 0.5, False, "99.8% with the first, 50.0% with the second."),
        ("en", Unit.WIN, 1, 0.504, True, "about 99% with the first, 50% with the second."),
        ("cs", Unit.WIN, 0.334, None, True, "S prvním vyhraješ asi na 33 %."),
        ("en", Unit.WIN, None, None, True, "Next best: ✋ Stand on 7"),
        ("cs", Unit.WIN, 0, 0, False, "Tak či tak vyhraješ na 0 %."),
        ("cs", Unit.POINTS, 1, -1, False, "o 2,0 zápalky výhodnější."),
        ("en", Unit.POINTS, 1, 1, False, "Just as good: ✋ Stand on 7"),
        ("en", Unit.POINTS, 1, 1, True, "The two are too close to call."),
    ],
)
def test_a_hint_puts_the_difference_in_plain_words(
    language, unit, best, other, is_estimate, ending
):
    match = rigged("sestnact", "34", "")
    play(match, THROW)
    view = view_for("sestnact")(match.game, Translator(language), NAMES)
    ideas = Idea("roll", "roll", best), Idea("stand", "stand", other)
    assert hint_text(view, 0, Hint(unit, *ideas, best == other, is_estimate)).endswith(ending)


@cache
def reviewed(slug, seats):
    short = {"pile": 3, "rounds": 1, "throws": 1, "penalties": 1, "order": "fixed"}
    options = {name: it for name, it in short.items() if name in GAMES[slug].options}
    history = eventful(slug, [Level.RANDOM] * seats, **options)
    return history, review(history)


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("slug", WITH_DECISIONS)
async def test_a_full_tables_review_has_everybody_and_fits_both_platforms(slug, language):
    history, found = reviewed(slug, GAMES[slug].max_seats)
    table = table_after(history, LONG_NAMES, language)
    headings = []
    for page in range(page_count(table)):
        screen = review_screen(table, found, page)
        # A platform drops spare lines before it shortens anything.
        needed = [it for it in screen.body if not it.spare]
        marked = Screen((Text("first to go", spare=True), *needed))
        assert "first to go" in (await Renderer().body(marked)).json["content"]
        assert "first to go" in Markup("bot", []).html(marked, private=False)
        assert all(len(row) <= 5 for row in screen.buttons)
        assert len(screen.buttons) <= 5
        headings += [it.text[:2] for it in screen.body[1:] if it.style is Style.STRONG]
    assert sorted(map(int, headings)) == list(history.ended.seats)


def test_the_costliest_decision_is_shown_as_the_board_asked_it():
    moves = [THROW, "roll", "roll", "stand", THROW, "roll", "stand"]
    text = shown(scripted(rigged("oko", "666", "66"), *moves))
    assert "2 decisions and 1 mistake.\nIt came at decision 2:\n" in text
    assert "Petr has 12" in text
    assert "Played: ✋ Stand on 12\nBetter: 🎲 Roll (no risk)" in text
    assert re.search(r"^>.*\b12\b.*Petr$", text, re.MULTILINE), "the sheet as it stood"
    assert re.search(r"cut the chance to win from \d+% to 0%", text)


@pytest.mark.parametrize(
    ("language", "sentences"),
    [
        ("en", "🍀 Jana had the most luck.\n🧠 Petr played without a mistake."),
        ("cs", "🍀 Největší kliku má Jana.\n🧠 Bez chyby hraje Petr."),
    ],
)
def test_a_review_says_who_was_lucky_and_who_played_well(language, sentences):
    """Jana makes a poor call, and wins with it."""
    assert sentences in shown(
        scripted(rigged("cara", "555555", "123456"), "call:odd", "call:sets"), language
    )


def test_where_all_err_the_one_who_gave_least_away_played_best():
    history = scripted(rigged("cara", "113355", "123456"), "call:odd", "call:even")
    text, (jana, petr) = shown(history), review(history).seats
    assert petr.play < jana.play < 0
    assert "🧠 Jana played best" in text


def test_a_review_of_one_seat_tells_luck_and_play_in_points():
    text = shown(scripted(rigged("vysoke-domovni-cislo", "611"), THROW, "place:3", "place:2"))
    assert "Jana had bad luck: the dice gave" in text
    assert "Mistakes cost " in text


def test_a_review_that_rests_on_estimates_says_so_and_tells_no_unchecked_chance():
    text = shown(scripted(rigged("o-tri", "111", "", ""), "call:3"))
    assert "1 mistake" in text and "has to estimate" in text and "%" not in text


def test_a_review_that_rests_on_estimates_calls_no_decision_sound():
    text = shown(played("o-tri", [Level.EXPERT] * 3))
    assert "Nobody made a clear mistake." in text
    assert "and no clear mistake." in text and "sound" not in text


@pytest.mark.parametrize(
    ("language", "lines"),
    [
        ("en", ["Jana has ⚂⚀, claims 65, and Petr believes it", "1 of 1 claim, and none got"]),
        ("cs", ["Jana má ⚂⚀, hlásí 65 a Petr tomu věří", "Hlásí 1×, z toho 1× blafuje a 1× to"]),
    ],
)
def test_machaceks_review_tells_of_the_bluffs(language, lines):
    match = rigged("machacek", "13", "41", penalties=1)
    text = shown(scripted(match, THROW, "claim:65", "roll", "claim:66", "doubt"), language)
    assert all(line in text for line in lines), text


@pytest.mark.parametrize("language", LANGUAGES)
def test_vrhcabys_review_draws_each_seats_move_and_the_better_one_on_its_board(language):
    history, found = reviewed("vrhcaby", 2)
    table, seats = table_after(history, LONG_NAMES, language), set()
    viewer = replace(viewer_in(table.home), pictures=True)
    for page in range(page_count(table)):
        screen = coach.review_screen(table, viewer, found, page)
        drawing = screen.picture.drawing.board
        mistake = found.seats[drawing.mover].costliest
        names = [it.name for it in drawing.sides]
        then = view_for("vrhcaby")(mistake.view.game, Translator(language), names)
        assert screen.picture == then.review_picture(mistake.made, mistake.better) != then.picture()
        assert screen.buttons[0][page].label.startswith(f"✓ {drawing.mover:02}")
        marked = replace(screen, body=(Text("first to go", spare=True), *screen.body))
        assert "first to go" in Markup("bot", []).html(marked, private=False)
        as_text = coach.review_screen(table, replace(viewer, pictures=False), found, page)
        assert not as_text.picture and any(it.style is Style.GRID for it in as_text.body)
        seats.add(drawing.mover)
    assert seats == {0, 1}


def test_a_game_in_which_nobody_had_a_choice_was_all_luck():
    assert "all luck" in shown(played("skrtani", [Level.RANDOM] * 2))


def test_a_review_that_was_cut_short_admits_it():
    history = played("sestnact", [Level.RANDOM] * 2)
    screen = review_screen(table_after(history, NAMES), review(history, cpu_seconds=0))
    assert "too long" in text_of(screen)


def test_only_a_table_that_needs_pages_has_buttons():
    def labels(seats):
        history, found = reviewed("oko", seats)
        screen = review_screen(table_after(history, LONG_NAMES), found)
        return [it.label for row in screen.buttons for it in row]

    assert labels(SEATS_A_PAGE) == []
    assert labels(5) == ["✓ 1–2", "3–4", "5"]


def test_where_turns_are_together_nobody_is_judged_on_what_they_could_not_see():
    def game(match_type, petrs):
        """Jana stands on 18, and Petr on his three dice."""
        match = match_type(GAMES["oko"](2), ListedDice(["666", petrs]))
        made = [Step(seat, it) for seat in (0, 1) for it in (THROW, "roll", "roll", "stand")]
        for seat, move, *_ in made:
            match.play(seat, move)
        return History.of(match, made)

    assert "3 decisions and 1 mistake" in shown(game(Match, "665"))
    assert "Nobody made a clear mistake" in shown(game(SimultaneousMatch, "665"))
    timid = shown(game(SimultaneousMatch, "111"))
    assert "Petr has 3" in timid and "%" not in timid
