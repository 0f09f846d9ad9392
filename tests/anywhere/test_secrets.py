"""A hidden roll changes nothing that anybody else is sent, on any kind of board."""

import pytest

from tests.support.guests import Guest, code_in, in_group, in_private
from tests.support.playing import RiggedRandomness, is_over, key_for
from tests.support.sql import empty_database
from tests.support.two_platforms import TwoPlatforms

KINDS = [
    (platform, kind)
    for platform in ("discord", "telegram")
    for kind in ("group", "private", "outside")
]


def somebody(stage, kind, name):
    if kind == "outside":
        user = stage.user(name)
        return Guest(stage, user, stage.outside(user, stage.user("Onlooker")))
    return (in_group if kind == "group" else in_private)(stage, name)


async def seat_everybody(both, platform, kind):
    """Jana hosts from that kind of board, and there is somebody at a board of every other kind."""
    jana = somebody(getattr(both, platform), kind, "Jana")
    if kind == "outside":
        await jana.stage.open_outside(jana.user, jana.room, "machacek penalties=1")
        if key_for(jana.board, "in"):
            await jana.press("in")
        code = code_in((await jana.press("invite")).text)
    else:
        code = await jana.invite("machacek penalties=1")
    # An inline message can only be a table's first board, since nothing can be typed there.
    others = [
        somebody(getattr(both, platform), kind, f"{platform} {kind}")
        for platform, kind in KINDS[:-1]
    ]
    for guest in others:
        await guest.say(f"/join {code}")
    await jana.press("start", wait=4)
    return jana, others


async def overheard(folder, platform, kind, janas_roll):
    randomness = RiggedRandomness()
    randomness.rig(janas_roll, "1466", "26")
    async with TwoPlatforms(
        empty_database(folder / f"{janas_roll}.db"), randomness=randomness
    ) as both:
        jana, others = await seat_everybody(both, platform, kind)
        petr, eva, *_ = others
        rooms = [(it.stage, at) for it in others for at in (it.room, it.stage.private(it.user))]
        rooms += [] if jana.room.private else [(jana.stage, jana.room)]
        heard, told_to_jana = [], []
        moves = [(jana, "throw"), (jana, "claim:42"), (petr, "roll"), (petr, "claim:52")]
        for guest, action in [*moves, (eva, "doubt")]:
            answer = await guest.move(action, wait=0)
            (told_to_jana if guest is jana else heard).append(answer.text)
            for _ in range(8):
                await both.wait(0.5)
                heard.append([list(stage.traffic(room)) for stage, room in rooms])
            heard += [(await it.press("peek", wait=0)).text for it in others]
        assert "Jana claims 42" in repr(heard) and not is_over(eva.board)
        return heard, told_to_jana[0]


@pytest.mark.parametrize(("platform", "kind"), KINDS)
async def test_a_roll_that_is_never_uncovered_leaves_no_trace(tmp_path, platform, kind):
    honest, her_roll = await overheard(tmp_path, platform, kind, "42")
    bluffed, her_other_roll = await overheard(tmp_path, platform, kind, "66")
    assert bluffed == honest
    assert her_other_roll != her_roll
