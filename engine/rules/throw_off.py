"""The shape of rounds that one seat must win outright: those tied for the best sum throw again."""

from abc import abstractmethod
from collections.abc import Iterable
from typing import ClassVar

from engine.rules.events import Dice, Seats
from engine.rules.together import Together
from engine.rules.tray import Tray

DICE = 3


class ThrowOff(Together):
    lowest_sum_wins: ClassVar[bool] = False

    def set_up(self) -> None:
        super().set_up()
        self.throws: dict[int, Dice] = {}
        """Once compared, they lie on the table until somebody throws again."""
        self.compared = False
        self.in_throw_off = False

    def take_turn(self, seat: int, tray: Tray) -> None:
        if self.compared:
            self.throws, self.compared = {}, False
        dice = self.throws[seat] = tray.throw(seat, DICE)
        tray.tell("throws-sum", seat, dice=dice, total=sum(dice))

    def end_round(self, tray: Tray) -> Iterable[int]:
        leaders = self.leaders()
        self.compared = True
        self.in_throw_off = len(leaders) > 1
        if self.in_throw_off:
            tray.announce("throw-off", seats=leaders, total=self.best_sum())
            return leaders
        self.win_round(leaders[0], tray)
        if self.over:
            return ()
        self.round += 1
        return self.seats

    @abstractmethod
    def win_round(self, seat: int, tray: Tray) -> None:
        """Reward the seat, and set `over` if that decides the game."""

    def best_sum(self) -> int:
        sums = [sum(dice) for dice in self.throws.values()]
        return min(sums) if self.lowest_sum_wins else max(sums)

    def leaders(self) -> Seats:
        return Seats(
            seat for seat in sorted(self.throws) if sum(self.throws[seat]) == self.best_sum()
        )
