"""The turn shape "throw all the dice, then up to twice keep some and throw the rest"."""

from abc import abstractmethod
from collections import Counter
from collections.abc import Iterable, Sequence
from functools import cache
from itertools import combinations
from typing import ClassVar

from engine.rules.events import Dice
from engine.rules.game import THROW
from engine.rules.tray import Tray
from engine.rules.turns import InRounds, InTurns

STAND = "stand"
KEEP = "keep:"
THROWS = 3


def keep_move(faces: Iterable[int]) -> str:
    return KEEP + "".join(map(str, sorted(faces)))


@cache
def kept_by(move: str) -> Dice:
    return Dice(map(int, move.removeprefix(KEEP)))


@cache
def keep_moves(dice: tuple[int, ...], fewest: int) -> tuple[str, ...]:
    """Every way to keep some of the sorted dice, from `fewest` of them to all but one."""
    parts = (part for size in range(fewest, len(dice)) for part in combinations(dice, size))
    return tuple(dict.fromkeys(map(keep_move, parts)))


def groups(dice: Iterable[int]) -> list[Dice]:
    """Like faces together: the largest group first, and of equal ones the higher."""
    counted = sorted(((count, face) for face, count in Counter(dice).items()), reverse=True)
    return [Dice([face] * count) for count, face in counted]


class ThreeThrows(InTurns):
    dice_count: ClassVar[int]
    sets_aside: ClassVar[bool] = False
    """If so, each keep takes at least one new die, and that die is never thrown again."""

    hand = Dice()
    """Sorted; empty before the turn's first throw."""
    loose = Dice()
    """The part of the hand that may be thrown again."""
    aside = Dice()
    """The rest of the hand."""
    throws_left = THROWS

    def choices(self, seat: int) -> Sequence[str]:
        return (*self.endings(seat), *self.keeps()) if self.hand else (THROW,)

    def endings(self, seat: int) -> Sequence[str]:
        """The moves that end the turn with the hand as it is."""
        return (STAND,)

    def keeps(self) -> Sequence[str]:
        return keep_moves(self.loose, int(self.sets_aside)) if self.throws_left else ()

    def play(self, seat: int, move: str, tray: Tray) -> None:
        if move == THROW or move.startswith(KEEP):
            self._throw(seat, Dice() if move == THROW else kept_by(move), tray)
            return
        self.finish_turn(seat, move, tray)
        self.hand = self.loose = self.aside = Dice()
        self.throws_left = THROWS

    @abstractmethod
    def finish_turn(self, seat: int, move: str, tray: Tray) -> None:
        """Count the final hand, for a move from `endings`, and pass the dice on."""

    def _throw(self, seat: int, newly_kept: Dice, tray: Tray) -> None:
        kept = Dice(sorted(self.aside + newly_kept))
        thrown = Dice(sorted(tray.throw(seat, self.dice_count - len(kept))))
        self.hand = Dice(sorted(kept + thrown))
        self.aside, self.loose = (kept, thrown) if self.sets_aside else (Dice(), self.hand)
        self.throws_left -= 1
        if kept:
            tray.tell("keeps", seat, kept=kept, dice=thrown)
        else:
            tray.tell("throws", seat, dice=thrown, throw=THROWS - self.throws_left)


class HandsForPoints(ThreeThrows):
    """Each final hand is worth points, which add up."""

    def set_up(self) -> None:
        self.last_hands: dict[int, Dice] = {}

    def reseat(self, order: Sequence[int]) -> None:
        super().reseat(order)
        self.last_hands = {order.index(seat): hand for seat, hand in self.last_hands.items()}

    @abstractmethod
    def points(self, hand: Sequence[int]) -> int: ...

    def count_hand(self, seat: int, tray: Tray) -> int:
        self.last_hands[seat] = self.hand
        points = self.points(self.hand)
        tray.tell("scores", seat, dice=self.hand, points=points)
        return points


class RoundsForPoints(HandsForPoints, InRounds):
    min_seats = 1

    def finish_turn(self, seat: int, move: str, tray: Tray) -> None:
        self.scores[seat] += self.count_hand(seat, tray)
        self.end_turn(tray)
