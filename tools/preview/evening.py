"""What a script can have its people do. They go by the messages and buttons that they see."""

import re
from collections import Counter
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from enum import StrEnum
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from tests.fakes.discord.faults import Buckets
from tests.fakes.discord.stage import DiscordStage
from tests.fakes.telegram.stage import TelegramStage
from tests.support.playing import RiggedRandomness, key_for
from tests.support.stage import Key, Message, Stage, User
from tools.preview.recorder import Recorder
from tools.preview.transcript import Transcript

STAGES = {"telegram": TelegramStage, "discord": DiscordStage}
NAMES = ("Jana", "Petr", "Eva", "Bohuslav", "Zuzana", "Ondřej", "Klára", "Matěj")
# In seconds: from seeing something to pressing, how often people look, and for how long.
REACTION = 2.0
GLANCE = 0.25
PATIENCE = 7.0
_TABLE_ID = re.compile(r"\btable\d{7,}")


class Effort(StrEnum):
    DECISION = "decisions"
    COMMAND = "commands"
    BETWEEN_GAMES = "Join, Start, Rematch, picker"
    ROLL = "Roll as the only choice"
    OTHER = "other buttons"


class ScriptError(Exception):
    """The screens do not offer what the script asks for."""


class WatchedRandomness(RiggedRandomness):  # type: ignore[misc]
    """Tells who sits where at the newest table."""

    def __init__(self, seed: int) -> None:
        super().__init__(seed)
        self._orders: dict[bytes, list[int]] = {}

    def seat_order(self, secret: bytes, salt: str, seats: int) -> list[int]:
        self._orders[secret] = super().seat_order(secret, salt, seats)
        return list(self._orders[secret])

    @property
    def newest_order(self) -> list[int]:
        """For each seat, its participant's position in the order of joining."""
        return next(reversed(self._orders.values()))


class Evening:
    def __init__(
        self, stage: Stage, randomness: WatchedRandomness, transcript: Transcript, seed: int
    ) -> None:
        self.stage = stage
        self.randomness = randomness
        self.rng = Random(seed)
        self.recorder = Recorder(stage, transcript)
        self.language = transcript.language
        self.room = stage.group(language=self.language)
        """Where people type and look. A script may move to `stage.private(person)`."""
        self.company: list[User] = []
        """The people at the table, in the order in which they sat down."""
        self.efforts: Counter[Effort] = Counter()
        self._answers: dict[User, list[Message]] = {}
        """Each person's last private answers, which on Discord may have buttons."""

    def people(self, *names: str) -> list[User]:
        """The first is an admin."""
        return [
            self.stage.user(name, admin=not index, language=self.language)
            for index, name in enumerate(names)
        ]

    def scene(self, title: str) -> None:
        """Begin a new section of the page."""
        self.recorder.scene = title

    def show(self, note: str) -> None:
        """Have the page show the board as it is now."""
        verbs = [key.data.partition(":")[0] for key in self.board().keys]
        states = reversed(self.recorder.transcript.states)
        next(it for it in states if it.content.verbs == verbs).note = note

    def messages(self) -> list[Message]:
        return list(self.stage.messages(self.room))

    def board(self) -> Message:
        """The newest message of the newest table, whatever has been posted below it."""
        boards = [it for it in reversed(self.messages()) if _table_of(it)]
        if not boards:
            raise ScriptError("There is no board.")
        return max(boards, key=_table_of)

    async def wait(self, seconds: float) -> None:
        await self.stage.wait(seconds)

    async def add_bot(self, person: User) -> None:
        """Only Telegram tells the bot that it has been added to one chat."""
        if self.stage.platform == "telegram":
            await self.stage.add_bot(self.room, person)
            await self.wait(PATIENCE)

    def talk(self, person: User, messages: int) -> None:
        """Write messages that the bot does not get."""
        for _ in range(messages):
            self.recorder.typed(person.name, "🍺", self.room.private)
        self.stage.talk(person, self.room, messages)

    async def say(self, person: User, command: str) -> list[Message]:
        """Type a command, and read the answer. Returns the messages that it made or changed."""
        before = self.messages()
        typed = self.recorder.typed(person.name, command, self.room.private)
        self.recorder.act(person.name, command)
        self.efforts[Effort.COMMAND] += 1
        answers = await self.stage.send_command(person, self.room, command)
        self._answers[person] = answers
        typed.reaction = "".join(it.text for it in answers if it.id == "reaction")
        return await self._read(before, answers, PATIENCE)

    async def press(self, person: User, verb: str, *arguments: str) -> list[Message]:
        """Press the newest button with this verb and these arguments, and show what it brings."""
        for message in reversed([*self.messages(), *self._answers.get(person, ())]):
            for key in message.keys:
                found, *rest = key.data.split(":")
                if found == verb and set(arguments) <= set(rest):
                    states = self.recorder.transcript.states
                    seen = len(states)
                    answers = await self.press_key(person, message, key, Effort.OTHER)
                    for state in states[seen:]:
                        state.note = ""
                    return answers
        raise ScriptError(f"No button is {':'.join((verb, *arguments))}.")

    async def press_key(
        self, person: User, message: Message, key: Key, effort: Effort
    ) -> list[Message]:
        before = self.messages()
        answers = await self.tap(person, message, key, effort)
        # A private answer is all that Peek or Hint brings, but a new lobby may be held up.
        patient = not answers or effort is Effort.BETWEEN_GAMES
        return await self._read(before, answers, PATIENCE if patient else 0)

    async def tap(self, person: User, message: Message, key: Key, effort: Effort) -> list[Message]:
        """A press that takes no time. Returns its private answers."""
        self.recorder.act(person.name, key.label)
        self.efforts[effort] += 1
        answers = await self.stage.send_press(person, message, key.data)
        await self.stage.settle()
        self._answers[person] = answers
        return list(answers)

    async def join(self, people: Sequence[User]) -> None:
        """All at about the same moment, as friends do who have seen the same lobby."""
        for person in people:
            board = self.board()
            await self.tap(person, board, key_for(board, "join"), Effort.BETWEEN_GAMES)
            await self.wait(GLANCE)
        if people:
            await self.wait(REACTION)

    async def until_changed(self, board: Message) -> None:
        """Wait until the board has other buttons than these."""
        for _ in range(round(PATIENCE / GLANCE)):
            if [key.data for key in self.board().keys] != [key.data for key in board.keys]:
                return
            await self.wait(GLANCE)

    async def _read(
        self, before: list[Message], private: list[Message], patience: float
    ) -> list[Message]:
        await self.stage.settle()
        for _ in range(round(patience / GLANCE)):
            if self.messages() != before:
                break
            await self.wait(GLANCE)
        changed = [it for it in self.messages() if it not in before]
        await self.wait(REACTION)
        return [*private, *changed]


def _table_of(message: Message) -> str:
    """A review's pages name their table too, but are no board of it."""
    keys = (key.data for key in message.keys if not key.data.startswith("review"))
    found = _TABLE_ID.search(" ".join(keys))
    return found[0] if found else ""


@asynccontextmanager
async def open_evening(transcript: Transcript, seed: int) -> AsyncIterator[Evening]:
    """A new bot with an empty database, behind a server that enforces its flood limits."""
    randomness = WatchedRandomness(seed)
    with TemporaryDirectory() as folder:
        url = f"sqlite:///{Path(folder, 'kostky.db')}"
        async with STAGES[transcript.platform](url, randomness=randomness) as stage:
            if transcript.platform == "discord":
                stage.server.buckets = Buckets()
            evening = Evening(stage, randomness, transcript, seed)
            try:
                yield evening
            finally:
                evening.recorder.finish()
