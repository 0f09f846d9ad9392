"""The Vrhcáby board."""

from collections import Counter
from collections.abc import Container
from dataclasses import dataclass
from functools import cache
from math import dist
from typing import NamedTuple

from PIL import Image

from engine.games.vrhcaby.arrows import Arrow, Pen, draw_arrows
from engine.games.vrhcaby.numbering import on_board
from engine.games.vrhcaby.position import BAR, OFF
from engine.views.pictures.canvas import MARGIN, WIDTH, Box, Canvas
from engine.views.pictures.colours import (
    BLUE,
    FADED,
    GOLD,
    GREEN,
    INK,
    MAPLE,
    PAPER,
    RED,
    RULING,
    SHADOW,
    SKY,
    WHITE,
)
from engine.views.pictures.die import draw_die
from engine.views.pictures.lettering import writable
from engine.views.pictures.pieces import draw_seat_card

_STONES = (WHITE, INK)
_STONE = 52
_POINT = 58
_BAR_WIDTH = 16
_STACK = 210
_TALLEST = 5
_TRAY = 155
_DIE_PITCH = 72
_TRAIL_PITCH = 20
_FIELD = Box(MARGIN + 8, 144, 12 * _POINT + _BAR_WIDTH, 2 * _STACK + 76)
_PLATES = tuple(Box(MARGIN, top, WIDTH - 2 * MARGIN, 80) for top in (_FIELD.bottom + 48, MARGIN))
_LEGEND = Box(MARGIN, _PLATES[0].bottom + 12, WIDTH - 2 * MARGIN, 56)
# They differ in more than colour, and bend apart where both plays move the same stone.
_MADE_PEN, _BETTER_PEN = Pen(SKY, bend=96, dashed=True), Pen(GOLD, bend=44)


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


class MarkedMove(NamedTuple):
    """A play, or a part of one, that the sides have already made."""

    seat: int = 0
    steps: tuple[tuple[int, int], ...] = ()
    """From and to, as the seat counts: BAR for entering, OFF for bearing off."""

    def journeys(self, stops: Container[int] = ()) -> list[tuple[int, int]]:
        """From and to for each stone, without its stops on the way, except for those given."""
        journeys: list[tuple[int, int]] = []
        for start, end in self.steps:
            earlier = next((it for it in journeys if it[1] == start and start not in stops), None)
            if earlier:
                journeys.remove(earlier)
            journeys.append((earlier[0] if earlier else start, end))
        return journeys


NO_MOVE = MarkedMove()


