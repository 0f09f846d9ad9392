"""How long a table and its seats have waited. `TurnScheduler` starts and stops these."""

from dataclasses import dataclass, field

from engine.port import Timer
from engine.tables.uptime import Uptime


@dataclass(slots=True)
class Stopwatch:
    uptime: Uptime
    subject: int
    """What is being waited on: a version of the table, a place in its log, or a decision."""
    _banked: float = 0
    _running_since: float | None = None

    @property
    def is_running(self) -> bool:
        return self._running_since is not None

    def read(self) -> float:
        since = self._running_since
        return self._banked + (0 if since is None else self.uptime.read() - since)

    def run(self, running: bool, uptime: Uptime) -> None:
        """Start or stop it, and from now on go by that uptime."""
        if running != self.is_running or uptime is not self.uptime:
            self._banked, self.uptime = self.read(), uptime
            self._running_since = self.uptime.read() if running else None


@dataclass(slots=True)
class TableClocks:
    quiet: Stopwatch | None = None
    """Since the table's last change."""
    still: Stopwatch | None = None
    """Since the last move or the start of a pause. No other press sets it back."""
    seats: dict[int, Stopwatch] = field(default_factory=dict)
    """For each person on turn, since their decision came up."""
    unseen: dict[int, Stopwatch] = field(default_factory=dict)
    """For how long people in other chats have waited, while the seat's own board was behind."""
    lines_told: int = 0
    """How much the last automatic step gave people to read."""
    steps_alone: int = 0
    """The automatic steps since the game last had anybody to wait for."""
    moves_in_all: int | None = None
    """How long a game without decisions is going to be, once that is known."""
    paused_until: float = 0
    """After a failure nothing is tried before this time, on the monotonic clock."""
    alarm: Timer | None = None

    def cancel_alarm(self) -> None:
        if self.alarm:
            self.alarm.cancel()
            self.alarm = None
