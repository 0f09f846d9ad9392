"""/stats, and the list of feats."""

from sqlalchemy.ext.asyncio import AsyncConnection

from engine.chat.context import RequestContext
from engine.chat.reading.people import read_name
from engine.chat.routes import Routes
from engine.club.clubs import club_key, find_club
from engine.club.members import Member, load_members, members_named
from engine.club.practice import load_practice
from engine.club.profile import load_profile
from engine.folding import fold
from engine.port import ArgumentKind, Command, Person
from engine.screens.leaderboard import ClubVerb
from engine.screens.stats import feats_screen, practice_screen, stats_screen
from engine.store.database import Database
from engine.tables.refusal import Refusal
from engine.views.names import plain

routes = Routes()


@routes.command("stats", player=ArgumentKind.PERSON)
async def stats(context: RequestContext, argument: str, *, database: Database) -> None:
    asker = context.person
    about = context.request.about if isinstance(context.request, Command) else None
    async with database.read() as connection:
        club = await find_club(connection, club_key(context.chat))
        person = about or await _named(connection, club, argument) or asker
        profile = await load_profile(connection, club, person.id, asker.id) if club else None
        is_own = person.id == asker.id
        practice = await load_practice(connection, context.person_id) if is_own else None
    translator, timezone = context.translator, context.chat_state.settings.timezone
    if profile:
        screen = stats_screen(translator, profile, practice, asker.name, timezone)
    elif practice:
        screen = practice_screen(translator, asker.name, practice)
    else:
        raise Refusal("stats-none", name=plain(person.name))
    await context.reply_public(screen)


@routes.press(ClubVerb.FEATS)
async def feats(context: RequestContext, *, database: Database) -> None:
    person = context.person
    async with database.read() as connection:
        club = await find_club(connection, club_key(context.chat))
        found = await load_members(connection, club, [person.id]) if club else {}
    await context.reply_private(
        feats_screen(context.translator, person.name, found.get(person.id, Member()).feats)
    )


async def _named(connection: AsyncConnection, club: int | None, typed: str) -> Person | None:
    """The member whom the text names. A mere "please" gives None, unless it is somebody's name."""
    name = read_name(typed)
    found = await members_named(connection, club, typed) if club else {}
    if not name:
        return next((Person(*it) for it in found.items() if fold(it[1]) == fold(typed)), None)
    found = found or (await members_named(connection, club, name) if club else {})
    if not found:
        raise Refusal("stats-unknown", name=plain(name, 30))
    if len(found) > 1:
        raise Refusal("stats-which", names=", ".join(map(plain, found.values())))
    return Person(*found.popitem())
