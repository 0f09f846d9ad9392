"""What chats and people have chosen in /settings."""

import json
from collections.abc import Collection, Mapping
from dataclasses import asdict, dataclass, field, replace
from typing import Self

import sqlalchemy as sa
from sqlalchemy.ext.asyncio import AsyncConnection

from engine.port import Chat, PersonId
from engine.rules.game import Game
from engine.rules.options import Options
from engine.store import daily_chats
from engine.store.database import upsert
from engine.store.rows import BoardState
from engine.store.schema import boards, chats, participants, preferences, subscribers, tables

DEFAULT_CLOCK = 90
# A deleted channel has this before its server's id, so that the bot's return passes it by.
DELETED_FROM = "deleted-from:"
# The id of a chat's server, whether or not the chat has been deleted from it.
SERVER = sa.func.replace(chats.c.server, DELETED_FROM, "")
CHAT_COLUMNS = (chats.c.platform, chats.c.id, chats.c.private, SERVER.label("server"))
# Written as a list of states so that the index on chat and state serves it.
BOARD_IS_LIVE = boards.c.state.in_([it.value for it in BoardState if it is not BoardState.CLOSED])


@dataclass(frozen=True, slots=True)
class ChatSettings:
    language: str
    clock: int = DEFAULT_CLOCK
    timezone: str = "Europe/Prague"
    pictures: bool = True
    default_options: Mapping[str, Options] = field(default_factory=dict)
    """By game, what differs from the rules' own defaults."""
    daily: bool = True
    """Whether the chat gets its message about the daily game."""

    def with_options(self, game: type[Game], options: Options) -> Self:
        chosen = {**self.default_options.get(game.slug, {}), **options}
        changed = {name: it for name, it in chosen.items() if it != game.defaults().get(name, it)}
        by_game = {**self.default_options, game.slug: changed}
        return replace(self, default_options={slug: it for slug, it in by_game.items() if it})


@dataclass(frozen=True, slots=True)
class Preferences:
    wants_dms: bool = True
    told_about_dms: bool = False
    auto_roll: bool = False


async def load_chats(
    connection: AsyncConnection, keys: Collection[str]
) -> list[tuple[Chat, ChatSettings]]:
    chosen = chats.c["language", "clock", "timezone", "pictures", "default_options", "daily"]
    rows = await connection.execute(sa.select(*CHAT_COLUMNS, *chosen).where(chats.c.key.in_(keys)))
    return [
        (
            Chat(it.platform, it.id, it.private, it.server),
            ChatSettings(
                it.language,
                it.clock,
                it.timezone,
                it.pictures,
                _options(it.default_options),
                it.daily,
            ),
        )
        for it in rows
    ]


def _options(stored: str) -> dict[str, Options]:
    """One chat's unreadable defaults must not keep it, or those loaded with it, from playing."""
    try:
        return {slug: dict(options) for slug, options in json.loads(stored).items()}
    except (AttributeError, TypeError, ValueError):
        return {}


async def save_chat(connection: AsyncConnection, chat: Chat, settings: ChatSettings) -> None:
    """Only a chat that has the bot in it gets here, so it also ends a countdown to erasure."""
    options = json.dumps(settings.default_options)
    row = asdict(chat) | asdict(settings) | {"default_options": options, "removed_at": None}
    await upsert(connection, chats, row | {"key": chat.key})


async def chats_with_live_boards(
    connection: AsyncConnection, platform: str, chat_or_server: str
) -> list[Chat]:
    named = (chats.c.key == f"{platform}:{chat_or_server}") | (chats.c.server == chat_or_server)
    shows_a_table = sa.exists().where(boards.c.chat_key == chats.c.key, BOARD_IS_LIVE)
    query = sa.select(*CHAT_COLUMNS).where(chats.c.platform == platform, named, shows_a_table)
    return [Chat(*row) for row in await connection.execute(query)]


async def chats_where(connection: AsyncConnection, which: sa.ColumnElement[bool]) -> list[Chat]:
    return [Chat(*row) for row in await connection.execute(sa.select(*CHAT_COLUMNS).where(which))]


async def move_chat(connection: AsyncConnection, old: Chat, new: Chat) -> None:
    """The old chat's settings win over any that the new one picked up in the meantime."""
    for _, settings in await load_chats(connection, [old.key]):
        await save_chat(connection, new, settings)
        await daily_chats.move_chat(connection, old.key, new.key)
    there = boards.c.chat_key == old.key
    shown_there = sa.select(boards.c.table_id).where(there)
    live_there = shown_there.where(BOARD_IS_LIVE)
    guests = participants.c.table_id.in_(shown_there) & (participants.c.guest_chat == old.key)
    unsent = {"state": BoardState.NEEDS_COPY.value, "message": None, "shown": None}
    moved = sa.select(subscribers.alias().c.person_id).filter_by(chat_key=new.key)
    to_move = (subscribers.c.chat_key == old.key) & subscribers.c.person_id.not_in(moved)
    for statement in (
        sa.update(subscribers).where(to_move).values(chat_key=new.key),
        sa.delete(chats).where(chats.c.key == old.key),
        sa.update(tables).where(tables.c.chat_key == old.key).values(chat_key=new.key),
        sa.update(tables).where(tables.c.id.in_(live_there)).values(due=0),
        sa.update(participants).where(guests).values(guest_chat=new.key),
        sa.update(boards).where(there, BOARD_IS_LIVE).values(unsent),
        sa.update(boards).where(there).values(chat_key=new.key),
    ):
        await connection.execute(statement)


async def mark_removed(
    connection: AsyncConnection, platform: str, chat_or_server: str, when: float | None
) -> None:
    """Start, or with None call off, the countdown to erasing a chat or a server's chats.

    A countdown that is already running is never put back. Those who asked for mentions go at once.
    """
    removed_at = None if when is None else sa.func.coalesce(chats.c.removed_at, when)
    update = sa.update(chats).where(chats.c.platform == platform).values(removed_at=removed_at)
    await connection.execute(update.where(chats.c.server == chat_or_server))
    # The oldest Discord servers share their id with their first channel.
    one_chat = (chats.c.key == f"{platform}:{chat_or_server}") & SERVER.is_distinct_from(
        chat_or_server
    )
    server = SERVER if when is None else sa.literal(DELETED_FROM).concat(SERVER)
    await connection.execute(update.where(one_chat).values(server=server))
    if when is not None:
        named = one_chat | (chats.c.server == chat_or_server)
        left = sa.select(chats.c.key).where(chats.c.platform == platform, named)
        await connection.execute(sa.delete(subscribers).where(subscribers.c.chat_key.in_(left)))


async def load_preferences(connection: AsyncConnection, person: PersonId) -> Preferences:
    columns = preferences.c.wants_dms, preferences.c.told_about_dms, preferences.c.auto_roll
    query = sa.select(*columns).where(
        preferences.c.platform == person.platform, preferences.c.person_id == person.id
    )
    row = (await connection.execute(query)).first()
    return Preferences(*row) if row else Preferences()


async def change_preferences(
    connection: AsyncConnection, person: PersonId, **changes: bool
) -> None:
    chosen = replace(await load_preferences(connection, person), **changes)
    key = {"platform": person.platform, "person_id": person.id}
    await upsert(connection, preferences, key | asdict(chosen))
