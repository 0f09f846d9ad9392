"""Taking a person out of the stored tables, and keeping them out.

The stored participants are the truth. A table in some process's memory may still name a person
whom they no longer do, so a pending erasure is left for it, which names only the table.
"""

from collections.abc import Collection
from dataclasses import replace

import sqlalchemy as sa
from sqlalchemy.ext.asyncio import AsyncConnection

from engine.port import PersonId
from engine.store.database import upsert
from engine.store.rows import Header, Participant
from engine.store.schema import (
    boards,
    chats,
    participants,
    pending_erasures,
    preferences,
    subscribers,
    tables,
)

# Stands for the chat that a seat was taken from, once that is erased. No other chat's club may take
# the seat for one of its own.
ERASED_CHAT = "erased"

_REMEMBERED = (
    sa.select(participants.c.platform, participants.c.person_id)
    .where(participants.c.table_id == sa.bindparam("table"), participants.c.person_id.is_not(None))
    .with_for_update()
)


async def forget_participant(connection: AsyncConnection, person: PersonId, now: float) -> None:
    """Also deletes the private chat with the person, which goes by their id.

    A table that was opened there and shared passes to the first of its other chats.
    """
    private = person.private_chat.key
    theirs = (participants.c.platform == person.platform) & (participants.c.person_id == person.id)
    live = sa.union(
        sa.select(participants.c.table_id).where(theirs, _is_live(participants.c.table_id)),
        # Somebody who has left a lobby has no seat, but their private chat has had a board.
        sa.select(boards.c.table_id).where(
            boards.c.chat_key == private, _is_live(boards.c.table_id)
        ),
    )
    for table_id in (await connection.scalars(live)).all():
        await upsert(connection, pending_erasures, {"table_id": table_id, "noted_at": now})
    blank = dict.fromkeys(("platform", "person_id", "dm_message"))
    sat_down_there = (participants.c.guest_chat == private) | participants.c.table_id.in_(
        sa.select(tables.c.id).where(tables.c.chat_key == private)
    )
    others = sa.select(boards.c.chat_key).where(
        boards.c.table_id == tables.c.id, boards.c.chat_key != private, boards.c.seat.is_(None)
    )
    opened_there = sa.update(tables).where(tables.c.chat_key == private, others.exists())
    for statement in (
        sa.update(participants).where(theirs, sat_down_there).values(guest_chat=ERASED_CHAT),
        sa.update(participants).where(theirs).values(name="", **blank),
        opened_there.values(chat_key=others.order_by(boards.c.number).limit(1).scalar_subquery()),
        sa.delete(tables).where(tables.c.chat_key == private),
        sa.delete(boards).where(boards.c.chat_key == private),
        sa.delete(chats).where(chats.c.key == private),
        sa.delete(subscribers).filter_by(platform=person.platform, person_id=person.id),
        sa.delete(preferences).filter_by(platform=person.platform, person_id=person.id),
    ):
        await connection.execute(statement)


async def remembered_at(connection: AsyncConnection, table_id: str) -> set[PersonId]:
    return {PersonId(*row) for row in await connection.execute(_REMEMBERED, {"table": table_id})}


async def forgotten_at(connection: AsyncConnection, header: Header) -> set[PersonId]:
    """The people whom a committed header still names, though the database does not."""
    named = {it.person for it in header.everybody if it.person}
    return named - await remembered_at(connection, header.id)


async def chats_showing(connection: AsyncConnection, table_id: str) -> set[str]:
    """The keys of the chats that a table has a stored board in."""
    query = sa.select(boards.c.chat_key).where(boards.c.table_id == table_id)
    return set(await connection.scalars(query))


async def removed_among(connection: AsyncConnection, chat_keys: Collection[str]) -> set[str]:
    """Those of the chats that have removed the bot, and are waiting to be erased."""
    query = sa.select(chats.c.key).where(
        chats.c.key.in_(chat_keys), chats.c.removed_at.is_not(None)
    )
    return set(await connection.scalars(query))


def without(header: Header, forgotten: Collection[PersonId]) -> Header:
    blanked = (_blanked(it) if it.person in forgotten else it for it in header.participants)
    waiting = tuple(it for it in header.waiting if it.person and it.person not in forgotten)
    return replace(header, participants=tuple(blanked), waiting=waiting)


def _blanked(it: Participant) -> Participant:
    is_private = it.person and it.guest_chat == it.person.private_chat.key
    return replace(
        it, name="", person=None, guest_chat=ERASED_CHAT if is_private else it.guest_chat
    )


async def blank_the_forgotten(
    connection: AsyncConnection, before: Header, header: Header, successor: Header | None
) -> tuple[Header, Header | None]:
    """A changed header and the next table's, without anybody who was forgotten meanwhile."""
    if header.everybody[: len(before.everybody)] == before.everybody and not successor:
        return header, None
    forgotten = await forgotten_at(connection, before)
    if successor and (forgotten or any(map(is_forgotten, successor.participants))):
        erasure = {"table_id": successor.id, "noted_at": successor.opened_at}
        await upsert(connection, pending_erasures, erasure)
    return without(header, forgotten), successor and without(successor, forgotten)


def is_forgotten(participant: Participant) -> bool:
    return participant.person is None and not participant.computer


async def load_pending_erasures(connection: AsyncConnection) -> dict[str, float]:
    """When each was last noted, by table."""
    rows = await connection.execute(sa.select(pending_erasures))
    return {it.table_id: it.noted_at for it in rows}


async def drop_pending_erasure(connection: AsyncConnection, table_id: str, noted_at: float) -> None:
    """Unless it has been noted again since, for somebody else."""
    done = sa.delete(pending_erasures).filter_by(table_id=table_id, noted_at=noted_at)
    await connection.execute(done)


async def drop_stale_erasures(connection: AsyncConnection, before: float) -> None:
    stale = (pending_erasures.c.noted_at < before) & ~_is_live(pending_erasures.c.table_id)
    await connection.execute(sa.delete(pending_erasures).where(stale))


def _is_live(table_id: sa.ColumnElement[str]) -> sa.Exists:
    return sa.exists().where(tables.c.id == table_id, tables.c.live == sa.true())


async def empty_the_journal(connection: AsyncConnection) -> None:
    """SQLite's write-ahead log would keep erased rows readable until it is written over."""
    if connection.dialect.name == "sqlite":
        await connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)")
