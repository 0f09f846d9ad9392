"""Works out reviews off the event loop, one at a time, and remembers the latest."""

import asyncio

from cachetools import LRUCache

from engine.games import strategy_for
from engine.strategy.history import History
from engine.strategy.review import Review, review
from engine.tables.finishing import history_of
from engine.tables.refusal import Refusal
from engine.tables.table import Table

MAX_WAITING = 8
REMEMBERED = 32


class Reviewer:
    """A review holds no names and no text, so it stays valid if a name or the language changes."""

    def __init__(self) -> None:
        self._turn = asyncio.Lock()
        self._reviews = LRUCache[str, asyncio.Task[Review]](REMEMBERED)
        self._waiting: set[asyncio.Task[Review]] = set()

    def review_of(self, table: Table) -> asyncio.Task[Review]:
        """The table must be finished. Everybody who asks shares one piece of work."""
        work = self._reviews.get(table.id)
        if work is None or (work.done() and (work.cancelled() or work.exception())):
            if len(self._waiting) >= MAX_WAITING:
                raise Refusal("refusal-busy")
            work = self._reviews[table.id] = asyncio.create_task(self._work_out(history_of(table)))
            self._waiting.add(work)
            work.add_done_callback(self._waiting.discard)
        return work

    async def _work_out(self, history: History) -> Review:
        async with self._turn:
            return await asyncio.to_thread(review, strategy_for(history.ended.slug), history)
