"""What follows each command. Where it could mean several things, `Unclear` lists them."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

from engine.chat.reading.choices import Choices, Stuck, read_choices, words_for_options
from engine.chat.reading.games import Found, game_at, misspelt_at
from engine.chat.reading.options import (
    Option,
    chat_options,
    game_options,
    play_options,
    table_options,
)
from engine.chat.reading.text import (
    Line,
    Phrases,
    Word,
    as_ascii,
    as_typed,
    in_any_language,
    key_of,
    listed,
    says_nothing,
    split,
)
from engine.games import GAMES
from engine.rules.game import Game
from engine.rules.options import Options
from engine.tables.refusal import Refusal
from engine.views.names import plain
from engine.views.translator import Translator

# Trying every game's options on a long line would hold up the other chats.
_MOST_WORDS_TRIED = 12


@dataclass(frozen=True, slots=True)
class Meaning:
    label: str
    argument: str
    """The whole argument, reworded so that it can mean only this."""
    game: str = ""


class Unclear(Refusal):
    def __init__(self, key: str, typed: Line, meanings: Sequence[Meaning]) -> None:
        super().__init__(key, typed=plain(as_typed(typed), 30))
        self.meanings = meanings


@dataclass(frozen=True, slots=True)
class _Form:
    """What a command takes beside a game's name."""

    options: Callable[[type[Game]], Sequence[Option]]
    refuse: Callable[[Translator, type[Game], str], Refusal]


def read_play(translator: Translator, argument: str) -> tuple[type[Game] | None, Choices]:
    """Raises a `Refusal` for options without a game."""
    line = _line(argument)
    if says_nothing(line):
        return None, {}
    try:
        if reading := _game_and_choices(translator, line, _PLAY):
            return reading
    except Refusal:
        # The "five" of "five computers" was taken for a game.
        begins_with_number = _is_spelt_number(line[0])
        if not begins_with_number or _words_for_any_games_options(translator, line) < len(line):
            raise
    # A number alone is more likely a game's name than an option's value.
    is_number = all(word.joins or word.key.isdigit() for word in line)
    raise _no_game(line, 0 if is_number else _words_for_any_games_options(translator, line))


def write_play(game: type[Game], chosen: Options) -> str:
    """The reverse of `read_play`."""
    return " ".join([game.slug, *(f"{name}={value}" for name, value in chosen.items())])


def read_game(translator: Translator, argument: str) -> type[Game] | None:
    """For commands that take a game's name and nothing else."""
    line = _line(argument)
    if says_nothing(line):
        return None
    if reading := _game_and_choices(translator, line, _GAME_ALONE):
        return reading[0]
    raise _no_game(line)


def read_settings(translator: Translator, argument: str) -> tuple[type[Game] | None, Choices]:
    """The chat's settings, and a game's options if a game is named."""
    line, game = _line(argument), None
    try:
        chosen = read_choices(translator, line, _settings())
    except Stuck as stuck:
        if stuck.owners:
            raise _which_option(translator, line, stuck) from None
        if not (reading := _game_and_choices(translator, line, _SETTINGS)):
            raise _no_setting(translator, line, stuck.at) from None
        game, chosen = reading
    for option in table_options():
        if option.name in chosen and option not in chat_options():
            raise Refusal("refusal-table-option", option=option.mention(translator))
    if game and "clock" in chosen:
        raise Refusal("refusal-game-clock", game=game.slug)
    return game, chosen


def read_cup(translator: Translator, argument: str) -> tuple[int | None, list[type[Game]], Choices]:
    """How many games were asked for, those that were named, and the table's options."""
    line, count = _line(argument), None
    games: list[type[Game]] = []
    # The positions of the words that are not yet taken for a game or for the count.
    rest = list(range(len(line)))
    while True:
        try:
            return (
                count,
                games,
                read_choices(translator, [line[it] for it in rest], table_options()),
            )
        except Stuck as stuck:
            at = rest[stuck.at]
        # A name may begin with a preposition, which has been taken for a joining word.
        start = at
        while start - 1 in rest and line[start - 1].joins:
            start -= 1
        readings = ((it, game_at(line[it:])) for it in range(start, at + 1))
        start, found = next(((it, f) for it, f in readings if f and it + f.size > at), (at, None))
        noun = Phrases(listed("typing-games")).match(line[at + 1 :])
        # "Five" is a game too, but a cup of one game makes no sense.
        is_alone = not games and not any(_games_in(line[at + 1 :]))
        is_one_word = not found or found.size == 1
        is_count = is_alone and is_one_word if _is_spelt_number(line[at]) else not found
        if count is None and line[at].digits.isdecimal() and (noun or is_count):
            count = int(line[at].digits)
            start, size = at, 1 + noun
        elif found and len(found.games) == 1:
            games += found.games
            size = found.size
        elif line[at].sign:
            raise Refusal("refusal-cup-options", allowed=_list(translator, table_options()))
        else:
            found = found or misspelt_at(line[at:])
            raise _which_game(line, start, found if found.games else Found([], 1))
        rest = [it for it in rest if not start <= it < start + size]


def _line(argument: str) -> Line:
    """Without the `game:` and `options:` that come along when a Discord command is copied."""
    arguments = ("game", "games", "options", "changes")
    names = {key_of(it) for name in arguments for it in in_any_language(f"argument-{name}")}
    return [word for word in split(argument) if not (word.sign and word.key in names)]


