"""Telegram's inline mode, where the bot has one message and can only edit it."""

import asyncio

import pytest

from engine.games import GAMES
from engine.tables.scheduler import CLOSE_AFTER
from tests.fakes.telegram.stage import TelegramStage
from tests.support.guests import Guest, code_in, in_group, lobby_outside, win_at_oko, won_outside
from tests.support.playing import is_over, key_for, move_keys
from tests.support.sql import all_rows, query


@pytest.fixture
async def telegram(database_url, randomness):
    async with TelegramStage(database_url, randomness=randomness) as running:
        yield running


async def posted(telegram, text, name="Jana", **traits):
    jana = Guest(telegram, telegram.user(name, **traits), telegram.outside())
    await telegram.open_outside(jana.user, jana.room, text)
    return jana


async def test_typing_narrows_the_offers_and_stores_nothing(telegram):
    jana = telegram.user("Jana")
    before = all_rows(telegram.database_url)

    async def offered(text):
        return [it["id"] for it in (await telegram.type_inline(jana, text)).results]

    assert sorted(await offered("")) == sorted(GAMES)
    assert (await offered("še"))[0] == "sestnact"
    assert await offered("Šestnáct short") == ["sestnact"]
    assert all_rows(telegram.database_url) == before


@pytest.mark.parametrize("text", ["oko clock=1s", "oko <b>=&", "xyzzy plugh", "oko " + "x" * 250])
async def test_what_cannot_be_played_is_explained_above_the_offers(telegram, text):
    answer = await telegram.type_inline(telegram.user("Jana"), text)
    assert not answer.results and len(answer.button["text"]) > 20


async def test_the_lobby_has_its_posters_language_options_and_name_as_text(telegram):
    name = "<b>Ja&na"
    jana = await posted(telegram, "sestnact length=short clock=5m", name, language="cs")
    assert name in jana.board.text and "Krátká" in jana.board.text
    await jana.neighbour("Petr").press("in")
    assert all(it in jana.board.text for it in (f"{name}, Petr", "Krátká", "5 min"))


async def test_first_presses_that_come_at_once_open_one_table(telegram):
    jana = await posted(telegram, "oko")
    lobby, others = jana.board, [telegram.user(it) for it in ("Petr", "Eva", "Olda")]
    await asyncio.gather(*(telegram.send_press(it, lobby, lobby.keys[0].data) for it in others))
    await telegram.wait(7)
    assert query(telegram, "SELECT COUNT(*) FROM tables") == [(1,)]
    assert all(it.name in jana.board.text for it in (jana.user, *others))


@pytest.mark.parametrize("lapse", ["wait", "restart"])
async def test_whoever_presses_a_forgotten_lobby_is_its_host(telegram, lapse):
    jana = await posted(telegram, "sestnact length=short")
    await (telegram.wait(CLOSE_AFTER + 1) if lapse == "wait" else telegram.restart())
    await jana.neighbour("Petr").press("in")
    assert "Petr" in jana.board.text and "Short" in jana.board.text
    assert "Jana" not in jana.board.text


async def test_nobody_else_starts_the_posters_game(telegram):
    jana = await posted(telegram, "oko computers=1")
    assert (await telegram.press(telegram.user("Petr"), jana.board, "Start")).text
    assert "Petr" not in jana.board.text and key_for(jana.board, "start")


async def test_a_lobby_that_was_deleted_keeps_nobody_from_the_next(telegram):
    jana, petr = await lobby_outside(telegram, "oko")
    await telegram.delete(jana.board)
    await telegram.open_outside(jana.user, jana.room, "sestnact")
    await petr.press("in")
    assert "Šestnáct" in jana.board.text and "Jana, Petr" in jana.board.text


async def test_a_press_on_an_older_post_does_not_take_its_poster_from_a_newer_lobby(telegram):
    jana = await posted(telegram, "oko")
    older = jana.board
    await telegram.wait(1)
    await telegram.open_outside(jana.user, jana.room, "sestnact")
    await jana.neighbour("Petr").press("in")
    await telegram.press(telegram.user("Eva"), older, "Join")
    assert "Jana, Petr" in jana.board.text and "Eva" in telegram.reread(older).text


