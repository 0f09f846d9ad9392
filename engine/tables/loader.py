"""Bringing tables from the database into memory."""

import asyncio
from collections.abc import AsyncIterator, Collection
from contextlib import asynccontextmanager

from engine.port import Chat, Clock
from engine.store import chats, schedule, tables
from engine.store.database import Database
from engine.store.rows import StoredTable
from engine.tables.board_status import BoardStatus
from engine.tables.cache import ChatCache
from engine.tables.checkpoints import Checkpoints
from engine.tables.listener import TableListener
from engine.tables.randomness import Randomness
from engine.tables.refusal import Refusal
from engine.tables.replay import restore
from engine.tables.table import Board, ChatState, DmState, Table


class TableLoader:
    def __init__(
        self,
        database: Database,
        cache: ChatCache,
        checkpoints: Checkpoints,
        listener: TableListener,
        randomness: Randomness,
        clock: Clock,
    ) -> None:
        self._database = database
        self._cache = cache
        self._checkpoints = checkpoints
        self._listener = listener
        self._randomness = randomness
        self._clock = clock
        self._loading: dict[str, asyncio.Event] = {}

    @asynccontextmanager
    async def using(self, chat: Chat) -> AsyncIterator[ChatState]:
        """A chat with all its live tables, none of which goes to sleep meanwhile."""
        state = self._cache.get(chat)
        state.users += 1
        try:
            async with state.waking:
                if not state.is_awake:
                    await self._wake_chat(state)
            yield state
        finally:
            state.users -= 1
            state.used_at = self._clock.monotonic()

    @asynccontextmanager
    async def using_table(self, table_id: str) -> AsyncIterator[Table]:
        """An open table of any chat that this process serves, which stays awake meanwhile."""
        async with self._database.read() as connection:
            home = await schedule.home_of_open_table(connection, table_id)
        if not home or not self._cache.serves(home):
            raise Refusal("refusal-over")
        async with self.using(home) as state:
            yield await self.find(state, table_id)

    async def wake(self, table_ids: Collection[str]) -> None:
        """Load those of the tables that this process serves and does not have in memory."""
        # One load of a table at a time, or an older reading of it could replace a newer one.
        while busy := next((self._loading[it] for it in table_ids if it in self._loading), None):
            await busy.wait()
        wanted = [it for it in dict.fromkeys(table_ids) if it not in self._cache.tables]
        if not wanted:
            return
        done = asyncio.Event()
        self._loading |= dict.fromkeys(wanted, done)
        try:
            await self._load(wanted)
        finally:
            for table_id in wanted:
                del self._loading[table_id]
            done.set()

    async def find(self, state: ChatState, table_id: str, *, with_game: bool = False) -> Table:
        """A table that is or was shown in the chat. One that is over is replayed only if asked."""
        if table := state.tables.get(table_id):
            return table
        async with self._database.read() as connection:
            loaded = await tables.load_tables(connection, [table_id], with_log=with_game)
        for found in loaded:
            if found.header.ending and any(it.chat_key == state.chat.key for it in found.boards):
                table = Table(state, found.header, self._randomness)
                if with_game or found.damage:
                    await restore(self._database, table, found.header, found.log, found.damage)
                return table
        raise Refusal("refusal-no-such-table")

    async def _wake_chat(self, state: ChatState) -> None:
        async with self._database.read() as connection:
            if not state.is_stored:
                self._cache.add_settings(await chats.load_chats(connection, [state.chat.key]))
            live = await schedule.tables_shown_in(connection, state.chat) if state.is_stored else ()
        await self.wake(live)
        state.is_awake = True

    async def _load(self, table_ids: Collection[str]) -> None:
        async with self._database.read() as connection:
            loaded = await tables.load_tables(connection, table_ids)
            keys = {it.chat_key for it in loaded}
            keys |= {board.chat_key for it in loaded for board in it.boards}
            settings = await chats.load_chats(connection, keys)
        # An unused chat may leave memory during any wait, so these get a user before the next one.
        self._cache.add_settings(settings)
        states = {key: self._cache.chats[key] for key in keys & self._cache.chats.keys()}
        for state in states.values():
            state.users += 1
        try:
            for found in loaded:
                if (home := states.get(found.chat_key)) and self._cache.serves(home.chat):
                    await self._install(Table(home, found.header, self._randomness), found, states)
        finally:
            for state in states.values():
                state.users -= 1

    async def _install(
        self, table: Table, found: StoredTable, states: dict[str, ChatState]
    ) -> None:
        await restore(self._database, table, found.header, found.log, found.damage)
        table.version = table.count_changes()
        table.dms = {person: DmState(message) for person, message in found.dm_messages.items()}
        for it in found.boards:
            if state := states.get(it.chat_key):
                status = BoardStatus(it.state, it.message, it.shown, it.mentioned)
                board = Board(it.number, state, it.thread, it.may_attach, status, seat=it.seat)
                table.boards.append(board)
        if self._cache.add(table):
            self._checkpoints.restore(table, found.checkpoint)
            self._listener.table_woke(table)
            if not table.has_due_time:
                self._checkpoints.save_soon(table)
