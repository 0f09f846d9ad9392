"""Oko: one turn each to get near 21, where a fourth throw commits you to a fifth."""

from collections.abc import Sequence
from typing import NamedTuple

from engine.rules.game import THROW, Kind, Rank
from engine.rules.tray import Tray
from engine.rules.turns import InTurns

OKO = 21
COMMITTING_THROW = 4


class Hand(NamedTuple):
    total: int = 0
    throws: int = 0

    def plus(self, face: int) -> "Hand":
        return Hand(self.total + face, self.throws + 1)

    @property
    def is_bust(self) -> bool:
        return self.total > OKO

    @property
    def moves(self) -> tuple[str, ...]:
        """None once the turn has ended by itself."""
        if not self.throws:
            return (THROW,)
        if self.throws == COMMITTING_THROW and not self.is_bust:
            return ("roll",)
        return ("roll", "stand") if self.total < OKO else ()

    @property
    def strength(self) -> tuple[int, int]:
        """Compares as finished hands do."""
        return (0, 0) if self.is_bust else (self.total, -self.throws)


class Oko(InTurns):
    slug = "oko"
    name = "Oko"
    kind = Kind.PUSH
    aliases = ("blackjack", "pontoon", "eye")
    has_independent_turns = True

    def set_up(self) -> None:
        self.turn = 0
        self.dice: list[list[int]] = [[] for _ in self.seats]

    def hand(self, seat: int) -> Hand:
        return Hand(sum(self.dice[seat]), len(self.dice[seat]))

    def leaders(self) -> list[int]:
        """The seats that have stood on the best hand so far."""
        standing = [seat for seat in self.seats if self.scores[seat]]
        best = min(map(self.rank, standing), default=None)
        return [seat for seat in standing if self.rank(seat) == best]

    def choices(self, seat: int) -> Sequence[str]:
        return self.hand(seat).moves

    def play(self, seat: int, move: str, tray: Tray) -> None:
        if move == "stand":
            tray.tell("stands", seat, **self.hand(seat)._asdict())
        elif self._throw(seat, tray).moves:
            return
        self.scores[seat] = self.hand(seat).strength[0]
        if seat < self.seats[-1]:
            self.turn += 1
        elif any(self.scores):
            self.over = True
        else:
            tray.announce("all-bust")
            self.set_up()

    def safe_throw(self, seat: int) -> str | None:
        hand = self.hand(seat)
        throws = 2 if hand.throws + 1 == COMMITTING_THROW else 1
        return "roll" if "stand" in hand.moves and hand.total + 6 * throws <= OKO else None

    def is_done(self, seat: int) -> bool:
        # Until somebody stands, those who are out may yet play again.
        return seat < self.turn and any(self.scores)

    def rank(self, seat: int) -> Rank:
        return (-self.scores[seat], len(self.dice[seat]) if self.scores[seat] else 0)

    def _throw(self, seat: int, tray: Tray) -> Hand:
        dice = tray.throw(seat, 1)
        self.dice[seat] += dice
        hand = self.hand(seat)
        if hand.is_bust:
            kind = "busts"
        elif hand.throws == COMMITTING_THROW:
            kind = "must-go-on"
        else:
            kind = "hits" if hand.total == OKO else "throws"
        tray.tell(kind, seat, dice=dice, **hand._asdict())
        return hand
