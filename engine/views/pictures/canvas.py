"""Drawing with smooth edges, quickly: each shape is drawn large once, shrunk and remembered."""

from collections.abc import Sequence
from functools import cache, lru_cache
from io import BytesIO
from typing import Literal, NamedTuple

import numpy as np
from PIL import Image, ImageDraw

from engine.views.pictures.colours import INK, PAPER, SHADOW, WOOD, Colour, palette
from engine.views.pictures.lettering import fitted, line_mask, writable

# Twice the width of a phone's chat bubble.
WIDTH = 760
MARGIN = 16

Point = tuple[float, float]
Align = Literal["left", "centre", "right"]

_OVERSAMPLING = 4
_PLANK = 152


class Box(NamedTuple):
    left: int
    top: int
    width: int
    height: int

    @classmethod
    def around(cls, x: int, y: int, width: int, height: int) -> "Box":
        return cls(x - width // 2, y - height // 2, width, height)

    @property
    def right(self) -> int:
        return self.left + self.width

    @property
    def bottom(self) -> int:
        return self.top + self.height

    @property
    def x(self) -> int:
        return self.left + self.width // 2

    @property
    def y(self) -> int:
        return self.top + self.height // 2

    def inset(self, by: int) -> "Box":
        return Box(self.left + by, self.top + by, self.width - 2 * by, self.height - 2 * by)

    def moved(self, right: int, down: int) -> "Box":
        return self._replace(left=self.left + right, top=self.top + down)


class Canvas:
    def __init__(self, image: Image.Image) -> None:
        self.image = image

    @classmethod
    def table(cls, height: int) -> "Canvas":
        image = Image.new("RGB", (WIDTH, height))
        for top in range(0, height, _planks().height):
            image.paste(_planks(), (0, top))
        return cls(image)

    @classmethod
    def clear(cls, width: int, height: int, edge: Colour) -> "Canvas":
        """For a sprite, whose smooth outline will be tinted with `edge`."""
        return cls(Image.new("RGBA", (width, height), (*edge, 0)))

    def sprite(self, x: int, y: int, sprite: Image.Image) -> None:
        self.image.paste(sprite, (x - sprite.width // 2, y - sprite.height // 2), sprite)

    def fill(self, box: Box, colour: Colour) -> None:
        self.image.paste(colour, (box.left, box.top, box.right, box.bottom))

    def rounded(self, box: Box, colour: Colour, radius: int) -> None:
        """Only the corners go through a mask, which is far slower than filling."""
        radius = min(radius, box.width // 2, box.height // 2)
        self.fill(Box(box.left + radius, box.top, box.width - 2 * radius, box.height), colour)
        for left in (box.left, box.right - radius):
            self.fill(Box(left, box.top + radius, radius, box.height - 2 * radius), colour)
        lefts, tops = (box.left, box.right - radius), (box.top, box.bottom - radius)
        for index, corner in enumerate(_corners(radius)):
            self.image.paste(colour, (lefts[index % 2], tops[index // 2]), corner)

    def outlined(self, box: Box, colour: Colour, radius: int, edge: Colour, thick: int = 3) -> None:
        self.rounded(box, edge, radius)
        self.rounded(box.inset(thick), colour, max(radius - thick, 1))

    def card(self, box: Box, colour: Colour = PAPER) -> None:
        self.rounded(box.moved(2, 4), SHADOW, 10)
        self.rounded(box, colour, 10)

    def disc(self, x: int, y: int, size: int, colour: Colour, ring: int = 0) -> None:
        """With `ring`, only a rim that thick."""
        self._stamp(_disc(size, ring), x, y, colour)

    def polygon(self, points: Sequence[Point], colour: Colour) -> None:
        self._figure(points, colour, 0)

    def line(self, points: Sequence[Point], colour: Colour, thick: int) -> None:
        self._figure(points, colour, thick)

    def text(
        self,
        x: int,
        y: int,
        text: str,
        size: int,
        colour: Colour = INK,
        align: Align = "centre",
        room: int = WIDTH,
    ) -> int:
        """Write what the font can of one line, centred on `y`, and return its width."""
        mask = line_mask(*fitted(writable(text), size, room))
        shift = {"left": mask.width // 2, "centre": 0, "right": -mask.width // 2}[align]
        self._stamp(mask, x + shift, y, colour)
        return mask.width

    def text_upwards(self, x: int, bottom: int, text: str, size: int, room: int) -> None:
        mask = line_mask(*fitted(writable(text), size, room)).transpose(Image.Transpose.ROTATE_90)
        self._stamp(mask, x, bottom - mask.height // 2, INK)

    def png(self) -> bytes:
        file = BytesIO()
        indexed = self.image.quantize(palette=palette(), dither=Image.Dither.NONE)
        indexed.save(file, "PNG", compress_level=3)
        return file.getvalue()

    def _stamp(self, mask: Image.Image, x: int, y: int, colour: Colour) -> None:
        self.image.paste(colour, (x - mask.width // 2, y - mask.height // 2), mask)

    def _figure(self, points: Sequence[Point], colour: Colour, thick: int) -> None:
        left, top = (int(min(axis)) - thick for axis in zip(*points, strict=True))
        mask = _figure(tuple((x - left, y - top) for x, y in points), thick)
        self.image.paste(colour, (left, top), mask)


@lru_cache(maxsize=128)
def _disc(size: int, ring: int) -> Image.Image:
    large = Image.new("L", (size * _OVERSAMPLING,) * 2)
    bounds = (0, 0, large.width - 1, large.height - 1)
    ImageDraw.Draw(large).ellipse(bounds, None if ring else 255, 255, ring * _OVERSAMPLING)
    return large.reduce(_OVERSAMPLING)


@cache
def _corners(radius: int) -> list[Image.Image]:
    disc = _disc(2 * radius, 0)
    return [disc.crop((x, y, x + radius, y + radius)) for y in (0, radius) for x in (0, radius)]


@lru_cache(maxsize=64)
def _figure(points: tuple[Point, ...], thick: int) -> Image.Image:
    """A line through the points, or with no thickness the polygon between them."""
    width, height = (int(max(axis)) + thick + 1 for axis in zip(*points, strict=True))
    large = Image.new("L", (width * _OVERSAMPLING, height * _OVERSAMPLING))
    scaled = [(x * _OVERSAMPLING, y * _OVERSAMPLING) for x, y in points]
    draw = ImageDraw.Draw(large)
    if thick:
        draw.line(scaled, 255, thick * _OVERSAMPLING)
        for point in scaled:
            draw.circle(point, thick * _OVERSAMPLING / 2 - 1, 255)
    else:
        draw.polygon(scaled, 255)
    return large.reduce(_OVERSAMPLING)


@cache
def _planks() -> Image.Image:
    """The grain runs along the rows, in a few flat shades, so that it compresses well."""
    y, x = np.ogrid[: 3 * _PLANK, :WIDTH]
    plank = y // _PLANK
    bent = y + 7 * np.sin(x / 170 + 2.4 * plank + y / 60) + 2 * np.sin(x / 61 + y / 23)
    grain = np.sin(bent / 2.3) + np.sin(bent / 5.9 + plank) + 0.6 * np.sin(bent / 17)
    shades = np.digitize(grain, (-1.4, 0, 1.4))
    shades[y[:, 0] % _PLANK >= _PLANK - 2] = len(WOOD)
    return Image.fromarray(np.array((*WOOD, SHADOW), np.uint8)[shades])
