"""Looking at a database that may be in use, without changing it."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass
from pathlib import Path

import sqlalchemy as sa

from engine.store.connecting import StoreError, name_of, opening, single_connection, sqlite_file
from engine.store.migrations import NewerDatabase, current_revision, revisions
from engine.store.rows import Ending
from engine.store.schema import tables

_POSTGRESQL_NEEDS = {
    "current_setting('server_version_num')::int >= 140000": "needs PostgreSQL 14 or later",
    "current_setting('server_encoding') IN ('UTF8', 'SQL_ASCII')": (
        "cannot hold every name. Create it again with --encoding UTF8"
    ),
    "current_setting('transaction_read_only') = 'off'": "is read-only. Use the primary server",
    "has_schema_privilege(current_schema(), 'CREATE')": (
        "does not let this user create tables. Make the user its owner"
    ),
}


@dataclass(frozen=True, slots=True)
class Condition:
    is_new: bool = False
    is_outdated: bool = False
    open_tables: int = 0
    damaged_tables: int = 0


@contextmanager
def reading(file: Path) -> Iterator[sqlite3.Connection]:
    """Never creates the file. Not `mode=ro`, which would leave -wal and -shm files behind."""
    with closing(sqlite3.connect(f"{file.resolve().as_uri()}?mode=rw", uri=True)) as connection:
        connection.execute("PRAGMA query_only=ON")
        yield connection


def check_pages(connection: sqlite3.Connection, file: Path) -> None:
    try:
        (verdict,) = connection.execute("PRAGMA quick_check(1)").fetchone()
    except sqlite3.DatabaseError as error:
        if error.sqlite_errorcode != sqlite3.SQLITE_CORRUPT:
            raise
        verdict = str(error)
    if verdict != "ok":
        flaw = verdict.splitlines()[-1]
        raise StoreError(f"The database {file} is corrupt ({flaw}). Restore a backup.")


async def examine(url: sa.URL) -> Condition:
    """Raises `StoreError` if the bot could not start on it."""
    with opening(url):
        if file := sqlite_file(url):
            return _examine_file(file)
        async with single_connection(url) as connection:
            for need, otherwise in _POSTGRESQL_NEEDS.items():
                if not await connection.scalar(sa.text(f"SELECT {need}")):
                    raise StoreError(f"The database {name_of(url)} {otherwise}.")
            return await connection.run_sync(_condition)


def _examine_file(file: Path) -> Condition:
    folder = file.resolve().parent
    if not folder.is_dir():
        raise StoreError(f"There is no folder {folder}. Create it, or check DATABASE_URL.")
    for path in filter(Path.exists, (folder, file)):
        if not os.access(path, os.R_OK | os.W_OK):
            raise StoreError(f"This user may not write to {path}. Change its owner or its mode.")
    if not file.exists():
        return Condition(is_new=True)
    with reading(file) as raw:
        check_pages(raw, file)
        with sa.create_engine("sqlite://", creator=lambda: raw).connect() as connection:
            return _condition(connection)


def _condition(connection: sa.Connection) -> Condition:
    current, known = current_revision(connection), revisions()
    if current is None:
        return Condition(is_new=True)
    if current not in known:
        raise NewerDatabase(current)
    counts = sa.select(
        sa.func.count().filter(tables.c.ending.is_(None)),
        sa.func.count().filter(tables.c.ending == Ending.DAMAGED.value),
    )
    still_open, damaged = connection.execute(counts).one()
    return Condition(False, current != known[0], still_open, damaged)
