"""One person's daily game, on both platforms."""

import asyncio
import json
import re
from datetime import date

import pytest

from engine.chat.housekeeping import ROUND_EVERY, SWEEP_EVERY
from engine.daily.attempt import played_by
from engine.daily.games import ROTATION
from engine.port import DIE_FACES, PersonId
from engine.store import daily_attempts
from engine.store.chats import change_preferences
from engine.store.connecting import StoreError
from engine.strategy.base import Level
from tests.club.test_privacy import forget, stranger, traces
from tests.support.daily import (
    board_in,
    daily_keys,
    daily_messages,
    date_of,
    finish_daily,
    first_date_of,
    open_daily,
    play_daily,
    skip_to,
    skip_to_last_move,
    stored_attempt,
    tap,
)
from tests.support.memory_stage import MemoryStage
from tests.support.playing import RiggedRandomness, key_for, press_verb, start_game
from tests.support.sql import query

FRIDAY = date(2027, 1, 15)


@pytest.fixture
def jana(stage):
    return stage.user("Jana", admin=True)


async def moves_of(stage, user, day=FRIDAY):
    return (await stored_attempt(stage, user, day)).moves


@pytest.mark.parametrize("slug", ROTATION)
async def test_each_game_is_played_to_its_end_on_one_private_board(stage, jana, slug):
    day, group = first_date_of(slug), stage.group()
    await skip_to(stage, f"{day} 12:00")
    board = await open_daily(stage, jana, group)
    assert board not in stage.messages(group) and not key_for(board, "hint")
    result = await play_daily(stage, jana, board, Level.BEGINNER)
    attempt = await stored_attempt(stage, jana, day)
    assert f"round 1 of {attempt.game.rounds}" in board.text
    score, expert = attempt.game.scores[0], played_by(Level.EXPERT, attempt.daily).game.scores[0]
    assert result.id == board.id and attempt.game.slug == slug and attempt.outcome.given_away > 0
    assert f"Your score: {score:,} points" in result.text
    assert f"on the same dice: {expert:,}" in result.text
    assert f"give away {attempt.outcome.given_away:.1f} points" in result.text
    assert "Day one" in result.text
    assert f"🎲 Kostky {day.day} Jan · {attempt.game.name}: {score:,} 🔥1\n" in result.text
    assert not query(stage, "SELECT id FROM tables")


async def test_the_board_says_which_of_the_rules_options_it_is_played_with(stage, jana):
    await skip_to(stage, f"{first_date_of('poker')} 12:00")
    first = await open_daily(stage, jana, stage.private(jana))
    for board in (first, await tap(stage, jana, first, "throw")):
        assert "round 1 of 20 · Scoring: Balanced\n" in board.text


async def test_two_people_who_keep_different_dice_see_the_same_opening_throws(stage, jana):
    async def openings(user, room, second_move):
        board, seen = await open_daily(stage, user, room), []
        for _ in range(4):
            board = await tap(stage, user, board, "throw")
            seen.append(re.findall(f"throws ([{DIE_FACES}]+)", board.text)[-1])
            for action in second_move:
                board = await tap(stage, user, board, action)
        return seen

    petr = stage.user("Petr")
    hers = await openings(jana, stage.group(), ["stand"])
    his = await openings(petr, stage.private(petr), ["keep:", "~hold:0:", "~rest:0"])
    assert hers == his and len(set(hers)) > 1


@pytest.mark.parametrize("how", ["restart", "crash"])
async def test_the_game_goes_on_after_a_restart_from_any_chat_and_with_no_clock(stage, jana, how):
    board = await play_daily(stage, jana, await open_daily(stage, jana, stage.group()), moves=4)
    board = await tap(stage, jana, board, "throw") if "throw" in daily_keys(board) else board
    board = await tap(stage, jana, board, "~hold:0:")
    before = await moves_of(stage, jana)
    await getattr(stage, how)()
    await stage.wait(3600)
    for room in (stage.group(), stage.private(jana)):
        again = await open_daily(stage, jana, room)
        assert again.text.splitlines()[:5] == board.text.splitlines()[:5]
    assert await moves_of(stage, jana) == before
    await tap(stage, jana, board, "~rest:0")
    assert (await moves_of(stage, jana))[len(before)].startswith("keep:")


async def test_a_double_tap_and_a_second_device_play_once(stage, jana):
    phone = await open_daily(stage, jana, stage.private(jana))
    laptop = await open_daily(stage, jana, stage.group())
    roll = daily_keys(phone)["throw"].data
    await asyncio.gather(*(stage.send_press(jana, phone, roll) for _ in range(2)))
    await stage.wait(3)
    laptop, phone = await tap(stage, jana, laptop, "throw"), stage.reread(phone)
    assert await moves_of(stage, jana) == ["throw"] and laptop.text == phone.text
    await tap(stage, jana, phone, "stand")
    laptop = await tap(stage, jana, laptop, "keep:")
    assert await moves_of(stage, jana) == ["throw", "stand"] and "round 2" in laptop.text


