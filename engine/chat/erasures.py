"""Erasing a person, and taking them out of the tables that this process serves."""

from contextlib import suppress
from dataclasses import replace
from functools import partial

from engine.chat.posting import PostedLobbies
from engine.chat.replies import ReplyQueue
from engine.club.erasing import forget
from engine.delivery.boards import BoardUpdater
from engine.port import Clock, PersonId
from engine.store import forgetting
from engine.store.connecting import StoreError
from engine.store.database import Database
from engine.store.rows import Arrival, Ending
from engine.tables import attendance, cups, lobby, moves
from engine.tables.cache import ChatCache
from engine.tables.loader import TableLoader
from engine.tables.table import Table
from engine.tables.writer import TableWriter


class Erasures:
    def __init__(
        self,
        database: Database,
        cache: ChatCache,
        loader: TableLoader,
        writer: TableWriter,
        boards: BoardUpdater,
        posted: PostedLobbies,
        replies: ReplyQueue,
        clock: Clock,
    ) -> None:
        self._database = database
        self._cache = cache
        self._loader = loader
        self._writer = writer
        self._boards = boards
        self._posted = posted
        self._replies = replies
        self._clock = clock

    async def forget(self, person: PersonId) -> None:
        erase = partial(forget, person=person, now=self._clock.now())
        self._posted.forget(person)
        self._replies.held.pop(person, None)
        await self._close_private_tables(person)
        await self._database.write(erase)
        # The person is erased by now. If the rest fails, housekeeping gives up their seats later.
        with suppress(StoreError):
            await self.apply_pending()
            # Another process may have been saving a table of theirs at that very moment.
            await self._database.write(erase)
            async with self._database.read() as connection:
                await forgetting.empty_the_journal(connection)

    def forget_private_chat(self, person: PersonId) -> None:
        """Call this after answering /forgetme, since the answer needs the chat's language."""
        self._cache.forget_settings(person.private_chat)

    async def apply_pending(self) -> None:
        """Take forgotten people out of this process's tables. Other processes do so for theirs."""
        async with self._database.read() as connection:
            pending = await forgetting.load_pending_erasures(connection)
        for table_id, noted_at in pending.items():
            await self._loader.wake([table_id])
            if table := self._cache.tables.get(table_id):
                async with self._writer.change(table), self._database.read() as connection:
                    forgotten = await forgetting.forgotten_at(connection, table.header)
                    still_shown_in = await forgetting.chats_showing(connection, table.id)
                    self._drop_erased_chats(table, still_shown_in)
                    _unseat(table, forgotten)
                await self._database.write(
                    partial(forgetting.drop_pending_erasure, table_id=table_id, noted_at=noted_at)
                )

    def _drop_erased_chats(self, table: Table, still_shown_in: set[str]) -> None:
        """A shared table goes on without the private chat of somebody who has been forgotten."""
        for board in [it for it in table.boards if it.seat is None]:
            state = board.chat_state
            if state.chat.private and state.key not in still_shown_in and table.has_guest_chats:
                if state is table.home:
                    _mark_home_as_erased(table)
                self._boards.give_up(table, board)
                self._cache.leave_chat(table, state)
                state.is_stored = False

    async def _close_private_tables(self, person: PersonId) -> None:
        """End the games before their rows are erased, so that no move is added to them."""
        if not self._cache.serves(person.private_chat):
            return
        async with self._loader.using(person.private_chat) as state:
            while table := next(filter(_may_still_write, state.shared_tables()), None):
                async with self._writer.change(table):
                    if not table.header.ending:
                        table.revise(ending=Ending.CANCELLED)


def _may_still_write(table: Table) -> bool:
    """A shared table is other people's too, so the person only leaves it."""
    return not table.has_guest_chats and (not table.header.ending or table.changing)


def _mark_home_as_erased(table: Table) -> None:
    """Mark the home's seats, which would otherwise count for the chat that becomes the home."""
    marked = (
        it if it.guest_chat or it.computer else replace(it, guest_chat=forgetting.ERASED_CHAT)
        for it in table.header.participants
    )
    table.revise(participants=tuple(marked))


def _unseat(table: Table, forgotten: set[PersonId]) -> None:
    for person in forgotten:
        table.dms.pop(person, None)
    if table.home.chat in [it.private_chat for it in forgotten]:
        # The chat's rows are gone, so nothing can be added to this table's.
        table.home.is_stored = False
        table.revise(ending=table.header.ending or Ending.CANCELLED)
        return
    blanked = forgetting.without(table.header, forgotten)
    table.revise(participants=blanked.participants, waiting=blanked.waiting)
    gone = {at for at, it in enumerate(table.header.participants) if forgetting.is_forgotten(it)}
    rivals = [at for at in gone if blanked.participants[at].arrival is not Arrival.BROUGHT]
    if len(rivals) == 1 and attendance.is_cup_of_two(table):
        # Nobody's press starts this game, so there is no request to take a salt from.
        cups.begin_to_concede(table, table.randomness.table_id())
    if not table.play:
        lobby.remove(table, gone)
    for seat in table.people():
        if table.seated[seat] in gone and not table.header.ending:
            moves.leave(table, seat)
