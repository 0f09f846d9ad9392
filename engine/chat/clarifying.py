"""Asking with buttons what an unclear command meant."""

from collections.abc import Callable
from functools import wraps

from engine.chat.context import RequestContext
from engine.chat.reading.arguments import Unclear
from engine.chat.routes import H, Routes
from engine.port import MAX_BUTTON_DATA, ArgumentKind, Screen, Text, Tone
from engine.rules.game import Game
from engine.screens import parts
from engine.screens.buttons import Verb, button
from engine.views.game_view import in_rows
from engine.views.translator import Translator

# These commands also have a button that takes only a game, for when the options do not fit.
_GAME_VERBS = {"play": Verb.PLAY, "rules": Verb.RULES}


def clarified(routes: Routes, command: str, **arguments: ArgumentKind) -> Callable[[H], H]:
    """Register a command, and the buttons that repeat it with a clearer argument."""

    def register(handler: H) -> H:
        @wraps(handler)
        async def handle(context: RequestContext, argument: str, **needs: object) -> None:
            try:
                await handler(context, argument, **needs)
            except Unclear as unclear:
                await context.reply_private(question(context.translator, command, unclear))

        routes.command(command, listed=True, **arguments)(handle)
        routes.press(_verb(command))(handle)
        return handler

    return register


def question(translator: Translator, command: str, unclear: Unclear) -> Screen:
    meanings, game_verb = unclear.meanings, _GAME_VERBS.get(command)
    lines = [translator(unclear.key, **unclear.facts)]
    buttons = [button(it.label, _verb(command), it.argument) for it in meanings]
    if not all(_fits(it.data) for it in buttons):
        if game_verb and all(it.game for it in meanings):
            buttons = [button(it.label, game_verb, it.game) for it in meanings]
            lines.append(translator("typing-options-dropped"))
        else:
            buttons = []
            lines.append(
                translator("typing-type-it", meanings=", ".join(it.label for it in meanings))
            )
    rows = list(in_rows(buttons, 2))
    if game_verb and all(it.game for it in meanings):
        rows.append([button(translator("button-all-games"), Verb.GAMES, game_verb)])
    return parts.screen(map(Text, lines), rows)


def offer(translator: Translator, game: type[Game], argument: str) -> Screen:
    """Buttons that do `/play argument`, or show the game's rules."""
    lines = [translator("typing-offer", game=game.name)]
    play = button(translator("button-play"), _verb("play"), argument, tone=Tone.PRIMARY)
    if not _fits(play.data):
        play = button(play.label, Verb.PLAY, game.slug, tone=Tone.PRIMARY)
        lines.append(translator("typing-options-dropped"))
    rules = button(translator("button-rules"), Verb.RULES, game.slug)
    return parts.screen(map(Text, lines), [[play, rules]])


def _verb(command: str) -> str:
    return f"/{command}"


def _fits(data: str) -> bool:
    return data.isascii() and data.isprintable() and len(data) <= MAX_BUTTON_DATA
