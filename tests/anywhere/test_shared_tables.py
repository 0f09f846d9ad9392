"""One table with boards in several chats, from its first move to the next game."""

import pytest

from engine.port import Chat, Person, PersonId, Traits
from engine.store.chats import ChatSettings
from engine.tables import lobby
from engine.tables.scheduler import CLOSE_AFTER
from engine.tables.table import ChatState, Table
from tests.club.finished_games import board_of
from tests.support.guests import in_group, in_private, play_across, start_across, win_at_oko
from tests.support.playing import is_over, key_for, move_keys
from tests.support.sql import query
from tests.support.together import press_turn


@pytest.fixture
async def pair(memory, randomness):
    """Jana plays from an English group, and Petr from a Czech one."""
    jana, petr = in_group(memory, "Jana"), in_group(memory, "Petr", language="cs")
    randomness.rig("3456", "12")
    await start_across(jana, petr, game="oko")
    return jana, petr


async def test_each_board_shows_the_game_in_its_chats_language(memory, pair):
    jana, petr = pair
    await jana.throw_and_stand()
    await memory.restart()
    await petr.move("throw", wait=1)
    assert "Petr throws ⚀" in jana.board.text and "Petr hází ⚀" in petr.board.text


async def test_each_board_has_its_chats_pictures(both):
    jana, petr = in_group(both.discord, "Jana"), in_group(both.telegram, "Petr", admin=True)
    await petr.say("/settings pictures=off")
    await start_across(jana, petr, game="vrhcaby")
    await both.wait(7)
    assert jana.board.picture and not petr.board.picture


async def test_a_reminder_goes_only_to_the_chat_that_the_seat_was_taken_from(memory, pair):
    jana, petr = pair
    await jana.throw_and_stand(wait=60)
    assert not memory.pings(jana.room)
    assert memory.pings(petr.room) == [petr.user.id]


async def test_a_groups_budget_does_not_slow_the_other_platform(both, randomness):
    jana, petr = in_group(both.discord, "Jana"), in_group(both.telegram, "Petr")
    eva = jana.neighbour("Eva")
    randomness.rig("1", "2", "3")
    await start_across(jana, eva, petr, game="oko")
    before = len(both.telegram.traffic(petr.room))
    for guest in (jana, eva):
        await guest.move("throw", wait=0)
        await guest.move("stand", wait=0)
    assert "Petr" in jana.board.text.rpartition("\n\n")[2]
    assert len(both.telegram.traffic(petr.room)) - before < 4
    await both.wait(7)
    await petr.move("throw")
    assert "Petr throws ⚂" in jana.board.text and not both.telegram.server.floods


async def test_a_dead_board_holds_the_others_up_for_one_clock_at_most(memory, pair):
    jana, petr = pair
    memory.set_writable(petr.room, False)
    await jana.throw_and_stand(wait=85)
    assert not is_over(jana.board)
    await memory.wait(30)
    assert is_over(jana.board) and "Petr runs out of time" in repr(memory.traffic(jana.room))


async def test_nobody_runs_out_of_time_while_no_board_can_be_shown(memory, pair):
    jana, petr = pair
    await jana.move("throw")
    for guest in pair:
        memory.set_writable(guest.room, False)
    await jana.move("stand", wait=400)
    for guest in pair:
        memory.set_writable(guest.room, True)
        await guest.say("/table")
    await petr.move("throw")
    assert "Petr throws ⚀" in jana.board.text and "runs out" not in jana.board.text


async def test_a_platform_that_connects_late_catches_up(both, randomness):
    jana, petr = in_group(both.discord, "Jana"), in_group(both.telegram, "Petr")
    randomness.rig("3456", "12")
    await start_across(jana, petr, game="oko")
    await both.crash(both.discord)
    await jana.throw_and_stand()
    assert "Jana throws" not in petr.board.text
    await both.connect(both.telegram)
    await both.wait(7)
    await petr.move("throw")
    assert "Petr throws ⚀" in jana.board.text


async def test_guests_play_on_once_the_homes_platform_has_connected(both, randomness):
    jana, petr = in_group(both.discord, "Jana"), in_group(both.telegram, "Petr")
    randomness.rig("3456", "12")
    await start_across(jana, petr, game="oko")
    await jana.throw_and_stand()
    await both.crash(both.telegram)
    assert "can't reach that table" in (await petr.move("throw")).text
    await both.connect(both.discord)
    await petr.move("throw")
    assert "Petr throws ⚀" in jana.board.text


async def test_both_boards_end_on_the_result_with_its_record(memory, pair):
    await play_across(*pair)
    assert query(memory, "SELECT DISTINCT live, state FROM tables, boards") == [(False, "closed")]
    records = {(await it.press("verify")).message.file for it in pair}
    assert len(records) == 1 and None not in records


