"""Fifteen ways in which other Discord bots have failed, each tried on this one."""

import asyncio
import gc
import sqlite3
import threading
from contextlib import closing
from dataclasses import replace

import discord
import pytest

from adapters.discord import responder
from engine.port import Picture
from tests.fakes.discord.api import ACKNOWLEDGE, THINK
from tests.fakes.discord.players import Pair, SeededRandomness
from tests.fakes.discord.stage import PATIENCE, DiscordStage
from tests.fakes.discord.world import length
from tests.support.sql import empty_database


@pytest.fixture
async def stage(tmp_path):
    async with DiscordStage(
        empty_database(tmp_path / "kostky.db"), randomness=SeededRandomness()
    ) as stage:
        yield stage


@pytest.fixture
def pair(stage):
    return Pair(stage)


def roll(stage, pair):
    """An undelivered press of Roll."""
    player = stage.server.users[pair.on_turn.id]
    return stage.server.press(player, stage.stored(pair.board), pair.board.key("Roll").data)


async def deliver_slowly(stage, room, interaction, monkeypatch):
    """Keep the database locked until Discord has had its first answer."""
    monkeypatch.setattr(responder, "DEFER_AFTER", 0.01)
    with closing(sqlite3.connect(stage.database_url.removeprefix("sqlite:///"))) as blocker:
        blocker.execute("BEGIN IMMEDIATE")
        delivery = asyncio.create_task(stage.deliver(interaction, room))
        await interaction.answered.wait()
    return await delivery


async def test_01_a_slow_move_is_acknowledged_before_its_interaction_dies(stage, pair, monkeypatch):
    await pair.start("sestnact")
    press = roll(stage, pair)
    await deliver_slowly(stage, pair.room, press, monkeypatch)
    assert press.callback == ACKNOWLEDGE
    assert "Jana throws" in pair.board.text


async def test_02_a_press_delivered_twice_is_answered_once(stage, pair):
    await pair.start("sestnact")
    press = roll(stage, pair)
    await stage.server.deliver(press)
    await stage.deliver(press, pair.room)
    assert pair.board.text.count("Jana throws") == 1
    assert press.calls == 1 + len(press.private)
    assert not stage.server.refusals


async def test_03_buttons_work_after_three_minutes_and_after_a_restart(stage, pair):
    await stage.command(pair.jana, pair.room, "/play sestnact")
    lobby = pair.board
    await stage.wait(200)
    await stage.restart(down_for=3600)
    await stage.press(pair.petr, lobby, "Join")
    assert "Petr" in pair.board.text


async def test_04_boards_change_after_every_token_has_expired(stage, pair):
    await pair.start("sestnact clock=20m")
    await stage.wait(21 * 60)
    assert "runs out of time" in pair.board.text
    assert not stage.server.refusals


async def test_05_a_private_answer_stays_private_after_a_defer(stage, pair, monkeypatch):
    await pair.start("machacek")
    [answer] = await deliver_slowly(stage, pair.room, roll(stage, pair), monkeypatch)
    assert "Under your cup" in answer.text
    assert "Under your cup" not in str(stage.traffic(pair.room))

    room = stage.group()
    petr = stage.server.users[pair.petr.id]
    play = stage.server.command(petr, stage.channel(room), "play", game="sestnact")
    assert await deliver_slowly(stage, room, play, monkeypatch) == []
    assert play.callback == THINK
    assert stage.board(room).key("Join")


async def test_06_a_private_screens_buttons_work_after_15_minutes(stage, pair):
    [catalogue] = (await stage.command(pair.jana, pair.room, "/games")).private
    await stage.wait(16 * 60)
    await stage.press(pair.jana, catalogue, "Push your luck")
    assert "Šestnáct" in stage.stored(catalogue).content


async def test_07_closed_dms_stop_nothing_and_are_tried_again_only_after_the_advice(stage, pair):
    stage.set_writable(stage.private(pair.jana), False)
    await pair.start("machacek penalties=2")
    assert "Under your cup" in (await pair.move()).text
    await pair.finish()
    assert stage.server.refusals == {50007: 2}


