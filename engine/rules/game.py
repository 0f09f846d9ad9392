"""The contract that every game keeps."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import Any, ClassVar

from engine.rules.options import Number, OneOf, Option, Value, read_options
from engine.rules.tray import Tray

MAX_SEATS = 20
# The plain Roll that opens a turn. It is always the only legal move, yet waits for a press;
# any other move that is the only legal one plays itself.
THROW = "throw"
RESIGN = "resign"

Rank = tuple[int, ...]


class Kind(StrEnum):
    LUCK = "luck"
    PUSH = "push"
    TACTICS = "tactics"
    BLUFF = "bluff"
    BOARD = "board"


@dataclass(frozen=True, slots=True)
class Result:
    places: tuple[int, ...]
    scores: tuple[int, ...]


class SeatCountError(ValueError):
    pass


def places_by(ranks: Sequence[Any]) -> tuple[int, ...]:
    """The lowest rank comes first, and equals share a place: 1, 1, 3."""
    return tuple(1 + sum(other < rank for other in ranks) for rank in ranks)


class Game(ABC):
    """A game in progress. All its state is public; hidden dice stay in the `Tray`."""

    slug: ClassVar[str]
    name: ClassVar[str]
    kind: ClassVar[Kind]
    aliases: ClassVar[tuple[str, ...]] = ()
    min_seats: ClassVar[int] = 2
    max_seats: ClassVar[int] = MAX_SEATS
    has_decisions: ClassVar[bool] = True
    has_hidden_dice: ClassVar[bool] = False
    may_resign: ClassVar[bool] = False
    """If so, `play` also takes RESIGN wherever a seat has more than one legal move."""
    throws_itself: ClassVar[bool] = False
    """If so, nobody presses Roll: in a long game that press would only double the redraws."""
    has_independent_turns: ClassVar[bool] = False
    """If so, no turn changes another seat's, and a table may play a round's turns together."""
    lowest_wins: ClassVar[bool] = False
    rules_version: ClassVar[int] = 1
    """Raise it when play changes, and keep the old play for games of an older `version`."""
    options: ClassVar[dict[str, Option]] = {}

    def __init_subclass__(cls) -> None:
        own = {name: it for name, it in vars(cls).items() if isinstance(it, Number | OneOf)}
        cls.options = cls.options | own

    def __init__(
        self, seats: int, options: Mapping[str, object] | None = None, version: int | None = None
    ) -> None:
        if not self.min_seats <= seats <= self.max_seats:
            raise SeatCountError(f"{self.slug} takes {self.seat_range()} seats, not {seats}")
        self.seats = range(seats)
        self.version = version or self.rules_version
        self.scores = [0] * seats
        self.over = False
        vars(self).update(self.defaults() | read_options(self.options, options or {}))
        self.set_up()

    @classmethod
    def seat_range(cls) -> str:
        return "–".join(map(str, sorted({cls.min_seats, cls.max_seats})))

    @classmethod
    def defaults(cls) -> dict[str, Value]:
        return {name: option.default for name, option in cls.options.items()}

    def changed_options(self) -> dict[str, Value]:
        chosen = vars(self)
        return {name: chosen[name] for name, it in self.defaults().items() if chosen[name] != it}

    @abstractmethod
    def set_up(self) -> None:
        """Lay out the opening state."""

    @abstractmethod
    def actors(self) -> Sequence[int]:
        """The seats that may move now; none once the game is over."""

    @abstractmethod
    def choices(self, seat: int) -> Sequence[str]:
        """An actor's legal moves."""

    @abstractmethod
    def play(self, seat: int, move: str, tray: Tray) -> None:
        """Make a legal move."""

    def moves(self, seat: int) -> Sequence[str]:
        return self.choices(seat) if seat in self.actors() else ()

    # A replay asks only `only_move` and `resolve`. A game whose moves are costly to list
    # overrides both, and then lists them only for somebody who has to choose.

    def only_move(self, seat: int) -> str | None:
        """An actor's move if it has just one, and None if it has a choice."""
        moves = self.choices(seat)
        return moves[0] if len(moves) == 1 else None

    def resolve(self, seat: int, written: str) -> str | None:
        """The legal move that `written` stands for, if any."""
        return written if written in self.moves(seat) else None

    def must_throw(self, seat: int) -> bool:
        """Whether an actor's move is the Roll that opens a turn."""
        return self.only_move(seat) == THROW

    def safe_throw(self, seat: int) -> str | None:
        """An actor's throw that risks nothing and beats its other moves. Auto-roll makes it."""
        return None

    def is_done(self, seat: int) -> bool:
        """Whether the seat is out or safe: it will never move again, though the game goes on."""
        return False

    def reseat(self, order: Sequence[int]) -> None:
        """Between rounds of independent turns, give each seat the state of seat `order[seat]`."""
        self.scores = [self.scores[it] for it in order]

    def rank(self, seat: int) -> Rank:
        """Orders the seats, best first, at any point of the game."""
        return (self.scores[seat] if self.lowest_wins else -self.scores[seat],)

    def result(self) -> Result:
        """Final once the game is over."""
        return Result(places_by([self.rank(seat) for seat in self.seats]), tuple(self.scores))
