"""A game's options, declared as class attributes and read as plain values on a game."""

from collections.abc import Mapping
from typing import Generic, Self, TypeVar, overload

Value = int | str
Options = Mapping[str, Value]
V = TypeVar("V", int, str)


class OptionError(ValueError):
    """An unknown option (`option` is None), or a value that the option does not allow."""

    def __init__(self, name: str, option: "Number | OneOf | None", allowed: str) -> None:
        advice = f"try: {allowed}" if allowed else "this game has none"
        unknown = f"no option {name!r}; {advice}"
        super().__init__(f"{name} must be {allowed}" if option else unknown)
        self.name = name
        self.option = option


class _Option(Generic[V]):
    default: V
    offered: tuple[V, ...]
    """The values that get a button in the lobby."""

    @overload
    def __get__(self, game: None, owner: type) -> Self: ...
    @overload
    def __get__(self, game: object, owner: type) -> V: ...
    def __get__(self, game: object, owner: type) -> Self | V:
        # A game keeps its chosen values as instance attributes, which come first.
        return self if game is None else self.default


class Number(_Option[int]):
    def __init__(self, default: int, *, low: int, high: int, offered: tuple[int, ...]) -> None:
        self.default = default
        self.low = low
        self.high = high
        self.offered = offered

    def read(self, name: str, value: object) -> int:
        if isinstance(value, str) and value.isascii() and value.isdigit() and len(value) < 10:
            value = int(value)
        if type(value) is not int or not self.low <= value <= self.high:
            raise OptionError(name, self, f"a whole number from {self.low} to {self.high}")
        return value


class OneOf(_Option[str]):
    """One of a few words; the first is the default."""

    def __init__(self, *words: str) -> None:
        self.default = words[0]
        self.offered = words

    def read(self, name: str, value: object) -> str:
        if not isinstance(value, str) or value not in self.offered:
            raise OptionError(name, self, " or ".join(self.offered))
        return value


Option = Number | OneOf


def read_options(known: Mapping[str, Option], given: Mapping[str, object]) -> dict[str, Value]:
    """Check the given options, and return them with their right types."""
    values: dict[str, Value] = {}
    for name, value in given.items():
        if name not in known:
            raise OptionError(name, None, ", ".join(known))
        values[name] = known[name].read(name, value)
    return values
