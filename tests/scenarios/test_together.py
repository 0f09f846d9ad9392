"""`turns=together`: everybody plays a round at once, each on their own board."""

import json

import pytest

from engine.games import GAMES
from engine.rules.proof import verify
from tests.support.company import forget, people
from tests.support.playing import is_over, key_for, live_table, open_lobby, press_verb, start_game
from tests.support.sql import execute, query
from tests.support.together import Players, open_own_board, press_turn, seat_on, turn_keys

SHORT_GAMES = {
    "maraton": "",
    "poker": "rounds=2",
    "atlanta": "",
    "hra-na-sest": "",
    "vysoke-domovni-cislo": "rounds=2",
    "maroko": "",
    "oko": "",
    "deset-tisic": "target=1000",
}


async def atlanta(stage, randomness, count=2, options=""):
    """Jana's first throw is worth 300, and Petr's 9."""
    users, group = people(stage, count), stage.group()
    randomness.rig("111222", "234666")
    await start_game(stage, group, users, f"atlanta turns=together {options}")
    return group, users


async def take_turn(stage, user, board):
    await press_turn(stage, user, board, "throw")
    return await press_turn(stage, user, board, "stand")


@pytest.mark.parametrize("slug", SHORT_GAMES)
async def test_a_game_is_played_to_a_record_that_verifies(stage, slug):
    users, group = people(stage, 3), stage.group()
    for user in users:
        await stage.command(user, stage.private(user), "/settings pictures=off", wait=0)
    argument = f"{slug} turns=together computers=1 {SHORT_GAMES[slug]}"
    await start_game(stage, group, users, argument)
    players = Players(stage, group, users, here=users[2:] if slug != "maraton" else ())
    await players.play()
    await stage.wait(4)
    assert is_over(stage.board(group))
    own = players.board_of(users[0])
    assert "game over" in own.text and not key_for(own, "again")
    answer = await press_verb(stage, users[0], own, "verify")
    record = json.loads(next(it.file[1] for it in answer.private + answer.public if it.file))
    assert verify(record, GAMES)
    assert record["forfeits"] == []


async def test_a_turn_stays_its_owners_until_the_round_is_over(stage, randomness):
    group, (jana, petr) = await atlanta(stage, randomness)
    hers, his = [await open_own_board(stage, it, group) for it in (jana, petr)]
    calls = len(stage.traffic(group)), len(stage.traffic(stage.private(petr)))
    await press_turn(stage, jana, hers, "throw", wait=4)
    assert (len(stage.traffic(group)), len(stage.traffic(stage.private(petr)))) == calls
    waiting = await press_turn(stage, jana, hers, "stand", wait=4)
    assert "300" in waiting.text and "Waiting for the others" in waiting.text
    assert "Still playing: Petr." in stage.board(group).text
    assert "300" not in stage.board(group).text
    assert stage.reread(his) == his
    await take_turn(stage, petr, his)
    await stage.wait(4)
    for board in (stage.board(group), stage.reread(hers), stage.reread(his)):
        assert "round 2 of 3" in board.text and "Best of round 1: Jana" in board.text
    assert "Petr scores 4+3+2" in stage.reread(his).text
    assert list(turn_keys(stage.reread(hers))) == ["throw"]


async def test_the_result_tells_the_last_rounds_best_turn_and_ones_own(memory, randomness):
    group, users = await atlanta(memory, randomness, options="rounds=1")
    boards = [await open_own_board(memory, it, group) for it in users]
    for user, board in zip(users, boards, strict=True):
        await take_turn(memory, user, board)
    await memory.wait(7)
    shared, his = memory.board(group).text, memory.reread(boards[1]).text
    assert "round 1: Jana" in shared and "round 1: Jana" in his
    assert "Petr scores" in his and "Petr scores" not in shared


async def test_choosing_dice_redraws_only_the_choosers_board(stage, randomness):
    group, (jana, petr) = await atlanta(stage, randomness)
    hers, his = [await open_own_board(stage, it, group) for it in (jana, petr)]
    await press_turn(stage, petr, his, "throw")
    calls = len(stage.traffic(group)), len(stage.traffic(stage.private(jana)))
    assert "You keep ⚃" in (await press_turn(stage, petr, his, "~hold:2:", wait=4)).text
    assert (len(stage.traffic(group)), len(stage.traffic(stage.private(jana)))) == calls
    assert stage.reread(hers) == hers


