"""/table, /away, /pause, /leave and /stop."""

from collections.abc import Sequence

from engine.chat.context import RequestContext
from engine.chat.limits import SingleTaps, Warnings
from engine.chat.routes import Routes
from engine.delivery.boards import BoardUpdater
from engine.port import Clock, Command, PersonId, Text, Urgency
from engine.screens import parts
from engine.screens.buttons import IF_FREE, SURE, Verb, button
from engine.store.rows import Ending
from engine.tables import attendance, cups, lobby, moves, sharing
from engine.tables.refusal import QuietRefusal, Refusal
from engine.tables.table import Table
from engine.tables.writer import TableWriter
from engine.views.game_view import in_rows
from engine.views.names import plain, shorten

routes = Routes()


@routes.command("table")
async def repost(context: RequestContext, argument: str, *, boards: BoardUpdater) -> None:
    tables = context.chat_state.open_tables()
    shown_on = {it: board for it in tables if (board := it.board_in(context.chat))}
    here = [it for it in tables if shown_on[it].place == context.request.place]
    chosen = _own(context, here) or _own(context, tables) or here
    if not chosen:
        raise Refusal("refusal-no-tables")
    context.claim_message(tuple(it.id for it in chosen))
    if chosen[0] not in here:
        context.reply_text(context.translator("table-reposted-elsewhere"))
    for table in chosen:
        await boards.repost(table, shown_on[table], context.request if table is chosen[0] else None)


@routes.command("away")
async def away_command(context: RequestContext, argument: str, *, writer: TableWriter) -> None:
    if table := await _own_game(context, "which-to-step-away", Verb.AWAY):
        await step_away(context, table, writer=writer)


@routes.press(Verb.AWAY, table=True)
async def step_away(context: RequestContext, table: Table, *, writer: TableWriter) -> None:
    async with writer.change(table, context.request):
        if table.in_lobby:
            lobby.step_away(table, context.person_id)
        else:
            moves.step_away(table, moves.own_seat(table, context.person_id))
        receipt = "receipt-away" if table.game_type.has_decisions else "receipt-away-luck"
        if attendance.has_no_stake(table, context.person_id):
            receipt = "receipt-away-no-stake"
    _confirm(context, "receipt-away-alone" if table.is_practice else receipt)


@routes.command("pause")
async def pause_command(context: RequestContext, argument: str, *, writer: TableWriter) -> None:
    if table := await _own_game(context, "which-to-pause", Verb.PAUSE):
        await pause(context, table, writer=writer)


@routes.press(Verb.PAUSE, table=True)
async def pause(context: RequestContext, table: Table, *, writer: TableWriter) -> None:
    if table.is_practice:
        # Nobody else is kept waiting, so the pause needs no short limit.
        await step_away(context, table, writer=writer)
        return
    async with writer.change(table, context.request):
        moves.vote_to_pause(table, moves.own_seat(table, context.person_id))
        receipt = "receipt-paused" if attendance.is_on_break(table) else "receipt-voted-to-pause"
    _confirm(context, receipt, on_the_board=True)


@routes.command("leave")
async def leave_command(
    context: RequestContext, argument: str, *, writer: TableWriter, clock: Clock
) -> None:
    everywhere = context.chat_state.open_tables()
    tables = _own(context, everywhere)
    tables = tables or [it for it in everywhere if it.has_waiting(context.person_id)]
    if not tables:
        raise Refusal("refusal-no-table")
    if len(tables) > 1:
        await _ask_which(context, tables, "which-to-leave", Verb.LEAVE, SURE)
    else:
        await leave(context, tables[0], SURE, writer=writer, clock=clock)


@routes.press(Verb.LEAVE, limited=False, table=True)
async def leave(
    context: RequestContext, table: Table, consent: str = "", *, writer: TableWriter, clock: Clock
) -> None:
    """A lobby's own Leave has no `consent`: pressed just too late, it must not forfeit a game."""
    person = context.person_id
    if consent and table.header.cup:
        # The cup may have gone on to its next game since the button was offered.
        sequels = [it for it in context.chat_state.open_tables() if it.header.follows == table.id]
        table = next((it for it in sequels if it.cup_has_begun), table)
    async with writer.change(table, context.request):
        if consent == IF_FREE and attendance.leaving_forfeits(table, person):
            raise Refusal("refusal-would-forfeit")
        was_waiting = not table.header.ending and lobby.stop_waiting(table, person)
        if table.has(person) or not was_waiting:
            _give_up_seat(context, table, consent, clock)
        receipt = "receipt-playing-out" if table.play and table.play.claimed else "receipt-left"
    _confirm(context, receipt, on_the_board=not consent)


@routes.press(Verb.QUIT, table=True)
async def quit_game(
    context: RequestContext,
    table: Table,
    *,
    writer: TableWriter,
    clock: Clock,
    taps: SingleTaps,
    warnings: Warnings,
) -> None:
    """Stands for /leave where nothing can be typed. A forfeit takes a second press."""
    key = Verb.QUIT, table.id, context.person_id
    if attendance.leaving_forfeits(table, context.person_id):
        is_double_tap = not taps.admit(key)
        if warnings.admit(key) or is_double_tap:
            context.toast(context.translator("leaving-press-again"), Urgency.ALERT)
            return
    await leave(context, table, SURE, writer=writer, clock=clock)


