"""What a game tells the table about each move."""

from collections.abc import Mapping
from dataclasses import dataclass


class Dice(tuple[int, ...]):
    """Faces. In an event's facts, they are shown as dice."""

    __slots__ = ()


class Seats(tuple[int, ...]):
    """Seat numbers. In an event's facts, they are shown as names."""

    __slots__ = ()


Fact = int | str | Dice | Seats


@dataclass(frozen=True, slots=True)
class Event:
    """Something that everybody at the table sees. Its `kind` is the id of its locale message."""

    kind: str
    seat: int | None
    facts: Mapping[str, Fact]
    outcome: bool = False
    """It settles a round, and stays on the board until the next outcome."""