async def test_a_double_tap_plays_once(stage, randomness):
    group, (jana, _) = await atlanta(stage, randomness)
    board = await open_own_board(stage, jana, group)
    for _ in range(2):
        await stage.press(jana, board, "Roll", wait=2)
    assert live_table(stage, stage.board(group)).play.moves == 1


async def test_people_without_a_private_chat_take_their_turns_on_the_groups_board(
    stage, randomness
):
    group, (jana, petr, eva) = await atlanta(stage, randomness, 3)
    await stage.press(petr, stage.board(group), "Play here", wait=4)
    later = await stage.press(jana, stage.board(group), "Play here", wait=4)
    assert "as soon as it can" in later.text
    board = stage.board(group)
    assert seat_on(board) == 1 and "Next on this board: Jana" in board.text
    assert "somebody else's turn" in (await stage.press(jana, board, "Roll", wait=0)).text
    for action in ("throw", "stand"):
        await press_turn(stage, petr, stage.board(group), action, wait=7)
    assert seat_on(stage.board(group)) == 0
    assert "Roll" in (await open_own_board(stage, eva, group)).key("Roll").label


async def test_waiting_for_the_groups_board_uses_no_clock(memory, randomness):
    group, (jana, petr) = await atlanta(memory, randomness)
    for user in (petr, jana):
        await memory.press(user, memory.board(group), "Play here", wait=0)
    await memory.wait(95)
    assert "stands in for Petr." in memory.board(group).text
    assert seat_on(memory.board(group)) == 0
    await memory.wait(60)
    assert seat_on(memory.board(group)) == 0


async def test_somebody_can_move_from_the_groups_board_to_their_own(stage, randomness):
    group, (jana, _) = await atlanta(stage, randomness)
    await stage.press(jana, stage.board(group), "Play here", wait=4)
    await press_turn(stage, jana, stage.board(group), "throw", wait=4)
    own = await open_own_board(stage, jana, group, wait=4)
    assert "stand" in turn_keys(own) and not turn_keys(stage.board(group))


async def test_a_second_press_brings_the_board_back_as_it_was(stage, randomness):
    group, (jana, _) = await atlanta(stage, randomness)
    first = await open_own_board(stage, jana, group)
    thrown = await press_turn(stage, jana, first, "throw")
    second = await open_own_board(stage, jana, group, wait=4)
    assert second.id != first.id and second.text == thrown.text
    assert stage.reread(first) is None
    assert "Waiting" in (await press_turn(stage, jana, second, "stand")).text


async def test_an_onlooker_gets_no_board(stage, randomness):
    group, _ = await atlanta(stage, randomness)
    olga, table = stage.user("Olga"), live_table(stage, stage.board(group))
    answer = await stage.press(olga, stage.board(group), "Play my turn")
    assert not any(it.link or turn_keys(it) for it in answer.private)
    assert len(table.boards) == 1


@pytest.mark.parametrize("link", ["turn-table0000000", "turn-nothing", "turn", "turn-"])
async def test_a_link_that_is_not_ones_own_is_refused(memory, randomness, link):
    group, _ = await atlanta(memory, randomness)
    olga, table = memory.user("Olga"), live_table(memory, memory.board(group))
    assert table.id == "table0000000"
    answer = await memory.command(olga, memory.private(olga), f"/start {link}")
    assert answer.text and not answer.message.rows
    assert len(table.boards) == 1


async def test_silence_brings_a_mention_and_then_the_computer(stage, randomness):
    group, (jana, petr) = await atlanta(stage, randomness)
    hers = await open_own_board(stage, jana, group)
    await take_turn(stage, jana, hers)
    await stage.wait(25)
    assert stage.pings(group) == [petr.id]
    assert "Waiting for Petr" in stage.reread(hers).text
    await stage.wait(65)
    board = stage.reread(hers)
    assert "round 2" in board.text and "stands in for Petr" in board.text
    assert key_for(stage.board(group), "back") and not key_for(board, "back")
    assert "round 3" in (await take_turn(stage, jana, hers)).text
    his = await open_own_board(stage, petr, group)
    assert "stands in" not in his.text


