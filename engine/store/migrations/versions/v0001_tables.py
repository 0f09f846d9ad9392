"""Chats, tables and their logs."""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "chats",
        sa.Column("key", sa.Text, primary_key=True),
        sa.Column("platform", sa.Text, nullable=False),
        sa.Column("id", sa.Text, nullable=False),
        sa.Column("private", sa.Boolean, nullable=False),
        sa.Column("server", sa.Text, index=True),
        sa.Column("language", sa.Text, nullable=False),
        sa.Column("clock", sa.Integer, nullable=False),
        sa.Column("timezone", sa.Text, nullable=False),
        sa.Column("pictures", sa.Boolean, nullable=False),
        sa.Column("default_options", sa.Text, nullable=False),
        sa.Column("removed_at", sa.Double, index=True),
    )
    op.create_table(
        "preferences",
        sa.Column("platform", sa.Text, primary_key=True),
        sa.Column("person_id", sa.Text, primary_key=True),
        sa.Column("wants_dms", sa.Boolean, nullable=False),
        sa.Column("told_about_dms", sa.Boolean, nullable=False),
    )
    op.create_table(
        "tables",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("chat_key", sa.Text, nullable=False),
        sa.Column("thread", sa.Text),
        sa.Column("game", sa.Text, nullable=False),
        sa.Column("rules_version", sa.Integer, nullable=False),
        sa.Column("options", sa.Text, nullable=False),
        sa.Column("clock", sa.Integer, nullable=False),
        sa.Column("level", sa.Text, nullable=False),
        sa.Column("secret", sa.Text, nullable=False),
        sa.Column("salt", sa.Text),
        sa.Column("opened_at", sa.Double, nullable=False),
        sa.Column("ended_at", sa.Double),
        sa.Column("ending", sa.Text),
        sa.Column("follows", sa.Text),
        sa.Column("cup", sa.Text),
        sa.Column("news", sa.Text),
        sa.Column("may_attach", sa.Boolean, nullable=False),
        sa.Column("revision", sa.Integer, nullable=False),
        sa.Column("message", sa.Text),
        sa.Column("shown", sa.Integer, nullable=False),
        sa.Column("waited", sa.Integer, nullable=False),
        sa.Column("live", sa.Boolean, nullable=False),
        sa.Index("ix_tables_live", "live", "chat_key"),
        sa.Index("ix_tables_chat", "chat_key", "ended_at"),
    )
    op.create_table(
        "sitters",
        _table_id(),
        sa.Column("position", sa.Integer, primary_key=True),
        sa.Column("person_id", sa.Text, index=True),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("computer", sa.Boolean, nullable=False),
        sa.Column("cup_points", sa.Integer, nullable=False),
        sa.Column("dm_message", sa.Text),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "log",
        _table_id(),
        sa.Column("number", sa.Integer, primary_key=True),
        sa.Column("seat", sa.Integer, nullable=False),
        sa.Column("act", sa.Text, nullable=False),
        sa.Column("move", sa.Text, nullable=False),
        sqlite_with_rowid=False,
    )


def _table_id() -> sa.Column[str]:
    owner = sa.ForeignKey("tables.id", ondelete="CASCADE")
    return sa.Column("table_id", sa.Text, owner, primary_key=True)