@dataclass(frozen=True, slots=True, kw_only=True)
class BackgammonBoard:
    """The stones and the numbers keep their places all game."""

    sides: tuple[Side, Side]
    mover: int | None
    """None once the game is over."""
    dice: tuple[int, ...] = ()
    """The mover's throw: four dice for a double that is played four times."""
    spent: tuple[int, ...] = ()
    """Those of the dice that have been played."""
    movable: frozenset[int] = frozenset()
    """The mover's places, as it counts, from which a stone can move."""
    move: MarkedMove = NO_MOVE
    pips_label: str = ""
    """A word of up to 8 letters, before each pip count."""
    waiting_label: str = ""
    off_label: str = ""
    """These two head the trays, in up to 8 letters each."""

    def png(self) -> bytes:
        canvas = Canvas(_empty_board(_PLATES[0].bottom + MARGIN).copy())
        self.draw_stones(canvas)
        self.draw_dice(canvas)
        return canvas.png()

    def draw_stones(self, canvas: Canvas) -> None:
        for seat, side in enumerate(self.sides):
            gains = self._gains(seat)
            self._draw_plate(canvas, seat, gains)
            for point, stones in enumerate(side.points, 1):
                _draw_stack(canvas, seat, point, stones, gains[point])
                if seat == self.mover and point in self.movable:
                    _mark_movable(canvas, seat, point, stones, gains[point])
        for start, end in dict.fromkeys(self.move.journeys()):
            _draw_trail(canvas, self._spot(start), self._spot(end))

    def _gains(self, seat: int) -> Counter[int]:
        """The stones that the marked move brought to each place, less those that it took away."""
        steps = self.move.steps if seat == self.move.seat else ()
        gains = Counter(end for _, end in steps)
        gains.subtract(start for start, _ in steps)
        return gains

    def _spot(self, place: int) -> tuple[int, int]:
        """Where the marked move leaves a place or arrives at it."""
        seat = self.move.seat
        if place in (BAR, OFF):
            tray = _tray(seat, place)
            return tray.x, tray.y
        stones = self.sides[seat].points[place - 1]
        return _foot(seat, place)[0], _heights(seat, place, stones, self._gains(seat)[place])[-1]

    def draw_dice(self, canvas: Canvas) -> None:
        """A die that has been played is put aside, small and struck out."""
        middle = _FIELD.x + (-1 if self.mover else 1) * (3 * _POINT + _BAR_WIDTH // 2)
        spent = list(self.spent)
        for index, face in enumerate(self.dice):
            x, y = middle + _DIE_PITCH * (2 * index + 1 - len(self.dice)) // 2, _FIELD.y
            draw_die(canvas, x, y, face, 40 if face in spent else 62)
            if face in spent:
                spent.remove(face)
                canvas.line(((x - 24, y + 24), (x + 24, y - 24)), RED, 6)

    def _draw_plate(self, canvas: Canvas, seat: int, gains: Counter[int]) -> None:
        side, box = self.sides[seat], _PLATES[seat]
        draw_seat_card(canvas, box, seat == self.mover, box.y)
        _draw_stone(canvas, box.left + 46, box.y, seat)
        left, right = box.left + 84, box.right - 2 * (_TRAY + 14) - 12
        upper, lower = box.y - 17, box.y + 20
        name = writable(side.name) or f"#{seat + 1}"
        canvas.text(left, upper, name, 30, INK, "left", right - left - 96)
        _draw_direction(canvas, right - 4, upper, seat)
        score = canvas.text(right, lower, side.score, 26, RED, "right")
        pips = f"{self.pips_label} {side.pips}"
        canvas.text(left, lower, pips, 24, FADED, "left", right - left - score - 8)
        trays = (self.waiting_label, side.waiting, BAR), (self.off_label, side.off, OFF)
        for label, stones, place in trays:
            tray = _tray(seat, place)
            if seat == self.mover and place in self.movable:
                canvas.rounded(tray.inset(-5), BLUE, 9)
            x = tray.left + canvas.text(tray.left, upper, label, 24, FADED, "left", _TRAY - 44)
            canvas.text(x + 6, upper - 2, str(stones), 30, INK if stones else FADED, "left")
            _draw_tray(canvas, tray, seat, stones, gains[place])


@dataclass(frozen=True, slots=True, kw_only=True)
class TwoPlays:
    """A board before the mover's play, with arrows for the play made and for a better one."""

    board: BackgammonBoard
    made: MarkedMove
    """It has no steps if the mover resigned."""
    better: MarkedMove
    made_label: str
    better_label: str

    def png(self) -> bytes:
        canvas = Canvas(_empty_board(_LEGEND.bottom + MARGIN).copy())
        self.board.draw_stones(canvas)
        canvas.card(_LEGEND)
        for left, move, label, pen in (
            (_LEGEND.left + 24, self.made, self.made_label, _MADE_PEN),
            (_LEGEND.x + 12, self.better, self.better_label, _BETTER_PEN),
        ):
            if move.steps:
                draw_arrows(canvas, self._arrows(move), pen)
                sample = Arrow((left, _LEGEND.y), (left + 96, _LEGEND.y))
                draw_arrows(canvas, [sample], pen._replace(bend=0))
                canvas.text(left + 112, _LEGEND.y, label, 28, INK, "left", 220)
        self.board.draw_dice(canvas)
        return canvas.png()

    def _arrows(self, move: MarkedMove) -> list[Arrow]:
        """From each stone that moves to the place that it takes. A hit ends an arrow."""
        seat, sides = move.seat, self.board.sides
        stones = Counter(dict(enumerate(sides[seat].points, 1)))
        blots = {BAR - point for point, it in enumerate(sides[1 - seat].points, 1) if it == 1}
        stones[BAR], stones[OFF] = sides[seat].waiting, sides[seat].off
        arrows = []
        for start, end in move.journeys(stops=blots):
            stones[end] += 1
            tail, head = (_stone_at(seat, it, stones[it]) for it in (start, end))
            arrows.append(Arrow(tail, head, towards=_FIELD.y))
            stones[start] -= 1
        return arrows


def _stone_at(seat: int, place: int, number: int) -> tuple[int, int]:
    """Where a place's stone of that number, from 1, is or would be."""
    if place in (BAR, OFF):
        tray = _tray(seat, place)
        return tray.left + 10 * number - 3, tray.y
    return _foot(seat, place)[0], _heights(seat, place, number, 0)[-1]


def _tray(seat: int, place: int) -> Box:
    plate = _PLATES[seat]
    return Box(plate.right - (2 if place == BAR else 1) * (_TRAY + 14) + 2, plate.y + 4, _TRAY, 30)


def _draw_direction(canvas: Canvas, right: int, y: int, seat: int) -> None:
    """The seat's first and last point, with an arrowhead between them."""
    x = right - canvas.text(right, y, str(on_board(seat, 1)), 24, FADED, "right") - 4
    canvas.polygon(((x - 14, y - 7), (x, y + 1), (x - 14, y + 9)), FADED)
    canvas.text(x - 19, y, str(on_board(seat, BAR - 1)), 24, FADED, "right")


def _foot(seat: int, point: int) -> tuple[int, int, int]:
    """Where a seat's point meets the frame, and which way it runs: 1 is down, -1 up."""
    point = on_board(seat, point)
    column = 12 - point if point <= 12 else point - 13
    x = _FIELD.left + column * _POINT + _POINT // 2 + (_BAR_WIDTH if column >= 6 else 0)
    return (x, _FIELD.bottom, -1) if point <= 12 else (x, _FIELD.top, 1)


@cache
def _empty_board(height: int) -> Image.Image:
    canvas = Canvas.table(height)
    canvas.rounded(Box(MARGIN, _FIELD.top - 38, WIDTH - 2 * MARGIN, _FIELD.height + 76), SHADOW, 10)
    canvas.fill(_FIELD, MAPLE)
    canvas.fill(Box.around(_FIELD.x, _FIELD.y, _BAR_WIDTH, _FIELD.height), SHADOW)
    for point in range(1, 25):
        x, y, way = _foot(0, point)
        corners = (x - _POINT // 2 + 1, y), (x + _POINT // 2 - 1, y), (x, y + way * _STACK)
        canvas.polygon(corners, RED if point % 2 else GREEN)
        canvas.text(x, y - way * 19, str(point), 28, PAPER)
    return canvas.image


def _heights(seat: int, point: int, stones: int, gain: int) -> list[int]:
    """Where a point's stones are drawn, and after them the places of those that have left."""
    _, foot, way = _foot(seat, point)
    places = min(stones, _TALLEST) + max(-gain, 0)
    pitch = min(_STONE, (_STACK - _STONE) // max(places - 1, 1))
    return [foot + way * (_STONE // 2 + 1 + place * pitch) for place in range(places)]


def _mark_movable(canvas: Canvas, seat: int, point: int, stones: int, gain: int) -> None:
    """The top stone gets a blue rim, and so does the number that its buttons name."""
    x, foot, way = _foot(seat, point)
    y = _heights(seat, point, stones, gain)[min(stones, _TALLEST) - 1]
    canvas.disc(x, y, _STONE + 8, BLUE, ring=11)
    canvas.disc(x, y, _STONE + 2, SKY, ring=4)
    canvas.outlined(Box.around(x, foot - way * 19, _POINT - 6, 36), SKY, 12, BLUE)
    canvas.text(x, foot - way * 19, str(on_board(seat, point)), 28, INK)


def _draw_trail(canvas: Canvas, start: tuple[int, int], end: tuple[int, int]) -> None:
    """Dots from rim to rim, which grow towards the end. They are far quicker than a long line."""
    length = dist(start, end)
    for along in range(_STONE // 2 + 3, int(length) - _STONE // 2, _TRAIL_PITCH):
        share = along / length
        x, y = (round(a + (b - a) * share) for a, b in zip(start, end, strict=True))
        size = 8 + 2 * round(3 * share)
        # Outside the field, dots would cover the numbers.
        if _FIELD.top < y < _FIELD.bottom:
            canvas.disc(x, y, size + 4, INK)
            canvas.disc(x, y, size, GOLD)


def _draw_stack(canvas: Canvas, seat: int, point: int, stones: int, gain: int) -> None:
    """Stones that have just come wear a diamond, and those that have left leave a ring."""
    x, shown = _foot(seat, point)[0], min(stones, _TALLEST)
    heights = _heights(seat, point, stones, gain)
    for y in heights[shown:]:
        canvas.disc(x, y, _STONE - 4, INK, ring=7)
        canvas.disc(x, y, _STONE - 8, GOLD, ring=3)
    for place, y in enumerate(heights[:shown], 1):
        _draw_stone(canvas, x, y, seat)
        arrived = place > shown - gain
        if arrived:
            canvas.disc(x, y, _STONE + 6, INK, ring=9)
            canvas.disc(x, y, _STONE + 2, GOLD, ring=5)
        if place == _TALLEST:
            canvas.disc(x, y, _STONE - 12, _STONES[seat])
            canvas.text(x, y, str(stones), 30, _STONES[1 - seat])
        elif arrived:
            canvas.polygon(((x - 10, y), (x, y - 10), (x + 10, y), (x, y + 10)), _STONES[1 - seat])


def _draw_stone(canvas: Canvas, x: int, y: int, seat: int) -> None:
    canvas.disc(x, y, _STONE, INK)
    canvas.disc(x, y, _STONE - 4, (WHITE, RULING)[seat])
    canvas.disc(x, y, _STONE - 8, _STONES[seat])
    canvas.disc(x, y, _STONE - 20, (RULING, FADED)[seat], ring=2)


def _draw_tray(canvas: Canvas, tray: Box, seat: int, stones: int, gain: int) -> None:
    """Stones on edge. A dot marks each that has just come or gone."""
    canvas.rounded(tray, MAPLE, 5)
    for place in range(stones + max(-gain, 0)):
        box = Box(tray.left + 3 + 10 * place, tray.top + 2, 9, tray.height - 4)
        if place < stones:
            canvas.outlined(box, _STONES[seat], 3, INK, 1)
        if place >= stones - max(gain, 0):
            canvas.disc(box.x, box.y, 7, GOLD if seat and place < stones else INK)
