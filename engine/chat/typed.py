"""Forgiving readings of what people type: games, options and durations."""

import re
import unicodedata
from difflib import get_close_matches
from functools import cache

from engine.games import GAMES
from engine.rules.game import Game
from engine.rules.options import Number, OptionError, Value, read_options
from engine.tables.refusal import Refusal
from engine.views.names import plain

SHORTEST_CLOCK = 30
LONGEST_CLOCK = 24 * 3600
MAX_SUGGESTIONS = 6
_UNITS = {"": 1, "s": 1, "m": 60, "min": 60, "h": 3600, "d": 86400}


def unaccented(text: str) -> str:
    letters = unicodedata.normalize("NFKD", text.casefold())
    return "".join(char for char in letters if not unicodedata.combining(char))


def fold(text: str) -> str:
    """Without case, accents, spaces or punctuation."""
    return "".join(filter(str.isalnum, unaccented(text)))


@cache
def _spellings() -> dict[str, type[Game]]:
    names = {fold(name): game for game in GAMES.values() for name in (game.name, game.slug)}
    aliases = {fold(alias): game for game in GAMES.values() for alias in game.aliases}
    return names | {alias: game for alias, game in aliases.items() if alias not in names}


def find_game(typed: str) -> type[Game] | None:
    """By a name or an alias, or by a beginning that only one game has."""
    folded = fold(typed)
    if game := _spellings().get(folded):
        return game
    by_name = {game for game in GAMES.values() if fold(game.slug).startswith(folded)}
    begun = by_name or {game for name, game in _spellings().items() if name.startswith(folded)}
    return begun.pop() if folded and len(begun) == 1 else None


def similar_games(typed: str) -> list[type[Game]]:
    """Best first; every game if nothing was typed."""
    folded, spellings = fold(typed), _spellings()
    names = [name for name in spellings if name.startswith(folded)]
    names += [name for name in spellings if folded in name]
    names += get_close_matches(folded, spellings, n=MAX_SUGGESTIONS, cutoff=0.65)
    return list(dict.fromkeys(spellings[name] for name in names))


def split_argument(argument: str) -> tuple[str, dict[str, str]]:
    """The words that are not `name=value`, and the pairs that are."""
    words, pairs = [], {}
    for word in re.sub(r"\s*=\s*", "=", argument).split():
        name, equals, value = word.partition("=")
        if equals:
            pairs[unaccented(name).replace("-", "_")] = value.rstrip(",;")
        else:
            words.append(word)
    return " ".join(words), pairs


def read_game_options(game: type[Game], pairs: dict[str, str]) -> dict[str, Value]:
    try:
        return read_options(game.options, {name: unaccented(it) for name, it in pairs.items()})
    except OptionError as error:
        option, name = error.option, plain(error.name, 20)
        if option is None:
            allowed = ", ".join([*game.options, "clock", "computers", "level"])
            raise Refusal("refusal-option", option=name, game=game.name, allowed=allowed) from None
        if isinstance(option, Number):
            raise Refusal("refusal-number", option=name, low=option.low, high=option.high) from None
        raise Refusal("refusal-word", option=name, allowed=", ".join(option.offered)) from None


def read_word(name: str, typed: str, *allowed: str) -> str:
    if fold(typed) not in allowed:
        raise Refusal("refusal-word", option=name, allowed=", ".join(allowed))
    return fold(typed)


def read_number(name: str, typed: str, low: int, high: int) -> int:
    if not re.fullmatch("[0-9]{1,9}", typed) or not low <= int(typed) <= high:
        raise Refusal("refusal-number", option=name, low=low, high=high)
    return int(typed)


def read_clock(typed: str) -> int:
    """Seconds, from `90`, `90s`, `5m` or `24h`."""
    match = re.fullmatch("([0-9]{1,6})([a-z]*)", unaccented(typed))
    seconds = int(match[1]) * _UNITS.get(match[2], 0) if match else 0
    if not SHORTEST_CLOCK <= seconds <= LONGEST_CLOCK:
        raise Refusal("refusal-clock")
    return seconds
