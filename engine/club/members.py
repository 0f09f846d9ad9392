"""What a club knows of a person besides their lines on the leaderboards."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass
from operator import add
from typing import Any, Self

import sqlalchemy as sa
from sqlalchemy.ext.asyncio import AsyncConnection

from engine.folding import fold
from engine.store.club_schema import members
from engine.store.database import upsert

MOST_NAMESAKES = 5

_LOAD = sa.select(members).where(
    members.c.club_id == sa.bindparam("club"),
    members.c.person_id.in_(sa.bindparam("people", expanding=True)),
)


@dataclass(frozen=True, slots=True)
class Member:
    name: str = ""
    played_at: float = 0
    faces: tuple[int, ...] = (0,) * 6
    """How many times each of 1 to 6 was thrown."""
    feats: tuple[str, ...] = ()
    """Oldest first."""
    cups: int = 0

    @classmethod
    def of(cls, row: Any) -> Self:
        faces = tuple(map(int, row.faces.split()))
        return cls(row.name, row.played_at, faces, tuple(row.feats.split()), row.cups)

    def plus(self, later: "Member") -> "Member":
        return Member(
            later.name,
            later.played_at,
            tuple(map(add, self.faces, later.faces)),
            tuple(dict.fromkeys(self.feats + later.feats)),
            self.cups + later.cups,
        )


async def load_members(
    connection: AsyncConnection, club: int, people: Collection[str]
) -> dict[str, Member]:
    rows = await connection.execute(_LOAD, {"club": club, "people": list(people)})
    return {row.person_id: Member.of(row) for row in rows}


async def save_members(
    connection: AsyncConnection, saved: Mapping[tuple[int, str], Member]
) -> None:
    """`saved` is by club and person."""
    rows = [
        {
            "club_id": club,
            "person_id": person_id,
            "name": it.name,
            "folded_name": fold(it.name),
            "played_at": it.played_at,
            "faces": " ".join(map(str, it.faces)),
            "feats": " ".join(it.feats),
            "cups": it.cups,
        }
        for (club, person_id), it in saved.items()
    ]
    await upsert(connection, members, *rows)


async def members_named(connection: AsyncConnection, club: int, typed: str) -> dict[str, str]:
    """Names by id: the last to play under that very name, or else a few whose names begin so."""
    folded = fold(typed)
    if not folded:
        return {}
    is_exact = members.c.folded_name == folded
    query = (
        sa.select(members.c.person_id, members.c.name, members.c.folded_name)
        .where(members.c.club_id == club, members.c.folded_name.startswith(folded, autoescape=True))
        .order_by(is_exact.desc(), members.c.played_at.desc())
        .limit(MOST_NAMESAKES)
    )
    rows = (await connection.execute(query)).all()
    exact = [row for row in rows if row.folded_name == folded]
    return {row.person_id: row.name for row in exact[:1] or rows}
