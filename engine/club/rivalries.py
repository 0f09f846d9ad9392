"""Head to head: how often one person finished ahead of another."""

from itertools import combinations
from typing import NamedTuple

import sqlalchemy as sa
from sqlalchemy.ext.asyncio import AsyncConnection

from engine.club.finished import FinishedGame
from engine.store.club_schema import rivalries
from engine.store.database import upsert


class Rivalry(NamedTuple):
    ahead: int = 0
    behind: int = 0
    level: int = 0


async def count_rivalries(connection: AsyncConnection, club: int, finished: FinishedGame) -> None:
    ranks = sorted((it, finished.seats[seat].rank) for seat, it in finished.known().items())
    rows = [
        {"club_id": club, "person_id": person, "rival_id": rival}
        | Rivalry(int(own < other), int(own > other), int(own == other))._asdict()
        for (person, own), (rival, other) in combinations(ranks, 2)
    ]
    await upsert(connection, rivalries, *rows, adding=True)


async def load_rivalry(connection: AsyncConnection, club: int, person: str, rival: str) -> Rivalry:
    first, second = sorted((person, rival))
    query = sa.select(*(rivalries.c[name] for name in Rivalry._fields)).where(
        rivalries.c.club_id == club, rivalries.c.person_id == first, rivalries.c.rival_id == second
    )
    found = Rivalry(*(await connection.execute(query)).first() or ())
    return found if first == person else Rivalry(found.behind, found.ahead, found.level)
