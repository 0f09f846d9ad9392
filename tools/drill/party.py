"""Friends in one chat, who play game after game and put up with whatever the bot goes through."""

import asyncio
import re
import time
from contextlib import suppress
from dataclasses import dataclass
from random import Random
from typing import NamedTuple

from engine.games import GAMES
from tests.support.crowd import Crowd
from tests.support.playing import key_for
from tests.support.reading import SHORTER, moves_seen, next_press
from tests.support.stage import Message, Room, User
from tools.drill.evidence import Evidence, Tap, is_result
from tools.drill.network_faults import NetworkFaults

CUP = "cup"
# A game of each sort comes first, so that a small drill has them all: hidden rolls, rounds played
# together on a picture, a cup, and dice kept by drafts.
QUICK = ("machacek", "velka-sedmicka", CUP, "poker")
EVERYTHING = (*QUICK, *(slug for slug in GAMES if slug not in QUICK))
NAMES = ("Jana", "Petr", "Žofie")
# Random Vrhcáby would go on for hours.
_RESIGN_AFTER = 60
# Real seconds: for a press to show, and before asking again for a board that is not there.
_PATIENCE = 1.5
_ASK_AGAIN_AFTER = 3


@dataclass(frozen=True)
class Setting:
    """What all parties have in common."""

    evidence: Evidence
    network_faults: NetworkFaults
    games: tuple[str, ...]
    thinking: float
    """Real seconds between two acts, at most."""
    clock: int
    """The seconds for a move."""


class Member(NamedTuple):
    user: User
    crowd: Crowd
    room: Room
    """The chat that they play from."""


