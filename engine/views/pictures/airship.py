"""The airship of Vzducholoď."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True, kw_only=True)
class Airship:
    names: tuple[str, ...]
    matches: tuple[int, ...]
    """By seat. A seat with none is out."""
    fields: tuple[bool, ...]
    """Whether a match lies on each of the fields 1 to 5."""
    gondola: int
    on_turn: int | None = None
    last_throw: int | None = None
    """Its field is marked; 6 is the gondola."""

    def png(self) -> bytes:
        raise NotImplementedError
