"""The buttons of a lobby."""

from engine.chat import opening
from engine.chat.context import RequestContext
from engine.chat.handlers import confirming
from engine.chat.handlers.next_game import take_part
from engine.chat.opening import TableOpener
from engine.chat.reading.choices import read_button
from engine.chat.reading.options import lobby_options
from engine.chat.routes import Routes, number
from engine.port import Clock, Text
from engine.screens import parts
from engine.screens.buttons import Verb, button
from engine.store.rows import Ending, Turns
from engine.tables import lobby, short_form, together
from engine.tables.refusal import Refusal
from engine.tables.table import Table
from engine.tables.writer import TableWriter
from engine.views.game_view import in_rows

routes = Routes()


@routes.press(Verb.JOIN, limited=False, table=True)
async def join(context: RequestContext, table: Table, *, opener: TableOpener) -> None:
    is_seated = table.has(context.person_id) and not table.header.ending
    if is_seated and not lobby.was_brought(table, context.person_id):
        raise Refusal("refusal-seated")
    await take_part(context, table, opener)


@routes.press(Verb.START, limited=False, table=True)
async def start(
    context: RequestContext, table: Table, *, writer: TableWriter, clock: Clock
) -> None:
    async with writer.change(table, context.request):
        lobby.arrange(table, context.person_id, clock.monotonic(), leads_on=True)
        opening.start(table, context.request.id)


@routes.press(Verb.START_SHORT, limited=False, table=True)
async def start_short(
    context: RequestContext, table: Table, slug: str, *, writer: TableWriter, clock: Clock
) -> None:
    async with writer.change(table, context.request):
        lobby.arrange(table, context.person_id, clock.monotonic(), leads_on=True)
        short_form.choose(table, slug)
        opening.start(table, context.request.id)


@routes.press(Verb.START_TOGETHER, limited=False, table=True)
async def start_together(
    context: RequestContext, table: Table, *, writer: TableWriter, clock: Clock
) -> None:
    async with writer.change(table, context.request):
        lobby.arrange(table, context.person_id, clock.monotonic(), leads_on=True)
        together.choose(table, Turns.TOGETHER)
        opening.start(table, context.request.id)


@routes.press(Verb.ADD_COMPUTER, limited=False, table=True)
async def add_computer(
    context: RequestContext, table: Table, computers_seen: str, *, writer: TableWriter, clock: Clock
) -> None:
    async with writer.change(table, context.request):
        lobby.arrange(table, context.person_id, clock.monotonic(), leads_on=True)
        _check_computers(table, computers_seen)
        lobby.add_computer(table)


@routes.press(Verb.REMOVE_COMPUTER, limited=False, table=True)
async def remove_computer(
    context: RequestContext, table: Table, computers_seen: str, *, writer: TableWriter, clock: Clock
) -> None:
    async with writer.change(table, context.request):
        lobby.arrange(table, context.person_id, clock.monotonic())
        _check_computers(table, computers_seen)
        lobby.remove_computer(table)


@routes.press(Verb.OPTIONS, limited=False, table=True)
async def turn_page(
    context: RequestContext, table: Table, shown: str, *, writer: TableWriter, clock: Clock
) -> None:
    async with writer.change(table, context.request):
        lobby.arrange(table, context.person_id, clock.monotonic(), leads_on=shown != "1")
        table.shows_options, table.picker = shown == "1", None
        table.revise()


@routes.press(Verb.SET_OPTION, limited=False, table=True)
async def set_option(
    context: RequestContext,
    table: Table,
    name: str,
    value: str,
    *,
    writer: TableWriter,
    clock: Clock,
) -> None:
    async with writer.change(table, context.request):
        lobby.arrange(table, context.person_id, clock.monotonic())
        chosen = read_button(context.translator, lobby_options(table.game_type), name, value)
        if name == "clock":
            lobby.set_clock(table, context.person_id, int(chosen))
        elif name == "level":
            table.revise(level=chosen)
        elif name == "turns":
            together.choose(table, Turns(str(chosen)))
        else:
            lobby.set_options(table, {name: chosen})
        table.shows_options = True


@routes.press(Verb.UNSEAT, table=True)
async def unseat(
    context: RequestContext, table: Table, mark: str = "", *, writer: TableWriter, clock: Clock
) -> None:
    """The lobby's button asks whom, and each answer carries that person's `mark`."""
    async with writer.change(table, context.request):
        lobby.check_may_unseat(table, context.person_id)
        lobby.note_activity(table, context.person_id, clock.monotonic())
        guests, labels = lobby.guests(table), parts.labels_of(table)
        marked = {confirming.mark(":".join(person)): at for at, person in guests.items()}
        if not marked or (mark and mark not in marked):
            raise Refusal("refusal-stale")
        if mark:
            lobby.unseat(table, guests[marked[mark]])
    if mark:
        context.toast(context.translator("receipt-unseated", name=labels[marked[mark]]))
    else:
        buttons = [button(labels[at], Verb.UNSEAT, table.id, it) for it, at in marked.items()]
        question = Text(context.translator("whom-to-unseat"))
        await context.reply_private(parts.screen([question], in_rows(buttons, 4)))


@routes.press(Verb.SAVE_OPTIONS, table=True)
async def save_options(context: RequestContext, table: Table, *, writer: TableWriter) -> None:
    await context.require_admin()
    if table.header.ending is Ending.DAMAGED:
        raise Refusal("refusal-over")
    settings = context.chat_state.settings.with_options(table.game_type, table.header.options)
    await writer.save_settings(context.chat_state, settings)
    context.toast(context.translator("settings-options-saved", game=table.game_type.name))


def _check_computers(table: Table, seen: str) -> None:
    if number(seen) != lobby.count_computers(table):
        raise Refusal("refusal-stale")
