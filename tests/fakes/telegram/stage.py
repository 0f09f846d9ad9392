"""The stage on Telegram: the real adapter and library, against the loopback server."""

import asyncio
import re

from adapters.keycaps import KEYCAPS
from adapters.telegram import TelegramAdapter, TelegramConfig
from tests.fakes.telegram.server import TelegramServer
from tests.fakes.telegram.world import BOT, Post
from tests.support.stage import Key, Message, Room, Stage, User

_SUFFIX = f"@{BOT['username']}"


def _neutral(text):
    """Without what is Telegram's own, so that one scenario reads alike on every platform."""
    for face, keycap in KEYCAPS.items():
        text = text.replace(keycap, face)
    return text.replace(_SUFFIX, "")


class TelegramStage(Stage):
    platform = "telegram"

    async def open_platform(self):
        self.server = TelegramServer(self.clock)
        self.accounts = {}
        self._languages = {}
        await self.server.start()

    async def close_platform(self):
        await self.server.close()

    async def start_adapter(self):
        config = TelegramConfig(self.server.token, self.server.url, timeout=120)
        self.adapter = TelegramAdapter(config, self.engine, self.clock)
        await self.adapter.start()
        await self.delivered()

    async def stop_adapter(self):
        await self.adapter.stop()
        await self.adapter.close()

    async def delivered(self):
        """Wait until the bot has handled every update that the server holds."""
        async with asyncio.timeout(60):
            await self.server.updates.confirmed()
            await self.adapter.idle()

    def chat(self, room):
        return self.server.chats[int(room.id)]

    def user(self, name, *, admin=False, language="en", dms_open=True):
        account = self.server.add_user(name, admin=admin, language=language, dms_open=dms_open)
        self.accounts[str(account["id"])] = account
        return User(str(account["id"]), name)

    def group(self, *, language="en", kind="supergroup"):
        room = Room(str(self.server.add_group(kind).id))
        if language != "en":
            self._languages[room.id] = {"language_code": language}
        return room

    def thread(self, group):
        return Room(group.id, str(self.server.add_topic(self.chat(group))))

    def comments(self, group):
        """The comments under a new post of a channel that is linked to the group."""
        return Room(group.id, str(self.server.add_channel_post(self.chat(group))))

    def private(self, user):
        return Room(user.id, private=True)

    def outside(self, *users):
        return Room(str(self.server.add_conversation().id))

    async def type_inline(self, user, text):
        query = self.server.type_inline(self.accounts[user.id], text)
        await self.delivered()
        return query

    async def open_outside(self, user, room, argument):
        query = await self.type_inline(user, argument)
        return self._message(self.server.choose(query.results[0], self.chat(room)), room)

    def messages(self, room):
        posts = self.chat(room).posts.values()
        return [self._message(post, room) for post in posts if post.topic == _topic(room)]

    def traffic(self, room):
        return [
            (method, self._message(post, room))
            for _, method, post in self.chat(room).traffic
            if post.topic == _topic(room)
        ]

    def pings(self, room):
        sent = (it for method, it in self.traffic(room) if method.startswith("send"))
        return [user for message in sent for user in message.notified]

    async def send_command(self, user, room, text, about=None):
        """In a group, the only private answer that there can be is a reaction."""
        chat = self.chat(room)
        name, space, argument = text.partition(" ")
        if not room.private and re.fullmatch(r"/\w+", name):
            text = name + _SUFFIX + space + argument
        fields = {"topic": _topic(room)}
        if about:
            quoted = self.server.message(self.accounts[about.id], chat, "Na zdraví!", **fields)
            fields["reply_to_message"] = quoted
        update = self.server.say(self._account(user, room), chat, text, **fields)
        await self.delivered()
        reaction = chat.reactions.get(update["message"]["message_id"])
        return [Message("reaction", room, reaction)] if reaction else []

    async def send_press(self, user, message, data):
        query = self.server.press(self._account(user, message.room), self._post(message), data)
        await self.delivered()
        if query.answered_at is None:
            await self.engine.idle()
        if not query.text:
            return []
        return [Message(query.id, message.room, _neutral(query.text), link=query.link)]

    async def delete(self, message):
        self.server.delete(self._post(message))

    def talk(self, user, room, messages):
        for _ in range(messages):
            self.server.message(self.accounts[user.id], self.chat(room), "Na zdraví!")

    def is_silent(self, message):
        return self.chat(message.room).posts[self._post(message).number].silent

    def set_writable(self, room, writable):
        self.chat(room).writable = writable

    def fail_next(self, status, times=1):
        self.server.fail(status, times)

    async def add_bot(self, room, user):
        """Returns the update that tells of it."""
        update = self.server.set_member(self.chat(room), True, self._account(user, room))
        await self.delivered()
        return update

    async def remove_bot(self, room):
        self.server.set_member(self.chat(room), False)
        await self.delivered()

    async def upgrade(self, room, user):
        """Returns the supergroup that the room has become."""
        new = self.server.upgrade(self.chat(room), self.accounts[user.id])
        await self.delivered()
        await self.wait(self.BREATH)
        return Room(str(new.id))

    def _account(self, user, room):
        """A group has no language but that of the people who write in it."""
        return self.accounts[user.id] | self._languages.get(room.id, {})

    def _post(self, message):
        return Post(self.chat(message.room), int(message.id.rpartition(":")[2]), date=0)

    def _message(self, post, room):
        return Message(
            id=f"{post.chat.id}:{post.number}",
            room=room,
            text=_neutral(post.text),
            rows=tuple(
                tuple(Key(_neutral(button["text"]), button["callback_data"]) for button in row)
                for row in post.rows
            ),
            picture=self.server.files.get(post.photo),
            file=post.document,
            notified=post.mentions,
        )


def _topic(room):
    return int(room.thread) if room.thread else None
