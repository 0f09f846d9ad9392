"""`kostky run` as an operator meets it: a real process, in real time."""

import asyncio
import codecs
import re
from contextlib import suppress
from random import Random

import pytest

from tests.fakes.discord.server import DiscordServer
from tests.fakes.telegram.server import TelegramServer
from tests.support.crowd import GLANCE, crowd_on
from tests.support.guests import code_in
from tests.support.playing import is_over, key_for, move_keys
from tests.support.process import PATIENCE, UNTHROTTLED, BotProcess
from tests.support.reading import leaderboard_lines, moves_seen, next_press

WRONG_TOKENS = {"DISCORD_TOKEN": "not.the.discord.token", "TELEGRAM_TOKEN": "4242:not-the-token"}


@pytest.fixture
async def crowds():
    async with (
        DiscordServer(answer_within=None) as discord,
        TelegramServer(flood_limits=False) as telegram,
    ):
        yield {"discord": crowd_on(discord), "telegram": crowd_on(telegram)}


@pytest.fixture
async def bot(crowds, tmp_path):
    async with BotProcess(tmp_path, *(it.server for it in crowds.values()), **UNTHROTTLED) as bot:
        yield bot


def move_tokens_to_notepad(bot):
    lines = [f'{name} = "{bot.settings.pop(name)}" \r\n' for name in WRONG_TOKENS]
    (bot.folder / ".env").write_bytes(codecs.BOM_UTF8 + "".join(lines).encode())


async def test_a_game_outlives_a_stop_and_a_crash_and_reaches_the_leaderboard(crowds, bot):
    move_tokens_to_notepad(bot)
    tables = [
        (crowd, crowd.group(), [crowd.user(name) for name in ("Jana", "Petr", "Žofie")])
        for crowd in crowds.values()
    ]
    await bot.start()
    invite = await bot.logged("https://discord.com/oauth2/authorize?")
    assert "client_id=4194304000" in invite and "applications.commands" in invite
    for crowd, group, users in tables:
        await crowd.start_game(group, users, "sestnact length=short clock=590")

    for stop, code in ((bot.terminate, 0), (bot.kill, None)):
        boards = [await crowd.play_on(group, users, presses=2) for crowd, group, users in tables]
        assert all(map(move_keys, boards))
        assert await stop() == code, bot.log
        await bot.start()

    results = await asyncio.gather(*(crowd.play_on(group, users) for crowd, group, users in tables))
    for (crowd, group, users), old, last in zip(tables, boards, results, strict=True):
        # Only a reminder, which a slow machine gives time for, may have moved the board.
        assert is_over(last)
        assert last.id == old.id or any(it.notified for it in crowd.messages(group))
        winners = re.findall(r"🥇 (\w+)", last.text)
        leaderboard = await crowd.ask(users[0], group, "/leaderboard")
        assert winners
        assert leaderboard_lines(leaderboard.text) == {
            it.name: (int(it.name in winners), 1) for it in users
        }
    assert not [line for line in bot.lines if re.search("WARNING|ERROR|Traceback", line)]


