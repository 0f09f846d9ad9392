"""People on a loopback server, in real time. They know only what the chat shows them.

    crowd = crowd_on(server)                     # a DiscordServer or a TelegramServer
    jana, group = crowd.user("Jana"), crowd.group()        # on Discord, before the bot starts
    board = await crowd.start_game(group, [jana], "stovka computers=1")
    request = await crowd.press(jana, board, board.key("Roll").data)
    await request.answered.wait()
    await crowd.play_on(group, [jana])

Discord's ephemeral messages with buttons are listed in their reader's private room, where Telegram
has the same screens. A crowd takes over its server's `on_…` hooks; use `Crowd.on_shown` instead.
"""

import asyncio
from abc import ABC, abstractmethod
from collections import defaultdict
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, replace
from random import Random

from tests.fakes.discord import app as discord_app
from tests.fakes.discord.server import DiscordServer
from tests.fakes.discord.world import ALL_NEEDED, ATTACH
from tests.fakes.telegram.stage import _neutral as neutral
from tests.fakes.telegram.world import BOT, Post
from tests.support.playing import is_over, key_for
from tests.support.reading import next_press
from tests.support.stage import Key, Message, Room, User

# Real seconds, so that a hang fails its test and a loaded machine does not.
PATIENCE = 120
# How long somebody looks at a board that their press has not changed.
GLANCE = 0.05


@dataclass(frozen=True)
class Request:
    """A command or a press that is ready to be delivered, any number of times."""

    deliver: Callable
    answered: asyncio.Event
    """Never set for a command on Telegram, which needs no answer."""
    private: Callable[[], list[Message]] = list
    """Toasts, alerts and ephemeral messages so far."""


def crowd_on(server):
    return (DiscordCrowd if isinstance(server, DiscordServer) else TelegramCrowd)(server)


class Crowd(ABC):
    platform: str

    def __init__(self, server):
        self.server = server
        self.on_shown = None
        """Called with the `Message` after every public send and edit, DMs included."""
        self.on_deleted = None
        """Called with each public `Message` that the bot deletes."""
        self._messages = defaultdict(dict)
        self._changed = defaultdict(asyncio.Event)

    # The platform

    @abstractmethod
    def user(self, name, *, admin=False) -> User: ...

    @abstractmethod
    def group(self) -> Room: ...

    @abstractmethod
    def outside(self, *users) -> Room:
        """A conversation between these people, which the bot is not in."""

    @abstractmethod
    def refuse(self, room, what):
        """Have the chat refuse the bot's "messages" or "pictures", or with None, nothing."""

    @abstractmethod
    def make_command(self, user, room, text) -> Request: ...

    @abstractmethod
    def make_press(self, user, message, data) -> Request: ...

    @abstractmethod
    def _delete(self, message): ...

    def _show(self, message):
        self._messages[message.room][message.id] = message
        self._changed.pop(message.room, asyncio.Event()).set()
        if self.on_shown:
            self.on_shown(message)

    def _take_away(self, message):
        if self._messages[message.room].pop(message.id, None) and self.on_deleted:
            self.on_deleted(message)
        self._changed.pop(message.room, asyncio.Event()).set()

    # Looking

    def private(self, user):
        return Room(user.id, private=True)

    def messages(self, room):
        """The bot's public messages that are in the room now, oldest first."""
        return list(self._messages[room].values())

    def board(self, room):
        """The newest message that has buttons, if any has."""
        return next((it for it in reversed(self._messages[room].values()) if it.rows), None)

    async def until(self, room, look, seconds=PATIENCE):
        """Look after each change in the room, and return the first thing found."""
        async with asyncio.timeout(seconds):
            while not (found := look()):
                await self._changed[room].wait()
        return found

    async def next_board(self, room, old, seconds=PATIENCE):
        return await self.until(room, lambda: (it := self.board(room)) != old and it, seconds)

    # Acting

    def delete(self, message):
        self._messages[message.room].pop(message.id, None)
        self._delete(message)

    async def command(self, user, room, text):
        request = self.make_command(user, room, text)
        await request.deliver()
        return request

    async def press(self, user, message, data):
        request = self.make_press(user, message, data)
        await request.deliver()
        return request

    async def ask(self, user, room, text):
        """Type a command, and return the new message with buttons that it brings."""
        before = set(self._messages[room])
        await self.command(user, room, text)
        return await self.until(
            room, lambda: (it := self.board(room)) and it.id not in before and it
        )

    async def fetch(self, user, message, data):
        """Press a button that answers with a file, in private or in public, and return that."""
        rooms = message.room, self.private(user)
        before = {it for room in rooms for it in self._messages[room]}
        request, has_followed = await self.press(user, message, data), False
        async with asyncio.timeout(PATIENCE):
            while True:
                public = [it for room in rooms for it in self.messages(room) if it.id not in before]
                if files := [it.file for it in request.private() + public if it.file]:
                    return files[0][1]
                if not has_followed and (links := [it.link for it in request.private() if it.link]):
                    has_followed = await self.command(user, rooms[1], f"/start {links[0]}")
                await asyncio.sleep(GLANCE)

    async def start_game(self, room, users, argument, command="/play"):
        """`argument` is what follows /play. Returns the first board."""
        board = await self.ask(users[0], room, f"{command} {argument}")
        steps = [*((user, "join") for user in users[1:]), (users[0], "start")]
        for user, verb in [] if room.private else steps:
            await self.press(user, board, key_for(board, verb).data)
            board = await self.next_board(room, board)
        return board

    async def play_on(self, room, users, *, presses=5000, seed=0):
        """Press random move buttons until the game ends or `presses` run out. Returns the board.

        Some presses are refused, and on Telegram the board may be a redraw behind.
        """
        rng = Random(seed)
        for _ in range(presses):
            board = self.board(room)
            if is_over(board) or key_for(board, "start"):
                break
            if not (choice := next_press(board, users, rng)):
                await self.next_board(room, board)
                continue
            request = await self.press(choice[0], board, choice[1])
            await asyncio.wait_for(request.answered.wait(), PATIENCE)
            with suppress(TimeoutError):
                await self.next_board(room, board, GLANCE)
        return self.board(room)


