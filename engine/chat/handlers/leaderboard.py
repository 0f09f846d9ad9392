"""/leaderboard, the hall of fame, and an admin's reset."""

from engine.chat.clarifying import clarified
from engine.chat.context import RequestContext
from engine.chat.handlers import confirming
from engine.chat.reading.arguments import read_game
from engine.chat.routes import Routes, number
from engine.club.clubs import club_key, find_club, retire
from engine.club.leaderboard import Fame, Page, load_fame, load_page
from engine.club.standings import ALL_GAMES, LeaderboardKey, Span
from engine.games import GAMES
from engine.port import ArgumentKind, Clock, Screen
from engine.screens.buttons import Verb
from engine.screens.leaderboard import ClubVerb, Selection, fame_screen, leaderboard_screen
from engine.store.database import Database
from engine.tables.refusal import Refusal

routes = Routes()

# A forged button may name a club whose id the database's integers cannot hold.
_LARGEST_ID = 2**31 - 1


@clarified(routes, "leaderboard", game=ArgumentKind.GAME)
async def leaderboard(
    context: RequestContext, argument: str, *, database: Database, clock: Clock
) -> None:
    game = read_game(context.translator, argument)
    shown = Selection(game=game.slug if game else ALL_GAMES)
    await context.reply_public(await _screen(context, database, clock, shown))


@routes.press(Verb.LEADERBOARD)
async def after_a_game(context: RequestContext, *, database: Database, clock: Clock) -> None:
    await leaderboard(context, "", database=database, clock=clock)


@routes.press(ClubVerb.LEADERBOARD)
async def browse(
    context: RequestContext,
    server: str,
    rating: str,
    span: str,
    page: str,
    game: str,
    *,
    database: Database,
    clock: Clock,
) -> None:
    if span not in tuple(Span) or game not in (ALL_GAMES, *GAMES):
        raise Refusal("refusal-stale")
    shown = Selection(_whole_server(context, server), _flag(rating), Span(span), number(page), game)
    await context.edit_pressed(await _screen(context, database, clock, shown))


@routes.press(ClubVerb.FAME)
async def hall_of_fame(context: RequestContext, *, database: Database) -> None:
    async with database.read() as connection:
        club = await find_club(connection, club_key(context.chat))
        fame = await load_fame(connection, club) if club else Fame()
    has_cups = context.viewer.has_commands
    await context.edit_pressed(fame_screen(context.translator, fame, has_cups=has_cups))


@routes.press(ClubVerb.ASK_RESET)
async def ask_to_reset(
    context: RequestContext, server: str, *, database: Database, clock: Clock
) -> None:
    await context.require_admin()
    whole_server, translator = _whole_server(context, server), context.translator
    async with database.read() as connection:
        club = await find_club(connection, club_key(context.chat, whole_server))
    if club is None:
        raise Refusal("reset-nothing")
    text = translator("reset-ask-server" if whole_server else "reset-ask-chat")
    await confirming.ask(context, clock, text, "reset", ClubVerb.RESET, server, club)


@routes.press(ClubVerb.RESET)
async def reset(
    context: RequestContext,
    ticket: str,
    server: str,
    club_seen: str,
    *,
    database: Database,
    clock: Clock,
) -> None:
    """The button names its club, so a second press cannot empty the new leaderboards too."""
    await context.require_admin()
    confirming.check_ticket(context, clock, ticket)
    key = club_key(context.chat, _whole_server(context, server))
    club = min(number(club_seen), _LARGEST_ID)
    if not await database.write(lambda it: retire(it, key, club)):
        raise Refusal("refusal-confirmation-old")
    await confirming.close(context, "reset-done")


async def _screen(
    context: RequestContext, database: Database, clock: Clock, shown: Selection
) -> Screen:
    chat, asker, page = context.chat, context.person.id, Page()
    period = shown.span.period(clock.now(), context.chat_state.settings.timezone)
    async with database.read() as connection:
        if club := await find_club(connection, club_key(chat, shown.whole_server)):
            key = LeaderboardKey(club, period, shown.game)
            page = await load_page(connection, key, shown.page, asker, shown.by_rating)
    return leaderboard_screen(
        context.translator,
        shown,
        page,
        has_server=bool(chat.server),
        has_admins=context.viewer.has_commands,
    )


def _whole_server(context: RequestContext, argument: str) -> bool:
    if _flag(argument) and not context.chat.server:
        raise Refusal("refusal-stale")
    return _flag(argument)


def _flag(argument: str) -> bool:
    if argument not in ("0", "1"):
        raise Refusal("refusal-stale")
    return argument == "1"
