"""Alembic's scripts, run whenever a database is opened. They only go forward."""

from pathlib import Path

from sqlalchemy import Connection, inspect

_FOLDER = Path(__file__).parent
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
    current = current_revision(connection)
    if current and current not in revisions():
        raise NewerDatabase(current)
    if current != revisions()[0]:
        _upgrade(connection)


def revisions() -> list[str]:
    """Every schema that this release knows, the newest first. Revision 0001 is in `v0001_…`."""
    scripts = (_FOLDER / "versions").glob("v*.py")
    return sorted((script.name[1:].partition("_")[0] for script in scripts), reverse=True)


def current_revision(connection: Connection) -> str | None:
    if not inspect(connection).has_table("alembic_version"):
        return None
    return connection.exec_driver_sql("SELECT version_num FROM alembic_version").scalar()


def _upgrade(connection: Connection) -> None:
    # Imported here, since most starts have nothing to upgrade and it takes 9 MB for good.
    from alembic import command
    from alembic.config import Config

    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(_FOLDER).replace("%", "%%"))
    command.upgrade(config, "head")
