"""All the parties together, and the quiet times in which their boards are inspected."""

import asyncio
import json
import time
from collections import Counter, defaultdict
from collections.abc import Awaitable, Callable, Container
from contextlib import suppress
from random import Random

from engine.store.rows import Act, StoredTable
from tests.support.crowd import PATIENCE, Crowd
from tests.support.playing import key_for
from tests.support.reading import moves_seen
from tests.support.stage import Message
from tools.drill.db_faults import DatabaseFaults
from tools.drill.evidence import Evidence, id_of, is_result
from tools.drill.expected_screens import Look, looks_now
from tools.drill.network_faults import NetworkFaults
from tools.drill.parties import kind_of
from tools.drill.party import Party, Setting

# Real seconds.
CATCH_UP_WITHIN = 90
_FINISH_WITHIN = 1800
_LOOK_EVERY = 0.05
_REFUSAL_EVERY = 2


async def until(condition: Callable[[], object], seconds: float = PATIENCE) -> None:
    """Wait for the condition. Giving up is silent, since the checks say what is missing."""
    for _ in range(int(seconds / _LOOK_EVERY)):
        if condition():
            return
        await asyncio.sleep(_LOOK_EVERY)


class Population:
    def __init__(
        self,
        evidence: Evidence,
        network_faults: NetworkFaults,
        db_faults: DatabaseFaults,
        say: Callable[[str], None],
    ) -> None:
        self.evidence, self.say = evidence, say
        self.network_faults, self.db_faults = network_faults, db_faults
        self.parties: list[Party] = []
        self._by_room: dict[str, Party] = {}
        self.settled: set[str] = set()
        """Tables that have ended, and need no more looking at."""
        self.standstills = 0

    def populate(
        self,
        tables: int,
        games: tuple[str, ...],
        clock: int,
        crowds: tuple[Crowd, Crowd],
        rng: Random,
    ) -> None:
        thinking = max(tables / 100, 0.1)
        setting = Setting(self.evidence, self.network_faults, games, thinking, clock)
        made: Counter[tuple[type[Party], Crowd]] = Counter()
        for number in range(tables):
            own, other = crowds[number % 2], crowds[1 - number % 2]
            kind = kind_of(number // 2, own.platform)
            first = games[made[kind, own] % len(games)]
            made[kind, own] += 1
            self.parties.append(party := kind(setting, (own, other), Random(rng.random()), first))
            self._by_room |= {room.id: party for room in party.rooms()}
        for crowd in crowds:
            crowd.on_shown, crowd.on_deleted = self._see, self.evidence.see_deleted

    def _see(self, message: Message) -> None:
        self.evidence.see(message)
        if party := self._by_room.get(message.room.id):
            party.see(message)

    async def refuse_now_and_then(self, rng: Random) -> None:
        """Admins take the bot's rights away for a moment, and people close their DMs."""
        members = [it for one in self.parties if one.may_be_refused for it in one.members]
        while True:
            await asyncio.sleep(rng.uniform(0, 2 * _REFUSAL_EVERY))
            user, crowd, group = rng.choice([it for it in members if not it.room.private])
            room, what = rng.choice(
                [(group, "messages"), (group, "pictures"), (crowd.private(user), "messages")]
            )
            place = "DM" if room.private else "group"
            if self.network_faults.strikes(f"spells of {what} refused in a {place}", 1):
                crowd.refuse(room, what)
                try:
                    await asyncio.sleep(rng.uniform(1, 4))
                finally:
                    crowd.refuse(room, None)

    async def unsettled(self, table: str) -> StoredTable:
        """Read a table that is still open from the database."""
        return (await self.db_faults.tables(only=[table]))[table]

    async def stand_still(self, meanwhile: Callable[[], Awaitable[None]] | None = None) -> None:
        """Nobody presses at a table until its board has caught up by itself."""
        was_bad = self.network_faults.is_bad
        for party in self.parties:
            party.free.clear()
        await self.network_faults.clear_up()
        if meanwhile:
            await meanwhile()
        behind = await self.db_faults.tables(but=self.settled)
        logged = {table: len(stored.log) for table, stored in behind.items()}
        deadline = time.monotonic() + CATCH_UP_WITHIN
        looks: dict[tuple[str, str], list[Look]] = defaultdict(list)
        while behind := self._still_behind(behind, looks, logged, time.monotonic() > deadline):
            # A game that is over cannot be helped along, so it keeps nobody from the next one.
            self._release(
                but={self._party_of(it) for it in behind.values() if not it.header.ending}
            )
            await self._prod(behind)
            behind = await self.db_faults.tables(only=behind)
        self._release()
        self.network_faults.is_bad = was_bad
        self.standstills += 1

    def _still_behind(
        self,
        tables: dict[str, StoredTable],
        looks: dict[tuple[str, str], list[Look]],
        logged: dict[str, int],
        overdue: bool,
    ) -> dict[str, StoredTable]:
        """`looks` gathers what each board was due to show, as a game may play on by itself."""
        behind = {}
        for table, stored in tables.items():
            due = looks_now(stored, self.evidence.taps.get(table, ()))
            for chat, look in due.items():
                looks[table, chat] += [] if look in looks[table, chat] else [look]
            boards = {
                it.chat_key: it for it in stored.boards if it.seat is None and it.chat_key in due
            }
            late = [it for it in boards if not self._shows(table, it, looks[table, it], stored)]
            # A nudge posts a fresh board, which would hide a stale one. The bot only nudges when
            # it believes the board to be current, so a nudge counts as a board left behind.
            nudged = any(entry.act is Act.NUDGE for entry in stored.log[logged[table] :])
            nudged &= self._party_of(stored).minds_reminders
            if late and not (nudged or overdue):
                behind[table] = stored
                continue
            for chat in boards if nudged else late:
                board, name = self.evidence.newest(table, chat), stored.header.game
                seen = board and f"{board.id}, with {len(board.keys)} buttons:\n{board.text}"
                place = f"{stored.header.id} in {chat} at {boards[chat].message}"
                self.evidence.left_behind.append(f"{name} {place} stayed on {seen}")
                self.say(f"Left behind: {self.evidence.left_behind[-1]}")
            if stored.header.ending:
                self.settled.add(table)
        return behind

    def _shows(self, table: str, chat: str, looks: list[Look], stored: StoredTable) -> bool:
        board = self.evidence.newest(table, chat)
        if stored.header.ending:
            # A lobby that its chat has refused is given up without a word.
            if not board and stored.header.salt is None:
                return True
            looks = looks[-1:]
        fits = Look.has_moves_of if board in self.evidence.old else Look.fits_whole
        return any(fits(look, board) for look in looks)

    def _party_of(self, stored: StoredTable) -> Party:
        return self._by_room[id_of(stored.chat_key)]

    async def _prod(self, tables: dict[str, StoredTable]) -> None:
        prods = (it.prod() for it in set(map(self._party_of, tables.values())))
        await asyncio.gather(*prods, asyncio.sleep(0.2))

    async def wind_down(self) -> None:
        await self.network_faults.clear_up()
        await until(lambda: all(it.has_begun() for it in self.parties))
        for party in self.parties:
            party.wants_more, party.thinking = False, min(party.thinking, 0.2)
        deadline = time.monotonic() + _FINISH_WITHIN
        while time.monotonic() < deadline:
            await until(lambda: not any(it.tables for it in self.parties), 10)
            stored = await self.db_faults.tables(but=self.settled)
            going = {table: it for table, it in stored.items() if not it.header.ending}
            if not going:
                return
            await self._prod(going)

    async def collect_papers(self, party: Party) -> None:
        """Ask for the record of every game of the party's, and for its leaderboards."""
        user, crowd, room = party.host
        for table in list(self.evidence.boards):
            board = self.evidence.newest(table, room.id)
            if board and board.rows and is_result(board):
                with suppress(TimeoutError):
                    file = await crowd.fetch(user, board, key_for(board, "verify").data)
                    self.evidence.records[table] = json.loads(file)
        self.evidence.leaderboards |= await party.leaderboards()

    def boards_shown(self) -> int:
        return sum(map(len, self.evidence.boards.values()))

    def running(self) -> list[str]:
        """The games under way, among the tables in a single chat that the bot is a member of."""
        tables = (it for one in self.parties if not one.needs_this_release for it in one.tables)
        boards = ((it, self.evidence.newest(it)) for it in tables if it not in self.settled)
        return [table for table, board in boards if board and moves_seen(board)]

    def _release(self, but: Container[Party] = ()) -> None:
        for party in self.parties:
            if party not in but:
                party.free.set()
