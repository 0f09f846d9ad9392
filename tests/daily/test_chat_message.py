"""A chat's one message a day: its ranking, and the morning after."""

import re
from itertools import pairwise

import pytest

from engine.chat.housekeeping import KEEP_REMOVED_CHATS, ROUND_EVERY
from engine.delivery import daily_message
from engine.delivery.daily_chats import BETWEEN_CHATS, LOOK_EVERY
from engine.port import DIE_FACES, SlowDown, TryAgain, Unreachable
from engine.store.connecting import StoreError
from engine.store.schema import metadata
from engine.strategy.base import Level
from tests.fakes.discord.stage import DiscordStage
from tests.fakes.telegram.stage import TelegramStage
from tests.support.company import forget
from tests.support.daily import (
    board_in,
    daily_messages,
    finish_daily,
    moment,
    open_daily,
    play_daily,
    skip_to,
    skip_to_last_move,
    wait_until,
)
from tests.support.memory_stage import MemoryStage
from tests.support.playing import RiggedRandomness, start_game
from tests.support.sql import empty_database, query

DAILY_TABLES = [it for it in metadata.tables if it.startswith("daily_")]


@pytest.fixture
def jana(stage):
    return stage.user("Jana", admin=True)


@pytest.fixture
async def played(stage, jana):
    """A group in which Jana has played on Friday 15 January."""
    group = stage.group()
    await finish_daily(stage, jana, group)
    return group


@pytest.fixture
async def telegram(database_url, randomness):
    async with TelegramStage(database_url, randomness=randomness) as running:
        yield running


@pytest.fixture
async def discord(database_url, randomness):
    async with DiscordStage(database_url, randomness=randomness) as running:
        yield running


async def pass_morning(stage, day="2027-01-16", zone="Europe/Prague"):
    await skip_to(stage, f"{day} 08:59", zone)
    await stage.wait(90)


def ranking(message):
    return re.findall(r"^(🥇|🥈|🥉|\d+\.) (.+?) · [\d,]+ points", message.text, re.MULTILINE)


def intercept_posts(stage, monkeypatch, instead):
    """Has `instead` make each call that posts a daily message. It gets the real call."""
    kind = type(stage.connected_platform())
    real = kind.send

    async def send(self, place, screen, key):
        if not key.startswith("daily:"):
            return await real(self, place, screen, key)
        return await instead(lambda: real(self, place, screen, key))

    monkeypatch.setattr(kind, "send", send)


async def test_one_message_ranks_those_who_joined_in_from_that_chat(stage, jana):
    group, other = stage.group(), stage.group()
    hostile, eva, stranger = (stage.user(it) for it in ("<b>**x** @a", "Eva", "Olda"))
    await finish_daily(stage, jana, group, Level.RANDOM)
    (message,) = stage.messages(group)
    for user, level in ((hostile, Level.EXPERT), (eva, Level.EXPERT)):
        board = board_in(await stage.press_and_follow(user, message, "Play"))
        await play_daily(stage, user, await skip_to_last_move(stage, user, board, level), level)
    await finish_daily(stage, stranger, other)
    (now,) = stage.messages(group)
    assert now.id == message.id and not stage.pings(group)
    assert ranking(now) == [("🥇", "<b>**x** ＠a"), ("🥇", "Eva"), ("3.", "Jana")]
    await open_daily(stage, jana, other)
    assert [name for _, name in ranking(*stage.messages(other))] == ["Olda", "Jana"]


async def test_no_public_traffic_tells_anything_of_the_days_dice(stage, tmp_path):
    """With other dice, the group sees the same but for the hash and the final scores."""

    async def evening(seed):
        url = empty_database(tmp_path / f"{seed}.db")
        async with type(stage)(url, randomness=RiggedRandomness(seed)) as bot:
            await skip_to(bot, "2027-01-17 20:00")
            group, (jana, petr, eva) = bot.group(), map(bot.user, ("Jana", "Petr", "Eva"))
            unfinished = await play_daily(bot, eva, await open_daily(bot, eva, group), moves=6)
            await finish_daily(bot, jana, group)
            await finish_daily(bot, petr, group, Level.RANDOM)
            await pass_morning(bot, "2027-01-18")
            for command in ("/verify", "/leaderboard", "/stats"):
                await bot.command(jana, group, command)
            public = str(bot.traffic(group))
            assert "Champion of the week" in public and not set(public) & set(DIE_FACES)
            scores = [it for (it,) in query(bot, "SELECT score FROM daily_attempts") if it]
            for known in (*scores, max(scores) - min(scores)):
                public = re.sub(rf"\b{known:,} points", "some points", public)
            return re.sub(r"dice hash [0-9a-f]{16}\b", "dice hash", public), unfinished.text

    (public, private), (other_public, other_private) = await evening(1), await evening(2)
    assert public == other_public
    assert re.findall(f"[{DIE_FACES}]", private) != re.findall(f"[{DIE_FACES}]", other_private)


