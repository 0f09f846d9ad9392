"""`MAT_EXAMPLES=500` has GNU Backgammon import many more records, where it is installed."""

import json
import os
import re
import shutil
import subprocess
from random import Random

import pytest

from engine.games import GAMES, choose
from engine.rules.game import RESIGN, THROW
from engine.rules.match import Match
from engine.rules.record import record_of
from engine.simulation.series import SeededDice
from engine.strategy.base import Level
from tests.support.cli import kostky

GNUBG = shutil.which("gnubg") or shutil.which("gnubg", path="/usr/games")
EXAMPLES = int(os.environ.get("MAT_EXAMPLES", "12"))

# The second seat resigns twice, and so begins the second game.
RESIGNED = {
    "game": "vrhcaby",
    "options": {"start": "classic", "points": 4},
    "dice": ["612131", "16542121"],
    "moves": [
        ["24/18 24/23", "bar/23 23/22", "8/5 6/5"],
        ["13/7 8/7", "resign", "13/11 6/5", "resign"],
    ],
    "names": ["Růža, 1:0", "🤖"],
}


def export(capsys, *records):
    return kostky(capsys, "export", "-", typed="\n".join(map(json.dumps, records)))


def played(seed, **options):
    """A record, and for each game the winner, the points and the turns played."""
    rng = Random(seed)
    match = Match(GAMES["vrhcaby"](2, {"start": "classic"} | options), SeededDice(seed))
    game, results, turns = match.game, [], 0
    levels = rng.choices([Level.RANDOM, Level.BEGINNER, Level.REGULAR], k=2)
    despair = rng.choice([0, 0, 0.02, 0.3])
    while not game.over:
        seat, before = game.turn, list(game.scores)
        match.play(seat, THROW)
        resigns = match.legal(seat, RESIGN) and rng.random() < despair
        match.play(seat, RESIGN if resigns else choose(match.view(seat), levels[seat], rng))
        turns += not resigns
        if game.scores != before:
            winner = 1 - seat if resigns else seat
            results.append((winner, game.scores[winner] - before[winner], turns))
            turns = 0
    return record_of(match), results


def test_a_match_is_written_game_by_game_with_plain_names(capsys):
    run = export(capsys, RESIGNED)
    assert (run.status, run.err) == (0, "")
    assert run.out.splitlines() == [
        " 4 point match",
        "",
        " Game 1",
        " Růža 1 0 : 0                         Black : 0",
        "  1) 61: 24/18 24/23                  61: 13/7* 8/7",
        "  2) 21: 25/23 23/22                  54:",
        "      Wins 3 points",
        "",
        " Game 2",
        " Růža 1 0 : 3                         Black : 0",
        "  1)                                  21: 13/11 6/5",
        "  2) 31: 8/5 6/5                      21:",
        "      Wins 3 points",
    ]


@pytest.mark.parametrize(
    ("options", "error"),
    [({"start": "empty"}, "start=classic"), ({"doubles": "two"}, "doubles=four")],
)
def test_a_variant_that_the_format_lacks_is_refused(capsys, options, error):
    run = export(capsys, played(0, **options)[0])
    assert (run.status, run.out) == (1, "") and error in run.err


def test_another_game_is_refused(capsys):
    oko = {"game": "oko", "dice": ["665", "43"]}
    run = export(capsys, oko | {"moves": [["roll", "roll", "stand"], ["roll", "stand"]]})
    assert (run.status, run.out) == (1, "") and "only vrhcaby, not oko" in run.err


@pytest.mark.parametrize(
    "typed",
    [
        "{nonsense",
        "[1]",
        json.dumps(RESIGNED | {"game": "chess"}),
        json.dumps(RESIGNED | {"dice": ["61", "16"]}),
        json.dumps(RESIGNED | {"moves": [["24/1"], []]}),
        json.dumps(RESIGNED | {"scores": [9, 0]}),
        "",
    ],
)
def test_a_bad_record_gets_the_error_that_replay_gives(capsys, typed):
    run, replayed = (kostky(capsys, it, "-", typed=typed) for it in ("export", "replay"))
    assert (run.status, run.out, run.err) == (replayed.status, "", replayed.out + replayed.err)
    assert run.status


def test_several_records_are_refused(capsys):
    run = export(capsys, RESIGNED, RESIGNED)
    assert (run.status, run.out) == (2, "") and "several records" in run.err


@pytest.mark.parametrize("names", [None, "ab", [1, None], ["Jana"], ["Jana", "jana!"]])
def test_names_that_are_missing_or_alike_give_way_to_the_colours(capsys, names):
    assert re.search("White : 0 +Black : 0", export(capsys, RESIGNED | {"names": names}).out)


@pytest.mark.skipif(not GNUBG, reason="GNU Backgammon is not installed")
def test_gnu_backgammon_imports_every_game_with_its_result(capsys, tmp_path):
    names = [["Jana", "Petr"], ["Žluťoučký kůň úpěl ďábelské ódy"] * 2, ["Game 2", "Wins 3 points"]]
    names += [["Příliš žluťoučký kůň úpěl", "李小龍"], ["1) 31: 8/5", "5 point match"]]
    expected, commands = [], []
    for seed in range(EXAMPLES):
        record, results = played(seed, points=(1, 1, 3, 7)[seed % 4])
        mat = export(capsys, record | {"names": names[seed % len(names)]}).out
        (tmp_path / f"{seed}.mat").write_text(mat, "utf-8")
        commands += [f"import mat {seed}.mat", f"save match {seed}.sgf"]
        expected.append(results)
    # It may warn at its start, of a database that is not installed.
    assert complaints(commands, tmp_path) == complaints([], tmp_path)
    for seed, results in enumerate(expected):
        games = (tmp_path / f"{seed}.sgf").read_text("utf-8").split("(;FF")[1:]
        assert list(map(imported, games)) == results, seed


def complaints(commands, folder):
    run = subprocess.run(
        [GNUBG, "--tty", "--quiet", "--no-rc"],
        input="\n".join(["set confirm new off", *commands, ""]),
        capture_output=True,
        encoding="utf-8",
        errors="replace",
        cwd=folder,
        env={"HOME": str(folder), "LANG": "C.UTF-8"},
        check=True,
    )
    return re.findall("(?i)warning|invalid|illegal|unrecogni", run.stdout + run.stderr)


def imported(sgf):
    colour, points = re.search(r"RE\[([WB])\+(\d)", sgf).groups()
    return "WB".index(colour), int(points), len(re.findall(r";[WB]\[[1-6]{2}", sgf))
