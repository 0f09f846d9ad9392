"""A chat's best scores."""

import sqlalchemy as sa
from sqlalchemy.ext.asyncio import AsyncConnection

from engine.club.finished import FinishedGame
from engine.games import DEFINITIONS
from engine.rules.events import Event
from engine.store.club_schema import records
from engine.store.database import upsert

RECORD_GAMES = tuple(slug for slug, game in DEFINITIONS.items() if game.keeps_best_score)

_STANDING_RECORD = sa.select(records.c.score).where(
    records.c.club_id == sa.bindparam("club"), records.c.game == sa.bindparam("slug")
)


async def count_record(
    connection: AsyncConnection, club: int, finished: FinishedGame
) -> list[Event]:
    """A game's first record breaks none, so it is no news."""
    contenders = finished.contenders()
    if not (contenders and finished.default_options and finished.game in RECORD_GAMES):
        return []
    seat = max(contenders, key=lambda it: finished.seats[it].score)
    best = finished.seats[seat]
    old = await connection.scalar(_STANDING_RECORD, {"club": club, "slug": finished.game})
    if old is not None and best.score <= old:
        return []
    row = {"club_id": club, "game": finished.game, "person_id": best.person_id, "score": best.score}
    await upsert(connection, records, row)
    return [] if old is None else [Event("news-record", seat, {"score": best.score, "old": old})]
