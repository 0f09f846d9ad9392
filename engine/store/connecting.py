"""From a DATABASE_URL to a migrated SQLAlchemy engine, or to an error that says what to mend."""

from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager, suppress
from pathlib import Path
from typing import Any

from sqlalchemy import URL, make_url
from sqlalchemy.exc import ArgumentError, DBAPIError
from sqlalchemy.ext.asyncio import AsyncConnection, AsyncEngine, create_async_engine

from engine.store.migrations import NewerDatabase, migrate
from engine.store.sqlite import open_sqlite

_DRIVERS = {
    "sqlite": "sqlite+aiosqlite",
    "postgres": "postgresql+asyncpg",
    "postgresql": "postgresql+asyncpg",
}
_CONNECT_SECONDS = 10


class StoreError(Exception):
    """The database did not do what was asked. The message is for the operator."""


def parse_url(text: str) -> URL:
    """A URL with our driver in it. A bare path means SQLite."""
    if "://" not in text and ("dbname=" in text or "password=" in text):
        raise StoreError("DATABASE_URL must be a URL, as in postgresql://user:password@host/kostky")
    try:
        url = make_url(text if "://" in text else f"sqlite:///{text}")
        url = url.set(drivername=_DRIVERS[url.get_backend_name()])
    except (ArgumentError, KeyError, ValueError):
        raise StoreError("DATABASE_URL must be sqlite:///FILE or postgresql://…") from None
    if url.get_backend_name() == "sqlite" and url.database in (None, "", ":memory:"):
        raise StoreError("DATABASE_URL must name a file, as in sqlite:///kostky.db")
    if url.host and "@" in f"{url.host}{url.database}":
        raise StoreError("In DATABASE_URL, write an @ that belongs to the password as %40.")
    return url


def sqlite_file(url: URL) -> Path | None:
    return Path(url.database) if url.get_backend_name() == "sqlite" and url.database else None


def name_of(url: URL) -> str:
    """Without the password, which may also be among the parameters."""
    return str(sqlite_file(url) or url.set(drivername="postgresql", query={}))


def describe(error: BaseException) -> str:
    """The driver's own words, without the statement."""
    if isinstance(error, TimeoutError) and not error.args:
        return "the server does not answer"
    return str(error.orig if isinstance(error, DBAPIError) else error) or type(error).__name__


@contextmanager
def opening(url: URL) -> Iterator[None]:
    """Turn whatever goes wrong into advice. Drivers raise all sorts while they connect."""
    try:
        yield
    except StoreError:
        raise
    except NewerDatabase as error:
        raise StoreError(
            f"The database {name_of(url)} was written by a newer Kostky. "
            "Upgrade, or restore an older backup."
        ) from error
    except Exception as error:
        raise StoreError(
            f"The database {name_of(url)} cannot be opened for writing: "
            f"{describe(error).rstrip('.')}. Check DATABASE_URL."
        ) from error


async def connect(url: URL) -> AsyncEngine:
    with opening(url):
        engine = _create_engine(url)
        try:
            async with engine.begin() as connection:
                await connection.run_sync(migrate)
        except BaseException:
            await engine.dispose()
            raise
    return engine


@asynccontextmanager
async def single_connection(url: URL) -> AsyncIterator[AsyncConnection]:
    """Outside any pool, and with the schema left as it is."""
    with opening(url):
        engine = _create_engine(url)
        connection = await engine.connect()
    try:
        yield connection
    finally:
        await connection.close()
        await engine.dispose()


def _create_engine(url: URL) -> AsyncEngine:
    # Parameters hold dice secrets, which must not reach a log through an exception.
    if file := sqlite_file(url):
        # Whoever can read the file can read the dice to come.
        with suppress(FileExistsError):
            file.touch(mode=0o600, exist_ok=False)
        return create_async_engine(
            url, hide_parameters=True, pool_use_lifo=True, async_creator=lambda: open_sqlite(file)
        )
    try:
        return create_async_engine(
            URL.create(url.drivername),
            connect_args=_asyncpg_arguments(url),
            hide_parameters=True,
            pool_pre_ping=True,
        )
    except ModuleNotFoundError:
        raise StoreError('PostgreSQL needs its driver: pip install ".[postgres]"') from None


def _asyncpg_arguments(url: URL) -> dict[str, Any]:
    """The driver reads libpq's URLs nearly whole, where SQLAlchemy would reject `sslmode`."""
    query = {"application_name": "kostky"}
    query |= {name: values[-1] for name, values in url.normalized_query.items()}
    if ssl := query.pop("ssl", None):
        query.setdefault("sslmode", "require" if ssl == "true" else ssl)
    if query.pop("channel_binding", None) == "require":
        raise StoreError(
            "The PostgreSQL driver cannot do channel_binding=require. "
            "Take it out of DATABASE_URL, and use sslmode=verify-full."
        )
    timeout = float(query.pop("connect_timeout", _CONNECT_SECONDS)) or None
    host, port = url.host, url.port
    if "host" in query or not host:
        if port:
            query.setdefault("port", str(port))
        host = port = None
    dsn = URL.create("postgresql", url.username, url.password, host, port, url.database, query)
    return {"dsn": dsn.render_as_string(hide_password=False), "timeout": timeout}
