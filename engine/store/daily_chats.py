"""Who has joined a date's game from which chat, and the state of that chat's message about it."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from datetime import UTC, date, datetime, timedelta
from enum import StrEnum
from typing import NamedTuple

import sqlalchemy as sa
from sqlalchemy.ext.asyncio import AsyncConnection

from engine.port import Person, PersonId, Place
from engine.store.daily_attempts import Outcome, outcome_in
from engine.store.daily_schema import attempts, entries, messages
from engine.store.database import insert_if_new, upsert
from engine.store.schema import chats

# In any time zone, a message that is older than this by the date in UTC needs nothing more.
_RECENT = timedelta(2)


class Posting(StrEnum):
    UNWANTED = "unwanted"
    """Only a request or a morning brings it. A copy that has refused an edit may still be out."""
    DUE = "due"
    DONE = "done"
    """It is out, or may be. This is stored before the call, so a crash cannot double it."""


@dataclass(frozen=True, slots=True)
class DailyMessage:
    day: date
    thread: str | None
    state: Posting
    message: str | None
    version: int
    """Counts the changes to what it should show."""
    shown: int
    awaits_morning: bool
    """Somebody has joined in, so the next morning may have a winner to name."""

    @property
    def is_behind(self) -> bool:
        return self.state is Posting.DUE or (self.message is not None and self.shown < self.version)


class Finisher(NamedTuple):
    day: date
    person: Person
    outcome: Outcome


async def enter(connection: AsyncConnection, place: Place, day: date, person: Person) -> None:
    """Rank the person in the chat, which must be stored."""
    chat = place.chat
    entry = {"chat_key": chat.key, "day": day, "person_id": person.id}
    is_new = not await connection.scalar(sa.select(entries.c.person_id).filter_by(**entry))
    await upsert(connection, entries, entry | {"platform": chat.platform, "name": person.name})
    await add_message(connection, place, day)
    await change_message(connection, chat.key, day, awaits_morning=True)
    finished = sa.select(attempts.c.finished_at).filter_by(
        platform=chat.platform, person_id=person.id, day=day
    )
    if is_new and await connection.scalar(finished) is not None:
        await _mark_changed(connection, [chat.key], day)


async def has_entered(connection: AsyncConnection, person: PersonId, day: date) -> bool:
    return bool(await connection.scalar(_chats_entered(person).filter_by(day=day).limit(1)))


async def note_finish(connection: AsyncConnection, person: PersonId, day: date) -> Sequence[str]:
    """Returns the keys of the chats whose rankings the person's result changes."""
    keys = (await connection.scalars(_chats_entered(person).filter_by(day=day))).all()
    await _mark_changed(connection, keys, day)
    return keys


async def load_finishers(
    connection: AsyncConnection, chat_key: str, first: date, last: date
) -> list[Finisher]:
    """In the order in which they finished."""
    theirs = (attempts.c[it] == entries.c[it] for it in ("platform", "person_id", "day"))
    query = (
        sa.select(entries.c.name, *(it for it in attempts.c if it is not attempts.c.moves))
        .where(entries.c.chat_key == chat_key, entries.c.day.between(first, last), *theirs)
        .where(attempts.c.finished_at.is_not(None))
        .order_by(attempts.c.finished_at, attempts.c.person_id)
    )
    rows = await connection.execute(query)
    return [Finisher(it.day, Person(it.person_id, it.name), outcome_in(it)) for it in rows]


async def add_message(connection: AsyncConnection, place: Place, day: date) -> None:
    row = {"chat_key": place.chat.key, "day": day, "thread": place.thread, "awaits_morning": False}
    fresh = {"state": Posting.UNWANTED.value, "version": 0, "shown": 0}
    await insert_if_new(connection, messages, row | fresh)


async def change_message(
    connection: AsyncConnection, chat_key: str, day: date, **changes: object
) -> None:
    await connection.execute(
        sa.update(messages).filter_by(chat_key=chat_key, day=day).values(changes)
    )


async def want_message(connection: AsyncConnection, place: Place, day: date) -> None:
    """Have the date's message posted there, unless the chat has had it."""
    await add_message(connection, place, day)
    unwanted = sa.update(messages).filter_by(
        chat_key=place.chat.key, day=day, state=Posting.UNWANTED.value
    )
    await connection.execute(unwanted.values(state=Posting.DUE.value, thread=place.thread))


