"""Feats: things worth telling, found in a game once it is over and all its rolls are public.

A feat's slug is stored. It needs `feat-SLUG` and `feat-SLUG-how` in the locale files.
"""

import logging
from collections import Counter
from collections.abc import Callable, Collection, Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from typing import Any

from engine.club.finished import FinishedGame
from engine.games import GAMES
from engine.rules.events import Event
from engine.rules.game import RESIGN
from engine.rules.record import replay

log = logging.getLogger(__name__)


class Story:
    """A finished game, replayed only if a feat asks for its events."""

    def __init__(self, finished: FinishedGame) -> None:
        self.finished = finished

    @cached_property
    def events(self) -> list[Event]:
        return replay(self.finished.record, GAMES).events

    def told(self, kind: str, seat: int) -> list[Mapping[str, Any]]:
        return [it.facts for it in self.events if it.kind == kind and it.seat == seat]


Test = Callable[[Story, int], bool]


@dataclass(frozen=True, slots=True)
class Feat:
    slug: str
    game: str
    test: Test
    default_options: bool = False
    """Other options would make it cheap."""


def _event(
    kind: str, check: Callable[[Mapping[str, Any]], bool] = lambda facts: True, times: int = 1
) -> Test:
    return lambda story, seat: sum(map(check, story.told(kind, seat))) >= times


def _score(least: int) -> Test:
    return lambda story, seat: story.finished.seats[seat].score >= least


def _alike(dice: Iterable[int]) -> int:
    return max(Counter(dice).values())


def _caught_three_bluffs(story: Story, seat: int) -> bool:
    doubts = (then for it, then in pairwise(story.events) if (it.kind, it.seat) == ("doubts", seat))
    return sum(it.kind == "bluff" for it in doubts) >= 3


def _won_unpunished(story: Story, seat: int) -> bool:
    return story.finished.seats[seat].won and not story.finished.seats[seat].score


def _won_without_a_match(story: Story, seat: int) -> bool:
    return story.finished.seats[seat].won and not story.told("takes", seat)


def _filled_every_box(story: Story, seat: int) -> bool:
    return all(facts["points"] for facts in story.told("writes", seat))


def _gammon(story: Story, seat: int) -> bool:
    resigned = any(RESIGN in moves for moves in story.finished.record["moves"])
    return story.finished.seats[seat].score > 1 and not resigned


def _cleared_the_tail_quickly(story: Story, seat: int) -> bool:
    return bool(story.told("clears", seat)) and len(story.told("misses", seat)) <= 1


_ALL = (
    Feat("true-machacek", "machacek", _event("truth", lambda it: it["claim"] == 21)),
    Feat("lie-detector", "machacek", _caught_three_bluffs),
    Feat("clean-slate", "machacek", _won_unpunished, default_options=True),
    Feat("non-smoker", "sestnact", _won_without_a_match),
    Feat("on-the-edge", "sestnact", _event("stops", lambda it: it["total"] == 15, times=3)),
    Feat("velke-maroko", "maroko", _event("ends", lambda it: _alike(it["dice"]) == 3)),
    Feat("six-alike", "maraton", _event("writes", lambda it: it["points"] == 50)),
    Feat("full-card", "maraton", _filled_every_box),
    Feat("devils-house", "vysoke-domovni-cislo", _event("builds", lambda it: it["number"] == 666)),
    Feat("five-alike", "poker", _event("scores", lambda it: _alike(it["dice"]) == 5)),
    Feat("bulls-eye", "oko", _event("hits")),
    Feat("gammon", "vrhcaby", _gammon, default_options=True),
    Feat("high-swing", "houpacka", _event("swings", lambda it: it["points"] >= 13)),
    Feat("three-hundred", "atlanta", _event("scores", lambda it: it["points"] == 300)),
    Feat(
        "straight-line",
        "cara",
        _event("calls", lambda it: it["call"] == "call:run" and _alike(it["dice"]) == 1),
    ),
    Feat("runner", "deset-tisic", _event("scores", lambda it: it["points"] == 2000, times=4)),
    Feat("centurion", "hra-na-sest", _score(100)),
    Feat("long-shot", "o-tri", _event("sheds", lambda it: it["call"] == "call:3")),
    Feat("steel-nerves", "vsechno-nebo-nic", _event("banks", lambda it: it["points"] >= 200)),
    Feat("double-six", "stovka", _event("multiplies", lambda it: it["face"] == 6, times=2)),
    Feat("quick-tail", "kravsky-ohon", _cleared_the_tail_quickly, default_options=True),
    Feat("big-strides", "jednadvacet", _event("climbs", lambda it: len(it["hits"]) >= 4)),
    Feat("mathematician", "vabank", _event("finishes", lambda it: it["value"] >= 40)),
    Feat("high-roller", "velka-sedmicka", _score(60), default_options=True),
    Feat("good-neighbours", "skrtani", _event("cleared-by-neighbour")),
    Feat("rock-bottom", "nizsi-bere", _event("takes", lambda it: it["total"] == 3)),
)
FEATS = {feat.slug: feat for feat in _ALL}


def new_feats(finished: FinishedGame, held: Mapping[int, Collection[str]]) -> dict[int, list[str]]:
    """What each seat has earned and does not hold yet. Never raises: the result comes first."""
    story = Story(finished)
    earned: dict[int, list[str]] = {}
    for feat in FEATS.values():
        if feat.game != finished.game or (feat.default_options and not finished.default_options):
            continue
        try:
            for seat in finished.contenders():
                if feat.slug not in held.get(seat, ()) and feat.test(story, seat):
                    earned.setdefault(seat, []).append(feat.slug)
        except Exception:
            log.exception("The feat %s failed at table %s", feat.slug, finished.table_id)
    return earned
