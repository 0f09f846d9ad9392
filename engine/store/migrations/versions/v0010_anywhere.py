"""Invitations to other chats, and boards in chats that the bot is not in."""

import sqlalchemy as sa
from alembic import op

revision = "0010"
down_revision = "0009"


def upgrade() -> None:
    op.add_column("tables", sa.Column("invitation", sa.Text))
    op.create_index("ix_tables_invitation", "tables", ["invitation"])
    op.add_column("boards", sa.Column("reach", sa.Text, nullable=False, server_default="member"))
