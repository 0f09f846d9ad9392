"""The one way to change a table: lock it, change it, commit, set its clocks, tell the listener."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import replace

from sqlalchemy.ext.asyncio import AsyncConnection

from engine.club.practice import record_practice
from engine.club.results import record_result
from engine.port import Clock, Request
from engine.rules.events import Event
from engine.store import tables as stored
from engine.store.chats import ChatSettings, save_chat
from engine.store.connecting import StoreError
from engine.store.database import Bulk, Database
from engine.store.forgetting import blank_the_forgotten
from engine.store.rows import BoardState, Checkpoint, Ending, Header
from engine.tables import auto_roll, cups, mentions, sharing
from engine.tables.board_status import BoardStatus
from engine.tables.cache import ChatCache
from engine.tables.checkpoints import Checkpoints
from engine.tables.finishing import finished_games
from engine.tables.listener import TableListener
from engine.tables.practice import practice_game
from engine.tables.refusal import Refusal
from engine.tables.replay import restore
from engine.tables.scheduler import TurnScheduler
from engine.tables.table import Board, ChatState, Table
from engine.tables.uptime import Uptimes


class TableWriter:
    def __init__(
        self,
        database: Database,
        cache: ChatCache,
        scheduler: TurnScheduler,
        checkpoints: Checkpoints,
        listener: TableListener,
        uptimes: Uptimes,
        clock: Clock,
    ) -> None:
        self._database = database
        self._cache = cache
        self._scheduler = scheduler
        self._checkpoints = checkpoints
        self._listener = listener
        self._uptimes = uptimes
        self._clock = clock

    @asynccontextmanager
    async def change(self, table: Table, cause: Request | None = None) -> AsyncIterator[None]:
        """Whatever the block does to the table is committed before anybody sees it, or undone."""
        successor = None
        async with self._locked(table, cause):
            if table.unsure:
                await self._reload(table)
            header, logged = table.header, len(table.play.log) if table.play else 0
            boards = list(table.boards)
            try:
                yield
                if header.salt is None:
                    await auto_roll.recall(self._database, table)
                successor = await self._commit(table, header, logged, boards)
            except BaseException as error:
                table.boards = [it if it in boards else _closed(it) for it in table.boards]
                log = table.play.log if table.play else []
                untouched = table.header is header and len(log) == logged
                table.unsure = isinstance(error, StoreError)
                if not (untouched and isinstance(error, Refusal)):
                    await restore(self._database, table, header, log[:logged])
                raise
        if successor:
            self._scheduler.schedule(successor)
            await self._listener.table_changed(successor, None)

    async def create(self, table: Table, cause: Request, previous: Header | None = None) -> None:
        """The table takes its place in the chat at once, so that no rival can slip in.

        Its first board is where it was asked for. Its people may come from a `previous` table,
        and may have been forgotten since.
        """
        here = table.boards[0].chat_state

        async def save(connection: AsyncConnection) -> None:
            await save_chat(connection, here.chat, here.settings)
            header = None
            if previous:
                _, header = await blank_the_forgotten(connection, previous, previous, table.header)
            await self._insert(connection, table, header)
            to_mention = await mentions.choose(connection, table, cause, self._clock.now())
            table.boards[0].to_mention = to_mention

        self._cache.add(table)
        async with self._locked(table, cause):
            try:
                await auto_roll.recall(self._database, table)
                log = table.play.log if table.play else []
                await self._database.write(save, stored.log_rows(table.id, log, 0))
            except BaseException:
                self._cache.remove(table)
                table.revise(ending=Ending.CANCELLED)
                self._look_for_new_tables(table)
                table.boards = []
                raise
            here.is_stored = True

    async def add_board(self, table: Table, board: Board) -> None:
        """Call inside `change`. The board stays closed unless that change is committed.

        Its row is written first, so that a seat whose commit is in doubt has a board to go by.
        """
        state = board.chat_state

        async def save(connection: AsyncConnection) -> None:
            await save_chat(connection, state.chat, state.settings)
            await stored.add_board(connection, table.id, _closed(board).to_store())

        await self._database.write(save)
        state.is_stored = True
        self._cache.add_board(table, board)

    async def save_settings(self, state: ChatState, settings: ChatSettings) -> None:
        """Boards are redrawn if they are to look different."""
        before, state.settings = state.settings, settings
        try:
            await self._database.write(lambda it: save_chat(it, state.chat, state.settings))
        except Exception:
            state.settings = before
            raise
        state.is_stored = True
        if (before.language, before.pictures) != (settings.language, settings.pictures):
            for table in state.open_tables():
                async with self.change(table):
                    table.revise()

    @asynccontextmanager
    async def _locked(self, table: Table, cause: Request | None) -> AsyncIterator[None]:
        """Whatever happens under the lock, the clocks are set and the listener is told."""
        answerable = None
        try:
            async with table.lock:
                table.changing = True
                try:
                    yield
                    answerable = cause
                except StoreError:
                    # Nobody's moves can be saved, so the time up to here is not held against them.
                    self._scheduler.pause(table, restart_clocks=True)
                    raise
                finally:
                    table.changing, table.version = False, table.count_changes()
                    self._scheduler.schedule(table)
        finally:
            await self._listener.table_changed(table, answerable)

    async def _reload(self, table: Table) -> None:
        async with self._database.read() as connection:
            loaded = await stored.load_tables(connection, [table.id])
        known = {None, *(it.person for it in table.header.everybody)}
        for found in loaded:
            await restore(self._database, table, found.header, found.log, found.damage)
        # A guest whose commit has landed after all needs the board that its failure has closed.
        arrived = {it.guest_chat for it in table.header.everybody if it.person not in known}
        for board in table.boards:
            if board.seat is None and board.chat_state.key in arrived and not board.status.is_live:
                self._cache.add_board(table, replace(board, status=BoardStatus()))
        table.unsure = False
        if table.header.cup and table.header.ending:
            self._look_for_new_tables(table)

    def _look_for_new_tables(self, near: Table) -> None:
        """A write whose answer was lost may have stored a table that is not in memory."""
        for state in near.chats():
            state.is_awake = False
        self._uptimes.of(near.home.chat).next_due = 0

    async def _commit(
        self, table: Table, before: Header, logged: int, boards: list[Board]
    ) -> Table | None:
        """Returns the next lobby, if this change has ended a game of a cup that goes on."""
        play = table.play
        if play and play.game.over and not table.header.ending:
            table.revise(ending=Ending.FINISHED)
        entries = play.log[logged:] if play else []
        if table.header is before and not entries:
            return None
        rows = [stored.log_rows(table.id, entries, logged)]
        if added := [it.to_store() for it in table.boards if it not in boards]:
            rows.append(stored.board_rows(table.id, added))
        if table.has_due_time:
            # After a crash this table must be woken at once, since its boards may be behind.
            in_use = Checkpoint(self._uptimes.of(table.home.chat).name)
            rows.append(stored.checkpoint_row(table.id, in_use))
        successor = None
        if table.header is before:
            await self._database.write_rows(*rows)
        elif table.header.ending is Ending.DAMAGED:
            await self._database.write(lambda it: stored.set_aside(it, table.id), *rows)
        else:
            successor = await self._commit_header(table, before, rows)
        if table.has_due_time:
            table.has_due_time = False
            self._checkpoints.save_soon(table)
        return successor

    async def _commit_header(self, table: Table, before: Header, rows: list[Bulk]) -> Table | None:
        ends = bool(table.header.ending and not before.ending)
        if ends:
            table.header = replace(table.header, ended_at=self._clock.now())
        finishes = ends and table.header.ending is Ending.FINISHED
        results = finished_games(table, cups.champions(table)) if finishes else []
        practised = practice_game(table) if ends else None
        sequel = cups.next_header(table, self._clock.now()) if finishes else None

        async def save(connection: AsyncConnection) -> tuple[Event, ...]:
            if practised:
                await record_practice(connection, practised)
            news = table.header.news
            for finished in results:
                news += await record_result(connection, finished)
            header = replace(table.header, news=news)
            header, following = await blank_the_forgotten(connection, before, header, sequel)
            await stored.update_table(connection, before, header)
            if following:
                await self._insert(connection, self._successor(table, following))
            return news

        table.header = replace(table.header, news=await self._database.write(save, *rows))
        successor = self._successor(table, sequel) if sequel else None
        return successor if successor and self._cache.add(successor) else None

    def _successor(self, table: Table, header: Header) -> Table:
        """A cup's next table, with a new board wherever this one is shown."""
        successor = Table(table.home, header, table.randomness)
        successor.host_seen_at = self._clock.monotonic()
        successor.boards = sharing.boards_after(table)
        return successor

    async def _insert(
        self, connection: AsyncConnection, table: Table, header: Header | None = None
    ) -> None:
        chat, boards = table.home.chat, [it.to_store() for it in table.boards]
        uptime = self._uptimes.of(chat).name
        await stored.create_table(connection, chat.key, header or table.header, boards, uptime)


def _closed(board: Board) -> Board:
    return replace(board, status=BoardStatus(BoardState.CLOSED))
