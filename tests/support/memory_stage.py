"""A platform with no wire and no budget, for testing the engine by itself."""

import itertools
from dataclasses import replace

from engine.port import (
    Chat,
    Command,
    MessageGone,
    Person,
    Place,
    Press,
    SlowDown,
    Traits,
    TryAgain,
    Unreachable,
)
from tests.support.stage import Key, Message, Room, Stage, User


class _Reply:
    def __init__(self, stage, user, room):
        self.stage, self.user, self.room, self.answers = stage, user, room, []

    async def answer(self, note):
        if note:
            self.answers.append(Message("note", self.room, note.text, link=note.link))

    async def is_admin(self):
        return self.user.id in self.stage.admins


class MemoryStage(Stage):
    platform = name = "telegram"
    shards = ""
    traits = Traits(tables_per_chat=5, button_rows=10, pictures=False, mentions_a_message=5)

    def __init__(self, database_url, **engine_options):
        super().__init__(database_url, **engine_options)
        self.admins, self.languages, self.closed, self.faults = set(), {}, set(), []
        self.posted, self.calls, self.online = {}, [], True
        self._ids = map(str, itertools.count(1))

    async def open_platform(self):
        pass

    close_platform = stop_adapter = open_platform

    async def start_adapter(self):
        self.engine.connect(self)

    def user(self, name, *, admin=False, language="en", dms_open=True):
        user = User(next(self._ids), name)
        self.languages[user.id] = language
        self.admins |= {user.id} if admin else set()
        self.closed |= set() if dms_open else {user.id}
        return user

    def group(self, *, language="en"):
        room = Room(next(self._ids))
        self.languages[room.id] = language
        return room

    def thread(self, group):
        return Room(group.id, next(self._ids))

    def private(self, user):
        return Room(user.id, private=True)

    def messages(self, room):
        return [message for message in self.posted.values() if message.room == room]

    def traffic(self, room):
        return [message for message in self.calls if message.room == room]

    def pings(self, room):
        posted = {message.id: message.notified for message in self.traffic(room)}
        return [user for notified in posted.values() for user in notified]

    async def send_command(self, user, room, text, about=None):
        name, _, argument = text.removeprefix("/").partition(" ")
        fields = self._request(user, room)
        fields["has_slash"] = text.startswith("/")
        about = about and Person(about.id, about.name)
        await self.engine.command(Command(name=name, argument=argument, about=about, **fields))
        return fields["reply"].answers

    async def send_press(self, user, message, data):
        fields = self._request(user, message.room)
        await self.engine.press(Press(message=message.id, data=data, **fields))
        return fields["reply"].answers

    async def delete(self, *what):
        """A person deletes a `Message`, and the engine gives a place and an id."""
        if len(what) == 2:
            self._admit(*what)
        del self.posted[what[1] if len(what) == 2 else what[0].id]

    def set_writable(self, room, writable):
        self.closed = self.closed - {room.id} if writable else self.closed | {room.id}

    def fail_next(self, status, times=1):
        self.faults += [SlowDown(5) if status == 429 else TryAgain()] * times

    async def remove_bot(self, room):
        self.closed.add(room.id)
        await self.engine.membership_changed(self.name, room.id, member=False)

    # The engine's side

    def listening(self):
        return self.online

    def owns(self, chat):
        return True

    def reserve(self, chat):
        return 0

    async def send(self, place, screen, key):
        self._admit(place)
        return self._put(next(self._ids), place, screen, tuple(it.id for it in screen.mentions))

    async def edit(self, place, message, screen, same_picture):
        self._admit(place, message)
        self._put(message, place, screen, self.posted[message].notified)

    async def strip_buttons(self, place, message):
        self._admit(place, message)
        self.posted[message] = replace(self.posted[message], rows=())

    def lines_below(self, place, message):
        return 0

    def _admit(self, place, message=None):
        if self.faults:
            raise self.faults.pop()
        if place.chat.id in self.closed:
            raise Unreachable
        if message and message not in self.posted:
            raise MessageGone

    def _put(self, message_id, place, screen, notified):
        room = Room(place.chat.id, place.thread, place.chat.private)
        text = "\n".join(line.text for line in screen.body)
        rows = tuple(tuple(Key(it.label, it.data, it.enabled) for it in r) for r in screen.buttons)
        file = screen.file and (screen.file.name, screen.file.content)
        self.posted[message_id] = Message(message_id, room, text, rows, None, file, notified)
        self.calls.append(self.posted[message_id])
        return message_id

    def _request(self, user, room):
        return {
            "id": next(self._ids),
            "place": Place(Chat(self.name, room.id, room.private), room.thread),
            "person": Person(user.id, user.name),
            "reply": _Reply(self, user, room),
            "language_hint": self.languages[room.id],
        }
