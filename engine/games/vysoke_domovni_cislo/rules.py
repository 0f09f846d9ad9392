"""Vysoké domovní číslo: build a three-digit number, placing each die before the next is thrown."""

from collections.abc import Sequence

from engine.rules.events import Dice
from engine.rules.game import THROW, Kind
from engine.rules.options import Number
from engine.rules.tray import Tray
from engine.rules.turns import InRounds

HUNDREDS, TENS, UNITS = PLACES = (1, 2, 3)


def place_move(place: int) -> str:
    return f"place:{place}"


def place_of(move: str) -> int:
    return int(move.removeprefix("place:"))


def points(die: int, place: int) -> int:
    return die * {HUNDREDS: 100, TENS: 10, UNITS: 1}[place]


class VysokeDomovniCislo(InRounds):
    slug = "vysoke-domovni-cislo"
    name = "Vysoké domovní číslo"
    kind = Kind.TACTICS
    aliases = ("high house number", "house number", "domovní číslo")
    min_seats = 1
    has_independent_turns = True

    rounds = Number(1, low=1, high=20, offered=(1, 2, 3, 5))

    def set_up(self) -> None:
        self.die = 0
        self.placed: dict[int, int] = {}
        """The dice of the number that is being built, by place."""
        self.numbers: list[list[int]] = [[] for _ in self.seats]

    def reseat(self, order: Sequence[int]) -> None:
        super().reseat(order)
        self.numbers = [self.numbers[it] for it in order]

    def free_places(self) -> tuple[int, ...]:
        return tuple(place for place in PLACES if place not in self.placed)

    def number_so_far(self) -> int:
        return sum(points(die, place) for place, die in self.placed.items())

    def choices(self, seat: int) -> Sequence[str]:
        return [place_move(place) for place in self.free_places()] if self.die else (THROW,)

    def play(self, seat: int, move: str, tray: Tray) -> None:
        if move == THROW:
            self.die = tray.throw_one(seat)
            tray.tell("throws", seat, dice=Dice([self.die]))
            return
        place, die = place_of(move), self.die
        self.placed[place] = die
        if self.free_places():
            self.die = tray.throw_one(seat)
            tray.tell("places", seat, die=die, place=place, dice=Dice([self.die]))
            return
        number = self.number_so_far()
        self.numbers[seat].append(number)
        self.scores[seat] += number
        tray.tell("builds", seat, number=number)
        self.die, self.placed = 0, {}
        self.end_turn(tray)
