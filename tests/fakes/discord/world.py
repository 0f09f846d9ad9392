"""What the loopback Discord holds, and the rules that its messages and commands must keep."""

import asyncio
import re
import unicodedata
from dataclasses import dataclass, field

EPHEMERAL, LOADING, SILENT = 64, 128, 4096
VIEW, SEND, ATTACH, SEND_IN_THREADS = 1 << 10, 1 << 11, 1 << 15, 1 << 38
USE_EXTERNAL_APPS = 1 << 50
ALL_NEEDED = VIEW | SEND | ATTACH | SEND_IN_THREADS
COMMAND, PRESS, AUTOCOMPLETE = 2, 3, 4
_WHEN = "2026-01-01T00:00:00+00:00"


class Refusal(Exception):
    def __init__(self, status, code, message=""):
        super().__init__(message)
        self.status, self.code = status, code


@dataclass(eq=False)
class User:
    id: str
    name: str
    admin: bool = False
    locale: str = "en-US"
    dms_open: bool = True
    nick: str | None = None
    may_use_external_apps: bool = True

    def json(self):
        names = {"username": f"user{self.id}", "global_name": self.name}
        return {"id": self.id, "discriminator": "0", "avatar": None, **names}

    def member_json(self):
        external = USE_EXTERNAL_APPS if self.may_use_external_apps else 0
        permissions = str(ALL_NEEDED | external | (0b111000 if self.admin else 0))
        member = {"roles": [], "flags": 0, "joined_at": _WHEN, "permissions": permissions}
        return {"user": self.json(), "nick": self.nick, **member}


BOT = User("4194304000", "Kostky")


@dataclass(eq=False)
class Guild:
    id: str
    locale: str = "en-US"
    community: bool = False
    has_bot: bool = True
    is_a_stranger: bool = False
    """It has not had the bot, which so has no excuse for calling its channels."""
    channels: list = field(default_factory=list)

    def partial_json(self):
        return {"id": self.id, "features": ["COMMUNITY"] if self.community else []}

    def json(self):
        channels = [channel.json() for channel in self.channels if not channel.parent]
        return self.partial_json() | {"name": "Hospoda", "channels": channels}


@dataclass(eq=False)
class Channel:
    """A server's channel, a thread (with a parent), or a DM: the bot's, or one between people."""

    id: str
    guild: Guild | None = None
    parent: "Channel | None" = None
    recipient: User | None = None
    people: tuple = ()
    """Of a DM that the bot is not in. With more than two it is a group, which the first owns."""
    permissions: int = ALL_NEEDED
    """The bot's. A thread goes by its parent's."""
    locale: str | None = None
    """Stands in for the server's, so that one server can serve tests in both languages."""
    archived: bool = False
    locked: bool = False
    private: bool = False
    """A private thread, which the bot is not in unless it is `invited`."""
    invited: bool = False
    messages: dict = field(default_factory=dict)
    """The public ones, by id, oldest first."""
    traffic: list = field(default_factory=list)
    last_message: str | None = None
    """The id of the newest public message, whoever wrote it, and even if it is deleted."""

    @property
    def app_permissions(self):
        return (self.parent or self).permissions

    @property
    def has_bot(self):
        return self.guild.has_bot if self.guild else not self.people

    def json(self):
        if len(self.people) > 2:
            return {"id": self.id, "type": 3, "owner_id": self.people[0].id}
        if self.people:
            return {"id": self.id, "type": 1, "recipients": [it.json() for it in self.people[1:]]}
        if self.recipient:
            return {"id": self.id, "type": 1, "recipients": [self.recipient.json()]}
        common = {"id": self.id, "guild_id": self.guild.id, "name": "kostky"}
        if not self.parent:
            return common | {"type": 0, "position": 0, "permission_overwrites": []}
        state = {"archived": self.archived, "auto_archive_duration": 60, "archive_timestamp": _WHEN}
        counts = {"message_count": 0, "member_count": 0, "thread_metadata": state}
        kind = 12 if self.private else 11
        return common | counts | {"type": kind, "parent_id": self.parent.id, "owner_id": BOT.id}

    def check_access(self):
        outside = self.private and not self.invited
        if outside or not self.has_bot or (self.guild and not self.app_permissions & VIEW):
            raise Refusal(403, 50001, "Missing Access")

    def check_may(self, permission):
        if self.guild and not self.app_permissions & permission:
            raise Refusal(403, 50013, "Missing Permissions")


@dataclass(frozen=True)
class Attachment:
    name: str
    content: bytes
    alt: str | None