async def adopt_message(connection: AsyncConnection, place: Place, day: date, message: str) -> None:
    """Take a pressed copy as the date's message, if the id of that one was lost."""
    lost = sa.update(messages).filter_by(chat_key=place.chat.key, day=day, message=None)
    found = {"state": Posting.DONE.value, "message": message, "thread": place.thread, "shown": -1}
    await connection.execute(lost.values(found))


async def load_messages(
    connection: AsyncConnection, chat_key: str, now: float
) -> dict[date, DailyMessage]:
    """The recent ones, or none if the bot has been removed from the chat."""
    query = sa.select(messages).where(messages.c.chat_key == chat_key, _is_live(now))
    return {
        day: DailyMessage(day, thread, Posting(state), *rest)
        for _, day, thread, state, *rest in await connection.execute(query.order_by(messages.c.day))
    }


async def has_messages(connection: AsyncConnection, platforms: Collection[str], now: float) -> bool:
    """Whether any chat has a message that is recent enough to be posted or edited yet."""
    query = sa.select(messages.c.day).where(_is_live(now), chats.c.platform.in_(platforms))
    return await connection.scalar(query.limit(1)) is not None


async def awaited_mornings(
    connection: AsyncConnection, platforms: Collection[str], now: float
) -> list[tuple[date, str]]:
    """Each date and time zone in which some chat awaits the next morning."""
    query = sa.select(messages.c.day, chats.c.timezone).distinct()
    query = query.where(_is_live(now), chats.c.platform.in_(platforms), messages.c.awaits_morning)
    return [(day, zone) for day, zone in await connection.execute(query)]


def needs_attention(mornings: Collection[tuple[date, str]], now: float) -> sa.ColumnElement[bool]:
    """Holds for the chats with a message that is behind, or that awaits one of these mornings."""
    column = messages.c
    is_stale = column.message.is_not(None) & (column.shown < column.version)
    has_morning = column.awaits_morning & sa.tuple_(column.day, chats.c.timezone).in_(mornings)
    wanted = (chats.c.daily & ((column.state == Posting.DUE.value) | is_stale)) | has_morning
    return chats.c.key.in_(sa.select(column.chat_key).where(_is_live(now), wanted).correlate(None))


async def move_chat(connection: AsyncConnection, old_key: str, new_key: str) -> None:
    """A message stays behind in the old chat, so the new one is due a copy."""
    posted = (messages.c.chat_key == old_key) & messages.c.message.is_not(None)
    unsent = {"state": Posting.DUE.value, "message": None}
    await connection.execute(sa.update(messages).where(posted).values(unsent))
    for table in (entries, messages):
        there = table.alias()
        same = (there.c[it.name] == it for it in table.primary_key if it.name != "chat_key")
        is_there = sa.exists().where(there.c.chat_key == new_key, *same)
        update = sa.update(table).where(table.c.chat_key == old_key, ~is_there)
        await connection.execute(update.values(chat_key=new_key))


async def forget_person(connection: AsyncConnection, person: PersonId, now: float) -> None:
    """The recent messages of their chats are drawn again, without them."""
    keys = (await connection.scalars(_chats_entered(person).distinct())).all()
    await _mark_changed(connection, keys, _first_recent(now))
    await connection.execute(
        sa.delete(entries).filter_by(platform=person.platform, person_id=person.id)
    )


def _chats_entered(person: PersonId) -> sa.Select[str]:
    return sa.select(entries.c.chat_key).filter_by(platform=person.platform, person_id=person.id)


async def _mark_changed(connection: AsyncConnection, keys: Sequence[str], first: date) -> None:
    """Later messages too, since they name earlier winners. A private chat's ranks nobody."""
    groups = sa.select(chats.c.key).where(chats.c.key.in_(keys), ~chats.c.private)
    update = sa.update(messages).where(messages.c.chat_key.in_(groups), messages.c.day >= first)
    await connection.execute(update.values(version=messages.c.version + 1))


def _is_live(now: float) -> sa.ColumnElement[bool]:
    is_member = (chats.c.key == messages.c.chat_key) & chats.c.removed_at.is_(None)
    return is_member & (messages.c.day >= _first_recent(now))


def _first_recent(now: float) -> date:
    return datetime.fromtimestamp(now, UTC).date() - _RECENT
