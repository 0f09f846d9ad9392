"""What keeps one person from using up a chat, or the bot."""

from collections import deque
from math import inf

from cachetools import TTLCache

from engine.port import Clock

MAX_ARGUMENT_LENGTH = 200
DOUBLE_TAP = 2
BETWEEN_DAILY_COPIES = 30
WRONG_CODES = 5
TO_PRESS_AGAIN = 20


class RateLimit:
    """At most `count` events for each key in any `seconds`; no limit if `count` is 0."""

    def __init__(self, clock: Clock, count: int, seconds: float) -> None:
        self._clock = clock
        self._count = count
        self._seconds = seconds
        self._recent = TTLCache[object, deque[float]](inf, seconds, clock.monotonic)

    def admit(self, key: object) -> bool:
        if not self._count:
            return True
        now = self._clock.monotonic()
        times = self._recent.get(key) or deque(maxlen=self._count)
        if len(times) == self._count and times[0] > now - self._seconds:
            return False
        times.append(now)
        self._recent[key] = times
        return True

    def take_back(self, key: object) -> None:
        """The last event that was admitted does not count after all."""
        if times := self._recent.get(key):
            times.pop()


class SingleTaps(RateLimit):
    """Keeps a double tap on a switch from turning it on and off again."""

    def __init__(self, clock: Clock) -> None:
        super().__init__(clock, 1, DOUBLE_TAP)


class DailyCopies(RateLimit):
    """Keeps /daily from posting a group's message of the day again and again."""

    def __init__(self, clock: Clock) -> None:
        super().__init__(clock, 1, BETWEEN_DAILY_COPIES)


class WrongCodes(RateLimit):
    """Keeps a person from trying one invitation's code after another."""

    minutes = 10

    def __init__(self, clock: Clock) -> None:
        super().__init__(clock, WRONG_CODES, 60 * self.minutes)


class Warnings(RateLimit):
    """Admits the first press of a button that has to be pressed twice."""

    def __init__(self, clock: Clock) -> None:
        super().__init__(clock, 1, TO_PRESS_AGAIN)


class SharedSequels(RateLimit):
    """Keeps one old Rematch button from posting lobby after lobby in other people's chats."""

    def __init__(self, clock: Clock) -> None:
        super().__init__(clock, 2, 48 * 3600)