async def test_taps_that_outrun_the_board_all_count(stage, jana):
    board = await tap(stage, jana, await open_daily(stage, jana, stage.private(jana)), "throw")
    hand = (await stored_attempt(stage, jana, FRIDAY)).game.hand
    for action in ("~hold:0:", "~hold:2:", "~rest:"):
        await tap(stage, jana, board, action)
    assert (await moves_of(stage, jana))[1] == f"keep:{hand[0]}{hand[2]}"


async def test_a_finished_game_cannot_be_played_again(stage, jana):
    spare = await open_daily(stage, jana, stage.private(jana))
    result = await finish_daily(stage, jana, stage.group())
    await stage.restart()
    assert (await open_daily(stage, jana, stage.group())).text == result.text
    assert (await tap(stage, jana, spare, "throw")).text == result.text


async def test_another_time_zone_gives_no_second_try_at_a_date(stage, jana):
    prague, samoa = stage.group(), stage.group()
    await stage.command(jana, samoa, "/settings timezone=Pacific/Pago_Pago")
    await skip_to(stage, "2027-01-15 20:00")
    result = await finish_daily(stage, jana, prague)
    await skip_to(stage, "2027-01-16 10:00")
    assert (await open_daily(stage, jana, samoa)).text == result.text
    assert date_of(await open_daily(stage, jana, prague)) == date(2027, 1, 16)


async def test_forgetme_leaves_no_trace_and_no_second_try(stage):
    user, group = stranger(stage), stage.group()
    await finish_daily(stage, user, group)
    await open_daily(stage, user, stage.private(user))
    assert traces(stage, user) and user.name in daily_messages(stage, group)[0].text
    await forget(stage, user, group)
    assert not traces(stage, user)
    await stage.restart()
    await stage.wait(10)
    assert user.name not in daily_messages(stage, group)[0].text
    answer = await stage.command(user, stage.private(user), "/daily")
    assert "You have had your try" in answer.text and not answer.message.rows
    assert len(query(stage, "SELECT * FROM daily_players")) == 1

    await skip_to(stage, "2027-01-16 12:58")
    await stage.wait(ROUND_EVERY)
    assert query(stage, "SELECT * FROM daily_players")
    await stage.wait(SWEEP_EVERY + ROUND_EVERY)
    assert not query(stage, "SELECT * FROM daily_players")
    assert daily_keys(await open_daily(stage, user, group))


async def test_a_game_begun_before_midnight_can_be_finished_after_it(stage, jana):
    group = stage.group()
    await skip_to(stage, "2027-01-15 23:59")
    await skip_to_last_move(stage, jana, await open_daily(stage, jana, group))
    await stage.wait(120)
    saturday = await open_daily(stage, jana, group)
    assert date_of(saturday) == date(2027, 1, 16)
    result = await play_daily(stage, jana, await skip_to_last_move(stage, jana, saturday))
    friday = board_in(await stage.press(jana, result, "Finish the game of 15 Jan"))
    assert "Day one" in (await play_daily(stage, jana, friday)).text
    assert "Jana" in daily_messages(stage, group)[0].text
    assert "2 days in a row" in (await open_daily(stage, jana, stage.private(jana))).text


async def test_a_game_cannot_be_finished_once_its_date_has_ended_everywhere(stage, jana):
    board = await open_daily(stage, jana, stage.private(jana))
    await skip_to(stage, "2027-01-16 12:59")
    board = await tap(stage, jana, board, "throw")
    await stage.wait(60)
    for key in (daily_keys(board)["stand"], key_for(board, "daily-verify")):
        assert "has ended everywhere" in (await stage.press(jana, board, data=key.data)).text
    assert await moves_of(stage, jana) == ["throw"]
    assert not key_for(await open_daily(stage, jana, stage.private(jana)), "daily-resume")


async def test_the_record_is_hidden_until_the_date_has_ended_everywhere(
    stage, jana, operator, tmp_path
):
    result = await finish_daily(stage, jana, stage.private(jana))
    [(secret,)] = query(stage, "SELECT secret FROM daily_days")
    await skip_to(stage, "2027-01-16 12:59")
    early = await press_verb(stage, jana, result, "daily-verify")
    assert "16 Jan at 13:00" in early.text and secret not in early.text and not early.message.file
    assert "15 Jan" not in str((await open_daily(stage, jana, stage.private(jana))).rows)
    await stage.wait(60)
    today = await open_daily(stage, jana, stage.private(jana))
    answer = await stage.press(jana, today, "Check the dice of 15 Jan")
    name, content = answer.message.file
    assert "✅" in answer.text and json.loads(content)["proof"]["secret"] == secret
    (tmp_path / name).write_bytes(content)
    run = await operator("verify", str(tmp_path / name))
    assert run.status == 0 and re.search("[0-9a-f]{64}", early.text)[0] in run.out


async def test_a_streak_counts_dates_in_a_row_and_a_missed_one_ends_it(memory):
    jana, seen = memory.user("Jana"), []
    for day in (15, 16, 17, 19):
        await skip_to(memory, f"2027-01-{day} 12:00")
        result = await finish_daily(memory, jana, memory.private(jana))
        seen.append(re.search(r"🔥(\d+)", result.text)[1])
    assert seen == ["1", "2", "3", "1"]


