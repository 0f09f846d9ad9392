"""A table's own time, which passes only while its players can see the board."""

from dataclasses import dataclass, field

from engine.port import Timer


@dataclass(slots=True)
class Stopwatch:
    _banked: float = 0
    _running_since: float | None = None
    changed_at: float = 0
    """The reading at the table's last change."""
    waits: dict[int, tuple[int, float]] = field(default_factory=dict)
    """For each person on turn: which decision, and the reading when it came up."""
    lines_told: int = 0
    outage_forgiven: float = 0
    alarm: Timer | None = None

    @property
    def running(self) -> bool:
        return self._running_since is not None

    def read(self, now: float) -> float:
        return self._banked + (0 if self._running_since is None else now - self._running_since)

    def start(self, now: float) -> None:
        if self._running_since is None:
            self._running_since = now
            self.outage_forgiven = self.outage_forgiven or now

    def stop(self, now: float) -> None:
        self._banked, self._running_since = self.read(now), None

    def begin_again(self, now: float) -> None:
        self.changed_at = reading = self.read(now)
        self.waits = {seat: (decision, reading) for seat, (decision, _) in self.waits.items()}

    def cancel_alarm(self) -> None:
        if self.alarm:
            self.alarm.cancel()
            self.alarm = None
