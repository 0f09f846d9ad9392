"""Which tables are live, when each is due, and the uptimes that those times go by."""

from collections.abc import Mapping, Sequence

import sqlalchemy as sa
from sqlalchemy.ext.asyncio import AsyncConnection

from engine.port import Chat
from engine.store.chats import BOARD_IS_LIVE, CHAT_COLUMNS
from engine.store.database import upsert
from engine.store.schema import boards, chats, tables, uptimes

_SHOWN_IN_CHAT = sa.select(boards.c.table_id).where(
    boards.c.chat_key == sa.bindparam("chat"), BOARD_IS_LIVE
)


async def load_uptimes(connection: AsyncConnection) -> dict[str, float]:
    return {it.name: it.seconds for it in await connection.execute(sa.select(uptimes))}


async def save_uptimes(connection: AsyncConnection, readings: Mapping[str, float]) -> None:
    rows = ({"name": name, "seconds": seconds} for name, seconds in readings.items())
    await upsert(connection, uptimes, *rows)


async def tables_shown_in(connection: AsyncConnection, chat: Chat) -> Sequence[str]:
    return (await connection.scalars(_SHOWN_IN_CHAT, {"chat": chat.key})).all()


async def home_of_open_table(connection: AsyncConnection, table_id: str) -> Chat | None:
    query = sa.select(*CHAT_COLUMNS).where(
        tables.c.id == table_id, tables.c.ending.is_(None), chats.c.key == tables.c.chat_key
    )
    found = (await connection.execute(query)).first()
    return Chat(*found) if found else None


async def table_inviting_with(connection: AsyncConnection, code: str) -> str | None:
    query = sa.select(tables.c.id).where(tables.c.invitation == code, tables.c.ending.is_(None))
    found: str | None = await connection.scalar(query)
    return found


async def tables_due(
    connection: AsyncConnection, uptime: str, until: float
) -> tuple[Sequence[str], float | None]:
    """The tables that are due by that reading, and when the next one after them is."""
    due = sa.select(tables.c.id).where(_live_by(uptime), tables.c.due <= until)
    later = sa.select(sa.func.min(tables.c.due)).where(_live_by(uptime), tables.c.due > until)
    return (await connection.scalars(due)).all(), await connection.scalar(later)


async def count_open_tables(connection: AsyncConnection, uptime: str) -> int:
    query = sa.select(sa.func.count()).where(_live_by(uptime), tables.c.ending.is_(None))
    return await connection.scalar(query) or 0


async def homes_of_tables(
    connection: AsyncConnection, uptime: str, after: str, limit: int
) -> dict[str, Chat]:
    """One page of the live tables that go by an uptime, in the order of their ids."""
    query = sa.select(tables.c.id.label("table_id"), *CHAT_COLUMNS).where(
        _live_by(uptime), tables.c.id > after, chats.c.key == tables.c.chat_key
    )
    rows = await connection.execute(query.order_by(tables.c.id).limit(limit))
    return {table_id: Chat(*chat) for table_id, *chat in rows}


async def change_uptime(
    connection: AsyncConnection, table_ids: Sequence[str], old: str, new: str, ahead: float
) -> None:
    """Have tables go by another uptime, whose reading is `ahead` of the old one's."""
    due = sa.case((tables.c.due > 0, tables.c.due + ahead), else_=0)
    update = sa.update(tables).where(tables.c.id.in_(table_ids), tables.c.uptime == old)
    await connection.execute(update.values(uptime=new, due=due, saved_at=tables.c.saved_at + ahead))


def _live_by(uptime: str) -> sa.ColumnElement[bool]:
    return (tables.c.live == sa.true()) & (tables.c.uptime == uptime)