@dataclass(eq=False)
class Message:
    id: str
    channel: Channel
    only_for: User | None = None
    content: str = ""
    components: list = field(default_factory=list)
    attachments: tuple = ()
    notified: tuple = ()
    loading: bool = False
    deleted: bool = False
    silent: bool = False

    @property
    def buttons(self):
        return [button for row in self.components for button in row["components"]]

    def json(self):
        return {
            "id": self.id,
            "channel_id": self.channel.id,
            "type": 0,
            "author": BOT.json(),
            "content": self.content,
            "components": self.components,
            "timestamp": _WHEN,
            "flags": (EPHEMERAL if self.only_for else 0) | (LOADING if self.loading else 0),
            "attachments": [
                {"id": str(index + 1), "filename": it.name, "size": len(it.content)}
                | {"url": "", "proxy_url": ""}
                for index, it in enumerate(self.attachments)
            ],
        }

    def write(self, body, files):
        """Apply the fields that a body has, or refuse it and change nothing."""
        content = (body.get("content", self.content) or "").strip()
        components = body.get("components", self.components)
        attachments = self.attachments
        if "attachments" in body:
            require(all(str(it["id"]) in files for it in body["attachments"]), "unknown attachment")
            attachments = tuple(
                Attachment(it["filename"], files[str(it["id"])], it.get("description"))
                for it in body["attachments"]
            )
        require(length(content) <= 2000, "content over 2000")
        _check_components(components)
        require(len(attachments) <= 10, "over 10 files")
        require(all(length(it.alt or "") <= 1024 for it in attachments), "alt text over 1024")
        if any(len(it.content) > 10 << 20 for it in attachments):
            raise Refusal(413, 40005, "Request entity too large")
        if not (content or components or attachments):
            raise Refusal(400, 50006, "Cannot send an empty message")
        self.content, self.components, self.attachments = content, components, attachments
        self.loading = False


@dataclass(eq=False)
class Interaction:
    id: str
    kind: int
    user: User
    channel: Channel
    data: dict
    pressed: Message | None
    created: float
    """By the server's `now`."""
    dispatched_at: float | None = None
    answered_at: float | None = None
    """Both by `time.perf_counter`."""
    answered: asyncio.Event = field(default_factory=asyncio.Event)
    callback: int | None = None
    """The type of the first answer."""
    original: Message | None = None
    said: list = field(default_factory=list)
    """The messages that it made, public and private."""
    choices: list | None = None
    calls: int = 0
    follow_ups: int = 0
    by_user_install: bool = False
    """The bot is not in the channel, and only a person has installed the app."""

    @property
    def token(self):
        return f"secret-{self.id}"

    @property
    def private(self):
        return [it for it in self.said if it.only_for and not it.deleted]

    def json(self):
        channel, guild = self.channel, self.channel.guild
        is_member = guild and not self.by_user_install
        payload = {
            "id": self.id,
            "application_id": BOT.id,
            "type": self.kind,
            "token": self.token,
            "version": 1,
            "data": self.data,
            "channel_id": channel.id,
            "channel": channel.json() | {"last_message_id": channel.last_message},
            "locale": self.user.locale,
            "attachment_size_limit": 10 << 20,
            "app_permissions": str(channel.app_permissions if is_member else ATTACH),
            "context": 0 if guild else 2 if channel.people else 1,
            "authorizing_integration_owners": (
                {"1": self.user.id} if self.by_user_install else {"0": guild.id if guild else "0"}
            ),
        }
        if self.pressed:
            payload["message"] = self.pressed.json()
        if not guild:
            return payload | {"user": self.user.json()}
        return payload | {
            "guild_id": guild.id,
            "guild": guild.partial_json(),
            "guild_locale": channel.locale or guild.locale,
            "member": self.user.member_json(),
        }


def length(text):
    return len(text.encode("utf-16-le")) // 2


def require(condition, flaw):
    if not condition:
        raise Refusal(400, 50035, f"Invalid Form Body: {flaw}")


def pinged(body):
    """Who a new message notifies. Without `allowed_mentions`, that is everyone it names."""
    content = body.get("content") or ""
    allowed = body.get("allowed_mentions", {"parse": ["users", "everyone"]})
    users = allowed.get("users", [])
    require(len(set(users)) == len(users) <= 100, "allowed mentions repeat, or are over 100")
    named = dict.fromkeys(re.findall(r"<@!?(\d+)>", content))
    ids = [it for it in named if it in users or "users" in allowed["parse"]]
    everyone = "everyone" in allowed["parse"] and re.search("@everyone|@here", content)
    return (*ids, "everyone") if everyone else tuple(ids)


def _check_components(rows):
    require(len(rows) <= 5, "over 5 rows")
    seen = set()
    for row in rows:
        require(1 <= len(row["components"]) <= 5, "a row holds 1 to 5 buttons")
        for button in row["components"]:
            data, label = button["custom_id"], button["label"]
            require(label.strip() and length(label) <= 80, "a label has 1 to 80 characters")
            require(1 <= len(data) <= 100, "a custom_id has 1 to 100 characters")
            require(data not in seen, "a custom_id repeats")
            seen.add(data)


def check_commands(entries, limit=100):
    require(len(entries) <= limit, "too many commands or options")
    czech = [(it.get("name_localizations") or {}).get("cs", it["name"]) for it in entries]
    require(len(set(czech)) == len({it["name"] for it in entries}) == len(entries), "same names")
    for entry, translated in zip(entries, czech, strict=True):
        for name in (entry["name"], translated):
            normal = unicodedata.normalize("NFC", name).lower()
            require(name == normal and re.fullmatch(r"[-\w]{1,32}", name), f"bad name {name!r}")
        texts = [entry["description"], *(entry.get("description_localizations") or {}).values()]
        require(all(1 <= length(text) <= 100 for text in texts), "a description has 1 to 100")
        check_commands(entry.get("options", []), limit=25)
