"""Maraton: three throws of six dice, to fill a card of fifteen boxes."""

from collections.abc import Callable, Sequence
from functools import partial

from engine.rules.game import Kind
from engine.rules.options import OneOf
from engine.rules.three_throws import ThreeThrows, groups
from engine.rules.tray import Tray
from engine.rules.turns import InRounds

BONUS = 25
BONUS_FROM = 63
SCORE = "score:"
SMALL_ROAD = frozenset(range(1, 6))
BIG_ROAD = frozenset(range(1, 7))
UPPER = {"ones": 1, "twos": 2, "threes": 3, "fours": 4, "fives": 5, "sixes": 6}


def _of_face(face: int, hand: Sequence[int]) -> int:
    return face * hand.count(face)


def _alike(size: int, sets: int, hand: Sequence[int]) -> int:
    """The highest `sets` groups of `size` dice, each of another face."""
    faces = sorted(face for face in set(hand) if hand.count(face) >= size)
    return size * sum(faces[-sets:]) if len(faces) >= sets else 0


BOXES: dict[str, Callable[[Sequence[int]], int]] = {
    **{box: partial(_of_face, face) for box, face in UPPER.items()},
    "pair": partial(_alike, 2, 1),
    "two-pairs": partial(_alike, 2, 2),
    "triple": partial(_alike, 3, 1),
    "quad": partial(_alike, 4, 1),
    "small-road": lambda hand: 15 if SMALL_ROAD.issubset(hand) else 0,
    "big-road": lambda hand: 25 if BIG_ROAD.issubset(hand) else 0,
    "pyramid": lambda hand: sum(hand) if list(map(len, groups(hand))) == [3, 2, 1] else 0,
    "chance": sum,
    "game": lambda hand: 50 if len(set(hand)) == 1 else 0,
}


def score_move(box: str) -> str:
    return SCORE + box


def box_of(move: str) -> str:
    return move.removeprefix(SCORE)


class Card(dict[str, int]):
    """The points in each box that has been written."""

    def free(self) -> list[str]:
        return [box for box in BOXES if box not in self]

    def upper(self) -> int:
        return sum(self.get(box, 0) for box in UPPER)

    def bonus(self) -> int:
        return BONUS if self.upper() >= BONUS_FROM else 0

    def total(self) -> int:
        return sum(self.values()) + self.bonus()


class Maraton(ThreeThrows, InRounds):
    slug = "maraton"
    name = "Maraton"
    kind = Kind.TACTICS
    aliases = ("marathon", "yatzy")
    min_seats = 1
    has_independent_turns = True
    dice_count = 6

    order = OneOf("free", "fixed", "both")

    @property
    def rounds(self) -> int:
        return len(BOXES) * (2 if self.order == "both" else 1)

    def set_up(self) -> None:
        self.cards = [Card() for _ in self.seats]
        self.top_down = self.order != "free"
        """Whether the cards now in play are filled from the top down."""
        self.last_written: tuple[int, str] | None = None

    def reseat(self, order: Sequence[int]) -> None:
        super().reseat(order)
        self.cards, self.last_written = [self.cards[it] for it in order], None

    def open_boxes(self, seat: int) -> list[str]:
        free = self.cards[seat].free()
        return free[:1] if self.top_down else free

    def endings(self, seat: int) -> Sequence[str]:
        return [score_move(box) for box in self.open_boxes(seat)]

    def finish_turn(self, seat: int, move: str, tray: Tray) -> None:
        card, box = self.cards[seat], box_of(move)
        had_bonus = card.bonus()
        card[box] = BOXES[box](self.hand)
        self.scores[seat] += card[box]
        self.last_written = seat, box
        tray.tell("writes", seat, box=box, points=card[box])
        if card.bonus() and not had_bonus:
            self.scores[seat] += BONUS
            tray.tell("earns-bonus", seat, upper=card.upper(), bonus=BONUS)
        self.end_turn(tray)

    def end_round(self, tray: Tray) -> None:
        if self.round == len(BOXES) < self.rounds:
            self.cards = [Card() for _ in self.seats]
            self.top_down, self.last_written = False, None
            tray.announce("second-card")
