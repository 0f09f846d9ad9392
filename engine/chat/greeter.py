"""Greeting a group that has added the bot. A group that is stored has met it already."""

import logging
from dataclasses import replace
from typing import NamedTuple

from cachetools import LRUCache

from engine.delivery.messages import ReplyDelivery
from engine.delivery.outbox import Outbox
from engine.languages import closest_language
from engine.port import Chat, Clock, Place, Timer
from engine.runtime import Tasks
from engine.screens.settings import welcome_screen
from engine.store.connecting import StoreError
from engine.tables.loader import TableLoader
from engine.tables.table import ChatState
from engine.tables.writer import TableWriter
from engine.views.translator import Translator

log = logging.getLogger(__name__)

# A group that gets a new id seems to add the bot, and tells of its move only a moment later.
WAIT_FOR_A_MOVE = 3
_MOVES_REMEMBERED = 1000


class _Waiting(NamedTuple):
    timer: Timer
    language_hint: str | None


class Greeter:
    def __init__(
        self, loader: TableLoader, writer: TableWriter, outbox: Outbox, clock: Clock, tasks: Tasks
    ) -> None:
        self._loader = loader
        self._writer = writer
        self._outbox = outbox
        self._clock = clock
        self._tasks = tasks
        self._waiting: dict[str, _Waiting] = {}
        self._moved_to = LRUCache[str, bool](_MOVES_REMEMBERED)
        self._greeting: set[str] = set()

    def greet_soon(self, place: Place, language_hint: str | None) -> None:
        if place.chat.key not in self._waiting and place.chat.key not in self._moved_to:
            self._set_timer(place, language_hint)

    def call_off(self, platform: str, chat: str) -> None:
        if waiting := self._waiting.pop(f"{platform}:{chat}", None):
            waiting.timer.cancel()

    def note_move(self, old: Chat, new: Chat) -> None:
        """A move earns no greeting, but one that is still owed moves with the group."""
        if new.key in self._moved_to:
            return
        self._moved_to[new.key], owed = True, self._waiting.get(old.key)
        for chat in (old, new):
            self.call_off(chat.platform, chat.id)
        if owed:
            self._set_timer(Place(new), owed.language_hint)

    def stop(self) -> None:
        for it in self._waiting.values():
            it.timer.cancel()

    async def greet(self, state: ChatState, place: Place, language_hint: str | None) -> bool:
        """Greet the group if it is new, and return whether it is.

        The group is stored first, so that a crash cannot double the greeting.
        """
        key = state.chat.key
        if key in self._greeting:
            return True
        if state.is_stored:
            return False
        language = closest_language(language_hint or "") or state.settings.language
        self._greeting.add(key)
        try:
            await self._writer.save_settings(state, replace(state.settings, language=language))
        finally:
            self._greeting.remove(key)
        screen = welcome_screen(Translator(language))
        self._outbox.post(state.chat, ReplyDelivery("greeting", place, screen))
        return True

    def _set_timer(self, place: Place, language_hint: str | None) -> None:
        def begin() -> None:
            del self._waiting[place.chat.key]
            self._tasks.spawn(self._wake_and_greet(place, language_hint))

        timer = self._clock.call_later(WAIT_FOR_A_MOVE, begin)
        self._waiting[place.chat.key] = _Waiting(timer, language_hint)

    async def _wake_and_greet(self, place: Place, language_hint: str | None) -> None:
        try:
            async with self._loader.using(place.chat) as state:
                await self.greet(state, place, language_hint)
        except StoreError as error:
            log.warning("Could not greet %s: %s", place.chat.key, error)
