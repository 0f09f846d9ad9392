"""Freezing a result, in the transaction of the game's last move."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

import sqlalchemy as sa
from sqlalchemy.ext.asyncio import AsyncConnection

from engine.club.clubs import clubs_of, find_club, retire
from engine.club.feats import new_feats
from engine.club.finished import FinishedGame
from engine.club.members import Member, load_members, save_members
from engine.club.merging import merge
from engine.club.order import places_of
from engine.club.records import count_record
from engine.club.rivalries import count_rivalries
from engine.club.standings import Change, LeaderboardKey, count_game
from engine.club.tally import count_tally
from engine.port import Chat
from engine.rules.events import Event
from engine.store.club_schema import clubs, results
from engine.store.forgetting import remembered_at

_INSERT_RESULT = sa.insert(results)


async def record_result(connection: AsyncConnection, finished: FinishedGame) -> tuple[Event, ...]:
    """Count the game, and return the news for its last board. Facts must be ints or strings."""
    if len(finished.people()) < 2:
        return ()
    finished = await _without_the_forgotten(connection, finished)
    club_ids = await clubs_of(connection, finished.chat)
    club = club_ids[0]
    places = await places_of(connection, LeaderboardKey(club), finished.known().values())
    changes = await count_game(connection, finished, club_ids)
    # The primary key refuses a second count of the same game, which fails the whole transaction.
    await connection.execute(_INSERT_RESULT, _result_rows(finished, club, changes))
    await count_rivalries(connection, club, finished)
    feats = await _count_members(connection, finished, club_ids)
    return (
        *_rating_news(changes),
        *await _climb_news(connection, club, finished, places, changes),
        *await count_record(connection, club, finished),
        *(Event("news-feat", seat, {"feat": it}) for seat in feats for it in feats[seat]),
        *await count_tally(connection, club, finished),
    )


async def move_results(connection: AsyncConnection, old: Chat, new: Chat) -> None:
    """Follow a group that has become a supergroup."""
    older, younger = await find_club(connection, old.key), await find_club(connection, new.key)
    if older is None or older == younger:
        return
    if younger is not None:
        await merge(connection, older, younger)
        await retire(connection, new.key)
    await connection.execute(sa.update(clubs).where(clubs.c.id == older).values(key=new.key))


async def _without_the_forgotten(
    connection: AsyncConnection, finished: FinishedGame
) -> FinishedGame:
    """The table in memory may not have heard yet of a /forgetme in another process."""
    people = await remembered_at(connection, finished.table_id)
    remembered = {it.id for it in people if it.platform == finished.chat.platform}
    seats = (
        it if it.person_id in remembered else replace(it, person_id=None) for it in finished.seats
    )
    return replace(finished, seats=tuple(seats))


def _result_rows(
    finished: FinishedGame, club: int, changes: Mapping[int, Change]
) -> list[dict[str, object]]:
    rated = {seat: it.after for seat, it in changes.items() if it.is_rated}
    key = f"{finished.table_id}/{finished.board}" if finished.board else finished.table_id
    return [
        {
            "table_id": key,
            "seat": seat,
            "club_id": club,
            "person_id": it.person_id,
            "game": finished.game,
            "ended_at": finished.ended_at,
            "rank": it.rank,
            "score": it.score,
            "forfeit": it.forfeit,
            "won": it.won,
            "rated": rated[seat].rated if seat in rated else None,
            "rating": rated[seat].rating if seat in rated else None,
        }
        for seat, it in enumerate(finished.seats)
    ]


async def _count_members(
    connection: AsyncConnection, finished: FinishedGame, club_ids: Sequence[int]
) -> dict[int, list[str]]:
    """Returns the feats that are new, by seat."""
    (club, *wider), known = club_ids, finished.known()
    stored = await load_members(connection, club, known.values())
    before = {seat: stored.get(person_id, Member()) for seat, person_id in known.items()}
    feats = new_feats(finished, {seat: it.feats for seat, it in before.items()})
    saved = {}
    for seat, person_id in known.items():
        named = Member(finished.seats[seat].name, finished.ended_at)
        faces = tuple(map(finished.record["dice"][seat].count, "123456"))
        cups = int(seat in finished.champions)
        gained = replace(named, faces=faces, feats=tuple(feats.get(seat, ())), cups=cups)
        saved[club, person_id] = before[seat].plus(gained)
        # A server's club has only leaderboards, so a name is all it needs.
        saved |= {(server, person_id): named for server in wider}
    await save_members(connection, saved)
    return feats


async def _climb_news(
    connection: AsyncConnection,
    club: int,
    finished: FinishedGame,
    before: Mapping[str, int],
    changes: Mapping[int, Change],
) -> list[Event]:
    """Moving up only because somebody else has dropped is no news."""
    gainers = {
        person: seat
        for seat, person in finished.known().items()
        if before.get(person, 1) > 1 and changes[seat].is_a_gain
    }
    after = await places_of(connection, LeaderboardKey(club), gainers) if gainers else {}
    return [
        Event("news-climb", gainers[person], {"place": after[person]})
        for person in sorted(gainers, key=after.__getitem__)
        if after[person] < before[person]
    ]


def _rating_news(changes: Mapping[int, Change]) -> list[Event]:
    gains = {seat: round(it.after.rating) - round(it.before.rating) for seat, it in changes.items()}
    return [
        Event("news-rating", seat, {"rating": round(changes[seat].after.rating), "gain": gain})
        for seat, gain in sorted(gains.items(), key=lambda pair: -pair[1])
        if gain > 0
    ]
