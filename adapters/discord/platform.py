"""Messages that the bot sends and edits on its own initiative."""

import hashlib
from dataclasses import replace
from typing import Any

from cachetools import LRUCache, TTLCache

from adapters.discord.budget import Budget
from adapters.discord.config import NAME, DiscordConfig
from adapters.discord.errors import NoAccess, TokenSpent
from adapters.discord.follow_ups import MOST_FOLLOW_UPS, TOKEN_LIFE, FollowUps
from adapters.discord.gateway import Gateway
from adapters.discord.render import Body, Json, Renderer
from adapters.discord.rest import Rest
from adapters.scrollback import LINES_A_MESSAGE, Scrollback, lines_of
from engine.port import (
    Chat,
    Clock,
    MessageGone,
    Obstacle,
    Place,
    Reach,
    Screen,
    SlowDown,
    Traits,
    TryAgain,
    Unreachable,
)

_NONCE_LENGTH = 25
_REMEMBERED = 20_000
# Seconds for which a refused edit is not tried again while a token serves, as 403s earn a ban too.
_REFUSAL_LIFE = 60
# An interaction names only its channel's last message. If that is new, people are taken to have
# written one more for every so many seconds since the bot last looked.
_SECONDS_A_MESSAGE = 5


class DiscordPlatform:
    name = NAME
    traits = Traits(
        tables_per_chat=5,
        button_rows=5,
        pictures=True,
        mentions_a_message=20,
        answers_last=TOKEN_LIFE,
    )

    def __init__(self, config: DiscordConfig, gateway: Gateway, clock: Clock) -> None:
        self.rest = Rest(gateway, config, clock)
        self.renderer = Renderer()
        self.dm_channels: LRUCache[str, str] = LRUCache(_REMEMBERED)
        self.needs_invitation: LRUCache[str, bool] = LRUCache(_REMEMBERED)
        """By thread: whether it is private, in a channel that the bot can see."""
        self.token_paths: TTLCache[str, str] = TTLCache(_REMEMBERED, TOKEN_LIFE, clock.monotonic)
        """By message: the path that edits it with the token of its newest interaction."""
        self.follow_ups = FollowUps(clock)
        self._refused: TTLCache[str, bool] = TTLCache(_REMEMBERED, _REFUSAL_LIFE, clock.monotonic)
        self._last_paths: LRUCache[str, str] = LRUCache(_REMEMBERED)
        self._scrollback = Scrollback(clock)
        self._looked_at: LRUCache[str, float] = LRUCache(_REMEMBERED)
        self._clock = clock
        self._budget = Budget(max(1, int(config.calls_per_second * config.share)), clock)
        self.shards = config.shards
        self._config = config
        self._gateway = gateway

    def listening(self) -> bool:
        """In an outage presses may still arrive, but they cannot be answered."""
        return self._gateway.listening() and not self.rest.in_outage()

    def owns(self, chat: Chat) -> bool:
        return self._config.owns(chat)

    def reserve(self, chat: Chat) -> float:
        """A chat's next call mostly goes where its last one went, so it waits for that bucket."""
        return (
            self.rest.outage_wait()
            or self.rest.bucket_wait(self._last_paths.get(chat.id, ""))
            or self._budget.reserve(chat)
        )

    def reserve_or_raise(self, chat: Chat) -> None:
        """Take the right to a call that the engine has not reserved."""
        if wait := self.reserve(chat):
            raise SlowDown(wait)

    async def send(self, place: Place, screen: Screen, key: str) -> str:
        body = await self.renderer.body(screen)
        if place.reach is Reach.ANSWERS:
            return await self._follow_up(place, screen, body.posting(screen))
        nonce = hashlib.sha256(f"{place}{key}".encode()).hexdigest()[:_NONCE_LENGTH]
        once = replace(
            body, json=body.posting(screen).json | {"nonce": nonce, "enforce_nonce": True}
        )
        try:
            sent = await self._call(place, "POST", "/messages", once)
        except TryAgain:
            # The nonce makes a second try safe even if the first one arrived.
            raise TryAgain(may_have_arrived=False) from None
        except MessageGone as error:
            # Only an archived thread that the bot may not reopen refuses a new message this way.
            raise Unreachable(Obstacle.THREAD_CLOSED, str(error)) from None
        message: str = sent["id"]
        if _looks(sent) != _looks(body.json):
            # The nonce brought back an earlier try, and the screen has moved on since.
            try:
                await self.patch(place, message, body)
            except MessageGone:
                return await self.send(place, screen, f"{key}:{message}")
        self.note_posted(place, message, screen)
        return message

    async def edit(self, place: Place, message: str, screen: Screen, same_picture: bool) -> None:
        await self.patch(place, message, await self.renderer.body(screen, same_picture))
        self.note_edited(place, message, screen)

    async def delete(self, place: Place, message: str) -> None:
        await self._change(place, message, "DELETE", None)
        self._scrollback.resized(place, int(message), 0)

    async def strip_buttons(self, place: Place, message: str) -> None:
        await self.patch(place, message, Body({"components": []}))

    def lines_below(self, place: Place, message: str) -> int:
        return self._scrollback.lines_below(place, int(message))

    def note_posted(self, place: Place, message: str, screen: Screen) -> None:
        self._look(place)
        self._scrollback.saw(place, int(message), lines_of(screen))

    def note_edited(self, place: Place, message: str, screen: Screen) -> None:
        self._scrollback.resized(place, int(message), lines_of(screen))

    def note_last_message(self, place: Place, message: str) -> None:
        unwatched = self._look(place)
        if int(message) > self._scrollback.newest(place):
            messages = 1 + int(unwatched // _SECONDS_A_MESSAGE)
            self._scrollback.saw(place, int(message), messages * LINES_A_MESSAGE)

    def _look(self, place: Place) -> float:
        """Seconds since the place's last message was last known, or 0 if it never was."""
        key, now = place.thread or place.chat.id, self._clock.monotonic()
        before, self._looked_at[key] = self._looked_at.get(key, now), now
        return now - before

    async def patch(self, place: Place, message: str, body: Body) -> None:
        await self._change(place, message, "PATCH", body)

    async def _follow_up(self, place: Place, screen: Screen, body: Body) -> str:
        webhook = self.follow_ups.take(place)
        self._last_paths[place.chat.id] = webhook.path
        try:
            message: str = (await self.rest.respond("POST", webhook.path, body))["id"]
        except TokenSpent:
            webhook.follow_ups = MOST_FOLLOW_UPS
            raise
        self.token_paths[message] = f"{webhook.path}/messages/{message}"
        self.note_posted(place, message, screen)
        return message

    async def _change(self, place: Place, message: str, method: str, body: Body | None) -> None:
        """Edit or delete as the bot or, where that is refused, with an interaction's token."""
        try:
            if place.ephemeral or place.reach is Reach.ANSWERS:
                if not await self._by_token(place, message, method, body):
                    raise MessageGone("its last token has run out")
                return
            if message in self._refused and await self._by_token(place, message, method, body):
                return
            try:
                await self._call(place, method, f"/messages/{message}", body)
            except Unreachable:
                if not await self._by_token(place, message, method, body):
                    raise
                self._refused[message] = True
        except TryAgain:
            # Neither shows anything twice.
            raise TryAgain(may_have_arrived=False) from None

    async def _by_token(self, place: Place, message: str, method: str, body: Body | None) -> bool:
        path = self.token_paths.get(message)
        if path is None:
            return False
        if not place.ephemeral:
            self._last_paths[place.chat.id] = path
        try:
            await self.rest.respond(method, path, body)
        except (TokenSpent, Unreachable):
            # A press may have brought a newer token during the call.
            if self.token_paths.get(message) == path:
                del self.token_paths[message]
            return False
        return True

    async def _call(self, place: Place, method: str, within_channel: str, body: Body | None) -> Any:
        path = f"/channels/{await self._channel(place)}{within_channel}"
        self._last_paths[place.chat.id] = path
        try:
            return await self.rest.call(method, path, body)
        except NoAccess as error:
            if place.thread and self.needs_invitation.get(place.thread, True):
                raise Unreachable(Obstacle.NOT_IN_THREAD, error.detail) from None
            raise

    async def _channel(self, place: Place) -> str:
        chat = place.chat
        if not chat.private:
            return place.thread or chat.id
        if chat.id not in self.dm_channels:
            opened = await self.rest.call(
                "POST", "/users/@me/channels", Body({"recipient_id": chat.id})
            )
            self.dm_channels[chat.id] = opened["id"]
            # Opening the channel has used up the call that was reserved.
            self.reserve_or_raise(chat)
        return self.dm_channels[chat.id]


def _looks(message: Json) -> tuple[str, list[str]]:
    rows = message.get("components", ())
    return message["content"], [button["custom_id"] for row in rows for button in row["components"]]
