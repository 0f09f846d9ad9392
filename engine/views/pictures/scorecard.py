"""The Maraton scorecard."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True, kw_only=True)
class Column:
    name: str
    boxes: tuple[int | None, ...]
    """All 15, top to bottom; None while free."""
    bonus: int
    """0 until it is earned."""
    total: int
    """Of everything, with the bonus and what was carried."""
    carried: int | None = None
    """The total of a first card."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Scorecard:
    """It shows no dice, so it changes only when a box is written."""

    columns: tuple[Column, ...]
    box_labels: tuple[str, ...]
    """All 15, in about 14 letters each."""
    bonus_label: str
    total_label: str
    carried_label: str = ""
    last: tuple[int, int] | None = None
    """The seat and the box (0 to 14) written last."""
    on_turn: int | None = None
    bonus_at: int = 63
    """Until the bonus is earned, its row shows the first six boxes' way to this."""

    def png(self) -> bytes:
        raise NotImplementedError
