"""What gives way to a table that somebody opens or joins."""

from engine.chat.context import RequestContext
from engine.delivery.boards import BoardUpdater
from engine.port import Clock, Person, PersonId, Reach
from engine.store.rows import Ending
from engine.tables import automatic, lobby, sharing
from engine.tables.table import Board, Table
from engine.tables.writer import TableWriter


class RoomMaker:
    def __init__(self, writer: TableWriter, boards: BoardUpdater, clock: Clock) -> None:
        self._writer = writer
        self._boards = boards
        self._clock = clock

    def take_over(self, board: Board) -> None:
        """Where a place is one message, the table that it showed before must stop editing it."""
        if board.reach is not Reach.EDITS:
            return
        for table in board.chat_state.tables.values():
            for old in table.shared_boards():
                if old.place == board.place:
                    self._boards.give_up(table, old)

    async def close_a_dormant_table(self, context: RequestContext, clock: int) -> None:
        """Free a place in a full chat. Lobbies and practice games go first, then the oldest."""
        state, person = context.chat_state, context.person_id
        spare = [it for it in lobby.tables_alike(state, clock) if _may_give_way(it, person)]
        if spare and not lobby.has_room(state, clock):
            table = min(spare, key=lambda it: (_is_contested(it), it.header.opened_at))
            async with self._writer.change(table):
                if _may_give_way(table, person):
                    await automatic.close_now(table, Ending.IDLE)

    async def leave_where_brought(self, context: RequestContext, chosen: Table) -> None:
        """A seat that the person never asked for gives way to the one that they have chosen."""
        person = context.person_id
        for table in context.chat_state.open_tables():
            if table is chosen or table.is_slow or chosen.is_slow:
                continue
            if lobby.was_brought(table, person):
                async with self._writer.change(table):
                    if lobby.was_brought(table, person):
                        lobby.leave(table, person, self._clock.monotonic())

    async def leave_earlier_lobby(self, context: RequestContext, who: Person, when: float) -> None:
        """Take the person out of a lobby that was open at `when`, so they can join this one.

        That lobby may have been deleted with its Leave button, and the bot is not told of that.
        """
        state, person = context.chat_state, PersonId(context.chat.platform, who.id)
        pressed = sharing.table_at(state, context.request.place)
        table = lobby.table_tying_down(state, person, but=pressed)
        if table and table.header.opened_at <= when:
            async with self._writer.change(table):
                if table.in_lobby and table.has(person):
                    lobby.leave(table, person, self._clock.monotonic())


def _may_give_way(table: Table, asker: PersonId) -> bool:
    """A correspondence game is dormant between any two moves, and no player may void a game."""
    is_protected = _is_contested(table) and (table.is_slow or table.has(asker))
    return table.is_dormant and not (table.header.ending or is_protected)


def _is_contested(table: Table) -> bool:
    return bool(table.play or table.cup_has_begun) and not table.is_practice
