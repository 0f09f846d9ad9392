"""The airship of Vzducholoď."""

from dataclasses import dataclass
from functools import cache
from math import cos, pi, sin, sqrt

from PIL import Image

from engine.games.vzducholod.rules import GONDOLA
from engine.views.pictures.canvas import MARGIN, WIDTH, Box, Canvas, Point
from engine.views.pictures.colours import GOLD, INK, PAPER, RED, SHADED_PAPER, SKY, WHITE, Colour
from engine.views.pictures.die import draw_die
from engine.views.pictures.pieces import GAP, Standings, draw_match

_SHEET = Box(MARGIN, MARGIN, WIDTH - 2 * MARGIN, 420)
_HULL = Box(62, 38, 660, 256)
_CABIN = Box.around(_HULL.x, 372, 340, 92)
_FIELD_WIDTH = 108
_MATCHES_IN_SIGHT = 9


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
        out = [seat for seat, matches in enumerate(self.matches) if not matches]
        standings = Standings(self.names, self.matches, (self.on_turn,), out, _draw_unit)
        canvas = Canvas.table(_SHEET.bottom + GAP + standings.height)
        canvas.image.paste(_empty_airship())
        standings.draw(canvas)
        for field, taken in enumerate(self.fields, 1):
            x = _HULL.x + (field - 3) * _FIELD_WIDTH
            self._draw_number(canvas, x, _HULL.y - 44, field)
            if taken:
                draw_match(canvas, x, _HULL.y + 40, 84)
        self._draw_number(canvas, _CABIN.left + 48, _CABIN.y, GONDOLA)
        for index in range(min(self.gondola, _MATCHES_IN_SIGHT)):
            draw_match(canvas, _CABIN.left + 104 + 16 * index, _CABIN.y + index % 2 * 6 - 3, 62)
        if self.gondola:
            canvas.text(_CABIN.right - 14, _CABIN.y, f"×{self.gondola}", 38, RED, "right", 90)
        return canvas.png()

    def _draw_number(self, canvas: Canvas, x: int, y: int, field: int) -> None:
        if field == self.last_throw:
            canvas.rounded(Box.around(x, y, 68, 68), GOLD, 17)
            draw_die(canvas, x, y, field, 56)
        else:
            canvas.text(x, y, str(field), 50)


def _draw_unit(canvas: Canvas, x: int, y: int, seat: int) -> None:
    draw_match(canvas, x, y, 32)


@cache
def _empty_airship() -> Image.Image:
    canvas = Canvas.table(_SHEET.bottom + GAP)
    canvas.card(_SHEET)
    canvas.rounded(_SHEET.inset(8), SKY, 6)
    for x, y in ((104, 384), (654, 352)):
        canvas.rounded(Box.around(x, y, 124, 30), WHITE, 15)
        canvas.disc(x - 18, y - 14, 44, WHITE)
        canvas.disc(x + 16, y - 18, 56, WHITE)
    for way in (-1, 1):
        fin = (170, 84), (92, 122), (36, 122), (70, 20)
        _draw_outlined(canvas, [(x, _HULL.y + way * y) for x, y in fin], RED)
        for on_hull, on_cabin in ((190, 150), (60, 90)):
            rope = (_HULL.x + way * on_hull, _HULL.y + 90), (_CABIN.x + way * on_cabin, _CABIN.top)
            canvas.line(rope, INK, 3)
    long, high = _HULL.width / 2, _HULL.height / 2
    angles = [step * pi / 48 for step in range(96)]
    _draw_outlined(
        canvas, [(_HULL.x + long * cos(a), _HULL.y + high * sin(a)) for a in angles], PAPER
    )
    for seam in (-1.5, -0.5, 0.5, 1.5):
        offset = seam * _FIELD_WIDTH
        reach = high * sqrt(1 - (offset / long) ** 2)
        bow = [(_HULL.x + offset * (1 + 0.06 * cos(a)), _HULL.y + reach * sin(a)) for a in angles]
        canvas.line(bow[72:] + bow[:25], INK, 3)
    canvas.outlined(_CABIN, SHADED_PAPER, 24, INK, 4)
    return canvas.image


def _draw_outlined(canvas: Canvas, corners: list[Point], colour: Colour) -> None:
    canvas.polygon(corners, colour)
    canvas.line([*corners, corners[0]], INK, 4)
