"""Two people play in each chat. They use less CPU than a `Crowd`, which would slow the bot."""

import asyncio
from abc import ABC, abstractmethod
from collections import defaultdict
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from random import Random
from typing import Self, TypeAlias

from engine.port import Chat
from tests.fakes.discord.server import DiscordServer
from tests.fakes.discord.world import Channel, Interaction, Message, User
from tests.fakes.telegram.server import TelegramServer
from tests.fakes.telegram.world import Chat as Group
from tests.fakes.telegram.world import Post

PATIENCE = 60
NAMES = ("Jana", "Petr")

Server: TypeAlias = DiscordServer | TelegramServer
FakeChat: TypeAlias = Channel | Group
# Telegram's fake keeps a user as the JSON object that it sends.
FakeUser: TypeAlias = User | dict[str, object]


class LoadClient(ABC):
    """A press or a command returns once the board has changed."""

    def __init__(self, server: Server) -> None:
        self.server = server
        self.users: list[FakeUser] = [server.add_user(name) for name in NAMES]
        self.requests = 0
        self.redrawn: set[FakeChat] = set()
        """The chats whose boards have changed, since this was last cleared."""
        self._rng = Random(0)
        self._boards: dict[FakeChat, Message | Post] = {}
        self._changed: dict[FakeChat, asyncio.Event] = defaultdict(asyncio.Event)

    # What each platform provides

    @staticmethod
    @abstractmethod
    def make_server(delay: float) -> Server:
        """The server takes `delay` seconds over each call."""

    @abstractmethod
    async def connected(self) -> None:
        """Wait until a bot is listening."""

    @abstractmethod
    def as_stored(self, chat: FakeChat) -> Chat: ...

    @abstractmethod
    def add_chats(self, count: int) -> list[FakeChat]: ...

    @abstractmethod
    def plant_board(self, chat: FakeChat) -> None:
        """Give the chat a message to press, since a bare bot posts none."""

    @abstractmethod
    def read(self, chat: FakeChat) -> tuple[str, list[str]]:
        """The board's text, and the data of its buttons."""

    @abstractmethod
    async def command(self, chat: FakeChat, user: FakeUser, argument: str) -> None:
        """Send /play with this argument."""

    @abstractmethod
    async def press(self, chat: FakeChat, user: FakeUser, data: str) -> Interaction | None: ...

    @abstractmethod
    async def tap(self, chat: FakeChat, user: FakeUser, data: str) -> None:
        """Press, and wait for nothing."""

    # What they share

    @classmethod
    @asynccontextmanager
    async def serving(cls, delay: float = 0) -> AsyncIterator[Self]:
        async with cls.make_server(delay) as server:
            yield cls(server)

    async def open_table(self, chat: FakeChat, argument: str) -> None:
        await self.command(chat, self.users[0], argument)
        for user, verb in ((self.users[1], "join:"), (self.users[0], "start:")):
            data = next(it for it in self.read(chat)[1] if it.startswith(verb))
            await self.press(chat, user, data)

    def next_move(self, chat: FakeChat) -> tuple[FakeUser, str] | None:
        """Who is on turn and a move of theirs, or None if the game is over."""
        text, buttons = self.read(chat)
        moves = [it for it in buttons if it.startswith("m:") and "~" not in it]
        if not moves:
            return None
        on_turn = next(line for line in text.split("\n") if line[:1] == ">")
        return self.users[NAMES[1] in on_turn], self._rng.choice(moves)

    def due_move(self, chat: FakeChat) -> tuple[FakeUser, str]:
        """The next move of a game that must not be over yet."""
        move = self.next_move(chat)
        assert move, "the game has ended too early"
        return move

    async def step(self, chat: FakeChat, argument: str) -> None:
        """Make a move, or start a new game if there is none to make."""
        if chat in self._boards and (move := self.next_move(chat)):
            await self.press(chat, *move)
        else:
            await self.open_table(chat, argument)

    def _show(self, chat: FakeChat, board: Message | Post) -> None:
        self._boards[chat] = board
        self._changed[chat].set()
        self.redrawn.add(chat)

    async def _await_board(self, chat: FakeChat) -> None:
        self.requests += 1
        self._changed[chat].clear()
        async with asyncio.timeout(PATIENCE):
            await self._changed[chat].wait()


class DiscordLoadClient(LoadClient):
    def __init__(self, server: DiscordServer) -> None:
        super().__init__(server)
        server.on_message = self._notice

    @staticmethod
    def make_server(delay: float) -> DiscordServer:
        server = DiscordServer(history=False)
        server.delay = delay
        return server

    async def connected(self) -> None:
        await self.server.gateway.connected()

    def as_stored(self, chat: Channel) -> Chat:
        return Chat("discord", chat.id, server=chat.guild.id)

    def add_chats(self, count: int) -> list[Channel]:
        guilds = [self.server.add_guild() for _ in range(-(-count // 50))]
        return [self.server.add_channel(guilds[number // 50]) for number in range(count)]

    def plant_board(self, chat: Channel) -> None:
        self._boards[chat] = Message(self.server.new_id(), chat, content="board")

    def read(self, chat: Channel) -> tuple[str, list[str]]:
        board = self._boards[chat]
        return board.content, [button["custom_id"] for button in board.buttons]

    async def command(self, chat: Channel, user: User, argument: str) -> None:
        await self._deliver(self.server.command(user, chat, "play", game=argument))

    async def press(self, chat: Channel, user: User, data: str) -> Interaction:
        return await self._deliver(self.server.press(user, self._boards[chat], data))

    async def tap(self, chat: Channel, user: User, data: str) -> None:
        await self.server.deliver(self.server.press(user, self._boards[chat], data))

    async def _deliver(self, interaction: Interaction) -> Interaction:
        await self.server.deliver(interaction)
        await self._await_board(interaction.channel)
        await interaction.answered.wait()
        return interaction

    def _notice(self, verb: str, message: Message) -> None:
        if not message.only_for and message.components:
            self._show(message.channel, message)


class TelegramLoadClient(LoadClient):
    def __init__(self, server: TelegramServer) -> None:
        super().__init__(server)
        server.on_post = self._notice

    @staticmethod
    def make_server(delay: float) -> TelegramServer:
        return TelegramServer(flood_limits=False, history=False, delay=delay)

    async def connected(self) -> None:
        await self.server.until(lambda: self.server.calls["getupdates"])

    def as_stored(self, chat: Group) -> Chat:
        return Chat("telegram", str(chat.id))

    def add_chats(self, count: int) -> list[Group]:
        return [self.server.add_group() for _ in range(count)]

    def plant_board(self, chat: Group) -> None:
        self._boards[chat] = chat.posts[1] = Post(chat, chat.next_number(), date=1, text="board")

    def read(self, chat: Group) -> tuple[str, list[str]]:
        board = self._boards[chat]
        return board.text, [button["callback_data"] for button in board.buttons]

    async def command(self, chat: Group, user: FakeUser, argument: str) -> None:
        self.server.say(user, chat, f"/play {argument}")
        await self._await_board(chat)

    async def press(self, chat: Group, user: FakeUser, data: str) -> None:
        await self.tap(chat, user, data)
        await self._await_board(chat)

    async def tap(self, chat: Group, user: FakeUser, data: str) -> None:
        self.server.press(user, self._boards[chat], data)

    def _notice(self, post: Post) -> None:
        if post.rows:
            self._show(post.chat, post)


PLATFORMS: dict[str, type[LoadClient]] = {
    "discord": DiscordLoadClient,
    "telegram": TelegramLoadClient,
}
