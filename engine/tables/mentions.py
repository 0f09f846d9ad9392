"""Whom a new lobby mentions."""

from sqlalchemy.ext.asyncio import AsyncConnection

from engine.port import Person, Request
from engine.store.subscribers import take_due
from engine.tables.table import Table


async def choose(
    connection: AsyncConnection, table: Table, cause: Request, now: float
) -> tuple[Person, ...]:
    """This is stored with the lobby, so a crash can cost a mention but never double it."""
    here = table.boards[0].chat_state
    if here.chat.private or not cause.may_mention:
        return ()
    tables = [table, *(it for it in here.open_tables() if not it.is_slow)]
    seated = {
        it.person.id
        for other in tables
        for it in other.header.participants
        if it.person and other.has(it.person)
    }
    most = here.traits.mentions_a_message
    return await take_due(connection, here.chat, but=seated, most=most, now=now)
