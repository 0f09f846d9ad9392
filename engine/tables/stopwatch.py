"""A table's own time, which passes only while its players can see the board."""

from dataclasses import dataclass, field
from math import inf

from engine.port import Timer


@dataclass(slots=True)
class Stopwatch:
    banked: float = 0
    _running_since: float | None = None
    changed_at: float = 0
    """The reading at the table's last change."""
    waits: dict[int, tuple[int, float]] = field(default_factory=dict)
    """For each person on turn: which decision, and the reading when it came up."""
    lines_told: int = 0
    outage_seen: float | None = None
    alarm: Timer | None = None

    @property
    def running(self) -> bool:
        return self._running_since is not None

    def read(self, now: float) -> float:
        return self.banked + (0 if self._running_since is None else now - self._running_since)

    def start(self, now: float) -> None:
        if self._running_since is None:
            self._running_since = now

    def stop(self, now: float) -> None:
        self.banked, self._running_since = self.read(now), None

    def give_back(self, now: float, seconds: float = inf) -> None:
        """Take time off every wait, or all of it."""
        reading = self.read(now)
        self.changed_at = min(self.changed_at + seconds, reading)
        self.waits = {
            seat: (decision, min(since + seconds, reading))
            for seat, (decision, since) in self.waits.items()
        }

    def since_change(self, now: float) -> float:
        return self.read(now) - self.changed_at

    def cancel_alarm(self) -> None:
        if self.alarm:
            self.alarm.cancel()
            self.alarm = None