@routes.command("stop")
async def stop_command(
    context: RequestContext, argument: str, *, writer: TableWriter, boards: BoardUpdater
) -> None:
    everywhere = context.chat_state.open_tables()
    if not everywhere:
        raise Refusal("refusal-no-tables")
    tables = _own(context, everywhere)
    if not tables:
        await _check_may_stop_others(context)
        tables = everywhere
    if context.person.anonymous:
        # The admin may be one of the players, and a press always tells who made it.
        await _ask_which(context, tables, "confirm-to-stop", Verb.STOP)
    elif len(tables) > 1:
        await _ask_which(context, tables, "which-to-stop", Verb.STOP)
    else:
        await stop(context, tables[0], writer=writer, boards=boards)


@routes.press(Verb.STOP, table=True)
async def stop(
    context: RequestContext, table: Table, *, writer: TableWriter, boards: BoardUpdater
) -> None:
    person = context.person_id
    outsider = table.position_of(person) is None
    board = None if context.chat.private else table.board_in(context.chat)
    is_a_guest = sharing.is_a_guest(table, board) if board else table.has_guest_chats
    is_guest_admin = board and is_a_guest and await context.is_admin()
    if board and is_guest_admin and not _has_a_say(table, person):
        await boards.remove(table, board)
        _confirm(context, "receipt-board-removed")
        return
    if outsider:
        if context.chat.private or is_a_guest:
            # Everybody is the admin of their private chat, where a board may have been.
            raise Refusal("refusal-stop")
        await _check_may_stop_others(context)
    async with writer.change(table, context.request):
        if table.header.ending:
            raise Refusal("refusal-over")
        if outsider:
            moves.close(table, Ending.STOPPED)
        elif table.play:
            moves.vote_to_stop(table, moves.own_seat(table, person))
        else:
            lobby.close(table, person)
        goes_on = "receipt-playing-out" if outsider else "receipt-voted"
        if is_guest_admin:
            goes_on = "receipt-voted-guest"
        receipt = "ending-stopped" if table.header.ending else goes_on
    _confirm(context, receipt)


def _has_a_say(table: Table, person: PersonId) -> bool:
    """Whether an admin's Stop acts on the table, as a player's or a host's, not on the board."""
    if table.header.ending:
        return True
    return table.has(person) if table.play or table.cup_has_begun else table.host == person


def _give_up_seat(context: RequestContext, table: Table, consent: str, clock: Clock) -> None:
    person = context.person_id
    if attendance.is_last_rival_in_cup(table, person):
        cups.concede(table, person, context.request.id)
    elif table.play and (consent or attendance.has_no_stake(table, person)):
        moves.leave(table, moves.own_seat(table, person))
    else:
        lobby.leave(table, person, clock.monotonic())


async def _check_may_stop_others(context: RequestContext) -> None:
    if not await context.is_admin():
        raise Refusal("refusal-stop")


def _own(context: RequestContext, tables: Sequence[Table]) -> list[Table]:
    """The one table that the person is playing at right now, or else all where they sit."""
    live = [table for table in tables if lobby.ties_down(table, context.person_id)]
    return live or [table for table in tables if table.has(context.person_id)]


async def _own_game(context: RequestContext, question: str, verb: Verb) -> Table | None:
    """The running game that a command is about, or None if the person had to be asked."""
    everywhere = context.chat_state.open_tables()
    # A cup goes on between its games, where one can step away but there is nothing to pause.
    running = [it for it in everywhere if it.play or (it.cup_has_begun and verb is Verb.AWAY)]
    tables = _own(context, running)
    if not tables:
        raise Refusal("refusal-no-game")
    if len(tables) == 1:
        return tables[0]
    await _ask_which(context, tables, question, verb)
    return None


async def _ask_which(
    context: RequestContext, tables: Sequence[Table], question: str, verb: Verb, *arguments: str
) -> None:
    buttons = []
    for table in tables:
        names = ", ".join(plain(it.name) for it in table.header.participants)
        label = shorten(f"{table.game_type.name}: {names}", 18)
        buttons.append(button(label, verb, table.id, *arguments))
    text = Text(context.translator(question))
    await context.reply_private(parts.screen([text], in_rows(buttons, 2)))


def _confirm(context: RequestContext, key: str, *, on_the_board: bool = False) -> None:
    """A command gets a reply, since the board that it has changed may be far up the chat."""
    if isinstance(context.request, Command):
        try:
            context.reply_text(context.translator(key))
        except QuietRefusal:
            # The chat has no message to spare, which must not read as if the command had failed.
            context.toast(context.translator(key), Urgency.RECEIPT)
    else:
        context.toast(context.translator(key), Urgency.RECEIPT if on_the_board else Urgency.NOTICE)
