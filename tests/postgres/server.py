"""Fresh databases on the PostgreSQL server that `.ci/run` starts."""

import os
import secrets

import pytest
from sqlalchemy import make_url

from tests.support.sql import execute

SERVER = "KOSTKY_TEST_POSTGRES"


@pytest.fixture
def postgres_url():
    """An empty database. Skips only if no server was named; one that does not answer fails."""
    server = os.environ.get(SERVER)
    if not server:
        pytest.skip(f"needs {SERVER}, which .ci/run sets")
    name = f"kostky_test_{secrets.token_hex(6)}"
    execute(server, f"CREATE DATABASE {name}")
    yield make_url(server).set(database=name).render_as_string(hide_password=False)
    execute(server, f"DROP DATABASE {name} WITH (FORCE)")
