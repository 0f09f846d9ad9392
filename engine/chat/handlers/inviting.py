"""/invite and /join: one table in several chats, on any platform."""

import re
from dataclasses import replace

from engine.chat.clarifying import clarified
from engine.chat.context import RequestContext
from engine.chat.handlers.lobby import join
from engine.chat.limits import WrongCodes
from engine.chat.opening import TableOpener, TableRequest, with_choices
from engine.chat.reading.arguments import read_play
from engine.chat.reading.games import find_game
from engine.chat.routes import Routes
from engine.delivery.boards import BoardUpdater
from engine.port import ArgumentKind, Clock, Urgency
from engine.screens.buttons import Verb
from engine.screens.invitation import JOIN_LINK, invitation_screen, withdrawn_screen
from engine.store import schedule
from engine.store.database import Database
from engine.store.rows import Cup, Ending
from engine.tables import lobby, sharing
from engine.tables.cache import ChatCache
from engine.tables.loader import TableLoader
from engine.tables.refusal import Refusal
from engine.tables.table import Table
from engine.tables.writer import TableWriter

routes = Routes()


@clarified(routes, "invite", game=ArgumentKind.GAME, options=ArgumentKind.TEXT)
async def invite_command(
    context: RequestContext,
    argument: str,
    *,
    opener: TableOpener,
    writer: TableWriter,
    boards: BoardUpdater,
    cache: ChatCache,
    clock: Clock,
) -> None:
    """If the command names a game, a lobby is opened for it first."""
    if not context.chat_state.traits.invitations:
        raise Refusal("refusal-invite-here")
    if context.person.anonymous:
        raise Refusal("refusal-anonymous")
    game, chosen = read_play(context.translator, argument)
    if game is None:
        table = _table_to_invite_to(context)
        await invite(
            context, table, opener=opener, writer=writer, boards=boards, cache=cache, clock=clock
        )
        return
    wanted = with_choices(TableRequest(game.slug, waits=True), chosen)
    for unplayed in filter(sharing.may_invite_instead, context.chat_state.open_tables()):
        await _call_off(context, unplayed, writer, boards)
    if opened := await opener.open(context, replace(wanted, computers=wanted.computers or 0)):
        await _give_code(context, opened, writer, cache, clock)


@routes.press(Verb.INVITE, table=True)
async def invite(
    context: RequestContext,
    table: Table,
    *,
    opener: TableOpener,
    writer: TableWriter,
    boards: BoardUpdater,
    cache: ChatCache,
    clock: Clock,
) -> None:
    """A private game against the computer makes way for a lobby, if no move has been made."""
    opened: Table | None = table
    if sharing.may_invite_instead(table):
        await _call_off(context, table, writer, boards)
        opened = await opener.open(context, _lobby_like(table))
    if opened:
        await _give_code(context, opened, writer, cache, clock)


@routes.press(Verb.WITHDRAW)
async def withdraw(
    context: RequestContext,
    code: str,
    *,
    guesses: WrongCodes,
    database: Database,
    loader: TableLoader,
    writer: TableWriter,
    clock: Clock,
) -> None:
    """The button goes by the code, since it may stand in a chat that has no board of the table."""
    if table_id := await _look_up(context, code, guesses, database):
        async with loader.using_table(table_id) as table, writer.change(table):
            lobby.arrange(table, context.person_id, clock.monotonic())
            table.revise(invitation=None)
    await context.edit_pressed(withdrawn_screen(context.translator))


@routes.link(JOIN_LINK, in_groups=True)
@routes.command("join", code=ArgumentKind.TEXT)
async def join_command(
    context: RequestContext,
    argument: str,
    *,
    guesses: WrongCodes,
    database: Database,
    loader: TableLoader,
    opener: TableOpener,
) -> None:
    """Without a code it takes a seat at this chat's newest table."""
    if not argument or find_game(argument):
        tables = context.chat_state.open_tables()
        if not tables:
            raise Refusal("refusal-no-tables")
        await join(context, ([it for it in tables if it.in_lobby] or tables)[-1], opener=opener)
        return
    if context.person.anonymous:
        raise Refusal("refusal-anonymous-join")
    # The invitation's whole line, or one of its links, may have been pasted as the argument.
    code = re.sub(rf"^\s*/\S+\s|^.*={JOIN_LINK}-|[^0-9A-Za-z]", "", argument).upper()
    table_id = await _look_up(context, code, guesses, database)
    if table_id is None:
        raise Refusal("refusal-code")
    async with loader.using_table(table_id) as table:
        await opener.admit_guest(context, table, code)
    context.toast(context.translator("receipt-joined"), Urgency.RECEIPT)


def _table_to_invite_to(context: RequestContext) -> Table:
    """The sender's newest lobby, or failing that a game that can still become one."""
    tables = context.chat_state.open_tables()
    own = [it for it in tables if it.has(context.person_id)]
    fitting = [it for it in own if it.in_lobby] or list(filter(sharing.may_invite_instead, own))
    if fitting:
        return fitting[-1]
    if own:
        raise Refusal("refusal-invite-late")
    has_lobby = any(it.in_lobby for it in tables)
    raise Refusal("refusal-join-first" if has_lobby else "refusal-invite-no-table")


async def _give_code(
    context: RequestContext, table: Table, writer: TableWriter, cache: ChatCache, clock: Clock
) -> None:
    async with writer.change(table, context.request):
        if table.play and not table.header.ending:
            raise Refusal("refusal-invite-late")
        lobby.arrange(table, context.person_id, clock.monotonic())
        code = sharing.invite(table)
    await context.reply_private(
        invitation_screen(context.translator, table, code, cache.all_traits())
    )


async def _call_off(
    context: RequestContext, table: Table, writer: TableWriter, boards: BoardUpdater
) -> None:
    async with writer.change(table):
        if table.header.ending or not sharing.may_invite_instead(table):
            raise Refusal("refusal-stale")
        table.revise(ending=Ending.CANCELLED)
    if board := table.board_in(context.chat):
        await boards.remove(table, board)


def _lobby_like(table: Table) -> TableRequest:
    header = table.header
    return TableRequest(
        header.game,
        options=header.options,
        clock=header.clock,
        level=header.level,
        computers=0,
        cup=header.cup and Cup(header.cup.games),
        length_chosen=header.length_chosen,
        turns=header.turns,
        waits=True,
    )


async def _look_up(
    context: RequestContext, code: str, guesses: WrongCodes, database: Database
) -> str | None:
    """The id of the code's table.

    A guess counts as wrong until it proves right, so that many at once cannot beat the limit.
    """
    if not guesses.admit(context.person_id):
        raise Refusal("refusal-code-guesses", minutes=guesses.minutes)
    async with database.read() as connection:
        table_id = await schedule.table_inviting_with(connection, code)
    if table_id:
        guesses.take_back(context.person_id)
    return table_id
