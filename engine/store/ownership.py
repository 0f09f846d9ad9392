"""One owner for every table: a lock beside a SQLite file, or advisory locks on PostgreSQL.

The system or the server drops either kind when its process dies, so none is ever stale.
"""

import asyncio
import zlib
from collections.abc import AsyncIterator, Callable, Iterator, Sequence
from contextlib import asynccontextmanager, contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

import sqlalchemy as sa
from filelock import FileLock, Timeout
from sqlalchemy.ext.asyncio import AsyncConnection

from engine.store.connecting import StoreError, describe, opening, single_connection, sqlite_file
from engine.store.migrations import revisions

# Real seconds. A process that is cut off gives up well before the server gives its locks away.
PULSE = 2
GIVE_UP_AFTER = 10
RELEASE_AFTER = 30

_HELD = sa.text("""
    SELECT DISTINCT objid::bigint FROM pg_locks
    WHERE locktype = 'advisory' AND objsubid = 2 AND classid::bigint = :topic AND granted
        AND database = (SELECT oid FROM pg_database WHERE datname = current_database())
    ORDER BY 1
""")


@dataclass(frozen=True, slots=True)
class Share:
    """The part of a platform's chats that one process serves."""

    platform: str
    shard_count: int | None = None
    """None is the whole platform, which cannot then be shared."""
    shard_ids: Sequence[int] | None = None
    """None is all of them."""

    @property
    def shards(self) -> Sequence[int]:
        return self.shard_ids or range(self.shard_count or 1)


@asynccontextmanager
async def owning(
    url: sa.URL, shares: Sequence[Share], on_lost: Callable[[str], None]
) -> AsyncIterator[None]:
    """Raises `StoreError` if a running process is in the way. `on_lost` is told the reason."""
    if file := sqlite_file(url):
        with owning_file(file):
            yield
        return
    async with single_connection(url) as connection:
        try:
            with opening(url):
                await _claim(connection, shares)
            watching = asyncio.create_task(_watch(connection, on_lost))
            try:
                yield
            finally:
                watching.cancel()
                await asyncio.wait([watching])
        finally:
            # Closing releases them too, but only some time after it has returned.
            with suppress(Exception):
                async with asyncio.timeout(PULSE):
                    await connection.execute(sa.select(sa.func.pg_advisory_unlock_all()))
            await connection.invalidate()


@contextmanager
def owning_file(file: Path) -> Iterator[None]:
    real = file.resolve()
    if not real.parent.is_dir():
        raise StoreError(f"There is no folder {real.parent}. Create it, or check DATABASE_URL.")
    lock = FileLock(f"{real}.lock", blocking=False)
    try:
        lock.acquire()
    except Timeout:
        raise StoreError(
            f"Another Kostky is already running on {file}. Stop it first. "
            "Several processes can share only a PostgreSQL database."
        ) from None
    except OSError as error:
        raise StoreError(
            f"Cannot lock {lock.lock_file}: {error.strerror}. Let this user write there."
        ) from None
    try:
        yield
    finally:
        lock.release()


async def keep_everybody_out(connection: AsyncConnection) -> None:
    """Until the end of a PostgreSQL transaction."""
    if not await connection.scalar(sa.select(sa.func.pg_try_advisory_xact_lock(_key("users"), 0))):
        raise StoreError("A Kostky is running on the PostgreSQL database. Stop it first.")


async def _claim(connection: AsyncConnection, shares: Sequence[Share]) -> None:
    async with connection.begin():
        # One newcomer at a time, or two could each see the other and both give way.
        await connection.execute(sa.select(sa.func.pg_advisory_xact_lock(_key("door"), 0)))
        await connection.exec_driver_sql(f"SET idle_session_timeout = '{RELEASE_AFTER}s'")
        present = sa.func.pg_try_advisory_lock_shared(_key("users"), 0)
        if not await connection.scalar(sa.select(present)):
            raise StoreError("The database is being imported. Start again when that is done.")
        if await _disagreeing(connection, "schema", _key(revisions()[0])):
            raise StoreError(
                "Another release of Kostky is running on this database. "
                "Stop every process before you upgrade."
            )
        for share in shares:
            await _claim_share(connection, share)


async def _claim_share(connection: AsyncConnection, share: Share) -> None:
    name, count = share.platform.capitalize(), share.shard_count or 0
    if others := await _disagreeing(connection, f"{share.platform} count", count):
        raise StoreError(
            f"Another Kostky is serving {name} with a shard count of {others[0] or 'auto'}, and "
            f"this one has {count or 'auto'}. Stop every process before you change the count."
        )
    topic = _key(f"{share.platform} shards")
    taken = [
        str(shard)
        for shard in share.shards
        if not await connection.scalar(sa.select(sa.func.pg_try_advisory_lock(topic, shard)))
    ]
    if taken and count:
        raise StoreError(
            f"Another Kostky is already serving {name} shard {', '.join(taken)}. "
            "Stop it first, or give each process shards of its own."
        )
    if taken:
        raise StoreError(
            f"Another Kostky is already serving {name} from this database. "
            f"Stop it first, or leave the {name} token out of this one's settings."
        )


async def _disagreeing(connection: AsyncConnection, topic: str, value: int) -> list[int]:
    """Stand for a value for as long as we are connected. Returns any that others stand for."""
    await connection.execute(sa.select(sa.func.pg_advisory_lock_shared(_key(topic), value)))
    return [it for it in await connection.scalars(_HELD, {"topic": _key(topic)}) if it != value]


def _key(name: str) -> int:
    """Releases find each other's locks by these numbers, so they must never change."""
    return zlib.crc32(f"kostky {name}".encode()) & 0x7FFFFFFF


async def _watch(connection: AsyncConnection, on_lost: Callable[[str], None]) -> None:
    """Talks to the driver itself, since SQLAlchemy would reconnect, without the locks."""
    closed = asyncio.Event()
    try:
        driver = (await connection.get_raw_connection()).driver_connection
        assert driver
        driver.add_termination_listener(lambda _: closed.set())
        while True:
            await driver.execute("SELECT 1", timeout=GIVE_UP_AFTER)
            with suppress(TimeoutError):
                async with asyncio.timeout(PULSE):
                    await closed.wait()
    except Exception as error:
        on_lost(describe(error))
