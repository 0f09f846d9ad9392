"""Hra na šest. The expert is exact alone and with two seats.

At a larger table it plans its whole card against rivals who are taken to play for the mean.
"""

from dataclasses import dataclass
from functools import partial
from random import Random

from engine.games.hra_na_sest.rules import HraNaSest, points, row_move
from engine.rules.match import SeatView
from engine.strategy.cards import CardStrategy
from engine.strategy.solvers.cards import Way, way_for_a_die


@dataclass(frozen=True, slots=True)
class FreeRows:
    rows: tuple[int, ...]

    def ways(self) -> dict[str, Way]:
        return {
            row_move(row): way_for_a_die(partial(points, row=row), self._without(row))
            for row in self.rows
        }

    def _without(self, row: int) -> "FreeRows":
        return FreeRows(tuple(it for it in self.rows if it != row))


class HraNaSestStrategy(CardStrategy[HraNaSest]):
    effort = 100

    def beginner(self, view: SeatView[HraNaSest], rng: Random) -> str:
        """Grabs the best row for any fair die, and puts a poor one anywhere lower."""
        rows = view.game.free_rows(view.seat)
        return row_move(rows[-1] if view.game.die >= 3 else rng.choice(rows[:-1]))

    def regular(self, view: SeatView[HraNaSest], rng: Random) -> str:
        """A die goes in the free row nearest to its own number."""
        rows = view.game.free_rows(view.seat)
        return row_move(min(rows, key=lambda row: abs(row - view.game.die)))

    def card(self, game: HraNaSest, seat: int) -> FreeRows:
        return FreeRows(game.free_rows(seat))

    def seen(self, game: HraNaSest) -> int:
        return game.die - 1
