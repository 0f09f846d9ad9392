"""The buttons of a running game."""

from collections.abc import Sequence
from functools import partial

from engine.chat.context import RequestContext
from engine.chat.handlers.next_game import offer_next_game
from engine.chat.limits import SingleTaps
from engine.chat.routes import Routes, number
from engine.delivery.hidden_rolls import HiddenRollDMs
from engine.port import MAX_NOTE, Urgency
from engine.rules.events import Event
from engine.screens import parts
from engine.screens.buttons import Verb
from engine.screens.log import tell
from engine.store.chats import change_preferences
from engine.store.database import Database
from engine.tables import automatic, lobby, moves
from engine.tables.refusal import QuietRefusal, Refusal
from engine.tables.table import Draft, Table
from engine.tables.writer import TableWriter
from engine.views.game_view import DRAFT

routes = Routes()


@routes.press(Verb.MOVE, limited=False, table=True)
async def move(
    context: RequestContext,
    table: Table,
    moves_seen: str,
    action: str,
    *,
    writer: TableWriter,
    dms: HiddenRollDMs,
) -> None:
    if table.play and table.play.together:
        raise Refusal("refusal-stale")
    await _press_move(context, table, moves_seen, action, writer)
    await _add_dm_advice(context, table, dms)


@routes.press(Verb.TURN, limited=False, table=True)
async def move_together(
    context: RequestContext,
    table: Table,
    seat: str,
    moves_seen: str,
    action: str,
    *,
    writer: TableWriter,
) -> None:
    """Everybody is on turn, so a move on the chat's board must say whose it is."""
    if table.seat_of(context.person_id) not in (None, number(seat)):
        raise Refusal("refusal-others-turn")
    await _press_move(context, table, moves_seen, action, writer)


async def _press_move(
    context: RequestContext, table: Table, moves_seen: str, action: str, writer: TableWriter
) -> None:
    if table.is_an_onlooker(context.person_id):
        await offer_next_game(context, table)
        return
    async with writer.change(table, context.request):
        seat, play = moves.own_seat(table, context.person_id), table.running()
        if play.seats[seat].away and number(moves_seen) <= play.moves:
            # Whoever reaches for a move is back, even if the computer has made that move.
            moves.come_back(play, seat)
            try:
                moves.check_turn(table, seat, number(moves_seen))
            except Refusal:
                context.toast(context.translator("receipt-back-late"))
                return
        moves.check_turn(table, seat, number(moves_seen))
        if action.startswith(DRAFT):
            events = _tap(context, table, seat, action.removeprefix(DRAFT))
        else:
            events = _play(context, table, seat, [action])
    _tell_unless_shown(context, table, events)


@routes.command("move", listed=False)
async def typed_move(context: RequestContext, argument: str, *, writer: TableWriter) -> None:
    """For the console, where people would rather type `13/8 8/5`."""
    if not context.chat_state.traits.typed_moves:
        raise QuietRefusal("refusal-command")
    tables = context.chat_state.open_tables()
    table = next((it for it in tables if it.play and it.has(context.person_id)), None)
    if table is None:
        raise Refusal("refusal-no-table")
    async with writer.change(table, context.request):
        seat, play = moves.own_seat(table, context.person_id), table.running()
        moves.check_turn(table, seat, play.moves)
        written = parts.view_of(table, context.viewer).read_move(seat, argument)
        _play(context, table, seat, [written])


@routes.press(Verb.PEEK, limited=False, table=True)
async def peek(context: RequestContext, table: Table, *, dms: HiddenRollDMs) -> None:
    async with table.lock:
        seat = moves.own_seat(table, context.person_id)
        if hidden := table.running().match.view(seat).hidden:
            context.toast(parts.view_of(table, context.viewer).hidden(hidden), Urgency.ALERT)
        else:
            context.toast(context.translator("peek-nothing"))
    await _add_dm_advice(context, table, dms)


@routes.press(Verb.AUTO_ROLL, table=True)
async def auto_roll(
    context: RequestContext,
    table: Table,
    *,
    writer: TableWriter,
    taps: SingleTaps,
    database: Database,
) -> None:
    async with writer.change(table, context.request):
        seat, play = moves.own_seat(table, context.person_id), table.running()
        if taps.admit((table.id, seat)):
            wanted = not play.seats[seat].auto_roll
            remember = partial(change_preferences, person=context.person_id, auto_roll=wanted)
            await database.write(remember)
            moves.set_auto_roll(table, seat, wanted)
    is_on = play.seats[seat].auto_roll
    context.toast(context.translator("auto-roll-on" if is_on else "auto-roll-off"))


@routes.press(Verb.BACK, limited=False, table=True)
async def come_back(context: RequestContext, table: Table, *, writer: TableWriter) -> None:
    async with writer.change(table, context.request):
        if table.in_lobby:
            lobby.come_back(table, context.person_id)
        else:
            moves.come_back(table.running(), moves.own_seat(table, context.person_id))
    context.toast(context.translator("receipt-back"), Urgency.RECEIPT)


@routes.press(Verb.CLAIM, limited=False, table=True)
async def claim(context: RequestContext, table: Table, *, writer: TableWriter) -> None:
    async with writer.change(table, context.request):
        moves.claim_in_person(table, moves.own_seat(table, context.person_id))


@routes.press(Verb.NOTHING, limited=False)
async def nothing(context: RequestContext, position: str = "") -> None:
    context.toast(context.translator("refusal-placeholder"))


def _tap(context: RequestContext, table: Table, seat: int, action: str) -> list[Event]:
    draft = table.draft_of(seat)
    view, seen_as = parts.view_of_turn(table, context.viewer, seat)
    drafted = view.tap(seen_as, draft.text if draft else "", action)
    if drafted is None:
        raise Refusal("refusal-illegal")
    if drafted.moves:
        return _play(context, table, seat, drafted.moves)
    decision = table.running().seats[seat].decision_opened
    table.drafts[seat] = Draft(decision, drafted.draft, drafted.redraw)
    if drafted.redraw:
        table.revise()
    if drafted.echo:
        context.toast(drafted.echo, Urgency.RECEIPT if drafted.redraw else Urgency.NOTICE)
    return []


def _play(context: RequestContext, table: Table, seat: int, written: Sequence[str]) -> list[Event]:
    """Make the moves. A hidden roll is told at once; any other events are returned."""
    play = table.running()
    state = play.seats[seat]
    hidden_throws = state.hidden_throws
    events = moves.make_own_moves(play, seat, written) + automatic.throw_at_once(table)
    if state.hidden_throws > hidden_throws and state.last_hidden:
        context.toast(parts.view_of(table, context.viewer).hidden(state.last_hidden), Urgency.ALERT)
        return []
    return events


def _tell_unless_shown(context: RequestContext, table: Table, events: list[Event]) -> None:
    """Say what came of a move where the board may take seconds to follow."""
    board = table.board_under(context.request)
    if not events or not board or board.status.shows(table.version):
        return
    view = parts.view_of(table, context.viewer)
    lines = list(filter(None, (tell(view, event) for event in events)))
    while len(lines) > 1 and len("\n".join(lines)) > MAX_NOTE:
        lines.pop()
    context.toast("\n".join(lines), Urgency.RECEIPT)


async def _add_dm_advice(context: RequestContext, table: Table, dms: HiddenRollDMs) -> None:
    if await dms.take_advice(table, context.person_id):
        advice = context.translator(f"dm-advice-{context.chat.platform}")
        kept = context.note.text[: MAX_NOTE - len(advice) - 2] if context.note else ""
        context.toast(f"{kept}\n\n{advice}".strip(), Urgency.ALERT)
