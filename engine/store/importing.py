"""Moving a SQLite database into an empty PostgreSQL one, in one transaction."""

from pathlib import Path
from tempfile import TemporaryDirectory

import sqlalchemy as sa
from sqlalchemy.exc import SQLAlchemyError
from sqlalchemy.ext.asyncio import AsyncConnection

import engine.store.club_schema  # noqa: F401 (it adds its tables to the metadata)
from engine.store.backup import snapshot
from engine.store.connecting import StoreError, describe, name_of, opening, single_connection
from engine.store.inspection import examine
from engine.store.migrations import migrate
from engine.store.ownership import keep_everybody_out, owning_file
from engine.store.schema import metadata

ROWS_A_BATCH = 5000


async def import_sqlite(file: Path, target: sa.URL) -> dict[str, int]:
    """Returns the number of rows by table. The file stays as it is, even if it is outdated."""
    original = sa.URL.create("sqlite+aiosqlite", database=str(file))
    if (await examine(original)).is_new:
        raise StoreError(f"There is no Kostky database at {file}.")
    # Beside the original, so that the copy is as well protected.
    with owning_file(file), TemporaryDirectory(prefix=".kostky-", dir=file.parent) as folder:
        copy = Path(folder, "copy")
        snapshot(file, copy)
        async with (
            single_connection(original.set(database=str(copy))) as reader,
            single_connection(target) as writer,
        ):
            with opening(original):
                await reader.run_sync(migrate)
            with opening(target):
                await _prepare(writer, target)
                counts = {it.name: await _copy(it, reader, writer) for it in metadata.sorted_tables}
                await writer.commit()
    return counts


async def _prepare(writer: AsyncConnection, target: sa.URL) -> None:
    await keep_everybody_out(writer)
    await writer.run_sync(migrate)
    for table in metadata.sorted_tables:
        if await _count(writer, table):
            raise StoreError(
                f"The database {name_of(target)} is not empty, so nothing was imported. "
                "Create a new one."
            )


async def _copy(table: sa.Table, reader: AsyncConnection, writer: AsyncConnection) -> int:
    try:
        async with reader.stream(sa.select(table)) as rows:
            async for batch in rows.mappings().partitions(ROWS_A_BATCH):
                await writer.execute(sa.insert(table), [dict(row) for row in batch])
        await _continue_numbering(table, reader, writer)
        read, written = await _count(reader, table), await _count(writer, table)
    except (SQLAlchemyError, OSError) as error:
        # Later lines quote the row, which may hold a secret.
        reason = describe(error).splitlines()[0]
        raise StoreError(f"Nothing was imported. Table {table.name} failed: {reason}") from error
    if read != written:
        raise StoreError(
            f"Nothing was imported. Table {table.name} has {read} rows, and {written} arrived."
        )
    return written


async def _continue_numbering(
    table: sa.Table, reader: AsyncConnection, writer: AsyncConnection
) -> None:
    """Past every id that has been used, those of deleted rows too."""
    if (column := table.autoincrement_column) is None:
        return
    last = await reader.scalar(sa.select(sa.func.max(column)))
    if table.dialect_options["sqlite"]["autoincrement"]:
        used = sa.text("SELECT seq FROM sqlite_sequence WHERE name = :name")
        last = await reader.scalar(used, {"name": table.name})
    if last:
        sequence = sa.func.pg_get_serial_sequence(table.name, column.name)
        await writer.execute(sa.select(sa.func.setval(sequence, last)))


async def _count(connection: AsyncConnection, table: sa.Table) -> int:
    return (await connection.execute(sa.select(sa.func.count()).select_from(table))).scalar_one()
