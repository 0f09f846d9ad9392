"""What a table should have shown, step by step, given its secret and its log."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple, Self

from adapters.discord.platform import DiscordPlatform
from adapters.telegram.platform import TelegramPlatform
from engine.port import DIE_FACES, Chat, Picture, Screen
from engine.rules.game import THROW
from engine.rules.record import Record
from engine.screens import parts
from engine.screens.hidden_roll import hidden_roll_screen
from engine.screens.log import tell
from engine.screens.table import table_screen
from engine.screens.viewer import Viewer, viewer_in, viewer_of
from engine.store.chats import ChatSettings
from engine.store.rows import Act, BoardState, Ending, Entry, Header, StoredTable
from engine.tables import automatic
from engine.tables.finishing import full_record
from engine.tables.randomness import Randomness
from engine.tables.replay import replay
from engine.tables.table import Board, ChatState, Draft, Table
from engine.views.game_view import DRAFT, GameView
from tests.support.reading import moves_seen
from tests.support.stage import Message
from tools.drill.evidence import Tap, id_of

TRAITS = {it.name: it.traits for it in (DiscordPlatform, TelegramPlatform)}
_TO_DIGITS = str.maketrans(DIE_FACES, "123456")
_NUDGE = "⏰ Your move!"

DraftTaps = dict[int, set[str]]


def lines_of(text: str) -> list[str]:
    """Spacing is evened out and dice become digits, since the platforms differ in both."""
    lines = (" ".join(line.split()) for line in text.translate(_TO_DIGITS).split("\n"))
    return [line for line in lines if line]


@dataclass(frozen=True)
class Look:
    """A screen, as far as any platform must show it."""

    lines: Counter[str]
    needed: Counter[str]
    """The lines that must be there, even where a platform drops spare ones."""
    moves: int | None
    picture: Picture | None
    variants: tuple["Look", ...] = ()
    """The same screen with each draft that may be on it, and without its picture."""

    @classmethod
    def of(cls, screen: Screen, moves: int | None = None) -> Self:
        lines = [(line, part.spare) for part in screen.body for line in lines_of(part.text)]
        needed = Counter(line for line, spare in lines if not spare)
        return cls(Counter(line for line, _ in lines), needed, moves, screen.picture)

    @classmethod
    def any_of(cls, screens: Iterable[Screen], moves: int | None) -> Self:
        first, *others = (cls.of(it, moves) for it in screens)
        return replace(first, variants=tuple(others))

    def has_moves_of(self, message: Message) -> bool:
        return moves_seen(message) in (None, self.moves)

    def fits(self, message: Message) -> bool:
        return any(it._has_text_of(message) for it in (self, *self.variants))

    def _has_text_of(self, message: Message) -> bool:
        if not self.has_moves_of(message):
            return False
        shown = lines_of(message.text)
        # A nudge adds mentions above the title, and a line of its own.
        shown = shown[1:] if shown[1:] and shown[1].startswith("🎲") else shown
        return self.needed <= Counter(it for it in shown if not it.startswith(_NUDGE)) <= self.lines

    def fits_whole(self, message: Message | None) -> bool:
        """Like `fits`, but it needs buttons and the right picture, which is slow to draw."""
        if not (message and message.rows):
            return False
        fitting = (it for it in (self, *self.variants) if it._has_text_of(message))
        return any(message.picture == (it.picture and it.picture.drawing.png()) for it in fitting)


@dataclass
class OwnMove:
    """A move that the log says a person made."""

    person_id: str
    window: range
    """The counts of moves on the boards whose buttons could have made it."""
    move: str
    told: list[str] = field(default_factory=list)
    """The lines that it and its consequences put in the board's log."""
    hidden: str | None = None


class Cup(NamedTuple):
    """A hidden roll, and whose it is, unless a computer's."""

    owner: str | None
    dice: list[int]


