import asyncio
from dataclasses import replace
from functools import partial

import discord
import pytest
from discord.backoff import ExponentialBackoff

from adapters import AdapterError
from adapters.discord import adapter, check_token, gateway
from engine.port import Chat, TryAgain
from tests.fakes.discord.rig import MENU, die_png, eventually, screen
from tests.fakes.discord.server import DiscordServer


@pytest.fixture(autouse=True)
def short_pauses(monkeypatch):
    monkeypatch.setattr(adapter, "FIRST_RETRY", 0.001)
    monkeypatch.setattr(adapter, "LONGEST_RETRY", 0.01)
    monkeypatch.setattr(gateway, "IDENTIFY_GAP", 0)
    monkeypatch.setattr(discord.shard, "ExponentialBackoff", partial(ExponentialBackoff, 0.001))


async def test_it_starts_with_only_the_guilds_intent_and_an_invite_link(rig):
    assert rig.adapter.listening() and rig.inbox.platform is rig.platform
    assert [session.intents for session in rig.server.gateway.live] == [1]
    assert "client_id=4194304000" in rig.adapter.invite_url
    assert "permissions=274877942784" in rig.adapter.invite_url


@pytest.mark.parametrize(
    ("settings", "advice"),
    [
        ({"token": "wrong"}, "Reset Token"),
        ({"token": "two\nlines"}, "Reset Token"),
        ({"api_url": "nonsense"}, "DISCORD_API_URL"),
        ({"gateway_url": "nonsense"}, "DISCORD_GATEWAY_URL"),
        ({"shard_ids": [1]}, "shard count"),
        ({"shard_count": 2, "shard_ids": [2]}, "shard count"),
    ],
)
async def test_a_wrong_setting_says_how_to_mend_it(unstarted, settings, advice):
    with pytest.raises(AdapterError, match=advice):
        await unstarted.start(**settings)


@pytest.mark.parametrize(
    ("state", "value", "advice"),
    [("logins_left", 0, "60 minutes"), ("interactions_endpoint", "set", "Endpoint URL")],
)
async def test_it_does_not_log_in_where_that_is_useless_or_harmful(unstarted, state, value, advice):
    setattr(unstarted.server, state, value)
    with pytest.raises(AdapterError, match=advice):
        await unstarted.start()
    assert unstarted.server.gateway.identifies == 0


async def test_starting_outlasts_faults(unstarted):
    for route in ("me", "application", "gateway", "put_commands"):
        unstarted.server.fail(502, on=[route])
        unstarted.server.fail(429, retry_after=0.001, on=[route])
        unstarted.server.fail(on=[route], times=2)
    rig = await unstarted.start()
    assert rig.adapter.listening() and rig.server.commands and not rig.server.faults


async def test_checking_a_token_uses_no_gateway_login(unstarted):
    assert (await check_token(unstarted.config)).name == "Kostky"
    with pytest.raises(AdapterError, match="Reset Token"):
        await check_token(replace(unstarted.config, token="wrong"))
    with pytest.raises(AdapterError, match="/api/v10"):
        await check_token(replace(unstarted.config, api_url=unstarted.server.api_url[:-4]))
    unstarted.server.fail(503, on=["me"])
    with pytest.raises(AdapterError, match="cannot be reached"):
        await check_token(unstarted.config)
    assert unstarted.server.gateway.identifies == 0


async def test_commands_are_registered_in_both_languages_and_only_when_changed(rig):
    play = rig.server.commands[0]
    assert play["name_localizations"] == {"cs": "hrát"}
    assert [it.get("autocomplete") for it in play["options"]] == [True, None]
    await rig.start()
    assert rig.server.calls["put_commands"] == 1
    await rig.start(menu=[replace(MENU[0], names={"en": "play", "cs": "hraj"}), MENU[1]])
    assert rig.server.commands[0]["name_localizations"] == {"cs": "hraj"}


async def test_an_entry_point_command_is_kept_beside_ours(unstarted, server):
    launch = {"id": "7", "type": 4, "name": "launch", "description": "Launch", "handler": 2}
    server.commands = [launch | {"version": "1", "contexts": [0, 1, 2], "nsfw": False}]
    for _ in range(2):
        await unstarted.start()
    assert [it["name"] for it in server.commands] == ["play", "stats", "launch"]
    assert server.commands[-1].items() >= (launch | {"contexts": [0, 1, 2]}).items()
    assert server.calls["put_commands"] == 1


async def test_dice_emoji_are_uploaded_once_and_found_by_name(unstarted):
    three = unstarted.server.add_emoji("die3")
    for _ in range(2):
        rig = await unstarted.start(die_png=die_png)
        assert (await rig.send(screen("⚂"))).content == f"<:die3:{three}>"
    assert rig.server.calls["add_emoji"] == 5


async def test_refused_emoji_leave_keycaps(unstarted):
    unstarted.server.fail(400, 30008, on=["add_emoji"])
    rig = await unstarted.start(die_png=die_png)
    assert (await rig.send(screen("⚂"))).content == "3️⃣"


async def test_two_processes_split_the_servers_and_only_one_leads(unstarted, server):
    server.shards = 2
    channels = [server.add_channel(server.add_guild(shard)) for shard in (0, 1)]
    second = unstarted.build(die_png, shard_count=2, shard_ids=[1])
    await second.start()
    _, in_second = await unstarted.command(channel=channels[1])
    await eventually(lambda: server.calls["list_emoji"] > 1)
    assert not server.commands and not server.emoji
    first = (await unstarted.start(die_png=die_png, shard_count=2, shard_ids=[0])).adapter
    _, in_first = await unstarted.command(channel=channels[0])
    chats = [in_first.place.chat, in_second.place.chat, Chat("discord", "1", private=True)]
    assert [first.platform.owns(chat) for chat in chats] == [True, False, True]
    assert [second.platform.owns(chat) for chat in chats] == [False, True, False]
    await second.prepared()
    assert len(second.platform.renderer.emoji) == 6


