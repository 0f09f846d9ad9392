"""Alembic's scripts, run whenever a database is opened. They only go forward."""

from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import Connection

# Any number that this program's processes agree on.
_POSTGRESQL_LOCK = 0x6B6F73746B79


class NewerDatabase(Exception):
    pass


def migrate(connection: Connection) -> None:
    """Bring the schema up to date in one transaction, one process at a time."""
    if connection.dialect.name == "sqlite":
        connection.exec_driver_sql("BEGIN IMMEDIATE")
    else:
        connection.exec_driver_sql(f"SELECT pg_advisory_xact_lock({_POSTGRESQL_LOCK})")
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(Path(__file__).parent).replace("%", "%%"))
    scripts = ScriptDirectory.from_config(config)
    current = MigrationContext.configure(connection).get_current_revision()
    if current and current not in {script.revision for script in scripts.walk_revisions()}:
        raise NewerDatabase(current)
    if current != scripts.get_current_head():
        command.upgrade(config, "head")
