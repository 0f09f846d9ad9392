"""The order of a leaderboard: by rating, and then by wins for people who have no rating yet."""

from collections.abc import Collection
from math import ceil

import sqlalchemy as sa
from sqlalchemy.ext.asyncio import AsyncConnection

from engine.club.standings import LeaderboardKey
from engine.store.club_schema import standings

# A rating counts from this many rated games, so that one lucky game leads no regular.
GAMES_FOR_A_RATING = 3
# Adding this puts any rating above any number of wins.
_ABOVE_WINS = 10**9


def games_needed(most_rated: int) -> int:
    """The rated games that a rating needs, where the busiest person has `most_rated`."""
    # A young leaderboard has no regulars, so there half of that person's games are enough.
    return max(1, min(GAMES_FOR_A_RATING, ceil(most_rated / 2)))


def merit(needed: int | sa.BindParameter[int]) -> sa.ColumnElement[float]:
    """More is better. Ratings are rounded, so that those which look equal share a place."""
    rating = sa.func.round(standings.c.rating, type_=sa.Double) + _ABOVE_WINS
    return sa.case((standings.c.rated >= needed, rating), else_=standings.c.wins)


# Every result asks for places, and building these queries takes longer than running them.
_LINES = [standings.c[name] == sa.bindparam(name) for name in LeaderboardKey._fields]
_SURVEY = sa.select(sa.func.count(), sa.func.max(standings.c.rated)).where(*_LINES)
_PLACE = sa.func.rank().over(order_by=merit(sa.bindparam("needed")).desc()).label("place")
_RANKED = sa.select(standings.c.person_id, _PLACE).where(*_LINES).subquery()
_PLACES = sa.select(_RANKED).where(_RANKED.c.person_id.in_(sa.bindparam("people", expanding=True)))


async def survey(connection: AsyncConnection, leaderboard: LeaderboardKey) -> tuple[int, int]:
    """How many people a leaderboard has, and how many rated games a rating needs there."""
    people, most_rated = (await connection.execute(_SURVEY, leaderboard._asdict())).one()
    return people, games_needed(most_rated or 0)


async def places_of(
    connection: AsyncConnection, leaderboard: LeaderboardKey, people: Collection[str]
) -> dict[str, int]:
    """The places of those of the people who are on the leaderboard."""
    _, needed = await survey(connection, leaderboard)
    wanted = leaderboard._asdict() | {"needed": needed, "people": list(people)}
    return {it.person_id: it.place for it in await connection.execute(_PLACES, wanted)}
