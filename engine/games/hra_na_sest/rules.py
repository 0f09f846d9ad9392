"""Hra na šest: six throws, each multiplied by a row that may be used once."""

from collections.abc import Sequence

from engine.rules.events import Dice
from engine.rules.game import THROW, Kind
from engine.rules.tray import Tray
from engine.rules.turns import InRounds

ROWS = (1, 2, 3, 4, 5, 6)


def row_move(row: int) -> str:
    return f"row:{row}"


def row_of(move: str) -> int:
    return int(move.removeprefix("row:"))


def points(die: int, row: int) -> int:
    return die * row


class HraNaSest(InRounds):
    slug = "hra-na-sest"
    name = "Hra na šest"
    kind = Kind.TACTICS
    aliases = ("game of six", "six rows")
    min_seats = 1
    has_independent_turns = True
    rounds = len(ROWS)

    def set_up(self) -> None:
        self.die = 0
        self.written: list[dict[int, int]] = [{} for _ in self.seats]
        """Each seat's points, by row."""

    def reseat(self, order: Sequence[int]) -> None:
        super().reseat(order)
        self.written = [self.written[it] for it in order]

    def free_rows(self, seat: int) -> tuple[int, ...]:
        return tuple(row for row in ROWS if row not in self.written[seat])

    def choices(self, seat: int) -> Sequence[str]:
        return [row_move(row) for row in self.free_rows(seat)] if self.die else (THROW,)

    def play(self, seat: int, move: str, tray: Tray) -> None:
        if move == THROW:
            self.die = tray.throw_one(seat)
            tray.tell("throws", seat, dice=Dice([self.die]))
            return
        row = row_of(move)
        scored = self.written[seat][row] = points(self.die, row)
        self.scores[seat] += scored
        tray.tell("writes", seat, dice=Dice([self.die]), row=row, points=scored)
        self.die = 0
        self.end_turn(tray)
