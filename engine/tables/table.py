"""A table in memory, its boards, and the chats that they are in."""

import asyncio
from dataclasses import dataclass, field, replace
from math import inf
from typing import Any, NamedTuple

from engine.games import GAMES
from engine.port import Chat, Person, PersonId, Place, Press, Reach, Request, Traits
from engine.rules.game import Game
from engine.store.chats import ChatSettings
from engine.store.rows import BoardState, Ending, Header, Participant, StoredBoard
from engine.tables.board_status import BoardStatus
from engine.tables.randomness import Randomness
from engine.tables.refusal import Refusal
from engine.tables.running_game import RunningGame
from engine.tables.stopwatch import TableClocks

# From this many seconds a decision, a game is played by correspondence.
SLOW_CLOCK = 600
# A damaged table has lost its count of changes, and must not match any that a board shows.
DAMAGED_VERSION = -1


@dataclass(slots=True, eq=False)
class ChatState:
    """A chat's settings, and those of its tables that are in memory."""

    chat: Chat
    traits: Traits
    settings: ChatSettings
    is_stored: bool = False
    tables: dict[str, "Table"] = field(default_factory=dict)
    is_awake: bool = False
    """Every live table that has a board here is in `tables`."""
    waking: asyncio.Lock = field(default_factory=asyncio.Lock)
    users: int = 0
    used_at: float = -inf
    key: str = field(init=False)
    """The key that it is cached under, even while `chat` is being given a new id."""

    def __post_init__(self) -> None:
        self.key = self.chat.key

    @property
    def shows_pictures(self) -> bool:
        return self.traits.pictures and self.settings.pictures

    def is_a_board(self, message: str) -> bool:
        boards = (it for table in self.tables.values() for it in table.live_boards())
        return any(it.chat_state is self and it.status.message == message for it in boards)

    def shared_tables(self) -> list["Table"]:
        """Without those that it has left, or of which it only has a person's own board."""
        tables = (it for it in self.tables.values() if it.is_shared_in(self))
        return [it for it in tables if it.header.ending or not it.has_left(self)]

    def open_tables(self) -> list["Table"]:
        tables = self.tables.values()
        return [it for it in tables if not it.header.ending and it.board_in(self.chat)]


@dataclass(slots=True, eq=False)
class Board:
    """One message that shows a table to one chat or one seat, in its chat's language."""

    number: int
    chat_state: ChatState
    thread: str | None = None
    may_attach: bool = True
    status: BoardStatus = field(default_factory=BoardStatus)
    sending: asyncio.Lock = field(default_factory=asyncio.Lock)
    """Held from drawing a screen until the platform has answered the call that carries it."""
    to_mention: tuple[Person, ...] = ()
    """The people whom a new lobby's first copy tells that it has opened."""
    podium_done: bool = False
    """The cup's podium may have been posted below it, or cannot be."""
    seat: int | None = None
    """Set on a person's own board, which is in their private chat or else ephemeral."""
    reach: Reach = Reach.MEMBER
    awake_until: float | None = inf
    """Where the bot can only answer: until when it can, on the monotonic clock, or None after."""

    @property
    def is_dormant(self) -> bool:
        """Whether nothing can be shown on it until somebody presses or types there."""
        return self.awake_until is None

    def wake(self, reach: Reach, now: float) -> None:
        """A request has come from its place, or is taken to have."""
        is_for_a_time = reach is Reach.ANSWERS
        self.reach = reach
        self.awake_until = now + self.chat_state.traits.answers_last if is_for_a_time else inf

    @property
    def is_ephemeral(self) -> bool:
        return self.seat is not None and not self.chat_state.chat.private

    @property
    def place(self) -> Place:
        return Place(self.chat_state.chat, self.thread, self.is_ephemeral, self.reach)

    def to_store(self) -> StoredBoard:
        key = self.chat_state.chat.key
        # Only a board that is still open after a restart is given its podium.
        status = self.status._replace(state=BoardState.CLOSED) if self.podium_done else self.status
        place = self.number, key, self.thread, self.may_attach
        return StoredBoard(*place, *status.to_store(), self.seat, self.reach)


class Draft(NamedTuple):
    """A move that is being put together by several taps."""

    decision: int
    text: str
    on_board: bool


@dataclass(slots=True)
class DmState:
    """One person's DM about hidden rolls."""

    message: str | None = None
    throws_sent: int = 0
    closed: bool = False
    advice_due: bool = False