def _game_and_choices(
    translator: Translator, line: Line, form: _Form
) -> tuple[type[Game], Choices] | None:
    """The first game in the line whose options account for all the other words."""
    faults: list[Refusal] = []
    for at, found in _games_in(line):
        if len(found.games) > 1:
            faults.append(_which_game(line, at, found))
            continue
        game, rest = found.games[0], [*line[:at], *line[at + found.size :]]
        try:
            return game, read_choices(translator, rest, form.options(game))
        except Refusal as refusal:
            faults.append(refusal)
        except Stuck as stuck:
            stuck.at += found.size if stuck.at >= at else 0
            faults.append(_beside_a_game(translator, line, at, found, stuck, form))
        if len(faults) > 1:
            break
    if faults:
        raise faults[0]
    return None


def _games_in(line: Line) -> Iterator[tuple[int, Found]]:
    at = 0
    while at < len(line):
        # A game's alias may be a number, but the 100 of "target 100" is no game.
        is_counted = at and line[at].key.isdigit() and not _is_spare(line, at - 1)
        found = None if is_counted or _is_value(line, at) else game_at(line[at:])
        if found:
            yield at, found
        at += found.size if found else 1


def _is_spelt_number(word: Word) -> bool:
    return word.digits != word.bare


def _words_for_any_games_options(translator: Translator, line: Line) -> int:
    kinds = {play_options(game) for game in GAMES.values()}
    return max(words_for_options(translator, line[:_MOST_WORDS_TRIED], it) for it in kinds)


def _is_value(line: Line, at: int) -> bool:
    return at > 0 and line[at - 1].sign == "="


def _is_spare(line: Line, at: int) -> bool:
    return line[at].joins or _is_value(line, at)


def _beside_a_game(
    translator: Translator, line: Line, at: int, found: Found, stuck: Stuck, form: _Form
) -> Refusal:
    """Why a word beside the game at `at` is in the way."""
    game, word = found.games[0], line[stuck.at]
    if stuck.owners:
        return _which_option(translator, line, stuck)
    if not found.is_whole and not word.sign:
        misspelt = misspelt_at(line[min(at, stuck.at) :])
        if misspelt.games and misspelt.size > found.size:
            return _which_game(line, min(at, stuck.at), misspelt)
    named = [it for it in _games_in(line) if it[1].is_whole or it[0] == at]
    if len(named) > 1 and stuck.at in dict(named):
        names = {place for start, it in named for place in range(start, start + it.size)}
        rest = [it for place, it in enumerate(line) if place not in names]
        games = list(dict.fromkeys(game for _, it in named for game in it.games))
        meanings = _which_game([word, *rest], 0, Found(games, 1)).meanings
        return Unclear("typing-one-game", line, meanings)
    if word.key.isdigit() and form.options(game):
        return Refusal("refusal-lone-number", typed=plain(word.typed, 20))
    return form.refuse(translator, game, plain(word.typed, 20))


def _no_game(line: Line, start: int = 0) -> Refusal:
    """The words before `start` are options."""
    for at, word in enumerate(line[start:], start):
        if not _is_spare(line, at) and word.sign != "=":
            return _which_game(line, at, misspelt_at(line[at:]))
    return Unclear("typing-no-game", line, [])


def _no_setting(translator: Translator, line: Line, at: int) -> Refusal:
    if not line[at].sign and (found := misspelt_at(line[at:])).games:
        return _which_game(line, at, found)
    if line[at].key.isdigit():
        return Refusal("refusal-lone-number", typed=plain(line[at].typed, 20))
    allowed = _list(translator, chat_options())
    return Refusal("refusal-setting", option=plain(line[at].typed, 20), allowed=allowed)


def _which_game(line: Line, at: int, found: Found) -> Unclear:
    before, after = line[:at], line[at + found.size :]
    meanings = [
        Meaning(game.name, as_ascii([*before, *split(game.slug), *after]), game.slug)
        for game in found.games
    ]
    key = "games-did-you-mean" if meanings else "games-unknown"
    return Unclear(key, line[at : at + found.size], meanings)


def _which_option(translator: Translator, line: Line, stuck: Stuck) -> Unclear:
    before, after = line[: stuck.at], line[stuck.at :]
    meanings = [
        Meaning(it.label(translator), as_ascii([*before, *split(f"{it.name}="), *after]))
        for it in stuck.owners
    ]
    return Unclear("typing-which-option", after[:1], meanings)


def _list(translator: Translator, options: Sequence[Option]) -> str:
    return ", ".join(option.mention(translator) for option in options)


def _settings() -> list[Option]:
    """A table's options are among them only so that they can be refused by name."""
    return list(dict.fromkeys([*chat_options(), *table_options()]))


def _no_such_option(translator: Translator, game: type[Game], typed: str) -> Refusal:
    usable = [it for it in play_options(game) if it.name != "turns" or game.has_independent_turns]
    allowed = _list(translator, usable)
    return Refusal("refusal-option", game=game.name, option=typed, allowed=allowed)


def _no_such_default(translator: Translator, game: type[Game], typed: str) -> Refusal:
    if not game.options:
        return Refusal("refusal-no-options", game=game.name)
    allowed = _list(translator, game_options(game))
    return Refusal("refusal-option", game=game.name, option=typed, allowed=allowed)


_PLAY = _Form(play_options, _no_such_option)
_SETTINGS = _Form(lambda game: [*game_options(game), *_settings()], _no_such_default)
_GAME_ALONE = _Form(lambda _: (), lambda _, __, typed: Refusal("refusal-game-only", typed=typed))