async def test_one_process_runs_as_many_shards_as_discord_recommends(unstarted, server):
    server.shards = 3
    rig = await unstarted.start()
    await eventually(rig.adapter.listening)
    assert [session.shard for session in server.gateway.live] == [0, 1, 2]


@pytest.mark.parametrize("how", ["asked", "cut"])
async def test_a_press_made_during_a_reconnect_arrives_after_it(rig, how):
    await rig.server.gateway.reconnect() if how == "asked" else rig.server.gateway.cut()
    _, command = await rig.command(game="meanwhile")
    await eventually(rig.adapter.listening)
    assert command.argument == "meanwhile"
    assert (rig.server.gateway.identifies, rig.server.gateway.resumes) == (1, 1)


async def test_a_lost_session_is_replaced(rig):
    await rig.server.gateway.reconnect(resumable=False)
    await rig.server.gateway.connected()
    await rig.command()
    assert rig.adapter.listening() and rig.server.gateway.identifies == 2


async def test_it_is_not_listening_while_the_gateway_hangs_up_and_then_comes_back(rig):
    rig.server.gateway.hang_ups = 1000
    rig.server.gateway.cut()
    await eventually(lambda: rig.server.gateway.hang_ups < 997)
    assert not rig.platform.listening()
    rig.server.gateway.hang_ups = 0
    await eventually(rig.platform.listening)


async def test_no_payload_ends_the_adapter(rig):
    guild, voice = rig.channel.guild, {"id": "5", "type": 2, "name": "___hidden___", "position": 0}
    [session] = rig.server.gateway.live
    for event in ("CHANNEL_CREATE", "CHANNEL_UPDATE", "THREAD_CREATE", "GUILD_UPDATE", "NEW"):
        await session.dispatch(event, voice | {"guild_id": guild.id})
    for event in ("GUILD_CREATE", "GUILD_DELETE", "INTERACTION_CREATE", "READY", "RESUMED"):
        await session.dispatch(event, None)
    for frame in ("not JSON", "[]", '{"op": 99}'):
        await session.socket.send_str(frame)
    await session.dispatch("GUILD_CREATE", {"id": "6", "channels": [voice]})
    assert await rig.inbox.memberships.get() == ("discord", "6", True)
    _, command = await rig.command(game="afterwards")
    assert command.argument == "afterwards" and rig.adapter.listening()
    assert (rig.server.gateway.identifies, rig.server.gateway.resumes) == (1, 0)


async def test_a_servers_outage_is_neither_leaving_nor_joining(rig):
    guild = rig.channel.guild
    for event, unavailable in [("GUILD_DELETE", True), ("GUILD_CREATE", False)]:
        await rig.server.gateway.dispatch(
            guild, event, {"id": guild.id, "unavailable": unavailable}
        )
    await rig.command()
    assert rig.inbox.memberships.empty()


async def test_a_revoked_token_ends_the_wait(rig):
    await rig.server.gateway.close(4004)
    with pytest.raises(AdapterError, match="Reset Token"):
        await rig.adapter.wait()
    assert not rig.adapter.listening()


async def test_stopping_finishes_what_is_in_hand_and_still_sends(rig, monkeypatch):
    monkeypatch.setattr(adapter, "DRAIN_TIMEOUT", 600)
    rig.inbox.open.clear()
    await rig.command()
    stopping = asyncio.create_task(rig.adapter.stop())
    await eventually(lambda: not rig.adapter.listening())
    await rig.server.deliver(rig.server.command(rig.jana, rig.channel, "play"))
    await rig.send(screen("goodbye"))
    assert not stopping.done()
    rig.inbox.open.set()
    await stopping
    assert rig.inbox.requests.empty()


async def test_closing_waits_for_neither_a_stuck_request_nor_a_silent_gateway(rig, monkeypatch):
    monkeypatch.setattr(adapter, "DRAIN_TIMEOUT", 0.01)
    monkeypatch.setattr(gateway, "CLOSE_TIMEOUT", 0.01)
    rig.inbox.open.clear()
    await rig.command()
    rig.server.gateway.go_silent()
    # The library alone would wait 30 seconds.
    async with asyncio.timeout(20):
        await rig.adapter.stop()
        await rig.adapter.close()
    await rig.adapter.wait()
    with pytest.raises(TryAgain):
        await rig.send(screen("too late"))


async def test_a_proxy_carries_the_login_the_gateway_and_every_call(unstarted, server):
    # The usual server plays the proxy, and answers in place of the one that is addressed.
    async with DiscordServer() as addressed:
        urls = {"api_url": addressed.api_url, "gateway_url": addressed.gateway_url}
        rig = await unstarted.start(proxy=f"http://127.0.0.1:{server.port}", **urls)
        _, command = await rig.command()
        await command.direct.post(screen("answered"))
        await rig.send(screen("sent"))
    assert rig.public == ["answered", "sent"]
    assert not addressed.calls and not addressed.gateway.identifies


async def test_two_bots_in_one_process_keep_to_their_own_addresses(rig):
    async with DiscordServer() as other:
        await check_token(replace(rig.config, api_url=other.api_url))
        await rig.send(screen("here"))
    assert rig.public == ["here"]
