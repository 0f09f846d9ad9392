"""Writes that fail, or succeed without saying so."""

from contextlib import contextmanager
from unittest.mock import patch

import pytest
from sqlalchemy.exc import OperationalError

from engine.store.database import Database
from tests.support.guests import in_group, in_private
from tests.support.playing import key_for, press_move, start_game
from tests.support.sql import query


@pytest.fixture
def pair(memory, randomness):
    randomness.rig("3456", "12")
    return [memory.user("Jana"), memory.user("Petr")]


@contextmanager
def failing_write(*, committed, after=0):
    """One transaction, after so many others, reports an error."""
    transact, seen = Database._transact, []

    async def failing(database, batch):
        seen.append(batch)
        if len(seen) != after + 1:
            return await transact(database, batch)
        if committed:
            await transact(database, batch)
        raise OperationalError("COMMIT", {}, OSError("disk I/O error"))

    with patch.object(Database, "_transact", failing):
        yield
    assert len(seen) > after


async def test_a_cup_goes_on_though_the_answer_to_its_games_last_commit_is_lost(memory, pair):
    group = memory.group()
    await start_game(memory, group, pair, "houpacka oko oko", "/cup")
    await press_move(memory, pair[0], group, "throw")
    with failing_write(committed=True):
        assert "Try again" in (await press_move(memory, pair[1], group, "throw", wait=0)).text
    await memory.wait(15)
    result, lobby = memory.messages(group)
    assert "🥇" in result.text and "cup 2/3" in lobby.text and key_for(lobby, "start")


async def test_a_lobby_that_was_stored_after_all_is_shown(memory, pair):
    group = memory.group()
    with failing_write(committed=True):
        assert "Try again" in (await memory.command(pair[0], group, "/play oko", wait=0)).text
    await memory.wait(10)
    assert key_for(memory.board(group), "join")


async def test_a_failed_write_of_a_message_id_is_tried_again(memory, pair):
    group = memory.group()
    with failing_write(committed=False, after=1):
        await memory.command(pair[0], group, "/play oko", wait=0)
    assert query(memory, "SELECT message FROM boards") == [(None,)]
    await memory.wait(10)
    await memory.crash()
    await memory.wait(60)
    assert len(memory.messages(group)) == 1


async def test_a_clock_stands_still_while_a_change_of_language_cannot_be_shown(memory, pair):
    group, admin = memory.group(), memory.user("Olga", admin=True)
    await start_game(memory, group, pair, "stovka")
    memory.reserve = lambda chat: 1
    await memory.command(admin, group, "/settings language=cs", wait=600)
    assert query(memory, "SELECT * FROM log") == []
    del memory.reserve
    await memory.wait(100)
    assert query(memory, "SELECT act FROM log WHERE act = 'timeout-away'")


async def test_tapping_dice_does_not_stop_the_clock(memory, pair):
    group = memory.group()
    await start_game(memory, group, pair, "poker")
    await press_move(memory, pair[0], group, "throw", wait=25)
    die = next(key for key in memory.board(group).keys if "⚂" in key.label and ":~" in key.data)
    memory.reserve = lambda chat: 1
    await memory.press(pair[0], memory.board(group), data=die.data, wait=70)
    assert query(memory, "SELECT act FROM log WHERE act = 'timeout-away'")


@pytest.mark.parametrize("crashes", [False, True])
@pytest.mark.parametrize("committed", [False, True])
@pytest.mark.parametrize("after", [0, 1])
@pytest.mark.parametrize("in_a_chat", [in_group, in_private])
async def test_a_guests_chat_gets_a_board_only_with_a_seat(
    memory, in_a_chat, after, committed, crashes
):
    jana, petr = in_group(memory, "Jana"), in_a_chat(memory, "Petr")
    code = await jana.invite("oko")
    with failing_write(committed=committed, after=after):
        assert "Try again" in (await petr.say(f"/join {code}", wait=0)).text
    if crashes:
        await memory.crash()
    await jana.say("/table", wait=40)
    is_seated = "Petr" in jana.board.text
    assert ("one more chat" in jana.board.text) == is_seated
    assert any("Oko" in it.text for it in memory.messages(petr.room)) == is_seated
    await petr.say(f"/join {code}")
    assert all("Jana, Petr" in it.board.text for it in (jana, petr))


@pytest.mark.parametrize("in_a_chat", [in_group, in_private])
async def test_a_guest_whose_seat_was_stored_without_an_answer_plays(memory, in_a_chat):
    jana, petr = in_group(memory, "Jana"), in_a_chat(memory, "Petr")
    code = await jana.invite("oko")
    with failing_write(committed=True, after=1):
        await petr.say(f"/join {code}", wait=0)
    await jana.press("start", wait=10)
    assert key_for(petr.board, "m") and not query(memory, "SELECT act FROM log")
