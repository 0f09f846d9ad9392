"""From a DATABASE_URL to a migrated SQLAlchemy engine, or to an error that says what to mend."""

from pathlib import Path
from typing import Any

from sqlalchemy import URL, event, make_url
from sqlalchemy.exc import ArgumentError, DBAPIError
from sqlalchemy.ext.asyncio import AsyncEngine, create_async_engine

from engine.store.migrations import NewerDatabase, migrate

_DRIVERS = {
    "sqlite": "sqlite+aiosqlite",
    "postgres": "postgresql+asyncpg",
    "postgresql": "postgresql+asyncpg",
}
# Short, since a press waits for its commit and Discord waits three seconds for the press.
_BUSY_SECONDS = 1.5


class StoreError(Exception):
    """The database did not do what was asked. The message is for the operator."""


def parse_url(text: str) -> URL:
    """A URL with our driver in it. A bare path means SQLite."""
    try:
        url = make_url(text if "://" in text else f"sqlite:///{text}")
        url = url.set(drivername=_DRIVERS[url.get_backend_name()])
    except (ArgumentError, KeyError, ValueError):
        raise StoreError("DATABASE_URL must be sqlite:///FILE or postgresql://…") from None
    if url.get_backend_name() == "sqlite" and url.database in (None, "", ":memory:"):
        raise StoreError("DATABASE_URL must name a file, as in sqlite:///kostky.db")
    return url


def sqlite_file(url: URL) -> Path | None:
    return Path(url.database) if url.get_backend_name() == "sqlite" and url.database else None


def describe(error: BaseException) -> str:
    """The driver's own words, without the statement."""
    return str(error.orig if isinstance(error, DBAPIError) else error) or type(error).__name__


async def connect(url: URL) -> AsyncEngine:
    engine = _create_engine(url)
    try:
        async with engine.begin() as connection:
            await connection.run_sync(migrate)
    except Exception as error:
        await engine.dispose()
        name = sqlite_file(url) or url.render_as_string(hide_password=True)
        if isinstance(error, NewerDatabase):
            advice = "was written by a newer Kostky. Upgrade, or restore an older backup"
        else:
            advice = f"cannot be opened for writing: {describe(error)}. Check DATABASE_URL"
        raise StoreError(f"The database {name} {advice}.") from error
    return engine


def _create_engine(url: URL) -> AsyncEngine:
    # Parameters hold dice secrets, which must not reach a log through an exception.
    if sqlite_file(url):
        engine = create_async_engine(
            url, hide_parameters=True, connect_args={"timeout": _BUSY_SECONDS}
        )
        event.listen(engine.sync_engine, "connect", _set_up_sqlite)
        return engine
    try:
        return create_async_engine(url, hide_parameters=True, pool_pre_ping=True)
    except ModuleNotFoundError:
        raise StoreError('PostgreSQL needs its driver: pip install ".[postgres]"') from None


def _set_up_sqlite(connection: Any, _record: object) -> None:
    cursor = connection.cursor()
    for pragma in ("journal_mode=WAL", "synchronous=FULL", "foreign_keys=ON", "secure_delete=ON"):
        cursor.execute(f"PRAGMA {pragma}")
    cursor.close()
