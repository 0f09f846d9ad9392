"""Where somebody takes their turns when all play together: on their own board, or the chat's."""

from engine.chat.context import RequestContext
from engine.chat.handlers.next_game import offer_next_game
from engine.chat.routes import Routes
from engine.delivery.boards import BoardUpdater
from engine.port import Urgency
from engine.screens.buttons import Verb
from engine.store.rows import BoardState
from engine.tables import moves, together
from engine.tables.board_status import BoardStatus
from engine.tables.loader import TableLoader
from engine.tables.refusal import Refusal
from engine.tables.table import Board, Table
from engine.tables.writer import TableWriter

routes = Routes()

LINK = "turn"


@routes.press(Verb.MY_TURN, table=True)
async def play_my_turn(
    context: RequestContext, table: Table, *, writer: TableWriter, boards: BoardUpdater
) -> None:
    if table.is_an_onlooker(context.person_id):
        await offer_next_game(context, table)
    elif context.replies_privately:
        await _open(context, table, writer, boards)
    else:
        moves.own_seat(table, context.person_id)
        context.open_private_chat(LINK, table.id, context.translator("receipt-own-board"))


@routes.link(LINK)
async def follow_link(
    context: RequestContext,
    table_id: str,
    *,
    loader: TableLoader,
    writer: TableWriter,
    boards: BoardUpdater,
) -> None:
    async with loader.using_table(table_id) as table:
        await _open(context, table, writer, boards)


@routes.press(Verb.PLAY_HERE, table=True)
async def play_here(context: RequestContext, table: Table, *, writer: TableWriter) -> None:
    if table.is_an_onlooker(context.person_id):
        await offer_next_game(context, table)
        return
    async with writer.change(table, context.request):
        seat = _take_seat(context, table, plays_here=True)
        is_shown = together.line_for(table, context.chat_state)[:1] == [seat]
    if is_shown:
        context.toast(context.translator("receipt-playing-here"), Urgency.RECEIPT)
    else:
        context.toast(context.translator("receipt-playing-here-later"))


async def _open(
    context: RequestContext, table: Table, writer: TableWriter, boards: BoardUpdater
) -> None:
    request = context.request
    under = table.board_under(request)
    # A press on the own board itself is answered with that board, and needs no new copy.
    is_there = bool(under and under.is_ephemeral)
    async with writer.change(table, request if is_there else None):
        seat = _take_seat(context, table, plays_here=False)
        if table.chat_of(seat).chat.private:
            raise Refusal("refusal-stale")
        if not (board := table.own_board(seat)):
            board = _closed_board(context, table, seat)
            await writer.add_board(table, board)
    if not is_there:
        await boards.open_own(table, board, request)


def _closed_board(context: RequestContext, table: Table, seat: int) -> Board:
    number, request = max(it.number for it in table.boards) + 1, context.request
    place = context.chat_state, request.place.thread, request.may_attach
    return Board(number, *place, BoardStatus(BoardState.CLOSED), seat=seat)


def _take_seat(context: RequestContext, table: Table, plays_here: bool) -> int:
    """Somebody who was away comes back by asking for their turn."""
    seat, play = moves.own_seat(table, context.person_id), table.running()
    together.set_plays_here(table, seat, plays_here)
    if play.seats[seat].away:
        moves.come_back(play, seat)
    return seat
