"""The shape of games in which all seats of a round throw at once, in any order."""

from abc import abstractmethod
from collections.abc import Iterable, Sequence

from engine.rules.game import THROW, Game
from engine.rules.tray import Tray


class Together(Game):
    def set_up(self) -> None:
        self.round = 1
        self.waiting = list(self.seats)

    def actors(self) -> Sequence[int]:
        return tuple(self.waiting)

    def choices(self, seat: int) -> Sequence[str]:
        return (THROW,)

    def play(self, seat: int, move: str, tray: Tray) -> None:
        self.take_turn(seat, tray)
        self.waiting.remove(seat)
        if not self.waiting:
            self.waiting = list(self.end_round(tray))
            self.over = not self.waiting

    @abstractmethod
    def take_turn(self, seat: int, tray: Tray) -> None: ...

    @abstractmethod
    def end_round(self, tray: Tray) -> Iterable[int]:
        """Settle the round, and return the seats that throw next; none ends the game."""

    def next_round(self, last: int, seats: Iterable[int]) -> Iterable[int]:
        """Go on with these seats, unless round number `last` has just been played."""
        if self.round == last:
            return ()
        self.round += 1
        return seats
