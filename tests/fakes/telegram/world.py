"""Telegram's users and chats, and what people can do in them."""

import itertools
import time
from collections import defaultdict, deque
from dataclasses import dataclass, field

from tests.fakes.telegram.content import read_text, units
from tests.fakes.telegram.updates import Updates

BOT = {"id": 4242, "is_bot": True, "first_name": "Kostky", "username": "KostkyTestBot"}
ANONYMOUS_ADMIN = {"id": 1087968824, "is_bot": True, "first_name": "Group"}
CHANNEL_SENDER = {"id": 136817688, "is_bot": True, "first_name": "Channel"}
TELEGRAM = {"id": 777000, "is_bot": False, "first_name": "Telegram"}
FOUNDER = {"id": 4_999_999_999, "is_bot": False, "first_name": "Founder"}


@dataclass(eq=False)
class Chat:
    id: int
    type: str
    barred: str | None = None
    """Why the bot gets a 403 here."""
    writable: bool = True
    media_allowed: bool = True
    moved_to: int | None = None
    topics: set = field(default_factory=set)
    closed_topics: set = field(default_factory=set)
    channel: dict | None = None
    """The linked channel, whose comments this group holds."""
    channel_posts: set = field(default_factory=set)
    """The numbers of the channel's posts as they were copied here."""
    posts: dict = field(default_factory=dict)
    """The bot's messages that are there now, by number."""
    traffic: list = field(default_factory=list)
    """The time, method and resulting post of every send and edit."""
    reactions: dict = field(default_factory=dict)
    threads: dict = field(default_factory=dict)
    """For each message that a person has written and not deleted, its topic or post, or None."""
    last_number: int = 0
    is_outside: bool = False
    """The bot is not in it, and its messages there are those that people post inline."""
    recent: deque = field(default_factory=lambda: deque(maxlen=20))

    def next_number(self):
        self.last_number += 1
        return self.last_number

    def json(self):
        name = "first_name" if self.type == "private" else "title"
        forum = {"is_forum": True} if self.topics else {}
        return {"id": self.id, "type": self.type, name: "U Kalicha", **forum}

    def thread_fields(self, thread):
        """What marks a message as being in a topic, or among the comments under a post."""
        if not thread:
            return {}
        first = {"message_id": thread, "date": 1, "chat": self.json()}
        fields = {"message_thread_id": thread, "reply_to_message": first}
        if thread in self.topics:
            first |= {"from": FOUNDER, "forum_topic_created": {"name": "Kostky", "icon_color": 0}}
            fields["is_topic_message"] = True
        elif thread in self.channel_posts:
            origin = {"type": "channel", "chat": self.channel, "message_id": 1, "date": 1}
            first |= {"from": TELEGRAM, "sender_chat": self.channel, "forward_origin": origin}
            first |= {"is_automatic_forward": True, "text": "News"}
        else:  # The first message has been deleted.
            del fields["reply_to_message"]
        return fields


@dataclass(frozen=True, slots=True)
class Post:
    """One version of one of the bot's messages."""

    chat: Chat = field(repr=False)
    number: int
    date: int
    topic: int | None = None
    """The forum topic that it is in, or the channel's post that it comments on."""
    text: str = ""
    source: str = ""
    """The text with its markup."""
    rows: list = field(default_factory=list)
    photo: str | None = None
    """A key of `files`."""
    document: tuple[str, bytes] | None = None
    mentions: tuple[str, ...] = ()
    silent: bool = False
    reply_to: int | None = None
    """The number of the person's message that it quotes."""

    @property
    def buttons(self):
        return [button for row in self.rows for button in row]

    def json(self):
        fields = {"message_id": self.number, "date": self.date, "chat": self.chat.json()}
        fields |= {"from": BOT, "caption" if self.photo or self.document else "text": self.text}
        fields |= self.chat.thread_fields(self.topic)
        if self.reply_to in self.chat.threads:
            quoted = {"message_id": self.reply_to, "date": 1, "chat": self.chat.json()}
            fields["reply_to_message"] = quoted
        if self.reply_to and self.chat.type == "supergroup":
            fields.setdefault("message_thread_id", self.reply_to)
        if self.rows:
            fields["reply_markup"] = {"inline_keyboard": self.rows}
        if self.photo:
            ids = {"file_id": self.photo, "file_unique_id": self.photo}
            fields["photo"] = [ids | {"width": 1, "height": 1}]
        if self.document:
            fields["document"] = {"file_id": "document", "file_unique_id": "document"}
        return fields


@dataclass(slots=True)
class Query:
    """A press. `queued_at` and `answered_at` are by `time.perf_counter`."""

    id: str
    user: dict
    expires: float
    queued_at: float
    update: dict | None = None
    answered_at: float | None = None
    text: str | None = None
    alert: bool = False
    cache_time: int = 0
    link: str | None = None


@dataclass(slots=True)
class InlineQuery:
    user: dict
    results: list | None = None
    button: dict | None = None


