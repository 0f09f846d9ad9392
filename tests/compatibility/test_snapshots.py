import logging

import pytest

from engine.games import GAMES
from engine.port import Chat
from engine.rules import proof
from tests.club.finished_games import standings
from tests.compatibility.snapshot import SnapshotStage, files_of, kept_releases
from tests.support.daily import date_of, play_daily, stored_attempt
from tests.support.guests import Guest, play_across
from tests.support.playing import is_over, key_for, live_table
from tests.support.reading import moves_seen
from tests.support.stage import Room
from tests.support.together import press_turn, turn_keys
from tools.snapshot import main, this_release

# Release 1.0.0 had nothing of what these tests open.
since_1_1 = pytest.mark.parametrize("kept", kept_releases()[1:], indirect=True)


@pytest.fixture(params=kept_releases())
async def kept(request, tmp_path, caplog):
    stage, notes = SnapshotStage.reopen(request.param, tmp_path / "kostky.db")
    async with stage:
        yield stage, notes
    logged = caplog.get_records("setup") + caplog.get_records("call")
    assert not [it.getMessage() for it in logged if it.levelno >= logging.WARNING]


async def test_finished_games_give_the_same_records_and_leaderboards(kept, request):
    stage, notes = kept
    for message, digest in notes["finished"].items():
        assert proof.verify(await stage.record_behind(stage.posted[message]), GAMES) == digest
    club = Room(notes["club"])
    for game, lines in notes["leaderboards"].items():
        # Release 1.0.0 had the share of wins as its fourth figure.
        rating_at = 4 if request.node.callspec.params["kept"] == "1.0.0" else 3
        shown = await stage.leaderboard(club, game)
        stored = await standings(stage.engine.database, Chat(stage.platform, club.id).key, "", game)
        assert lines and shown.keys() == lines.keys()
        for name, figures in lines.items():
            # A rating from too few games is kept, though the board does not show it.
            rating = shown[name][3:] or [str(round(stored[name].rating))]
            assert shown[name][:3] == figures[:3]
            assert figures[rating_at:] in ([], rating)
    await stage.tap(stage.users[0], stage.board(club), "fame")
    assert notes["champions"]
    assert all(f"🏆 {name}" in stage.board(club).text for name in notes["champions"])


async def test_open_games_stand_as_they_stood_and_end_by_their_old_buttons(kept):
    stage, notes = kept
    assert not stage.calls, "no board is redrawn, and none is set aside"
    for message, (dice, moves) in notes["open"].items():
        old = stage.posted[message]
        assert stage.play_so_far(old) == [dice, moves]
        last = await stage.play(old.room)
        record = await stage.record_behind(last)
        proof.verify(record, GAMES)
        assert last.id == old.id
        assert all(map(str.startswith, record["dice"], dice))


async def test_a_lobby_starts_and_its_result_joins_the_old_leaderboard(kept):
    stage, notes = kept
    lobby = stage.posted[notes["lobby"]]
    await stage.tap(stage.users[2], lobby, "join")
    await stage.tap(stage.users[0], lobby, "start")
    record = await stage.record_behind(await stage.play(lobby.room))
    assert record["options"] == {"target": 30} and len(record["names"]) == 4
    before, after = notes["leaderboards"][""], await stage.leaderboard(lobby.room)
    assert {name: int(it[2]) - int(before[name][2]) for name, it in after.items()} == {
        user.name: 1 for user in stage.users
    }


async def test_a_cup_goes_on_with_its_points(kept):
    stage, notes = kept
    board, points = stage.posted[notes["cup"][0]], notes["cup"][1]
    # A lobby sleeps until its chat is used.
    await stage.press(stage.users[0], board, data="x:0:0", wait=0)
    assert {it.name: it.cup_points for it in live_table(stage, board).header.participants} == points
    for _ in range(2):
        await stage.tap(stage.users[0], board, "start")
        board = await stage.play(board.room)
    assert is_over(board) and "the cup!" in board.text


async def test_somebody_who_was_away_comes_back(kept):
    stage, notes = kept
    old = stage.posted[notes["away"]]
    await stage.tap(stage.users[1], old, "back")
    board = stage.board(old.room)
    assert not key_for(board, "back") and moves_seen(board) == moves_seen(old)


async def test_a_chat_keeps_its_settings(kept):
    stage, notes = kept
    table = live_table(stage, (await stage.say(Room(notes["settings"]), "/play stovka")).message)
    settings, header = table.home.settings, table.header
    assert (settings.language, settings.timezone) == ("cs", "Europe/London")
    assert (settings.pictures, header.clock, header.options) == (False, 120, {"target": 55})


@since_1_1
async def test_a_round_that_is_played_together_goes_on_from_its_own_boards(kept):
    stage, notes = kept
    shared, *own = (stage.posted[it] for it in notes["together"])
    thrown = live_table(stage, shared).play.moves
    for user, board in zip(stage.users, own, strict=False):
        box = next(it for it in turn_keys(board) if it.startswith("score:"))
        await press_turn(stage, user, board, box)
    play = live_table(stage, shared).play
    assert (thrown, play.moves, play.together.round) == (2, 4, 2)


@since_1_1
async def test_a_table_in_two_chats_ends_in_both(kept):
    stage, notes = kept
    rooms = [stage.posted[it].room for it in notes["shared"]]
    guests = [Guest(stage, user, room) for user, room in zip(stage.users, rooms, strict=False)]
    await play_across(*guests)
    assert all(is_over(it.board) for it in guests)
    assert list(await stage.leaderboard(rooms[1])) == [stage.users[1].name]


@since_1_1
async def test_an_invitation_still_seats_a_guest(kept):
    stage, notes = kept
    await stage.command(stage.users[2], room := stage.group(), f"/join {notes['invitation']}")
    assert all(it.name in stage.board(room).text for it in stage.users[::2])


@since_1_1
async def test_a_daily_game_ends_by_its_old_buttons(kept):
    stage, notes = kept
    user, board = stage.users[2], stage.posted[notes["daily"]]
    assert (await stored_attempt(stage, user, date_of(board))).moves
    await play_daily(stage, user, board)
    assert (await stored_attempt(stage, user, date_of(board))).game.over


@since_1_1
async def test_a_subscriber_is_still_mentioned(kept):
    stage, notes = kept
    await stage.command(stage.users[1], room := Room(notes["subscribed"]), "/play petka")
    assert stage.pings(room) == [stage.users[0].id]


def test_the_command_does_not_overwrite_a_snapshot(tmp_path, capsys):
    database, _ = files_of(this_release(), tmp_path)
    database.write_bytes(b"released")
    with pytest.raises(SystemExit):
        main(["--folder", str(tmp_path)])
    assert "--force" in capsys.readouterr().err and database.read_bytes() == b"released"


def test_this_release_has_a_snapshot():
    assert this_release() in kept_releases(), "run python -m tools.snapshot"
