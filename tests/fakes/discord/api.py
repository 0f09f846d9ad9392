"""The loopback Discord's REST routes. Each handler returns its JSON reply, or None for a 204."""

import base64
import re
import time
from collections import OrderedDict

from tests.fakes.discord import world
from tests.fakes.discord.world import BOT, EPHEMERAL, Message, Refusal, require

TOKEN_LIFE = 15 * 60
FOLLOW_UPS_BY_USER_INSTALL = 5
NONCE_LIFE = 3 * 60
NEW_MESSAGE, THINK, ACKNOWLEDGE, UPDATE, SUGGEST = 4, 5, 6, 7, 8
_FIRST_ANSWERS = {
    world.COMMAND: (NEW_MESSAGE, THINK),
    world.PRESS: (NEW_MESSAGE, THINK, ACKNOWLEDGE, UPDATE),
    world.AUTOCOMPLETE: (SUGGEST,),
}
# A route's name is its handler's, and its key in the call counter and in faults.
ROUTES = [
    (method, re.compile("/api/v10" + path.replace("*", "([^/]+)")), name)
    for method, path, name in (
        ("POST", "/interactions/*/*/callback", "callback"),
        ("POST", "/webhooks/*/*", "follow_up"),
        ("PATCH", "/webhooks/*/*/messages/@original", "edit_original"),
        ("PATCH", "/webhooks/*/*/messages/*", "edit_follow_up"),
        ("DELETE", "/webhooks/*/*/messages/@original", "delete_original"),
        ("DELETE", "/webhooks/*/*/messages/*", "delete_follow_up"),
        ("POST", "/channels/*/messages", "send"),
        ("DELETE", "/channels/*/messages/*", "delete"),
        ("PATCH", "/channels/*/messages/*", "edit"),
        ("POST", "/users/@me/channels", "open_dm"),
        ("GET", "/users/@me", "me"),
        ("GET", "/oauth2/applications/@me", "application"),
        ("GET", "/gateway/bot", "gateway"),
        ("GET", "/applications/*/commands", "list_commands"),
        ("PUT", "/applications/*/commands", "put_commands"),
        ("GET", "/applications/*/emojis", "list_emoji"),
        ("POST", "/applications/*/emojis", "add_emoji"),
    )
]
BY_WEBHOOK = ("follow_up", "edit_original", "edit_follow_up", "delete_original", "delete_follow_up")
BY_INTERACTION_TOKEN = ("callback", *BY_WEBHOOK)
BY_CHANNEL = ("send", "edit", "delete")
ENTRY_POINT = 4


