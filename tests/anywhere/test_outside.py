"""Chats that the bot is not in: what Telegram's inline mode and Discord's user install share."""

import pytest

from tests.support.guests import (
    code_in,
    in_group,
    lobby_outside,
    play_across,
    win_at_oko,
    won_outside,
)
from tests.support.playing import is_over, key_for, move_keys
from tests.support.reading import SHORTER, leaderboard_lines


async def leaderboard(guest):
    if guest.stage.platform == "discord":
        return leaderboard_lines((await guest.say("/leaderboard")).text)
    await guest.press("top")
    return leaderboard_lines(guest.board.text)


@pytest.mark.parametrize("game", ["sestnact", "machacek", "vrhcaby"])
async def test_a_game_is_played_to_its_end_across_a_crash(stage, game):
    jana, petr = await lobby_outside(stage, f"{game} {SHORTER[game]}")
    await jana.press("start")
    await play_across(jana, petr, presses=6)
    await stage.crash()
    if game == "vrhcaby":
        await jana.press("hash")
        await play_across(jana, petr, presses=20)
        assert move_keys(jana.board)
        assert bool(jana.board.picture) == (stage.platform == "discord")
    else:
        await play_across(jana, petr)
        assert is_over(jana.board)


async def test_each_conversation_has_a_leaderboard_that_grows_with_rematches(stage, randomness):
    jana, petr = await won_outside(stage, randomness)
    await jana.press("again")
    await jana.press("start")
    await win_at_oko(jana, petr)
    assert await leaderboard(petr) == {"Jana": (2, 2), "Petr": (0, 2)}

    randomness.rig("1", "6")
    jana, petr = await lobby_outside(stage, "oko", jana.user, petr.user)
    await jana.press("start")
    await win_at_oko(jana, petr)
    assert await leaderboard(petr) == {"Petr": (1, 1), "Jana": (0, 1)}


async def test_a_hidden_roll_is_shown_to_its_owner_alone(stage, randomness):
    randomness.rig("35", "14")
    jana, petr = await lobby_outside(stage, "machacek")
    await jana.press("start")
    assert "53" in (await jana.move("throw")).private[0].text
    assert "53" in (await jana.press("peek")).text
    assert "53" not in (await petr.press("peek")).text
    assert "53" in stage.messages(stage.private(jana.user))[0].text
    assert "⚄" not in repr(stage.traffic(jana.room))


async def test_a_table_there_can_be_shared_with_other_chats(stage, randomness):
    randomness.rig("6", "1", "2")
    jana, petr = await lobby_outside(stage, "oko")
    eva = in_group(stage, "Eva")
    await eva.say(f"/join {code_in((await jana.press('invite')).text)}")
    await jana.press("start")
    await win_at_oko(jana, petr, eva)
    assert is_over(jana.board) and is_over(eva.board)
    await eva.press("again")
    assert "Jana" in jana.board.text and key_for(jana.board, "start")


async def test_turns_together_have_own_boards_there(stage, randomness):
    jana, _ = await lobby_outside(stage, "oko turns=together")
    await jana.press("start")
    own = (await jana.press("my-turn")).message
    assert own.id != jana.board.id and any(it.data.startswith("t:") for it in own.keys)
