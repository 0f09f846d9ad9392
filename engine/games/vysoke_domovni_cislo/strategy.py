"""Vysoké domovní číslo. The expert is exact alone and with two seats.

At a larger table it takes its rivals to play for the mean, and before the last round itself too.
"""

from dataclasses import dataclass
from functools import partial
from random import Random

from engine.games.vysoke_domovni_cislo.rules import PLACES, VysokeDomovniCislo, place_move, points
from engine.rules.match import SeatView
from engine.strategy.cards import CardStrategy
from engine.strategy.solvers.cards import Way, way_for_a_die

LOST_NERVE = 0.3


@dataclass(frozen=True, slots=True)
class Street:
    """The houses that a seat has yet to finish, and the free places in the first of them."""

    houses: int
    free: tuple[int, ...] = PLACES

    def ways(self) -> dict[str, Way]:
        return {place_move(place): self._way(place) for place in self.free} if self.houses else {}

    def _way(self, place: int) -> Way:
        free = tuple(it for it in self.free if it != place)
        rest = Street(self.houses, free) if free else Street(self.houses - 1)
        return way_for_a_die(partial(points, place=place), rest, ends_turn=not free)


class VysokeDomovniCisloStrategy(CardStrategy[VysokeDomovniCislo]):
    effort = 70

    def beginner(self, view: SeatView[VysokeDomovniCislo], rng: Random) -> str:
        """Holds the front place for a six that may never come, or loses its nerve and fills it."""
        free = view.game.free_places()
        takes_front = view.game.die == 6 or rng.random() < LOST_NERVE
        return place_move(free[0] if takes_front else rng.choice(free[1:]))

    def regular(self, view: SeatView[VysokeDomovniCislo], rng: Random) -> str:
        """High dice to the front, low ones to the back, whatever the others have."""
        free = view.game.free_places()
        return place_move(free[(6 - view.game.die) * len(free) // 6])

    def card(self, game: VysokeDomovniCislo, seat: int) -> Street:
        houses = game.rounds - len(game.numbers[seat])
        return Street(houses, game.free_places() if seat == game.turn else PLACES)

    def seen(self, game: VysokeDomovniCislo) -> int:
        return game.die - 1

    def points(self, game: VysokeDomovniCislo, seat: int) -> int:
        return game.scores[seat] + (game.number_so_far() if seat == game.turn else 0)
