"""Shapes of games in which one seat moves at a time."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from engine.rules.game import Game
from engine.rules.tray import Tray


class InTurns(Game):
    turn = 0

    def actors(self) -> Sequence[int]:
        return () if self.over else (self.turn,)

    def still_in(self) -> list[int]:
        return [seat for seat in self.seats if not self.is_done(seat)]

    def seat_after(self, seat: int) -> int:
        """The next seat to the left that is still in."""
        seat = (seat + 1) % len(self.seats)
        return self.seat_after(seat) if self.is_done(seat) else seat

    def pass_turn(self) -> None:
        self.turn = self.seat_after(self.turn)


class InRounds(InTurns):
    """Each seat has one turn a round, for `rounds` rounds."""

    round = 1

    if TYPE_CHECKING:
        # An option in some games and a constant in others.
        @property
        def rounds(self) -> int: ...

    def is_done(self, seat: int) -> bool:
        return self.round == self.rounds and seat < self.turn

    def end_turn(self, tray: Tray) -> None:
        if self.turn < self.seats[-1]:
            self.turn += 1
            return
        self.end_round(tray)
        if self.round == self.rounds:
            self.over = True
        else:
            self.round += 1
            self.turn = 0

    def end_round(self, tray: Tray) -> None:
        """Settle whatever depends on the whole round."""


class Race(InTurns):
    """The game ends the moment a score reaches `target`."""

    if TYPE_CHECKING:

        @property
        def target(self) -> int: ...

    def end_turn(self, points: int) -> None:
        self.scores[self.turn] += points
        if self.scores[self.turn] >= self.target:
            self.over = True
        else:
            self.pass_turn()


class Knockout(InTurns):
    """The last seat in wins, and the others place in reverse order of going out."""

    out: tuple[int, ...] = ()

    def is_done(self, seat: int) -> bool:
        return seat in self.out

    def knock_out(self, seat: int) -> None:
        self.out += (seat,)
        self.over = len(self.out) == len(self.seats) - 1

    def rank(self, seat: int) -> tuple[int, ...]:
        return (len(self.out) - self.out.index(seat) if seat in self.out else 0,)
