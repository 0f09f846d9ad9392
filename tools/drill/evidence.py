"""What a drill leaves to be checked: all that the servers saw, and the database at its end."""

import re
from collections import defaultdict
from dataclasses import dataclass, field

from engine.rules.proof import short
from tests.support.crowd import Request
from tests.support.reading import read_move
from tests.support.stage import Message, User

_HASH = re.compile(r"[🔒🔓] dice hash (\w+)")


def hash_on(message):
    """The short dice hash of the table whose board this is, or was until it lost its buttons."""
    # Release 1.0.0 shows the whole hash.
    return (found := _HASH.search(message.text)) and short(found[1])


def id_of(chat_key):
    """The id of a stored chat's room."""
    return chat_key.rpartition(":")[2]


def is_daily(message):
    """Whether it is somebody's own board of the daily game."""
    return any(key.data.startswith("daily-verify:") for key in message.keys)


def is_result(message):
    return "🔓 dice" in message.text


@dataclass(frozen=True)
class Tap:
    user: User
    board: Message
    data: str
    request: Request

    @property
    def action(self):
        return (move := read_move(self.data)) and move[1]

    @property
    def answers(self):
        return [message.text for message in self.request.private()]


@dataclass(repr=False)  # asyncio.run would spell out every picture.
class Evidence:
    """Tables go by their short dice hash, which every board shows."""

    # From the servers
    boards: dict = field(default_factory=lambda: defaultdict(list))
    """Every version of a table's boards that had buttons, in the order of their arrival."""
    copies: dict = field(default_factory=lambda: defaultdict(dict))
    """A table's messages that the bot has not deleted, by id and oldest first, as last written."""
    taps: dict = field(default_factory=lambda: defaultdict(list))
    others: dict = field(default_factory=lambda: defaultdict(list))
    """By room, every version of what is no board: DMs, replies and notices."""
    daily_boards: dict = field(default_factory=lambda: defaultdict(list))
    daily_taps: dict = field(default_factory=lambda: defaultdict(list))
    """Both by the person's id."""
    hashes: dict = field(default_factory=dict)
    """By the tables' ids, for own boards, which show no hash."""
    old: set = field(default_factory=set)
    """The messages that the earlier release wrote, in words that this one cannot foretell."""
    records: dict = field(default_factory=dict)
    """The files that "Check the dice" gave out."""
    leaderboards: dict = field(default_factory=dict)
    flaws: list = field(default_factory=list)

    # From the database
    stored: dict = field(default_factory=dict)
    """At the end; a table that the drill damaged, as it was before that."""
    attempts: dict = field(default_factory=dict)
    """At the end, by the person's id and the date: the daily game, and the attempt at it."""

    # From the drill
    left_behind: list = field(default_factory=list)
    """Tables whose boards did not catch up while nobody pressed anything."""
    spells: list = field(default_factory=list)
    damaged: list = field(default_factory=list)
    stops: list = field(default_factory=list)
    """The exit code and the seconds after each SIGTERM."""
    log: list = field(default_factory=list)

    def table_of(self, message):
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

    def see(self, message):
        if table := self.table_of(message):
            self.boards[table] += [message] if message.rows else []
            self.copies[table][message.id] = message
        elif is_daily(message):
            self.daily_boards[message.room.id].append(message)
        else:
            self.others[message.room].append(message)

    def see_deleted(self, message):
        self.copies.get(self.table_of(message), {}).pop(message.id, None)

    def note_upgrade(self):
        self.old = {
            it for seen in (self.boards, self.others) for one in seen.values() for it in one
        }

    def was_announced(self, damage):
        table_id = self.stored[damage.table].header.id
        # The notice may be a new copy, after which the bot deletes the table's last board.
        rooms = {it.room for it in self.boards[damage.table]}
        messages = (it for room in rooms for it in self.others.get(room, ()))
        return any("damaged" in it.text and table_id in it.text for it in messages)

    def newest(self, table, chat_key=None):
        """The copy that people find, in that chat or in any, since it is the lowest there."""
        copies = reversed(self.copies.get(table, {}).values())
        return next((it for it in copies if not chat_key or id_of(chat_key) == it.room.id), None)


@dataclass
class Spell:
    """A time of trouble with the database."""

    kind: str
    victim: str | None = None
    """The one table that it should have touched."""
    must_refuse: bool = True
    refused: set = field(default_factory=set)
    """The tables where somebody was told that their move could not be saved."""
    moved: set = field(default_factory=set)


@dataclass(frozen=True)
class Damage:
    table: str
    rows_before: list
    rows_after: list
    """The table's log as it was spoiled, and at the drill's end."""
