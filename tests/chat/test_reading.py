"""The reader of commands by itself, over every game, option and language."""

import pytest

from engine.chat.reading.arguments import Unclear, read_cup, read_play, read_settings
from engine.chat.reading.games import find_game, label
from engine.chat.reading.text import listed
from engine.folding import fold
from engine.games import GAMES
from engine.languages import LANGUAGES
from engine.screens import parts
from engine.screens.settings import settings_screen
from engine.store.chats import ChatSettings
from engine.views.translator import Translator

ENGLISH = Translator("en")
CASES = {
    "atlanta": "Atlanty, Atlantě, Atlantu, Atlanto, Atlantou",
    "bank": "banku, bankem",
    "cara": "čáry, čáře, čáru, čárou",
    "deset-tisic": "deseti tisíc, deseti tisícům, desíti tisících, deseti tisíci",
    "houpacka": "houpačky, houpačce, houpačku, houpačkou",
    "hra-na-sest": "hry na šest, hře na šest, hru na šest, hrou na šest",
    "jedenact-zlatych": "jedenácti zlatých, jedenácti zlatým, jedenácti zlatými",
    "jednadvacet": "jednadvaceti, jednadvacíti, jednadvacítku",
    "kravsky-ohon": "kravského ohonu, kravskému ohonu, kravském ohoně, kravským ohonem",
    "machacek": "macháčka, macháčkovi, macháčku, macháčkem",
    "maraton": "maratonu, maratoně, maratonem",
    "maroko": "Maroka, Maroku, Marokem",
    "nizsi-bere": "nižšího bere, nižším bere",
    "o-kolik": "o kolika",
    "o-tri": "o třech",
    "oko": "oka, oku, okem",
    "petka": "pětky, pětce, pětku, pětkou",
    "poker": "pokeru, pokru, pokerem",
    "rychla-stovka": "rychlé stovky, rychlé stovce, rychlou stovku, rychlou stovkou",
    "sestnact": "šestnácti, šestnáctku",
    "skrtani": "škrtáním",
    "stovka": "stovky, stovce, stovku, stovkou",
    "vabank": "vabanku, vabankem",
    "velka-sedmicka": "velké sedmičky, velké sedmičce, velkou sedmičku, sedmičkou",
    "vrhcaby": "vrhcábů, vrhcábům, ve vrhcábech, s vrhcáby",
    "vsechno-nebo-nic": "všeho nebo ničeho, všemu nebo ničemu, vším nebo ničím",
    "vysoke-domovni-cislo": "vysokého domovního čísla, vysokém domovním čísle, domovním číslem",
    "vzducholod": "vzducholodi, vzducholodě, vzducholodí",
    "zla-trojka": "zlé trojky, zlé trojce, zlou trojku, zlou trojkou",
    "zradna-jednicka": "zrádné jedničky, zrádné jedničce, zrádnou jedničku",
}


@pytest.mark.parametrize("slug", CASES)
def test_a_game_is_found_in_every_czech_case(slug):
    for form in CASES[slug].split(", "):
        assert find_game(form) is GAMES[slug], form
        assert read_cup(ENGLISH, f"oko, {form} a poker")[1][1:] == [GAMES[slug], GAMES["poker"]]


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_a_label_is_understood_with_every_option_as_the_lobby_shows_it(game, language):
    translator = Translator(language, game.slug)
    name = label(translator, game)
    assert read_play(ENGLISH, name) == (game, {})
    shown = [
        (
            option,
            value,
            translator(f"option-{option}"),
            parts.option_value(translator, option, value),
        )
        for option, it in game.options.items()
        for value in it.offered
    ]
    shown += [("level", "expert", translator("option-level"), translator("level-expert"))]
    for option, value, caption, text in shown:
        typings = [f"{caption}{sign}{text}" for sign in ("=", ": ", " ")] + [f"{option}={value}"]
        for typed in typings + [text] * isinstance(value, str):
            assert read_play(ENGLISH, f"{name} {typed}") == (game, {option: value}), typed
            assert read_play(ENGLISH, f"{game.slug}, {typed}.") == (game, {option: value}), typed
    for seconds in parts.CLOCKS:
        terms = [translator("lobby-level", level=translator("level-beginner"))]
        terms.append(translator("lobby-clock", clock=parts.duration(translator, seconds)))
        chosen = {"level": "beginner", "clock": seconds}
        assert read_play(ENGLISH, " · ".join([game.name, *terms])) == (game, chosen)


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_settings_screen_can_be_typed_back(language):
    screen = settings_screen(ChatSettings(language, 2700, "America/New_York", pictures=False))
    chosen = {"clock": 2700, "timezone": "America/New_York", "pictures": "off", "daily": "on"}
    assert read_settings(ENGLISH, screen.body[1].text) == (None, chosen | {"language": language})
    for button in (button for row in screen.buttons for button in row):
        _, name, value = button.data.split(":")
        assert {k: str(v) for k, v in read_settings(ENGLISH, button.label)[1].items()} == {
            name: value
        }


