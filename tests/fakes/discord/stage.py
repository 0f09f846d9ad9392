"""The stage on Discord: the real adapter and discord.py against the loopback server."""

import asyncio
import math
from collections import defaultdict

from adapters.discord import DiscordAdapter, DiscordConfig
from tests.fakes.discord import app as discord_app
from tests.fakes.discord.server import DiscordServer
from tests.fakes.discord.world import ALL_NEEDED
from tests.support.stage import Room, Stage, User

LOCALES = {"en": "en-US"}
# Real seconds, so that a lost update fails its test rather than hanging it.
PATIENCE = 60


class Witness:
    """Stands before an inbox and tells when it has dealt with an update."""

    def __init__(self, inbox):
        self._inbox = inbox
        self._done = defaultdict(asyncio.Event)

    def __getattr__(self, name):
        return getattr(self._inbox, name)

    async def dealt_with(self, key):
        async with asyncio.timeout(PATIENCE):
            await self._done[key].wait()

    async def command(self, command):
        await self._watch(command.id, self._inbox.command(command))

    async def press(self, press):
        await self._watch(press.id, self._inbox.press(press))

    async def membership_changed(self, platform, chat_or_server, member):
        change = self._inbox.membership_changed(platform, chat_or_server, member)
        await self._watch((chat_or_server, member), change)

    async def _watch(self, key, work):
        try:
            await work
        finally:
            self._done[key].set()


class DiscordStage(Stage):
    platform = "discord"

    async def open_platform(self):
        # A loaded machine must not miss the 3 seconds; tests of that rule set it themselves.
        self.server = await DiscordServer(now=self.clock.now, answer_within=None).start()
        self.server.user_install = True
        self.guild = self.server.add_guild(community=True)
        for pips in range(1, 7):
            self.server.add_emoji(f"die{pips}")
        self._shown = {}

    async def close_platform(self):
        await self.server.close()
        assert not self.server.flaws

    async def start_adapter(self):
        self.witness = Witness(self.engine)
        config = DiscordConfig(self.server.token, self.server.api_url, self.server.gateway_url)
        self.adapter = DiscordAdapter(config, self.witness, self.clock)
        await self.adapter.start()
        await self.adapter.prepared()

    async def stop_adapter(self):
        await self.adapter.stop()
        await self.adapter.close()

    def user(self, name, *, admin=False, language="en", dms_open=True):
        locale = LOCALES.get(language, language)
        user = self.server.add_user(name, admin=admin, locale=locale, dms_open=dms_open)
        return User(user.id, name)

    def group(self, *, language="en"):
        return Room(self.server.add_channel(self.guild, locale=LOCALES.get(language, language)).id)

    def thread(self, group):
        return Room(group.id, self.server.add_thread(self.channel(group)).id)

    def private(self, user):
        return Room(user.id, private=True)

    def outside(self, *users):
        """With nobody named, a channel of a server that has not added the bot."""
        if users:
            return Room(self.server.add_dm_between(*(self.server.users[it.id] for it in users)).id)
        guild = self.server.add_guild(has_bot=False, is_a_stranger=True)
        return Room(self.server.add_channel(guild).id)

    async def open_outside(self, user, room, argument):
        return (await self.command(user, room, f"/play {argument}")).message

    def channel(self, room):
        if room.private:
            return self.server.dm(self.server.users[room.id])
        return self.server.channels[room.thread or room.id]

    def messages(self, room):
        return [self._seen(message, room) for message in self.channel(room).messages.values()]

    def traffic(self, room):
        # Messages are numbered within the room, so that what happens elsewhere leaves no trace.
        numbers = {}
        return [
            (verb, numbers.setdefault(message, len(numbers)), *shown)
            for verb, message, *shown in self.channel(room).traffic
        ]

    def pings(self, room):
        posted = {message: notified for _, message, *_, notified in self.channel(room).traffic}
        return [user for notified in posted.values() for user in notified]

    async def send_command(self, user, room, text, about=None):
        users = self.server.users
        name, options = discord_app.fill_in(self.server.commands, text, about and users[about.id])
        command = self.server.command(users[user.id], self.channel(room), name, **options)
        return await self.deliver(command, room)

    async def send_press(self, user, message, data):
        press = self.server.press(self.server.users[user.id], self.stored(message), data)
        return await self.deliver(press, message.room)

    async def deliver(self, interaction, room):
        await self.server.deliver(interaction)
        await self.witness.dealt_with(interaction.id)
        await self.engine.idle()
        return [self._seen(message, room) for message in interaction.private]

    def reread(self, message):
        stored = self.stored(message)
        return None if stored.deleted else self._seen(stored, message.room)

    def stored(self, message):
        """The server's own record of a message that a scenario has seen."""
        return self._shown[message.id][0]

    async def delete(self, message):
        self.server.delete(self.stored(message))

    def talk(self, user, room, messages):
        for _ in range(messages):
            self.channel(room).last_message = self.server.new_id("message")

    def is_silent(self, message):
        return self.stored(message).silent

    def set_writable(self, room, writable):
        channel = self.channel(room)
        if room.private:
            channel.recipient.dms_open = writable
        else:
            (channel.parent or channel).permissions = ALL_NEEDED if writable else 0
        if not writable:
            self.expire_tokens(room)

    def expire_tokens(self, room):
        """Interactions' tokens would go on editing their messages whatever the permissions."""
        for interaction in self.server.interactions.values():
            if self.channel(room) in (interaction.channel, interaction.channel.parent):
                interaction.created = -math.inf

    def fail_next(self, status, times=1):
        self.server.fail(status, times=times, on=lambda call: call.public)

    async def remove_bot(self, room):
        if room.private:
            self.set_writable(room, False)
            return
        guild = self.channel(room).guild
        await self.server.kick(guild)
        await self.witness.dealt_with((guild.id, False))
        await self.settle()

    def _seen(self, message, room):
        state = (message.content, message.components, message.attachments)
        if self._shown.get(message.id, (None, None))[1] != state:
            files = [(it.name, it.content) for it in message.attachments]
            view = discord_app.seen(
                message.id, room, *state[:2], files, message.notified, self._name
            )
            self._shown[message.id] = message, state, view
        return self._shown[message.id][2]

    def _name(self, user_id):
        return self.server.users[user_id].name
