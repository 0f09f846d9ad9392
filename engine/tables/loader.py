"""Bringing tables from the database into memory."""

import asyncio
from collections.abc import AsyncIterator, Collection, Iterable, Mapping
from contextlib import AsyncExitStack, asynccontextmanager

from engine.port import Chat, Clock, Reach
from engine.store import chats, schedule, tables
from engine.store.database import Database
from engine.store.rows import BoardState, StoredTable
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
    async def using_all(self, wanted: Iterable[Chat]) -> AsyncIterator[list[ChatState]]:
        """As `using`, for those of the chats that this process serves."""
        async with AsyncExitStack() as stack:
            served = filter(self._cache.serves, wanted)
            yield [await stack.enter_async_context(self.using(it)) for it in served]

    @asynccontextmanager
    async def using_table(self, table_id: str) -> AsyncIterator[Table]:
        """An open table of any chat that this process serves, which stays awake meanwhile."""
        async with self._database.read() as connection:
            home = await schedule.home_of_open_table(connection, table_id)
        if not home:
            raise Refusal("refusal-over")
        if not self._cache.serves(home):
            raise Refusal("refusal-served-elsewhere")
        async with self.using(home) as state:
            # It may have left its home, and go on in other chats.
            await self.wake([table_id])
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
            others = _chat_keys(loaded) - {state.chat.key}
            settings = await chats.load_chats(connection, others) if others else []
        here = [it for found in loaded for it in found.boards if it.chat_key == state.chat.key]
        if not here:
            raise Refusal("refusal-no-such-table")
        (found,) = loaded
        if not found.header.ending:
            # A closed own board does not wake its table with its chat, yet a press reopens it.
            if any(it.seat is not None for it in here):
                await self.wake([table_id])
            if table := state.tables.get(table_id):
                return table
            is_shown = any(it.state is not BoardState.CLOSED for it in here)
            raise Refusal("refusal-served-elsewhere" if is_shown else "refusal-no-such-table")
        states = self._states(others, settings) | {state.chat.key: state}
        table = Table(states.get(found.chat_key, state), found.header, self._randomness)
        table.boards = _boards(found, states)
        for board in table.boards:
            board.status = BoardStatus(BoardState.CLOSED, board.status.message)
        if with_game or found.damage:
            await restore(self._database, table, found.header, found.log, found.damage)
        return table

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
            keys = _chat_keys(loaded)
            settings = await chats.load_chats(connection, keys)
        # An unused chat may leave memory during any wait, so these get a user before the next one.
        states = self._states(keys, settings)
        for state in states.values():
            state.users += 1
        try:
            for found in loaded:
                if (home := states.get(found.chat_key)) and self._cache.serves(home.chat):
                    await self._install(Table(home, found.header, self._randomness), found, states)
        finally:
            for state in states.values():
                state.users -= 1

    def _states(
        self, keys: set[str], settings: Iterable[tuple[Chat, chats.ChatSettings]]
    ) -> dict[str, ChatState]:
        self._cache.add_settings(settings)
        return {key: self._cache.chats[key] for key in keys & self._cache.chats.keys()}

    async def _install(
        self, table: Table, found: StoredTable, states: dict[str, ChatState]
    ) -> None:
        await restore(self._database, table, found.header, found.log, found.damage)
        table.version = table.count_changes()
        table.dms = {person: DmState(message) for person, message in found.dm_messages.items()}
        table.boards = _boards(found, states)
        if self._cache.add(table):
            self._checkpoints.restore(table, found.checkpoint)
            self._listener.table_woke(table)
            if not table.has_due_time:
                self._checkpoints.save_soon(table)


def _chat_keys(loaded: Collection[StoredTable]) -> set[str]:
    shown_in = {board.chat_key for it in loaded for board in it.boards}
    return shown_in | {it.chat_key for it in loaded}


def _boards(found: StoredTable, states: Mapping[str, ChatState]) -> list[Board]:
    boards = []
    for it in found.boards:
        if state := states.get(it.chat_key):
            status = BoardStatus(it.state, it.message, it.shown, it.mentioned)
            board = Board(it.number, state, it.thread, it.may_attach, status, seat=it.seat)
            board.reach = it.reach
            if it.reach is Reach.ANSWERS:
                # What lets the bot answer is a secret of the platform's, and is not stored.
                board.awake_until = None
            boards.append(board)
    return boards
