"""Everything said in answer to one command or press.

Discord wants one first answer within 3 seconds, and that answer decides what later calls on the
token do. Two rules keep private things private whatever came first: the bot never "thinks" in
public, and it never writes a private screen to the original message unless that is its own
private placeholder.

A watchdog defers the answer when time runs short, even while a slow first answer is on its way.
Discord takes whichever arrives first, and an answer that loses is repeated as a later call.
"""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from enum import Enum, auto
from typing import Any

import discord

from adapters.discord.errors import AlreadyAnswered
from adapters.discord.follow_ups import Webhook
from adapters.discord.platform import DiscordPlatform
from adapters.discord.render import Body, Json
from engine.port import DeliveryError, Note, Place, Reach, Screen, Text, TryAgain, Urgency

log = logging.getLogger(__name__)

# Real seconds. The rest of Discord's three are for the way here and the way back.
DEFER_AFTER = 1.8

_ORIGINAL = "/messages/@original"
_NEW_MESSAGE, _THINK, _ACKNOWLEDGE, _UPDATE, _SUGGEST = 4, 5, 6, 7, 8


class _Original(Enum):
    """What the token's original message is."""

    PRESSED = auto()
    PLACEHOLDER = auto()
    """Private, and to be filled or deleted."""
    SAID = auto()
    FOREIGN = auto()
    """Another copy of the bot answered first, so nothing about the token is known."""


def answers_in_public(interaction: Json) -> bool:
    """A server without the bot shows an app's answers to everybody only if its user may."""
    member = interaction.get("member")
    return not member or discord.Permissions(int(member["permissions"])).use_external_apps


