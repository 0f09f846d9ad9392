"""The engine's parts, wired together."""

import logging

from engine.chat.boards import Boards
from engine.chat.limits import DOUBLE_TAP, REPEAT_AFTER, REPLIES_A_MINUTE_BESIDE_A_GAME, RateLimit
from engine.chat.outbox import Outbox
from engine.chat.reviewer import Reviewer
from engine.chat.whispers import Whisperer
from engine.port import Chat, Clock
from engine.runtime import Tasks
from engine.store.connecting import StoreError
from engine.store.database import Database
from engine.tables.chance import Chance
from engine.tables.croupier import Croupier
from engine.tables.hall import Hall
from engine.tables.ledger import Ledger

log = logging.getLogger(__name__)


class Services:
    def __init__(
        self,
        database: Database,
        clock: Clock,
        tasks: Tasks,
        chance: Chance,
        language: str,
        pace: float,
    ) -> None:
        self.database = database
        self.clock = clock
        self.tasks = tasks
        self.chance = chance
        self.ledger = Ledger(database, clock, tasks)
        self.hall = Hall(database, self.ledger, chance, language)
        self.croupier = Croupier(self.hall, self.ledger, clock, tasks, pace)
        self.outbox = Outbox(self.hall.platforms, clock, tasks, self.move_chat)
        self.whisperer = Whisperer(database, self.outbox, tasks)
        self.boards = Boards(
            self.hall, self.ledger, self.croupier, self.outbox, self.whisperer, clock, tasks
        )
        self.reviewer = Reviewer()
        self.repeats = RateLimit(clock, 1, REPEAT_AFTER)
        self.replies = RateLimit(clock, REPLIES_A_MINUTE_BESIDE_A_GAME, 60)
        self.single_taps = RateLimit(clock, 1, DOUBLE_TAP)
        self.hall.on_restored = self.boards.restored
        self.croupier.on_change = self.boards.refresh

    async def move_chat(self, old: Chat, new: Chat) -> None:
        try:
            moved = await self.hall.move(old, new)
        except StoreError as error:
            log.error("Could not move chat %s to %s: %s", old.key, new.key, error)
            return
        for table in moved:
            self.croupier.hold(table)
            self.boards.refresh(table)
