"""The turn shape "throw all the dice, then up to twice keep some and throw the rest"."""

from abc import abstractmethod
from collections.abc import Iterable, Sequence
from functools import cache
from itertools import combinations
from typing import ClassVar

from engine.rules.events import Dice
from engine.rules.game import THROW
from engine.rules.tray import Tray
from engine.rules.turns import InRounds

STAND = "stand"
THROWS = 3


def keep_move(faces: Iterable[int]) -> str:
    return "keep:" + "".join(map(str, sorted(faces)))


def kept_by(move: str) -> Dice:
    return Dice(map(int, move.removeprefix("keep:")))


@cache
def keep_moves(hand: tuple[int, ...]) -> tuple[str, ...]:
    """Every way to keep part of a sorted hand, from none of it to all but one die."""
    parts = (part for size in range(len(hand)) for part in combinations(hand, size))
    return tuple(dict.fromkeys(map(keep_move, parts)))


class ThreeThrows(InRounds):
    dice_count: ClassVar[int]

    hand = Dice()
    """Sorted; empty before the turn's first throw."""
    throws_left = THROWS

    def choices(self, seat: int) -> Sequence[str]:
        if not self.hand:
            return (THROW,)
        return (*self.endings(seat), *(keep_moves(self.hand) if self.throws_left else ()))

    def endings(self, seat: int) -> Sequence[str]:
        """The moves that end the turn with the hand as it is."""
        return (STAND,)

    def play(self, seat: int, move: str, tray: Tray) -> None:
        if move == THROW or move.startswith("keep:"):
            self._throw(seat, Dice() if move == THROW else kept_by(move), tray)
            return
        self.score_hand(seat, move, tray)
        self.hand, self.throws_left = Dice(), THROWS
        self.end_turn(tray)

    @abstractmethod
    def score_hand(self, seat: int, move: str, tray: Tray) -> None:
        """Count the final hand, for a move from `endings`."""

    def _throw(self, seat: int, kept: Dice, tray: Tray) -> None:
        thrown = Dice(sorted(tray.throw(seat, self.dice_count - len(kept))))
        self.hand = Dice(sorted(kept + thrown))
        self.throws_left -= 1
        if kept:
            tray.tell("keeps", seat, kept=kept, dice=thrown)
        else:
            tray.tell("throws", seat, dice=thrown)
