"""Atlanta: three throws of three dice for ones and sixes."""

from collections.abc import Sequence

from engine.rules.game import Kind
from engine.rules.options import Number
from engine.rules.three_throws import RoundsForPoints

PRIZED = {1: 100, 6: 60}


class Atlanta(RoundsForPoints):
    slug = "atlanta"
    name = "Atlanta"
    kind = Kind.TACTICS
    aliases = ("ones and sixes",)
    has_independent_turns = True
    dice_count = 3

    rounds = Number(3, low=1, high=20, offered=(1, 3, 5, 7))

    def points(self, hand: Sequence[int]) -> int:
        return sum(PRIZED.get(face, face) for face in hand)