async def test_the_morning_names_the_winner_once_and_then_the_bot_falls_silent(stage, played):
    await skip_to(stage, "2027-01-15 23:59")
    await wait_until(stage, "2027-01-16 08:59:59")
    assert len(stage.messages(played)) == 1
    await stage.wait(2)
    _, morning = stage.messages(played)
    assert "Yesterday's Atlanta goes to Jana" in morning.text and "16 Jan · Maraton" in morning.text
    assert "Champion" not in morning.text and morning.key("Play today's game")
    traffic = stage.traffic(played)
    await stage.crash()
    for day in ("2027-01-17", "2027-01-18"):
        await pass_morning(stage, day)
    assert stage.traffic(played) == traffic


@pytest.mark.parametrize(
    ("zone", "eve", "utc"),
    [
        ("Europe/Prague", "2027-03-27", "2027-03-28 07:00"),
        ("Europe/Prague", "2027-10-30", "2027-10-31 08:00"),
        # Here summer time begins at midnight, so the next date has no 00:00.
        ("America/Santiago", "2027-09-04", "2027-09-05 12:00"),
        ("Asia/Kathmandu", "2027-02-01", "2027-02-02 03:15"),
        ("Pacific/Kiritimati", "2027-02-01", "2027-02-01 19:00"),
        ("Pacific/Pago_Pago", "2027-02-01", "2027-02-02 20:00"),
    ],
)
async def test_the_morning_is_at_nine_on_the_chats_own_clocks(stage, jana, zone, eve, utc):
    group = stage.group()
    await stage.command(jana, group, f"/settings timezone={zone}")
    await skip_to(stage, f"{eve} 23:57", zone)
    await finish_daily(stage, jana, group)
    before = daily_messages(stage, group)
    await stage.wait(moment(utc, "UTC") - 1 - stage.clock.now())
    assert daily_messages(stage, group) == before
    await stage.wait(2)
    assert "goes to Jana" in daily_messages(stage, group)[1].text


@pytest.mark.parametrize(("day", "hours"), [("2027-03-28", 23), ("2027-10-31", 25)])
async def test_a_date_on_which_the_clocks_change_has_one_game(stage, jana, day, hours):
    await skip_to(stage, f"{day} 00:00")
    midnight, room = stage.clock.now(), stage.private(jana)
    result = await finish_daily(stage, jana, room)
    await stage.restart(down_for=midnight + hours * 3600 - 5 - stage.clock.now())
    assert (await open_daily(stage, jana, room)).text == result.text
    assert "2 days in a row" in (await finish_daily(stage, jana, room)).text


async def test_the_morning_follows_a_change_of_time_zone(stage, jana, played):
    await stage.command(jana, played, "/settings timezone=Europe/Helsinki")
    await pass_morning(stage, zone="Europe/Helsinki")
    assert len(daily_messages(stage, played)) == 2


async def test_a_day_on_which_nobody_finished_has_no_morning(stage, jana):
    group = stage.group()
    await play_daily(stage, jana, await open_daily(stage, jana, group), moves=2)
    await pass_morning(stage)
    assert len(stage.messages(group)) == 1


async def test_an_early_bird_brings_the_days_message_and_the_morning_adds_none(stage, jana, played):
    await skip_to(stage, "2027-01-16 06:00")
    await stage.press_and_follow(jana, stage.messages(played)[0], "Play")
    await pass_morning(stage)
    _, early = stage.messages(played)
    assert "goes to Jana" in early.text


async def test_a_game_finished_after_the_morning_does_not_change_the_winner(stage, jana):
    group, petr = stage.group(), stage.user("Petr")
    await finish_daily(stage, jana, group, Level.RANDOM)
    late = await skip_to_last_move(stage, petr, await open_daily(stage, petr, group))
    await pass_morning(stage)
    assert "Your score" in (await play_daily(stage, petr, late)).text
    assert ["Petr" in it.text for it in stage.messages(group)] == [False, False]


