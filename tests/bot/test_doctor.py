# ruff: noqa: ASYNC240 (small files)
import re
import shutil
from pathlib import Path
from types import SimpleNamespace

import pytest

from engine.store import inspection
from engine.store.database import Database
from engine.store.ownership import owning_file
from engine.views.pictures import lettering
from tests.fakes.discord.server import DiscordServer
from tests.fakes.telegram.server import TelegramServer
from tests.support.playing import is_over, play_on, start_game
from tests.support.process import environment_for
from tests.support.sql import execute


@pytest.fixture
async def telegram():
    async with TelegramServer() as server:
        yield server


@pytest.fixture
async def discord():
    async with DiscordServer() as server:
        yield server


@pytest.fixture
async def stopped(database_url):
    await (await Database.open(database_url)).close()


def verdicts(run):
    return [tuple(line.split()[:2]) for line in run.out.splitlines()]


def said(run, verdict, subject):
    return "\n".join(re.findall(rf"(?m)^{verdict} +{subject} +(.*)", run.out))


def files():
    return {it.name: it.read_bytes() for it in Path().iterdir()}


async def test_a_first_set_up_passes_without_a_login_or_a_new_file(operator, discord, telegram):
    discord.user_install = True
    run = await operator("doctor", **environment_for(discord), **environment_for(telegram))
    subjects = ("Settings", *["Discord"] * 2, *["Telegram"] * 2, "Database", "Fonts")
    assert run.status == 0 and verdicts(run) == [("ok", it) for it in subjects]
    assert "first start" in said(run, "ok", "Database") and "@" in said(run, "ok", "Telegram")
    assert not files() and discord.gateway.identifies == 0 and set(telegram.calls) == {"getme"}


async def test_switches_that_are_off_are_named_and_fail_nothing(operator, discord, telegram):
    discord.user_install = telegram.inline_mode = False
    run = await operator("doctor", **environment_for(discord), **environment_for(telegram))
    assert run.status == 0
    assert "Installation > User Install" in said(run, "off", "Discord")
    assert "/setinline" in said(run, "off", "Telegram")


async def test_a_running_bot_is_not_disturbed(memory, operator, telegram):
    users, group = [memory.user("Jana"), memory.user("Petr")], memory.group()
    await start_game(memory, group, users, "oko")
    with owning_file(Path("kostky.db")):
        run = await operator("doctor", **environment_for(telegram))
    assert run.status == 0 and "Open tables: 1." in run.out
    assert is_over(await play_on(memory, group, users))


async def test_wrong_tokens_are_explained_and_never_shown(operator, discord, telegram):
    wrong = {"DISCORD_TOKEN": "not.the.token", "TELEGRAM_TOKEN": "4242:not-the-token"}
    run = await operator("doctor", **environment_for(discord) | environment_for(telegram) | wrong)
    assert run.status == 1 and not any(it in run.out + run.err for it in wrong.values())
    assert "Reset Token" in said(run, "FAIL", "Discord")
    assert "@BotFather" in said(run, "FAIL", "Telegram")


async def test_an_outage_is_not_blamed_on_the_token(operator, discord, telegram):
    discord.fail(503, times=99, on=lambda call: True)
    telegram.fail(502, times=99, methods=("get",))
    run = await operator("doctor", **environment_for(discord), **environment_for(telegram))
    assert all("Check the network" in said(run, "FAIL", it) for it in ("Discord", "Telegram"))


async def test_missing_and_wrong_settings_are_all_named(operator):
    assert "TELEGRAM_TOKEN" in said(await operator("doctor"), "FAIL", "Settings")
    run = await operator("doctor", KOSTKY_LANGUAGE="xx", KOSTKY_MONITOR_PORT=70000)
    complaints = said(run, "FAIL", "Settings")
    assert run.status == 1 and "KOSTKY_LANGUAGE" in complaints and "MONITOR_PORT" in complaints


@pytest.mark.parametrize(
    ("url", "advice"),
    [
        ("nowhere/kostky.db", "Create it"),
        ("mysql://127.0.0.1/kostky", "sqlite:///FILE or postgresql://"),
        ("host=127.0.0.1 dbname=kostky password=hush", "must be a URL"),
        ("postgresql://jana:my@hush@127.0.0.1/kostky", "%40"),
        ("notes.txt", "not a database. Check DATABASE_URL"),
        ("corrupt.db", "Restore a backup"),
        ("kostky.db", "newer Kostky. Upgrade"),
    ],
)
async def test_an_unusable_database_is_left_as_it_is(stopped, operator, url, advice):
    Path("notes.txt").write_text("x" * 200)
    Path("corrupt.db").write_bytes(files()["kostky.db"][:-4096] + b"\xff" * 4096)
    execute("sqlite:///kostky.db", "UPDATE alembic_version SET version_num = '9999'")
    before = files()
    run = await operator("doctor", DATABASE_URL=url)
    assert advice in said(run, "FAIL", "Database") and "hush" not in run.out and files() == before


async def test_warnings_do_not_fail_the_check(memory, operator, telegram, monkeypatch):
    await start_game(memory, memory.group(), [memory.user("Jana"), memory.user("Petr")], "oko")
    await memory.stop()
    execute(memory.database_url, "UPDATE tables SET ending = 'damaged'")
    later = ["next", *inspection.revisions()]
    monkeypatch.setattr(inspection, "revisions", lambda: later)
    monkeypatch.setattr(shutil, "disk_usage", lambda path: SimpleNamespace(free=3 * 10**6))
    shards = {"DISCORD_SHARD_COUNT": 2, "DISCORD_SHARD_IDS": 1}
    run = await operator("doctor", **environment_for(telegram), **shards)
    assert run.status == 0
    for warning in ("Back it up first", "damaged: 1", "3 MB left", "only PostgreSQL"):
        assert warning in said(run, "warn", "Database")


async def test_a_font_without_a_needed_letter_fails(operator, monkeypatch):
    monkeypatch.setattr(lettering, "CZECH_LETTERS", "ř漢")
    assert "lacks 漢. Install Kostky again" in said(await operator("doctor"), "FAIL", "Fonts")