class Api:
    def __init__(self, server):
        self._server = server
        self._nonces = OrderedDict()

    # Interactions

    def callback(self, call, interaction_id, token):
        server, it = self._server, self._server.interactions.get(token)
        if it is None or it.id != interaction_id or it.dispatched_at is None:
            raise Refusal(404, 10062, "Unknown interaction")
        it.calls += 1
        if it.callback:
            raise Refusal(400, 40060, "Interaction has already been acknowledged.")
        if time.perf_counter() - it.dispatched_at > server.answer_within:
            raise Refusal(404, 10062, "Unknown interaction")
        kind, data = call.body["type"], call.body.get("data", {})
        require(kind in _FIRST_ANSWERS[it.kind], "a callback of the wrong type")
        if kind == NEW_MESSAGE:
            it.original = self._say(it, data, call.files)
        elif kind == THINK:
            it.original = self._say(it, data, call.files, loading=True)
        elif kind == SUGGEST:
            require(len(data["choices"]) <= 25, "over 25 choices")
            texts = [text for choice in data["choices"] for text in choice.values()]
            require(all(1 <= world.length(text) <= 100 for text in texts), "a choice has 1 to 100")
            it.choices = data["choices"]
        else:
            if kind == UPDATE:
                self._rewrite(it.pressed, data, call.files)
            it.original = it.pressed
        it.callback, it.answered_at = kind, time.perf_counter()
        it.answered.set()
        if call.query.get("with_response") not in ("1", "true"):
            return None
        shown = {"message": it.original.json()} if kind in (NEW_MESSAGE, UPDATE) else {}
        return {"interaction": {"id": it.id, "type": it.kind}, "resource": {"type": kind, **shown}}

    def follow_up(self, call, application, token):
        it = self._answered(application, token)
        it.follow_ups += 1
        if it.by_user_install and it.follow_ups > FOLLOW_UPS_BY_USER_INSTALL:
            raise Refusal(400, 40094, "This interaction has hit the maximum number of follow ups")
        if it.original and it.original.loading:
            # It fills the thinking message, and is as public as that, whatever its own flags say.
            return self._rewrite(it.original, call.body, call.files).json()
        return self._say(it, call.body, call.files).json()

    def edit_original(self, call, application, token):
        original = self._answered(application, token).original
        return self._rewrite(original, call.body, call.files).json()

    def edit_follow_up(self, call, application, token, message_id):
        said = {message.id: message for message in self._answered(application, token).said}
        return self._rewrite(said.get(message_id), call.body, call.files).json()

    def delete_original(self, call, application, token):
        self._delete(_existing(self._answered(application, token).original))

    def delete_follow_up(self, call, application, token, message_id):
        said = {message.id: message for message in self._answered(application, token).said}
        self._delete(_existing(said.get(message_id)))

    def _answered(self, application, token):
        it = self._server.interactions.get(token)
        if it is None or not it.callback or application != BOT.id:
            raise Refusal(404, 10015, "Unknown Webhook")
        it.calls += 1
        if self._server.now() - it.created > TOKEN_LIFE:
            raise Refusal(401, 50027, "Invalid Webhook Token")
        return it

    def _say(self, interaction, body, files, loading=False):
        is_barred = interaction.channel.guild and not interaction.user.may_use_external_apps
        is_hidden = body.get("flags", 0) & EPHEMERAL or (interaction.by_user_install and is_barred)
        only_for = interaction.user if is_hidden else None
        message = self._create(interaction.channel, body, files, only_for, loading)
        interaction.said.append(message)
        return message

    # Channels

    def send(self, call, channel_id):
        channel, now = self._channel(channel_id), self._server.now()
        channel.check_may(world.SEND_IN_THREADS if channel.parent else world.SEND)
        if call.files:
            channel.check_may(world.ATTACH)
        if channel.locked:
            raise Refusal(403, 160005, "Thread is locked")
        if channel.recipient and not channel.recipient.dms_open:
            raise Refusal(403, 50007, "Cannot send messages to this user")
        nonce = call.body.get("nonce")
        require(len(nonce or "") <= 25, "nonce over 25")
        while self._nonces and next(iter(self._nonces.values()))[0] < now - NONCE_LIFE:
            self._nonces.popitem(last=False)
        if call.body.get("enforce_nonce") and nonce in self._nonces:
            return self._nonces[nonce][1].json()
        message = self._create(channel, call.body, call.files)
        channel.archived = False
        if nonce:
            self._nonces[nonce] = now, message
        return message.json()

    def edit(self, call, channel_id, message_id):
        channel = self._channel(channel_id)
        if channel.archived:
            raise Refusal(400, 50083, "Thread is archived")
        if call.files:
            channel.check_may(world.ATTACH)
        return self._rewrite(channel.messages.get(message_id), call.body, call.files).json()

    def delete(self, call, channel_id, message_id):
        """A bot needs no permission to delete its own message, beyond seeing the channel."""
        channel = self._channel(channel_id)
        if channel.archived:
            raise Refusal(400, 50083, "Thread is archived")
        self._delete(_existing(channel.messages.get(message_id)))

    def open_dm(self, call):
        user = self._server.users.get(str(call.body["recipient_id"]))
        if user is None:
            raise Refusal(404, 10013, "Unknown User")
        return self._server.dm(user).json()

    def _channel(self, channel_id):
        channel = self._server.channels.get(channel_id)
        if channel is None:
            raise Refusal(404, 10003, "Unknown Channel")
        if channel.people or (channel.guild and channel.guild.is_a_stranger):
            self._server.flaws.append(f"a call to channel {channel_id}, which the bot is not in")
        channel.check_access()
        return channel

    def _create(self, channel, body, files, only_for=None, loading=False):
        message = Message(self._server.new_id("message"), channel, only_for, loading=loading)
        if not loading:
            message.write(body, files)
            message.notified = world.pinged(body)
            message.silent = bool(body.get("flags", 0) & world.SILENT)
        if not only_for:
            channel.last_message = message.id
            channel.messages[message.id] = message
        self._server.record("send", message)
        return message

    def _delete(self, message):
        self._server.delete(message)
        if self._server.on_delete:
            self._server.on_delete(message)

    def _rewrite(self, message, body, files):
        require(not body.get("flags", 0) & world.SILENT, "an edit cannot silence a message")
        _existing(message).write(body, files)
        self._server.record("edit", message)
        return message

    # The application

    def me(self, call):
        return BOT.json() | {"username": BOT.name, "bot": True}

    def application(self, call):
        blanks = {"description": "", "icon": None, "verify_key": "", "owner": BOT.json()}
        rights = {"bot_public": True, "bot_require_code_grant": False}
        endpoint = {"interactions_endpoint_url": self._server.interactions_endpoint}
        installs = {it: {} for it in ("01" if self._server.user_install else "0")}
        settings = {**rights, **endpoint, "integration_types_config": installs}
        return {"id": BOT.id, "name": BOT.name, **blanks, **settings}

    def gateway(self, call):
        server = self._server
        logins = {"total": 1000, "remaining": server.logins_left, "reset_after": 3_600_000}
        limit = logins | {"max_concurrency": 16}
        return {"url": server.gateway_url, "shards": server.shards, "session_start_limit": limit}

    def list_commands(self, call, application):
        localised = call.query.get("with_localizations") in ("1", "true")
        return [_as_stored(it, localised) for it in self._server.commands]

    def put_commands(self, call, application):
        world.check_commands(call.body)
        for_users = any(1 in it.get("integration_types", ()) for it in call.body)
        require(self._server.user_install or not for_users, "User Install is not enabled")
        if _entry_points(self._server.commands) - _entry_points(call.body):
            raise Refusal(400, 50240, "A bulk update cannot remove the Entry Point command")
        ids = {"application_id": application, "version": "1"}
        self._server.commands = [{"id": self._server.new_id()} | it | ids for it in call.body]
        return self._server.commands

    def list_emoji(self, call, application):
        return {"items": [{"id": id, "name": name} for name, id in self._server.emoji.items()]}

    def add_emoji(self, call, application):
        name, image = call.body["name"], call.body["image"].removeprefix("data:image/png;base64,")
        require(re.fullmatch(r"\w{2,32}", name) and name not in self._server.emoji, "emoji name")
        png = base64.b64decode(image)
        require(png.startswith(b"\x89PNG") and len(png) <= 256 << 10, "emoji image")
        return {"id": self._server.add_emoji(name), "name": name}


def _entry_points(commands):
    return {it["name"] for it in commands if it["type"] == ENTRY_POINT}


def _existing(message):
    if message is None or message.deleted:
        raise Refusal(404, 10008, "Unknown Message")
    return message


def _as_stored(entry, localised):
    """Discord drops empty fields, and gives translations only on request."""
    kept = {key: it for key, it in entry.items() if it and (localised or "localiz" not in key)}
    if "options" in kept:
        kept["options"] = [_as_stored(option, localised) for option in kept["options"]]
    return kept
