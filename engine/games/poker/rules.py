"""Poker: three throws of five dice for a run or for dice alike."""

from collections.abc import Sequence
from enum import StrEnum

from engine.rules.game import Kind
from engine.rules.options import Number, OneOf
from engine.rules.three_throws import RoundsForPoints, groups

LOW_RUN = (1, 2, 3, 4, 5)
HIGH_RUN = (2, 3, 4, 5, 6)


class Figure(StrEnum):
    NOTHING = "nothing"
    PAIR = "pair"
    TWO_PAIRS = "two-pairs"
    THREE = "three"
    FULL_HOUSE = "full-house"
    FOUR = "four"
    FIVE = "five"
    LOW_RUN = "low-run"
    HIGH_RUN = "high-run"


_RUNS: dict[tuple[int, ...], Figure] = {LOW_RUN: Figure.LOW_RUN, HIGH_RUN: Figure.HIGH_RUN}
_BY_GROUP_SIZES: dict[tuple[int, ...], Figure] = {
    (2, 1, 1, 1): Figure.PAIR,
    (2, 2, 1): Figure.TWO_PAIRS,
    (3, 1, 1): Figure.THREE,
    (3, 2): Figure.FULL_HOUSE,
    (4, 1): Figure.FOUR,
    (5,): Figure.FIVE,
}


def figure(hand: Sequence[int]) -> Figure:
    sizes = tuple(map(len, groups(hand)))
    return _BY_GROUP_SIZES.get(sizes) or _RUNS.get(tuple(sorted(hand)), Figure.NOTHING)


class Poker(RoundsForPoints):
    slug = "poker"
    name = "Poker"
    kind = Kind.TACTICS
    aliases = ("poker dice", "dice poker")
    has_independent_turns = True
    dice_count = 5

    rounds = Number(7, low=1, high=20, offered=(1, 3, 5, 7, 10))
    scoring = OneOf("printed", "balanced")

    def points(self, hand: Sequence[int]) -> int:
        printed = self.scoring == "printed"
        match figure(hand):
            case Figure.LOW_RUN:
                return 20
            case Figure.HIGH_RUN:
                return 250 if printed else 25
            case Figure.FOUR | Figure.FIVE:
                return 50 + sum(hand)
            case Figure.FULL_HOUSE:
                return 30 + sum(hand)
            case Figure.PAIR | Figure.TWO_PAIRS | Figure.THREE if printed:
                return 30 + sum(hand)
        return 0
