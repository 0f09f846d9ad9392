import pytest

from adapters.discord import rest
from adapters.discord.recent import Recent
from engine.port import Chat, FilesRefused, MessageGone, Place, SlowDown, TryAgain, Unreachable
from tests.support.discord_rig import screen
from tests.support.discord_world import ALL_NEEDED, ATTACH


async def test_a_picture_is_kept_replaced_and_removed(rig):
    message = await rig.send(screen("a", picture=b"first"))

    async def pictures(shown, same_picture):
        await rig.platform.edit(rig.place, message.id, shown, same_picture)
        return [it.content for it in message.attachments]

    assert await pictures(screen("b", picture=b"never drawn"), True) == [b"first"]
    assert await pictures(screen("c", picture=b"second"), False) == [b"second"]
    assert await pictures(screen("d"), True) == []


async def test_stripping_buttons_leaves_the_rest(rig):
    message = await rig.send(screen("a", "roll", picture=b"png"))
    await rig.platform.strip_buttons(rig.place, message.id)
    assert (message.content, message.buttons, len(message.attachments)) == ("a", [], 1)


@pytest.mark.parametrize("status", [502, None])
async def test_a_send_whose_answer_was_lost_is_shown_once_and_current(rig, status):
    rig.server.fail(status, applied=True)
    with pytest.raises(TryAgain) as failure:
        await rig.send(screen("older"), key="board " * 20)
    assert not failure.value.may_have_arrived
    await rig.send(screen("newer"), key="board " * 20)
    assert rig.public == ["newer"]


async def test_one_key_in_two_places_makes_two_messages(rig):
    thread = rig.server.add_thread(rig.channel)
    await rig.platform.send(Place(rig.place.chat, thread.id), screen("in the thread"), "key")
    await rig.send(screen("outside"), "key")
    assert [it.content for it in thread.messages.values()] == ["in the thread"]
    assert rig.public == ["outside"]


async def test_a_dm_channel_is_opened_once(rig):
    place = Place(Chat("discord", rig.jana.id, private=True))
    message = await rig.platform.send(place, screen("a"), "key")
    await rig.platform.edit(place, message, screen("b"), False)
    assert rig.server.dm(rig.jana).messages[message].content == "b"
    assert rig.server.calls["open_dm"] == 1


def test_caches_forget_what_was_put_longest_ago():
    recent = Recent(2)
    for key in "abac":
        recent.put(key, key)
    assert [recent.get(key) for key in "abc"] == ["a", None, "c"]


@pytest.mark.parametrize(
    ("status", "code", "expected"),
    [
        (404, 10008, MessageGone),
        (429, 30046, MessageGone),
        (400, 50083, MessageGone),
        (404, 10003, Unreachable),
        (403, 50001, Unreachable),
        (403, 50013, Unreachable),
        (403, 50007, Unreachable),
        (403, 50278, Unreachable),
        (403, 160005, Unreachable),
        (400, 200000, Unreachable),
        (400, 40003, SlowDown),
        (401, 0, SlowDown),
        (429, 0, SlowDown),
        (500, 0, TryAgain),
        (503, 0, TryAgain),
    ],
)
async def test_a_refusal_is_translated_after_a_single_try(rig, status, code, expected):
    message = await rig.send(screen("a"))
    rig.server.fail(status, code)
    with pytest.raises(expected):
        await rig.platform.edit(rig.place, message.id, screen("b"), False)
    assert rig.server.calls["edit"] == 1


async def test_a_call_that_hangs_times_out(rig, monkeypatch):
    monkeypatch.setattr(rest, "CALL_TIMEOUT", 0.01)
    rig.server.fail(stall=600)
    with pytest.raises(TryAgain):
        await rig.send(screen("a"))


async def test_a_picture_that_may_not_be_attached_is_told_from_a_closed_chat(rig):
    rig.channel.permissions = ALL_NEEDED & ~ATTACH
    with pytest.raises(FilesRefused):
        await rig.send(screen("a", picture=b"png"))
    rig.channel.permissions = 0
    with pytest.raises(Unreachable):
        await rig.send(screen("a", picture=b"png"))


@pytest.mark.parametrize(("everywhere", "others_wait"), [(False, 0), (True, 90)])
async def test_only_a_global_429_pauses_other_chats(rig, everywhere, others_wait):
    rig.server.fail(429, retry_after=90, everywhere=everywhere)
    with pytest.raises(SlowDown) as pause:
        await rig.send(screen("a"))
    assert pause.value.seconds == 90
    assert rig.platform.reserve(Chat("discord", "1")) == others_wait


@pytest.mark.parametrize(("shard_ids", "calls"), [(None, 50), ([1], 25)])
async def test_processes_share_fifty_calls_a_second(unstarted, shard_ids, calls):
    platform = unstarted.build(shard_count=2, shard_ids=shard_ids).platform
    for _ in range(2):
        waits = [platform.reserve(unstarted.place.chat) for _ in range(calls + 1)]
        assert waits == [0] * calls + [1]
        unstarted.clock.time += 1
