"""What several pictures have on the table: matches, seat markers and the standings."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from functools import cache
from math import ceil

from PIL import Image

from engine.views.pictures.canvas import MARGIN, WIDTH, Box, Canvas
from engine.views.pictures.colours import (
    FADED,
    GOLD,
    INK,
    MAPLE,
    PALE_GOLD,
    PAPER,
    RED,
    RULING,
    SEATS,
    SHADOW,
    WHITE,
)

GAP = 12
MARKER = 36


def draw_match(canvas: Canvas, x: int, y: int, length: int) -> None:
    """Upright, with its middle at the point."""
    canvas.sprite(x, y, _match(length))


@cache
def _match(length: int) -> Image.Image:
    thick = 6 + 2 * (length // 36)
    canvas = Canvas.clear(thick + 4, length, RED)
    canvas.outlined(Box(2, 4, thick, length - 4), MAPLE, 2, FADED, 1)
    canvas.rounded(Box(0, 0, thick + 4, thick + 4 + length // 16), RED, thick)
    return canvas.image


def draw_marker(canvas: Canvas, x: int, y: int, seat: int) -> None:
    """The seat's number, which also stands for a name that cannot be written."""
    canvas.disc(x, y, MARKER, SEATS[seat % len(SEATS)])
    canvas.text(x, y, str(seat + 1), 24 if seat < 9 else 21, WHITE)


def draw_pointer(canvas: Canvas, x: int, y: int) -> None:
    """Points right, over the edge of a card, at whoever is on turn."""
    canvas.polygon(((x - 12, y - 18), (x + 13, y), (x - 12, y + 18)), INK)
    canvas.polygon(((x - 9, y - 12), (x + 8, y), (x - 9, y + 12)), GOLD)


def draw_seat_card(canvas: Canvas, box: Box, on_turn: bool, pointer_y: int) -> None:
    canvas.card(box, PALE_GOLD if on_turn else PAPER)
    if on_turn:
        draw_pointer(canvas, box.left, pointer_y)


def tiles(count: int, columns: int, top: int, height: int) -> list[Box]:
    """Equal boxes across the table, in reading order."""
    width = (WIDTH - 2 * MARGIN + GAP) // columns
    return [
        Box(
            MARGIN + at % columns * width, top + at // columns * (height + GAP), width - GAP, height
        )
        for at in range(count)
    ]


@dataclass(frozen=True, slots=True)
class Standings:
    """A slip of paper for each seat, along the bottom of a picture."""

    names: Sequence[str]
    counts: Sequence[int]
    on_turn: Collection[int | None]
    out: Collection[int] = ()
    draw_unit: Callable[[Canvas, int, int, int], None] | None = None
    """Draws what is counted at a point, for a seat."""

    @property
    def height(self) -> int:
        return ceil(len(self.names) / self._columns) * (self._slip + GAP) - GAP + MARGIN

    @property
    def _columns(self) -> int:
        return 2 if len(self.names) <= 10 else 3

    @property
    def _slip(self) -> int:
        return 60 if len(self.names) <= 6 else 44

    def draw(self, canvas: Canvas) -> None:
        top = canvas.image.height - self.height
        for seat, box in enumerate(tiles(len(self.names), self._columns, top, self._slip)):
            self._draw_slip(canvas, seat, box)

    def _draw_slip(self, canvas: Canvas, seat: int, box: Box) -> None:
        size = 30 if self._slip > 50 else 24
        left, right = box.left + MARKER + 20, box.right - 10
        if seat in self.out:
            canvas.rounded(box, SHADOW, 10)
            width = canvas.text(left, box.y, self.names[seat], size, RULING, "left", right - left)
            canvas.fill(Box(left - 3, box.y + 1, width + 6, 2), RULING)
        else:
            draw_seat_card(canvas, box, seat in self.on_turn, box.y)
            if self.draw_unit:
                self.draw_unit(canvas, right - 10, box.y, seat)
                right -= 26
            right -= canvas.text(right, box.y, str(self.counts[seat]), size + 4, align="right") + 6
            canvas.text(left, box.y, self.names[seat], size, INK, "left", right - left)
        draw_marker(canvas, box.left + MARKER // 2 + 14, box.y, seat)
