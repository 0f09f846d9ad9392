"""What happens to a chat's tables when it gets a new id, or the bot is removed from it."""

import logging
from dataclasses import replace

from sqlalchemy.ext.asyncio import AsyncConnection

from engine.club.results import move_results
from engine.delivery.boards import BoardUpdater
from engine.port import Chat, Clock
from engine.store import chats
from engine.store.connecting import StoreError
from engine.store.database import Database
from engine.store.rows import Participant
from engine.tables.cache import ChatCache
from engine.tables.loader import TableLoader
from engine.tables.table import ChatState, Table
from engine.tables.timed_actions import TimedActions

log = logging.getLogger(__name__)


class ChatChanges:
    def __init__(
        self,
        database: Database,
        cache: ChatCache,
        loader: TableLoader,
        boards: BoardUpdater,
        actions: TimedActions,
        clock: Clock,
    ) -> None:
        self._database = database
        self._cache = cache
        self._loader = loader
        self._boards = boards
        self._actions = actions
        self._clock = clock

    async def move(self, old: Chat, new: Chat) -> None:
        """Carry a chat's settings, tables and results over to its new id."""
        try:
            async with self._loader.using(old) as source, self._loader.using(new) as target:
                if source is not target and source.is_stored:
                    await self._move_rows(source, old, new)
                    target.settings, target.is_stored = source.settings, True
                    source.is_stored = False
                    for table in list(source.tables.values()):
                        self._move_table(table, source, target)
        except StoreError as error:
            log.error("Could not move chat %s to %s: %s", old.key, new.key, error)

    async def set_membership(self, platform: str, chat_or_server: str, member: bool) -> None:
        when = None if member else self._clock.now()
        try:
            await self._database.write(
                lambda it: chats.mark_removed(it, platform, chat_or_server, when)
            )
            if not member:
                await self._give_up_boards(platform, chat_or_server)
        except StoreError:
            log.warning("Could not note that the bot joined or left %s", chat_or_server)

    async def _move_rows(self, source: ChatState, old: Chat, new: Chat) -> None:
        async def save(connection: AsyncConnection) -> None:
            await chats.move_chat(connection, old, new)
            await move_results(connection, old, new)

        # Results that are saved from here on must already go to the new chat.
        source.chat = new
        try:
            await self._database.write(save)
        finally:
            source.chat = old

    def _move_table(self, table: Table, source: ChatState, target: ChatState) -> None:
        target.tables[table.id] = source.tables.pop(table.id)
        if table.home is source:
            table.home = target

        def moved(people: tuple[Participant, ...]) -> tuple[Participant, ...]:
            return tuple(
                replace(it, guest_chat=target.key) if it.guest_chat == source.key else it
                for it in people
            )

        header = table.header
        if any(it.guest_chat == source.key for it in header.everybody):
            seated, waiting = moved(header.participants), moved(header.waiting)
            table.header = replace(header, participants=seated, waiting=waiting)
        for board in table.boards:
            if board.chat_state is source:
                self._boards.move(table, board, target)

    async def _give_up_boards(self, platform: str, chat_or_server: str) -> None:
        async with self._database.read() as connection:
            found = await chats.chats_with_live_boards(connection, platform, chat_or_server)
        for chat in filter(self._cache.serves, found):
            async with self._loader.using(chat) as state:
                for table in list(state.tables.values()):
                    if board := table.board_in(chat):
                        self._boards.give_up(table, board)
                        await self._actions.run(table)