@dataclass
class ExpectedScreens:
    looks: dict[str, list[Look]] = field(default_factory=lambda: defaultdict(list))
    """A board's looks in order, by the id of the room where people see it."""
    own_moves: list[OwnMove] = field(default_factory=list)
    peeks: dict[tuple[str, str], int] = field(default_factory=dict)
    """For a person and a hidden roll, the last count of moves at which they held it."""
    dms: dict[str, list[Look]] = field(default_factory=dict)
    hidden_rolls: list[list[int]] = field(default_factory=list)
    cups: dict[int, Cup] = field(default_factory=dict)
    """By the count of moves, the roll that is hidden then, unless an earlier one was the same."""
    record: Record | None = None


def looks_now(stored: StoredTable, taps: Iterable[Tap] = ()) -> dict[str, Look]:
    """What each chat's shared board should show now, by the chat's key."""
    table, draft_taps = _table(stored, stored.header, stored.log), draft_actions(taps)
    if table.in_lobby:
        # A guest's board is closed if they could not be seated, or their chat refused it.
        closed = {it.number for it in stored.boards if it.state is BoardState.CLOSED}
        table.boards = [it for it in table.boards if not (it.number and it.number in closed)]
    kept = (it for it in table.boards if it.seat is None)
    return {it.chat_state.key: _look(table, it, draft_taps) for it in kept}


def takes_one_press(stored: StoredTable) -> bool:
    """Whether the table waits for people alone, and any move button of theirs is a whole move."""
    table = _table(stored, stored.header, stored.log)
    if stored.header.ending or automatic.next_automatic(table):
        return False
    if table.running().together or table.has_guest_chats or table.is_slow:
        return False
    screen = table_screen(table, viewer_in(table.home))
    return not any(DRAFT in it.data for row in screen.buttons for it in row)


def expect_screens(stored: StoredTable, taps: Iterable[Tap] = ()) -> ExpectedScreens:
    story, draft_taps = ExpectedScreens(), draft_actions(taps)
    if stored.header.salt is None:
        return story
    table = _table(stored, replace(stored.header, ending=None), [])
    play = table.running()
    opened: Counter[int] = Counter()
    latest: OwnMove | None = None
    for entry in stored.log:
        _look_around(story, table, draft_taps)
        seat, state = entry.seat, play.seats[entry.seat]
        person_id, hidden_throws = _person_id(table, seat), state.hidden_throws
        if entry.act is Act.MOVE and person_id:
            window = range(opened[seat], play.moves + 1)
            # A move that tells nothing, such as one part of a stake, is only half a decision.
            is_half_made = latest and latest.move != THROW and not latest.told
            if not (latest and is_half_made and latest.person_id == person_id):
                story.own_moves.append(latest := OwnMove(person_id, window, entry.move))
        elif entry.act not in (Act.FORCED, Act.AUTO_ROLL):
            latest = None
        events, view = play.apply(entry), _view(table)
        opened[seat] = play.moves if entry.move else opened[seat]
        if state.last_hidden and state.hidden_throws > hidden_throws:
            story.hidden_rolls.append(sorted(state.last_hidden))
        if latest:
            latest.told += [line for event in events for line in lines_of(tell(view, event))]
            if entry.act is Act.MOVE and state.hidden_throws > hidden_throws:
                assert state.last_hidden
                latest.hidden = view.hidden(state.last_hidden)
    _look_around(story, table, draft_taps)
    if play.game.over:
        table.header = stored.header
        _look_at_the_boards(story, table, draft_taps)
        story.record = full_record(table)
    return story


def _look_around(story: ExpectedScreens, table: Table, draft_taps: DraftTaps) -> None:
    play = table.running()
    if play.game.over or play.match.forced():
        return
    _look_at_the_boards(story, table, draft_taps)
    for seat in play.game.seats if play.game.has_hidden_dice else ():
        person_id = _person_id(table, seat)
        hidden = play.match.view(seat).hidden
        # A board may show the same faces for a roll that has been uncovered.
        if hidden and story.hidden_rolls.count(sorted(hidden)) == 1:
            story.cups[play.moves] = Cup(person_id, sorted(hidden))
        if person_id and hidden:
            story.peeks[person_id, _view(table).hidden(hidden)] = play.moves
        if person_id and play.seats[seat].last_hidden:
            dm = hidden_roll_screen(table, viewer_in(table.chat_of(seat)), seat)
            story.dms.setdefault(person_id, []).append(Look.of(dm))


