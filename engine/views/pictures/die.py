"""Dice."""

from functools import cache
from io import BytesIO

from engine.views.pictures.canvas import Box, Canvas
from engine.views.pictures.colours import INK, WHITE

EMOJI_SIZE = 128

_CORNERS = ((-1, -1), (1, 1), (1, -1), (-1, 1))
_PIPS = {
    1: ((0, 0),),
    2: _CORNERS[2:],
    3: (*_CORNERS[2:], (0, 0)),
    4: _CORNERS,
    5: (*_CORNERS, (0, 0)),
    6: (*_CORNERS, (-1, 0), (1, 0)),
}


def draw_die(canvas: Canvas, x: int, y: int, face: int, size: int) -> None:
    """White for a dark ground, with a dark edge for a light one."""
    canvas.outlined(Box.around(x, y, size, size), WHITE, size // 5, INK, max(size // 21, 2))
    step, pip = round(size * 0.25), 2 * round(size * (0.15 if face == 1 else 0.1))
    for right, down in _PIPS[face]:
        canvas.disc(x + right * step, y + down * step, pip, INK)


@cache
def die_png(face: int) -> bytes:
    """A die of 128 × 128 pixels on a clear ground, for use as an emoji."""
    if face not in _PIPS:
        raise ValueError(f"a die has no face {face}")
    canvas = Canvas.clear(EMOJI_SIZE, EMOJI_SIZE, INK)
    draw_die(canvas, EMOJI_SIZE // 2, EMOJI_SIZE // 2, face, EMOJI_SIZE)
    file = BytesIO()
    canvas.image.save(file, "PNG")
    return file.getvalue()
