"""Dice."""


def die_png(face: int) -> bytes:
    """A die of 128 × 128 pixels on a clear ground, for use as an emoji."""
    raise NotImplementedError