class World:
    def __init__(self, clock=None, history=True):
        # Telegram's clock does not step with the clock of the bot's machine.
        self.now = (lambda: clock.time) if clock else time.time
        self.history = history
        self.updates = Updates(self.now)
        self.chats = {}
        self.admins = set()
        """Ids of the users who are admins, in every group."""
        self.open_queries = {}
        self.on_post = None
        """Called with the new `Post` after every send and edit."""
        self.inline_mode = True
        """The switch at BotFather."""
        self.inline_queries = {}
        self.inline_posts = {}
        """The chat and number of each, by its inline message id."""
        self.answers = defaultdict(list)
        """By user id, the presses that were answered with a toast or an alert."""
        self._serial = itertools.count(1)
        self._query_ids = itertools.count(7_000_000_000_000_001)

    def add_user(self, name, *, admin=False, language="en", dms_open=True):
        number = 5_000_000_000 + next(self._serial)
        barred = None if dms_open else "bot can't initiate conversation with a user"
        self.chats[number] = Chat(number, "private", barred)
        if admin:
            self.admins.add(number)
        return {"id": number, "is_bot": False, "first_name": name, "language_code": language}

    def add_group(self, kind="supergroup"):
        number = -next(self._serial) - (10**12 if kind == "supergroup" else 0)
        self.chats[number] = Chat(number, kind)
        return self.chats[number]

    def add_conversation(self):
        """The bot is never told its id."""
        chat = self.add_group()
        chat.is_outside, chat.barred = True, "bot is not a member of the group chat"
        return chat

    def add_topic(self, chat):
        topic = chat.next_number()
        chat.topics.add(topic)
        return topic

    def add_channel_post(self, chat):
        """Link a channel to the group, and post in it. Comments take the result as `topic`."""
        chat.channel = {"id": chat.id - 10**9, "type": "channel", "title": "News"}
        post = chat.next_number()
        chat.channel_posts.add(post)
        return post

    def private(self, user):
        return self.chats[user["id"]]

    def message(self, user, chat, text=None, *, topic=None, **fields):
        """A person's message, not yet delivered. `fields` are the Bot API's own."""
        message = {"message_id": chat.next_number(), "date": int(self.now()), "from": user}
        message["chat"] = chat.json()
        if self.history:
            chat.threads[message["message_id"]] = topic
        if text is not None:
            message["text"] = text
            if text.startswith("/"):
                span = {"offset": 0, "length": units(text.split()[0])}
                message["entities"] = [{"type": "bot_command", **span}]
        return message | chat.thread_fields(topic) | fields

    def say(self, user, chat, text=None, **fields):
        """Write in a chat, and return the update."""
        if chat.type == "private":
            chat.barred = None
        return self.updates.add("message", self.message(user, chat, text, **fields))

    def type_inline(self, user, text):
        """Type the bot's name and this text, in any conversation."""
        assert self.inline_mode, "the app would ask the bot nothing"
        query_id = str(next(self._query_ids))
        self.inline_queries[query_id] = InlineQuery(user)
        content = {"id": query_id, "from": user, "query": text, "offset": ""}
        self.updates.add("inline_query", content)
        return self.inline_queries[query_id]

    def choose(self, result, chat):
        """Post one of an inline query's results. The bot does not ask to be told of that."""
        content = result["input_message_content"]
        source, rows = content["message_text"], result["reply_markup"]["inline_keyboard"]
        text, _ = read_text(source, content.get("parse_mode"), caption=False)
        post = Post(chat, chat.next_number(), int(self.now()), None, text, source, rows)
        chat.posts[post.number] = post
        chat.traffic.append((self.now(), "choose", post))
        self.inline_posts[_inline_id(post)] = chat, post.number
        if self.on_post:
            self.on_post(post)
        return post

    def press(self, user, post, data):
        """Press a button with any data on any post, even a deleted one."""
        query = Query(str(next(self._query_ids)), user, self.now() + 15, time.perf_counter())
        self._forget_expired_queries()
        self.open_queries[query.id] = query
        current = post.chat.posts.get(post.number)
        inaccessible = {"message_id": post.number, "date": 0, "chat": post.chat.json()}
        content = {"id": query.id, "from": user, "chat_instance": str(post.chat.id), "data": data}
        if _inline_id(post) in self.inline_posts:
            content["inline_message_id"] = _inline_id(post)
        else:
            content["message"] = current.json() if current else inaccessible
        query.update = self.updates.add("callback_query", content)
        return query

    def delete(self, post):
        """Bots are not told of it."""
        post.chat.posts.pop(post.number, None)

    def upgrade(self, chat, user, *, announce=True):
        """Turn a group into a supergroup, which has a new id and numbers messages afresh.

        The bot is told that it has joined the new one: tdlib/telegram-bot-api#266.
        """
        new = self.add_group()
        chat.moved_to = new.id
        if announce:
            self.set_member(new, True, user)
            self.say(user, chat, migrate_to_chat_id=new.id)
            self.say(user, new, migrate_from_chat_id=chat.id)
        return new

    def set_member(self, chat, member, by=ANONYMOUS_ADMIN):
        """Add or remove the bot; in a private chat, unblock or block it."""
        private = chat.type == "private"
        reason = "bot was blocked by the user" if private else "bot was kicked from the group chat"
        chat.barred = None if member else reason
        inside = {"status": "member", "user": BOT}
        outside = {"status": "kicked", "user": BOT, "until_date": 0}
        old, new = (outside, inside) if member else (inside, outside)
        change = {"chat": chat.json(), "from": by, "date": int(self.now())}
        change |= {"old_chat_member": old, "new_chat_member": new}
        return self.updates.add("my_chat_member", change)

    def _forget_expired_queries(self):
        while self.open_queries:
            oldest = next(iter(self.open_queries.values()))
            if oldest.expires >= self.now():
                break
            del self.open_queries[oldest.id]


def _inline_id(post):
    return f"AgAA{abs(post.chat.id):x}_{post.number}"
