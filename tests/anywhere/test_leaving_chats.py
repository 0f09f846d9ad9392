"""What becomes of a shared table when a chat or a person goes."""

import pytest

from engine.chat.housekeeping import KEEP_REMOVED_CHATS, ROUND_EVERY
from tests.club.finished_games import board_of
from tests.support.guests import (
    Guest,
    gather,
    in_group,
    in_private,
    play_across,
    start_across,
    win_at_oko,
)
from tests.support.playing import is_over, key_for, move_keys
from tests.support.sql import all_rows, query


@pytest.fixture
async def three(memory, randomness):
    """Each in a group of their own, with Jana's the table's home."""
    guests = [in_group(memory, it) for it in ("Jana", "Petr", "Eva")]
    randomness.rig("3456", "12", "23")
    await start_across(*guests, game="stovka target=30")
    return guests


async def forget(guest):
    question = (await guest.say("/forgetme")).message
    await guest.stage.press(guest.user, question, "Yes")
    await guest.stage.wait(120)


async def test_a_guest_admins_stop_takes_out_that_chats_board_and_no_more(both, randomness):
    jana, petr = in_group(both.discord, "Jana"), in_group(both.telegram, "Petr")
    eva = jana.neighbour("Eva")
    await start_across(jana, eva, petr, game="stovka target=30")
    old = petr.board
    await petr.neighbour("Boss", admin=True).say("/stop")
    assert both.telegram.reread(old) is None
    assert "The table has left the chat of Petr" in jana.board.text

    await both.crash()
    refused = await both.telegram.press(petr.user, old, data=move_keys(old)[0].data)
    assert refused.text and not any(it.rows for it in both.telegram.messages(petr.room))
    await play_across(jana, eva)
    assert set(await board_of(both.discord, jana.user, jana.room)) == {"Jana", "Eva"}
    assert await board_of(both.telegram, petr.user, petr.room) == {}


async def test_a_guest_who_is_no_admin_cannot_take_the_board_out(memory, three):
    await three[1].neighbour("Karel").say("/stop")
    assert all(move_keys(it.board) for it in three)


async def test_a_guest_admin_cannot_escape_a_loss_or_stop_the_others(memory):
    jana, petr = in_group(memory, "Jana"), in_group(memory, "Petr", admin=True)
    await start_across(jana, petr, game="stovka")
    assert "that is your vote" in (await petr.say("/stop")).text
    assert move_keys(jana.board) and move_keys(petr.board)


async def test_a_guest_admins_stop_in_the_lobby_unseats_that_chat_which_may_come_back(memory):
    jana, petr = in_group(memory, "Jana"), in_group(memory, "Petr", admin=True)
    code = await gather(jana, petr, game="oko")
    await petr.say("/stop")
    assert "Petr" not in jana.board.text and key_for(jana.board, "start")
    await petr.say(f"/join {code}")
    await memory.restart()
    await jana.press("start")
    assert move_keys(petr.board)


@pytest.mark.parametrize("removed", [0, 1], ids=["home", "guest"])
async def test_a_table_goes_on_without_a_chat_that_has_removed_the_bot(memory, three, removed):
    gone = three.pop(removed)
    await memory.remove_bot(gone.room)
    await memory.wait(5)
    assert f"The table has left the chat of {gone.user.name}" in three[0].board.text
    await memory.restart()
    await play_across(*three)
    assert all(is_over(it.board) for it in three)

    await memory.restart(down_for=KEEP_REMOVED_CHATS)
    await memory.wait(ROUND_EVERY)
    stored = repr(all_rows(memory.database_url))
    assert gone.user.name not in stored and f"telegram:{gone.room.id}'" not in stored
    for guest in three:
        assert list(await board_of(memory, guest.user, guest.room)) == [guest.user.name]


async def test_a_rematch_does_not_wait_for_a_chat_that_has_removed_the_bot(memory, randomness):
    jana, petr, eva = (in_group(memory, it) for it in ("Jana", "Petr", "Eva"))
    randomness.rig("6", "1", "2")
    await start_across(jana, petr, eva, game="oko")
    await win_at_oko(jana, petr, eva)
    await memory.remove_bot(jana.room)
    await petr.press("again")
    assert "(2/20): Petr, Eva" in eva.board.text


