"""Discord's user install, where a board rides on the newest interaction's token."""

import pytest

from engine.tables import scheduler
from tests.fakes.discord.stage import DiscordStage
from tests.support.guests import Guest, in_group, lobby_outside, play_across, start_across
from tests.support.playing import is_over, key_for, move_keys
from tests.support.sql import query

HOUR = 3600


@pytest.fixture
async def discord(database_url, randomness):
    async with DiscordStage(database_url, randomness=randomness) as running:
        yield running


async def test_a_table_waits_with_its_clocks_stopped_until_the_next_press(discord, randomness):
    randomness.rig("3456", "12")
    jana, petr = await lobby_outside(discord, "oko clock=1h")
    await jana.press("start")
    await jana.throw_and_stand(wait=2 * HOUR)
    assert not discord.server.refusals
    await petr.move("throw")
    assert "Petr throws ⚀" in jana.board.text and "runs out" not in jana.board.text


async def test_a_clock_goes_on_from_where_it_stopped(discord, randomness):
    randomness.rig("3456", "12")
    jana, _ = await lobby_outside(discord, "oko clock=20m")
    await jana.press("start")
    await jana.throw_and_stand(wait=HOUR)
    await jana.press("hash", wait=4 * 60)
    assert "runs out" not in jana.board.text
    await discord.wait(2 * 60)
    assert "Petr runs out of time" in repr(discord.traffic(jana.room))


async def test_after_a_restart_nothing_happens_until_a_press(discord, randomness):
    randomness.rig("3456", "12", "23")
    jana, petr = await lobby_outside(discord, "stovka target=30 computers=1")
    await jana.press("start")
    await discord.crash()
    heard = discord.traffic(jana.room)
    await discord.wait(HOUR)
    assert discord.traffic(jana.room) == heard
    await play_across(jana, petr)
    assert is_over(jana.board) and "runs out" not in repr(discord.traffic(jana.room))


async def test_a_table_that_nobody_wakes_closes_and_says_so_at_the_next_press(discord, monkeypatch):
    monkeypatch.setattr(scheduler, "CLOSE_DORMANT_AFTER", HOUR)
    jana, _ = await lobby_outside(discord, "stovka")
    await jana.press("start")
    await discord.restart()
    await discord.wait(HOUR + 60)
    assert query(discord, "SELECT live, ending FROM tables") == [(False, "idle")]
    await jana.move("throw")
    assert not any(map(move_keys, discord.messages(jana.room)))


async def test_a_dormant_table_gives_way_in_a_full_chat(discord):
    room = discord.outside()
    hosts = [Guest(discord, discord.user(f"P{it}"), room) for it in range(6)]
    for host in hosts[:5]:
        await host.say("/play oko")
    assert "room for 5" in (await hosts[5].say("/play oko")).text
    await discord.restart()
    await hosts[5].say("/play oko")
    assert "P5" in hosts[5].board.text


async def full_of_games(discord, game):
    """Five pairs play in one channel, and all their boards are dormant."""
    room = discord.outside()
    hosts = [Guest(discord, discord.user(f"P{it}"), room) for it in range(5)]
    for host in hosts:
        await host.say(f"/play {game}", wait=1)
        await host.neighbour("Rival").press("join", wait=1)
        await host.press("start", wait=1)
    await discord.restart()
    return hosts


async def test_a_correspondence_game_gives_way_to_nobody(discord):
    first, *_ = await full_of_games(discord, "oko clock=24h")
    for guest in (first, first.neighbour("Stranger")):
        assert "room for 5" in (await guest.say("/play oko clock=24h")).text
    assert query(discord, "SELECT DISTINCT ending FROM tables") == [(None,)]


async def test_nobody_voids_their_own_dormant_game_by_asking_for_another(discord):
    first, *_ = await full_of_games(discord, "oko")
    await first.say("/play oko")
    assert query(discord, "SELECT ending FROM tables ORDER BY opened_at")[0] == (None,)


async def test_reminders_give_way_to_edits_when_the_follow_ups_are_used_up(discord):
    users = [discord.user(f"P{it}") for it in range(9)]
    room = discord.outside(*users)
    host, *others = (Guest(discord, it, room) for it in users)
    await host.say("/play stovka clock=60s")
    for guest in others:
        await guest.press("join")
    await host.press("start", wait=10 * 60)
    assert 0 < len(discord.pings(room)) <= 5 and not discord.server.refusals
    assert repr(discord.traffic(room)).count("runs out of time") >= len(users)
    assert len([it for it in discord.messages(room) if it.rows]) == 1


@pytest.mark.parametrize("people", [2, 3], ids=["dm", "group-dm"])
async def test_a_dm_between_people_is_not_taken_for_the_bots(discord, randomness, people):
    users = [discord.user(it) for it in ("Jana", "Petr", "Eva")[:people]]
    room = discord.outside(*users)
    jana, petr, *_ = (Guest(discord, it, room) for it in users)
    randomness.rig("35", "14")
    await jana.say("/play machacek")
    assert key_for(jana.board, "join") and "🤖" not in jana.board.text
    await petr.press("join")
    await jana.press("start")
    await jana.move("throw")

    # A roll from anywhere else must not follow her there either.
    in_club = Guest(discord, jana.user, discord.group())
    await start_across(in_club, in_club.neighbour("Olda"), game="machacek")
    await in_club.move("throw")
    assert ["53" in it.text for it in discord.messages(discord.private(jana.user))] == [True] * 2
    assert "⚄" not in repr(discord.traffic(room))


async def test_only_the_owner_of_a_group_dm_is_its_admin(discord):
    users = [discord.user(it) for it in ("Jana", "Petr", "Eva")]
    room = discord.outside(*users)
    assert "admin" in (await discord.command(users[1], room, "/settings clock=5m")).text
    await discord.command(users[0], room, "/settings clock=5m")
    assert "5 min" in (await discord.command(users[1], room, "/play oko")).text


async def test_a_server_without_the_bot_plays_and_keeps_its_table_when_it_adds_it(discord):
    jana = Guest(discord, discord.user("Jana"), discord.outside())
    petr = jana.neighbour("Petr")
    await jana.say("/play sestnact clock=1h")
    await petr.press("join")
    await jana.press("start")
    await play_across(jana, petr, presses=1)
    await discord.server.join(discord.channel(jana.room).guild)
    await play_across(jana, petr, presses=1)
    await discord.wait(HOUR + 60)
    assert "runs out of time" in repr(discord.traffic(jana.room))


async def test_somebody_whose_answers_a_server_hides_is_told_and_can_still_join(discord):
    jana = Guest(discord, discord.user("Jana"), discord.outside())
    petr = jana.neighbour("Petr")
    discord.server.users[petr.user.id].may_use_external_apps = False
    assert "Use External Apps" in (await petr.say("/play oko")).text
    await jana.say("/play stovka target=30")
    await petr.press("join")
    await jana.press("start")
    await play_across(jana, petr)
    assert is_over(jana.board)


async def test_an_application_without_user_install_works_as_ever(discord):
    discord.server.user_install = False
    await discord.restart()
    installs = {(*it["integration_types"], *it["contexts"]) for it in discord.server.commands}
    assert installs == {(0, 0, 1)} and not discord.server.refusals
    jana = in_group(discord, "Jana")
    assert key_for((await jana.say("/play oko")).message, "join")
