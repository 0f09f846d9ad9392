"""The bot's database from outside: reading it, and making trouble in it."""

import asyncio
import resource
from collections.abc import AsyncIterator, Collection
from contextlib import AbstractAsyncContextManager, asynccontextmanager
from datetime import date
from pathlib import Path

import sqlalchemy as sa
from sqlalchemy.ext.asyncio import AsyncConnection

from engine.port import PersonId
from engine.rules.dice import commitment
from engine.rules.proof import short
from engine.store.connecting import parse_url, single_connection, sqlite_file
from engine.store.daily_attempts import load_attempt, load_games
from engine.store.daily_schema import attempts
from engine.store.rows import StoredTable
from engine.store.schema import log, tables
from engine.store.tables import load_tables
from tools.drill.evidence import DailyAttempts, LogRows


class DatabaseFaults:
    def __init__(self, url: str) -> None:
        self.url = parse_url(url)
        self.file = sqlite_file(self.url)

    @asynccontextmanager
    async def _connected(self) -> AsyncIterator[AsyncConnection]:
        # Connections are brief, since one that outlived a kill would spare SQLite its recovery.
        async with single_connection(self.url) as connection:
            if self.file:
                await connection.exec_driver_sql("PRAGMA busy_timeout = 60000")
            yield connection
            await connection.commit()

    async def is_empty(self) -> bool:
        async with self._connected() as connection:
            return not await connection.run_sync(lambda it: sa.inspect(it).get_table_names())

    async def tables(
        self, *, only: Collection[str] = (), but: Collection[str] = ()
    ) -> dict[str, StoredTable]:
        """Read the tables in one transaction, and key them by their short dice hash."""
        async with self._connected() as connection:
            await connection.exec_driver_sql(
                "BEGIN" if self.file else "SET TRANSACTION ISOLATION LEVEL REPEATABLE READ"
            )
            rows = await connection.execute(sa.select(tables.c.secret, tables.c.id))
            ids = {short(commitment(bytes.fromhex(it.secret))): it.id for it in rows}
            wanted = only or ids.keys() - but
            return {it: (await load_tables(connection, [ids[it]]))[0] for it in wanted}

    async def daily_attempts(self) -> DailyAttempts:
        async with self._connected() as connection:
            games = await load_games(connection, date.min, date.max)
            found: DailyAttempts = {}
            for it in (await connection.execute(sa.select(attempts))).all():
                stored = await load_attempt(connection, PersonId(it.platform, it.person_id), it.day)
                assert stored
                found[it.person_id, it.day] = games[it.day], stored
            return found

    async def log_rows(self, table_id: str) -> LogRows:
        async with self._connected() as connection:
            query = sa.select(log).where(log.c.table_id == table_id).order_by(log.c.number)
            return [tuple(row) for row in await connection.execute(query)]

    async def damage(self, table_id: str) -> None:
        first = (log.c.table_id == table_id) & (log.c.number == 0)
        async with self._connected() as connection:
            await connection.execute(sa.update(log).where(first).values(move="thr\ufffdw"))

    @asynccontextmanager
    async def locked(self) -> AsyncIterator[None]:
        async with self._connected() as connection:
            await connection.exec_driver_sql(
                "BEGIN IMMEDIATE" if self.file else "LOCK TABLE log IN EXCLUSIVE MODE"
            )
            yield

    @asynccontextmanager
    async def full(self, pid: int) -> AsyncIterator[None]:
        """On Linux, a file size limit fails SQLite's writes. Otherwise a trigger fails moves."""
        if not (self.file and hasattr(resource, "prlimit")):
            async with self._refusing("1 = 1", "disk_full"):
                yield
            return
        before = resource.prlimit(pid, resource.RLIMIT_FSIZE)
        journal = await asyncio.to_thread(Path(f"{self.file}-wal").stat)
        # The first limit cuts a write off halfway. The second stops all writes, since a journal
        # that has been rewound still has room below its size.
        resource.prlimit(pid, resource.RLIMIT_FSIZE, (journal.st_size + 1000, before[1]))
        await asyncio.sleep(0.5)
        resource.prlimit(pid, resource.RLIMIT_FSIZE, (0, before[1]))
        yield
        resource.prlimit(pid, resource.RLIMIT_FSIZE, before)

    def refusing_moves_at(self, table_id: str) -> AbstractAsyncContextManager[None]:
        return self._refusing(f"NEW.table_id = '{table_id}'", "check_violation")

    @asynccontextmanager
    async def _refusing(self, condition: str, error: str) -> AsyncIterator[None]:
        trigger = f"CREATE TRIGGER drill BEFORE INSERT ON log FOR EACH ROW WHEN ({condition})"
        if self.file:
            await self._execute(f"{trigger} BEGIN SELECT RAISE(ABORT, '{error}'); END")
        else:
            body = f"$$ BEGIN RAISE {error}; END $$ LANGUAGE plpgsql"
            await self._execute(f"CREATE FUNCTION drill() RETURNS trigger AS {body}")
            await self._execute(f"{trigger} EXECUTE FUNCTION drill()")
        yield
        await self._execute("DROP TRIGGER drill" if self.file else "DROP FUNCTION drill CASCADE")

    async def _execute(self, statement: str) -> None:
        async with self._connected() as connection:
            await connection.exec_driver_sql(statement)
