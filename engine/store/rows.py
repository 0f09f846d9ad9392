"""A table as it is stored: a header, a log and its boards. The enums' values are format."""

from dataclasses import dataclass
from enum import StrEnum
from functools import lru_cache
from typing import NamedTuple

from engine.port import PersonId, Reach
from engine.rules.events import Event
from engine.rules.options import Options


class Ending(StrEnum):
    FINISHED = "finished"
    STOPPED = "stopped"
    CANCELLED = "cancelled"
    """Everybody left before there was anything to lose."""
    IDLE = "idle"
    UNREACHABLE = "unreachable"
    DAMAGED = "damaged"


class Turns(StrEnum):
    IN_ORDER = "in-order"
    TOGETHER = "together"


class Act(StrEnum):
    # Moves, by who or what made them
    MOVE = "move"
    COMPUTER = "computer"
    FORCED = "forced"
    AUTO_ROLL = "auto-roll"
    SAFE_THROW = "safe-throw"
    """Auto-roll's throw where standing was allowed too. It is nobody's decision."""
    TIMEOUT_AWAY = "timeout-away"
    STAND_IN = "stand-in"
    # Everything else
    LEAVE = "leave"
    CUT_OFF = "cut-off"
    """The table was taken out of the seat's chat, so its owner has gone with nothing to lose."""
    STEP_AWAY = "step-away"
    RETURN = "return"
    VOTE_TO_PAUSE = "vote-to-pause"
    PAUSE = "pause"
    RESUME = "resume"
    """A pause has run out before everybody was back."""
    PLAY_OUT = "play-out"
    """A claim: the computer finishes the game for everybody."""
    VOTE_TO_STOP = "vote-to-stop"
    AUTO_ROLL_ON = "auto-roll-on"
    AUTO_ROLL_OFF = "auto-roll-off"
    AUTO_ROLL_KEPT = "auto-roll-kept"
    """It is on from an earlier game, so nobody has pressed anything."""
    NUDGE = "nudge"
    HINT = "hint"
    """The game's first hint was given."""
    PLAY_HERE = "play-here"
    """Where turns are together, the seat's are shown on its chat's board from now on."""
    PLAY_APART = "play-apart"
    # Only release 1.0.0 wrote these, and its games are still replayed.
    TIMEOUT = "timeout"
    """A move. It took two in a row to be away."""
    CLAIM_FIRST_PLACE = "claim"


class Entry(NamedTuple):
    seat: int
    act: Act
    move: str


@lru_cache(maxsize=4096)
def entry(seat: int, act: str, move: str = "") -> Entry:
    """Shared between tables, since thousands of logs repeat the same few entries."""
    return Entry(seat, Act(act), move)


class Arrival(StrEnum):
    JOINED = "joined"
    BROUGHT = "brought"
    """Seated by somebody else's press, with none of their own before the start."""
    WAITING = "waiting"
    """Not seated, but to be brought along to the next game."""
    TIMED_OUT = "timed-out"
    """Ran out of time in an earlier game of the cup, and has not come back."""
    STEPPED_AWAY = "stepped-away"
    """The same, but by choice."""

    @property
    def is_away(self) -> bool:
        return self in (Arrival.TIMED_OUT, Arrival.STEPPED_AWAY)


@dataclass(frozen=True, slots=True)
class Participant:
    name: str
    person: PersonId | None = None
    """None for a computer, and for a person who has been forgotten."""
    computer: bool = False
    cup_points: int = 0
    guest_chat: str | None = None
    """The key of the chat that the seat was taken from, unless that is the table's home."""
    arrival: Arrival = Arrival.JOINED


@dataclass(frozen=True, slots=True)
class Cup:
    """A cup is a chain of tables. Each carries the programme, and its participants the points."""

    games: tuple[str | None, ...]
    """None is drawn when its turn comes, to suit whoever is still there."""
    played: int = 0
    numbers: tuple[int, ...] = ()
    """Which of the people of that name each participant is, so that labels outlast a namesake."""
    seed: str = ""
    """Fixes the draw, so that the programme can be shown beforehand."""


@dataclass(frozen=True, slots=True)
class Header:
    id: str
    game: str
    rules_version: int
    options: Options
    clock: int
    level: str
    secret: bytes
    opened_at: float
    participants: tuple[Participant, ...]
    """In the order of joining. The dice draw the seats from it."""
    salt: str | None = None
    """Set when the game starts."""
    ended_at: float | None = None
    ending: Ending | None = None
    follows: str | None = None
    """The table that this is a rematch of, or the cup's previous one."""
    cup: Cup | None = None
    news: tuple[Event, ...] = ()
    """What the result changed in the club."""
    revision: int = 0
    """Counts the visible changes that are not in the log."""
    waiting: tuple[Participant, ...] = ()
    length_chosen: bool = False
    """Somebody has set an option of the game's short form, so Start does not ask."""
    turns: Turns = Turns.IN_ORDER
    """As chosen. It stays with a table through games that can only be played in order."""
    invitation: str | None = None
    """The code with which people in other chats can join this lobby."""

    @property
    def everybody(self) -> tuple[Participant, ...]:
        """As they are stored: those who wait come after those who sit."""
        return self.participants + self.waiting


class BoardState(StrEnum):
    """What a board needs next. `engine.delivery.board_machine` has the transitions."""

    NEEDS_COPY = "needs-copy"
    """A new message is to be posted: the first one, or one to replace the last."""
    COPY_IN_DOUBT = "copy-in-doubt"
    """A new message was sent, and it is not known whether it arrived."""
    COPIES_IN_DOUBT = "copies-in-doubt"
    """The same, but any number of them may have arrived."""
    POSTED = "posted"
    """The message is known, and is edited whenever it is behind."""
    COPY_REFUSED = "copy-refused"
    """The platform would not take a new message, so the old one is edited instead."""
    CLOSED = "closed"
    """The board has shown the table's end, or has been given up."""


@dataclass(frozen=True, slots=True)
class StoredBoard:
    number: int
    chat_key: str
    thread: str | None = None
    may_attach: bool = True
    state: BoardState = BoardState.NEEDS_COPY
    message: str | None = None
    shown: int | None = None
    mentioned: int = 0
    seat: int | None = None
    reach: Reach = Reach.MEMBER


@dataclass(frozen=True, slots=True)
class Checkpoint:
    """What a table needs in order to leave memory and come back. Times are in uptime."""

    uptime: str
    """The name of the uptime that the table's clocks go by."""
    due: float = 0
    """When the table must be woken. While it is in use, that is 0: at the next start."""
    saved_at: float = 0
    notes: str | None = None
    """JSON: the readings of the table's clocks at `saved_at`, and half-made moves."""


@dataclass(frozen=True, slots=True)
class StoredTable:
    chat_key: str
    header: Header
    log: list[Entry]
    boards: list[StoredBoard]
    dm_messages: dict[PersonId, str]
    checkpoint: Checkpoint
    damage: str | None = None
    """Why the rows could not be read. The header then has little more than its id."""