class Table:
    """Change it only in `TableWriter.change`, and read its game only there or under `lock`."""

    def __init__(self, home: ChatState, header: Header, randomness: Randomness) -> None:
        self.home = home
        self.header = header
        self.randomness = randomness
        self.play: RunningGame | None = None
        self.boards: list[Board] = []
        self.lock = asyncio.Lock()
        self.version = header.revision
        """How many visible changes have been committed."""
        self.changing = False
        """The header and the game may hold a change that is not committed."""
        self.unsure = False
        """A write failed, and may have been committed all the same."""
        self.has_due_time = False
        """The stored row may have a due time, which the next change must clear."""
        self.failures = 0
        self.clocks = TableClocks()
        self.drafts: dict[int, Draft] = {}
        self.dms: dict[PersonId, DmState] = {}
        self.shows_options = False
        self.picker: str | None = None
        """The page of the list of games that the lobby shows, if it shows one."""
        self.host_seen_at = -inf
        """When the lobby's host last acted, on the monotonic clock."""
        self.unseated: frozenset[PersonId] = frozenset()
        """The people whom the host has sent away from this lobby."""

    def revise(self, **changes: Any) -> None:
        """Change the header, or with no changes just ask for a redraw."""
        self.header = replace(self.header, revision=self.header.revision + 1, **changes)

    def set_aside(self) -> None:
        """End a table that cannot go on. Its stored rows are kept for the operator."""
        self.header, self.play = replace(self.header, ending=Ending.DAMAGED), None

    def count_changes(self) -> int:
        if self.header.ending is Ending.DAMAGED:
            return DAMAGED_VERSION
        return self.header.revision + (self.play.version if self.play else 0)

    @property
    def id(self) -> str:
        return self.header.id

    @property
    def game_type(self) -> type[Game]:
        return GAMES[self.header.game]

    @property
    def is_live(self) -> bool:
        """Whether it may still change, or has a board that is yet to show its end."""
        return not self.header.ending or self.changing or self.unsure or bool(self.live_boards())

    @property
    def is_slow(self) -> bool:
        return self.header.clock >= SLOW_CLOCK

    @property
    def in_lobby(self) -> bool:
        return self.header.salt is None and not self.header.ending

    @property
    def is_practice(self) -> bool:
        """It has one person, so it counts for no leaderboard."""
        return sum(not it.computer for it in self.header.participants) < 2

    @property
    def cup_has_begun(self) -> bool:
        return bool(self.header.cup and self.header.cup.played)

    @property
    def awaits_draw(self) -> bool:
        """Whether this is a cup whose first game depends on how many will start it."""
        cup = self.header.cup
        return bool(cup and cup.games[cup.played] is None)

    @property
    def host(self) -> PersonId | None:
        """The person who has sat here longest."""
        return next((it.person for it in self.header.participants if it.person), None)

    @property
    def seated(self) -> tuple[int, ...]:
        """For each seat, its participant's position in the header."""
        return self.play.seated if self.play else ()

    def live_boards(self) -> list[Board]:
        return [it for it in self.boards if it.status.is_live]

    def shared_boards(self) -> list[Board]:
        return [it for it in self.boards if it.seat is None and it.status.is_live]

    def board_in(self, chat: Chat) -> Board | None:
        """The live board that the whole chat sees."""
        for it in self.boards:
            if it.status.is_live and it.chat_state.chat.key == chat.key and not it.is_ephemeral:
                return it
        return None

    def own_board(self, seat: int | None) -> Board | None:
        """It may be closed, since its owner can always open it again."""
        return next((it for it in self.boards if it.seat is not None and it.seat == seat), None)

    def board_under(self, request: Request) -> Board | None:
        """The live board that the sender is looking at."""
        if isinstance(request, Press) and request.ephemeral:
            own = self.own_board(self.seat_of(request.person_id))
            if own and own.status.is_live and own.status.message == request.message:
                return own
        return self.board_in(request.place.chat)

    def is_shared_in(self, state: ChatState) -> bool:
        shown = (it.chat_state for it in self.boards if it.seat is None)
        return state is self.home or state in shown

    @property
    def has_guest_chats(self) -> bool:
        """Whether it is or was shown to a chat other than its home."""
        return any(it.chat_state is not self.home and it.seat is None for it in self.boards)

    def has_left(self, state: ChatState) -> bool:
        """Whether the chat's board is closed, while the table is other chats' too."""
        if not (self.has_guest_chats and self.is_shared_in(state)):
            return False
        return all(it.chat_state is not state for it in self.shared_boards())

    @property
    def is_dormant(self) -> bool:
        boards = self.shared_boards()
        return bool(boards) and all(it.is_dormant for it in boards)

    def chat_for(self, participant: Participant) -> ChatState:
        """The chat that somebody sat down from."""
        if not (key := participant.guest_chat):
            return self.home
        return next((it.chat_state for it in self.boards if it.chat_state.key == key), self.home)

    def chat_of(self, seat: int) -> ChatState:
        return self.chat_for(self.participant(seat))

    def chats(self) -> set[ChatState]:
        return {self.home, *(it.chat_state for it in self.boards)}

    def running(self) -> RunningGame:
        if self.header.ending:
            raise Refusal("refusal-over")
        if not self.play:
            raise Refusal("refusal-stale")
        return self.play

    def draft_of(self, seat: int) -> Draft | None:
        """The seat's draft, unless it was for an earlier decision."""
        draft = self.drafts.get(seat)
        decision = self.running().seats[seat].decision_opened
        return draft if draft and draft.decision == decision else None

    def participant(self, seat: int) -> Participant:
        return self.header.participants[self.seated[seat]]

    def position_of(self, person: PersonId) -> int | None:
        participants = enumerate(self.header.participants)
        return next((position for position, it in participants if it.person == person), None)

    def seat_of(self, person: PersonId) -> int | None:
        position = self.position_of(person)
        return None if position is None or not self.play else self.seated.index(position)

    def people(self) -> list[int]:
        """The seats of the people who have not left."""
        seats = enumerate(self.play.seats) if self.play else ()
        return [seat for seat, it in seats if not it.left and not self.participant(seat).computer]

    def has(self, person: PersonId) -> bool:
        """Whether the person sits here and has not left."""
        if not self.play:
            return self.position_of(person) is not None
        return self.seat_of(person) in self.people()

    def is_an_onlooker(self, person: PersonId) -> bool:
        """Whether the table is open, and the person has never sat at it."""
        return not self.header.ending and self.position_of(person) is None

    def has_waiting(self, person: PersonId | None) -> bool:
        """Whether the person is down for the next game."""
        return any(it.person == person for it in self.header.waiting)