async def test_a_table_ends_with_its_last_chat(memory, three):
    for guest in three:
        await memory.remove_bot(guest.room)
    await memory.wait(5)
    assert query(memory, "SELECT live FROM tables") == [(False,)]


async def test_forgetme_takes_a_name_off_every_board(both):
    jana, petr = in_group(both.discord, "Jana"), in_group(both.telegram, "Petr")
    eva = jana.neighbour("Eva")
    await start_across(jana, eva, petr, game="stovka target=30 clock=1h")
    await forget(petr)
    assert "Petr" not in jana.board.text + petr.board.text
    assert "Petr" not in repr(all_rows(both.database_url))
    await play_across(jana, eva)
    assert is_over(petr.board)


@pytest.mark.parametrize("who", [0, 1], ids=["host", "guest"])
async def test_a_table_outlives_the_private_chat_of_somebody_who_is_forgotten(memory, who):
    guests = [in_private(memory, it) for it in ("Jana", "Petr", "Eva")]
    await start_across(*guests, game="stovka target=30 clock=1h")
    gone = guests.pop(who)
    await forget(gone)
    await memory.crash()
    await play_across(*guests)
    assert all(is_over(it.board) for it in guests)
    stored = repr(all_rows(memory.database_url))
    assert gone.user.name not in stored and f"telegram:{gone.room.id}'" not in stored


async def test_a_guest_admin_gains_no_say_when_the_hosts_private_chat_is_erased(memory):
    jana, petr, eva = in_private(memory, "Jana"), in_group(memory, "Petr"), in_group(memory, "Eva")
    await start_across(jana, petr, eva, eva.neighbour("Olda"), game="oko clock=1h")
    await forget(jana)
    assert "left this chat" in (await petr.neighbour("Boss", admin=True).say("/stop")).text
    assert move_keys(eva.board)


async def test_a_rematch_leaves_the_right_to_stop_with_the_first_chat(memory, randomness):
    jana, petr, eva = (in_group(memory, it) for it in ("Jana", "Petr", "Eva"))
    randomness.rig("6", "1", "2")
    await start_across(jana, petr, eva, game="oko")
    await win_at_oko(jana, petr, eva)
    await petr.press("again")
    await petr.press("start")
    await memory.restart()
    assert "left this chat" in (await petr.neighbour("Boss", admin=True).say("/stop")).text
    await jana.neighbour("Chief", admin=True).say("/stop")
    assert not move_keys(eva.board)


async def test_the_admin_of_a_tables_last_chat_stops_it_as_any_other(memory, three):
    for guest in three[:2]:
        await memory.remove_bot(guest.room)
    answer = await three[2].neighbour("Boss", admin=True).say("/stop")
    assert "elsewhere" not in answer.text
    assert query(memory, "SELECT ending FROM tables") == [("stopped",)]


@pytest.mark.parametrize("is_asleep", [False, True], ids=["awake", "asleep"])
@pytest.mark.parametrize("chat", [in_group, in_private])
@pytest.mark.parametrize("is_host", [False, True], ids=["guest", "host"])
async def test_no_rating_moves_against_somebody_forgotten_from_another_chat(
    memory, randomness, is_host, chat, is_asleep
):
    jana, petr = in_group(memory, "Jana"), chat(memory, "Petr")
    randomness.rig("3456", "3456")
    await start_across(*((petr, jana) if is_host else (jana, petr)), game="oko clock=1h")
    if is_asleep:
        await memory.restart()
    await forget(Guest(memory, petr.user, memory.group()))
    await play_across(jana)
    own = f"SELECT won, rating FROM results WHERE person_id = '{jana.user.id}'"
    assert query(memory, own) == [(True, None)]


async def test_a_private_chat_hears_no_more_of_a_table_that_its_person_has_left(memory):
    jana, petr, eva = in_group(memory, "Jana"), in_private(memory, "Petr"), in_group(memory, "Eva")
    await gather(jana, petr, eva, game="stovka target=30")
    await petr.press("leave")
    heard = memory.traffic(petr.room)
    await jana.press("start")
    await play_across(jana, eva)
    assert memory.traffic(petr.room) == heard and not heard[-1].rows
