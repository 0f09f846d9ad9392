"""Each person's line on each leaderboard, kept up game by game."""

import asyncio
from collections.abc import Mapping, Sequence
from datetime import datetime
from enum import StrEnum
from itertools import product
from typing import NamedTuple
from zoneinfo import ZoneInfo

import sqlalchemy as sa
from sqlalchemy.ext.asyncio import AsyncConnection

from engine.club.finished import FinishedGame
from engine.club.rating import Skill, rate, weight_of
from engine.games import GAMES
from engine.store.club_schema import standings
from engine.store.database import upsert

ALL_GAMES = ""
ALL_TIME = ""


class Span(StrEnum):
    MONTH = "month"
    YEAR = "year"
    EVER = "ever"

    def period(self, when: float, timezone: str) -> str:
        pattern = {Span.MONTH: "%Y-%m", Span.YEAR: "%Y", Span.EVER: ALL_TIME}[self]
        return datetime.fromtimestamp(when, ZoneInfo(timezone)).strftime(pattern)


class LeaderboardKey(NamedTuple):
    club_id: int
    period: str = ALL_TIME
    game: str = ALL_GAMES

    def lines(self) -> sa.ColumnElement[bool]:
        return sa.and_(*(standings.c[name] == it for name, it in self._asdict().items()))


class Standing(NamedTuple):
    games: int = 0
    wins: int = 0
    streak: int = 0
    best_streak: int = 0
    rated: int = 0
    """How many of the games had decisions."""
    rating: float = Skill().rating
    doubt: float = Skill().doubt

    def after(self, won: bool, skill: Skill | None) -> "Standing":
        streak = self.streak + 1 if won else 0
        return Standing(
            self.games + 1,
            self.wins + won,
            streak,
            max(self.best_streak, streak),
            self.rated + (skill is not None),
            *(skill or (self.rating, self.doubt)),
        )


class Change(NamedTuple):
    before: Standing
    after: Standing

    @property
    def is_rated(self) -> bool:
        return self.after.rated > self.before.rated

    @property
    def is_a_gain(self) -> bool:
        return self.after.wins > self.before.wins or self.after.rating > self.before.rating


STANDING = [standings.c[name] for name in Standing._fields]
# Rating more people than this on a dozen boards without a pause would hold up other tables.
_RATED_AT_ONCE = 6
_LOAD = sa.select(standings).where(
    *(it.in_(sa.bindparam(it.name, expanding=True)) for it in standings.primary_key)
)


async def count_game(
    connection: AsyncConnection, finished: FinishedGame, clubs: Sequence[int]
) -> dict[int, Change]:
    """Add a game to its leaderboards. Returns by seat the changes on the first club's main one."""
    periods = [span.period(finished.ended_at, finished.timezone) for span in Span]
    games = [ALL_GAMES, finished.game]
    known = finished.known()
    wanted = {"club_id": clubs, "period": periods, "game": games, "person_id": [*known.values()]}
    stored = {row[:4]: Standing(*row[4:]) for row in await connection.execute(_LOAD, wanted)}
    changes = {}
    for leaderboard in map(LeaderboardKey._make, product(clubs, periods, games)):
        before = {seat: stored.get((*leaderboard, it), Standing()) for seat, it in known.items()}
        changes[leaderboard] = changes_of(finished, before)
        if len(known) > _RATED_AT_ONCE:
            await asyncio.sleep(0)
    rows = [
        leaderboard._asdict() | {"person_id": known[seat]} | change.after._asdict()
        for leaderboard, by_seat in changes.items()
        for seat, change in by_seat.items()
    ]
    await upsert(connection, standings, *rows)
    return changes[LeaderboardKey(clubs[0])]


def changes_of(finished: FinishedGame, before: Mapping[int, Standing]) -> dict[int, Change]:
    """What a game does to its people's lines on one leaderboard, by seat."""
    skills: dict[int, Skill] = {}
    # Some games have decisions only from a number of seats on.
    seats = finished.rated()
    if seats and GAMES[finished.game].has_decisions and any(finished.record["moves"]):
        lines = [before.get(seat, Standing()) for seat in seats]
        rated = rate(
            [finished.seats[seat] for seat in seats],
            [Skill(it.rating, it.doubt) for it in lines],
            weight_of(finished.record["moves"]),
        )
        skills = {seats[index]: skill for index, skill in rated.items()}
    return {
        seat: Change(it, it.after(finished.seats[seat].won, skills.get(seat)))
        for seat, it in before.items()
    }
