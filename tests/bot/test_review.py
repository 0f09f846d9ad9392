"""`kostky review`, and the records that `kostky simulate` writes for it."""

import json

import pytest

from tests.support.cli import kostky

BLUNDER = {"game": "cara", "dice": ["666666", "666666"], "moves": [["call:odd"], ["call:sets"]]}


@pytest.fixture
def file(tmp_path):
    return tmp_path / "games.jsonl"


def reviewed(capsys, file):
    run = kostky(capsys, "review", file, "--json")
    return run.status, [json.loads(line) for line in run.out.splitlines()]


@pytest.mark.parametrize("game", ["oko", "machacek", "velka-sedmicka", "vzducholod"])
def test_simulated_records_replay_and_every_move_of_theirs_is_reviewed(capsys, file, game):
    arguments = ["--seats", "random,expert", "--games", "3", "--records", file]
    assert kostky(capsys, "simulate", game, *arguments).status == 0
    records = [json.loads(line) for line in file.read_text().splitlines()]
    status, reviews = reviewed(capsys, file)
    assert (status, len(records), kostky(capsys, "replay", file).status) == (0, 3, 0)
    for record, review in zip(records, reviews, strict=True):
        by_seat = [[it for it in review["decisions"] if it["seat"] == seat] for seat in (0, 1)]
        assert [[it["move"] for it in own] for own in by_seat] == record["moves"]
        assert not any(it["loss"] for it in by_seat[1])


def test_a_decision_has_its_loss_and_the_chance_of_the_best_move(capsys, file):
    file.write_text(json.dumps(BLUNDER))
    _, [review] = reviewed(capsys, file)
    first = review["decisions"][0]
    assert (first["seat"], first["move"], first["best"]) == (0, "call:odd", "call:sets")
    assert 0.3 < first["loss"] < first["chance"] == pytest.approx(0.5)
    text = kostky(capsys, "review", file).out
    assert "2 decisions, 1 mistake\n  decision 1: seat 0 plays call:odd, better call:sets" in text


def test_alone_a_loss_is_in_points_and_there_is_no_chance(capsys, file):
    record = {"game": "vysoke-domovni-cislo", "dice": ["611"], "moves": [["place:3", "place:2"]]}
    file.write_text(json.dumps(record))
    first = reviewed(capsys, file)[1][0]["decisions"][0]
    assert (first["best"], first["unit"], first["chance"]) == ("place:1", "points", None)
    assert first["loss"] > 100


def test_bad_records_get_the_errors_of_replay(capsys, file):
    flaws = [
        {"game": "chess"},
        {"moves": [["call:5"], []]},
        {"dice": ["6", "6"]},
        {"places": [1, 1]},
    ]
    file.write_text("\n".join([*(json.dumps(BLUNDER | it) for it in flaws), "[1]", "{"]))
    for flags in ([], ["--json"]):
        answer = kostky(capsys, "review", file, *flags)
        assert answer == kostky(capsys, "replay", file, *flags)
        assert (answer.status, answer.out.lower().count("error")) == (1, 6)


def test_a_file_that_cannot_be_written_gets_one_clear_line(capsys, tmp_path):
    run = kostky(capsys, "simulate", "oko", "--records", tmp_path / "no" / "file")
    assert run.status == 2 and run.err.startswith("Cannot write")


@pytest.mark.parametrize("wrong", [["--seats", "expert"], ["--ladder"], ["--option", "x=1"]])
def test_a_wrong_argument_leaves_the_file_of_records_alone(capsys, file, wrong):
    file.write_text("earlier games")
    assert kostky(capsys, "simulate", "oko", "--records", file, *wrong).status == 2
    assert file.read_text() == "earlier games"


def test_records_are_not_written_to_a_file_named_like_standard_output(
    capsys, tmp_path, monkeypatch
):
    monkeypatch.chdir(tmp_path)
    run = kostky(capsys, "simulate", "oko", "--records", "-")
    assert (run.status, list(tmp_path.iterdir())) == (2, [])
