"""Maroko: three throws of three dice for a pair, or better, three alike."""

from collections.abc import Sequence
from typing import NamedTuple

from engine.rules.events import Dice, Seats
from engine.rules.game import Kind
from engine.rules.options import Number
from engine.rules.three_throws import ThreeThrows
from engine.rules.tray import Tray
from engine.rules.turns import InRounds


class Strength(NamedTuple):
    """Compares as hands do."""

    alike: int
    face: int
    third_die: int


NOTHING = Strength(0, 0, 0)


def strength(hand: Sequence[int]) -> Strength:
    low, middle, high = sorted(hand)
    if low == high:
        return Strength(3, middle, 0)
    if middle in (low, high):
        return Strength(2, middle, low + high - middle)
    return NOTHING


class Maroko(ThreeThrows, InRounds):
    slug = "maroko"
    name = "Maroko"
    kind = Kind.TACTICS
    aliases = ("morocco",)
    has_independent_turns = True
    dice_count = 3

    rounds = Number(3, low=1, high=20, offered=(1, 3, 5, 7))

    def set_up(self) -> None:
        self.hands: dict[int, Dice] = {}
        """The round's final hands so far."""

    def best(self) -> Strength:
        return max(map(strength, self.hands.values()), default=NOTHING)

    def leaders(self) -> Seats:
        """The seats with the round's best hand so far; none while nobody has a pair."""
        best = self.best()
        return Seats(seat for seat, hand in self.hands.items() if strength(hand) == best != NOTHING)

    def finish_turn(self, seat: int, move: str, tray: Tray) -> None:
        self.hands[seat] = self.hand
        tray.tell("ends", seat, dice=self.hand)
        self.end_turn(tray)

    def end_round(self, tray: Tray) -> None:
        if winners := self.leaders():
            for seat in winners:
                self.scores[seat] += 1
            dice = self.hands[winners[0]]
            tray.announce("wins", seats=winners, count=len(winners), dice=dice, round=self.round)
        else:
            tray.announce("nobody", round=self.round)
        if self.round < self.rounds:
            self.hands = {}