async def test_a_refused_start_does_not_cost_its_presser_their_own_lobby(telegram):
    jana = await posted(telegram, "oko")
    await jana.press("in")
    await telegram.open_outside(telegram.user("Petr"), jana.room, "sestnact")
    await telegram.press(jana.user, jana.board, "Start")
    assert query(telegram, "SELECT ending FROM tables") == [(None,), (None,)]


async def test_a_reply_does_not_cover_a_live_board(telegram):
    jana, petr = await lobby_outside(telegram, "oko")
    await jana.press("start")
    board = jana.board
    rules = (await petr.press("rules")).message
    assert rules.room.private and "Oko" in rules.text
    assert jana.board == board


async def test_a_reply_takes_a_finished_boards_place_with_a_way_back(telegram, randomness):
    jana, petr = await won_outside(telegram, randomness)
    result = jana.board
    await petr.press("top")
    assert not is_over(jana.board)
    await telegram.restart()
    await jana.press("last")
    assert jana.board == result


async def test_the_record_is_fetched_in_the_private_chat(telegram, randomness):
    _, petr = await won_outside(telegram, randomness)
    assert (await petr.press("verify")).message.file
    stranger = telegram.user("Eva")
    fetched = await telegram.command(stranger, telegram.private(stranger), "/start reply-latest")
    assert "expired" in fetched.text and not fetched.message.file


async def test_no_cup_comes_to_the_message_by_way_of_another_chat(telegram, randomness):
    randomness.rig("6", "1", "2")
    jana, petr = await lobby_outside(telegram, "oko")
    eva = in_group(telegram, "Eva")
    await eva.say(f"/join {code_in((await jana.press('invite')).text)}")
    await jana.press("start")
    await win_at_oko(jana, petr, eva)
    await eva.press("again")
    assert "a cup won't fit" in (await eva.say("/cup")).text
    assert "cup" not in jana.board.text


async def test_a_forfeit_takes_two_presses_that_are_no_double_tap(telegram):
    jana, petr = await lobby_outside(telegram, "stovka")
    await jana.press("start")
    for _ in range(2):
        assert "forfeits" in (await petr.press("quit", wait=0)).text
    await telegram.wait(7)
    assert not key_for(jana.board, "claim")
    await petr.press("quit")
    assert key_for(jana.board, "claim")


async def test_a_game_can_be_stopped_without_a_command(telegram):
    jana, petr = await lobby_outside(telegram, "stovka")
    await jana.press("start")
    await jana.press("stop")
    assert move_keys(jana.board)
    await petr.press("stop")
    assert query(telegram, "SELECT ending FROM tables") == [("stopped",)]


async def test_a_table_closes_once_its_message_is_deleted(telegram):
    jana, _ = await lobby_outside(telegram, "stovka")
    await jana.press("start")
    await telegram.delete(jana.board)
    await telegram.wait(30)
    assert query(telegram, "SELECT live FROM tables") == [(False,)]
    assert not telegram.messages(jana.room)


async def test_a_silent_player_is_stood_in_for_on_the_same_message(telegram, randomness):
    randomness.rig("3456", "12")
    jana, _ = await lobby_outside(telegram, "stovka")
    await jana.press("start")
    await telegram.wait(100)
    (board,) = telegram.messages(jana.room)
    assert "Jana runs out of time" in board.text


async def test_a_poster_who_has_been_forgotten_is_not_stored_again(telegram):
    jana = await posted(telegram, "oko")
    question = await telegram.command(jana.user, telegram.private(jana.user), "/forgetme")
    await telegram.press(jana.user, question.message, "Yes")
    await jana.neighbour("Petr").press("in")
    assert "Petr" in jana.board.text and "Jana" not in repr(all_rows(telegram.database_url))


async def test_the_leaderboard_offers_neither_a_reset_nor_a_cup(telegram, randomness):
    jana, _ = await won_outside(telegram, randomness)
    await jana.press("top")
    assert not key_for(jana.board, "reset")
    await telegram.press(jana.user, jana.board, "Hall of fame")
    assert "Records" in jana.board.text and "/cup" not in jana.board.text
