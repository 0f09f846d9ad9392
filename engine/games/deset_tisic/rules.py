"""Deset tisíc: a race with four dice, in which a die set aside stays aside."""

from collections.abc import Sequence

from engine.rules.game import Kind
from engine.rules.options import Number
from engine.rules.three_throws import HandsForPoints, groups
from engine.rules.tray import Tray
from engine.rules.turns import Race

RUNS = ((1, 2, 3, 4), (2, 3, 4, 5), (3, 4, 5, 6))
SINGLES = {1: 100, 5: 50}


def is_run(hand: Sequence[int]) -> bool:
    return tuple(sorted(hand)) in RUNS


class DesetTisic(HandsForPoints, Race):
    slug = "deset-tisic"
    name = "Deset tisíc"
    kind = Kind.TACTICS
    aliases = ("ten thousand", "10000")
    has_independent_turns = True
    dice_count = 4
    sets_aside = True

    target = Number(10_000, low=50, high=20_000, offered=(3000, 5000, 10_000, 20_000))

    def points(self, hand: Sequence[int]) -> int:
        if is_run(hand):
            return 2000
        points = 0
        for group in groups(hand):
            face, singles = group[0], len(group)
            if singles >= 3:
                points += 1000 if face == 1 else 100 * face
                singles -= 3
            points += singles * SINGLES.get(face, 0)
        return points

    def finish_turn(self, seat: int, move: str, tray: Tray) -> None:
        self.end_turn(self.count_hand(seat, tray))
