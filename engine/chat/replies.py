"""Replies that go out as ordinary messages, and so share a chat's budget with its boards."""

from collections.abc import Coroutine
from dataclasses import replace
from typing import Any

from cachetools import TTLCache

from engine.chat.limits import RateLimit
from engine.delivery.messages import InPlaceDelivery, ReplyDelivery
from engine.delivery.outbox import Outbox
from engine.port import (
    Clock,
    Command,
    DeliveryError,
    FilesRefused,
    Obstacle,
    PersonId,
    Place,
    Press,
    Request,
    Screen,
    Text,
    Unreachable,
)
from engine.runtime import Tasks
from engine.tables.refusal import QuietRefusal
from engine.tables.table import ChatState
from engine.views.translator import Translator

MAX_WAITING = 4
# A reply that has just been posted in a group is not posted again.
REPEAT_AFTER = 30
# For each person, where replies and a running game's boards share a budget.
REPLIES_A_MINUTE_BESIDE_A_GAME = 4
HELD_LINK = "reply"
HELD_FOR = 600
_MOST_HELD = 1000


class ReplyQueue:
    def __init__(self, outbox: Outbox, clock: Clock, tasks: Tasks) -> None:
        self._outbox = outbox
        self._tasks = tasks
        self._repeats = RateLimit(clock, 1, REPEAT_AFTER)
        self._beside_a_game = RateLimit(clock, REPLIES_A_MINUTE_BESIDE_A_GAME, 60)
        self.held = TTLCache[PersonId, Screen](_MOST_HELD, HELD_FOR, clock.monotonic)
        """Each person's last reply that had no place, until they fetch it in the private chat."""

    def post(self, request: Request, state: ChatState, screen: Screen) -> None:
        """If the platform refuses it, the sender is told why."""
        waiting = self._outbox.waiting(state.chat)
        if sum(isinstance(it, ReplyDelivery) for it in waiting) >= MAX_WAITING:
            raise QuietRefusal("refusal-busy")
        self.check_share(request, state, hash((request.place, screen)))

        def on_refused(error: DeliveryError) -> None:
            # A chat that refuses a file may still take the words about it.
            tell = self.post_notice if screen.file else self._send_dm
            tell(request, explain(Translator(state.settings.language), error))

        screen = _answering(request, screen)
        reply = ReplyDelivery(f"reply:{request.id}", request.place, screen, None, on_refused)
        self._outbox.post(state.chat, reply)

    def replace(self, press: Press, state: ChatState, screen: Screen) -> None:
        self._outbox.post(press.place.chat, InPlaceDelivery(state, press, screen))

    def post_notice(self, request: Request, text: str) -> None:
        """Where the request came from, or if that is closed to the bot, by DM."""
        key, screen = f"notice:{request.id}", _answering(request, Screen((Text(text),)))
        notice = ReplyDelivery(
            key, request.place, screen, None, lambda _: self._send_dm(request, text)
        )
        self._outbox.post(request.place.chat, notice)

    def follow_up(self, work: Coroutine[Any, Any, None]) -> None:
        """Run work that ends in a reply, after its request has been answered."""
        self._tasks.spawn(work)

    def check_share(self, request: Request, state: ChatState, subject: object) -> None:
        """Refuse a message with which one person would crowd out a group's boards or its talk."""
        if state.chat.private:
            return
        tables, here = state.open_tables(), (state.key, subject)
        if (tables or isinstance(request, Press)) and not self._repeats.admit(here):
            raise QuietRefusal("refusal-just-posted")
        playing = any(table.play and not table.is_slow for table in tables)
        if playing and not self._beside_a_game.admit((state.chat.key, request.person_id)):
            raise QuietRefusal("refusal-too-fast")

    def _send_dm(self, request: Request, text: str) -> None:
        if not request.person.anonymous and self._repeats.admit((request.person_id, text)):
            place = Place(request.person_id.private_chat)
            notice = ReplyDelivery(f"notice:{request.id}", place, Screen((Text(text),)))
            self._outbox.post(place.chat, notice)


def _answering(request: Request, screen: Screen) -> Screen:
    """A reply may have to wait, and in a group it would then seem to answer somebody else."""
    if isinstance(request, Command) and not request.place.chat.private:
        return replace(screen, reply_to=request.message)
    return screen


def explain(translator: Translator, error: DeliveryError) -> str:
    """Why a reply was refused, and what to do about it."""
    if isinstance(error, FilesRefused):
        return translator("refusal-no-files")
    obstacle = error.obstacle if isinstance(error, Unreachable) else Obstacle.UNKNOWN
    return translator(f"obstacle-{obstacle}")
