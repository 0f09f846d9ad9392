"""The cows' tails of Kravský ohon."""

from collections.abc import Collection
from dataclasses import dataclass


@dataclass(frozen=True, slots=True, kw_only=True)
class Tails:
    names: tuple[str, ...]
    rows: tuple[tuple[int, ...], ...]
    """By seat, the matches left in the rows of 1, 2, 3, 4, 5 and 6; see the two helpers."""
    on_turn: int | None = None
    last: tuple[int, int] | None = None
    """The seat that threw last, and its die."""

    def png(self) -> bytes:
        raise NotImplementedError


def rows_standing(lengths: Collection[int]) -> tuple[int, ...]:
    """A tail that still has the rows of these lengths."""
    return tuple(length if length in lengths else 0 for length in range(1, 7))


def rows_holding(matches: int) -> tuple[int, ...]:
    """A tail of this many matches, taken away from its tip."""
    return tuple(min(max(matches - sum(range(length + 1, 7)), 0), length) for length in range(1, 7))
