"""A chat's ranking of a date, and what stands out in its week."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import date, timedelta
from typing import NamedTuple

from sqlalchemy.ext.asyncio import AsyncConnection

from engine.daily.dates import ONE_DAY, first_open_date, morning_after
from engine.port import Chat, Person
from engine.store.daily_attempts import DailyGame, load_games
from engine.store.daily_chats import Finisher, load_finishers

_MONDAY = 0
_WEEK = timedelta(7)


class Placed(NamedTuple):
    place: int
    finisher: Finisher


class Ranking(NamedTuple):
    game: DailyGame
    places: list[Placed]
    """The best first. Equals share a place, in the order in which they finished."""

    @property
    def winners(self) -> list[Finisher]:
        return [it.finisher for it in self.places if it.place == 1]


class Moment(NamedTuple):
    kind: str
    game: DailyGame
    people: list[Person]
    points: int = 0
    feat: str = ""


class Week(NamedTuple):
    champions: list[Person]
    moments: list[Moment]


@dataclass(frozen=True, slots=True)
class Standings:
    """All that a chat's message of one date tells."""

    today: Ranking
    yesterday: Ranking | None = None
    week: Week | None = None


async def load_rankings(
    connection: AsyncConnection, chat: Chat, zone: str, first: date, last: date
) -> dict[date, Ranking]:
    """Of the dates that somebody has finished there by the morning after."""
    games = await load_games(connection, first, last)
    by_day: dict[date, list[Finisher]] = {}
    for it in await load_finishers(connection, chat.key, first, last):
        if it.outcome.finished_at < morning_after(it.day, zone):
            by_day.setdefault(it.day, []).append(it)
    return {day: Ranking(games[day], _placed(found)) for day, found in sorted(by_day.items())}


async def load_standings(
    connection: AsyncConnection, chat: Chat, zone: str, game: DailyGame, now: float
) -> Standings:
    day = game.day
    sums_up = day.weekday() == _MONDAY and not chat.private
    rankings = await load_rankings(
        connection, chat, zone, day - (_WEEK if sums_up else ONE_DAY), day
    )
    today = rankings.pop(day, Ranking(game, []))
    week = week_of(rankings, first_open_date(now)) if sums_up and rankings else None
    return Standings(today, rankings.get(day - ONE_DAY), week)


def week_of(rankings: Mapping[date, Ranking], first_open: date) -> Week:
    """As in a cup, last place on a date earns one point, and each place above it one more."""
    points: Counter[str] = Counter()
    people: dict[str, Person] = {}
    for ranking in rankings.values():
        for place, finisher in ranking.places:
            points[finisher.person.id] += len(ranking.places) + 1 - place
            people[finisher.person.id] = finisher.person
    most = max(points.values())
    # A feat or the expert's score tells of a date's dice, so those wait until it has ended.
    ended = [it for day, it in rankings.items() if day < first_open]
    moments = (_rarest_feat(ended), _best_against_expert(ended), _closest_win(rankings))
    champions = [people[it] for it, earned in points.items() if earned == most]
    return Week(champions, list(filter(None, moments)))


def _placed(finishers: Sequence[Finisher]) -> list[Placed]:
    first_with: dict[int, int] = {}
    ordered = enumerate(sorted(finishers, key=lambda it: -it.outcome.score), 1)
    return [Placed(first_with.setdefault(it.outcome.score, at), it) for at, it in ordered]


def _rarest_feat(rankings: Sequence[Ranking]) -> Moment | None:
    """The one that the smallest share of its date's players have managed."""
    found = []
    for game, places in rankings:
        by_feat: dict[str, list[Person]] = {}
        for _, it in places:
            for feat in it.outcome.feats:
                by_feat.setdefault(feat, []).append(it.person)
        for feat, people in by_feat.items():
            # On the same dice, a feat that all of a company share is only the date's luck.
            if len(people) == len(places) > 1:
                continue
            found.append((len(people) / len(places), Moment("feat", game, people, feat=feat)))
    return min(found, key=lambda it: it[0])[1] if found else None


def _best_against_expert(rankings: Sequence[Ranking]) -> Moment | None:
    """The games count in different units, so a lead is measured as a share of the score."""

    def lead(ranking: Ranking) -> int:
        outcome = ranking.winners[0].outcome
        return outcome.score - outcome.expert_score

    ahead = [it for it in rankings if lead(it) > 0]
    best = max(ahead, key=lambda it: lead(it) / _top_score(it), default=None)
    return best and Moment("expert", best.game, [it.person for it in best.winners], lead(best))


def _closest_win(rankings: Mapping[date, Ranking]) -> Moment | None:
    def lead(ranking: Ranking) -> int:
        return _top_score(ranking) - ranking.places[1].finisher.outcome.score

    won = [it for it in rankings.values() if len(it.places) > 1 and lead(it)]
    best = min(won, key=lambda it: lead(it) / _top_score(it), default=None)
    return best and Moment("closest", best.game, [best.winners[0].person], lead(best))


def _top_score(ranking: Ranking) -> int:
    return ranking.places[0].finisher.outcome.score
