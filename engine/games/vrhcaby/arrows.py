"""Curved arrows with a dark outline, which show on stones and points of any colour."""

from collections.abc import Sequence
from math import ceil, dist
from typing import NamedTuple

from engine.views.pictures.canvas import Canvas, Point
from engine.views.pictures.colours import INK, Colour

_THICK, _OUTLINE = 8, 3
_HEAD = 26
_CLEARANCE = 16
"""Around the tail, where a stack may have its count."""
_PIECE = 9
"""The length of the straight pieces that a curve is made of."""


class Pen(NamedTuple):
    colour: Colour
    bend: int
    """How far an arrow's middle is pulled aside."""
    dashed: bool = False


class Arrow(NamedTuple):
    tail: Point
    head: Point
    towards: int = 0
    """The height that it bends towards."""


def draw_arrows(canvas: Canvas, arrows: Sequence[Arrow], pen: Pen) -> None:
    for arrow in arrows:
        *shaft, tip = _curve(arrow, pen.bend)
        clear = (it for it in shaft if dist(it, arrow.tail) > _CLEARANCE)
        shaft = [it for it in clear if dist(it, tip) > _HEAD - _PIECE] or shaft[:1]
        step = 3 if pen.dashed else 1
        pieces = [shaft[it : it + 2] for it in range(0, len(shaft) - 1, step)]
        head = _head(shaft[-1], tip)
        for piece in pieces:
            canvas.line(piece, INK, _THICK + 2 * _OUTLINE)
        canvas.line((*head, head[0]), INK, 2 * _OUTLINE)
        for piece in pieces:
            canvas.line(piece, pen.colour, _THICK)
        canvas.polygon(head, pen.colour)


def _curve(arrow: Arrow, bend: int) -> list[Point]:
    """Points along a parabola. Complex numbers stand for points, so that 1j turns a right angle."""
    tail, head = complex(*arrow.tail), complex(*arrow.head)
    middle, length = (tail + head) / 2, abs(head - tail)
    aside = 1j * (head - tail) / length * min(bend, length)
    if aside.imag * (arrow.towards - middle.imag) < 0:
        aside = -aside
    pieces = ceil((length + bend / 2) / _PIECE)
    shares = (it / pieces for it in range(pieces + 1))
    points = (tail + (head - tail) * it + 2 * it * (1 - it) * aside for it in shares)
    return [(it.real, it.imag) for it in points]


def _head(behind: Point, tip: Point) -> list[Point]:
    point = complex(*tip)
    back = (complex(*behind) - point) / dist(behind, tip) * _HEAD
    corners = point, point + back * (1 + 0.5j), point + back * (1 - 0.5j)
    return [(it.real, it.imag) for it in corners]