async def test_08_thirty_games_and_twenty_long_names_keep_within_the_limits(stage, pair):
    jana = stage.server.users[pair.jana.id]
    asked = stage.server.autocomplete(jana, stage.channel(pair.room), "play", "game", "")
    await (await stage.server.deliver(asked)).answered.wait()
    assert len(asked.choices) == 25

    await stage.command(pair.jana, pair.room, "/play houpacka")
    guests = [stage.user(f"{number}" + "*_🍺" * 10) for number in range(19)]
    for guest in guests:
        await stage.press(guest, pair.board, "Join", wait=0)
    await stage.press(pair.jana, pair.board, "Start", wait=0)
    for player in (pair.jana, *guests):
        await stage.press(player, pair.board, "Roll", wait=0)
    await stage.wait(10)
    assert 1000 < max(length(content) for _, _, content, *_ in stage.traffic(pair.room)) <= 2000
    assert not stage.server.refusals


async def test_09_disabled_buttons_have_ids_of_their_own(stage, pair):
    await pair.start("machacek")
    await pair.move()
    await stage.press(pair.jana, pair.board, "43", wait=0)
    await stage.press(pair.petr, pair.board, "Believe", wait=0)
    disabled = [key.data for key in pair.board.keys if not key.enabled]
    assert len(set(disabled)) == len(disabled) > 1


async def test_10_quick_presses_make_one_move(stage, pair):
    await pair.start("sestnact")
    presses = [roll(stage, pair) for _ in range(5)]
    await asyncio.gather(*(stage.deliver(press, pair.room) for press in reversed(presses)))
    assert pair.board.text.count("Jana throws") == 1
    assert all(press.callback for press in presses)


async def test_11_a_deleted_board_and_a_lost_permission_lose_no_game(stage, pair):
    await pair.start("sestnact length=short")
    deleted = pair.board
    await stage.delete(deleted)
    await stage.press(pair.jana, deleted, "Roll")
    assert pair.board.id != deleted.id and "Jana throws" in pair.board.text

    stage.set_writable(pair.room, False)
    await stage.wait(100)
    assert stage.server.refusals[50001]
    stage.set_writable(pair.room, True)
    await pair.finish()
    assert "runs out of time" not in str(stage.traffic(pair.room))


async def test_12_a_game_that_everybody_abandons_ends_and_an_admin_can_end_one(stage, pair):
    await pair.start("sestnact")
    await stage.wait(24 * 3600)
    assert "closed" in stage.messages(pair.room)[-1].text

    await pair.start("sestnact")
    await stage.command(stage.user("Olga", admin=True), pair.room, "/stop")
    assert "has been stopped" in pair.board.text


async def test_13_a_board_too_old_to_edit_is_posted_again(stage, pair):
    await pair.start("sestnact")
    old = pair.board
    stage.server.fail(429, 30046, times=99, on=lambda it: it.public and it.route != "send")
    await stage.press(pair.jana, old, "Roll")
    assert pair.board.id != old.id and "Jana throws" in pair.board.text


async def test_14_a_game_leaves_no_views_messages_or_interactions_in_memory(stage, pair):
    def held():
        gc.collect()
        kinds = (discord.ui.View, discord.Message, discord.Interaction, responder.Responder)
        return sum(issubclass(type(it), kinds) for it in gc.get_objects())

    await pair.start("sestnact length=short")
    before = held()
    await pair.finish()
    # The last of the many presses may not have been let go yet.
    assert held() <= before + 1


async def test_15_heartbeats_go_on_while_a_picture_is_drawn(stage, pair, monkeypatch):
    gateway = stage.server.gateway
    gateway.heartbeat_interval = 0.01
    await stage.restart()
    drawing, beaten = threading.Event(), threading.Event()

    class SlowDrawing:
        def png(self):
            drawing.set()
            return b"drawn" if beaten.wait(PATIENCE) else b"starved"

    png = Picture.png
    monkeypatch.setattr(Picture, "png", lambda it: png(replace(it, drawing=SlowDrawing())))
    starting = asyncio.create_task(pair.start("vrhcaby"))
    await gateway.until(drawing.is_set)
    beats = gateway.heartbeats
    await gateway.until(lambda: gateway.heartbeats >= beats + 3)
    beaten.set()
    await starting
    assert pair.board.picture == b"drawn"
