"""Tonight's tally: a point won from everybody you finish ahead of, and lost to everybody ahead.

Each game's points add up to nothing, so coming late or sitting a game out costs nothing.
"""

from collections.abc import Mapping
from typing import NamedTuple

import sqlalchemy as sa
from sqlalchemy.ext.asyncio import AsyncConnection

from engine.club.finished import FinishedGame
from engine.rules.events import Event
from engine.store.club_schema import tallies
from engine.store.database import upsert

QUIET_SECONDS = 4 * 3600
# A chat that is never quiet must not have one endless evening.
LONGEST_SECONDS = 24 * 3600

_LOAD = sa.select(tallies).where(tallies.c.club_id == sa.bindparam("club"))
_CLEAR = sa.delete(tallies).where(tallies.c.club_id == sa.bindparam("club"))


class Evening(NamedTuple):
    points: Mapping[str, int]
    """By person."""
    games: int
    began_at: float
    played_at: float

    def goes_on_at(self, when: float) -> bool:
        return when - self.played_at < QUIET_SECONDS and when - self.began_at < LONGEST_SECONDS


async def count_tally(
    connection: AsyncConnection, club: int, finished: FinishedGame
) -> list[Event]:
    """From the evening's second game on, the news has the points of the people at this table.

    It names them by seat and names nobody else, so that /forgetme need not rewrite any news.
    """
    known = finished.known()
    if len(known) < 2:
        return []
    ranks = {person: finished.seats[seat].rank for seat, person in known.items()}
    won = {
        person: sum((own < other) - (own > other) for other in ranks.values())
        for person, own in ranks.items()
    }
    evening = await _add(connection, club, Evening(won, 1, finished.ended_at, finished.ended_at))
    if evening.games < 2:
        return []
    best_here = max(evening.points[it] for it in ranks)
    facts = {"games": evening.games, "leader_away": int(max(evening.points.values()) > best_here)}
    return [
        # Where chats share a table, the event's seat tells which chat's evening it is.
        Event("news-evening", min(known), facts),
        *(Event("news-tally", seat, {"points": evening.points[it]}) for seat, it in known.items()),
    ]


async def merge_tallies(connection: AsyncConnection, older: int, younger: int) -> None:
    if later := await _load(connection, younger):
        await _add(connection, older, later)


async def _add(connection: AsyncConnection, club: int, later: Evening) -> Evening:
    """Add games to the club's evening, or begin a new one with them. Returns the whole."""
    whole, earlier = later, await _load(connection, club)
    if earlier and earlier.goes_on_at(later.began_at):
        summed = {it: earlier.points.get(it, 0) + points for it, points in later.points.items()}
        games = earlier.games + later.games
        whole = Evening({**earlier.points, **summed}, games, earlier.began_at, later.played_at)
    elif earlier:
        await connection.execute(_CLEAR, {"club": club})
    shared = whole._asdict() | {"club_id": club}
    rows = (shared | {"person_id": it, "points": whole.points[it]} for it in later.points)
    await upsert(connection, tallies, *rows)
    return whole


async def _load(connection: AsyncConnection, club: int) -> Evening | None:
    rows = (await connection.execute(_LOAD, {"club": club})).all()
    if not rows:
        return None
    latest = max(rows, key=lambda it: it.games)
    points = {it.person_id: it.points for it in rows}
    return Evening(points, latest.games, latest.began_at, latest.played_at)
