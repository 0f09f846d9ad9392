"""The boundary between the engine and a chat platform.

An adapter hands `Command`s and `Press`es to the `Inbox`, and provides a `Platform` that carries
`Screen`s out. All text is plain: an adapter escapes every character of it.
"""

import asyncio
import logging
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from enum import Enum, StrEnum, auto
from typing import NamedTuple, Protocol

log = logging.getLogger(__name__)

# Text carries a die as one of these, and each adapter swaps in something legible.
DIE_FACES = "⚀⚁⚂⚃⚄⚅"
MAX_BUTTON_DATA = 64
MAX_BUTTON_LABEL = 38
MAX_NOTE = 200
ROW_WIDTH = 5
_CHARACTERS_A_LINE = 32
_LINES_A_BUTTON_ROW = 2
_LINES_A_PICTURE = 12


# Who and where


@dataclass(frozen=True, slots=True)
class Person:
    id: str
    name: str
    anonymous: bool = False
    """A stand-in account that many share. It may ask for things, but never takes a seat."""


class PersonId(NamedTuple):
    """Who somebody is. Two platforms may give the same id to different people."""

    platform: str
    id: str

    @property
    def private_chat(self) -> "Chat":
        return Chat(self.platform, self.id, private=True)


@dataclass(frozen=True, slots=True)
class Chat:
    """What has one leaderboard and one message budget: a channel, a group or a private chat."""

    platform: str
    id: str
    """A private chat goes by its person's id, on every platform."""
    private: bool = False
    server: str | None = None

    @property
    def key(self) -> str:
        return f"{self.platform}:{self.id}"


class Reach(StrEnum):
    """What the bot can do in a place unasked. The values are stored."""

    MEMBER = "member"
    """It is in the chat, and can post and edit at any time."""
    ANSWERS = "answers"
    """It is not. It can post and edit for `Traits.answers_last` after a request from there."""
    EDITS = "edits"
    """The place is one message, which somebody posted through the bot. Whatever is sent there
    replaces it, as text. Only presses come from there."""


@dataclass(frozen=True, slots=True)
class Place:
    chat: Chat
    thread: str | None = None
    ephemeral: bool = False
    """Only one person sees it there. Such a message can only be posted as a `DirectResponse`.

    Its edits cost the chat nothing, and raise `MessageGone` some time after its last press.
    """
    reach: Reach = field(default=Reach.MEMBER, compare=False, repr=False)
    """A place stays the same one when the bot is added to it."""


# Out


class Style(Enum):
    PLAIN = auto()
    STRONG = auto()
    FAINT = auto()
    GRID = auto()
    """Monospaced. Holds digits in place of dice, and no backtick."""
    LINK = auto()
    """One address that can be tapped. It never holds anything that a user has typed."""


class Text(NamedTuple):
    """One or more whole lines of a message. An empty one is a blank line."""

    text: str
    style: Style = Style.PLAIN
    spare: bool = False
    """May be dropped, first ones first, when the message would be too long."""


class Tone(Enum):
    NEUTRAL = auto()
    PRIMARY = auto()
    DEFAULT = auto()
    """Not recommended over the others, but it is what Enter presses where there is a keyboard."""
    DANGER = auto()


class Button(NamedTuple):
    label: str
    data: str
    """ASCII, and unique in its message."""
    tone: Tone = Tone.NEUTRAL
    enabled: bool = True
    """A disabled button holds a place in its row. Pressing it is harmless."""


class Drawing(Protocol):
    """A frozen value, so that equal drawings are known to look the same."""

    def png(self) -> bytes: ...


@dataclass(frozen=True, slots=True)
class Picture:
    drawing: Drawing
    alt: str

    async def png(self) -> bytes:
        try:
            return await asyncio.to_thread(self.drawing.png)
        except Exception as error:
            log.exception("A picture cannot be drawn, so its text form is used")
            raise FilesRefused from error


@dataclass(frozen=True, slots=True)
class File:
    name: str
    content: bytes


