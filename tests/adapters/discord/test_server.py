"""The loopback server catches the mistakes that the other tests rely on it to catch."""

import discord
import pytest

from adapters.discord.render import Body
from engine.port import TryAgain, Unreachable
from tests.fakes.discord.rig import screen


@pytest.fixture
def naively(rig):
    """Deliver an interaction and get the library's own object, to answer by its own methods."""

    async def deliver(interaction):
        await rig.server.deliver(interaction)
        return discord.Interaction(data=interaction.json(), state=rig.adapter.gateway._connection)

    return deliver


async def test_an_ephemeral_follow_up_after_public_thinking_leaks(rig, naively):
    interaction = await naively(rig.server.command(rig.jana, rig.channel, "play"))
    await interaction.response.defer()
    await interaction.followup.send("secret", ephemeral=True)
    assert rig.public == ["secret"]


async def test_editing_the_original_after_a_buttons_ephemeral_defer_leaks(rig, naively):
    board = await rig.send(screen("board", "roll"))
    interaction = await naively(rig.server.press(rig.jana, board, "roll"))
    await interaction.response.defer(ephemeral=True)
    await interaction.edit_original_response(content="secret")
    assert rig.public == ["secret"]


async def test_a_second_first_answer_is_refused(rig, naively):
    asked = rig.server.command(rig.jana, rig.channel, "play")
    first, second = await naively(asked), await naively(asked)
    await first.response.send_message("first")
    with pytest.raises(discord.HTTPException, match="40060"):
        await second.response.send_message("second")
    assert asked.answered_at > asked.dispatched_at


async def test_a_late_first_answer_and_an_old_token_are_refused(rig):
    rig.server.now = rig.clock.now
    _, old = await rig.command()
    await old.direct.send_private(screen("in time"))
    _, late = await rig.command()
    rig.clock.time += 901
    rig.server.answer_within = 0
    for request in (old, late):
        with pytest.raises(TryAgain):
            await request.direct.send_private(screen("too late"))
    assert rig.server.refusals == {50027: 1, 10062: 1}


async def test_without_the_bot_there_are_five_follow_ups_and_no_channel_calls(rig, naively):
    rig.server.user_install = True
    rig.server.commands[0] |= {"integration_types": [0, 1], "contexts": [0, 1, 2]}
    between = rig.server.add_dm_between(rig.jana, rig.server.add_user("Petr"))
    interaction = await naively(rig.server.command(rig.jana, between, "play"))
    await interaction.response.send_message("first")
    for number in range(5):
        await interaction.followup.send(str(number))
    with pytest.raises(discord.HTTPException, match="40094"):
        await interaction.followup.send("one too many")
    with pytest.raises(discord.Forbidden, match="50001"):
        await rig.adapter.gateway.get_partial_messageable(int(between.id)).send("as the bot")
    assert "which the bot is not in" in rig.server.flaws.pop()


def rows(*ids_by_row, label="x"):
    return {
        "components": [
            {"type": 1, "components": [{"custom_id": it, "label": label} for it in row]}
            for row in ids_by_row
        ]
    }


@pytest.mark.parametrize(
    "body",
    [
        {"content": " "},
        {"content": "x" * 2001},
        {"content": "x", "nonce": "n" * 26},
        rows(*"abcdef"),
        rows("abcdef"),
        rows("a", "a"),
        rows(["a" * 101]),
        rows("a", label="x" * 81),
    ],
)
async def test_a_message_over_a_limit_is_refused_and_noted(rig, body):
    rest = rig.platform.rest
    with pytest.raises(Unreachable):
        await rest.call("POST", f"/channels/{rig.channel.id}/messages", Body(body))
    assert rig.server.flaws.pop() and not rig.public


async def test_without_history_it_keeps_a_bounded_past(rig):
    rig.server.history = False
    for number in range(101):
        await rig.send(screen(str(number)), key=str(number))
    assert (len(rig.public), rig.public[-1], rig.channel.traffic) == (50, "100", [])
