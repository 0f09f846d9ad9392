"""Finding a game however its name is typed."""

from dataclasses import dataclass
from difflib import SequenceMatcher, get_close_matches
from functools import cache
from itertools import takewhile

from engine.chat.reading.text import SHORTEST_NAME, Line, Phrases, key_of, says_nothing, split
from engine.games import GAMES
from engine.languages import LANGUAGES
from engine.rules.game import Game
from engine.views.translator import Translator

MAX_SUGGESTIONS = 6
_MOST_WORDS_IN_A_NAME = 4
_MOST_WORDS_IN_A_LABEL = 16


@dataclass(frozen=True, slots=True)
class Found:
    games: list[type[Game]]
    """More than one if the words could mean any of them."""
    size: int
    """How many words it took."""
    is_whole: bool = True
    """False if the words only begin a name."""


def label(translator: Translator, game: type[Game]) -> str:
    """What autocomplete shows. Discord sometimes sends it back in place of the slug."""
    return f"{game.name} · {translator.about(game.slug)('gloss')}"


def find_game(typed: str) -> type[Game] | None:
    """The one game that a text names, if it says nothing else."""
    line = split(typed)
    for at, word in enumerate(line):
        found = game_at(line[at:])
        if found and len(found.games) == 1 and says_nothing(line[at + found.size :]):
            return found.games[0]
        if not word.joins:
            break
    return None


def game_at(line: Line) -> Found | None:
    """What the line's first words name. The more words a reading takes, the better it is."""
    declined = [(phrases.match(line), game) for game, phrases in _declinable().items()]
    for size in range(min(len(line), _MOST_WORDS_IN_A_LABEL), 0, -1):
        words = line[:size]
        if says_nothing(words) or words[-1].sign == "=":
            continue
        key = "".join(word.key for word in words)
        if game := _spellings().get(key) or _labels().get(key):
            return Found([game], size)
        # A joining word between two parts must not be read as more of a name that has begun.
        begun = [] if len(key) < SHORTEST_NAME or words[-1].joins else _begun_by(key)
        whole = [game for matched, game in declined if matched == size]
        if whole and (len(begun) != 1 or begun == whole):
            return Found(whole, size)
        if begun:
            return Found(begun, size, is_whole=False)
    return None


def misspelt_at(line: Line) -> Found:
    """The games that the line's first words resemble, which may be none."""
    run = [*line[:1], *takewhile(lambda word: not word.sign, line[1:_MOST_WORDS_IN_A_NAME])]
    keys = ["".join(word.key for word in run[:size]) for size in range(1, len(run) + 1)]
    # Another word belongs to the name only if the words together come very close to one.
    key = max(keys, key=lambda it: _likeness(it, 0.6 if it == keys[0] else 0.8))
    games = similar_games(key)[:MAX_SUGGESTIONS]
    return Found(games, keys.index(key) + 1 if games else len(run), is_whole=False)


def similar_games(typed: str) -> list[type[Game]]:
    """Best first; every game if nothing was typed."""
    key, spellings = key_of(typed), _spellings()
    names = [name for name in spellings if name.startswith(key)]
    names += [name for name in spellings if key in name]
    names += get_close_matches(key, spellings, n=MAX_SUGGESTIONS, cutoff=0.65)
    named = find_game(typed)
    return list(dict.fromkeys([*([named] if named else []), *(spellings[it] for it in names)]))


def _begun_by(key: str) -> list[type[Game]]:
    """Aliases count only where no game's own name begins so."""
    games = [game for name, game in _names().items() if name.startswith(key)]
    games = games or [game for name, game in _spellings().items() if name.startswith(key)]
    return list(dict.fromkeys(games))


def _likeness(key: str, cutoff: float) -> float:
    closest = get_close_matches(key, _spellings(), n=1, cutoff=cutoff)
    return SequenceMatcher(None, closest[0], key).ratio() if closest else 0


@cache
def _names() -> dict[str, type[Game]]:
    return {key_of(name): game for game in GAMES.values() for name in (game.name, game.slug)}


@cache
def _spellings() -> dict[str, type[Game]]:
    aliases = {key_of(alias): game for game in GAMES.values() for alias in game.aliases}
    return _names() | {alias: game for alias, game in aliases.items() if alias not in _names()}


@cache
def _labels() -> dict[str, type[Game]]:
    return {
        key_of(text): game
        for game in GAMES.values()
        for translator in (Translator(language, game.slug) for language in LANGUAGES)
        for text in (label(translator, game), translator("gloss"))
    }


@cache
def _declinable() -> dict[type[Game], Phrases]:
    return {game: Phrases([game.name, *game.aliases]) for game in GAMES.values()}