async def test_one_table_in_three_chats_is_finished_after_a_kill(crowds, bot):
    discord, telegram = crowds.values()
    jana, petr, eva = discord.user("Jana"), telegram.user("Petr"), telegram.user("Eva")
    chats = {
        jana: (discord, discord.group()),
        petr: (telegram, telegram.group()),
        eva: (telegram, telegram.private(eva)),
    }
    channel, rng = chats[jana][1], Random(0)

    async def play(presses):
        """Everybody presses in their own chat. Eva's is read, as no group's pace holds it back."""
        for _ in range(presses):
            board = await telegram.until(chats[eva][1], lambda: board_of(eva))
            if is_over(board):
                return
            if choice := next_press(board, list(chats), rng):
                user, data = choice
                request = await chats[user][0].press(user, board_of(user), data)
                await asyncio.wait_for(request.answered.wait(), PATIENCE)
            with suppress(TimeoutError):
                await telegram.next_board(chats[eva][1], board, GLANCE)

    def board_of(user):
        crowd, room = chats[user]
        return crowd.board(room)

    await bot.start()
    asked = await discord.command(jana, channel, "/invite machacek penalties=2 clock=590")
    async with asyncio.timeout(PATIENCE):
        while not asked.private():  # noqa: ASYNC110 (a private answer raises no event)
            await asyncio.sleep(GLANCE)
    for user in (petr, eva):
        await telegram.ask(user, chats[user][1], f"/join {code_in(asked.private()[0].text)}")
    await discord.press(jana, board_of(jana), key_for(board_of(jana), "start").data)
    await telegram.until(chats[eva][1], lambda: move_keys(board_of(eva)))
    while moves_seen(board_of(eva)) < 3:
        await play(1)
    await bot.kill()
    await bot.start()
    await play(5000)

    winners = set()
    for user, (crowd, room) in chats.items():
        await crowd.until(room, lambda user=user: is_over(board_of(user)))
        winners.add(tuple(re.findall(r"🥇 (\w+)", board_of(user).text)))
    (won,) = winners
    assert won
    for user in (jana, petr):
        crowd, room = chats[user]
        leaderboard = await crowd.ask(user, room, "/leaderboard")
        assert leaderboard_lines(leaderboard.text) == {user.name: (int(user.name in won), 1)}
    assert not [line for line in bot.lines if re.search("WARNING|ERROR|Traceback", line)]


@pytest.mark.parametrize(("refused", "other"), [("discord", "telegram"), ("telegram", "discord")])
async def test_a_wrong_token_leaves_the_other_platform_running(crowds, bot, refused, other):
    name, crowd = f"{refused.upper()}_TOKEN", crowds[other]
    bot.settings |= {name: WRONG_TOKENS[name], "KOSTKY_LOG_LEVEL": "debug"}
    jana, group = crowd.user("Jana"), crowd.group()
    await bot.launch()
    assert "ERROR" in await bot.logged(name)
    await bot.logged(f"{other.capitalize()} is running")
    assert "Stovka" in (await crowd.ask(jana, group, "/play stovka")).text
    assert await bot.terminate() == 0
    for secret in (WRONG_TOKENS[name], "not-the-token", crowd.server.token, "Traceback"):
        assert secret not in bot.log


async def test_with_every_token_wrong_it_says_where_to_get_them_and_fails(bot):
    bot.settings |= WRONG_TOKENS
    await bot.launch()
    assert await bot.exited() == 1
    assert "Reset Token" in bot.log and "@BotFather" in bot.log
    assert not any(text in bot.log for text in (*WRONG_TOKENS.values(), "Traceback"))


async def test_a_database_that_cannot_be_written_is_named_with_its_setting(bot):
    # Permissions would not stop root, but nobody can make a folder into a database.
    (bot.folder / "kostky.db").mkdir()
    await bot.launch()
    assert await bot.exited() == 2
    assert "kostky.db cannot be opened for writing" in bot.log and "DATABASE_URL" in bot.log
    assert "Traceback" not in bot.log


async def test_sigterm_waits_for_no_platform_that_has_stopped_answering(crowds, bot):
    discord, telegram = (it.server for it in crowds.values())
    tables = [(crowd, crowd.group(), crowd.user("Jana")) for crowd in crowds.values()]
    await bot.start()
    boards = [await it.start_game(group, [jana], "oko computers=1") for it, group, jana in tables]
    discord.fail(504, stall=PATIENCE, times=1000)
    telegram.fail("hang", 1000, methods=("send", "edit", "answer", "getUpdates"))
    for (crowd, _, jana), board in zip(tables, boards, strict=True):
        await crowd.press(jana, board, board.key("Auto-roll").data)
    await telegram.until(lambda: telegram.faults[0].times < 999, PATIENCE)
    discord.gateway.go_silent()
    code, seconds = await bot.drain()
    assert code == 0 and "Stopped." in bot.log and "Traceback" not in bot.log, bot.log
    assert seconds < 5
