"""Reaching into a database behind the bot's back, whether it is SQLite or PostgreSQL."""

import asyncio
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from functools import cache
from pathlib import Path

import sqlalchemy as sa

from engine.store.migrations import migrate
from engine.store.schema import metadata


def empty_database(file):
    """Make a SQLite file with the newest schema, and return its URL."""
    Path(file).write_bytes(_migrated())
    return f"sqlite:///{file}"


@cache
def _migrated():
    """The migrations take longer than most tests, so they run once."""
    with sa.create_engine("sqlite://").connect() as connection:
        migrate(connection)
        connection.commit()
        return connection.connection.driver_connection.serialize()


def execute(url, statement):
    """Commit one statement, and return its rows."""
    if file := _file(url):
        with closing(sqlite3.connect(file)) as connection, connection:
            return connection.execute(statement).fetchall()
    # In a thread, so that plain and async tests can call it alike.
    with ThreadPoolExecutor(1) as thread:
        return thread.submit(asyncio.run, _on_postgres(url, statement)).result()


def query(stage, statement):
    return execute(stage.database_url, statement)


def all_rows(url):
    return {name: set(execute(url, f'SELECT * FROM "{name}"')) for name in metadata.tables}


def stored_bytes(stage):
    """The SQLite file with its write-ahead log, or all that PostgreSQL's tables hold."""
    if file := _file(stage.database_url):
        return b"".join(it.read_bytes() for it in file.parent.glob(f"{file.name}*"))
    return repr(all_rows(stage.database_url)).encode()


def _file(url):
    return Path(url.removeprefix("sqlite:///")) if url.startswith("sqlite:") else None


async def _on_postgres(url, statement):
    import asyncpg

    connection = await asyncpg.connect(url)
    try:
        return [tuple(row) for row in await connection.fetch(statement)]
    finally:
        await connection.close()