class Party:
    needs_this_release = False
    """Whether it waits for the upgrade, since the earlier release lacks its way to play."""
    minds_reminders = True
    """Whether a reminder during a standstill means that the bot missed a stale board."""
    may_be_refused = True
    """Whether the drill may make its chats refuse the bot's messages."""

    def __init__(
        self, setting: Setting, crowds: tuple[Crowd, Crowd], rng: Random, first_game: str
    ) -> None:
        """The first of the `crowds` is on the party's own platform."""
        self.setting, self.rng, self.next_game = setting, rng, first_game
        self.members = self.gather(*crowds)
        self.tables: dict[str, set[str]] = {}
        """The hashes of the tables that it has seen and not seen end, with their ids if known."""
        self.thinking = setting.thinking
        self.wants_more = True
        self.free = asyncio.Event()
        """It is cleared to stop the party from pressing anything."""
        self.free.set()
        self._asked_at = 0.0
        self._ended: set[str] = set()

    # What the kinds of party differ in

    def gather(self, crowd: Crowd, other_crowd: Crowd) -> list[Member]:
        room = crowd.group()
        return [Member(crowd.user(it), crowd, room) for it in NAMES[: self.rng.choice((2, 3))]]

    def games(self) -> tuple[str, ...]:
        return self.setting.games

    def clock(self) -> int:
        # A draft's taps do not stop the clock, and in a Telegram group each waits three seconds.
        is_slowed = self.host.crowd.platform == "telegram" and not self.host.room.private
        return max(self.setting.clock, 150 if is_slowed else 0)

    async def open_a_table(self) -> None:
        command = "/cup petka oko cara" if self.next_game == CUP else "/play"
        await self.type(self.host, f"{command} {self.order()}")

    async def bring_the_board_down(self, member: Member) -> None:
        await self.type(member, "/table")

    async def prod(self) -> None:
        """Do what it takes for a board that is behind to catch up. For most, that is nothing."""

    async def act(self, member: Member, board: Message) -> None:
        strikes = self.setting.network_faults.strikes
        if strikes("boards brought down by /table", 0.01):
            await self.bring_the_board_down(member)
        elif strikes("deleted boards", 0.01):
            evidence = self.setting.evidence
            evidence.deleted.add((evidence.table_of(board), moves_seen(board)))
            member.crowd.delete(board)
        else:
            await self.press_on(member, board)

    async def fill_the_lobby(self, lobby: Message) -> None:
        missing = self.missing_from(lobby)
        await self.press_verb(*((missing[0], "join") if missing else (self.host, "start")))

    # What they share

    @property
    def host(self) -> Member:
        return self.members[0]

    def rooms(self) -> set[Room]:
        return {room for it in self.members for room in (it.room, it.crowd.private(it.user))}

    def see(self, message: Message) -> None:
        if message.rows and (table := self.setting.evidence.table_of(message)):
            if is_result(message):
                self._ended.add(table)
            elif table not in self.tables and table not in self._ended:
                self.next_game, self._asked_at = self.rng.choice(self.games()), 0
            self.tables.setdefault(table, set()).update(
                part for key in message.keys for part in key.data.split(":")[1:2]
            )
        elif "damaged" in message.text:
            named = set(message.text.replace(".", " ").split())
            self._ended |= {table for table, ids in self.tables.items() if ids & named}
        self.tables = {table: it for table, it in self.tables.items() if table not in self._ended}

    def board(self, member: Member, room: Room | None = None) -> Message | None:
        """The newest copy of its oldest open table's board that is still in the chat."""
        table, table_of = next(iter(self.tables), None), self.setting.evidence.table_of
        there = member.crowd.messages(room or member.room) if table else ()
        return next((it for it in reversed(there) if it.rows and table_of(it) == table), None)

    async def play(self) -> None:
        while True:
            await asyncio.sleep(self.rng.uniform(0.1, 1) * self.thinking)
            await self.free.wait()
            await self.look(self.rng.choice(self.members))

    async def look(self, member: Member) -> None:
        if board := self.board(member):
            await self.act(member, board)
        elif (self.tables or self.wants_more) and self.may_ask():
            await (self.bring_the_board_down(member) if self.tables else self.open_a_table())

    def has_begun(self) -> bool:
        return bool(self.tables or self._ended)

    def may_ask(self) -> bool:
        if is_time := time.monotonic() - self._asked_at > _ASK_AGAIN_AFTER:
            self._asked_at = time.monotonic()
        return is_time

    def order(self) -> str:
        """What follows the command."""
        people, game = len(self.members), GAMES.get(self.next_game)
        fewest, most = (game.min_seats, game.max_seats) if game else (2, 4)
        computers = max(min(self.rng.choice((0, 1)), most - people), max(fewest, 2) - people, 0)
        named = f"{game.slug} {SHORTER.get(game.slug, '')} " if game else ""
        return f"{named}clock={self.clock()} computers={computers}"

    def missing_from(self, lobby: Message) -> list[Member]:
        is_full = re.search(r"\((\d+)/\1\)", lobby.text)
        return [] if is_full else [it for it in self.members if it.user.name not in lobby.text]

    async def type(self, member: Member, text: str, room: Room | None = None) -> None:
        request = member.crowd.make_command(member.user, room or member.room, text)
        await self.setting.network_faults.deliver(request)

    async def press_on(self, member: Member, board: Message) -> None:
        if key_for(board, "start"):
            await self.fill_the_lobby(board)
            return
        for verb, chance in (("peek", 0.2), ("auto", 0.02)):
            if key_for(board, verb) and self.rng.random() < chance:
                await self.press_verb(member, verb)
                return
        users = {it.user: it for it in self.members}
        weary = len(self.taps_on(board)) > _RESIGN_AFTER
        if choice := next_press(board, list(users), self.rng, give_up=weary):
            actor = users[choice[0]]
            if actor.room == member.room:
                await self.press(actor, board, choice[1])

    async def press_verb(self, member: Member, verb: str) -> None:
        if (board := self.board(member)) and (key := key_for(board, verb)):
            await self.press(member, board, key.data)

    async def press(self, member: Member, board: Message, data: str) -> None:
        """If the answer opens the bot's private chat, the member follows it there."""
        faults = self.setting.network_faults
        for _ in range(1 + faults.strikes("double taps", 0.05)):
            request = member.crowd.make_press(member.user, board, data)
            self.taps_on(board).append(Tap(member.user, board, data, request))
            await faults.deliver(request)
        with suppress(TimeoutError):
            await asyncio.wait_for(request.answered.wait(), _PATIENCE)
        for link in filter(None, (it.link for it in request.private())):
            await self.type(member, f"/start {link}", member.crowd.private(member.user))

    def taps_on(self, board: Message) -> list[Tap]:
        table = self.setting.evidence.table_of(board)
        return self.setting.evidence.taps[table] if table else []

    async def leaderboards(self) -> dict[str, str]:
        """The text of each of its groups' leaderboards, by the room's id."""
        askers = {it.room: it for it in self.members if not it.room.private}.values()
        return {
            it.room.id: (await it.crowd.ask(it.user, it.room, "/leaderboard")).text for it in askers
        }
