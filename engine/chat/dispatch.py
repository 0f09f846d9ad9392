"""Takes a command or a press to its handler, and sees that it is answered exactly once."""

import logging
from collections.abc import Awaitable, Callable, Mapping
from dataclasses import replace

from cachetools import FIFOCache

from engine.chat import menu
from engine.chat.context import RequestContext, context_for
from engine.chat.handlers import ROUTES
from engine.chat.handlers.choosing import answer_talk
from engine.chat.handlers.posted import show_end
from engine.chat.limits import MAX_ARGUMENT_LENGTH, RateLimit
from engine.chat.obstacles import Obstacles
from engine.chat.replies import ReplyQueue
from engine.chat.routes import Route
from engine.delivery.boards import BoardUpdater
from engine.languages import closest_language
from engine.port import MAX_BUTTON_DATA, Command, Note, Press, Reach, Request
from engine.screens.buttons import AFTER_THE_END, only_boards_have
from engine.store.connecting import StoreError
from engine.tables.loader import TableLoader
from engine.tables.refusal import QuietRefusal, Refusal
from engine.tables.table import Table
from engine.views.translator import Translator

log = logging.getLogger(__name__)

# A platform may deliver an update twice, so the ids of this many requests are kept.
REQUESTS_REMEMBERED = 20_000

Handle = Callable[[RequestContext], Awaitable[None]]


class Dispatcher:
    def __init__(
        self,
        loader: TableLoader,
        boards: BoardUpdater,
        obstacles: Obstacles,
        replies: ReplyQueue,
        for_handlers: Mapping[type, object],
        command_limit: RateLimit,
        language: str,
    ) -> None:
        self._loader = loader
        self._boards = boards
        self._obstacles = obstacles
        self._replies = replies
        self._for_handlers = for_handlers
        self._command_limit = command_limit
        self._language = language
        self._seen = FIFOCache[int, None](REQUESTS_REMEMBERED)

    def translator_for(self, language_hint: str | None) -> Translator:
        return Translator(closest_language(language_hint or "") or self._language)

    async def command(self, command: Command) -> None:
        if command.has_slash:
            name, argument = menu.read_command(command.name, command.argument)
        else:
            name, argument = menu.read_talk(f"{command.name} {command.argument}")
        if name is None and not command.place.chat.private:
            # In a group it is more likely meant for another bot.
            await command.reply.answer(None)
            return

        async def handle(context: RequestContext) -> None:
            self._count_command(command)
            if name is None and not command.has_slash:
                await answer_talk(context, argument[:MAX_ARGUMENT_LENGTH])
            elif len(argument) > MAX_ARGUMENT_LENGTH:
                raise QuietRefusal("refusal-too-long", limit=MAX_ARGUMENT_LENGTH)
            elif name is None:
                raise Refusal("refusal-command")
            else:
                route, written = _route_of(command, name, argument)
                await route.handler(context, written, **route.parts_from(self._for_handlers))

        await self._serve(command, handle)

    async def press(self, press: Press) -> None:
        async def handle(context: RequestContext) -> None:
            verb, _, packed = press.data.partition(":")
            route = ROUTES.presses.get(verb)
            is_ours = press.data.isascii() and press.data.isprintable()
            if route is None or not is_ours or len(press.data) > MAX_BUTTON_DATA:
                raise Refusal("refusal-stale")
            if route.limited:
                self._count_command(press)
            written = route.unpack(packed)
            arguments: list[object] = list(written)
            if route.at_a_table:
                arguments[0] = table = await self._loader.find(context.chat_state, written[0])
                if press.on_message and only_boards_have(verb, written):
                    await self._boards.notice_press(table, press)
                await self._check_is_shown(context, table, press, verb, written)
            await route.handler(context, *arguments, **route.parts_from(self._for_handlers))

        await self._serve(press, handle)

    async def _check_is_shown(
        self, context: RequestContext, table: Table, press: Press, verb: str, written: list[str]
    ) -> None:
        """The buttons of a closed board may still be there."""
        if not table.header.ending:
            if table.has_left(context.chat_state) and not table.board_in(context.chat):
                raise Refusal("refusal-no-such-table")
        elif press.place.reach is Reach.ANSWERS and not press.ephemeral:
            # The table may have ended while its board was dormant.
            is_behind = only_boards_have(verb, written) and verb not in AFTER_THE_END
            if is_behind and not table.board_in(context.chat):
                await show_end(context, table.id, self._loader)
                raise Refusal("refusal-over")

    def _count_command(self, request: Request) -> None:
        if not self._command_limit.admit(request.person_id):
            raise QuietRefusal("refusal-too-fast")

    async def _serve(self, request: Request, handle: Handle) -> None:
        fingerprint = hash((request.place.chat.key, request.id))
        if fingerprint in self._seen:
            return
        self._seen[fingerprint] = None
        translator, state = self.translator_for(request.language_hint), None
        try:
            async with self._loader.using(request.place.chat) as state:
                if not state.is_stored:
                    state.settings = replace(state.settings, language=translator.language)
                context = context_for(request, state, self._replies)
                advice = await self._obstacles.look_into(context)
                await _handle_or_explain(context, handle)
                self._boards.notice_reply(state, request.place, context.reply_height)
                if advice:
                    context.add_notice(advice)
                note = context.note
        except Exception as error:
            note = Note(translator(_report(error)))
        await request.reply.answer(note)
        if state:
            self._boards.notice_answer(state, request)


def _route_of(command: Command, name: str, argument: str) -> tuple[Route, str]:
    """A link arrives as `start KIND-ARGUMENT`."""
    kind, _, rest = argument.partition("-")
    link = ROUTES.links.get(kind) if name == "start" else None
    if link and (command.place.chat.private or link.in_groups):
        return link, rest
    return ROUTES.commands[name], argument


async def _handle_or_explain(context: RequestContext, handle: Handle) -> None:
    # The explanation of a refusal is itself a reply, which the chat may have no room for.
    try:
        try:
            await handle(context)
        except QuietRefusal:
            raise
        except Refusal as refusal:
            context.reply_text(context.explain(refusal))
        except Exception as error:
            context.reply_text(context.translator(_report(error)))
    except QuietRefusal as refusal:
        context.toast(context.explain(refusal))


def _report(error: Exception) -> str:
    """Log a failure for the operator, and name the message that explains it to a player."""
    if isinstance(error, StoreError):
        log.warning("A request failed on the database: %s", error)
        return "failure-store"
    log.error("A request failed", exc_info=error)
    return "failure-bug"
