"""Fresh databases on the PostgreSQL server that `.ci/run` starts."""

import asyncio
import os
import secrets

import pytest
from sqlalchemy import make_url

SERVER = "KOSTKY_TEST_POSTGRES"


async def query(url, statement, *arguments):
    import asyncpg

    connection = await asyncpg.connect(url)
    try:
        return [tuple(row) for row in await connection.fetch(statement, *arguments)]
    finally:
        await connection.close()


@pytest.fixture
def postgres_url():
    """An empty database. Skips only if no server was named; one that does not answer fails."""
    server = os.environ.get(SERVER)
    if not server:
        pytest.skip(f"needs {SERVER}, which .ci/run sets")
    name = f"kostky_test_{secrets.token_hex(6)}"
    # A loop of its own, so that plain and async tests can both use it.
    with asyncio.Runner(loop_factory=asyncio.new_event_loop) as runner:
        runner.run(query(server, f"CREATE DATABASE {name}"))
        yield make_url(server).set(database=name).render_as_string(hide_password=False)
        runner.run(query(server, f"DROP DATABASE {name} WITH (FORCE)"))