async def test_each_seat_has_its_own_clock(memory, randomness):
    group, (jana, _) = await atlanta(memory, randomness)
    hers = await open_own_board(memory, jana, group, wait=0)
    await memory.wait(10)
    await press_turn(memory, jana, hers, "throw", wait=0)
    await memory.wait(80)
    assert "stands in for Petr." in memory.board(group).text
    assert "Still playing: Jana." in memory.board(group).text


async def test_auto_roll_opens_each_turn_with_its_throw(stage, randomness):
    group, (jana, petr) = await atlanta(stage, randomness)
    hers, his = [await open_own_board(stage, it, group) for it in (jana, petr)]
    await stage.press(jana, hers, "Auto-roll", wait=2)
    await press_turn(stage, jana, hers, "stand")
    await take_turn(stage, petr, his)
    assert "Jana has ⚁⚁⚁" in stage.reread(hers).text
    assert list(turn_keys(stage.reread(his))) == ["throw"]


@pytest.mark.parametrize("how", ["restart", "crash"])
async def test_a_game_goes_on_from_its_own_boards_after_a_restart(stage, randomness, how):
    group, (jana, petr) = await atlanta(stage, randomness, options="rounds=2")
    hers, his = [await open_own_board(stage, it, group) for it in (jana, petr)]
    await take_turn(stage, jana, hers)
    await press_turn(stage, petr, his, "throw")
    await getattr(stage, how)()
    await press_turn(stage, petr, his, "stand", wait=4)
    if stage.platform == "discord":
        # Its token died with the process, so it takes a press to follow the game again.
        await stage.press(jana, stage.reread(hers), "Refresh", wait=0)
    for user, board in ((jana, hers), (petr, his)):
        assert "round 2" in stage.reread(board).text
        await take_turn(stage, user, board)
    await stage.wait(4)
    assert "Jana · 306" in stage.board(group).text


async def test_an_own_board_that_a_crash_left_stored_as_closed_still_plays(memory, randomness):
    group, (jana, _) = await atlanta(memory, randomness, options="clock=24h")
    hers = await open_own_board(memory, jana, group, wait=7)
    await memory.stop()
    execute(memory.database_url, "UPDATE boards SET state = 'closed' WHERE seat IS NOT NULL")
    await memory.start()
    assert not memory.engine.cache.tables
    assert "⚀⚀⚀" in (await press_turn(memory, jana, hers, "throw")).text


async def test_a_slow_game_sleeps_with_its_own_boards_and_wakes_from_one(stage, randomness):
    group, (jana, petr) = await atlanta(stage, randomness, options="clock=24h")
    hers = await open_own_board(stage, jana, group)
    await press_turn(stage, jana, hers, "throw")
    await stage.wait(1800)
    assert not stage.engine.cache.tables
    assert "Waiting" in (await press_turn(stage, jana, hers, "stand")).text
    await stage.wait(1800)
    await take_turn(stage, petr, await open_own_board(stage, petr, group))
    await stage.wait(10)
    # She is called to the new round, and one press shows it.
    assert jana.id in stage.pings(group)[2:] + stage.pings(stage.private(jana))
    assert "round 2" in (await open_own_board(stage, jana, group)).text


async def test_leaving_closes_the_own_board_and_the_others_play_on(stage, randomness):
    group, users = await atlanta(stage, randomness, 3)
    hers = await open_own_board(stage, users[0], group)
    await stage.command(users[0], group, "/leave")
    assert "You have left" in stage.reread(hers).text and not stage.reread(hers).rows
    await Players(stage, group, users[1:]).play()
    assert "forfeit" in stage.board(group).text


async def test_forgetting_somebody_with_an_own_board_ends_nobody_elses_game(stage, randomness):
    group, users = await atlanta(stage, randomness, 3)
    jana, table = users[0], live_table(stage, stage.board(group))
    hers = await open_own_board(stage, jana, group)
    await forget(stage, jana)
    if hers.room.private:
        await stage.press(jana, hers, data=f"stop:{table.id}")
    await stage.restart()
    await Players(stage, group, users[1:]).play()
    assert is_over(stage.board(group)) and "Jana" not in stage.board(group).text
    assert not query(stage, f"SELECT 1 FROM boards WHERE chat_key LIKE '%:{jana.id}'")


async def test_an_own_board_leaves_the_private_chat_free_for_other_games(memory, randomness):
    group, (jana, _) = await atlanta(memory, randomness)
    await open_own_board(memory, jana, group)
    assert "Oko" in (await memory.command(jana, memory.private(jana), "/play oko")).text
    assert len(memory.engine.cache.tables) == 2


