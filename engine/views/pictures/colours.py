"""The colours of the pub table, and the one palette that every picture is saved in."""

from functools import cache
from itertools import product

import numpy as np
from PIL import Image

Colour = tuple[int, int, int]

WOOD = ((88, 52, 28), (96, 56, 32), (104, 64, 36), (112, 68, 40))
SHADOW = (60, 36, 20)
MAPLE = (212, 172, 116)
PAPER = (248, 240, 216)
SHADED_PAPER = (236, 224, 192)
RULING = (204, 188, 152)
FADED = (124, 104, 80)
INK = (40, 28, 24)
WHITE = (252, 252, 248)
GOLD = (252, 204, 72)
PALE_GOLD = (252, 228, 148)
RED = (176, 52, 40)
GREEN = (48, 104, 76)
BLUE = (44, 92, 152)
SKY = (200, 224, 228)
SEATS = (RED, BLUE, GREEN, (124, 68, 140), (184, 96, 16), (72, 80, 92))

_GROUNDS = (WOOD[1], SHADOW, MAPLE, PAPER, SHADED_PAPER, WHITE, GOLD, PALE_GOLD, SKY, INK)
_INKS = (*_GROUNDS, RULING, FADED, *SEATS)


@cache
def palette() -> Image.Image:
    """Every colour above, and an even spread of the blends that smooth edges make of them."""
    chosen = list(dict.fromkeys((*WOOD, *_INKS)))
    pairs = np.array(list(product(_GROUNDS, _INKS)))
    blends = np.linspace(pairs[:, 0], pairs[:, 1], 13).round().astype(int).reshape(-1, 3)
    gaps = ((blends[:, None] - np.array(chosen)) ** 2).sum(axis=2).min(axis=1)
    while len(chosen) < 256:
        farthest = blends[gaps.argmax()]
        chosen.append(tuple(farthest.tolist()))
        gaps = np.minimum(gaps, ((blends - farthest) ** 2).sum(axis=1))
    image = Image.new("P", (1, 1))
    image.putpalette([channel for colour in chosen for channel in colour])
    return image
