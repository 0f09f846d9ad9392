"""A game together with its dice: the one way in which moves are made."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar

from engine.rules.dice import DiceSource
from engine.rules.events import Dice, Event
from engine.rules.game import RESIGN, THROW, Game
from engine.rules.tray import Tray

G = TypeVar("G", bound=Game, covariant=True)
T = TypeVar("T")


class IllegalMove(ValueError):
    def __init__(self, seat: int, move: str) -> None:
        super().__init__(f"seat {seat} may not play {move[:40]!r} here")


@dataclass(frozen=True, slots=True)
class SeatView(Generic[G]):
    """All that one seat knows. It has no way to another's hidden roll or to the dice to come."""

    game: G
    seat: int
    hidden: Dice | None = None

    @property
    def moves(self) -> tuple[str, ...]:
        return tuple(self.game.moves(self.seat))


class Match(Generic[G]):
    """A table asks it, and not its game, about a seat's turn: see `SimultaneousMatch`."""

    __slots__ = ("_tray", "decisions", "game")

    def __init__(self, game: G, dice: DiceSource) -> None:
        self.game = game
        self.decisions: list[list[str]] = [[] for _ in game.seats]
        """Each seat's moves, where it had more than one to choose from."""
        self._tray = Tray(dice, len(game.seats))

    def view(self, seat: int) -> SeatView[G]:
        return SeatView(self.game, seat, self._tray.hidden.get(seat))

    def actors(self) -> Sequence[int]:
        return self.game.actors()

    def must_throw(self, seat: int) -> bool:
        return self.game.must_throw(seat)

    def safe_throw(self, seat: int) -> str | None:
        return self.game.safe_throw(seat)

    def is_done(self, seat: int) -> bool:
        return self.game.is_done(seat)

    def count_decisions(self, seat: int) -> int:
        return len(self.decisions[seat])

    def as_counted(self, moves: Sequence[T]) -> Sequence[T]:
        """Given an item for each move as it was made, those that count, in the game's order."""
        return moves

    def legal(self, seat: int, written: str) -> str | None:
        """The move in the rules' own spelling, or None if the seat may not make it."""
        game = self.game
        if written == RESIGN and game.may_resign:
            return RESIGN if seat in game.actors() and game.only_move(seat) is None else None
        return game.resolve(seat, written)

    def play(self, seat: int, written: str) -> list[Event]:
        move = self.legal(seat, written)
        if move is None:
            raise IllegalMove(seat, written)
        return self._play_legal(seat, move)

    def _play_legal(self, seat: int, move: str) -> list[Event]:
        if self.game.only_move(seat) is None:
            self.decisions[seat].append(move)
        self._tray.events = []
        self.game.play(seat, move, self._tray)
        return self._tray.events

    def forced(self) -> tuple[int, str] | None:
        """A seat and its move, if one has neither a choice nor a Roll to press."""
        for seat in self.game.actors():
            move = self.game.only_move(seat)
            if move is not None and move != THROW:
                return seat, move
        return None

    def thrown(self, seat: int) -> str:
        """Every face that the seat has thrown, hidden ones too: for finished games only."""
        return "".join(map(str, self._tray.thrown[seat]))
