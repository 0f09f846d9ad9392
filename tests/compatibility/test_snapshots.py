import logging

import pytest

from engine.games import GAMES
from engine.rules import proof
from tests.compatibility.__main__ import main, this_release
from tests.compatibility.snapshot import Pub, files_of, kept_releases
from tests.support.playing import is_over, key_for, live_table
from tests.support.reading import moves_seen
from tests.support.stage import Room


@pytest.fixture(params=kept_releases())
async def kept(request, tmp_path, caplog):
    pub, notes = Pub.reopen(request.param, tmp_path / "kostky.db")
    async with pub:
        yield pub, notes
    logged = caplog.get_records("setup") + caplog.get_records("call")
    assert not [it.getMessage() for it in logged if it.levelno >= logging.WARNING]


async def test_finished_games_give_the_same_records_and_leaderboards(kept):
    pub, notes = kept
    for message, digest in notes["finished"].items():
        assert proof.verify(await pub.record_behind(pub.posted[message]), GAMES) == digest
    club = Room(notes["club"])
    for game, lines in notes["leaderboards"].items():
        assert lines and await pub.leaderboard(club, game) == lines
    await pub.tap(pub.users[0], pub.board(club), "fame")
    assert notes["champions"]
    assert all(f"🏆 {name}" in pub.board(club).text for name in notes["champions"])


async def test_open_games_stand_as_they_stood_and_end_by_their_old_buttons(kept):
    pub, notes = kept
    assert not pub.calls, "no board is redrawn, and none is set aside"
    for message, (dice, moves) in notes["open"].items():
        old = pub.posted[message]
        assert pub.play_so_far(old) == [dice, moves]
        last = await pub.play(old.room)
        record = await pub.record_behind(last)
        proof.verify(record, GAMES)
        assert last.id == old.id
        assert all(map(str.startswith, record["dice"], dice))


async def test_a_lobby_starts_and_its_result_joins_the_old_leaderboard(kept):
    pub, notes = kept
    lobby = pub.posted[notes["lobby"]]
    await pub.tap(pub.users[2], lobby, "join")
    await pub.tap(pub.users[0], lobby, "start")
    record = await pub.record_behind(await pub.play(lobby.room))
    assert record["options"] == {"target": 30} and len(record["names"]) == 4
    before, after = notes["leaderboards"][""], await pub.leaderboard(lobby.room)
    assert {name: int(it[2]) - int(before[name][2]) for name, it in after.items()} == {
        user.name: 1 for user in pub.users
    }


async def test_a_cup_goes_on_with_its_points(kept):
    pub, notes = kept
    board, points = pub.posted[notes["cup"][0]], notes["cup"][1]
    assert {it.name: it.cup_points for it in live_table(pub, board).header.sitters} == points
    for _ in range(2):
        await pub.tap(pub.users[0], board, "start")
        board = await pub.play(board.room)
    assert is_over(board) and "the cup!" in board.text


async def test_somebody_who_was_away_comes_back(kept):
    pub, notes = kept
    old = pub.posted[notes["away"]]
    await pub.tap(pub.users[1], old, "back")
    board = pub.board(old.room)
    assert not key_for(board, "back") and moves_seen(board) == moves_seen(old)


async def test_a_chat_keeps_its_settings(kept):
    pub, notes = kept
    table = live_table(pub, (await pub.say(Room(notes["settings"]), "/play stovka")).message)
    settings, header = table.room.settings, table.header
    assert (settings.language, settings.timezone) == ("cs", "Europe/London")
    assert (settings.pictures, header.clock, header.options) == (False, 120, {"target": 55})


def test_the_command_does_not_overwrite_a_snapshot(tmp_path, capsys):
    database, _ = files_of(this_release(), tmp_path)
    database.write_bytes(b"released")
    with pytest.raises(SystemExit):
        main(["--folder", str(tmp_path)])
    assert "--force" in capsys.readouterr().err and database.read_bytes() == b"released"


def test_this_release_has_a_snapshot():
    assert this_release() in kept_releases(), "run python -m tests.compatibility"