def test_a_unique_beginning_is_enough_but_a_short_or_joining_word_is_never_a_game():
    slugs = {fold(slug): game for slug, game in GAMES.items()}
    for beginning in {slug[:size] for slug in slugs for size in range(1, len(slug))}:
        begun = [game for slug, game in slugs.items() if slug.startswith(beginning)]
        meant = begun[0] if len(begun) == 1 and len(beginning) > 2 else None
        assert find_game(beginning) is slugs.get(beginning, meant), beginning
    assert not any(map(find_game, listed("typing-joining-words")))


@pytest.mark.parametrize(
    ("typed", "chosen"),
    [
        ("maroko 5 kol, 2 počítače a 2 minuty", {"rounds": 5, "computers": 2, "clock": 120}),
        ("maroko 2 počítače mistr", {"computers": 2, "level": "expert"}),
        ("maroko expert computers 2", {"computers": 2, "level": "expert"}),
        ("maroko 5 s mistrem prosím", {"rounds": 5, "level": "expert"}),
        ("target = 200 stovka clock=100", {"target": 200, "clock": 100}),
        ("length=short 16", {"length": "short"}),
        ("deset tisíc 5 000", {"target": 5000}),
        ("oko 1,5 h", {"clock": 5400}),
        ("oko clock=1h30m", {"clock": 5400}),
        ("oko clock=1d", {"clock": 86400}),
        ("stovka 200 s", {"clock": 200}),
        ("stovka 200 s a mistr", {"clock": 200, "level": "expert"}),
        ("stovka 200 s computers=2", {"clock": 200, "computers": 2}),
        ("oko 60 s mistrem", {"clock": 60, "level": "expert"}),
        ("oko s počítačem", {"computers": 1}),
        ("oko with a computer", {"computers": 1}),
        ("oko vs the bot, expert", {"computers": 1, "level": "expert"}),
        ("oko s počítačem mistr", {"computers": 1, "level": "expert"}),
        ("oko with computer=2", {"computers": 2}),
        ("maroko 5 s počítačem", {"rounds": 5, "computers": 1}),
        ("maroko with a computer 5", {"rounds": 5, "computers": 1}),
        ("vrhcáby proti počítači do 5", {"points": 5, "computers": 1}),
        ("oko bez počítače", {"computers": 0}),
        ("o tři se dvěma počítači", {"computers": 2}),
        ("oko against two experts", {"computers": 2, "level": "expert"}),
        ("oko with 2 expert computers", {"computers": 2, "level": "expert"}),
        ("maroko 5 expert", {"rounds": 5, "level": "expert"}),
        ("five rounds of maroko, two computers", {"rounds": 5, "computers": 2}),
        ("maroko na tři kola, pět minut", {"rounds": 3, "clock": 300}),
        ("let's play a game of oko again", {}),
    ],
)
def test_options_in_peoples_own_words(typed, chosen):
    assert read_play(ENGLISH, typed)[1] == chosen


@pytest.mark.parametrize(
    ("typed", "readings"),
    [
        ("stovka 200 s mistrem", [{"target": 200}, {"clock": 200}]),
        ("maroko proti 2 mistrům", [{"rounds": 2}, {"computers": 2}]),
    ],
)
def test_a_number_that_two_options_could_take_is_asked_about(typed, readings):
    with pytest.raises(Unclear) as unclear:
        read_play(ENGLISH, typed)
    offered = [read_play(ENGLISH, it.argument)[1] for it in unclear.value.meanings]
    assert offered == [it | {"level": "expert"} for it in readings]


@pytest.mark.parametrize(
    "typed",
    ["clock 5m", "clock 5", "5 min", "krátká", "rounds 5", "s počítačem", "five computers"],
)
def test_options_without_a_game_are_not_taken_for_an_unknown_one(typed):
    with pytest.raises(Unclear) as unclear:
        read_play(ENGLISH, typed)
    assert unclear.value.key == "typing-no-game"


def test_a_misspelt_game_is_found_after_its_options():
    with pytest.raises(Unclear) as unclear:
        read_play(ENGLISH, "clock 5m sestnct")
    assert unclear.value.meanings[0].argument == "clock 5m sestnact"


@pytest.mark.parametrize(
    ("typed", "count", "chosen"),
    [
        ("pět her", 5, {}),
        ("five", 5, {}),
        ("tři s dvěma počítači", 3, {"computers": 2}),
        ("5 s počítačem", 5, {"computers": 1}),
        ("5 her", 5, {}),
        ("5 s mistrem", 5, {"level": "expert"}),
        ("5 computers 3", 5, {"computers": 3}),
        ("7, 2 počítače, 45 min", 7, {"computers": 2, "clock": 2700}),
    ],
)
def test_a_cups_count_is_told_from_its_options(typed, count, chosen):
    assert read_cup(ENGLISH, typed) == (count, [], chosen)


def test_a_spelt_number_among_a_cups_games_is_a_game():
    count, games, _ = read_cup(ENGLISH, "five, o tři, deset tisíc, seven")
    assert count is None
    assert [it.slug for it in games] == ["petka", "o-tri", "deset-tisic", "velka-sedmicka"]


def test_an_unknown_game_in_a_cup_is_named_alone():
    with pytest.raises(Unclear) as unclear:
        read_cup(ENGLISH, "oko a chess a poker")
    assert unclear.value.facts == {"typed": "chess"}