async def test_auto_roll_opens_every_turn_but_the_first(memory):
    jana = memory.user("Jana")
    person = PersonId(memory.platform, jana.id)
    await memory.engine.database.write(lambda it: change_preferences(it, person, auto_roll=True))
    board = await tap(memory, jana, await open_daily(memory, jana, memory.private(jana)), "throw")
    await tap(memory, jana, board, "stand")
    assert await moves_of(memory, jana) == ["throw", "stand", "throw"]


async def test_a_move_that_is_not_stored_is_not_shown(stage, jana, monkeypatch):
    async def fail(*_):
        raise StoreError("The disk is full.")

    board = await open_daily(stage, jana, stage.private(jana))
    monkeypatch.setattr(daily_attempts, "save_moves", fail)
    answer = await stage.press(jana, board, "Roll")
    assert answer.text and stage.reread(board) == board and not await moves_of(stage, jana)
    monkeypatch.undo()
    assert "throws" in (await tap(stage, jana, board, "throw")).text


@pytest.mark.parametrize(
    "data",
    [
        "daily:soon",
        "daily-move:2027-01-15:0:stand",
        "daily-move:2027-01-15:0:~hold:0:",
        "daily-move:2027-01-15:x:throw",
        "daily-move:2027-01-16:0:throw",
        "daily-move:2027-01-15",
        "daily-resume:9999-12-31",
        "daily-verify:2027-01-13",
        "daily-verify:0000-00-00",
    ],
)
async def test_a_forged_button_is_refused_in_words_and_changes_nothing(memory, data, caplog):
    jana = memory.user("Jana")
    board = await open_daily(memory, jana, memory.private(jana))
    answer = await memory.press(jana, board, data=data)
    assert re.search("out of date|isn't possible|no such daily game", answer.text)
    assert memory.reread(board) == board and not await moves_of(memory, jana)
    assert len(query(memory, "SELECT * FROM daily_days")) == 1 and not caplog.records


async def test_a_forged_move_puts_no_dice_on_a_groups_message(stage, jana):
    group = stage.group()
    await open_daily(stage, jana, group)
    table = await start_game(stage, group, [jana, stage.user("Petr")], "oko")
    before = stage.traffic(group)
    for message in (daily_messages(stage, group)[0], table):
        answer = await stage.press(jana, message, data=f"daily-move:{FRIDAY}:0:throw", wait=2)
        assert "out of date" in answer.text
    assert stage.traffic(group) == before and not await moves_of(stage, jana)


async def test_a_link_ranks_nobody_and_opens_no_other_date(memory):
    jana, petr, group = memory.user("Jana"), memory.user("Petr"), memory.group()
    await open_daily(memory, jana, group)
    for day in ("2027-01-16", "2027-01-14", "2027-01-15"):
        board = board_in(await memory.command(petr, memory.private(petr), f"/start daily-{day}"))
        assert date_of(board) == FRIDAY
    assert "no such" in (await memory.command(petr, memory.private(petr), "/start daily-x")).text
    await play_daily(memory, petr, board)
    await memory.wait(3600)
    assert "Petr" not in daily_messages(memory, group)[0].text


async def test_the_board_has_the_date_of_the_group_that_it_was_asked_from(stage, jana):
    group = stage.group()
    await stage.command(jana, group, "/settings timezone=America/New_York")
    await skip_to(stage, "2027-01-15 22:00", "America/New_York")
    assert date_of(await open_daily(stage, jana, group)) == FRIDAY
    await stage.command(jana, group, "/settings daily=off")
    petr = stage.user("Petr")
    assert date_of(await open_daily(stage, petr, group)) == FRIDAY


async def test_processes_that_share_a_database_share_the_dice_and_the_one_try(memory):
    jana = memory.user("Jana")
    async with MemoryStage(memory.database_url, randomness=RiggedRandomness(seed=9)) as other:
        assert other.user("Jana") == jana
        stages = (memory, other)
        boards = await asyncio.gather(*(open_daily(it, jana, it.private(jana)) for it in stages))
        assert boards[0].text == boards[1].text
        boards = [await tap(it, jana, on, "throw") for it, on in zip(stages, boards, strict=True)]
        presses = zip(stages, boards, ("stand", "keep:"), strict=True)
        boards = await asyncio.gather(*(tap(it, jana, on, action) for it, on, action in presses))
        assert boards[0].text == boards[1].text and len(await moves_of(memory, jana)) == 2


async def test_it_is_asked_for_in_czech_and_help_names_it(stage):
    jana, group = stage.user("Jana", language="cs"), stage.group(language="cs")
    assert "/denni" in (await stage.command(jana, group, "/napoveda")).text
    board = board_in(await stage.command(jana, stage.private(jana), "/denni"))
    result = await play_daily(stage, jana, await skip_to_last_move(stage, jana, board))
    assert "15. 1." in result.text and "Mistr se stejnými kostkami" in result.text
