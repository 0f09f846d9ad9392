"""From one game to the next: Rematch, Another game, the lobby's picker, and latecomers."""

from dataclasses import replace

from engine.chat.context import RequestContext
from engine.chat.opening import TableOpener, TableRequest
from engine.chat.routes import Routes
from engine.games import GAMES
from engine.port import Chat, Clock, Command, Press, Urgency
from engine.rules.game import Kind
from engine.screens.buttons import Verb, button
from engine.screens.lobby_picker import ALL_KINDS
from engine.store.database import Database
from engine.store.forgetting import removed_among
from engine.store.rows import Cup, Ending
from engine.tables import company, lobby, programme
from engine.tables.loader import TableLoader
from engine.tables.refusal import Refusal
from engine.tables.table import Table
from engine.tables.writer import TableWriter

routes = Routes()


@routes.press(Verb.REMATCH, table=True)
@routes.press(Verb.RECONFIGURE, table=True)
@routes.press(Verb.ANOTHER_GAME, table=True)
async def go_on(
    context: RequestContext,
    table: Table,
    *,
    opener: TableOpener,
    loader: TableLoader,
    database: Database,
    clock: Clock,
) -> None:
    """The first press in any of its chats opens the next lobby, and later ones take a seat."""
    previous = await _with_its_people(context, table, loader, clock)
    wanted = _wanted_after(context, table, previous)
    others = await _chats_to_bring(context, previous, database) if previous else []
    async with loader.using_all(others) as chats:
        await opener.leave_lone_lobby(context, wanted)
        # Nothing may be awaited between this check and the opening, or two presses would open two.
        found = (company.sequel_of(it, table.id) for it in (context.chat_state, *chats))
        sequels = [it for it in found if it]
        if within_reach := [it for it in sequels if it.in_lobby or it.board_in(context.chat)]:
            await _follow(context, opener, wanted, within_reach[0])
        elif sequels:
            # The others have begun without this chat, which gets a table of its own.
            await opener.open(context, wanted)
        else:
            await opener.open(context, wanted, previous, chats)


@routes.press(Verb.PICKER, limited=False, table=True)
async def show_picker(
    context: RequestContext, table: Table, page: str, *, writer: TableWriter, clock: Clock
) -> None:
    if page not in (ALL_KINDS, *Kind) or table.cup_has_begun:
        raise Refusal("refusal-stale")
    async with writer.change(table, context.request):
        lobby.arrange(table, context.person_id, clock.monotonic())
        table.picker = page
        table.revise()


@routes.press(Verb.CHANGE_GAME, limited=False, table=True)
async def change_game(
    context: RequestContext, table: Table, slug: str, *, writer: TableWriter, clock: Clock
) -> None:
    if slug not in GAMES:
        raise Refusal("refusal-stale")
    async with writer.change(table, context.request):
        lobby.arrange(table, context.person_id, clock.monotonic())
        company.change_game(table, slug, {})


@routes.press(Verb.NEXT_GAME, table=True)
async def ask_for_next_game(context: RequestContext, table: Table, *, opener: TableOpener) -> None:
    """The game may have ended since the board was drawn, and its sequel may be open."""
    await take_part(context, company.sequel_of(context.chat_state, table.id) or table, opener)


async def offer_next_game(context: RequestContext, table: Table) -> None:
    """Offer the next game to somebody who has pressed a move at a table where they do not sit."""
    say = context.translator
    ask = button(say("button-next-game"), Verb.NEXT_GAME, table.id)
    await context.reply_offering(context.explain(Refusal("refusal-not-seated")), [ask])


async def take_part(context: RequestContext, table: Table, opener: TableOpener) -> None:
    """Seat the person if the game has not begun, and otherwise note them for the next one."""
    if await opener.admit(context, table):
        context.toast(context.translator("receipt-joined"), Urgency.RECEIPT)
    elif isinstance(context.request, Command):
        context.reply_text(context.translator("receipt-next-game"))
    else:
        context.toast(context.translator("receipt-next-game"))


async def _chats_to_bring(
    context: RequestContext, previous: Table, database: Database
) -> list[Chat]:
    """The table's other chats, without any that has removed the bot since."""
    shown_in = (it.chat_state.chat for it in previous.boards if it.seat is None)
    others = [it for it in shown_in if it.key != context.chat.key]
    if not others:
        return []
    async with database.read() as connection:
        removed = await removed_among(connection, [it.key for it in others])
    return [it for it in others if it.key not in removed]


async def _follow(
    context: RequestContext, opener: TableOpener, wanted: TableRequest, sequel: Table
) -> None:
    if not sequel.board_in(context.chat):
        await opener.admit_guest(context, sequel, None)
    elif not sequel.has(context.person_id) or (sequel.in_lobby and wanted.is_for(sequel)):
        await take_part(context, sequel, opener)
    elif not sequel.in_lobby:
        raise Refusal("refusal-started")
    elif lobby.is_alone(sequel, context.person_id):
        await opener.turn_lobby(context, sequel, wanted)
    else:
        name = context.translator("cup-name") if sequel.header.cup else sequel.game_type.name
        context.toast(context.translator("receipt-other-game", game=name))


async def _with_its_people(
    context: RequestContext, table: Table, loader: TableLoader, clock: Clock
) -> Table | None:
    """The table with its game, which tells who stayed. None if there is nobody to bring."""
    is_alone = context.chat.private and not table.has_guest_chats
    has_company = table.is_shared_in(context.chat_state) and not is_alone
    if not has_company or not company.is_still_around(table, clock.now()):
        return None
    return await loader.find(context.chat_state, table.id, with_game=True)


def _wanted_after(context: RequestContext, table: Table, previous: Table | None) -> TableRequest:
    """What the pressed button asks for. Another game proposes one that suits the company."""
    assert isinstance(context.request, Press)
    verb, header = context.request.data.partition(":")[0], table.header
    same = _request_like(table)
    if verb != Verb.ANOTHER_GAME:
        return replace(same, waits=verb == Verb.RECONFIGURE)
    seats = company.size(previous, context.person_id) if previous else len(header.everybody)
    (slug,) = programme.suggestions(table.id, seats, header.game, 1)
    return replace(same, game=slug, options={}, length_chosen=False, cup=None, waits=True)


def _request_like(table: Table) -> TableRequest:
    header = table.header
    if header.ending is Ending.DAMAGED:
        raise Refusal("refusal-over")
    if not header.ending:
        raise Refusal("refusal-stale")
    return TableRequest(
        header.game,
        options={} if header.cup else header.options,
        clock=header.clock,
        level=header.level,
        computers=lobby.count_computers(table),
        cup=header.cup and Cup((None,) * len(header.cup.games)),
        follows=table.id,
        length_chosen=header.length_chosen and not header.cup,
        turns=header.turns,
    )
