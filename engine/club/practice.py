"""Play against the computer or alone, which only the person's own /stats tells of."""

from collections import defaultdict
from dataclasses import dataclass
from operator import add
from typing import Any, NamedTuple

import sqlalchemy as sa
from sqlalchemy.ext.asyncio import AsyncConnection

from engine.club.clubs import clubs_of
from engine.port import Chat, PersonId
from engine.store.club_schema import clubs, practice
from engine.store.database import upsert
from engine.store.forgetting import remembered_at

# These are stored in place of the computer's level, for games in which no level made a choice.
LUCK = "luck"
ALONE = "alone"


class Score(NamedTuple):
    wins: int = 0
    losses: int = 0
    ties: int = 0
    hinted: int = 0
    """Wins and ties with Hint, which are counted here only."""
    unfinished: int = 0
    """How many of the losses were games that the person did not play to the end."""

    def plus(self, other: "Score") -> "Score":
        return Score(*map(add, self, other))


@dataclass(frozen=True, slots=True)
class PracticeGame:
    table_id: str
    chat: Chat
    person: PersonId
    game: str
    level: str
    score: Score
    best: int | None
    """The game's points, if they may stand as a personal best."""


@dataclass(frozen=True, slots=True)
class Practice:
    by_level: dict[str, Score]
    bests: dict[str, int]
    """By game."""


async def record_practice(connection: AsyncConnection, played: PracticeGame) -> None:
    # The table in memory may not have heard yet of a /forgetme in another process.
    if played.person in await remembered_at(connection, played.table_id):
        club, *_ = await clubs_of(connection, played.chat)
        key = {"person_id": played.person.id, "game": played.game, "level": played.level}
        await _add(connection, key | {"club_id": club}, played.score, played.best)


async def load_practice(connection: AsyncConnection, person: PersonId) -> Practice | None:
    """The sum over all the platform's chats."""
    query = sa.select(practice).where(
        practice.c.person_id == person.id,
        clubs.c.id == practice.c.club_id,
        clubs.c.platform == person.platform,
        clubs.c.key.is_not(None),
    )
    by_level: dict[str, Score] = defaultdict(Score)
    bests: dict[str, int] = {}
    for row in await connection.execute(query):
        if row.level != ALONE:
            by_level[row.level] = by_level[row.level].plus(_score(row))
        if row.best is not None:
            bests[row.game] = max(row.best, bests.get(row.game, row.best))
    return Practice(dict(by_level), bests) if by_level or bests else None


async def forget_practice(connection: AsyncConnection, person: PersonId) -> None:
    same_platform = sa.exists().where(
        clubs.c.id == practice.c.club_id, clubs.c.platform == person.platform
    )
    theirs = sa.delete(practice).where(practice.c.person_id == person.id, same_platform)
    await connection.execute(theirs)


async def merge_practice(connection: AsyncConnection, older: int, younger: int) -> None:
    for row in (await connection.execute(sa.select(practice).filter_by(club_id=younger))).all():
        key = {"person_id": row.person_id, "game": row.game, "level": row.level}
        await _add(connection, key | {"club_id": older}, _score(row), row.best)


async def _add(
    connection: AsyncConnection, key: dict[str, Any], score: Score, best: int | None
) -> None:
    if stored := (await connection.execute(sa.select(practice).filter_by(**key))).first():
        score = score.plus(_score(stored))
        best = max((it for it in (best, stored.best) if it is not None), default=None)
    await upsert(connection, practice, key | score._asdict() | {"best": best})


def _score(row: Any) -> Score:
    return Score(*(getattr(row, name) for name in Score._fields))
