"""Moving a SQLite database into an empty PostgreSQL one, in one transaction."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

import sqlalchemy as sa
from sqlalchemy.exc import SQLAlchemyError
from sqlalchemy.ext.asyncio import AsyncConnection

from engine.store import club_schema, daily_schema  # noqa: F401 (they add to the metadata)
from engine.store.backup import snapshot
from engine.store.connecting import StoreError, describe, name_of, opening, single_connection
from engine.store.inspection import examine
from engine.store.migrations import migrate
from engine.store.ownership import keep_everybody_out, owning_file
from engine.store.schema import metadata

ROWS_A_BATCH = 5000


async def import_sqlite(file: Path, target: sa.URL) -> dict[str, int]:
    """Returns the number of rows by table. The file stays as it is, even if it is outdated."""
    if (await examine(_url_of(file))).is_new:
        raise StoreError(f"There is no Kostky database at {file}.")
    with owning_file(file), _up_to_date_copy(file) as reader, opening(target):
        async with single_connection(target) as writer, writer.begin():
            await _prepare(writer, target)
            return {it.name: await _copy(it, reader, writer) for it in metadata.sorted_tables}


def _url_of(file: Path) -> sa.URL:
    return sa.URL.create("sqlite", database=str(file))


@contextmanager
def _up_to_date_copy(file: Path) -> Iterator[sa.Connection]:
    # Beside the original, so that it is as well protected.
    with TemporaryDirectory(prefix=".kostky-", dir=file.parent) as folder:
        copy = Path(folder, "copy")
        snapshot(file, copy)
        with sa.create_engine(_url_of(copy), poolclass=sa.NullPool).connect() as connection:
            with opening(_url_of(file)):
                migrate(connection)
            yield connection


async def _prepare(writer: AsyncConnection, target: sa.URL) -> None:
    await keep_everybody_out(writer)
    await writer.run_sync(migrate)
    for table in metadata.sorted_tables:
        if await writer.scalar(_count(table)):
            raise StoreError(
                f"The database {name_of(target)} is not empty, so nothing was imported. "
                "Create a new one."
            )


async def _copy(table: sa.Table, reader: sa.Connection, writer: AsyncConnection) -> int:
    try:
        for batch in reader.execute(sa.select(table)).mappings().partitions(ROWS_A_BATCH):
            await writer.execute(sa.insert(table), [dict(row) for row in batch])
        await _continue_numbering(table, reader, writer)
        read, written = reader.scalar(_count(table)), await writer.scalar(_count(table))
    except (SQLAlchemyError, OSError) as error:
        # Later lines quote the row, which may hold a secret.
        reason = describe(error).splitlines()[0]
        raise StoreError(f"Nothing was imported. Table {table.name} failed: {reason}") from error
    if read != written:
        raise StoreError(
            f"Nothing was imported. Table {table.name} has {read} rows, and {written} arrived."
        )
    return written or 0


async def _continue_numbering(
    table: sa.Table, reader: sa.Connection, writer: AsyncConnection
) -> None:
    """Past every id that has been used, those of deleted rows too."""
    if (column := table.autoincrement_column) is None:
        return
    last = reader.scalar(sa.select(sa.func.max(column)))
    if table.dialect_options["sqlite"]["autoincrement"]:
        used = sa.text("SELECT seq FROM sqlite_sequence WHERE name = :name")
        last = reader.scalar(used, {"name": table.name})
    if last:
        sequence = sa.func.pg_get_serial_sequence(table.name, column.name)
        await writer.execute(sa.select(sa.func.setval(sequence, last)))


def _count(table: sa.Table) -> sa.Select[int]:
    return sa.select(sa.func.count()).select_from(table)
