"""Taking a person, or a whole chat, out of the database."""

import sqlalchemy as sa
from sqlalchemy.ext.asyncio import AsyncConnection

from engine.club.clubs import club_key, retire
from engine.club.practice import forget_practice
from engine.port import Chat, PersonId
from engine.store import daily_attempts, daily_chats
from engine.store.chats import BOARD_IS_LIVE, CHAT_COLUMNS, DELETED_FROM
from engine.store.club_schema import (
    clubs,
    members,
    practice,
    records,
    results,
    rivalries,
    standings,
    tallies,
)
from engine.store.forgetting import ERASED_CHAT, forget_participant
from engine.store.schema import boards, chats, participants, tables

# A batch shares its commit with people's moves, so it is small. A table is deleted with its log.
ROWS_A_BATCH = 500
TABLES_A_BATCH = 10
# Members go last, since `forget` finds a person's other rows through them.
_BY_PERSON = (standings, rivalries, records, tallies, members)


async def forget(connection: AsyncConnection, person: PersonId, now: float) -> None:
    """The person's seats stay in the frozen results, unnamed, so that everybody else's add up."""
    await forget_participant(connection, person, now)
    await forget_practice(connection, person)
    await daily_chats.forget_person(connection, person, now)
    await daily_attempts.forget_person(connection, person)
    # The key of a private chat's club has the person's id in it.
    await retire(connection, club_key(person.private_chat))
    platform, person_id = person
    query = sa.select(clubs.c.id).where(
        clubs.c.platform == platform,
        clubs.c.id == members.c.club_id,
        members.c.person_id == person_id,
    )
    for club in (await connection.scalars(query)).all():
        own = {"club_id": club, "person_id": person_id}
        for statement in (
            sa.update(results).filter_by(**own).values(person_id=None, rated=None, rating=None),
            *(sa.delete(it).filter_by(**own) for it in _BY_PERSON),
            sa.delete(rivalries).filter_by(club_id=club, rival_id=person_id),
        ):
            await connection.execute(statement)


async def erase_a_batch(connection: AsyncConnection, removed_before: float) -> bool:
    """Delete a little of what is due to go. False when nothing is."""
    if await _erase_from_a_chat(connection, removed_before):
        return True
    return await _erase_from_a_club(connection)


async def _erase_from_a_chat(connection: AsyncConnection, removed_before: float) -> bool:
    # A chat is not erased while other chats still show a table that was opened in it.
    is_home_to_a_game = sa.exists().where(
        tables.c.chat_key == chats.c.key,
        boards.c.table_id == tables.c.id,
        boards.c.chat_key != chats.c.key,
        BOARD_IS_LIVE,
    )
    due = sa.select(*CHAT_COLUMNS).where(chats.c.removed_at <= removed_before, ~is_home_to_a_game)
    row = (await connection.execute(due.limit(1))).first()
    if row is None:
        return False
    chat = Chat(*row)
    if await _delete_some(connection, tables, tables.c.chat_key == chat.key, TABLES_A_BATCH):
        return True
    shown_there = sa.select(boards.c.table_id).where(boards.c.chat_key == chat.key)
    guests = participants.c.table_id.in_(shown_there) & (participants.c.guest_chat == chat.key)
    blank = dict.fromkeys(("platform", "person_id", "dm_message"))
    await connection.execute(
        sa.update(participants).where(guests).values(name="", guest_chat=ERASED_CHAT, **blank)
    )
    await connection.execute(sa.delete(boards).where(boards.c.chat_key == chat.key))
    await connection.execute(sa.delete(chats).where(chats.c.key == chat.key))
    await retire(connection, club_key(chat))
    of_the_server = chats.c.server.in_([chat.server, f"{DELETED_FROM}{chat.server}"])
    siblings = sa.exists().where(chats.c.platform == chat.platform, of_the_server)
    if chat.server and not await connection.scalar(sa.select(siblings)):
        await retire(connection, club_key(chat, whole_server=True))
    return True


async def _erase_from_a_club(connection: AsyncConnection) -> bool:
    club = await connection.scalar(sa.select(clubs.c.id).where(clubs.c.key.is_(None)).limit(1))
    if club is None:
        return False
    for table in (results, practice, *_BY_PERSON):
        if await _delete_some(connection, table, table.c.club_id == club, ROWS_A_BATCH):
            return True
    await connection.execute(sa.delete(clubs).where(clubs.c.id == club))
    return True


async def _delete_some(
    connection: AsyncConnection, table: sa.Table, which: sa.ColumnElement[bool], most: int
) -> bool:
    query = sa.select(*table.primary_key).where(which).limit(most)
    keys = [dict(row) for row in (await connection.execute(query)).mappings()]
    if keys:
        by_key = (it == sa.bindparam(it.name) for it in table.primary_key)
        await connection.execute(sa.delete(table).where(*by_key), keys)
    return bool(keys)
