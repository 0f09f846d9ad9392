"""The club's tables: frozen results, and the sums that screens read in their place."""

import sqlalchemy as sa

from engine.store.schema import metadata

# A chat's club, or a server's. Taking its key away retires it at once, whatever its size, and
# housekeeping deletes its rows later. Ids are never used twice.
clubs = sa.Table(
    "clubs",
    metadata,
    sa.Column("id", sa.Integer, primary_key=True),
    sa.Column("platform", sa.Text, nullable=False),
    sa.Column("key", sa.Text, index=True, unique=True),
    sqlite_autoincrement=True,
)

results = sa.Table(
    "results",
    metadata,
    # For a chat other than the table's first, its board's number follows after a slash.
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
    # If the game was rated: its number among the person's rated games, and the new rating.
    sa.Column("rated", sa.Integer),
    sa.Column("rating", sa.Double),
    sa.Index("ix_results_person", "club_id", "person_id", "rated"),
    sqlite_with_rowid=False,
)

members = sa.Table(
    "members",
    metadata,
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

# The period is "2027-01", "2027" or "" for all time; the game is a slug or "" for all games.
standings = sa.Table(
    "standings",
    metadata,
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

# One row a pair, with the lesser id as the person.
rivalries = sa.Table(
    "rivalries",
    metadata,
    sa.Column("club_id", sa.Integer, primary_key=True),
    sa.Column("person_id", sa.Text, primary_key=True),
    sa.Column("rival_id", sa.Text, primary_key=True),
    sa.Column("ahead", sa.Integer, nullable=False),
    sa.Column("behind", sa.Integer, nullable=False),
    sa.Column("level", sa.Integer, nullable=False),
    sqlite_with_rowid=False,
)

records = sa.Table(
    "records",
    metadata,
    sa.Column("club_id", sa.Integer, primary_key=True),
    sa.Column("game", sa.Text, primary_key=True),
    sa.Column("person_id", sa.Text, nullable=False),
    sa.Column("score", sa.Integer, nullable=False),
    sqlite_with_rowid=False,
)

# A chat's latest evening. The last three columns are the evening's, as of the person's last game.
tallies = sa.Table(
    "tallies",
    metadata,
    sa.Column("club_id", sa.Integer, primary_key=True),
    sa.Column("person_id", sa.Text, primary_key=True),
    sa.Column("points", sa.Integer, nullable=False),
    sa.Column("games", sa.Integer, nullable=False),
    sa.Column("began_at", sa.Double, nullable=False),
    sa.Column("played_at", sa.Double, nullable=False),
    sqlite_with_rowid=False,
)

# Play against the computer or alone. It is kept by club so that it goes when its chat does.
practice = sa.Table(
    "practice",
    metadata,
    sa.Column("person_id", sa.Text, primary_key=True),
    sa.Column("club_id", sa.Integer, primary_key=True, index=True),
    sa.Column("game", sa.Text, primary_key=True),
    sa.Column("level", sa.Text, primary_key=True),
    sa.Column("wins", sa.Integer, nullable=False),
    sa.Column("losses", sa.Integer, nullable=False),
    sa.Column("ties", sa.Integer, nullable=False),
    sa.Column("hinted", sa.Integer, nullable=False),
    sa.Column("unfinished", sa.Integer, nullable=False),
    sa.Column("best", sa.Integer),
    sqlite_with_rowid=False,
)
