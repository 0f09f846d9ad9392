"""Whole games through simcord, which reads Discord's rules independently of our own server."""

import json

import pytest

from tests.fakes.discord.players import Pair, SeededRandomness
from tests.fakes.discord.simcord_stage import SimcordStage
from tests.support.sql import empty_database


@pytest.fixture
async def stage(tmp_path):
    async with SimcordStage(
        empty_database(tmp_path / "kostky.db"), randomness=SeededRandomness()
    ) as stage:
        yield stage


async def test_sestnact_is_played_to_the_end_on_one_message_across_a_restart(stage):
    pair = await Pair(stage).start("sestnact length=short")
    await pair.move()
    before = pair.board
    assert set(before.text) & set("⚀⚁⚂⚃⚄⚅")
    await stage.restart(down_for=600)
    assert pair.board == before
    await pair.finish()
    assert [message.id for message in stage.messages(pair.room)] == [before.id]
    _, record = (await stage.command(pair.jana, pair.room, "/verify")).message.file
    assert json.loads(record)["game"] == "sestnact"


async def test_machacek_rolls_reach_only_their_owner_by_dm_and_peek(stage):
    pair = await Pair(stage).start("machacek penalties=2")
    stage.set_writable(stage.private(pair.petr), False)
    roll = (await pair.move()).text
    assert roll.startswith("Under your cup")
    assert (await stage.press(pair.jana, pair.board, "Peek", wait=0)).text == roll
    assert "no hidden roll" in (await stage.press(pair.petr, pair.board, "Peek", wait=0)).text
    assert roll in stage.messages(stage.private(pair.jana))[0].text
    await pair.finish()
    assert [len(stage.messages(stage.private(it))) for it in (pair.jana, pair.petr)] == [1, 0]
    assert "under the cup" in str(stage.traffic(pair.room))
    assert "Under your cup" not in str(stage.traffic(pair.room))


async def test_a_silent_player_in_a_thread_is_pinged_on_a_new_board(stage):
    pair = Pair(stage)
    pair.room = stage.thread(pair.room)
    await pair.start("sestnact")
    await stage.wait(25)
    (new,) = stage.messages(pair.room)
    assert new.notified == (pair.jana.id,)


async def test_a_picture_is_replaced_in_a_private_game(stage):
    jana = stage.user("Jana")
    room = stage.private(jana)
    await stage.command(jana, room, "/play vrhcaby")
    before = stage.board(room)
    for _ in range(4):
        board = stage.board(room)
        move = next(key for key in board.keys if key.data.startswith("m:"))
        await stage.press(jana, board, data=move.data)
    assert stage.board(room).picture.startswith(b"\x89PNG")
    assert stage.board(room).picture != before.picture


async def test_the_menu_is_registered_once(stage):
    await stage.restart()
    assert [call.method for call in stage.env.http_requests].count("PUT") == 1
