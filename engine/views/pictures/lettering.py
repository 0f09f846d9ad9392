"""The font, and names as it can write them."""


def check_fonts() -> None:
    """Raise OSError if the font cannot be loaded or lacks a Czech letter."""
    raise NotImplementedError
