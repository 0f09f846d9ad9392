"""Reading a leaderboard, and a club's hall of fame."""

from dataclasses import dataclass
from math import ceil
from typing import NamedTuple

import sqlalchemy as sa
from sqlalchemy.ext.asyncio import AsyncConnection

from engine.club.order import merit, survey
from engine.club.standings import STANDING, LeaderboardKey, Standing
from engine.store.club_schema import members, records, standings

PAGE_SIZE = 10


class Line(NamedTuple):
    place: int
    person_id: str
    name: str
    standing: Standing


@dataclass(frozen=True, slots=True)
class Page:
    lines: tuple[Line, ...] = ()
    own: Line | None = None
    number: int = 1
    pages: int = 1
    games_needed: int = 1
    """A rating counts on this leaderboard from this many rated games."""


@dataclass(frozen=True, slots=True)
class Fame:
    champions: tuple[tuple[str, int], ...] = ()
    """Names and cups won, the most first."""
    records: tuple[tuple[str, str, int], ...] = ()
    """Games, their holders' names and the scores."""


async def load_page(
    connection: AsyncConnection,
    leaderboard: LeaderboardKey,
    number: int,
    person_id: str,
    by_rating: bool = True,
) -> Page:
    """Equals share a place. A page past the end gives the last one."""
    people, needed = await survey(connection, leaderboard)
    measure = merit(needed) if by_rating else standings.c.wins
    listed = leaderboard.lines()
    count = sa.select(sa.func.count()).select_from(standings).where(listed)
    pages = ceil(people / PAGE_SIZE)
    if not pages:
        return Page()
    number = max(1, min(number, pages))
    skipped = (number - 1) * PAGE_SIZE
    query = sa.select(standings.c.person_id, measure.label("measure"), *STANDING).where(listed)
    among_equals = standings.c.games, standings.c.rating.desc(), standings.c.person_id
    ordered = query.order_by(measure.desc(), *among_equals)
    rows = (await connection.execute(ordered.limit(PAGE_SIZE).offset(skipped))).all()
    own = (await connection.execute(query.where(standings.c.person_id == person_id))).all()
    named = sa.select(members.c.person_id, members.c.name).where(
        members.c.club_id == leaderboard.club_id,
        members.c.person_id.in_([it[0] for it in (*rows, *own)]),
    )
    names = {it.person_id: it.name for it in await connection.execute(named)}
    # Only the first line can be level with lines on earlier pages.
    places = {it.measure: place for place, it in reversed(list(enumerate(rows, skipped + 1)))}
    unsure = [rows[0].measure] if rows and skipped else []
    for value in unsure + [it.measure for it in own if it.measure not in places]:
        places[value] = 1 + (await connection.scalar(count.where(measure > value)) or 0)
    lines = [
        Line(places[it.measure], it.person_id, names.get(it.person_id, ""), Standing(*it[2:]))
        for it in (*rows, *own)
    ]
    return Page(tuple(lines[: len(rows)]), lines[-1] if own else None, number, pages, needed)


async def load_fame(connection: AsyncConnection, club: int) -> Fame:
    champions = (
        sa.select(members.c.name, members.c.cups)
        .where(members.c.club_id == club, members.c.cups > 0)
        .order_by(members.c.cups.desc(), members.c.person_id)
        .limit(PAGE_SIZE)
    )
    holders = sa.select(records.c.game, members.c.name, records.c.score).where(
        records.c.club_id == club,
        members.c.club_id == club,
        members.c.person_id == records.c.person_id,
    )
    return Fame(
        tuple((name, cups) for name, cups in await connection.execute(champions)),
        tuple((game, name, score) for game, name, score in await connection.execute(holders)),
    )
