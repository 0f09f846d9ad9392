import json

import pytest

from adapters.console.terminal import keyed
from engine.port import Button
from tests.support.cli import kostky
from tests.support.playing import RiggedRandomness


@pytest.fixture(autouse=True)
def rigged(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("COLUMNS", "200")
    randomness = RiggedRandomness()
    monkeypatch.setattr("engine.chat.engine.Randomness", lambda: randomness)
    return randomness


def test_enter_alone_plays_sestnact_to_the_end_and_verify_saves_the_record(
    capsys, tmp_path, rigged
):
    rigged.rig("6" * 20, "")
    run = kostky(capsys, "play", "sestnact", "length=short", typed="\n" * 10 + "/verify\nq\n")
    assert run.status == 0 and "game over" in run.out and "Guest throws [6][6]" in run.out
    (saved,) = tmp_path.glob("sestnact-*.json")
    assert json.loads(saved.read_text())["scores"] == [5, 0]


def test_hot_seat_seats_everybody_and_asks_the_others_to_look_away(capsys, rigged):
    rigged.rig("35", "")
    arguments = ["play", "machacek", "penalties=1", "--players", "Jana, Petr", "--language", "cs"]
    run = kostky(capsys, *arguments, typed="začít\n\n\n\n54\nJana: nevěřím\nnevěřím\n/zebricek\n")
    assert run.out.index("Ostatní se teď nedívají") < run.out.index("[5][3] = 53")
    assert "Petr> Teď nejsi na řadě" in run.out and "🥇 Petr" in run.out


def test_vrhcaby_takes_typed_notation(capsys, rigged):
    rigged.rig("31", "")
    run = kostky(capsys, "play", "vrhcaby", "start=classic", typed="24/21/20\n")
    assert "Guest throws [3][1] and moves 24→20" in run.out
    run = kostky(capsys, "play", "vrhcaby", "start=classic", typed="13/1\n6/5, 8/5\n")
    assert "isn't possible" in run.out and "and moves 8→5, 6→5" in run.out


def test_with_no_game_the_picker_opens(capsys):
    run = kostky(capsys, "play", typed="bluff\nvabank\n")
    assert "Surprise me" in run.out and "🎲 Vabank" in run.out


def test_a_button_that_shows_a_number_is_pressed_by_that_number():
    row = [Button("31", "a"), Button("·", "b", enabled=False), Button("1", "c"), Button("Go", "d")]
    assert {key: it.data for key, it in keyed([row]).items()} == {"31": "a", "1": "c", "2": "d"}


def test_reading_the_rules_in_a_lobby_leads_back_to_it(capsys):
    run = kostky(capsys, "play", "oko", "--players", "Jana,Petr", typed="rules\nstart\n")
    assert "to roll" in run.out.partition("House rulings")[2]


@pytest.mark.parametrize("typed", ["8 5 6 5", "31: 8/5 6/5", "1-3: 8 5, 6-5."])
def test_vrhcaby_takes_bare_pairs_and_a_leading_throw(capsys, rigged, typed):
    rigged.rig("31", "")
    run = kostky(capsys, "play", "vrhcáby", "klasický", typed=f"42: 8/5 6/5\n{typed}\n")
    assert "isn't possible" in run.out and "and moves 8→5, 6→5" in run.out


def test_the_daily_game_is_played_alone_and_refused_at_a_shared_keyboard(capsys):
    run = kostky(capsys, "play", typed="/daily\n\nq\n")
    assert run.status == 0 and "One try" in run.out and "Guest throws [" in run.out
    run = kostky(capsys, "play", "--players", "Jana, Petr", typed="/daily\nq\n")
    assert "is played alone" in run.out and "One try" not in run.out
