"""What a game's computer player provides."""

from abc import ABC, abstractmethod
from collections.abc import Hashable, Mapping
from dataclasses import dataclass
from enum import StrEnum
from random import Random
from typing import Any, ClassVar, Generic, TypeVar

from engine.rules.game import Game
from engine.rules.match import SeatView
from engine.strategy.history import History

G = TypeVar("G", bound=Game)

Decision = Hashable
"""What a person chooses at once: a move, or a game's own value that stands for several moves."""

# The error of values that are solved but for how several rivals bear on one another.
NEARLY_EXACT = 0.005


class Level(StrEnum):
    RANDOM = "random"
    BEGINNER = "beginner"
    REGULAR = "regular"
    EXPERT = "expert"


class Unit(StrEnum):
    WIN = "win"
    """The chance of winning the game, from 0 to 1."""
    POINTS = "points"
    """Expected points or tokens."""


@dataclass(frozen=True, slots=True)
class Appraisal:
    """What each legal move is worth to the mover. Higher is better."""

    unit: Unit
    values: Mapping[str, float]
    error: float = 0.0
    """The standard error of the difference between two moves' values; 0 if they are exact."""
    scale: float = 1.0
    """What 1 counts for in the unit of the game's first decision, where the unit changes."""
    is_calibrated: bool = False
    """Whether chances that are not exact have been held against play-outs, and may be told."""

    def ranked(self) -> list[str]:
        return sorted(self.values, key=self.values.__getitem__, reverse=True)


class Strategy(ABC, Generic[G]):
    """Asked only where there is a choice. Holds no state, and never changes the game it sees."""

    effort: ClassVar[int | None] = None
    """How many plain moves take as long as one decision of the expert's, at a table of eight.

    Play-outs are budgeted by it. None rules them out: the expert is slow, or dice are hidden.
    """

    @abstractmethod
    def beginner(self, view: SeatView[G], rng: Random) -> str:
        """Makes the mistakes that people make."""

    @abstractmethod
    def regular(self, view: SeatView[G], rng: Random) -> str:
        """Plays by a pub player's rules of thumb. Also stands in for absent people."""

    @abstractmethod
    def appraise(self, view: SeatView[G]) -> Appraisal:
        """The values behind the expert's moves and the coach's hints."""

    def expert(self, view: SeatView[G], rng: Random) -> str:
        return self.appraise(view).ranked()[0]

    def position(self, view: SeatView[G]) -> Hashable | None:
        """All that bears on the rest of the game, if that repeats often enough to be remembered."""
        return None

    # A game in which one decision takes several moves overrides both of these.

    def decision_begun_by(self, view: SeatView[G], move: str) -> Decision:
        """The decision that the expert arrives at if it begins with this move."""
        return move

    def decision_ended_by(self, view: SeatView[G], move: str) -> Decision | None:
        """The decision that this move completes, or None if more moves belong to it."""
        return move

    # A review splits `actual_result - expected_result` into play and luck. Play is what the
    # seat gave away according to `appraise_for_review`. All three use the same unit.

    def appraise_for_review(self, view: SeatView[G]) -> Appraisal:
        return self.appraise(view)

    def expected_result(self, game: G, seat: int) -> float:
        """What best play with average dice achieves, asked of the finished game."""
        return 1 / len(game.seats)

    def actual_result(self, game: G, seat: int) -> float:
        return win_share(game, seat)

    def highlights(self, history: History) -> Any:
        """Whatever else the game's view tells in a review. It must hold no names."""
        return None


def win_share(game: Game, seat: int) -> float:
    places = game.result().places
    return 1 / places.count(1) if places[seat] == 1 else 0.0
