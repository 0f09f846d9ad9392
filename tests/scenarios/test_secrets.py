"""Macháček's hidden rolls."""

import logging

import pytest

from bot.logs import set_up_logging
from tests.conftest import STAGES
from tests.support.playing import RiggedRandomness, is_over, press_move, start_game
from tests.support.sql import empty_database


async def table_for(stage, randomness, *faces, **jana):
    users = [stage.user("Jana", **jana), stage.user("Petr"), stage.user("Eva")]
    group = stage.group()
    randomness.rig(*faces)
    await start_game(stage, group, users, "machacek penalties=1")
    return users, group


async def test_a_roll_goes_to_its_owner_by_answer_dm_and_peek(stage, randomness):
    (jana, petr, eva), group = await table_for(stage, randomness, "3566", "14", "26")
    rolled = await press_move(stage, jana, group, "throw")
    assert "⚄⚂ = 53" in rolled.private[0].text
    assert "⚄⚂ = 53" in (await stage.press(jana, stage.board(group), "Peek", wait=0)).text
    assert "no hidden roll" in (await stage.press(petr, stage.board(group), "Peek", wait=0)).text
    for user, actions in ((jana, ["claim:31"]), (petr, ["roll", "claim:32"])):
        for action in actions:
            await press_move(stage, user, group, action)
    for user, action in ((eva, "roll"), (eva, "claim:41"), (jana, "roll")):
        await press_move(stage, user, group, action)
    (dm,) = stage.messages(stage.private(jana))
    assert "⚅⚅" in dm.text and not dm.rows
    assert all("⚄" not in str(sent) for sent in stage.traffic(group))


async def test_the_dm_is_the_same_message_after_a_restart(stage, randomness):
    (jana, petr, eva), group = await table_for(stage, randomness, "3566", "14", "26")
    await press_move(stage, jana, group, "throw")
    await stage.restart()
    assert "53" in (await stage.press(jana, stage.board(group), "Peek", wait=0)).text
    moves = [(jana, "claim:31"), (petr, "roll"), (petr, "claim:32"), (eva, "roll")]
    for user, action in [*moves, (eva, "claim:41"), (jana, "roll")]:
        await press_move(stage, user, group, action)
    assert ["⚅⚅" in dm.text for dm in stage.messages(stage.private(jana))] == [True]


async def test_closed_dms_stop_nothing_and_are_explained_once(stage, randomness):
    (jana, _, _), group = await table_for(stage, randomness, "35", dms_open=False)
    assert "53" in (await press_move(stage, jana, group, "throw")).text
    first = await stage.press(jana, stage.board(group), "Peek", wait=0)
    assert "53" in first.text and "I can't" in first.text
    assert "I can't" not in (await stage.press(jana, stage.board(group), "Peek", wait=0)).text
    await press_move(stage, jana, group, "claim:53")
    assert "Jana claims 53" in stage.board(group).text


async def test_dms_can_be_turned_off(stage, randomness):
    (jana, _, _), group = await table_for(stage, randomness, "35")
    await stage.command(jana, group, "/settings dms=off")
    assert "53" in (await press_move(stage, jana, group, "throw")).text
    assert not stage.messages(stage.private(jana))


async def overheard(stage_type, folder, janas_roll):
    """All that anyone but Jana is sent, and when, in a game where her roll is never uncovered."""
    randomness = RiggedRandomness()
    url = empty_database(folder / f"{janas_roll}.db")
    async with stage_type(url, randomness=randomness) as stage:
        (jana, petr, eva), group = await table_for(stage, randomness, janas_roll, "1466", "26")
        rooms, heard = [group, stage.private(petr), stage.private(eva)], []
        moves = [(jana, "throw"), (jana, "claim:42"), (petr, "roll"), (petr, "claim:52")]
        for user, action in [*moves, (eva, "doubt"), (eva, "throw")]:
            answer = await press_move(stage, user, group, action, wait=0)
            heard.append(None if user is jana else answer.text)
            for _ in range(8):
                await stage.wait(0.5)
                heard.append([list(stage.traffic(room)) for room in rooms])
            heard.append((await stage.press(petr, stage.board(group), "Peek", wait=0)).text)
        heard.append((await stage.command(eva, group, "/stats", about=jana)).text)
        assert not is_over(stage.board(group))
        return heard, stage.messages(stage.private(jana))[0].text


@pytest.mark.parametrize("platform", STAGES)
async def test_a_roll_that_is_never_uncovered_leaves_no_trace_in_others_traffic(platform, tmp_path):
    honest, her_dm = await overheard(STAGES[platform], tmp_path, "42")
    for roll in ("21", "66"):
        bluffed, her_other_dm = await overheard(STAGES[platform], tmp_path, roll)
        assert bluffed == honest
        assert her_other_dm != her_dm


async def test_no_roll_or_secret_reaches_even_a_debug_log(stage, randomness, capfd):
    root = logging.getLogger()
    handlers = root.handlers[:]
    root.handlers.clear()
    set_up_logging("debug")
    try:
        (jana, _, _), group = await table_for(stage, randomness, "35", dms_open=False)
        stage.fail_next(500, times=2)
        await press_move(stage, jana, group, "throw")
    finally:
        root.handlers[:] = handlers
        for name in ("adapters", "bot", "engine"):
            logging.getLogger(name).setLevel(logging.NOTSET)
    logged = capfd.readouterr().err
    assert "Gave up on a message" in logged
    (table,) = next(iter(stage.engine.cache.chats.values())).tables.values()
    for secret in ("⚄", "= 53", "Under your cup", table.header.secret.hex()):
        assert secret not in logged
