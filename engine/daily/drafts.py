"""The dice that people have pinned on their daily boards, and not yet thrown."""

from datetime import date
from math import inf

from cachetools import TTLCache

from engine.port import Clock

KEPT_FOR = 15 * 60


class DailyDrafts(TTLCache[tuple[str, date, int], str]):
    """By message, date and number of moves. Buttons carry their draft, so memory is enough."""

    def __init__(self, clock: Clock) -> None:
        super().__init__(inf, KEPT_FOR, clock.monotonic)
