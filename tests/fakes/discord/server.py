"""Discord's REST API and gateway on 127.0.0.1, for tests, drills and benchmarks.

    async with DiscordServer() as server:
        jana, channel = server.add_user("Jana"), server.add_channel()
        ...  # start a bot with server.environment, then: await server.gateway.connected()
        asked = await server.deliver(server.command(jana, channel, "play", game="sestnact"))
        await asked.answered.wait()
        await server.deliver(server.press(jana, asked.original, "some-custom-id"))

Making an interaction and delivering it are separate steps, so that a test can repeat and reorder
deliveries. `server.gateway` reconnects, cuts and closes connections.

    server.fail(403, 400001, on=lambda call: call.files, times=3)  # see `Fault`
    server.fail(502, on=["send"], applied=True)                    # after the call took effect
    server.buckets = Buckets(calls=5, seconds=5)                   # rate limits, with headers
"""

import asyncio
import json
import math
import socket
import time
from collections import Counter, OrderedDict

from aiohttp import web

from tests.fakes import traffic
from tests.fakes.discord import world
from tests.fakes.discord.api import BY_INTERACTION_TOKEN, ROUTES, Api
from tests.fakes.discord.faults import Call, Fault, json_response
from tests.fakes.discord.gateway import Gateway
from tests.fakes.discord.world import Channel, Guild, Interaction, Refusal, User

# Without history, the server forgets all but this many.
_KEPT_INTERACTIONS = 20_000
_KEPT_MESSAGES = 50


