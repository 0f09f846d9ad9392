"""What each of Discord's refusals means, and that a game outlasts every one of them."""

import math

import pytest

from adapters.discord import errors, rest
from adapters.discord.responder import Responder
from engine.port import (
    Chat,
    DeliveryError,
    FilesRefused,
    MessageGone,
    Obstacle,
    Outage,
    SlowDown,
    TryAgain,
    Unreachable,
)
from tests.fakes.discord.faults import Fault
from tests.fakes.discord.players import Pair, SeededRandomness
from tests.fakes.discord.rig import screen
from tests.fakes.discord.stage import DiscordStage
from tests.support.playing import is_over, key_for, move_keys
from tests.support.sql import empty_database


def faults(status, *codes):
    return [{"status": status, "code": code} for code in codes]


CLOUDFLARE_BAN = {"status": 429, "cloudflare": True}
GLOBAL_LIMIT = {"status": 429, "everywhere": True}
OUTAGES = [
    *faults(403, 40333),
    *faults(401, 0, 50014),
    {"status": 403, "cloudflare": True},
    CLOUDFLARE_BAN,
    GLOBAL_LIMIT,
]
TABLE = {
    "not done": [*faults(400, 40043, 110001), *faults(503, 130000), *faults(408, 0)],
    "may be done": [
        {"status": status, "applied": applied}
        for status in (500, 502, None)
        for applied in (False, True)
    ],
    "too fast": [*faults(429, 0, 20016, 20022, 20028, 20029, 30034, 40062), *faults(400, 40003)],
    "gone": [*faults(404, 10008), *faults(429, 30046), *faults(403, 50005), *faults(400, 50083)],
    "permission": faults(403, 50001, 50009, 50013),
    "thread-closed": [*faults(403, 160005), *faults(400, 160006, 160007)],
    "filtered": faults(400, 200000, 240000),
    "no-chat": [
        *faults(404, 10003, 10004, 10013),
        *faults(400, 40058, 50008, 50024, 50033),
        *faults(403, 50007, 50278),
    ],
    "unknown": [*faults(403, 0, 40004, 40006, 987654), *faults(400, 50035), *faults(404, 0)],
    "not with a file": [
        *faults(400, 20009, 30015, 50045, 50046, 50110, 50123, 50146),
        *faults(413, 0, 40005),
        *faults(403, 400001),
    ],
    "outage": OUTAGES,
    "token spent": [*faults(404, 10015, 10062), *faults(400, 40094), *faults(401, 50027)],
    "already answered": faults(400, 40060),
}


def label(value):
    return "-".join(f"{key}={it}" for key, it in value.items()) if type(value) is dict else None


def meaning(error):
    match error:
        case Unreachable(obstacle=obstacle):
            return obstacle.value
        case errors.TokenSpent():
            return "token spent"
        case errors.AlreadyAnswered():
            return "already answered"
        case TryAgain(may_have_arrived=doubt):
            return "may be done" if doubt else "not done"
    names = {Outage: "outage", SlowDown: "too fast", MessageGone: "gone"}
    return (names | {FilesRefused: "not with a file"})[type(error)]


def test_every_code_that_the_adapter_knows_is_tried_here():
    assert set(errors.MEANINGS) <= {it.get("code") for listed in TABLE.values() for it in listed}


@pytest.mark.parametrize("expected", TABLE)
async def test_a_refusal_gets_its_meaning_after_a_single_try(rig, expected):
    body = await rig.platform.renderer.body(
        screen("a", picture=b"png" if expected == "not with a file" else None)
    )
    for tries, fault in enumerate(TABLE[expected], 1):
        rig.server.faults = [Fault(**fault)]
        with pytest.raises(DeliveryError) as failure:
            await rig.platform.rest.call("POST", f"/channels/{rig.channel.id}/messages", body)
        assert (meaning(failure.value), rig.server.calls["send"]) == (expected, tries), fault


@pytest.mark.parametrize(("code", "obstacle"), [(50013, "permission"), (987654, "unknown")])
async def test_a_refusal_that_may_be_of_the_file_is_first_blamed_on_it(rig, code, obstacle):
    rig.server.fail(403, code, times=2)
    with pytest.raises(FilesRefused):
        await rig.send(screen("a", picture=b"png"))
    with pytest.raises(Unreachable) as failure:
        await rig.send(screen("a"))
    assert failure.value.obstacle == obstacle


async def test_a_new_message_is_never_gone(rig):
    rig.server.fail(400, 50083)
    with pytest.raises(Unreachable) as failure:
        await rig.send(screen("a"))
    assert failure.value.obstacle is Obstacle.THREAD_CLOSED


@pytest.mark.parametrize("fault", OUTAGES, ids=label)
async def test_an_outage_pauses_every_chat_and_lasts_until_a_call_gets_through(rig, fault):
    rig.server.fail(**fault)
    with pytest.raises(Outage) as outage:
        await rig.send(screen("a"))
    assert rig.platform.reserve(Chat("discord", "1")) == outage.value.seconds > 0
    rig.clock.time += outage.value.seconds
    assert rig.platform.reserve(rig.place.chat) == 0
    assert not rig.platform.listening() and not rig.adapter.listening()
    await rig.send(screen("a"))
    assert rig.platform.listening()