class DiscordCrowd(Crowd):
    platform = "discord"

    def __init__(self, server):
        super().__init__(server)
        server.on_message = self._notice
        server.on_delete = lambda message: self._take_away(self._seen(message))
        self._stored = {}

    def user(self, name, *, admin=False):
        return User(self.server.add_user(name, admin=admin).id, name)

    def group(self, guild=None):
        return Room(self.server.add_channel(guild).id)

    def outside(self, *users):
        return Room(self.server.add_dm_between(*(self.server.users[it.id] for it in users)).id)

    def refuse(self, room, what):
        if room.private:
            self.server.users[room.id].dms_open = what != "messages"
        else:
            lost = {"messages": ALL_NEEDED, "pictures": ATTACH, None: 0}[what]
            self.server.channels[room.id].permissions = ALL_NEEDED & ~lost

    def make_command(self, user, room, text):
        server, sender = self.server, self.server.users[user.id]
        channel = server.dm(sender) if room.private else server.channels[room.id]
        name, options = discord_app.fill_in(server.commands, text, None)
        return self._request(server.command(sender, channel, name, **options))

    def make_press(self, user, message, data):
        sender = self.server.users[user.id]
        return self._request(self.server.press(sender, self._stored[message.id], data))

    def _delete(self, message):
        self.server.delete(self._stored[message.id])

    def _request(self, interaction):
        return Request(
            lambda: self.server.deliver(interaction),
            interaction.answered,
            lambda: [self._seen(it) for it in interaction.private if not it.loading],
        )

    def _notice(self, verb, message):
        if not message.only_for:
            self._show(self._seen(message))
        elif message.components and not message.channel.recipient:
            self._show(replace(self._seen(message), room=self.private(message.only_for)))

    def _seen(self, message):
        channel, users = message.channel, self.server.users
        self._stored[message.id] = message
        return discord_app.seen(
            message.id,
            self.private(channel.recipient) if channel.recipient else Room(channel.id),
            message.content,
            message.components,
            [(it.name, it.content) for it in message.attachments],
            message.notified,
            lambda user_id: users[user_id].name,
        )


class TelegramCrowd(Crowd):
    platform = "telegram"

    def __init__(self, server):
        super().__init__(server)
        server.on_post = lambda post: self._show(self._seen(post))
        server.on_delete = lambda post: self._take_away(self._seen(post))
        server.on_answer = self._notice_answer
        self._accounts = {}
        self._unanswered = {}

    def user(self, name, *, admin=False):
        account = self.server.add_user(name, admin=admin)
        self._accounts[str(account["id"])] = account
        return User(str(account["id"]), name)

    def group(self):
        return Room(str(self.server.add_group().id))

    def outside(self, *users):
        return Room(str(self.server.add_conversation().id))

    def refuse(self, room, what):
        chat = self.server.chats[int(room.id)]
        chat.media_allowed = what != "pictures"
        if room.private:
            chat.barred = "bot was blocked by the user" if what == "messages" else None
        else:
            chat.writable = what != "messages"

    async def post_inline(self, user, room, text, seconds=PATIENCE):
        query = self.server.type_inline(self._accounts[user.id], text)
        await self.server.until(lambda: query.results, seconds)
        self.server.choose(query.results[0], self.server.chats[int(room.id)])

    def make_command(self, user, room, text):
        name, space, argument = text.partition(" ")
        text = text if room.private else f"{name}@{BOT['username']}{space}{argument}"
        account, chat = self._accounts[user.id], self.server.chats[int(room.id)]
        deliver = self._once_then_again(lambda: self.server.say(account, chat, text))
        return Request(deliver, asyncio.Event())

    def make_press(self, user, message, data):
        answered, answers = asyncio.Event(), []

        def press():
            query = self.server.press(self._accounts[user.id], self._post(message), data)
            self._unanswered[query.id] = answered, answers, message.room
            return query.update

        return Request(self._once_then_again(press), answered, answers.copy)

    def _delete(self, message):
        self.server.delete(self._post(message))

    def _once_then_again(self, make_update):
        made = []

        async def deliver():
            if made:
                self.server.updates.repeat(made[0])
            else:
                made.append(make_update())

        return deliver

    def _notice_answer(self, query):
        if waiting := self._unanswered.pop(query.id, None):
            answered, answers, room = waiting
            if query.text:
                answers.append(Message(query.id, room, neutral(query.text), link=query.link))
            answered.set()

    def _post(self, message):
        number = int(message.id.rpartition(":")[2])
        return Post(self.server.chats[int(message.room.id)], number, date=0)

    def _seen(self, post):
        return Message(
            f"{post.chat.id}:{post.number}",
            Room(str(post.chat.id), private=post.chat.type == "private"),
            neutral(post.text),
            tuple(
                tuple(Key(neutral(it["text"]), it["callback_data"]) for it in row)
                for row in post.rows
            ),
            self.server.files.get(post.photo),
            post.document,
            post.mentions,
        )
