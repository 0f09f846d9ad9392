"""Discord's rate limits: its buckets, and the limit on the whole bot."""

import heapq
from collections import Counter
from random import Random

import pytest

from engine.port import Chat, Place, SlowDown
from tests.fakes.discord.faults import Buckets
from tests.fakes.discord.players import SeededRandomness
from tests.fakes.discord.rig import screen
from tests.fakes.discord.stage import DiscordStage
from tests.support.playing import key_for, move_keys
from tests.support.sql import empty_database

# A call that slept on such a bucket would outlast its test.
HOUR = 3600


@pytest.fixture
def one_call_an_hour(rig):
    rig.server.now = rig.clock.now
    rig.server.buckets = Buckets(calls=1, seconds=HOUR)


async def test_an_empty_bucket_is_waited_for_outside_any_call(rig, one_call_an_hour):
    await rig.send(screen("a"))
    rig.clock.time += 600
    assert rig.platform.reserve(rig.place.chat) == HOUR - 600
    assert rig.platform.reserve(Chat("discord", "1")) == 0
    with pytest.raises(SlowDown) as pause:
        await rig.send(screen("too soon"))
    rig.clock.time += pause.value.seconds
    assert rig.platform.reserve(rig.place.chat) == 0
    await rig.send(screen("b"))
    assert (rig.public, rig.server.buckets.overruns) == (["a", "b"], 0)


async def test_an_answer_sleeps_on_no_bucket(rig, one_call_an_hour):
    board = await rig.send(screen("old", "roll"))
    asked, press = await rig.press(board)
    await press.direct.replace(screen("new", "roll"), False)
    await press.direct.send_private(screen("first"))
    with pytest.raises(SlowDown):
        await press.direct.send_private(screen("second"))
    assert (board.content, len(asked.private), rig.server.buckets.overruns) == ("new", 1, 0)


async def test_presses_redraw_at_once_while_four_tables_keep_a_channels_bucket_empty(tmp_path):
    async with DiscordStage(
        empty_database(tmp_path / "kostky.db"), randomness=SeededRandomness()
    ) as stage:
        stage.server.buckets = Buckets(calls=5, seconds=5)
        room, boards, presses_in_a_wait = stage.group(), {}, 0
        for number in range(4):
            host = stage.user(f"Host {number}")
            await stage.command(host, room, "/play sestnact computers=2", wait=0)
            boards[host] = stage.board(room).id
        for _ in range(20):
            for host, board in boards.items():
                before = next(it for it in stage.messages(room) if it.id == board)
                if keys := move_keys(before) or [*filter(None, [key_for(before, "start")])]:
                    presses_in_a_wait += (
                        stage.adapter.platform.reserve(Chat("discord", room.id)) > 0
                    )
                    await stage.press(host, before, data=keys[-1].data, wait=0)
                    assert before not in stage.messages(room)
            await stage.wait(1)
        assert presses_in_a_wait and not stage.server.buckets.overruns


def run_tables(rig, count, seconds, lateness):
    """Chats that always have a board to send. Returns each call's time and chat."""
    platform, rng, start = rig.build().platform, Random(1), rig.clock.time
    asking, calls = [(start, str(number)) for number in range(count)], []
    while rig.clock.time < start + seconds:
        rig.clock.time, chat = heapq.heappop(asking)
        if not (wait := platform.reserve(Chat("discord", chat))):
            calls.append((rig.clock.time, chat))
        heapq.heappush(asking, (rig.clock.time + wait + 1e-6 + lateness * rng.random(), chat))
    return calls


@pytest.mark.parametrize("lateness", [0, 0.02, 0.5])
async def test_300_busy_chats_share_the_limit_evenly_in_every_second(unstarted, lateness):
    calls = run_tables(unstarted, 300, 45, lateness)
    assert all(late - early > 1 for (early, _), (late, _) in zip(calls, calls[50:], strict=False))
    shares = Counter(chat for _, chat in calls)
    assert len(shares) == 300 and 6 <= min(shares.values()) <= max(shares.values()) <= 8


@pytest.mark.parametrize(("shard_ids", "calls"), [(None, 50), ([1], 25)])
async def test_processes_share_fifty_calls_a_second(unstarted, shard_ids, calls):
    platform = unstarted.build(shard_count=2, shard_ids=shard_ids).platform
    for _ in range(2):
        waits = [platform.reserve(unstarted.place.chat) for _ in range(calls + 1)]
        assert not any(waits[:calls]) and 1 < waits[calls] < 1.2
        unstarted.clock.time += 3


async def test_opening_a_dm_counts_as_a_call(unstarted):
    rig = await unstarted.start(calls_per_second=1)
    place = Place(Chat("discord", rig.jana.id, private=True))
    assert rig.platform.reserve(place.chat) == 0
    with pytest.raises(SlowDown) as pause:
        await rig.platform.send(place, screen("a"), "key")
    rig.clock.time += pause.value.seconds
    assert rig.platform.reserve(place.chat) == 0
    await rig.platform.send(place, screen("a"), "key")
    assert rig.server.calls["open_dm"] == rig.server.calls["send"] == 1
