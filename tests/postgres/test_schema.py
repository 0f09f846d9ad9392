import asyncio

import pytest
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext
from sqlalchemy import inspect

from engine.store.connecting import StoreError
from engine.store.database import Database
from engine.store.importing import metadata
from tests.support.sql import execute


@pytest.fixture(params=["database_url", "postgres_url"], ids=["sqlite", "postgres"])
def url(request):
    return request.getfixturevalue(request.param)


def differences(connection):
    """Alembic compares no primary keys."""
    context = MigrationContext.configure(connection, opts={"compare_server_default": True})
    return compare_metadata(context, metadata) + [
        name
        for name, table in metadata.tables.items()
        if inspect(connection).get_pk_constraint(name)["constrained_columns"]
        != [column.name for column in table.primary_key]
    ]


async def test_the_migrations_make_exactly_the_schema(url):
    database = await Database.open(url)
    async with database.read() as connection:
        found = await connection.run_sync(differences)
    await database.close()
    assert found == []


async def test_a_database_from_a_newer_release_is_refused_and_left_alone(url):
    await (await Database.open(url)).close()
    execute(url, "UPDATE alembic_version SET version_num = '9999'")
    with pytest.raises(StoreError, match="written by a newer Kostky"):
        await Database.open(url)
    assert execute(url, "SELECT * FROM alembic_version") == [("9999",)]


async def test_processes_that_start_together_migrate_once(postgres_url):
    for database in await asyncio.gather(*(Database.open(postgres_url) for _ in range(3))):
        await database.close()
    assert len(execute(postgres_url, "SELECT * FROM alembic_version")) == 1
