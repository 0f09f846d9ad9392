"""Reads, and durable writes that share their commits."""

import asyncio
import logging
from collections.abc import AsyncIterator, Awaitable, Callable, Mapping, Sequence
from contextlib import asynccontextmanager
from dataclasses import dataclass
from functools import cache
from typing import Any, Self, TypeVar

import sqlalchemy as sa
from sqlalchemy.dialects import postgresql, sqlite
from sqlalchemy.exc import InterfaceError, OperationalError, SQLAlchemyError
from sqlalchemy.ext.asyncio import AsyncConnection, AsyncEngine

from engine.runtime import Tasks
from engine.store.connecting import StoreError, connect, describe, parse_url

log = logging.getLogger(__name__)

T = TypeVar("T")
Row = Mapping[str, Any]
Work = Callable[[AsyncConnection], Awaitable[T]]
Bulk = tuple[sa.Executable, Sequence[Row]]

# These would meet every write of a batch alike, so trying each alone only wastes time.
_OUTAGES = (OperationalError, InterfaceError, OSError)


@dataclass(slots=True)
class _Write:
    work: Work[Any] | None
    bulks: Sequence[Bulk]
    done: asyncio.Future[Any]


class Database:
    def __init__(self, engine: AsyncEngine, tasks: Tasks) -> None:
        self._engine = engine
        self._tasks = tasks
        self._queue: list[_Write] = []
        self._writing = False

    @classmethod
    async def open(cls, url: str, tasks: Tasks | None = None) -> Self:
        return cls(await connect(parse_url(url)), tasks or Tasks())

    async def close(self) -> None:
        await self._engine.dispose()

    @asynccontextmanager
    async def read(self) -> AsyncIterator[AsyncConnection]:
        try:
            async with self._engine.connect() as connection:
                yield connection
        except (SQLAlchemyError, OSError) as error:
            raise StoreError(describe(error)) from error

    async def write(self, work: Work[T], *bulks: Bulk) -> T:
        """Commit `work` and `bulks` together or not at all, or raise `StoreError`.

        Writes that arrive during a commit share the next one, so `work` may be rolled back and
        run again: it must change nothing but the database.
        """
        result: T = await self._enqueue(work, bulks)
        return result

    async def write_rows(self, *bulks: Bulk) -> None:
        """Like `write`. Rows for one statement, from all the writes of a commit, go in one call."""
        await self._enqueue(None, bulks)

    def _enqueue(self, work: Work[Any] | None, bulks: Sequence[Bulk]) -> asyncio.Future[Any]:
        write = _Write(work, bulks, asyncio.get_running_loop().create_future())
        self._queue.append(write)
        if not self._writing:
            self._writing = True
            self._tasks.spawn(self._drain())
        return write.done

    async def _drain(self) -> None:
        try:
            while self._queue:
                batch, self._queue = self._queue, []
                await self._commit(batch)
        finally:
            self._writing = False

    async def _commit(self, batch: list[_Write]) -> None:
        try:
            results = await self._transact(batch)
        except Exception as error:
            if len(batch) > 1 and not isinstance(error, _OUTAGES):
                await self._commit(batch[: len(batch) // 2])
                await self._commit(batch[len(batch) // 2 :])
                return
            # Anything else is a bug in the work, which waiting will not mend.
            if isinstance(error, SQLAlchemyError | OSError):
                log.error("Could not write to the database: %s", describe(error))
                error = StoreError(describe(error))
            for write in batch:
                if not write.done.cancelled():
                    write.done.set_exception(error)
        else:
            for write, result in zip(batch, results, strict=True):
                if not write.done.cancelled():
                    write.done.set_result(result)

    async def _transact(self, batch: list[_Write]) -> list[Any]:
        rows: dict[sa.Executable, list[Row]] = {}
        for statement, more in (bulk for write in batch for bulk in write.bulks):
            if more:
                rows.setdefault(statement, []).extend(more)
        async with self._engine.begin() as connection:
            results = [await write.work(connection) if write.work else None for write in batch]
            for statement, parameters in rows.items():
                await connection.execute(statement, parameters)
        return results


async def upsert(
    connection: AsyncConnection, table: sa.Table, *rows: Row, adding: bool = False
) -> None:
    """Insert whole rows, in place of those with the same keys or `adding` to them."""
    if rows:
        await connection.execute(_upsert(connection.dialect.name, table, adding), rows)


async def insert_if_new(connection: AsyncConnection, table: sa.Table, row: Row) -> bool:
    """False if a row has that key, even one that another process commits at the same moment."""
    insert = sqlite.insert if connection.dialect.name == "sqlite" else postgresql.insert
    done = await connection.execute(insert(table).values(row).on_conflict_do_nothing())
    return bool(done.rowcount)


@cache
def _upsert(dialect: str, table: sa.Table, adding: bool) -> sa.Executable:
    insert = sqlite.insert(table) if dialect == "sqlite" else postgresql.insert(table)
    changes = {
        it.name: it + insert.excluded[it.name] if adding else insert.excluded[it.name]
        for it in table.columns
        if not it.primary_key
    }
    return insert.on_conflict_do_update(index_elements=list(table.primary_key), set_=changes)
