"""Codes and links, and who may use them."""

import re

import pytest

from engine.chat.limits import WRONG_CODES
from engine.tables.lobby import HOST_SILENCE
from engine.tables.randomness import Randomness
from engine.tables.sharing import MOST_CHATS, STILL_WAITING_FOR
from tests.support.guests import (
    Guest,
    code_in,
    gather,
    in_group,
    in_private,
    play_across,
    start_across,
)
from tests.support.playing import key_for, move_keys

NO_SUCH_CODE = "No table goes by that code"


@pytest.mark.parametrize(("home", "away"), [("discord", "telegram"), ("telegram", "discord")])
async def test_a_code_brings_the_table_to_a_chat_on_the_other_platform(both, home, away):
    jana = in_group(getattr(both, home), "Jana")
    petr = in_group(getattr(both, away), "Petr", language="cs")
    await jana.say("/play sestnact")
    invitation = await jana.press("invite")
    assert "will see the players' names" in invitation.text
    assert "An invitation is out" in jana.board.text

    await petr.say(f"/join {code_in(invitation.text)}")
    await petr.neighbour("Eva").press("join")
    assert "Jana, Petr, Eva" in jana.board.text and "in one more chat" in jana.board.text
    assert "Jana, Petr, Eva" in petr.board.text and "ještě v jednom chatu" in petr.board.text


async def test_the_links_open_a_private_chat_or_a_group_on_telegram(both):
    jana = in_group(both.discord, "Jana")
    invitation = (await jana.say("/invite oko")).text
    links = dict(re.findall(r"https://t\.me/KostkyTestBot\?(\w+)=([\w-]+)", invitation))
    petr, eva = in_private(both.telegram, "Petr"), in_group(both.telegram, "Eva")
    await petr.say(f"/start {links['start']}")
    await both.telegram.add_bot(eva.room, eva.user)
    await eva.say(f"/start {links['startgroup']}")
    assert all("Jana, Petr, Eva" in it.board.text for it in (jana, petr, eva))


@pytest.mark.parametrize(
    "typed",
    [
        str.lower,
        "/join {}".format,
        lambda it: f"{it[:5]}-{it[5:]}",
        "https://t.me/KostkyTestBot?start=join-{}".format,
    ],
)
async def test_a_code_is_read_however_it_was_copied(memory, typed):
    jana, petr = in_group(memory, "Jana"), in_group(memory, "Petr")
    await petr.say(f"/join {typed(await jana.invite('oko'))}")
    assert "Jana, Petr" in petr.board.text


def test_codes_are_long_and_do_not_repeat():
    codes = {Randomness().code() for _ in range(2000)}
    assert len(codes) == 2000
    assert len(set("".join(codes))) ** min(map(len, codes)) > 2**48


async def test_wrong_guesses_are_limited_even_for_the_right_code(memory):
    jana, petr = in_group(memory, "Jana"), in_private(memory, "Petr")
    code = await jana.invite("oko clock=1h")
    for guess in range(WRONG_CODES):
        assert NO_SUCH_CODE in (await petr.say(f"/join AAAAAAAAA{guess}")).text
    elsewhere = Guest(memory, petr.user, memory.group())
    assert "too many wrong codes" in (await elsewhere.say(f"/join {code}")).text
    await memory.wait(600)
    await petr.say(f"/join {code}")
    assert "Jana, Petr" in petr.board.text


async def test_a_code_outlives_a_crash_and_dies_with_the_start(memory):
    jana, petr, eva = (in_group(memory, it) for it in ("Jana", "Petr", "Eva"))
    code = await jana.invite("oko")
    await memory.crash()
    assert await jana.invite() == code
    await petr.say(f"/join {code}")
    await jana.press("start")
    assert NO_SUCH_CODE in (await eva.say(f"/join {code}")).text
    assert "This game has begun" in (await jana.say("/invite")).text


async def test_a_code_dies_with_its_lobby(memory):
    jana, petr = in_group(memory, "Jana"), in_group(memory, "Petr")
    code = await jana.invite("oko")
    await jana.say("/stop")
    assert NO_SUCH_CODE in (await petr.say(f"/join {code}")).text


async def test_only_the_host_withdraws_a_code_and_the_next_one_is_new(stage):
    jana, petr, eva = (in_group(stage, it) for it in ("Jana", "Petr", "Eva"))
    invitation = (await jana.say("/invite oko")).private or stage.messages(jana.room)
    invitation = next(it for it in invitation if key_for(it, "withdraw"))
    code = code_in(invitation.text)
    await petr.say(f"/join {code}")
    if stage.platform == "telegram":
        await stage.press(petr.user, invitation, "Withdraw")
        assert code in stage.reread(invitation).text

    await stage.press(jana.user, invitation, "Withdraw")
    assert "no longer works" in stage.reread(invitation).text
    assert NO_SUCH_CODE in (await eva.say(f"/join {code}")).text
    assert "Jana, Petr" in petr.board.text
    assert await jana.invite() != code


