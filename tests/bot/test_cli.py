import json
from dataclasses import replace

import pytest

from engine.games import DEFINITIONS, GAMES
from engine.rules.dice import FairDice
from engine.rules.match import Match
from engine.rules.proof import digest, proof_of
from engine.rules.record import record_of
from engine.simulation.series import play_out
from engine.strategy.base import Level
from tests.support.cli import kostky

OKO = {
    "game": "oko",
    "dice": ["665", "43"],
    "moves": [["roll", "roll", "stand"], ["roll", "stand"]],
}
RESULT = {"places": [1, 2], "scores": [17, 7]}


@pytest.fixture(autouse=True)
def empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in ("DISCORD_TOKEN", "TELEGRAM_TOKEN"):
        monkeypatch.delenv(name, raising=False)


def test_games_lists_seats_and_default_options(capsys):
    listed = json.loads(kostky(capsys, "games", "--json").out)
    assert sorted(it["game"] for it in listed) == sorted(GAMES)
    sestnact = {"game": "sestnact", "name": "Šestnáct", "seats": [2, 20]}
    assert sestnact | {"options": {"length": "full"}} in listed
    assert "Vrhcáby" in kostky(capsys, "games").out


def test_run_without_a_token_says_how_to_get_one(capsys):
    run = kostky(capsys, "run")
    assert run.status == 2 and "@BotFather" in run.out and "discord.com/developers" in run.out


@pytest.mark.parametrize(
    ("change", "error"),
    [
        ({"moves": [["roll", "fly"], []]}, "seat 0 may not play 'fly' here"),
        ({"moves": [["roll"], []]}, "seat 0 has run out of moves"),
        ({"moves": [OKO["moves"][0], ["roll", "stand", "roll"]]}, "seat 1 has moves left over"),
        ({"dice": ["66", "43"]}, "seat 0 has run out of dice"),
        ({"dice": ["665", "431"]}, "seat 1 has dice left over"),
        ({"dice": ["667", "43"]}, "faces from 1 to 6"),
        ({"dice": ["665"], "moves": [[]]}, "2–20 seats, not 1"),
        ({"places": [2, 1]}, "stated places differ"),
        ({"game": "chess"}, "unknown game"),
        ({"options": {"rounds": 2}}, "no option 'rounds'"),
        ({"rules": 2}, "version of the rules"),
    ],
)
def test_replay_reports_a_bad_line_and_goes_on(capsys, change, error):
    lines = "\n".join(map(json.dumps, [OKO | change, OKO]))
    run = kostky(capsys, "replay", "-", "--json", typed=lines)
    bad, good = map(json.loads, run.out.splitlines())
    assert run.status == 1 and error in bad["error"] and good == RESULT


@pytest.mark.parametrize(
    "content",
    [
        ("\ufeff" + json.dumps(OKO) + "\r\n\r\n").encode(),
        json.dumps(OKO | {"names": ["Růža\u2028", "x"]}, ensure_ascii=False).encode("utf-16"),
        json.dumps(OKO, indent=2).encode(),
        json.dumps([OKO], indent=2).encode(),
    ],
)
def test_replay_reads_records_as_editors_save_them(capsys, tmp_path, content):
    (tmp_path / "game.json").write_bytes(content)
    run = kostky(capsys, "replay", "game.json", "--json")
    assert (run.status, json.loads(run.out)) == (0, RESULT)


def test_verify_prints_the_digest_or_the_first_flaw(capsys):
    match = Match(GAMES["houpacka"](2), FairDice(b"secret", "42"))
    play_out(match, [Level.RANDOM] * 2, None)
    record = record_of(match) | {"proof": proof_of(b"secret", "42", 2)}
    run = kostky(capsys, "verify", "-", typed=json.dumps(record))
    assert run.status == 0 and digest(record) in run.out and record["proof"]["hash"] in run.out
    record["dice"].reverse()
    run = kostky(capsys, "verify", "-", typed=json.dumps(record))
    assert run.status == 1 and "of seat 0 is" in run.out


def test_simulate_repeats_for_a_seed_and_shares_wins(capsys):
    def simulate(seed):
        arguments = ["Maroko", "--seats", "expert,random", "--option", "rounds=1", "--json"]
        summary = json.loads(
            kostky(capsys, "simulate", *arguments, "--games", 60, "--seed", seed).out
        )
        assert summary.pop("seconds") >= 0
        return summary

    summary = simulate(7)
    assert summary == simulate(7) != simulate(8)
    assert set(summary) == {"games", "moves", "seats"} and summary["games"] == 60
    expert, random = summary["seats"]
    assert set(expert) == {"level", "win_share", "mean_score"} and expert["level"] == "expert"
    assert expert["win_share"] + random["win_share"] == pytest.approx(1)
    assert expert["win_share"] > random["win_share"]


def test_the_ladder_is_a_markdown_table(capsys):
    lines = kostky(capsys, "simulate", "oko", "--ladder", "--games", 20).out.splitlines()
    assert "expert v. regular" in lines[0] and lines[2].count("±") == 4


def test_the_ladder_gives_a_slow_expert_fewer_games(capsys, monkeypatch):
    monkeypatch.setitem(DEFINITIONS, "oko", replace(DEFINITIONS["oko"], expert_slowness=5))
    lines = kostky(capsys, "simulate", "oko", "--ladder", "--games", 20).out.splitlines()
    assert lines[2].startswith("| Oko | 2 | 4 / 20 |")


@pytest.mark.parametrize(
    ("arguments", "complaint"),
    [
        ("simulate sestnakt", "Did you mean sestnact"),
        ("simulate oko --seats expert,god", "random, beginner, regular, expert"),
        ("simulate vrhcaby --seats expert", "takes 2 seats, not 1"),
        ("simulate maroko --option rounds=0", "from 1 to 20"),
        ("simulate maroko --option rounds", "from 1 to 20"),
        ("replay nowhere.jsonl", "Cannot read nowhere.jsonl"),
        ("replay -", "holds no record"),
        ("play --language xx", "cs or "),
    ],
)
def test_bad_arguments_get_one_clear_line(capsys, arguments, complaint):
    run = kostky(capsys, *arguments.split())
    assert run.status == 2 and complaint in run.err and not run.out
