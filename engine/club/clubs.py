"""A club is whoever shares leaderboards: a chat's players, or a whole server's."""

import sqlalchemy as sa
from sqlalchemy.ext.asyncio import AsyncConnection

from engine.port import Chat
from engine.store.club_schema import clubs

_FIND = sa.select(clubs.c.key, clubs.c.id).where(
    clubs.c.key.in_(sa.bindparam("keys", expanding=True))
)


def club_key(chat: Chat, whole_server: bool = False) -> str:
    return f"{chat.platform}/{chat.server}" if whole_server else chat.key


async def find_club(connection: AsyncConnection, key: str) -> int | None:
    row = (await connection.execute(_FIND, {"keys": [key]})).first()
    return row.id if row else None


async def clubs_of(connection: AsyncConnection, chat: Chat) -> list[int]:
    """The chat's own club, then its server's if it has one. Founds those that are missing."""
    keys = [club_key(chat), club_key(chat, whole_server=True)] if chat.server else [chat.key]
    found = {row.key: row.id for row in await connection.execute(_FIND, {"keys": keys})}
    for key in keys:
        if key not in found:
            founding = sa.insert(clubs).values(platform=chat.platform, key=key)
            found[key] = await connection.scalar(founding.returning(clubs.c.id))
    return [found[key] for key in keys]


async def retire(connection: AsyncConnection, key: str, club: int | None = None) -> bool:
    """Empty the leaderboards under a key. With `club`, only if they are still that club's."""
    update = sa.update(clubs).where(clubs.c.key == key).values(key=None)
    done = await connection.execute(update if club is None else update.where(clubs.c.id == club))
    return bool(done.rowcount)
