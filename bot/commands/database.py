"""`kostky backup` and `kostky import-sqlite`."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from bot.errors import UsageError
from bot.settings import load_settings

if TYPE_CHECKING:
    from sqlalchemy import URL


def backup(
    file: Annotated[Path, typer.Argument(help="Where to put the copy.")],
    force: Annotated[bool, typer.Option("--force", help="Replace FILE if it exists.")] = False,
) -> None:
    """Copy the SQLite database. The bot may go on running."""
    from engine.store.backup import back_up
    from engine.store.connecting import sqlite_file

    with _database() as url:
        source = sqlite_file(url)
        if source is None:
            raise UsageError("DATABASE_URL names PostgreSQL. Back it up with pg_dump.")
        back_up(source, file, overwrite=force)
    print(f"Copied {source} to {file} ({file.stat().st_size / 1e6:.1f} MB).")


def import_sqlite(
    file: Annotated[Path, typer.Argument(help="The SQLite database. It is left as it is.")],
) -> None:
    """Move a SQLite database into the empty PostgreSQL database at DATABASE_URL."""
    from engine.store import importing
    from engine.store.connecting import name_of, sqlite_file

    with _database() as url:
        if sqlite_file(url):
            raise UsageError("Set DATABASE_URL to the new database first: postgresql://…")
        counts = asyncio.run(importing.import_sqlite(file, url))
    for table, rows in counts.items():
        print(f"{rows:>10}  {table}")
    print(f"All of {file} is in {name_of(url)}. Open tables go on at the next start.")


@contextmanager
def _database() -> Iterator["URL"]:
    from engine.store.connecting import StoreError, parse_url

    try:
        yield parse_url(load_settings().database_url.get_secret_value())
    except StoreError as error:
        raise UsageError(str(error)) from None
