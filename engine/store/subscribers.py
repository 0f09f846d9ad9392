"""The people who want to be mentioned when a lobby opens in a chat."""

from collections.abc import Collection

import sqlalchemy as sa
from sqlalchemy.ext.asyncio import AsyncConnection

from engine.port import Chat, Person
from engine.store.schema import subscribers

SECONDS_BETWEEN_MENTIONS = 3600

_DUE = (
    sa.select(subscribers.c.person_id, subscribers.c.name)
    .where(
        subscribers.c.chat_key == sa.bindparam("chat"),
        subscribers.c.mentioned_at <= sa.bindparam("latest"),
        subscribers.c.person_id.not_in(sa.bindparam("but", expanding=True)),
    )
    .order_by(subscribers.c.mentioned_at, subscribers.c.person_id)
    .limit(sa.bindparam("most"))
)


async def set_subscribed(
    connection: AsyncConnection, chat: Chat, person: Person, wanted: bool | None
) -> bool:
    """None switches to the opposite. Returns what holds now. The chat must be stored."""
    own = {"chat_key": chat.key, "person_id": person.id}
    was = bool(await connection.scalar(sa.select(subscribers.c.person_id).filter_by(**own)))
    wanted = not was if wanted is None else wanted
    if not wanted:
        await connection.execute(sa.delete(subscribers).filter_by(**own))
    elif was:
        await connection.execute(sa.update(subscribers).filter_by(**own).values(name=person.name))
    else:
        row = own | {"platform": chat.platform, "name": person.name, "mentioned_at": 0}
        await connection.execute(sa.insert(subscribers).values(row))
    return wanted


async def take_due(
    connection: AsyncConnection, chat: Chat, *, but: Collection[str], most: int, now: float
) -> tuple[Person, ...]:
    """Those who have gone longest without a mention. They count as mentioned from `now`."""
    latest = now - SECONDS_BETWEEN_MENTIONS
    wanted = {"chat": chat.key, "latest": latest, "but": list(but), "most": most}
    people = tuple(Person(*row) for row in await connection.execute(_DUE, wanted))
    if people:
        here = subscribers.c.chat_key == chat.key
        taken = subscribers.c.person_id.in_([it.id for it in people])
        await connection.execute(sa.update(subscribers).where(here, taken).values(mentioned_at=now))
    return people