async def test_monday_adds_the_champion_and_the_best_moments_of_that_week_alone(stage, jana):
    group, petr = stage.group(), stage.user("Petr")
    for day, winner, loser in ((17, jana, petr), (18, petr, jana), (24, petr, jana)):
        await skip_to(stage, f"2027-01-{day} 12:00")
        await finish_daily(stage, winner, group, Level.EXPERT)
        await finish_daily(stage, loser, group, Level.RANDOM)
    await pass_morning(stage, "2027-01-25")
    texts = [it.text for it in stage.messages(group)]
    assert [re.findall("Champion of the week: (.*)", it) for it in texts] == [
        [],
        ["Jana"],
        [],
        ["Petr"],
    ]
    assert re.search(r"The closest win, by [\d,]+ points: Petr", texts[-1])


@pytest.mark.parametrize(("back_at", "messages"), [("15:00", 2), ("22:00", 1)])
async def test_a_morning_that_the_bot_has_missed_comes_late_but_not_at_night(
    stage, played, back_at, messages
):
    await skip_to(stage, f"2027-01-16 {back_at}")
    await stage.wait(10)
    assert len(stage.messages(played)) == messages


@pytest.mark.parametrize("how", ["restart", "crash"])
async def test_a_morning_that_could_not_go_yet_is_sent_after_a_restart(
    stage, played, monkeypatch, how
):
    async def slow_down(send):
        raise SlowDown(600)

    intercept_posts(stage, monkeypatch, slow_down)
    await pass_morning(stage)
    assert len(stage.messages(played)) == 1
    monkeypatch.undo()
    await getattr(stage, how)()
    await stage.wait(10)
    assert len(stage.messages(played)) == 2


async def test_a_morning_is_not_repeated_if_nothing_was_stored_after_it(
    stage, jana, played, monkeypatch
):
    calls, real = [], daily_message.change_message

    async def fail(*_, **changes):
        raise StoreError("The process has died.")

    async def send_and_die(send):
        calls.append(send)
        monkeypatch.setattr(daily_message, "change_message", fail)
        return await send()

    intercept_posts(stage, monkeypatch, send_and_die)
    await pass_morning(stage)
    monkeypatch.setattr(daily_message, "change_message", real)
    await stage.crash()
    await stage.wait(2 * LOOK_EVERY)
    _, morning = stage.messages(played)
    # A press tells the bot the id that it has lost.
    board = board_in(await stage.press_and_follow(jana, morning, "Play"))
    await play_daily(stage, jana, await skip_to_last_move(stage, jana, board))
    assert len(calls) == 1 and ranking(stage.reread(morning)) == [("🥇", "Jana")]


@pytest.mark.parametrize("error", [TryAgain(may_have_arrived=True), Unreachable()], ids=repr)
async def test_a_morning_in_doubt_or_forbidden_is_tried_once(stage, played, monkeypatch, error):
    tries = []

    async def fail(send):
        tries.append(send)
        raise error

    intercept_posts(stage, monkeypatch, fail)
    await pass_morning(stage)
    await stage.restart()
    await stage.wait(2 * LOOK_EVERY)
    assert len(tries) == 1


async def test_a_ranking_that_is_behind_catches_up_after_a_crash(stage, jana):
    group = stage.group()
    board = await skip_to_last_move(stage, jana, await open_daily(stage, jana, group))
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(daily_message.DailyDelivery, "ready_at", lambda _: None)
        await play_daily(stage, jana, board)
    assert not ranking(*stage.messages(group))
    await stage.crash()
    await stage.wait(10)
    assert ranking(*stage.messages(group)) == [("🥇", "Jana")]


async def test_a_deleted_message_comes_back_only_when_somebody_asks(stage, jana):
    group = stage.group()
    board = await skip_to_last_move(stage, jana, await open_daily(stage, jana, group))
    await stage.delete(*stage.messages(group))
    await play_daily(stage, jana, board)
    await stage.wait(LOOK_EVERY)
    assert not stage.messages(group)
    await open_daily(stage, jana, group)
    assert ranking(*stage.messages(group)) == [("🥇", "Jana")]


