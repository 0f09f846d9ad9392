"""How long games take, from the seconds that `python -m tools.lengths` has measured."""

import json
import math
from enum import StrEnum
from functools import cache
from pathlib import Path

import numpy as np


class Form(StrEnum):
    DEFAULT = "default"
    SHORT = "short"


def lengths_file(slug: str) -> Path:
    """For each form of the game, the file maps a number of seats to the seconds that it takes."""
    return Path(__file__).parent / slug.replace("-", "_") / "lengths.json"


def timing_name(form: Form, together: bool) -> str:
    return f"{form}-together" if together else form


@cache
def typical_minutes(
    slug: str, seats: int, form: Form = Form.DEFAULT, together: bool = False
) -> int:
    """A game that has not been timed yet takes one minute."""
    file = lengths_file(slug)
    timed = json.loads(file.read_text()).get(timing_name(form, together)) if file.exists() else None
    if not timed:
        return 1
    sizes, seconds = [int(size) for size in timed], list(timed.values())
    estimate = float(np.interp(seats, sizes, seconds))
    if seats > sizes[-1] and len(sizes) > 1:
        # A knockout game grows with the square of the seats, and one played together hardly at all.
        power = math.log(seconds[-1] / seconds[-2], sizes[-1] / sizes[-2])
        estimate *= (seats / sizes[-1]) ** min(max(power, 0), 2)
    return max(round(estimate / 60), 1)
