"""The daily game, and a chat's switch for its message."""

import sqlalchemy as sa
from alembic import op

revision = "0009"
down_revision = "0008"


def upgrade() -> None:
    op.add_column("chats", sa.Column("daily", sa.Boolean, nullable=False, server_default=sa.true()))
    op.create_table(
        "daily_days",
        sa.Column("day", sa.Text, primary_key=True),
        sa.Column("game", sa.Text, nullable=False),
        sa.Column("rules_version", sa.Integer, nullable=False),
        sa.Column("options", sa.Text, nullable=False),
        sa.Column("secret", sa.Text, nullable=False),
    )
    op.create_table(
        "daily_players",
        sa.Column("day", sa.Text, primary_key=True),
        sa.Column("digest", sa.Text, primary_key=True),
    )
    op.create_table(
        "daily_attempts",
        sa.Column("platform", sa.Text, primary_key=True),
        sa.Column("person_id", sa.Text, primary_key=True),
        sa.Column("day", sa.Text, primary_key=True, index=True),
        sa.Column("moves", sa.Text, nullable=False),
        sa.Column("finished_at", sa.Double),
        sa.Column("score", sa.Integer),
        sa.Column("expert_score", sa.Integer),
        sa.Column("given_away", sa.Double),
        sa.Column("feats", sa.Text),
        sa.Column("streak", sa.Integer),
    )
    op.create_table(
        "daily_entries",
        _chat_key(),
        sa.Column("day", sa.Text, primary_key=True, index=True),
        sa.Column("person_id", sa.Text, primary_key=True, index=True),
        sa.Column("platform", sa.Text, nullable=False),
        sa.Column("name", sa.Text, nullable=False),
    )
    op.create_table(
        "daily_messages",
        _chat_key(),
        sa.Column("day", sa.Text, primary_key=True, index=True),
        sa.Column("thread", sa.Text),
        sa.Column("state", sa.Text, nullable=False),
        sa.Column("message", sa.Text),
        sa.Column("version", sa.Integer, nullable=False),
        sa.Column("shown", sa.Integer, nullable=False),
        sa.Column("awaits_morning", sa.Boolean, nullable=False),
    )


def _chat_key() -> sa.Column[str]:
    owner = sa.ForeignKey("chats.key", ondelete="CASCADE")
    return sa.Column("chat_key", sa.Text, owner, primary_key=True)