async def test_an_invitation_that_the_start_has_ended_can_be_cleared_away(memory):
    jana = in_group(memory, "Jana")
    invitation = (await jana.say("/invite oko computers=1")).message
    await jana.press("start")
    await memory.press(jana.user, invitation, "Withdraw")
    assert "no longer works" in memory.reread(invitation).text and move_keys(jana.board)


async def test_nobody_invites_to_a_table_that_they_do_not_sit_at(memory):
    jana = in_group(memory, "Jana")
    petr = jana.neighbour("Petr")
    assert "Open a table with /play first" in (await petr.say("/invite")).text
    await jana.say("/play oko")
    for answer in (await petr.say("/invite"), await petr.press("invite")):
        assert answer.text and "/join" not in answer.text
    assert "invitation" not in jana.board.text


async def test_a_table_is_in_a_limited_number_of_chats(memory):
    host, *guests = (in_private(memory, f"P{it}") for it in range(MOST_CHATS + 1))
    code = await gather(host, *guests[:-1], game="maraton")
    assert f"in {MOST_CHATS} chats at most" in (await guests[-1].say(f"/join {code}")).text
    await guests[0].press("leave")
    await guests[-1].say(f"/join {code}")
    assert guests[-1].user.name in host.board.text


async def test_a_full_table_puts_no_board_in_the_chat(memory):
    jana, petr, eva = (in_group(memory, it) for it in ("Jana", "Petr", "Eva"))
    code = await gather(jana, petr, game="vrhcaby")
    assert "seats 2 at most" in (await eva.say(f"/join {code}")).text
    assert not any(it.rows for it in memory.messages(eva.room))


async def test_a_chat_that_another_process_serves_is_refused_in_words(memory, monkeypatch):
    jana, petr = in_group(memory, "Jana"), in_group(memory, "Petr")
    code = await jana.invite("oko")
    monkeypatch.setattr(memory, "owns", lambda chat: chat.id != jana.room.id)
    await memory.restart()
    assert "can't reach that table from this chat" in (await petr.say(f"/join {code}")).text


async def test_a_private_game_makes_way_for_a_correspondence_game(both, randomness):
    jana, petr = in_private(both.telegram, "Jana"), in_private(both.discord, "Petr")
    randomness.rig("3456", "12")
    await jana.say("/play oko clock=24h")
    await petr.say(f"/join {code_in((await jana.press('invite')).text)}")
    assert "🤖" not in jana.board.text
    await jana.press("start")
    await jana.throw_and_stand(wait=3600)
    await both.crash()
    await petr.move("throw")
    assert "Petr throws ⚀" in jana.board.text and move_keys(jana.board)


@pytest.mark.parametrize(
    ("later", "counts"), [(60, True), (STILL_WAITING_FOR + 60, False)], ids=["soon", "late"]
)
async def test_a_quick_game_that_begins_long_after_the_invitation_is_no_forfeit(
    memory, later, counts
):
    jana, petr = in_private(memory, "Jana"), in_private(memory, "Petr")
    code = await jana.invite("sestnact length=short")
    await memory.wait(later)
    await memory.restart()
    await petr.say(f"/join {code}", wait=HOST_SILENCE)
    await petr.press("start")
    await play_across(petr)
    assert ("forfeit" in jana.board.text) == counts
    assert ("does not count for Jana" in jana.board.text) != counts


async def test_a_private_game_that_has_been_played_offers_no_invitation(memory):
    jana = in_private(memory, "Jana")
    await jana.say("/play stovka")
    offer = key_for(jana.board, "invite")
    await memory.wait(20)
    await jana.move("throw")
    assert not key_for(jana.board, "invite")
    assert "has begun" in (await memory.press(jana.user, jana.board, data=offer.data)).text


async def test_nothing_of_a_chat_but_names_crosses_over(both, randomness):
    jana, petr = in_group(both.discord, "Jana"), in_group(both.telegram, "Petr")
    await jana.neighbour("Bystander").say("/notify")
    await start_across(jana, petr, game="oko")
    await jana.neighbour("Onlooker").press("rules")
    await both.wait(400)
    heard = repr(both.telegram.chat(petr.room).traffic)
    assert "Jana" in heard
    for word in ("Bystander", "Onlooker", jana.user.id, jana.room.id, "<@"):
        assert word not in heard
