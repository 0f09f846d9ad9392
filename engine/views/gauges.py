"""Amounts drawn for a grid, where they can be compared at a glance."""

CELLS = 10


def bar(done: int, whole: int) -> str:
    """Rounded down, so that it is full only at the finish."""
    return ("█" * min(CELLS * done // whole, CELLS)).ljust(CELLS, "░")


def pips(count: int, whole: int, room: int = CELLS) -> str:
    """Tokens and their empty places, or figures where those would not fit."""
    return ("●" * count).ljust(whole, "○") if whole <= room else f"{count}/{whole}"
