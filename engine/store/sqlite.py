"""aiosqlite connections that take one trip to their thread for a statement, instead of four.

SQLAlchemy opens a cursor, executes, fetches and closes, and for our small statements those
trips cost several times what SQLite does.
"""

import asyncio
import sqlite3
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any, Self

import aiosqlite

# Short, since a press waits for its commit and Discord waits three seconds for the press.
BUSY_SECONDS = 1.5
_PRAGMAS = (
    "journal_mode=WAL",
    "synchronous=FULL",
    "foreign_keys=ON",
    "secure_delete=ON",
    "cache_size=-1000",
)


async def open_sqlite(file: Path) -> aiosqlite.Connection:
    connection = _Connection(partial(_connect, file))
    try:
        return await connection
    except sqlite3.Error:
        # Its thread is told to stop but not waited for, and would outlive the event loop.
        await asyncio.to_thread(connection.join)
        raise


def _connect(file: Path) -> sqlite3.Connection:
    connection = sqlite3.connect(file, timeout=BUSY_SECONDS, check_same_thread=False)
    try:
        for pragma in _PRAGMAS:
            connection.execute(f"PRAGMA {pragma}")
    except sqlite3.Error:
        connection.close()
        raise
    return connection


class _Connection(aiosqlite.Connection):
    def __init__(self, connector: Callable[[], sqlite3.Connection]) -> None:
        super().__init__(connector, iter_chunk_size=64)
        # As SQLAlchemy does with its own: a forgotten connection must not keep the process alive.
        self._thread.daemon = True

    def join(self) -> None:
        self._thread.join()

    def cursor(self) -> Any:
        return _Cursor(self)

    async def rollback(self) -> None:
        if self.in_transaction:
            await super().rollback()

    async def run(self, method: str, *arguments: Any) -> tuple[sqlite3.Cursor, list[Any]]:
        def execute_and_fetch() -> tuple[sqlite3.Cursor, list[Any]]:
            cursor = getattr(self._conn, method)(*arguments)
            return cursor, cursor.fetchall()

        return await self._execute(execute_and_fetch)  # type: ignore[no-any-return, no-untyped-call]


class _Cursor:
    def __init__(self, connection: _Connection) -> None:
        self._connection = connection
        self._rows: list[Any] = []
        self.description: Any = None
        self.rowcount = -1
        self.lastrowid: int | None = None

    async def __aenter__(self) -> Self:
        return self

    async def execute(self, *arguments: Any) -> None:
        self._keep(*await self._connection.run("execute", *arguments))

    async def executemany(self, *arguments: Any) -> None:
        self._keep(*await self._connection.run("executemany", *arguments))

    async def fetchall(self) -> list[Any]:
        return self._rows

    async def close(self) -> None:
        """The real cursor was read to its end, so it holds nothing."""

    def _keep(self, done: sqlite3.Cursor, rows: list[Any]) -> None:
        self.description, self.rowcount = done.description, done.rowcount
        self.lastrowid, self._rows = done.lastrowid, rows
