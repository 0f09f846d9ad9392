"""Presses on a message that somebody has posted through the bot, and that it can only edit."""

from dataclasses import replace
from math import inf

from engine.chat.context import RequestContext
from engine.chat.handlers import lobby
from engine.chat.handlers.next_game import take_part
from engine.chat.opening import TableOpener, TableRequest, with_choices
from engine.chat.posting import PostedLobbies
from engine.chat.reading.arguments import read_play
from engine.chat.replies import HELD_LINK, ReplyQueue
from engine.chat.routes import Routes
from engine.port import Clock, Press, Reach, Urgency
from engine.screens.buttons import Verb
from engine.screens.posted_lobby import FirstPress
from engine.screens.table import table_screen
from engine.store.database import Database
from engine.store.tables import last_ended_on
from engine.tables import sharing
from engine.tables.loader import TableLoader
from engine.tables.lobby import count_computers
from engine.tables.refusal import Refusal
from engine.tables.table import SLOW_CLOCK, Table
from engine.tables.writer import TableWriter

routes = Routes()


@routes.press(Verb.POSTED)
async def press_posted_lobby(
    context: RequestContext,
    ticket: str,
    press: str,
    argument: str,
    *,
    posted: PostedLobbies,
    opener: TableOpener,
    writer: TableWriter,
    clock: Clock,
) -> None:
    """Several people may press before the message shows the table that the first has opened."""
    state, place = context.chat_state, context.request.place
    if place.reach is not Reach.EDITS or press not in tuple(FirstPress):
        raise Refusal("refusal-stale")
    table = sharing.table_at(state, place)
    if table is None:
        table = await _open(context, ticket, argument, press == FirstPress.JOIN, posted, opener)
    if press == FirstPress.START:
        await lobby.start(context, table, writer=writer, clock=clock)
    elif press == FirstPress.ADD_COMPUTER:
        seen = str(count_computers(table))
        await lobby.add_computer(context, table, seen, writer=writer, clock=clock)
    elif table.has(context.person_id):
        context.toast(context.translator("receipt-joined"), Urgency.RECEIPT)
    else:
        await take_part(context, table, opener)


@routes.press(Verb.LAST_BOARD)
async def back_to_result(
    context: RequestContext, *, database: Database, loader: TableLoader
) -> None:
    press = context.request
    assert isinstance(press, Press)
    async with database.read() as connection:
        table_id = await last_ended_on(connection, context.chat.key, press.message)
    if table_id is None:
        raise Refusal("refusal-no-such-table")
    await show_end(context, table_id, loader)


@routes.link(HELD_LINK)
async def fetch_held_reply(context: RequestContext, argument: str, *, replies: ReplyQueue) -> None:
    screen = replies.held.get(context.person_id)
    if screen is None:
        raise Refusal("refusal-held")
    await context.reply_private(screen)


async def show_end(context: RequestContext, table_id: str, loader: TableLoader) -> None:
    """Put a table's last board on the pressed message."""
    table = await loader.find(context.chat_state, table_id, with_game=True)
    async with table.lock:
        screen = table_screen(table, context.viewer)
    await context.restore_board(screen)


async def _open(
    context: RequestContext,
    ticket: str,
    argument: str,
    joins: bool,
    posted: PostedLobbies,
    opener: TableOpener,
) -> Table:
    state, poster = context.chat_state, posted.posters.get(ticket)
    game, chosen = read_play(context.translator, argument)
    if game is None:
        raise Refusal("refusal-stale")
    wanted = with_choices(TableRequest(game.slug), poster.chosen if poster else chosen)
    if (wanted.clock or state.settings.clock) < SLOW_CLOCK:
        if poster:
            await opener.room.leave_earlier_lobby(context, poster.person, poster.typed_at)
        if joins or not poster:
            await opener.room.leave_earlier_lobby(context, context.person, inf)
    # Nothing may be awaited between this check and the opening, or two presses would open two.
    if table := sharing.table_at(state, context.request.place):
        return table
    if poster and not state.open_tables():
        # Such a conversation has no /settings, so each new lobby brings its poster's language.
        state.settings = replace(state.settings, language=poster.language)
    table = await opener.open_posted(context, wanted, poster and poster.person, joins)
    posted.posters.pop(ticket, None)
    return table
