"""The tables of play. Every change here needs a migration; a test compares the two."""

import sqlalchemy as sa

metadata = sa.MetaData()

chats = sa.Table(
    "chats",
    metadata,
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
    sa.Column("daily", sa.Boolean, nullable=False, server_default=sa.true()),
)

preferences = sa.Table(
    "preferences",
    metadata,
    sa.Column("platform", sa.Text, primary_key=True),
    sa.Column("person_id", sa.Text, primary_key=True),
    sa.Column("wants_dms", sa.Boolean, nullable=False),
    sa.Column("told_about_dms", sa.Boolean, nullable=False),
    sa.Column("auto_roll", sa.Boolean, nullable=False, server_default=sa.false()),
)

# The people who want to be mentioned when a lobby opens in a chat.
subscribers = sa.Table(
    "subscribers",
    metadata,
    sa.Column(
        "chat_key", sa.Text, sa.ForeignKey("chats.key", ondelete="CASCADE"), primary_key=True
    ),
    sa.Column("person_id", sa.Text, primary_key=True, index=True),
    sa.Column("platform", sa.Text, nullable=False),
    sa.Column("name", sa.Text, nullable=False),
    sa.Column("mentioned_at", sa.Double, nullable=False),
)

tables = sa.Table(
    "tables",
    metadata,
    sa.Column("id", sa.Text, primary_key=True),
    # The table's home: the chat where it was opened.
    sa.Column("chat_key", sa.Text, nullable=False),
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
    sa.Column("revision", sa.Integer, nullable=False),
    sa.Column("length_chosen", sa.Boolean, nullable=False, server_default=sa.false()),
    sa.Column("turns", sa.Text, nullable=False, server_default="in-order"),
    sa.Column("invitation", sa.Text, index=True),
    # A table is live until it has ended and every board has shown that.
    sa.Column("live", sa.Boolean, nullable=False),
    # The rest is the latest `Checkpoint`.
    sa.Column("uptime", sa.Text),
    sa.Column("due", sa.Double, nullable=False, server_default="0"),
    sa.Column("saved_at", sa.Double, nullable=False, server_default="0"),
    sa.Column("notes", sa.Text),
    sa.Index("ix_tables_due", "live", "uptime", "due"),
    sa.Index("ix_tables_chat", "chat_key", "ended_at"),
)


def _table_id() -> sa.Column[str]:
    owner = sa.ForeignKey("tables.id", ondelete="CASCADE")
    return sa.Column("table_id", sa.Text, owner, primary_key=True)


boards = sa.Table(
    "boards",
    metadata,
    _table_id(),
    sa.Column("number", sa.Integer, primary_key=True),
    sa.Column("chat_key", sa.Text, nullable=False),
    sa.Column("thread", sa.Text),
    sa.Column("may_attach", sa.Boolean, nullable=False),
    sa.Column("state", sa.Text, nullable=False),
    sa.Column("message", sa.Text),
    sa.Column("shown", sa.Integer),
    sa.Column("mentioned", sa.Integer, nullable=False),
    # Set on a person's own board.
    sa.Column("seat", sa.Integer),
    sa.Column("reach", sa.Text, nullable=False, server_default="member"),
    sa.Index("ix_boards_chat", "chat_key", "state"),
    sqlite_with_rowid=False,
)

participants = sa.Table(
    "participants",
    metadata,
    _table_id(),
    sa.Column("position", sa.Integer, primary_key=True),
    sa.Column("person_id", sa.Text, index=True),
    sa.Column("name", sa.Text, nullable=False),
    sa.Column("computer", sa.Boolean, nullable=False),
    sa.Column("cup_points", sa.Integer, nullable=False),
    sa.Column("dm_message", sa.Text),
    sa.Column("platform", sa.Text),
    sa.Column("guest_chat", sa.Text),
    sa.Column("arrival", sa.Text, nullable=False, server_default="joined"),
    sqlite_with_rowid=False,
)

log = sa.Table(
    "log",
    metadata,
    _table_id(),
    sa.Column("number", sa.Integer, primary_key=True),
    sa.Column("seat", sa.Integer, nullable=False),
    sa.Column("act", sa.Text, nullable=False),
    sa.Column("move", sa.Text, nullable=False),
    sqlite_with_rowid=False,
)

# For how many seconds each platform, or each process's shards of it, has been served in all.
uptimes = sa.Table(
    "uptimes",
    metadata,
    sa.Column("name", sa.Text, primary_key=True),
    sa.Column("seconds", sa.Double, nullable=False),
)

# Live tables that have lost a person to /forgetme, until the process that serves them notices.
pending_erasures = sa.Table(
    "pending_erasures",
    metadata,
    sa.Column("table_id", sa.Text, primary_key=True),
    sa.Column("noted_at", sa.Double, nullable=False),
)