async def test_an_outage_seen_by_an_answer_ends_by_itself_if_no_call_follows(rig):
    _, command = await rig.command()
    rig.server.fail(403, 40333)
    await command.reply.answer(None)
    assert not rig.platform.listening()
    rig.clock.time += errors.DEFAULT_PAUSE + rest.OUTAGE_DOUBT
    assert rig.platform.listening()


async def test_one_chats_429_is_no_outage(rig):
    rig.server.fail(429, retry_after=90)
    with pytest.raises(SlowDown) as pause:
        await rig.send(screen("a"))
    assert pause.value == SlowDown(90)
    assert rig.platform.listening() and rig.platform.reserve(Chat("discord", "1")) == 0


# With the engine


@pytest.fixture
async def stage(tmp_path):
    async with DiscordStage(
        empty_database(tmp_path / "kostky.db"), randomness=SeededRandomness()
    ) as stage:
        yield stage


async def play_alone(stage, room, jana, before_step=lambda: None):
    """Press the last move of whatever board is up, until it shows the end of the game."""
    for _ in range(200):
        before_step()
        boards = [message for message in stage.messages(room) if message.rows]
        if boards and is_over(boards[-1]):
            return boards[-1]
        keys = boards and (move_keys(boards[-1]) or [key_for(boards[-1], "start")])
        if keys and keys[-1]:
            await stage.press(jana, boards[-1], data=keys[-1].data, wait=0)
        await stage.wait(5)
    raise AssertionError(f"the game does not end: {stage.messages(room)[-1:]}")


@pytest.mark.parametrize("fault", [it for listed in TABLE.values() for it in listed], ids=label)
async def test_sestnact_is_played_to_the_end_under_every_refusal(stage, fault):
    jana, room = stage.user("Jana"), stage.group()
    await stage.command(jana, room, "/play sestnact length=short computers=1")
    kinds = (["callback"], ["edit", "edit_original"], ["send", "follow_up"])
    waiting = [Fault(on=routes, times=3, **fault) for routes in kinds]
    stage.server.faults = list(waiting)
    board = await play_alone(stage, room, jana)
    assert "game over" in board.text
    assert waiting[0].times == waiting[1].times == 0
    assert "runs out of time" not in str(stage.traffic(room))


async def test_every_call_says_that_it_is_a_bots(stage):
    stage.server.fail(403, 40333, times=math.inf, on=lambda it: "DiscordBot (" not in it.agent)
    jana, room = stage.user("Jana"), stage.group()
    await stage.command(jana, room, "/play sestnact length=short computers=1")
    await play_alone(stage, room, jana)
    assert stage.server.calls["callback"] and stage.server.calls["edit"]


@pytest.mark.parametrize("fault", [*faults(403, 40333), *faults(401, 0), CLOUDFLARE_BAN], ids=label)
async def test_an_hours_outage_closes_no_table_and_times_nobody_out(stage, fault):
    pairs = [await Pair(stage).start("sestnact length=short") for _ in range(2)]
    stage.server.fail(**fault, retry_after=600, times=math.inf)
    await pairs[0].move()
    await stage.wait(3600)
    stage.server.faults.clear()
    while not stage.adapter.listening():
        await stage.wait(1)
    for pair in pairs:
        await pair.finish()
        assert "runs out of time" not in str(stage.traffic(pair.room))


async def test_maraton_has_a_text_board_where_uploads_are_limited(stage):
    stage.server.fail(403, 400001, times=math.inf, on=lambda call: call.files)
    pair = await Pair(stage).start("maraton")
    await stage.wait(5)
    before = pair.board
    await stage.press(pair.jana, before, data=move_keys(before)[0].data)
    assert pair.board.text != before.text and move_keys(pair.board)
    assert not pair.board.picture


async def test_presses_redraw_the_board_after_a_reminders_repost_is_refused(stage):
    pair = await Pair(stage).start("sestnact length=short")
    stage.server.fail(403, 50013, times=math.inf, on=["send"])
    await stage.wait(25)
    assert stage.server.calls["send"]
    await pair.finish()


async def test_a_board_catches_up_after_a_bug_in_the_answer_to_a_press(stage, monkeypatch):
    pair = await Pair(stage).start("sestnact length=short")
    before = pair.board.text
    monkeypatch.setattr(Responder, "replace", lambda *_: 1 / 0)
    await pair.move()
    assert pair.board.text != before


async def test_a_game_is_played_to_the_end_in_a_private_thread_that_the_bot_is_not_in(stage):
    jana, room = stage.user("Jana"), stage.thread(stage.group())
    stage.channel(room).private = True
    await stage.command(jana, room, "/play sestnact length=short computers=1")
    board = await play_alone(stage, room, jana)
    assert "game over" in board.text and "Pepa" in board.text
    assert 0 < stage.server.refusals[50001] < stage.server.calls["edit_original"]
