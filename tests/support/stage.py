"""A running bot on one platform, as its users see it. Scenarios are written against this."""

from abc import ABC, abstractmethod
from dataclasses import dataclass, field
from unittest.mock import AsyncMock, patch

from engine.chat.engine import Engine
from engine.tables.checkpoints import Checkpoints
from tests.support.clock import ManualClock


@dataclass(frozen=True)
class User:
    id: str
    name: str


@dataclass(frozen=True)
class Room:
    """A channel or group, a thread or topic in one, or a private chat."""

    id: str
    thread: str | None = None
    private: bool = False


@dataclass(frozen=True)
class Key:
    label: str
    data: str
    enabled: bool = True


@dataclass(frozen=True)
class Message:
    """A message as the app shows it: markup parsed away, and dice in text and labels as ⚀-⚅."""

    id: str
    room: Room
    text: str
    rows: tuple[tuple[Key, ...], ...] = ()
    picture: bytes | None = None
    file: tuple[str, bytes] | None = None
    notified: tuple[str, ...] = ()
    """Ids of the users that it pinged when it was posted."""
    link: str | None = None
    """On the answer to a press: it opens the bot's private chat, and starts it with this."""

    @property
    def keys(self):
        return [key for row in self.rows for key in row]

    def key(self, label):
        found = [key for key in self.keys if key.label == label]
        found = found or [key for key in self.keys if label in key.label]
        assert found, f"no {label!r} among {[key.label for key in self.keys]} on:\n{self.text}"
        return found[0]


@dataclass
class Answer:
    """What one command or press brought its sender."""

    private: list[Message] = field(default_factory=list)
    """Toasts, alerts and ephemeral messages."""
    public: list[Message] = field(default_factory=list)
    """Messages that were posted in the room meanwhile."""

    @property
    def text(self):
        return "\n".join(message.text for message in self.private + self.public)

    @property
    def message(self):
        return (self.private + self.public)[-1]


class Stage(ABC):
    """Subclasses provide the platform; the engine, the clock and the waiting are shared."""

    platform: str
    # Long enough for a Telegram group's budget to let a board and a reply through.
    BREATH = 7

    def __init__(self, database_url, **engine_options):
        self.database_url = database_url
        self.engine_options = engine_options
        self.clock = ManualClock()
        self.engine = None

    # The platform

    @abstractmethod
    async def open_platform(self):
        """Start the server. It outlives restarts of the bot."""

    @abstractmethod
    async def close_platform(self): ...

    @abstractmethod
    async def start_adapter(self):
        """Start an adapter on `self.engine` and `self.clock`."""

    @abstractmethod
    async def stop_adapter(self): ...

    @abstractmethod
    def user(self, name, *, admin=False, language="en", dms_open=True) -> User: ...

    @abstractmethod
    def group(self, *, language="en") -> Room:
        """A new channel or group with every user in it. Discord's are all on one server."""

    @abstractmethod
    def thread(self, group) -> Room: ...

    @abstractmethod
    def private(self, user) -> Room: ...

    def outside(self, *users) -> Room:
        """A conversation between these people, which the bot is not in."""
        raise NotImplementedError

    async def open_outside(self, user, room, argument) -> Message:
        """Post a lobby there in the platform's way. `argument` is what would follow /play."""
        raise NotImplementedError

    @abstractmethod
    def messages(self, room) -> list[Message]:
        """The bot's public messages that are in the room now, oldest first."""

    @abstractmethod
    def traffic(self, room) -> list:
        """Every send and edit that the room has seen, in order, comparable between runs."""

    def pings(self, room):
        """Ids of the users whom the room's messages have pinged, deleted ones too, in order."""
        raise NotImplementedError

    @abstractmethod
    async def send_command(self, user, room, text, about=None) -> list[Message]:
        """Deliver "/play sestnact …", wait until it is handled, and return private answers."""

    @abstractmethod
    async def send_press(self, user, message, data) -> list[Message]:
        """Deliver a press with any data, likewise. Several may be in flight at once."""

    @abstractmethod
    async def delete(self, message): ...

    def talk(self, user, room, messages):
        """Write messages that are not for the bot, so that it is not sent them."""
        raise NotImplementedError

    def is_silent(self, message):
        """Whether it was posted so as to alert nobody, not even those who follow the chat."""
        raise NotImplementedError

    @abstractmethod
    def set_writable(self, room, writable):
        """Take away or give back the bot's right to send and edit there."""

    @abstractmethod
    def fail_next(self, status, times=1):
        """Answer the next sends and edits with 429 (wait 5 s) or a 5xx."""

    @abstractmethod
    async def remove_bot(self, room): ...

    # The bot

    async def __aenter__(self):
        await self.open_platform()
        await self.start()
        return self

    async def __aexit__(self, *error):
        await self.stop()
        await self.close_platform()

    async def start(self):
        self.engine = await Engine.open(self.database_url, clock=self.clock, **self.engine_options)
        await self.start_adapter()
        await self.settle()

    async def stop(self):
        if self.engine:
            await self.engine.close()
            await self.stop_adapter()
            self.engine = None

    def connected_platform(self):
        """What the adapter has given the engine to send through."""
        return self.engine.platforms[self.platform]

    async def restart(self, down_for=0):
        await self.stop()
        self.clock.time += down_for
        await self.start()

    async def crash(self):
        """Restart, and lose whatever the bot had not written yet."""
        with patch.object(Checkpoints, "save", AsyncMock()):
            await self.stop()
        await self.start()

    async def settle(self):
        """Let everything finish that needs no time to pass."""
        await self.engine.idle()
        while self.clock.fire_next(self.clock.time):
            await self.engine.idle()

    async def wait(self, seconds):
        until = self.clock.time + seconds
        await self.settle()
        while self.clock.fire_next(until):
            await self.engine.idle()
        self.clock.time = until

    # The users

    async def command(self, user, room, text, *, about=None, wait=BREATH):
        return await self._act(room, self.send_command(user, room, text, about), wait)

    async def press(self, user, message, label=None, *, data=None, wait=BREATH):
        data = message.key(label).data if data is None else data
        return await self._act(message.room, self.send_press(user, message, data), wait)

    async def press_and_follow(self, user, message, label=None, *, data=None, wait=BREATH):
        """As `press`, but if that opens the bot's private chat, the answer is what comes there."""
        answer = await self.press(user, message, label, data=data, wait=0)
        if link := next((it.link for it in answer.private if it.link), None):
            return await self.command(user, self.private(user), f"/start {link}", wait=wait)
        later = await self._act(message.room, self.settle(), wait)
        return Answer(answer.private, answer.public + later.public)

    def reread(self, message):
        """The message as it is now, a private one too, or None if it is gone."""
        return next((it for it in self.messages(message.room) if it.id == message.id), None)

    def board(self, room):
        """The newest message that has buttons."""
        return [message for message in self.messages(room) if message.rows][-1]

    async def _act(self, room, delivery, wait):
        before = {message.id for message in self.messages(room)}
        private = await delivery
        await self.wait(wait)
        return Answer(private, [it for it in self.messages(room) if it.id not in before])
