"""What a drill leaves to be checked: all that the servers saw, and the database at its end."""

import re
from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass, field
from datetime import date

from engine.games import GAMES
from engine.port import Reach
from engine.rules.proof import short
from engine.rules.record import Record
from engine.store.daily_attempts import DailyGame, StoredAttempt
from engine.store.rows import Ending, StoredTable
from engine.tables.table import SLOW_CLOCK
from tests.support.crowd import Request
from tests.support.reading import read_move
from tests.support.stage import Message, Room, User

_HASH = re.compile(r"[🔒🔓] dice hash (\w+)")

DailyAttempts = dict[tuple[str, date], tuple[DailyGame, StoredAttempt]]
LogRows = list[tuple[object, ...]]

_WAYS_TO_PLAY: dict[str, Callable[[StoredTable], object]] = {
    "with hidden rolls": lambda it: GAMES[it.header.game].has_hidden_dice,
    "on own boards": lambda it: any(board.seat is not None for board in it.boards),
    "across chats": lambda it: any(who.guest_chat for who in it.header.participants),
    "inline": lambda it: it.boards[0].reach is Reach.EDITS,
    "through a user install": lambda it: it.boards[0].reach is Reach.ANSWERS,
    "on a slow clock": lambda it: it.header.clock >= SLOW_CLOCK,
}


def hash_on(message: Message) -> str | None:
    """The short dice hash of the table whose board this is, or was until it lost its buttons."""
    # Release 1.0.0 shows the whole hash.
    return short(found[1]) if (found := _HASH.search(message.text)) else None


def id_of(chat_key: str) -> str:
    """The id of a stored chat's room."""
    return chat_key.rpartition(":")[2]


def is_daily(message: Message) -> bool:
    """Whether it is somebody's own board of the daily game."""
    return any(key.data.startswith("daily-verify:") for key in message.keys)


def is_result(message: Message) -> bool:
    return "🔓 dice" in message.text


@dataclass(frozen=True)
class Tap:
    user: User
    board: Message
    data: str
    request: Request

    @property
    def action(self) -> str | None:
        return move[1] if (move := read_move(self.data)) else None

    @property
    def answers(self) -> list[str]:
        return [message.text for message in self.request.private()]


@dataclass
class Spell:
    """A time of trouble with the database."""

    kind: str
    victim: str | None = None
    """The one table that it should have touched."""
    must_refuse: bool = True
    refused: set[str] = field(default_factory=set)
    """The tables where somebody was told that their move could not be saved."""
    moved: set[str] = field(default_factory=set)


@dataclass(frozen=True)
class Damage:
    table: str
    rows_before: LogRows
    rows_after: LogRows
    """The table's log as it was spoiled, and at the drill's end."""


@dataclass(repr=False)  # asyncio.run takes the repr of its result, pictures and all.
class Evidence:
    """Tables go by their short dice hash, which every board shows."""

    # From the servers
    boards: dict[str, list[Message]] = field(default_factory=lambda: defaultdict(list))
    """Every version of a table's boards that had buttons, in the order of their arrival."""
    copies: dict[str, dict[str, Message]] = field(default_factory=lambda: defaultdict(dict))
    """A table's messages that the bot has not deleted, by id and oldest first, as last written."""
    taps: dict[str, list[Tap]] = field(default_factory=lambda: defaultdict(list))
    others: dict[Room, list[Message]] = field(default_factory=lambda: defaultdict(list))
    """Every version of the DMs, replies and notices in each room."""
    daily_boards: dict[str, list[Message]] = field(default_factory=lambda: defaultdict(list))
    daily_taps: dict[str, list[Tap]] = field(default_factory=lambda: defaultdict(list))
    """This and `daily_boards` are keyed by the person's id."""
    hashes: dict[str, str] = field(default_factory=dict)
    """Each table's hash by its id, since a person's own board shows no hash."""
    old: set[Message] = field(default_factory=set)
    """The messages that the earlier release wrote, in words that this one cannot foretell."""
    records: dict[str, Record] = field(default_factory=dict)
    """The files that "Check the dice" gave out."""
    leaderboards: dict[str, str] = field(default_factory=dict)
    flaws: list[str] = field(default_factory=list)

    # From the database
    stored: dict[str, StoredTable] = field(default_factory=dict)
    """The tables at the end, except that a damaged one is as it was before the damage."""
    attempts: DailyAttempts = field(default_factory=dict)
    """Each daily game and the attempt at it, by the person's id and the date."""

    # From the drill
    deleted: set[tuple[str | None, int | None]] = field(default_factory=set)
    """The table and the count of moves of each board that a person has deleted."""
    left_behind: list[str] = field(default_factory=list)
    """Tables whose boards did not catch up while nobody pressed anything."""
    spells: list[Spell] = field(default_factory=list)
    damaged: list[Damage] = field(default_factory=list)
    stops: list[tuple[int, float]] = field(default_factory=list)
    """The exit code and the seconds after each SIGTERM."""
    log: list[str] = field(default_factory=list)

    def table_of(self, message: Message) -> str | None:
        """The table that the message is a board of, if it is one."""
        named = [part for key in message.keys for part in key.data.split(":")[1:2]]
        # The daily game shows a hash too.
        if "📅" in message.text:
            return None
        if table := hash_on(message):
            self.hashes |= {it.data[6:]: table for it in message.keys if it.data[:6] == "start:"}
            return table
        is_own_board = any(key.data.startswith("auto:") for key in message.keys)
        return next(filter(None, map(self.hashes.get, named)), None) if is_own_board else None

    def see(self, message: Message) -> None:
        if table := self.table_of(message):
            self.boards[table] += [message] if message.rows else []
            self.copies[table][message.id] = message
        elif is_daily(message):
            self.daily_boards[message.room.id].append(message)
        else:
            self.others[message.room].append(message)

    def see_deleted(self, message: Message) -> None:
        if table := self.table_of(message):
            self.copies.get(table, {}).pop(message.id, None)

    def note_upgrade(self) -> None:
        self.old = {
            it for seen in (self.boards, self.others) for one in seen.values() for it in one
        }

    def finished_by_way(self) -> dict[str, int]:
        finished = [it for it in self.stored.values() if it.header.ending is Ending.FINISHED]
        return {way: len(list(filter(test, finished))) for way, test in _WAYS_TO_PLAY.items()}

    def was_announced(self, damage: Damage) -> bool:
        table_id = self.stored[damage.table].header.id
        # The notice may be a new copy, after which the bot deletes the table's last board.
        rooms = {it.room for it in self.boards[damage.table]}
        messages = (it for room in rooms for it in self.others.get(room, ()))
        return any("damaged" in it.text and table_id in it.text for it in messages)

    def newest(self, table: str, chat_key: str | None = None) -> Message | None:
        """The last copy posted in that chat, or in any chat. It is the one that people find."""
        copies = reversed(self.copies.get(table, {}).values())
        return next((it for it in copies if not chat_key or id_of(chat_key) == it.room.id), None)
