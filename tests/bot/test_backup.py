# ruff: noqa: ASYNC240 (small files)
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from engine.store import backup
from engine.store.database import Database
from tests.support.playing import is_over, play_on, start_game
from tests.support.sql import all_rows, execute


@pytest.fixture
async def stopped(database_url):
    await (await Database.open(database_url)).close()


def files():
    return {it.name: it.read_bytes() for it in Path().iterdir() if it.is_file()}


async def test_a_live_database_is_copied_and_a_restored_game_plays_on(memory, operator):
    users, group = [memory.user("Jana"), memory.user("Petr")], memory.group()
    await start_game(memory, group, users, "stovka")
    await play_on(memory, group, users, presses=3)
    rows = all_rows(memory.database_url)
    with closing(sqlite3.connect("kostky.db")) as writer:
        writer.execute("DELETE FROM log")  # Holds the write lock, and is never committed.
        run = await operator("backup", "my copy?.db")
    assert run.status == 0 and "my copy?.db" in run.out
    (copy,) = (it for it in Path().iterdir() if not it.name.startswith("kostky.db"))
    assert rows["log"] and all_rows(f"sqlite:///{copy}") == rows
    assert copy.stat().st_mode & 0o777 == 0o600

    await memory.stop()
    execute(memory.database_url, "DROP TABLE log")
    shutil.copy(copy, "kostky.db")
    await memory.start()
    assert is_over(await play_on(memory, group, users))


async def test_a_file_is_replaced_only_by_force(stopped, operator):
    Path("copy.db").write_text("last week's")
    run = await operator("backup", "copy.db")
    assert run.status == 2 and "--force" in run.err and files()["copy.db"] == b"last week's"
    assert (await operator("backup", "copy.db", "--force")).status == 0
    assert files()["copy.db"].startswith(b"SQLite")


async def test_a_file_that_appears_meanwhile_is_not_replaced(stopped, operator, monkeypatch):
    monkeypatch.setattr(backup, "check_pages", lambda *_: Path("copy.db").write_text("theirs"))
    assert (await operator("backup", "copy.db")).status == 2
    assert files()["copy.db"] == b"theirs"


@pytest.mark.parametrize(
    ("target", "source", "complaint"),
    [
        ("kostky.db", "kostky.db", "part of the database itself"),
        ("link.db", "kostky.db", "part of the database itself"),
        ("kostky.db-wal", "kostky.db", "part of the database itself"),
        ("other.db", "kostky.db", "other.db-wal belongs to another database"),
        (".", "kostky.db", "is not a file"),
        ("nowhere/copy.db", "kostky.db", "Cannot write nowhere/copy.db"),
        ("good.db", "missing.db", "There is no database at"),
        ("good.db", "empty.db", "empty.db is not a Kostky database"),
        ("good.db", "notes.txt", "file is not a database"),
        ("good.db", "corrupt.db", "corrupt.db is corrupt"),
        ("good.db", "postgresql://127.0.0.1/kostky", "pg_dump"),
    ],
)
async def test_a_backup_that_cannot_be_made_harms_nothing(
    stopped, operator, target, source, complaint
):
    Path("link.db").symlink_to("kostky.db")
    for name, text in {"other.db-wal": "", "empty.db": "", "notes.txt": "x" * 200}.items():
        Path(name).write_text(text)
    Path("good.db").write_text("last week's")
    Path("corrupt.db").write_bytes(files()["kostky.db"][:-4096] + b"\xff" * 4096)
    before = files()
    run = await operator("backup", target, "--force", DATABASE_URL=source)
    assert run.status == 2 and complaint in run.err
    assert files() == before and not list(Path().glob(".kostky-*"))