class DiscordServer:
    token = "loopback.discord.token"

    def __init__(self, *, history=True, now=time.monotonic, answer_within=3.0, shards=1):
        self.history = history
        self.now = now
        """Ages tokens and nonces."""
        self.answer_within = answer_within or math.inf
        """Real seconds for a first answer."""
        self.shards = shards
        """What it recommends, and what `add_guild` counts with."""
        self.delay = 0
        """Real seconds before each answer."""
        self.logins_left = 1000
        self.interactions_endpoint = None
        self.user_install = False
        """The switch in the portal. Everybody is then taken to have installed the app."""
        self.gateway = Gateway(self)
        self.users, self.channels, self.guilds = {}, {}, []
        self.commands, self.emoji = [], {}
        self.interactions = OrderedDict()
        self.faults = []
        self.chaos = None
        """Given each `Call`, may return a `Fault` for it."""
        self.buckets = None
        self.on_the_way = None
        """Awaited with each `Call` before it arrives, to hold it up as a slow network does."""
        self.on_message = None
        """Given "send" or "edit" and the message, private ones too."""
        self.on_delete = None
        """Given each message that the bot deletes."""
        self.calls = Counter()
        """By route name."""
        self.refusals = Counter()
        """By error code, injected faults apart."""
        self.flaws = []
        """Requests that no correct bot makes."""
        self._api = Api(self)
        self._dms = {}
        self._counts = Counter()

    async def start(self, port=0):
        self._http = web.Server(self._handle, access_log=None, handler_cancellation=False)
        listener = socket.create_server(("127.0.0.1", port), backlog=1024)
        self.port = listener.getsockname()[1]
        # asyncio turns Nagle's delay off only on sockets that it made itself.
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        self._listener = await asyncio.get_running_loop().create_server(
            self._http, sock=listener, backlog=1024
        )
        self.api_url = f"http://127.0.0.1:{self.port}/api/v10"
        self.gateway_url = f"ws://127.0.0.1:{self.port}/gateway"
        return self

    async def close(self):
        self._listener.close()
        self.gateway.cut()
        self._http.pre_shutdown()
        await self._http.shutdown(0.01)

    __aenter__ = start

    async def __aexit__(self, *error):
        await self.close()

    @property
    def environment(self):
        urls = {"DISCORD_API_URL": self.api_url, "DISCORD_GATEWAY_URL": self.gateway_url}
        return {"DISCORD_TOKEN": self.token, **urls}

    # The world

    def new_id(self, series="other"):
        """Snowflakes in separate series, so that dice salts do not depend on messages sent."""
        self._counts[series] += 1
        first = {"other": 1, "message": 2, "interaction": 3}[series] * 10**11
        return str(first + self._counts[series] << 22)

    def add_user(self, name, **traits):
        user = User(self.new_id(), name, **traits)
        self.users[user.id] = user
        return user

    def add_guild(self, shard=None, **traits):
        """A bot that is connected already hears of it only through `join`."""
        guild = Guild(self.new_id(), **traits)
        while shard is not None and (int(guild.id) >> 22) % self.shards != shard:
            guild.id = self.new_id()
        self.guilds.append(guild)
        return guild

    def add_channel(self, guild=None, **traits):
        guild = guild or (self.guilds[0] if self.guilds else self.add_guild())
        channel = Channel(self.new_id(), guild, **traits)
        self.channels[channel.id] = channel
        guild.channels.append(channel)
        return channel

    def add_thread(self, parent, **traits):
        return self.add_channel(parent.guild, parent=parent, locale=parent.locale, **traits)

    def dm(self, user):
        if user.id not in self._dms:
            channel = Channel(str(int(user.id) + 1), recipient=user)
            self._dms[user.id] = self.channels[channel.id] = channel
        return self._dms[user.id]

    def add_dm_between(self, *people):
        channel = Channel(self.new_id(), people=people)
        self.channels[channel.id] = channel
        return channel

    def add_emoji(self, name):
        self.emoji[name] = self.new_id()
        return self.emoji[name]

    def delete(self, message):
        """Silently, as for a bot without the message intent."""
        message.deleted, message.loading = True, False
        message.channel.messages.pop(message.id, None)

    async def join(self, guild):
        guild.has_bot, guild.is_a_stranger = True, False
        await self.gateway.dispatch(guild, "GUILD_CREATE", guild.json())

    async def kick(self, guild):
        guild.has_bot = False
        await self.gateway.dispatch(guild, "GUILD_DELETE", {"id": guild.id})

    async def delete_channel(self, channel):
        del self.channels[channel.id]
        channel.guild.channels.remove(channel)
        await self.gateway.dispatch(channel.guild, "CHANNEL_DELETE", channel.json())

    def record(self, verb, message):
        channel = message.channel
        if self.history and not message.only_for:
            shown = (message.content, message.components, message.attachments, message.notified)
            channel.traffic.append((verb, message.id, *shown))
        elif not self.history and len(channel.messages) > 2 * _KEPT_MESSAGES:
            for old in list(channel.messages.values())[:-_KEPT_MESSAGES]:
                self.delete(old)
        if self.on_message:
            self.on_message(verb, message)

    # What users do

    def command(self, user, channel, name, /, **options):
        """An option's value is text or a `User`."""
        data = {"id": "1", "type": 1, "name": name, "options": []}
        for option, value in options.items():
            kind = 3
            if isinstance(value, User):
                members = {value.id: {"nick": value.nick}}
                data["resolved"] = {"users": {value.id: value.json()}, "members": members}
                kind, value = 6, value.id
            data["options"].append({"name": option, "type": kind, "value": value})
        return self._interaction(world.COMMAND, user, channel, data)

    def autocomplete(self, user, channel, name, option, typed):
        options = [{"name": option, "type": 3, "value": typed, "focused": True}]
        data = {"id": "1", "type": 1, "name": name, "options": options}
        return self._interaction(world.AUTOCOMPLETE, user, channel, data)

    def press(self, user, message, data):
        assert message.only_for in (None, user), "nobody else sees an ephemeral message"
        data = {"component_type": 2, "custom_id": data}
        return self._interaction(world.PRESS, user, message.channel, data, message)

    async def deliver(self, interaction):
        """With no bot connected it is lost, unless the session is resumed in time."""
        interaction.dispatched_at = interaction.dispatched_at or time.perf_counter()
        guild = interaction.channel.guild
        await self.gateway.dispatch(guild, "INTERACTION_CREATE", interaction.json())
        return interaction

    def _interaction(self, kind, user, channel, data, pressed=None):
        it = Interaction(self.new_id("interaction"), kind, user, channel, data, pressed, self.now())
        it.by_user_install = self.user_install and not channel.has_bot
        if it.by_user_install and kind == world.COMMAND:
            (listed,) = (entry for entry in self.commands if entry["name"] == data["name"])
            assert 1 in listed["integration_types"], "the app would not offer this command here"
            assert (0 if channel.guild else 2) in listed["contexts"]
        self.interactions[it.token] = it
        if not self.history and len(self.interactions) > _KEPT_INTERACTIONS:
            self.interactions.popitem(last=False)
        return it

    # HTTP

    def fail(self, status=None, code=0, **details):
        self.faults.append(Fault(status, code, **details))

    async def _handle(self, request):
        if request.path.rstrip("/") == "/gateway":
            return await self.gateway.serve(request)
        if not request.path.startswith("/api/v10/"):
            return web.Response(status=404)
        try:
            body, files = await _read(request)
        except ConnectionError:
            return web.Response(status=400)
        traffic.record("discord", request, body, {name: len(it) for name, it in files.items()})
        for method, pattern, route in ROUTES:
            if method == request.method and (match := pattern.fullmatch(request.path)):
                agent = request.headers.get("User-Agent", "")
                call = Call(route, body or {}, files, request.query, match.groups(), agent)
                return await self._answer(request, call)
        return json_response(404, {"code": 0, "message": "404: Not Found"})

    async def _answer(self, request, call):
        if self.on_the_way:
            await self.on_the_way(call)
        self.calls[call.route] += 1
        authorised = request.headers.get("Authorization") == f"Bot {self.token}"
        if not authorised and call.route not in BY_INTERACTION_TOKEN:
            return json_response(401, {"code": 0, "message": "401: Unauthorized"})
        limits, overrun = self.buckets.take(call, self.now()) if self.buckets else ({}, None)
        fault = overrun or self._fault_for(call)
        response = self._apply(call) if fault is None or fault.applied else None
        if pause := self.delay + (fault.stall if fault else 0):
            await asyncio.sleep(pause)
        response = fault.response(request) if fault else response
        response.headers.update(limits)
        return response

    def _apply(self, call):
        try:
            reply = getattr(self._api, call.route)(call, *call.ids)
        except Refusal as refusal:
            self.refusals[refusal.code] += 1
            if refusal.code in (50006, 50035):
                self.flaws.append(f"{call.route}: {refusal}")
            return json_response(refusal.status, {"code": refusal.code, "message": str(refusal)})
        return web.Response(status=204) if reply is None else json_response(200, reply)

    def _fault_for(self, call):
        for fault in self.faults:
            if fault.hits(call):
                fault.times -= 1
                self.faults = [it for it in self.faults if it.times > 0]
                return fault
        return self.chaos(call) if self.chaos else None


async def _read(request):
    if request.content_type != "multipart/form-data":
        raw = await request.read()
        return json.loads(raw) if raw else None, {}
    parts = {part.name: bytes(await part.read()) async for part in await request.multipart()}
    body = json.loads(parts.pop("payload_json"))
    return body, {name.removeprefix("files[")[:-1]: content for name, content in parts.items()}
