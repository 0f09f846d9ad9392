"""The Bot API's methods. `api_sendmessage` serves sendMessage, and so on."""

import json
import math
import re
import time
from collections import deque
from dataclasses import replace
from hashlib import sha256

from tests.fakes.telegram.content import (
    Refusal,
    bad,
    check_commands,
    check_photo,
    read_keyboard,
    read_text,
    units,
)
from tests.fakes.telegram.world import BOT, Post, World

_REACTIONS = "👍👎👌🤷🤔👀🎉"
# Outside a game, an answer may open only a link to the bot itself.
_START_LINK = re.compile(rf"https://t\.me/{BOT['username']}\?start=([A-Za-z0-9_-]{{1,64}})")
_DELETABLE_FOR = 48 * 3600
_POSTS_KEPT_WITHOUT_HISTORY = 50
# Sums of seconds since the epoch are not exact.
_ROUNDING = 1e-4


def _nested(value):
    """Forms carry anything but a string as JSON."""
    return json.loads(value) if isinstance(value, str) else value


class BotApi(World):
    def __init__(self, clock, history, flood_limits):
        super().__init__(clock, history)
        self.flood_limits = flood_limits
        self.webhook = None
        self.menus = {}
        """By language code; "" is the default."""
        self.files = {}
        self.uploads = 0
        self.on_delete = None
        """Called with each `Post` that the bot deletes."""
        self.on_answer = None
        """Called with the `Query` when a press is answered."""
        self._recent = deque(maxlen=30)

    def api_getme(self, call):
        return BOT | {"supports_inline_queries": self.inline_mode}

    def api_deletewebhook(self, call):
        self.webhook = None
        return True

    def api_setmycommands(self, call):
        commands = _nested(call["commands"])
        check_commands(commands)
        self.menus[call.get("language_code", "")] = commands
        return True

    async def api_getupdates(self, call):
        if self.webhook:
            raise Refusal(409, "Conflict: can't use getUpdates method while webhook is active")
        if "allowed_updates" in call:
            self.updates.allowed = _nested(call["allowed_updates"])
        limit = min(int(call.get("limit", 100)), 100)
        return await self.updates.poll(
            int(call.get("offset", 0)), limit, float(call.get("timeout", 0))
        )

    def api_getchat(self, call):
        chat = self._chat(call)
        gifts = ("unlimited_gifts", "limited_gifts", "unique_gifts", "premium_subscription")
        details = {"accent_color_id": 0, "max_reaction_count": 11}
        details["accepted_gift_types"] = dict.fromkeys((*gifts, "gifts_from_channels"), False)
        if chat.channel:
            details["linked_chat_id"] = chat.channel["id"]
        return chat.json() | details

    def api_getchatmember(self, call):
        """Telegram promises an answer only to a bot that is an admin, and ours never is."""
        self._active_chat(call)
        raise bad("CHAT_ADMIN_REQUIRED")

    def api_getchatadministrators(self, call):
        if self._active_chat(call).type == "private":
            raise bad("there are no administrators in the private chat")
        users = ({"id": it, "is_bot": False, "first_name": "Admin"} for it in self.admins)
        return [{"status": "creator", "user": user, "is_anonymous": False} for user in users]

    def api_answercallbackquery(self, call):
        if units(call.get("text", "")) > 200:
            raise bad("MESSAGE_TOO_LONG")
        link = _START_LINK.fullmatch(call.get("url", ""))
        if "url" in call and not link:
            raise bad("URL_INVALID")
        query = self.open_queries.pop(call["callback_query_id"], None)
        if not query or query.expires < self.now():
            raise bad("query is too old and response timeout expired or query ID is invalid")
        query.answered_at = time.perf_counter()
        query.text, query.link = call.get("text"), link and link[1]
        query.alert = _nested(call.get("show_alert", False))
        query.cache_time = int(call.get("cache_time", 0))
        if query.text and self.history:
            self.answers[query.user["id"]].append(query)
        if self.on_answer:
            self.on_answer(query)
        return True

    def api_answerinlinequery(self, call):
        query = self.inline_queries.pop(call["inline_query_id"], None)
        if not query:
            raise bad("query is too old and response timeout expired or query ID is invalid")
        results = _nested(call["results"])
        if len(results) > 50:
            raise bad("RESULTS_TOO_MUCH")
        if len({it["id"] for it in results}) < len(results):
            raise bad("RESULT_ID_DUPLICATE")
        for it in results:
            content = it["input_message_content"]
            read_text(content["message_text"], content.get("parse_mode"), caption=False)
            read_keyboard(it.get("reply_markup"))
        # Otherwise one person's results would be served to others, and to them again.
        assert _nested(call["is_personal"]) and not int(call["cache_time"])
        query.results, query.button = results, _nested(call.get("button"))
        return True

    def api_setmessagereaction(self, call):
        chat = self._chat(call)
        (reaction,) = _nested(call["reaction"])
        if reaction.get("emoji", "?") not in _REACTIONS:
            raise bad("REACTION_INVALID")
        if self.history:
            chat.reactions[int(call["message_id"])] = reaction["emoji"]
        return True

    def api_sendmessage(self, call):
        return self._send("sendMessage", call, self._text(call))

    def api_sendphoto(self, call):
        content = self._caption(call) | self._photo(call, call["photo"])
        return self._send("sendPhoto", call, content)

    def api_senddocument(self, call):
        content = self._caption(call) | self._document(call, call["document"])
        return self._send("sendDocument", call, content)

    def api_editmessagetext(self, call):
        post = self._post(call)
        if post.photo or post.document:
            raise bad("there is no text in the message to edit")
        return self._edit("editMessageText", call, post, self._text(call))

    def api_editmessagecaption(self, call):
        post = self._post(call)
        if not (post.photo or post.document):
            raise bad("there is no caption in the message to edit")
        return self._edit("editMessageCaption", call, post, self._caption(call))

    def api_editmessagemedia(self, call):
        post = self._post(call)
        media = _nested(call["media"])
        source = call.get(media["media"].removeprefix("attach://"), media["media"])
        if "inline_message_id" in call and not isinstance(source, str):
            raise bad("invalid message content specified")  # It takes no upload.
        read = self._photo if media["type"] == "photo" else self._document
        content = {"photo": None, "document": None} | self._caption(media) | read(call, source)
        return self._edit("editMessageMedia", call, post, content)

    def api_editmessagereplymarkup(self, call):
        return self._edit("editMessageReplyMarkup", call, self._post(call), {})

    def api_deletemessage(self, call):
        """Whether a deletion counts towards the flood limits is not published, so here it does."""
        chat = self._chat(call)
        post = chat.posts.get(int(call["message_id"]))
        if not post:
            raise bad("message to delete not found")
        if chat.moved_to or self.now() - post.date >= _DELETABLE_FOR:
            raise bad("message can't be deleted for everyone")
        self._spend(chat)
        self.delete(post)
        if self.on_delete:
            self.on_delete(post)
        return True

    def _chat(self, call):
        chat = self.chats.get(int(call["chat_id"]))
        if not chat:
            raise bad("chat not found")
        if chat.barred:
            raise Refusal(403, f"Forbidden: {chat.barred}")
        return chat

    def _active_chat(self, call):
        """Only sends and questions about members are told where a group has moved."""
        chat = self._chat(call)
        if chat.moved_to:
            reason = "group chat was upgraded to a supergroup chat"
            raise bad(reason, migrate_to_chat_id=chat.moved_to)
        return chat

    def _post(self, call):
        if "inline_message_id" in call:
            chat, number = self.inline_posts.get(call["inline_message_id"], (None, None))
            if not chat or number not in chat.posts:
                raise bad("MESSAGE_ID_INVALID")
            return chat.posts[number]
        chat = self._chat(call)
        # The server's source passes an edit in an upgraded group on, so this answer is a guess.
        if chat.moved_to or not chat.writable:
            raise bad("CHAT_WRITE_FORBIDDEN")
        if post := chat.posts.get(int(call["message_id"])):
            return post
        raise bad("message to edit not found")

    def _text(self, call, field="text"):
        source = call.get(field, "")
        text, mentions = read_text(source, call.get("parse_mode"), caption=field == "caption")
        return {"text": text, "source": source, "mentions": mentions}

    def _caption(self, call):
        return self._text(call, "caption")

    def _photo(self, call, source):
        if not self._chat(call).media_allowed:
            raise bad("not enough rights to send photos to the chat")
        if isinstance(source, str):
            if self.history and source not in self.files:
                raise bad("wrong file identifier/HTTP URL specified")
            return {"photo": source}
        _, png = source
        check_photo(png)
        self.uploads += 1
        file_id = sha256(png).hexdigest()
        if self.history:
            self.files[file_id] = png
        return {"photo": file_id}

    def _document(self, call, source):
        if not self._chat(call).media_allowed:
            raise bad("not enough rights to send documents to the chat")
        if not source[1]:
            raise bad("file must be non-empty")
        return {"document": source}

    def _thread(self, chat, call):
        """Outside a forum `message_thread_id` is ignored, and only a reply joins a thread."""
        if reply := _nested(call.get("reply_parameters")):
            if reply["message_id"] in chat.channel_posts:
                return reply["message_id"]
            if reply["message_id"] in chat.threads:
                return chat.threads[reply["message_id"]]
            if not reply.get("allow_sending_without_reply"):
                raise bad("message to be replied not found")
        topic = int(call.get("message_thread_id", 0)) if chat.topics else 0
        if topic and topic not in chat.topics:
            raise bad("message thread not found")
        return topic or None

    def _send(self, method, call, content):
        chat = self._active_chat(call)
        topic = self._thread(chat, call)
        if not chat.writable:
            raise bad("not enough rights to send text messages to the chat")
        if topic in chat.closed_topics:
            raise bad("TOPIC_CLOSED")
        rows = read_keyboard(_nested(call.get("reply_markup")))
        self._spend(chat)
        silent = _nested(call.get("disable_notification", False))
        number, date = chat.next_number(), int(self.now())
        quoted = (_nested(call.get("reply_parameters")) or {}).get("message_id")
        content["reply_to"] = quoted if quoted in chat.threads else None
        post = Post(chat, number, date, topic, rows=rows, silent=silent, **content)
        if not self.history and len(chat.posts) >= _POSTS_KEPT_WITHOUT_HISTORY:
            self.delete(min(chat.posts.values(), key=lambda it: (bool(it.rows), it.number)))
        return self._show(method, post)

    def _edit(self, method, call, post, content):
        if post.topic in post.chat.closed_topics:
            raise bad("TOPIC_CLOSED")
        content.pop("mentions", None)  # An edit notifies nobody.
        rows = read_keyboard(_nested(call.get("reply_markup")))
        self._spend(post.chat)
        edited = replace(post, rows=rows, **content)
        if edited == post:
            raise bad("message is not modified: specified new message content is the same")
        shown = self._show(method, edited)
        return True if "inline_message_id" in call else shown

    def _show(self, method, post):
        post.chat.posts[post.number] = post
        if self.history:
            post.chat.traffic.append((self.now(), method, post))
        if self.on_post:
            self.on_post(post)
        return post.json()

    def _spend(self, chat):
        """All changes share 1 a second a chat, 20 a minute a group and 30 a second in all."""
        if not self.flood_limits:
            return
        now = self.now()
        limits = [(chat.recent, 1, 1), (self._recent, 30, 1)]
        if chat.type != "private":
            limits.append((chat.recent, 20, 60))
        waits = [past[-most] + span - now for past, most, span in limits if len(past) >= most]
        if max(waits, default=0) > _ROUNDING:
            raise too_many_requests(math.ceil(max(waits)))
        chat.recent.append(now)
        self._recent.append(now)


def too_many_requests(seconds):
    return Refusal(429, f"Too Many Requests: retry after {seconds}", retry_after=seconds)
