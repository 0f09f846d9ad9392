"""The club."""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.create_table(
        "clubs",
        sa.Column("id", sa.Integer, primary_key=True),
        sa.Column("platform", sa.Text, nullable=False),
        sa.Column("key", sa.Text, index=True, unique=True),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "results",
        sa.Column("table_id", sa.Text, primary_key=True),
        sa.Column("seat", sa.Integer, primary_key=True),
        sa.Column("club_id", sa.Integer, nullable=False),
        sa.Column("person_id", sa.Text),
        sa.Column("game", sa.Text, nullable=False),
        sa.Column("ended_at", sa.Double, nullable=False),
        sa.Column("rank", sa.Integer, nullable=False),
        sa.Column("score", sa.Integer, nullable=False),
        sa.Column("forfeit", sa.Boolean, nullable=False),
        sa.Column("won", sa.Boolean, nullable=False),
        sa.Column("rated", sa.Integer),
        sa.Column("rating", sa.Double),
        sa.Index("ix_results_person", "club_id", "person_id", "rated"),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "members",
        sa.Column("club_id", sa.Integer, primary_key=True),
        sa.Column("person_id", sa.Text, primary_key=True, index=True),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("folded_name", sa.Text, nullable=False),
        sa.Column("played_at", sa.Double, nullable=False),
        sa.Column("faces", sa.Text, nullable=False),
        sa.Column("feats", sa.Text, nullable=False),
        sa.Column("cups", sa.Integer, nullable=False),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "standings",
        sa.Column("club_id", sa.Integer, primary_key=True),
        sa.Column("period", sa.Text, primary_key=True),
        sa.Column("game", sa.Text, primary_key=True),
        sa.Column("person_id", sa.Text, primary_key=True),
        sa.Column("games", sa.Integer, nullable=False),
        sa.Column("wins", sa.Integer, nullable=False),
        sa.Column("streak", sa.Integer, nullable=False),
        sa.Column("best_streak", sa.Integer, nullable=False),
        sa.Column("rated", sa.Integer, nullable=False),
        sa.Column("rating", sa.Double, nullable=False),
        sa.Column("doubt", sa.Double, nullable=False),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "rivalries",
        sa.Column("club_id", sa.Integer, primary_key=True),
        sa.Column("person_id", sa.Text, primary_key=True),
        sa.Column("rival_id", sa.Text, primary_key=True),
        sa.Column("ahead", sa.Integer, nullable=False),
        sa.Column("behind", sa.Integer, nullable=False),
        sa.Column("level", sa.Integer, nullable=False),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "records",
        sa.Column("club_id", sa.Integer, primary_key=True),
        sa.Column("game", sa.Text, primary_key=True),
        sa.Column("person_id", sa.Text, nullable=False),
        sa.Column("score", sa.Integer, nullable=False),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "farewells",
        sa.Column("table_id", sa.Text, primary_key=True),
        sa.Column("noted_at", sa.Double, nullable=False),
    )
