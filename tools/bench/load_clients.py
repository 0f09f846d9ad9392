"""Two people at a table in a chat of its own. Leaner than a crowd, to leave the bot its core."""

import asyncio
from collections import defaultdict
from contextlib import asynccontextmanager
from random import Random

from engine.port import Chat
from tests.fakes.discord.server import DiscordServer
from tests.fakes.discord.world import Message
from tests.fakes.telegram.server import TelegramServer
from tests.fakes.telegram.world import Post

PATIENCE = 60
NAMES = ("Jana", "Petr")


class LoadClient:
    """A press or a command returns once the board has changed."""

    def __init__(self, server):
        self.server = server
        self.users = [server.add_user(name) for name in NAMES]
        self.requests = 0
        self.games = 0
        self.redrawn = set()
        """The chats whose boards have changed, since this was last cleared."""
        self._rng = Random(0)
        self._boards = {}
        self._changed = defaultdict(asyncio.Event)

    @classmethod
    @asynccontextmanager
    async def serving(cls, delay=0):
        async with cls.make_server(delay) as server:
            yield cls(server)

    async def open_table(self, chat, argument):
        await self.command(chat, self.users[0], argument)
        for user, verb in ((self.users[1], "join:"), (self.users[0], "start:")):
            data = next(it for it in self.read(chat)[1] if it.startswith(verb))
            await self.press(chat, user, data)

    def next_move(self, chat):
        """Who is on turn and a move of theirs, or None if the game is over."""
        text, buttons = self.read(chat)
        moves = [it for it in buttons if it.startswith("m:") and "~" not in it]
        if not moves:
            return None
        on_turn = next(line for line in text.split("\n") if line[:1] == ">")
        return self.users[NAMES[1] in on_turn], self._rng.choice(moves)

    async def step(self, chat, argument):
        """Make a move, or start a new game if there is none to make."""
        if chat in self._boards and (move := self.next_move(chat)):
            await self.press(chat, *move)
            self.games += self.next_move(chat) is None
        else:
            await self.open_table(chat, argument)

    def _show(self, chat, board):
        self._boards[chat] = board
        self._changed[chat].set()
        self.redrawn.add(chat)

    async def _await_board(self, chat):
        self.requests += 1
        self._changed[chat].clear()
        async with asyncio.timeout(PATIENCE):
            await self._changed[chat].wait()


class DiscordLoadClient(LoadClient):
    def __init__(self, server):
        super().__init__(server)
        server.on_message = self._notice

    @staticmethod
    def make_server(delay):
        server = DiscordServer(history=False)
        server.delay = delay
        return server

    async def connected(self):
        await self.server.gateway.connected()

    def as_stored(self, chat):
        return Chat("discord", chat.id, server=chat.guild.id)

    def add_chats(self, count):
        guilds = [self.server.add_guild() for _ in range(-(-count // 50))]
        return [self.server.add_channel(guilds[number // 50]) for number in range(count)]

    def plant_board(self, chat):
        self._boards[chat] = Message(self.server.new_id(), chat, content="board")

    def read(self, chat):
        board = self._boards[chat]
        return board.content, [button["custom_id"] for button in board.buttons]

    async def command(self, chat, user, argument):
        await self._deliver(self.server.command(user, chat, "play", game=argument))

    async def press(self, chat, user, data):
        return await self._deliver(self.server.press(user, self._boards[chat], data))

    async def tap(self, chat, user, data):
        """Press, and wait for nothing."""
        return await self.server.deliver(self.server.press(user, self._boards[chat], data))

    async def _deliver(self, interaction):
        await self.server.deliver(interaction)
        await self._await_board(interaction.channel)
        await interaction.answered.wait()
        return interaction

    def _notice(self, verb, message):
        if not message.only_for and message.components:
            self._show(message.channel, message)


class TelegramLoadClient(LoadClient):
    def __init__(self, server):
        super().__init__(server)
        server.on_post = lambda post: post.rows and self._show(post.chat, post)

    @staticmethod
    def make_server(delay):
        return TelegramServer(flood_limits=False, history=False, delay=delay)

    async def connected(self):
        await self.server.until(lambda: self.server.calls["getupdates"])

    def as_stored(self, chat):
        return Chat("telegram", str(chat.id))

    def add_chats(self, count):
        return [self.server.add_group() for _ in range(count)]

    def plant_board(self, chat):
        self._boards[chat] = chat.posts[1] = Post(chat, chat.next_number(), date=1, text="board")

    def read(self, chat):
        board = self._boards[chat]
        return board.text, [button["callback_data"] for button in board.buttons]

    async def command(self, chat, user, argument):
        self.server.say(user, chat, f"/play {argument}")
        await self._await_board(chat)

    async def press(self, chat, user, data):
        await self.tap(chat, user, data)
        await self._await_board(chat)

    async def tap(self, chat, user, data):
        return self.server.press(user, self._boards[chat], data)


PLATFORMS = {"discord": DiscordLoadClient, "telegram": TelegramLoadClient}
