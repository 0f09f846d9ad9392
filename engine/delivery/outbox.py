"""One sender for each chat. It keeps to the platform's budget, and shares it out."""

import logging
from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass, field

from engine.port import Chat, Clock, DeliveryError, Platform, SlowDown, Timer, TryAgain
from engine.runtime import Tasks

log = logging.getLogger(__name__)

MAX_ATTEMPTS = 4


class Delivery(ABC):
    """One call to a platform. What it carries may be decided at the last moment."""

    yields_to = 0
    """How many calls it lets go first. A redraw yields to none, but never starves what does."""
    is_free = False
    """It costs its chat no budget, so it waits for no other call."""

    def __init__(self, key: str) -> None:
        self.key = key
        self.attempts = 0
        self.yielded = 0
        self.retry_at = 0.0

    @abstractmethod
    async def deliver(self, platform: Platform) -> None: ...

    def ready_at(self) -> float | None:
        """The earliest time for the call, or None if it is no longer wanted."""
        return self.retry_at

    def retry_after(self, error: DeliveryError) -> float | None:
        """Seconds until the next attempt, or None to give up."""
        safe = isinstance(error, SlowDown) or (
            isinstance(error, TryAgain) and not error.may_have_arrived
        )
        return backoff(self.attempts) if safe and self.attempts < MAX_ATTEMPTS else None


def backoff(attempts: int) -> float:
    return float(2 ** min(attempts - 1, 6))


@dataclass(slots=True)
class _Queue:
    key: str
    chat: Chat
    deliveries: dict[str, Delivery] = field(default_factory=dict)
    paused_until: float = 0
    sending: bool = False
    timer: Timer | None = None


class Outbox:
    def __init__(self, platforms: Mapping[str, Platform], clock: Clock, tasks: Tasks) -> None:
        self._platforms = platforms
        self._clock = clock
        self._tasks = tasks
        self._queues: dict[str, _Queue] = {}
        self._stopped = False

    def post(self, chat: Chat, delivery: Delivery) -> None:
        """A delivery takes the place of a waiting one with the same key."""
        key = f"{chat.key} {delivery.key}" if delivery.is_free else chat.key
        queue = self._queues.get(key) or self._queues.setdefault(key, _Queue(key, chat))
        if waiting := queue.deliveries.get(delivery.key):
            delivery.attempts, delivery.retry_at = waiting.attempts, waiting.retry_at
            delivery.yielded = waiting.yielded
        queue.deliveries[delivery.key] = delivery
        self._start(queue)

    def connect(self, platform: Platform) -> None:
        """Send what has been waiting for the platform, such as a shared table's board."""
        for queue in list(self._queues.values()):
            if queue.chat.platform == platform.name:
                self._start(queue)

    def waiting(self, chat: Chat) -> list[Delivery]:
        queue = self._queues.get(chat.key)
        return list(queue.deliveries.values()) if queue else []

    def platform_of(self, chat: Chat) -> Platform:
        return self._platforms[chat.platform]

    def count_waiting(self) -> int:
        return sum(len(queue.deliveries) for queue in self._queues.values())

    def stop(self) -> None:
        """Send what can go at once, and wait for nothing more."""
        self._stopped = True
        for queue in self._queues.values():
            if queue.timer:
                queue.timer.cancel()

    def _start(self, queue: _Queue) -> None:
        if queue.timer:
            queue.timer.cancel()
            queue.timer = None
        if not queue.sending and queue.chat.platform in self._platforms:
            queue.sending = True
            self._tasks.spawn(self._drain(queue))

    async def _drain(self, queue: _Queue) -> None:
        platform = self.platform_of(queue.chat)
        try:
            while chosen := self._choose(queue):
                delivery, ready_at = chosen
                wait = max(queue.paused_until, ready_at) - self._clock.monotonic()
                if wait <= 0 and not delivery.is_free:
                    wait = platform.reserve(queue.chat)
                if wait > 0:
                    if not self._stopped:
                        queue.timer = self._clock.call_later(wait, lambda: self._start(queue))
                    return
                del queue.deliveries[delivery.key]
                for it in queue.deliveries.values():
                    # Starting the count again for its own kind makes replies and boards alternate.
                    it.yielded = 0 if it.yields_to == delivery.yields_to else it.yielded + 1
                await self._deliver(queue, delivery, platform)
            del self._queues[queue.key]
        finally:
            queue.sending = False

    def _choose(self, queue: _Queue) -> tuple[Delivery, float] | None:
        """Of those that are ready: one that has yielded enough, or else the least yielding."""
        times = {it: at for it in queue.deliveries.values() if (at := it.ready_at()) is not None}
        queue.deliveries = {it.key: it for it in times}
        now = self._clock.monotonic()

        def order(it: Delivery) -> tuple[float, bool, int]:
            is_overdue = 0 < it.yields_to <= it.yielded
            return max(times[it], now), not is_overdue, it.yields_to

        chosen = min(times, key=order, default=None)
        return (chosen, times[chosen]) if chosen else None

    async def _deliver(self, queue: _Queue, delivery: Delivery, platform: Platform) -> None:
        try:
            await delivery.deliver(platform)
            return
        except DeliveryError as refused:
            error = refused
        except Exception:
            log.exception("Sending to %s failed unexpectedly", queue.chat.key)
            error = TryAgain(may_have_arrived=True)
        now = self._clock.monotonic()
        if isinstance(error, SlowDown):
            queue.paused_until = now + error.seconds
        delivery.attempts += 1
        delay = delivery.retry_after(error)
        if delay is None:
            log.info("Gave up on a message to %s: %r", queue.chat.key, error)
            return
        newest = queue.deliveries.setdefault(delivery.key, delivery)
        newest.attempts, newest.retry_at = delivery.attempts, now + delay