async def test_a_table_that_its_group_cannot_see_is_closed_on_own_boards_too(memory, randomness):
    group, (jana, _) = await atlanta(memory, randomness)
    hers = await open_own_board(memory, jana, group)
    await memory.remove_bot(group)
    await memory.wait(5)
    assert "closed" in memory.reread(hers).text and not memory.reread(hers).rows


async def test_in_a_private_chat_the_board_is_the_persons_own(stage):
    jana = stage.user("Jana")
    room = stage.private(jana)
    board = await start_game(stage, room, [jana], "atlanta together rounds=1")
    assert not key_for(board, "my-turn")
    await press_turn(stage, jana, board, "throw")
    told = (await stage.press(jana, stage.board(room), "Hint", wait=2)).text
    assert told.startswith("Best:") and "%" not in told
    assert is_over(await press_turn(stage, jana, board, "stand", wait=4))


async def test_a_cup_keeps_the_choice_for_the_games_that_allow_it(memory):
    users, group = people(memory, 2), memory.group()
    await start_game(memory, group, users, "atlanta oko houpacka turns=together", "/cup")
    for _ in range(2):
        await Players(memory, group, users).play()
        await memory.wait(2)
        await press_verb(memory, users[0], memory.board(group), "start", wait=2)
    assert "Houpačka" in memory.board(group).text
    assert not key_for(memory.board(group), "my-turn")


async def test_a_rematch_is_played_together_again(memory, randomness):
    group, users = await atlanta(memory, randomness, options="rounds=1")
    await Players(memory, group, users).play()
    await memory.press(users[0], memory.board(group), "Rematch")
    assert "Turns: Together" in memory.board(group).text


async def test_start_offers_it_from_four_people_with_the_minutes_of_each_way(stage):
    users, group = people(stage, 4), stage.group()
    lobby = await open_lobby(stage, group, users[:3], "maraton computers=2")
    assert not key_for(lobby, "start-together")
    await press_verb(stage, users[3], lobby, "join")
    lobby = stage.board(group)
    ways = [key_for(lobby, it).label.split(" · ")[1] for it in ("start", "start-together")]
    in_order, together = (int(it.removesuffix(" min")) for it in ways)
    assert in_order > 3 * together > 3
    await press_verb(stage, users[0], lobby, "start-together")
    assert stage.board(group).key("Play my turn")


async def test_plain_start_plays_in_order(memory):
    board = await start_game(memory, memory.group(), people(memory, 4), "maraton")
    assert key_for(board, "m") and not key_for(board, "my-turn")


async def test_the_options_page_has_it(stage):
    users, group = people(stage, 2), stage.group()
    await stage.press(users[0], await open_lobby(stage, group, users, "poker"), "Options")
    await stage.press(users[0], stage.board(group), "Together")
    await stage.restart()
    assert stage.board(group).key("✓ Together")


@pytest.mark.parametrize(
    ("typed", "together"),
    [
        ("maraton turns=together", True),
        ("maraton together", True),
        ("poker najednou", True),
        ("oko tahy=najednou", True),
        ("maraton turns=in-order", False),
        ("maraton order=fixed turns=together", True),
        ("maraton postupně", False),
    ],
)
async def test_it_can_be_typed(memory, typed, together):
    lobby = await open_lobby(memory, memory.group(), people(memory, 1), typed)
    assert ("Turns: Together" in lobby.text) == together


async def test_a_game_whose_turns_depend_on_each_other_refuses_it(memory):
    users, group = people(memory, 4), memory.group()
    answer = await memory.command(users[0], group, "/play sestnact turns=together")
    assert "Šestnáct cannot be played with turns together" in answer.text
    lobby = await open_lobby(memory, group, users, "sestnact")
    forged = key_for(lobby, "start").data.replace("start", "start-together")
    assert "cannot be played" in (await memory.press(users[0], lobby, data=forged)).text


async def test_the_rules_say_what_differs(memory):
    jana = memory.user("Jana")
    for slug in SHORT_GAMES:
        rules = await memory.command(jana, memory.private(jana), f"/rules {slug}")
        assert "You do not see what the earlier seats have done" in rules.text
    rules = await memory.command(jana, memory.private(jana), "/rules sestnact")
    assert "turns=together" not in rules.text