def _look_at_the_boards(story: ExpectedScreens, table: Table, draft_taps: DraftTaps) -> None:
    for board in table.boards:
        room = id_of(board.chat_state.key) if board.seat is None else _person_id(table, board.seat)
        assert room is not None
        story.looks[room].append(_look(table, board, draft_taps))


def _look(table: Table, board: Board, draft_taps: DraftTaps) -> Look:
    """The board as it stands, or with any draft that the taps on it can have made."""
    viewer, play = viewer_of(table, board, board.may_attach, frozenset()), table.play
    screens = _screens(table, viewer)
    if not play or table.header.ending:
        return Look.any_of(screens, play.moves if play else None)
    moves, seat = play.moves, viewer.seat
    if not play.together:
        seat = next(iter(play.game.actors()), None)
    elif seat is not None:
        moves = play.seats[seat].decision_opened
    if seat is not None and seat in play.match.actors():
        opened = play.seats[seat].decision_opened
        actions = {it for seen in range(opened, moves + 1) for it in draft_taps.get(seen, ())}
        for draft in possible_drafts(*parts.view_of_turn(table, viewer, seat), actions):
            table.drafts = {seat: Draft(opened, draft, on_board=True)}
            screens += _screens(table, viewer)
        table.drafts = {}
    return Look.any_of(screens, moves)


def _screens(table: Table, viewer: Viewer) -> list[Screen]:
    screen = table_screen(table, viewer)
    as_text = [table_screen(table, replace(viewer, pictures=False))] if screen.picture else []
    return [screen, *as_text]


def possible_drafts(view: GameView[Any], seat: int, actions: Collection[str]) -> set[str]:
    """The drafts that these taps, in any order and number, can have put on the board."""
    # Private drafts change no board, and forty tokens make over 12,000 different stakes.
    if not any(made.redraw for made in filter(None, (view.tap(seat, "", it) for it in actions))):
        return set()
    drafts: set[str] = set()
    waiting = [""]
    while waiting:
        draft = waiting.pop()
        for made in filter(None, (view.tap(seat, draft, it) for it in actions)):
            if not made.moves and made.draft not in drafts:
                drafts.add(made.draft)
                waiting.append(made.draft)
    return drafts


def draft_actions(taps: Iterable[Tap]) -> DraftTaps:
    """The steps of drafts that were tapped, by the count of moves on the tapped board."""
    found: DraftTaps = defaultdict(set)
    for tap in taps:
        if tap.action and tap.action.startswith(DRAFT):
            found[moves_seen(tap.board)].add(tap.action.removeprefix(DRAFT))
    return found


def _view(table: Table) -> GameView[Any]:
    return parts.view_of(table, viewer_in(table.home))


def _person_id(table: Table, seat: int) -> str | None:
    return person.id if (person := table.participant(seat).person) else None


def _table(stored: StoredTable, header: Header, log: list[Entry]) -> Table:
    people = {it.person for it in header.participants}

    def state_of(key: str) -> ChatState:
        platform, _, chat_id = key.partition(":")
        chat = Chat(platform, chat_id, private=(platform, chat_id) in people)
        return ChatState(chat, TRAITS[platform], ChatSettings("en"))

    states = {it.chat_key: state_of(it.chat_key) for it in stored.boards}
    table = Table(states[stored.chat_key], header, Randomness())
    table.boards = [
        Board(it.number, states[it.chat_key], None, it.may_attach, seat=it.seat, reach=it.reach)
        for it in stored.boards
    ]
    if header.salt is not None and header.ending is not Ending.DAMAGED:
        table.play = replay(header, log, table.randomness)
    return table
