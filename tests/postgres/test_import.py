# ruff: noqa: ASYNC240 (small files)
from pathlib import Path

import pytest
from alembic import command

from engine.store import importing
from engine.store.connecting import parse_url
from engine.store.database import Database
from engine.store.ownership import Share, owning, owning_file
from tests.club.finished_games import board_of
from tests.support.daily import finish_daily
from tests.support.playing import is_over, play_game, play_on, start_game
from tests.support.sql import all_rows, execute, query


@pytest.fixture
async def evening(postgres_url, memory):
    """A stopped bot on SQLite, with a finished game and an open one."""
    users, group = [memory.user("Žofie 🎲"), memory.user("O'Hara")], memory.group()
    await play_game(memory, group, users, "oko")
    await finish_daily(memory, users[0], memory.group())
    await start_game(memory, group, users, "sestnact length=short")
    await play_on(memory, group, users, presses=3)
    await memory.stop()
    return users, group


@pytest.fixture
def move(operator, postgres_url):
    return lambda file="kostky.db": operator("import-sqlite", file, DATABASE_URL=postgres_url)


def is_untouched(postgres_url):
    return not execute(postgres_url, "SELECT FROM pg_tables WHERE schemaname = 'public'")


async def test_every_row_arrives_and_play_goes_on(memory, evening, move, postgres_url, monkeypatch):
    monkeypatch.setattr(importing, "ROWS_A_BATCH", 3)
    query(memory, "INSERT INTO clubs VALUES (41, 'telegram', NULL)")
    query(memory, "DELETE FROM clubs WHERE id = 41")
    rows, original = all_rows(memory.database_url), Path("kostky.db").read_bytes()
    run = await move()
    assert run.status == 0 and all_rows(postgres_url) == rows and rows["daily_attempts"]
    assert all(f" {len(it)}  {table}\n" in run.out for table, it in rows.items())
    assert Path("kostky.db").read_bytes() == original and not list(Path().glob(".kostky-*"))

    memory.database_url, (users, group) = postgres_url, evening
    await memory.start()
    assert is_over(await play_on(memory, group, users))
    assert [games for _, games in (await board_of(memory, users[0], group)).values()] == [2, 2]
    await play_game(memory, memory.group(), users, "oko")
    assert query(memory, "SELECT id FROM clubs ORDER BY id") == [(1,), (42,)]

    await memory.stop()
    played = all_rows(postgres_url)
    again = await move()
    assert again.status == 2 and "is not empty" in again.err and all_rows(postgres_url) == played


async def test_one_bad_row_leaves_the_target_as_it_was(memory, evening, move, postgres_url):
    query(memory, "UPDATE log SET seat = 'first' WHERE number = 1")
    run = await move()
    assert run.status == 2 and "Nothing was imported. Table log failed" in run.err
    assert is_untouched(postgres_url)


async def test_rows_that_go_missing_are_noticed(evening, move, postgres_url):
    await (await Database.open(postgres_url)).close()
    execute(postgres_url, "CREATE RULE lossy AS ON INSERT TO participants DO INSTEAD NOTHING")
    run = await move()
    assert run.status == 2 and "Table participants has 4 rows, and 0 arrived" in run.err
    assert not any(all_rows(postgres_url).values())


async def test_nothing_moves_under_a_running_bot(evening, move, postgres_url):
    with owning_file(Path("kostky.db")):
        assert "already running on kostky.db" in (await move()).err
    async with owning(parse_url(postgres_url), [Share("telegram")], pytest.fail):
        assert "running on the PostgreSQL database" in (await move()).err
    assert is_untouched(postgres_url)


async def test_a_file_from_an_older_release_is_upgraded_on_the_way(move, postgres_url):
    upgrade = command.upgrade
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(command, "upgrade", lambda config, _: upgrade(config, "0001"))
        await (await Database.open("old.db")).close()
    execute("sqlite:///old.db", "INSERT INTO preferences VALUES ('discord', '1', 0, 1)")
    assert (await move("old.db")).status == 0
    assert all_rows(postgres_url)["preferences"] == {("discord", "1", False, True, False)}
    assert execute("sqlite:///old.db", "SELECT * FROM alembic_version") == [("0001",)]


async def test_a_wrong_source_or_target_is_refused(operator, move, postgres_url):
    assert "no Kostky database at missing.db" in (await move("missing.db")).err
    assert "Set DATABASE_URL" in (await operator("import-sqlite", "kostky.db")).err
    assert is_untouched(postgres_url) and not list(Path().iterdir())