@dataclass(frozen=True, slots=True)
class Screen:
    body: tuple[Text, ...]
    buttons: tuple[tuple[Button, ...], ...] = ()
    picture: Picture | None = None
    file: File | None = None
    mentions: tuple[Person, ...] = ()
    """Named in a line above the body, and the only people that the message may notify."""
    awaiting: tuple[str, ...] | None = None
    """On an open table's board, the ids of those whom it waits for: none if it moves by itself."""
    silent: bool = False
    """It repeats an earlier message, so it must not notify even those who follow the whole chat."""
    reply_to: str | None = None
    """The message that it answers. It is posted even if that one is gone."""

    @property
    def height(self) -> int:
        """Roughly how many lines it fills on a phone."""
        lines = (line for part in self.body for line in part.text.split("\n"))
        text = sum(1 + len(line) // _CHARACTERS_A_LINE for line in lines)
        picture = _LINES_A_PICTURE if self.picture else 0
        return text + picture + _LINES_A_BUTTON_ROW * len(self.buttons)


class Urgency(Enum):
    RECEIPT = auto()
    """What the board will show anyway; worth saying only where the board lags."""
    NOTICE = auto()
    ALERT = auto()
    """Must stay up until it has been read: a hidden roll, a hint."""


@dataclass(frozen=True, slots=True)
class Note:
    """A few words for one person alone, at no cost to the chat's message budget."""

    text: str
    urgency: Urgency = Urgency.NOTICE
    link: str | None = None
    """After a press, it opens the bot's private chat, where `start` arrives with this argument.

    It has up to 64 ASCII letters, digits, `-` and `_`. A platform without links shows the text.
    """


# What can go wrong on the way out


class DeliveryError(Exception):
    """A platform did not take a message. Adapters raise only its subclasses."""


class MessageGone(DeliveryError):
    """The message cannot be edited any more, but a new one may be sent."""


class Obstacle(StrEnum):
    """Why the bot may not write somewhere. People are told `obstacle-VALUE` from the locale."""

    PERMISSION = "permission"
    """The bot lacks the right to see the chat or to write in it."""
    NOT_IN_THREAD = "not-in-thread"
    """The thread is private, and mentioning the bot there would add it."""
    THREAD_CLOSED = "thread-closed"
    """The thread or topic is locked or closed."""
    FILTERED = "filtered"
    """The chat's moderation rules block the message's text."""
    NO_CHAT = "no-chat"
    """The chat or thread was deleted, the bot was removed, or the person takes no DMs."""
    UNKNOWN = "unknown"
    """The adapter has no meaning for the refusal, so nothing is given up because of it."""


@dataclass
class Unreachable(DeliveryError):
    """The call was certainly not carried out, and the same one would be refused again for now."""

    obstacle: Obstacle = Obstacle.PERMISSION
    detail: str = ""
    """For the log."""


class NeedsRequest(DeliveryError):
    """The bot can only answer in that place, and no request there can carry another message."""


class FilesRefused(DeliveryError):
    """The same message would go through without its picture or file."""


@dataclass
class SlowDown(DeliveryError):
    """Nothing was done, and this chat takes no call for so long."""

    seconds: float


class Outage(SlowDown):
    """The platform takes no call from the bot in any chat, which is no chat's fault."""


@dataclass
class TryAgain(DeliveryError):
    may_have_arrived: bool = False
    """True if sending the same message again could show it twice."""


@dataclass
class ChatMoved(DeliveryError):
    """Nothing was done. The adapter has already told the `Inbox` of the chat's new id."""

    to: Chat


# What an adapter provides


@dataclass(frozen=True, slots=True)
class Traits:
    tables_per_chat: int
    button_rows: int
    pictures: bool
    mentions_a_message: int = 0
    """How many people one message may mention, and still notify them all."""
    timed: bool = True
    """Whether people can run out of time."""
    own_boards: bool = True
    """Whether each person can be shown a board that the others do not see."""
    typed_moves: bool = False
    """A typed move names no decision, so it is safe only where nothing is delivered twice."""
    invitations: bool = True
    """Whether there are other chats, from which people could be invited."""
    private_link: str | None = None
    """An address that opens the bot's private chat, where `start` arrives with what follows it."""
    group_link: str | None = None
    """The same for a group, which the person picks and adds the bot to."""
    answers_last: float = 0
    """In seconds: see `Reach.ANSWERS`."""


class Platform(Protocol):
    @property
    def name(self) -> str: ...

    @property
    def traits(self) -> Traits: ...

    @property
    def shards(self) -> str:
        """Names the shards that this process serves. Empty if it serves the whole platform."""

    def listening(self) -> bool:
        """Whether presses are getting through. Nobody times out while they are not."""

    def owns(self, chat: Chat) -> bool:
        """Whether this process, rather than another shard's, serves the chat."""

    def reserve(self, chat: Chat) -> float:
        """Take the right to one call in the chat and return 0, or say how long to wait."""

    async def send(self, place: Place, screen: Screen, key: str) -> str:
        """Post a message and return its id. Retries of one message share a `key`."""

    async def edit(self, place: Place, message: str, screen: Screen, same_picture: bool) -> None:
        """Replace a message. With `same_picture`, the picture on it needs no upload."""

    async def strip_buttons(self, place: Place, message: str) -> None: ...

    async def delete(self, place: Place, message: str) -> None:
        """Delete a message of the bot's. Raises `Unreachable` if that is not allowed."""

    def lines_below(self, place: Place, message: str) -> int:
        """Roughly how much has been posted since a message, in lines on a phone. 0 if unknown."""


class Reply(Protocol):
    """The line back to whoever sent one command or press."""

    async def answer(self, note: Note | None) -> None:
        """Called once for every request, after any use of its `DirectResponse`. Never raises."""

    async def is_admin(self) -> bool: ...


class DirectResponse(Protocol):
    """Answers with whole screens outside the chat's budget, where a platform allows that."""

    async def post(self, screen: Screen) -> str:
        """Answer with a new public message, and return its id."""

    async def post_ephemeral(self, screen: Screen) -> str:
        """As `send_private`, for a message that is to be edited later. Returns its id."""

    async def replace(self, screen: Screen, same_picture: bool) -> None:
        """Answer by replacing the pressed message."""

    async def send_private(self, screen: Screen) -> None:
        """Answer with a message that only the sender sees."""


# In


@dataclass(frozen=True, slots=True, kw_only=True)
class Request:
    id: str
    """Chosen by the platform. It salts the dice, and gives a repeated delivery away."""
    place: Place
    person: Person
    reply: Reply
    direct: DirectResponse | None = None
    language_hint: str | None = None
    may_post: bool = True
    may_attach: bool = True
    may_mention: bool = True
    """False where a mention would let an outsider in, as in a private thread."""

    @property
    def person_id(self) -> PersonId:
        return PersonId(self.place.chat.platform, self.person.id)


@dataclass(frozen=True, slots=True, kw_only=True)
class Command(Request):
    name: str
    """Without the slash, in any language."""
    argument: str = ""
    about: Person | None = None
    """The person it names or replies to."""
    message: str | None = None
    """The message that it was typed in, where the chat sees that."""
    has_slash: bool = True
    """False for any other text in the bot's private chat. `name` is then its first word."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Press(Request):
    message: str
    data: str
    on_message: bool = True
    """False if the message is known not to have this button now: it is old, or forged."""
    ephemeral: bool = False
    """Only the presser sees the message."""


class ArgumentKind(Enum):
    TEXT = auto()
    GAME = auto()
    PERSON = auto()


@dataclass(frozen=True, slots=True)
class ArgumentInfo:
    name: str
    kind: ArgumentKind
    names: Mapping[str, str]
    descriptions: Mapping[str, str]


@dataclass(frozen=True, slots=True)
class CommandInfo:
    """A menu entry, by language. Its arguments are optional; join their text with spaces."""

    name: str
    names: Mapping[str, str]
    """Has every language that the bot speaks, "en" among them. The engine knows each name
    without its diacritics too."""
    descriptions: Mapping[str, str]
    arguments: tuple[ArgumentInfo, ...] = ()


@dataclass(frozen=True, slots=True)
class Offer:
    """A message that a person can post through the bot, which makes a place of `Reach.EDITS`."""

    id: str
    title: str
    description: str
    screen: Screen


class Offers(NamedTuple):
    offers: Sequence[Offer]
    problem: str | None = None
    """What is wrong with the text that was typed."""


class Inbox(Protocol):
    """The engine, as an adapter sees it. No method raises or waits for a message budget."""

    def connect(self, platform: Platform) -> None:
        """Call once the platform can send, before any request. Its open tables go on."""

    def menu(self) -> Sequence[CommandInfo]: ...

    def suggest_games(self, text: str, language_hint: str | None) -> Sequence[tuple[str, str]]:
        """Labels and values for autocomplete, best first."""

    def offer_lobbies(self, person: Person, text: str, language_hint: str | None) -> Offers:
        """For what the person has typed so far, best first. They are for that person alone."""

    async def command(self, command: Command) -> None: ...

    async def press(self, press: Press) -> None: ...

    async def idle(self) -> None:
        """Wait until nothing is left to do but wait for the clock."""

    async def chat_moved(self, old: Chat, new: Chat) -> None:
        """Safe to call more than once for one move."""

    async def membership_changed(self, platform: str, chat_or_server: str, member: bool) -> None:
        """The bot was added to, or removed from, a chat or a whole server."""

    def greet(self, place: Place, language_hint: str | None) -> None:
        """A group seems to have added the bot. It is greeted unless the two have met."""


# Time


class Timer(Protocol):
    def cancel(self) -> None: ...


class Clock(Protocol):
    """The only source of time, so that tests can move it by hand."""

    def now(self) -> float:
        """Seconds since the epoch, for dates. It steps when the machine's clock is set."""

    def monotonic(self) -> float:
        """Seconds from an arbitrary start, for waits. It never steps."""

    def call_later(self, seconds: float, callback: Callable[[], None]) -> Timer: ...
