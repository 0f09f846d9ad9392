"""The daily game's tables: each date's game, people's attempts, and what chats show of them."""

from datetime import date

import sqlalchemy as sa

from engine.store.schema import metadata


class IsoDate(sa.TypeDecorator[date]):
    """A date as text, which both databases store and order alike."""

    impl = sa.Text
    cache_ok = True

    def process_bind_param(self, value: date | None, dialect: sa.Dialect) -> str | None:
        return None if value is None else value.isoformat()

    def process_result_value(self, value: str | None, dialect: sa.Dialect) -> date | None:
        return None if value is None else date.fromisoformat(value)


# The game is stored, so that an upgrade which changes the rotation leaves a begun date alone.
days = sa.Table(
    "daily_days",
    metadata,
    sa.Column("day", IsoDate, primary_key=True),
    sa.Column("game", sa.Text, nullable=False),
    sa.Column("rules_version", sa.Integer, nullable=False),
    sa.Column("options", sa.Text, nullable=False),
    sa.Column("secret", sa.Text, nullable=False),
)

# A keyed hash of everybody who has begun a date. It outlasts /forgetme, and goes with the date.
players = sa.Table(
    "daily_players",
    metadata,
    sa.Column("day", IsoDate, primary_key=True),
    sa.Column("digest", sa.Text, primary_key=True),
)

attempts = sa.Table(
    "daily_attempts",
    metadata,
    sa.Column("platform", sa.Text, primary_key=True),
    sa.Column("person_id", sa.Text, primary_key=True),
    sa.Column("day", IsoDate, primary_key=True, index=True),
    sa.Column("moves", sa.Text, nullable=False),
    # The rest is set with the last move.
    sa.Column("finished_at", sa.Double),
    sa.Column("score", sa.Integer),
    sa.Column("expert_score", sa.Integer),
    sa.Column("given_away", sa.Double),
    sa.Column("feats", sa.Text),
    sa.Column("streak", sa.Integer),
)


def _chat_key() -> sa.Column[str]:
    owner = sa.ForeignKey("chats.key", ondelete="CASCADE")
    return sa.Column("chat_key", sa.Text, owner, primary_key=True)


# Who has asked for a date's game from a chat, and is therefore ranked there.
entries = sa.Table(
    "daily_entries",
    metadata,
    _chat_key(),
    sa.Column("day", IsoDate, primary_key=True, index=True),
    sa.Column("person_id", sa.Text, primary_key=True, index=True),
    sa.Column("platform", sa.Text, nullable=False),
    sa.Column("name", sa.Text, nullable=False),
)

messages = sa.Table(
    "daily_messages",
    metadata,
    _chat_key(),
    sa.Column("day", IsoDate, primary_key=True, index=True),
    sa.Column("thread", sa.Text),
    sa.Column("state", sa.Text, nullable=False),
    sa.Column("message", sa.Text),
    sa.Column("version", sa.Integer, nullable=False),
    sa.Column("shown", sa.Integer, nullable=False),
    sa.Column("awaits_morning", sa.Boolean, nullable=False),
)
