"""The Vrhcáby board."""

from dataclasses import dataclass

BAR = 25
OFF = 0


@dataclass(frozen=True, slots=True, kw_only=True)
class Side:
    name: str
    points: tuple[int, ...]
    """Its stones on its own points 1 to 24."""
    waiting: int
    off: int
    pips: int
    score: str = ""
    """In a match of several games, such as "2/5"."""


@dataclass(frozen=True, slots=True, kw_only=True)
class BackgammonBoard:
    """The stones keep their places from turn to turn; only the point numbers turn round."""

    sides: tuple[Side, Side]
    mover: int | None
    """The seat whose numbering is shown; None once the game is over."""
    dice: tuple[int, ...] = ()
    """The mover's throw."""
    last_seat: int = 0
    last_play: tuple[tuple[int, int], ...] = ()
    """Steps from and to, as `last_seat` counts: BAR for entering, OFF for bearing off."""
    pips_label: str = ""
    """A word of up to 8 letters, before each pip count."""
    waiting_label: str = ""
    off_label: str = ""
    """These two head the trays, in up to 8 letters each."""

    def png(self) -> bytes:
        raise NotImplementedError