class Responder:
    """The `Reply` and the `DirectResponse` of one interaction."""

    def __init__(self, interaction: Json, place: Place, platform: DiscordPlatform) -> None:
        self._interaction = interaction
        self._place = place
        self._platform = platform
        self._original: _Original | None = None
        self._in_doubt: set[_Original] = set()
        self._webhook = Webhook(f"/webhooks/{interaction['application_id']}/{interaction['token']}")
        self._deferring: asyncio.Task[None] | None = None
        self._watchdog = asyncio.get_running_loop().call_later(DEFER_AFTER, self._running_late)

    async def post(self, screen: Screen) -> str:
        message = await self._post((await self._platform.renderer.body(screen)).posting(screen))
        self._platform.note_posted(self._place, message, screen)
        return message

    async def post_ephemeral(self, screen: Screen) -> str:
        return await self._post((await self._platform.renderer.body(screen)).private())

    async def _post(self, body: Body) -> str:
        await self._keep_the_pressed()
        if answer := await self._first(_NEW_MESSAGE, body, _Original.SAID, with_response="1"):
            message = str(answer["resource"]["message"]["id"])
            self._lend_token(message, _ORIGINAL)
            return message
        if self._original is _Original.PLACEHOLDER:
            # While it is still thinking, a follow-up would land in it and stay private.
            await self._later("PATCH", _ORIGINAL, Body({"content": "…"}))
        message = str((await self._later("POST", "", body))["id"])
        self._lend_token(message, f"/messages/{message}")
        return message

    async def replace(self, screen: Screen, same_picture: bool) -> None:
        body = await self._platform.renderer.body(screen, same_picture)
        self._platform.note_edited(self._place, self._interaction["message"]["id"], screen)
        if await self._first(_UPDATE, body, _Original.PRESSED) is not None:
            return
        if self._original is _Original.PRESSED:
            await self._later("PATCH", _ORIGINAL, body)
        else:
            self._platform.reserve_or_raise(self._place.chat)
            await self._platform.patch(self._place, self._interaction["message"]["id"], body)

    async def send_private(self, screen: Screen) -> None:
        body = await self._platform.renderer.body(screen)
        await self._keep_the_pressed()
        if await self._first(_NEW_MESSAGE, body.private(), _Original.SAID) is not None:
            return
        if self._original is _Original.PLACEHOLDER:
            await self._later("PATCH", _ORIGINAL, body)
            self._original = _Original.SAID
        else:
            await self._later("POST", "", body.private())

    async def answer(self, note: Note | None) -> None:
        try:
            if note and note.urgency is not Urgency.RECEIPT:
                await self._retried(self.send_private, Screen((Text(note.text),)))
            else:
                await self._retried(self._finish_silently)
        except DeliveryError as error:
            log.info("An answer was not delivered: %r", error)
        finally:
            self._watchdog.cancel()
        is_usable = self._original in (_Original.PRESSED, _Original.SAID)
        if (
            self._place.reach is Reach.ANSWERS
            and is_usable
            and answers_in_public(self._interaction)
        ):
            self._platform.follow_ups.offer(self._place, self._webhook)

    async def is_admin(self) -> bool:
        if "member" not in self._interaction:
            # A group DM has an owner. In any other DM, all are equals.
            owner = self._interaction["channel"].get("owner_id")
            return owner in (None, self._interaction["user"]["id"])
        may = discord.Permissions(int(self._interaction["member"]["permissions"]))
        return may.administrator or may.manage_guild

    async def suggest(self, choices: list[Json]) -> None:
        self._watchdog.cancel()
        try:
            await self._first(_SUGGEST, Body({"choices": choices}), _Original.SAID)
        except DeliveryError as error:
            log.info("Suggestions were not delivered: %r", error)

    @staticmethod
    async def _retried(step: Callable[..., Awaitable[object]], *arguments: Screen) -> None:
        """Nobody else will repeat an answer, and a rare double is better than none."""
        try:
            await step(*arguments)
        except TryAgain as error:
            if not error.may_have_arrived:
                raise
            await step(*arguments)

    async def _keep_the_pressed(self) -> None:
        """Where only tokens can edit a board, a press is first made to give one that does."""
        if self._place.reach is Reach.ANSWERS and "message" in self._interaction:
            await self._first(*self._deferral())

    async def _finish_silently(self) -> None:
        await self._first(*self._deferral())
        if self._original is _Original.PLACEHOLDER:
            await self._later("DELETE", _ORIGINAL)
            self._original = _Original.SAID

    def _running_late(self) -> None:
        self._deferring = asyncio.create_task(self._buy_time())

    async def _buy_time(self) -> None:
        try:
            with suppress(AlreadyAnswered):
                await self._retried(lambda: self._call_back(*self._deferral()))
        except DeliveryError as error:
            log.info("A slow answer could not be deferred: %r", error)

    def _deferral(self) -> tuple[int, Body | None, _Original]:
        if "message" in self._interaction:
            return _ACKNOWLEDGE, None, _Original.PRESSED
        return _THINK, Body({}).private(), _Original.PLACEHOLDER

    async def _first(
        self, kind: int, body: Body | None, makes: _Original, **query: str
    ) -> Json | None:
        """Give the first answer and return Discord's reply, or None if it is given already."""
        if await self._is_answered():
            return None
        try:
            return await self._call_back(kind, body, makes, **query)
        except DeliveryError as error:
            if await self._is_answered():
                return None
            if not isinstance(error, AlreadyAnswered):
                raise
        # One of our own tries arrived after all, or else somebody else's did.
        doubts = self._in_doubt or {_Original.FOREIGN}
        self._settle(next(iter(doubts)) if len(doubts) == 1 else _Original.SAID)
        return None

    async def _is_answered(self) -> bool:
        if self._deferring and not self._original:
            await self._deferring
        return self._original is not None

    async def _call_back(
        self, kind: int, body: Body | None, makes: _Original, **query: str
    ) -> Json:
        path = f"/interactions/{self._interaction['id']}/{self._interaction['token']}/callback"
        callback = Body({"type": kind, "data": body.json}, body.uploads) if body else None
        try:
            reply = await self._platform.rest.respond(
                "POST", path, callback or Body({"type": kind}), **query
            )
        except TryAgain as error:
            if error.may_have_arrived:
                self._in_doubt.add(makes)
            raise
        self._settle(makes)
        return reply or {}

    def _settle(self, original: _Original) -> None:
        self._original = original
        self._watchdog.cancel()
        if original is _Original.PRESSED:
            self._lend_token(self._interaction["message"]["id"], _ORIGINAL)

    def _lend_token(self, message: str, path: str) -> None:
        """Let the platform edit the message with this token, should its channel refuse."""
        self._platform.token_paths[message] = self._webhook.path + path

    async def _later(self, method: str, path: str, body: Body | None = None) -> Any:
        if self._original is _Original.FOREIGN:
            log.warning("Something else answered first. Is a second copy of the bot running?")
            raise TryAgain
        self._webhook.follow_ups += method == "POST"
        return await self._platform.rest.respond(method, self._webhook.path + path, body)
