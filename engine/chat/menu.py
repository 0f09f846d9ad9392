"""The commands' names: for the platforms' menus, and as people type them."""

import re
from functools import cache

from engine.chat.handlers import ROUTES
from engine.chat.reading.text import key_of, says_nothing, split
from engine.languages import LANGUAGES
from engine.port import ArgumentInfo, CommandInfo
from engine.views.translator import Translator

# Menus begin with what a newcomer needs.
_FIRST = (
    *("play", "daily", "games", "rules", "help", "table"),
    *("leave", "stop", "leaderboard", "stats", "cup", "invite", "join"),
)


def _by_language(key: str) -> dict[str, str]:
    return {language: Translator(language)(key) for language in LANGUAGES}


@cache
def menu() -> tuple[CommandInfo, ...]:
    listed = [name for name, route in ROUTES.commands.items() if route.listed]
    listed.sort(key=lambda name: _FIRST.index(name) if name in _FIRST else len(_FIRST))
    return tuple(
        CommandInfo(
            name,
            _by_language(f"command-{name}"),
            _by_language(f"command-{name}-help"),
            tuple(
                ArgumentInfo(
                    it, kind, _by_language(f"argument-{it}"), _by_language(f"argument-{it}-help")
                )
                for it, kind in ROUTES.commands[name].arguments.items()
            ),
        )
        for name in listed
    )


def read_command(name: str, argument: str) -> tuple[str | None, str]:
    """Which command it is, if any, and its argument. Punctuation may part them, as in play:oko."""
    if command := _spellings().get(key_of(name)):
        return command, argument.strip()
    first, *rest = re.split(r"[:,;=]", name, maxsplit=1)
    return _spellings().get(key_of(first)), " ".join([*rest, argument]).strip()


def read_talk(text: str) -> tuple[str | None, str]:
    """As `read_command`, for text without a slash, in which joining words may come first.

    A command that takes nothing must stand alone, so that "stop teasing me" stops no game.
    """
    parts = text.split()
    for at, part in enumerate(parts):
        command, argument = read_command(part, " ".join(parts[at + 1 :]))
        route = ROUTES.commands.get(command or "")
        if route and route.listed and (route.arguments or says_nothing(split(argument))):
            return command, argument
        if not says_nothing(split(part)):
            break
    return None, text


@cache
def _spellings() -> dict[str, str]:
    translated = {key_of(it): info.name for info in menu() for it in info.names.values()}
    return translated | {name: name for name in ROUTES.commands}
