"""Posting a chat's message about one date's game, and bringing it up to date.

It is posted at most once unasked. That it may be out is stored before the call, so a crash or a
lost answer can cost the message but never double it.
"""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from datetime import date

from engine.daily.dates import date_in, is_night
from engine.daily.games import DailyGames
from engine.daily.standings import load_standings
from engine.delivery.messages import OldCopyDelivery
from engine.delivery.outbox import Delivery, Outbox
from engine.port import (
    Chat,
    ChatMoved,
    Clock,
    DeliveryError,
    MessageGone,
    Place,
    Platform,
    Screen,
    SlowDown,
    TryAgain,
    Unreachable,
)
from engine.screens.daily_message import daily_message
from engine.store.chats import ChatSettings, load_chats
from engine.store.connecting import StoreError
from engine.store.daily_chats import DailyMessage, Posting, change_message, load_messages
from engine.store.database import Database
from engine.tables.cache import ChatCache
from engine.views.translator import Translator

# A message that waits for a quick game to end checks this often.
LOOK_AGAIN_AFTER = 20


@dataclass(frozen=True, slots=True)
class DailyServices:
    """The parts of the engine that a delivery uses."""

    database: Database
    games: DailyGames
    cache: ChatCache
    outbox: Outbox
    clock: Clock


class DailyDelivery(Delivery):
    """Nobody is waiting for it, so it takes no call from a chat while a quick game runs there."""

    yields_to = 10

    def __init__(self, services: DailyServices, chat: Chat, day: date) -> None:
        super().__init__(f"daily:{day}")
        self._services = services
        self._chat = chat
        self._day = day

    def ready_at(self) -> float | None:
        state = self._services.cache.chats.get(self._chat.key)
        if state and any(it.play and not it.is_slow for it in state.open_tables()):
            return self._services.clock.monotonic() + LOOK_AGAIN_AFTER
        return self.retry_at

    async def deliver(self, platform: Platform) -> None:
        try:
            async with self._services.database.read() as connection:
                rows = await load_messages(connection, self._chat.key, self._services.clock.now())
                stored = await load_chats(connection, [self._chat.key])
            if stored and (row := rows.get(self._day)):
                await self._show(platform, row, stored[0][1])
        except StoreError as error:
            raise SlowDown(0) from error

    async def _show(self, platform: Platform, row: DailyMessage, settings: ChatSettings) -> None:
        if not row.is_behind:
            return
        if row.state is not Posting.DUE:
            await self._edit(platform, row, settings)
        elif self._is_timely(row, settings):
            await self._post(platform, row, settings, Place(self._chat, row.thread))
        else:
            await self._store(state=Posting.UNWANTED)

    def _is_timely(self, row: DailyMessage, settings: ChatSettings) -> bool:
        """A morning's message that was delayed is not posted at night, unless somebody asks."""
        zone, now = settings.timezone, self._services.clock.now()
        is_unwelcome = is_night(zone, now) and not row.awaits_morning
        return settings.daily and row.day == date_in(zone, now) and not is_unwelcome

    async def _edit(self, platform: Platform, row: DailyMessage, settings: ChatSettings) -> None:
        assert row.message
        if not settings.daily:
            return
        try:
            place, screen = Place(self._chat, row.thread), await self._draw(settings)
            await platform.edit(place, row.message, screen, same_picture=False)
        except MessageGone:
            # The message is deleted, or too old for more edits just now. The next request replaces
            # it. Until then `DailyChats` retries the edit, for as long as the ranking is open.
            shown = row.shown if row.awaits_morning else row.version
            await self._store(state=Posting.UNWANTED, shown=shown)
            return
        except Unreachable:
            # The edit counts as shown, so that it is tried again only after the next result.
            pass
        except TryAgain:
            # Repeating an edit does no harm, so it is tried again even if it may have arrived.
            raise TryAgain from None
        await self._store(state=Posting.DONE, shown=row.version)

    async def _post(
        self, platform: Platform, row: DailyMessage, settings: ChatSettings, place: Place
    ) -> None:
        screen = await self._draw(settings)
        await self._store(state=Posting.DONE)
        try:
            message = await platform.send(place, screen, f"daily:{row.day}:{row.message}")
        except DeliveryError as error:
            match error:
                case ChatMoved():
                    self._chat = error.to
                    await self._store(state=Posting.DUE)
                case SlowDown() | TryAgain(may_have_arrived=False):
                    await self._store(state=row.state)
                case Unreachable() if not row.message:
                    await self._store(state=Posting.UNWANTED)
            raise
        # If the message's id cannot be stored now, the first press on the message supplies it.
        with suppress(StoreError):
            await self._store(message=message, thread=place.thread, shown=row.version)
        if row.message:
            state, old = self._services.cache.get(self._chat), Place(self._chat, row.thread)
            self._services.outbox.post(self._chat, OldCopyDelivery(state, old, row.message))

    async def _draw(self, settings: ChatSettings) -> Screen:
        game, now = await self._services.games.of(self._day), self._services.clock.now()
        async with self._services.database.read() as connection:
            standings = await load_standings(connection, self._chat, settings.timezone, game, now)
        return daily_message(Translator(settings.language), standings, self._chat.private)

    async def _store(self, **changes: object) -> None:
        key, day = self._chat.key, self._day
        await self._services.database.write(lambda it: change_message(it, key, day, **changes))


class AskedDailyDelivery(DailyDelivery):
    """The answer to a command: a new copy at the end of the chat, in place of any older one."""

    yields_to = 1

    def __init__(
        self,
        services: DailyServices,
        place: Place,
        day: date,
        on_refused: Callable[[DeliveryError], None],
    ) -> None:
        super().__init__(services, place.chat, day)
        self.key = f"daily-asked:{day}"
        self._thread = place.thread
        self._on_refused = on_refused

    def ready_at(self) -> float | None:
        return self.retry_at

    def retry_after(self, error: DeliveryError) -> float | None:
        if isinstance(error, Unreachable):
            self._on_refused(error)
        return super().retry_after(error)

    async def _show(self, platform: Platform, row: DailyMessage, settings: ChatSettings) -> None:
        await self._post(platform, row, settings, Place(self._chat, self._thread))
