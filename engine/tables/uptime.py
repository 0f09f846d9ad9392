"""The time that tables go by: it passes only while presses can get through.

It is counted for each platform and stored, so neither an outage nor a restart uses up a clock,
and a due time stays right for a table that is not in memory.
"""

from collections.abc import Iterator

from engine.port import Chat, Clock, Platform

PULSE = 5
# A gap this long between pulses means that the process or its machine was suspended.
_SUSPENDED_AFTER = 3 * PULSE


class Uptime:
    def __init__(self, platform: Platform, clock: Clock, stored: dict[str, float]) -> None:
        self.platform = platform
        self.name = f"{platform.name} {platform.shards}".strip()
        self.at_start = stored.get(self.name, 0)
        self.next_due = 0.0
        """No sleeping table is due before this reading."""
        self._clock = clock
        self._at_pulse = self.at_start
        self._last_pulse = clock.monotonic()

    @property
    def is_running(self) -> bool:
        since_pulse = self._clock.monotonic() - self._last_pulse
        return since_pulse <= _SUSPENDED_AFTER and self.platform.listening()

    def read(self) -> float:
        since_pulse = self._clock.monotonic() - self._last_pulse
        return self._at_pulse + (since_pulse if self.is_running else 0)

    def pulse(self) -> None:
        """Call every `PULSE` seconds. Time counts if the platform is listening at its end."""
        self._at_pulse, self._last_pulse = self.read(), self._clock.monotonic()


class Uptimes:
    """One for each connected platform, and the last readings of those that others count."""

    def __init__(self, clock: Clock, stored: dict[str, float]) -> None:
        self.stored = stored
        self._clock = clock
        self._by_platform: dict[str, Uptime] = {}

    def __iter__(self) -> Iterator[Uptime]:
        return iter(self._by_platform.values())

    def start(self, platform: Platform) -> Uptime:
        uptime = Uptime(platform, self._clock, self.stored)
        return self._by_platform.setdefault(platform.name, uptime)

    def of(self, chat: Chat) -> Uptime:
        return self._by_platform[chat.platform]

    def find(self, chat: Chat) -> Uptime | None:
        """None if the chat's platform has not connected."""
        return self._by_platform.get(chat.platform)

    def is_running_for(self, chat: Chat) -> bool:
        uptime = self.find(chat)
        return uptime is not None and uptime.is_running

    def readings(self) -> dict[str, float]:
        return {it.name: it.read() for it in self}

    def read(self, name: str) -> float:
        return (self.stored | self.readings()).get(name, 0)
