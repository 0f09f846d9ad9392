"""/stats, and the list of feats."""

from sqlalchemy.ext.asyncio import AsyncConnection

from engine.chat.routes import Routes
from engine.chat.visit import Visit
from engine.club.clubs import club_key, find_club
from engine.club.members import Member, load_members, members_named
from engine.club.profile import load_profile
from engine.port import ArgumentKind, Command, Person
from engine.tables.refusal import Refusal
from engine.views.leaderboard import ClubVerb
from engine.views.names import plain
from engine.views.stats import feats_screen, stats_screen

routes = Routes()


@routes.command("stats", player=ArgumentKind.PERSON)
async def stats(visit: Visit, argument: str) -> None:
    asker = visit.person
    about = visit.request.about if isinstance(visit.request, Command) else None
    async with visit.services.database.read() as connection:
        club = await find_club(connection, club_key(visit.room.chat))
        person = about or (await _named(connection, club, argument) if argument else asker)
        profile = await load_profile(connection, club, person.id, asker.id) if club else None
    if profile is None:
        raise Refusal("stats-none", name=plain(person.name))
    await visit.publish(
        stats_screen(visit.words, profile, asker.name, visit.room.settings.timezone)
    )


@routes.press(ClubVerb.FEATS)
async def feats(visit: Visit) -> None:
    person = visit.person
    async with visit.services.database.read() as connection:
        club = await find_club(connection, club_key(visit.room.chat))
        found = await load_members(connection, club, [person.id]) if club else {}
    await visit.show(feats_screen(visit.words, person.name, found.get(person.id, Member()).feats))


async def _named(connection: AsyncConnection, club: int | None, typed: str) -> Person:
    found = await members_named(connection, club, typed) if club else {}
    if not found:
        raise Refusal("stats-unknown", name=plain(typed, 30))
    if len(found) > 1:
        raise Refusal("stats-which", names=", ".join(map(plain, found.values())))
    return Person(*found.popitem())
