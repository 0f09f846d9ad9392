"""When chats get their messages about the daily game: on request, on a result, and each morning.

All that is owed is in the database, so a restart or another process's result loses nothing.
"""

import logging
from collections.abc import Callable, Collection, Mapping
from datetime import date
from functools import partial

from sqlalchemy.ext.asyncio import AsyncConnection

from engine.daily.dates import ONE_DAY, morning_after
from engine.daily.standings import load_rankings
from engine.delivery.daily_message import AskedDailyDelivery, DailyDelivery, DailyServices
from engine.port import Chat, DeliveryError, Person, Place, Platform, Timer
from engine.runtime import Tasks
from engine.store import chats, daily_chats
from engine.store.chats import ChatSettings
from engine.store.connecting import StoreError
from engine.store.daily_chats import DailyMessage, Posting
from engine.tables.table import ChatState

log = logging.getLogger(__name__)

# Every time zone's morning falls on a quarter of an hour.
LOOK_EVERY = 15 * 60
# Two chats a second leave most of a platform's calls to games, even of Telegram's thirty a second.
BETWEEN_CHATS = 0.5


class DailyChats:
    def __init__(
        self, services: DailyServices, platforms: Mapping[str, Platform], tasks: Tasks
    ) -> None:
        self._services = services
        self._database = services.database
        self._clock = services.clock
        self._platforms = platforms
        self._tasks = tasks
        self._stopped = False
        self._queue: dict[str, Chat] = {}
        self._next_look: Timer | None = None
        self._next_chat: Timer | None = None

    def look(self) -> None:
        """Find the chats that are owed something now."""
        self._tasks.spawn(self._look())

    def stop(self) -> None:
        self._stopped = True
        for timer in filter(None, (self._next_look, self._next_chat)):
            timer.cancel()

    async def enter(
        self,
        state: ChatState,
        thread: str | None,
        person: Person,
        day: date,
        *,
        pressed: str | None = None,
    ) -> None:
        """Rank the person in the chat. `pressed` is a copy of that date's message."""
        place = Place(state.chat, thread)

        async def save(connection: AsyncConnection) -> None:
            await chats.save_chat(connection, state.chat, state.settings)
            await daily_chats.enter(connection, place, day, person)
            if state.chat.private:
                # The person's board is in this chat already, so it needs no message for the date.
                await daily_chats.change_message(
                    connection, state.chat.key, day, state=Posting.DONE
                )
            elif pressed:
                await daily_chats.adopt_message(connection, place, day, pressed)
            elif state.settings.daily:
                await daily_chats.want_message(connection, place, day)

        await self._database.write(save)
        state.is_stored = True
        self._look_later()

    async def repost(
        self,
        state: ChatState,
        thread: str | None,
        day: date,
        on_refused: Callable[[DeliveryError], None],
    ) -> None:
        """Post the date's message at the end of the chat, even beside a running game."""
        place = Place(state.chat, thread)

        async def save(connection: AsyncConnection) -> None:
            await chats.save_chat(connection, state.chat, state.settings)
            await daily_chats.add_message(connection, place, day)

        await self._database.write(save)
        state.is_stored = True
        self._services.outbox.post(
            state.chat, AskedDailyDelivery(self._services, place, day, on_refused)
        )

    def catch_up(self, chat_keys: Collection[str]) -> None:
        """Bring these chats' messages up to date. Another process finds its own by looking."""
        if chat_keys:
            self._tasks.spawn(self._update_chats(chat_keys))

    def _look_later(self) -> None:
        def look() -> None:
            self._next_look = None
            self.look()

        if not self._next_look and not self._stopped:
            wait = LOOK_EVERY - self._clock.now() % LOOK_EVERY
            self._next_look = self._clock.call_later(wait, look)

    async def _look(self) -> None:
        now, platforms = self._clock.now(), list(self._platforms)
        try:
            async with self._database.read() as connection:
                if not await daily_chats.has_messages(connection, platforms, now):
                    return
                awaited = await daily_chats.awaited_mornings(connection, platforms, now)
                due = [it for it in awaited if morning_after(*it) <= now]
                found = await chats.chats_where(connection, daily_chats.needs_attention(due, now))
        except StoreError as error:
            log.warning("Could not look for daily messages, and will try again: %s", error)
            self._look_later()
            return
        self._queue |= {it.key: it for it in found if self._services.cache.serves(it)}
        # A message can fall behind with no request in its chat, as when somebody is forgotten.
        self._look_later()
        if not self._next_chat:
            self._take_next_chat()

    def _take_next_chat(self) -> None:
        self._next_chat = None
        if self._queue and not self._stopped:
            key = next(iter(self._queue))
            del self._queue[key]
            self.catch_up([key])
            self._next_chat = self._clock.call_later(BETWEEN_CHATS, self._take_next_chat)

    async def _update_chats(self, chat_keys: Collection[str]) -> None:
        try:
            async with self._database.read() as connection:
                found = await chats.load_chats(connection, chat_keys)
            for chat, settings in found:
                if self._services.cache.serves(chat):
                    await self._update_chat(chat, settings)
        except StoreError as error:
            log.warning("Could not see to a daily message, and will try again: %s", error)
            self._look_later()

    async def _update_chat(self, chat: Chat, settings: ChatSettings) -> None:
        now = self._clock.now()
        rows = await self._messages_of(chat)
        over = [it for it in rows if morning_after(it.day, settings.timezone) <= now]
        if mornings := [it for it in over if it.awaits_morning]:
            for row in mornings:
                await self._database.write(partial(_schedule_next_message, chat, settings, row))
            rows = await self._messages_of(chat)
        for row in rows:
            if row.is_behind and settings.daily:
                self._services.outbox.post(chat, DailyDelivery(self._services, chat, row.day))
                self._look_later()

    async def _messages_of(self, chat: Chat) -> list[DailyMessage]:
        async with self._database.read() as connection:
            rows = await daily_chats.load_messages(connection, chat.key, self._clock.now())
        return list(rows.values())


async def _schedule_next_message(
    chat: Chat, settings: ChatSettings, row: DailyMessage, connection: AsyncConnection
) -> None:
    """After a date that somebody has finished there, the chat is due the next date's message."""
    zone, day = settings.timezone, row.day
    await daily_chats.change_message(connection, chat.key, day, awaits_morning=False)
    if settings.daily and await load_rankings(connection, chat, zone, day, day):
        await daily_chats.want_message(connection, Place(chat, row.thread), day + ONE_DAY)