@pytest.mark.parametrize("is_asked_for", [False, True])
async def test_a_ranking_outlasts_discords_cap_on_edits_of_old_messages(discord, is_asked_for):
    jana, group = discord.user("Jana"), discord.group()
    board = await skip_to_last_move(discord, jana, await open_daily(discord, jana, group))
    (first,) = discord.messages(group)
    discord.server.fail(429, 30046, times=1, on=lambda it: it.route == "edit")
    await play_daily(discord, jana, board)
    assert discord.messages(group) == [first]
    if is_asked_for:
        await open_daily(discord, jana, group)
    else:
        await discord.wait(LOOK_EVERY)
    (now,) = discord.messages(group)
    assert ranking(now) == [("🥇", "Jana")] and (now.id != first.id) == is_asked_for
    await open_daily(discord, jana, group)
    assert discord.messages(group) == [now]


async def test_somebody_who_is_forgotten_on_a_quiet_day_leaves_the_messages(stage, jana, played):
    await pass_morning(stage)
    await stage.wait(2 * LOOK_EVERY)
    assert ["Jana" in it.text for it in stage.messages(played)] == [True, True]
    await forget(stage, jana)
    await stage.wait(LOOK_EVERY)
    assert ["Jana" in it.text for it in stage.messages(played)] == [False, False]


async def test_a_ranking_catches_up_when_the_messages_are_turned_on_again(stage, jana, played):
    message = daily_messages(stage, played)[0]
    await stage.command(jana, played, "/settings daily=off")
    await finish_daily(stage, stage.user("Petr"), played, Level.RANDOM)
    await stage.wait(LOOK_EVERY)
    assert stage.reread(message) == message
    await stage.command(jana, played, "/settings daily=on")
    await stage.wait(LOOK_EVERY)
    assert [name for _, name in ranking(stage.reread(message))] == ["Jana", "Petr"]


async def test_a_morning_that_was_held_up_comes_at_night_only_if_somebody_asks(
    stage, jana, played, monkeypatch
):
    async def slow_down(send):
        raise SlowDown(600)

    intercept_posts(stage, monkeypatch, slow_down)
    await pass_morning(stage)
    monkeypatch.undo()
    await skip_to(stage, "2027-01-16 23:00")
    await stage.wait(10)
    (friday,) = stage.messages(played)
    await stage.press_and_follow(jana, friday, "Play")
    assert "goes to Jana" in stage.messages(played)[1].text


async def test_the_morning_waits_for_a_game_in_progress(stage, jana, played):
    users = [jana, stage.user("Petr")]
    await skip_to(stage, "2027-01-16 08:59")
    await start_game(stage, played, users, "oko clock=5m")
    await stage.wait(120)
    assert len(daily_messages(stage, played)) == 1
    for user in users:
        await stage.command(user, played, "/stop")
    await stage.wait(30)
    assert "goes to Jana" in daily_messages(stage, played)[1].text


async def test_mornings_are_spread_over_chats_and_keep_to_those_of_this_process(
    memory, monkeypatch
):
    jana, groups, times = memory.user("Jana"), [memory.group() for _ in range(40)], []
    await finish_daily(memory, jana, groups[0])
    for group in groups[1:]:
        await open_daily(memory, jana, group)

    async def note_time(send):
        times.append(memory.clock.now())
        return await send()

    intercept_posts(memory, monkeypatch, note_time)
    monkeypatch.setattr(MemoryStage, "owns", lambda _, chat: chat.id != groups[7].id)
    await pass_morning(memory)
    assert [it for it in groups if len(memory.messages(it)) != 2] == [groups[7]]
    assert min(later - earlier for earlier, later in pairwise(times)) >= BETWEEN_CHATS
    monkeypatch.undo()
    await memory.restart()
    assert len(memory.messages(groups[7])) == 2


async def test_a_result_from_another_process_reaches_the_chat(memory):
    jana, group = memory.user("Jana"), memory.group()
    await open_daily(memory, jana, group)
    async with MemoryStage(memory.database_url) as other:
        other.owns = lambda chat: chat.private
        await finish_daily(other, other.user("Jana"), other.private(jana))
    assert not ranking(*memory.messages(group))
    await memory.wait(LOOK_EVERY)
    assert ranking(*memory.messages(group)) == [("🥇", "Jana")]