async def test_a_leaderboard_lists_its_own_and_rates_only_between_them(both, randomness):
    jana, eva = in_group(both.discord, "Jana"), in_group(both.telegram, "Eva")
    petr = jana.neighbour("Petr")
    randomness.rig("4", "2", "6")
    await start_across(jana, petr, eva, game="oko")
    await win_at_oko(jana, petr, eva)
    assert await board_of(both.discord, jana.user, jana.room) == {"Jana": (0, 1), "Petr": (0, 1)}
    assert await board_of(both.telegram, eva.user, eva.room) == {"Eva": (1, 1)}
    ratings = dict(query(both, "SELECT person_id, rating FROM results WHERE person_id IS NOT NULL"))
    assert ratings[jana.user.id] > ratings[petr.user.id] and ratings[eva.user.id] is None


@pytest.mark.parametrize("verb", ["again", "other"])
async def test_the_next_game_opens_in_every_chat_whoever_asks(both, randomness, verb):
    jana, petr = in_group(both.discord, "Jana"), in_group(both.telegram, "Petr")
    eva = in_private(both.telegram, "Eva")
    randomness.rig("4", "2", "6")
    await start_across(jana, petr, eva, game="oko")
    await win_at_oko(jana, petr, eva)
    result = jana.board
    await both.crash()
    await eva.press(verb)
    await both.discord.press(jana.user, result, data=key_for(result, verb).data)
    assert len(query(both, "SELECT id FROM tables WHERE ending IS NULL")) == 1
    await eva.press("start")
    assert all(move_keys(it.board) and "Petr" in it.board.text for it in (jana, petr, eva))


async def test_a_chat_that_the_rematch_has_begun_without_gets_its_own(memory, randomness):
    jana, petr, eva = (in_group(memory, it) for it in ("Jana", "Petr", "Eva"))
    randomness.rig("6", "1", "2")
    await start_across(jana, petr, eva, game="oko clock=1h")
    await eva.say("/leave")
    await win_at_oko(jana, petr)
    await jana.press("again")
    await jana.press("start")
    await eva.press("again")
    assert "(1/20): Eva" in eva.board.text and move_keys(jana.board)


async def test_a_cup_is_played_to_its_podium_in_every_chat(both):
    jana, petr = in_group(both.discord, "Jana"), in_private(both.telegram, "Petr")
    await start_across(jana, petr, game="oko stovka houpacka", command="/cup")
    await play_across(jana, petr)
    await both.crash()
    await both.wait(7)
    for guest in (petr, jana):
        await guest.press("start")
        await play_across(jana, petr)
    await both.wait(20)
    assert query(both, "SELECT COUNT(*) FROM tables WHERE ending = 'finished'") == [(3,)]
    for guest in (jana, petr):
        assert any(it.picture for it in guest.stage.messages(guest.room))
        assert await board_of(guest.stage, guest.user, guest.room) != {}


async def test_a_cup_between_private_chats_is_not_resumed_hours_later(memory):
    jana, petr = in_private(memory, "Jana"), in_private(memory, "Petr")
    await start_across(jana, petr, game="oko stovka houpacka", command="/cup")
    await play_across(jana, petr)
    assert key_for(jana.board, "start")
    await memory.wait(CLOSE_AFTER + 60)
    assert query(memory, "SELECT id FROM tables WHERE ending IS NULL") == []


async def test_one_rematch_button_reaches_the_other_chats_twice_at_most(memory, pair):
    jana, petr = pair
    await win_at_oko(jana, petr)
    result, reached = jana.board, []
    for _ in range(3):
        await memory.press(jana.user, result, data=key_for(result, "again").data)
        reached.append("Petr" in jana.board.text)
        await jana.say("/stop")
    assert reached == [True, True, False]


async def test_own_boards_work_from_every_chat(both, randomness):
    jana, petr = in_group(both.discord, "Jana"), in_group(both.telegram, "Petr")
    eva = in_private(both.telegram, "Eva")
    randomness.rig("4", "2", "6")
    await start_across(jana, petr, eva, game="oko turns=together")
    boards = {it: (await it.press("my-turn", wait=1)).message for it in (jana, petr)}
    boards[eva] = eva.board
    for action in ("throw", "stand"):
        for guest, board in boards.items():
            await press_turn(guest.stage, guest.user, board, action, wait=1.5)
    await both.wait(7)
    assert all(is_over(it.board) and "🥇 Eva" in it.board.text for it in boards)


def test_the_same_id_on_two_platforms_is_two_people(randomness):
    home, away = (
        ChatState(Chat(platform, "1"), Traits(2, 5, False), ChatSettings("en"))
        for platform in ("discord", "telegram")
    )
    table = Table(home, lobby.new_header(randomness, 0, "oko", 90, {}), randomness)
    lobby.join(table, Person("7", "Jana"), home, now=0)
    lobby.join(table, Person("7", "Petr"), away, now=0)
    lobby.leave(table, PersonId("telegram", "7"), now=0)
    assert [it.name for it in table.header.participants] == ["Jana"]
