"""All that /stats says of one person in one chat."""

from dataclasses import dataclass
from math import sqrt

import sqlalchemy as sa
from sqlalchemy.ext.asyncio import AsyncConnection

from engine.club.members import Member, load_members
from engine.club.rivalries import Rivalry, load_rivalry
from engine.club.standings import ALL_GAMES, ALL_TIME, STANDING, Standing
from engine.games import GAMES
from engine.store.club_schema import results, standings

CHART_POINTS = 100


@dataclass(frozen=True, slots=True)
class Profile:
    member: Member
    overall: Standing
    by_game: dict[str, Standing]
    history: tuple[tuple[float, float], ...]
    """Times and ratings, evenly picked from the first rated game to the last."""
    rivalry: Rivalry
    """Against the asker."""

    def favourite_game(self) -> str | None:
        return max(self.by_game, key=lambda it: self.by_game[it].games, default=None)

    def best_game(self) -> str | None:
        """Eight wins of ten beat one of one."""
        won = {slug: it.wins / (it.games + sqrt(it.games)) for slug, it in self.by_game.items()}
        return max((slug for slug in won if won[slug]), key=won.__getitem__, default=None)


async def load_profile(
    connection: AsyncConnection, club: int, person_id: str, asker_id: str
) -> Profile | None:
    member = (await load_members(connection, club, [person_id])).get(person_id)
    query = sa.select(standings.c.game, *STANDING).where(
        standings.c.club_id == club,
        standings.c.period == ALL_TIME,
        # Naming the games turns a scan of everybody's lines into a few look-ups.
        standings.c.game.in_([ALL_GAMES, *GAMES]),
        standings.c.person_id == person_id,
    )
    rows = await connection.execute(query.order_by(standings.c.game))
    by_game = {game: Standing(*line) for game, *line in rows}
    overall = by_game.pop(ALL_GAMES, None)
    if member is None or overall is None:
        return None
    history = await _history(connection, club, person_id, overall.rated)
    rivalry = await load_rivalry(connection, club, person_id, asker_id)
    return Profile(member, overall, by_game, history, rivalry)


async def _history(
    connection: AsyncConnection, club: int, person_id: str, rated: int
) -> tuple[tuple[float, float], ...]:
    picked = {1 + (rated - 1) * step // (CHART_POINTS - 1) for step in range(CHART_POINTS)}
    query = sa.select(results.c.ended_at, results.c.rating).where(
        results.c.club_id == club, results.c.person_id == person_id, results.c.rated.in_(picked)
    )
    rows = await connection.execute(query.order_by(results.c.rated))
    return tuple((when, rating) for when, rating in rows)