@pytest.mark.parametrize("typed", ["daily=off", "denní=ne", "denni zprava vypnout", None])
async def test_an_admin_ends_the_messages_and_the_game_stays(stage, jana, played, typed):
    petr = stage.user("Petr")
    assert "admin" in (await stage.command(petr, played, "/settings daily=off")).text.lower()
    settings = (await stage.command(jana, played, f"/settings {typed or ''}".strip())).message
    if not typed:
        await stage.press(jana, settings, "No daily post")
    assert "Daily post: off" in stage.reread(settings).text
    await pass_morning(stage)
    assert len(daily_messages(stage, played)) == 1
    assert "Your score" in (await finish_daily(stage, petr, played)).text
    assert not [it for it in stage.messages(played) if "Petr" in it.text]
    await stage.command(jana, played, "/settings daily=on")
    await pass_morning(stage, "2027-01-17")
    assert "goes to Petr" in stage.messages(played)[-1].text


async def test_a_private_chat_gets_a_morning_only_if_the_game_was_asked_for_there(stage, played):
    petr = stage.user("Petr")
    await finish_daily(stage, petr, stage.private(petr))
    assert not daily_messages(stage, stage.private(petr))
    await pass_morning(stage)
    (morning,) = daily_messages(stage, stage.private(petr))
    assert "Your Atlanta yesterday" in morning.text
    assert "Maraton" in board_in(await stage.press(petr, morning, "Play")).text
    assert len(query(stage, "SELECT * FROM daily_messages WHERE day = '2027-01-16'")) == 2


async def test_the_message_and_its_morning_stay_in_their_thread(stage, jana):
    group = stage.group()
    thread = stage.thread(group)
    await finish_daily(stage, jana, thread)
    await pass_morning(stage)
    assert len(stage.messages(thread)) == 2 and not stage.messages(group)


async def test_a_chat_that_has_removed_the_bot_hears_nothing_and_is_erased(stage, played):
    await stage.remove_bot(played)
    await pass_morning(stage)
    assert query(stage, "SELECT day FROM daily_messages") == [("2027-01-15",)]
    await stage.restart(down_for=KEEP_REMOVED_CHATS - 23 * 3600)
    await stage.wait(ROUND_EVERY)
    assert query(stage, "SELECT * FROM daily_attempts")
    assert not query(stage, "SELECT * FROM daily_entries") + query(
        stage, "SELECT * FROM daily_messages"
    )


async def test_everything_of_a_date_goes_thirty_days_after_it(memory):
    await finish_daily(memory, memory.user("Jana"), memory.group())
    for when, kept in (("2027-02-15 12:00", 4), ("2027-02-15 13:00", 0)):
        await skip_to(memory, when)
        await memory.wait(ROUND_EVERY)
        assert sum(bool(query(memory, f"SELECT * FROM {it}")) for it in DAILY_TABLES) == kept


async def test_a_typed_command_brings_a_telegram_groups_one_message_down(telegram):
    jana, petr, group = telegram.user("Jana"), telegram.user("Petr"), telegram.group()
    first = (await telegram.command(jana, group, "/daily")).message
    assert not (await telegram.command(petr, group, "/daily")).public
    await telegram.wait(30)
    await telegram.command(petr, group, "/daily")
    (second,) = telegram.messages(group)
    assert second.id != first.id and second.text == first.text


async def test_an_anonymous_admin_brings_the_message_and_is_ranked_nowhere(telegram):
    group = telegram.group()
    chat = telegram.chat(group)
    admin = telegram.accounts[telegram.user("Jana", admin=True).id]
    telegram.server.say(admin, chat, "/daily", sender_chat={"id": chat.id, "type": "supergroup"})
    await telegram.delivered()
    await telegram.wait(5)
    assert daily_messages(telegram, group) and not query(telegram, "SELECT * FROM daily_entries")


async def test_a_telegram_group_that_is_closed_to_the_bot_is_explained_in_private(telegram):
    jana, group = telegram.user("Jana"), telegram.group()
    telegram.set_writable(group, False)
    await telegram.command(jana, group, "/daily", wait=20)
    assert "⚠️" in telegram.messages(telegram.private(jana))[0].text


async def test_the_ranking_and_the_morning_follow_a_group_that_becomes_a_supergroup(telegram):
    jana, group = telegram.user("Jana"), telegram.group(kind="group")
    await finish_daily(telegram, jana, group)
    supergroup = await telegram.upgrade(group, jana)
    await telegram.wait(LOOK_EVERY)
    assert ranking(*telegram.messages(supergroup)) == [("🥇", "Jana")]
    await pass_morning(telegram)
    assert "goes to Jana" in telegram.messages(supergroup)[1].text
