"""Each date's game and secret, and people's attempts at it."""

import hmac
import json
from collections.abc import Sequence
from dataclasses import asdict, dataclass
from datetime import date, timedelta
from itertools import count
from typing import Any

import sqlalchemy as sa
from sqlalchemy.ext.asyncio import AsyncConnection

from engine.port import PersonId
from engine.rules.options import Options
from engine.store.daily_schema import attempts, days, entries, messages, players
from engine.store.database import insert_if_new

# A batch shares its commit with people's moves, so it is small.
ROWS_A_BATCH = 500


@dataclass(frozen=True, slots=True)
class DailyGame:
    day: date
    slug: str
    rules_version: int
    options: Options
    secret: bytes


@dataclass(frozen=True, slots=True)
class Outcome:
    finished_at: float
    score: int
    expert_score: int
    given_away: float
    feats: tuple[str, ...]
    streak: int = 1
    """How many dates in a row the person has finished, up to this one."""


@dataclass(frozen=True, slots=True)
class StoredAttempt:
    moves: tuple[str, ...]
    outcome: Outcome | None


async def settle_game(connection: AsyncConnection, proposed: DailyGame) -> DailyGame:
    """The date's game: the proposed one, unless some process has already stored another."""
    row = {
        "day": proposed.day,
        "game": proposed.slug,
        "rules_version": proposed.rules_version,
        "options": json.dumps(proposed.options),
        "secret": proposed.secret.hex(),
    }
    await insert_if_new(connection, days, row)
    return (await load_games(connection, proposed.day, proposed.day))[proposed.day]


async def load_games(connection: AsyncConnection, first: date, last: date) -> dict[date, DailyGame]:
    rows = await connection.execute(sa.select(days).where(days.c.day.between(first, last)))
    return {
        day: DailyGame(day, slug, version, json.loads(options), bytes.fromhex(secret))
        for day, slug, version, options, secret in rows
    }


async def begin_attempt(connection: AsyncConnection, person: PersonId, game: DailyGame) -> None:
    """Does nothing if the person has begun this date before, even if that has been erased."""
    digest = hmac.digest(game.secret, f"player:{person.platform}:{person.id}".encode(), "sha256")
    if await insert_if_new(connection, players, {"day": game.day, "digest": digest.hex()}):
        await insert_if_new(connection, attempts, _key(person, game.day) | {"moves": "[]"})


async def load_attempt(
    connection: AsyncConnection, person: PersonId, day: date
) -> StoredAttempt | None:
    row = (await connection.execute(sa.select(attempts).filter_by(**_key(person, day)))).first()
    if row is None:
        return None
    outcome = None if row.finished_at is None else outcome_in(row)
    return StoredAttempt(tuple(json.loads(row.moves)), outcome)


def outcome_in(row: sa.Row[*tuple[Any, ...]]) -> Outcome:
    feats = tuple(row.feats.split())
    return Outcome(row.finished_at, row.score, row.expert_score, row.given_away, feats, row.streak)


async def days_begun(connection: AsyncConnection, person: PersonId) -> dict[date, bool]:
    """The dates in which the person has moved, and whether they have finished each."""
    query = sa.select(attempts.c.day, attempts.c.finished_at).where(attempts.c.moves != "[]")
    rows = await connection.execute(query.filter_by(platform=person.platform, person_id=person.id))
    return {day: finished_at is not None for day, finished_at in rows}


async def save_moves(
    connection: AsyncConnection,
    person: PersonId,
    day: date,
    before: Sequence[str],
    after: Sequence[str],
) -> bool:
    """False if the stored moves are no longer `before`, as when another process has moved."""
    update = sa.update(attempts).filter_by(**_key(person, day), moves=json.dumps(before))
    return bool((await connection.execute(update.values(moves=json.dumps(after)))).rowcount)


async def save_outcome(
    connection: AsyncConnection, person: PersonId, day: date, outcome: Outcome
) -> None:
    """Counts the streak, also of any later dates that the person has finished first."""
    before = sa.select(attempts.c.streak).filter_by(**_key(person, day - timedelta(1)))
    streak = (await connection.scalar(before) or 0) + 1
    row = asdict(outcome) | {"feats": " ".join(outcome.feats), "streak": streak}
    await connection.execute(sa.update(attempts).filter_by(**_key(person, day)).values(row))
    for later in count(1):
        update = sa.update(attempts).filter_by(**_key(person, day + timedelta(later)))
        update = update.where(attempts.c.streak.is_not(None)).values(streak=streak + later)
        if not (await connection.execute(update)).rowcount:
            break


async def forget_person(connection: AsyncConnection, person: PersonId) -> None:
    await connection.execute(
        sa.delete(attempts).filter_by(platform=person.platform, person_id=person.id)
    )


async def erase_a_batch(connection: AsyncConnection, first_open: date, first_kept: date) -> bool:
    """Delete a little of what is due to go. False when nothing is."""
    limits = {players: first_open} | dict.fromkeys((entries, messages, attempts, days), first_kept)
    for table, first in limits.items():
        some = sa.select(*table.primary_key).where(table.c.day < first).limit(ROWS_A_BATCH)
        delete = sa.delete(table).where(sa.tuple_(*table.primary_key).in_(some))
        if (await connection.execute(delete)).rowcount:
            return True
    return False


def _key(person: PersonId, day: date) -> dict[str, object]:
    return {"platform": person.platform, "person_id": person.id, "day": day}
