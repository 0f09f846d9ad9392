"""The board of Velká sedmička."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True, kw_only=True)
class SevenBoard:
    names: tuple[str, ...]
    tokens: tuple[int, ...]
    """By seat, in hand. A seat with no tokens and no stakes is out."""
    stakes: tuple[tuple[int, int, int], ...]
    """By seat: on the left, on the seven and on the right."""
    banker: int | None
    betting: tuple[int, ...] = ()
    """The seats that the table waits for."""
    last_throw: tuple[int, ...] = ()
    captions: tuple[str, str, str] = ("", "", "")
    """When the left, the seven and the right win, and what they pay, in about 26 letters each."""
    banker_label: str = ""
    """One short word."""

    def png(self) -> bytes:
        raise NotImplementedError
