"""What can be set by typing, and how each option's name and values may be written."""

import re
from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping
from functools import cache
from itertools import takewhile
from zoneinfo import available_timezones

from engine.chat.reading.text import (
    SHORTEST_NAME,
    Line,
    Phrases,
    in_any_language,
    key_of,
    listed,
    split,
)
from engine.languages import LANGUAGES
from engine.rules.game import MAX_SEATS, Game
from engine.rules.options import Number, Value
from engine.screens.lobby import LEVELS
from engine.store.rows import Turns
from engine.tables.refusal import Refusal
from engine.views.translator import Translator

SHORTEST_CLOCK = 30
LONGEST_CLOCK = 24 * 3600
_UNITS = {"seconds": 1, "minutes": 60, "hours": 3600, "days": 86400}
_LONGEST_ABBREVIATION = 3
_AMOUNT = re.compile(r"([0-9]{1,6}(?:[.,][0-9])?) ?([a-z]+) ?")

Readings = Iterator[tuple[Value, int]]
"""Valid values that a line may begin with, each with the number of words that it takes."""


class Option(ABC):
    is_close_to_its_value = False
    """True if no joining word may stand between its name and its value."""

    def __init__(self, name: str, message: str, game: str | None = None) -> None:
        """`message` is its label. The name, the label and any word of the label all name it."""
        self.name, self.game, self._message = name, game, message
        words = [word for text in in_any_language(message, game) for word in split(text)]
        parts = [it.key for it in words if len(it.key) >= SHORTEST_NAME and not it.joins]
        self.names = Phrases([name.replace("_", " "), *_spellings(message, game), *parts])

    @abstractmethod
    def read(self, line: Line) -> Readings: ...

    @abstractmethod
    def refusal(self, translator: Translator) -> Refusal:
        """Says which values it takes."""

    def read_alone(self, line: Line) -> Readings:
        """The values that need no name beside them."""
        return self.read(line)

    def takes_joining_word(self, line: Line) -> bool:
        """Whether the joining word that begins a line is a part of one of its values."""
        return False

    def resembles(self, line: Line) -> bool:
        """Whether a line begins with what must be meant for this option, valid or not."""
        return False

    def label(self, translator: Translator) -> str:
        return Translator(translator.language, self.game)(self._message)

    def mention(self, translator: Translator) -> str:
        """Its label, fit to stand inside a sentence."""
        brief = f"{self._message}-brief"
        label = translator(brief) if translator.has(brief) else _lowered(self.label(translator))
        return translator("typing-quoted", text=label) if " " in label else label


class Choice(Option):
    def __init__(
        self, name: str, message: str, values: Mapping[str, str], game: str | None = None
    ) -> None:
        """`values` gives each value's label, as a message."""
        super().__init__(name, message, game)
        self._labels = values
        self._values = {it: Phrases([it.replace("-", " "), *self._spell(it)]) for it in values}

    def read(self, line: Line) -> Readings:
        return ((value, size) for value, it in self._values.items() if (size := it.match(line)))

    def refusal(self, translator: Translator) -> Refusal:
        allowed = ", ".join(self._show(translator, value) for value in self._labels)
        return Refusal("refusal-word", option=self.mention(translator), allowed=allowed)

    def _spell(self, value: str) -> list[str]:
        return _spellings(self._labels[value], self.game)

    def _show(self, translator: Translator, value: str) -> str:
        return _lowered(Translator(translator.language, self.game)(self._labels[value]))


class Switch(Choice):
    def __init__(self, name: str) -> None:
        super().__init__(name, f"setting-{name}", {it: f"setting-{it}" for it in ("on", "off")})

    def _spell(self, value: str) -> list[str]:
        own = (f"setting-{self.name}-{value}", f"button-{self.name}-{value}")
        return [*super()._spell(value), *(text for it in own for text in in_any_language(it))]


class Language(Choice):
    """Each language is named by its own locale files."""

    def __init__(self) -> None:
        super().__init__("language", "setting-language", dict.fromkeys(LANGUAGES, "language-name"))

    def _spell(self, value: str) -> list[str]:
        return [
            Translator(value)("language-name"),
            *Translator(value)("language-name-typed").split(","),
        ]

    def _show(self, translator: Translator, value: str) -> str:
        return f"{Translator(value)('language-name')} ({value})"


class Count(Option):
    def __init__(
        self, name: str, message: str, low: int, high: int, game: str | None = None
    ) -> None:
        super().__init__(name, message, game)
        self._low, self._high = low, high

    def read(self, line: Line) -> Readings:
        if _is_a_time(line):
            return
        for size, _ in enumerate(line[:2], 1):
            digits = " ".join(word.digits for word in line[:size])
            if re.fullmatch("[0-9]{1,9}|[0-9]{1,3}[ .][0-9]{3}", digits):
                number = int(key_of(digits))
                if self._low <= number <= self._high:
                    yield number, size

    def read_alone(self, line: Line) -> Readings:
        """Only digits, since "five" alone is also a game."""
        return self.read(line) if line[0].key.isdigit() else iter(())

    def resembles(self, line: Line) -> bool:
        return line[0].key.isdigit() and not _is_a_time(line)

    def refusal(self, translator: Translator) -> Refusal:
        return Refusal(
            "refusal-number", option=self.mention(translator), low=self._low, high=self._high
        )


class Computers(Count):
    # The 5 of "5 with a computer" or "against computers to 5" counts something else.
    is_close_to_its_value = True

    def __init__(self, level: Choice) -> None:
        super().__init__("computers", "option-computers", 0, MAX_SEATS - 1)
        self._level = level
        # These are not declined, since the ending is what tells one computer from several.
        self._one = [[word.key for word in split(it)] for it in listed("typing-one-computer")]
        self._one_of_a_level = {
            key_of(text) for level in LEVELS for text in in_any_language(f"level-{level}")
        }

    def read_alone(self, line: Line) -> Readings:
        """As in "with a computer", "two experts" or "2 expert computers"."""
        if size := self._one_at(line):
            yield 1, size
        for value, size in self.read(line):
            after = line[size:]
            if any(self._level.read(after)) and (
                after[0].key not in self._one_of_a_level or self.names.match(after[1:])
            ):
                yield value, size

    def takes_joining_word(self, line: Line) -> bool:
        return self._one_at(line) > 0

    def resembles(self, line: Line) -> bool:
        return False

    def refusal(self, translator: Translator) -> Refusal:
        return Refusal("refusal-computers", low=self._low, high=self._high)

    def _one_at(self, line: Line) -> int:
        keys = [word.key for word in takewhile(lambda it: not it.sign, line)]
        return max((len(it) for it in self._one if keys[: len(it)] == it), default=0)


class Clock(Option):
    def read(self, line: Line) -> Readings:
        seconds, size = _duration(line)
        if not size and line and re.fullmatch("[0-9]{1,6}", line[0].bare):
            seconds, size = int(line[0].bare), 1
        if SHORTEST_CLOCK <= seconds <= LONGEST_CLOCK:
            yield seconds, size

    def read_alone(self, line: Line) -> Readings:
        return self.read(line) if _duration(line)[1] else iter(())

    def resembles(self, line: Line) -> bool:
        return _is_a_time(line)

    def refusal(self, translator: Translator) -> Refusal:
        return Refusal("refusal-clock")


class Timezone(Option):
    def read(self, line: Line) -> Readings:
        for size, _ in enumerate(line[:2], 1):
            if zone := _timezones().get("_".join(word.bare for word in line[:size])):
                yield zone, size

    def resembles(self, line: Line) -> bool:
        return "/" in line[0].typed

    def refusal(self, translator: Translator) -> Refusal:
        return Refusal("refusal-timezone")


@cache
def game_options(game: type[Game]) -> tuple[Option, ...]:
    options: list[Option] = []
    for name, option in game.options.items():
        message = f"option-{name}"
        if isinstance(option, Number):
            options.append(Count(name, message, option.low, option.high, game.slug))
        else:
            values = {value: f"{message}-{value}" for value in option.offered}
            options.append(Choice(name, message, values, game.slug))
    return tuple(options)


@cache
def table_options() -> tuple[Option, ...]:
    """What every table has, whatever its game."""
    level = Choice("level", "option-level", {it.value: f"level-{it}" for it in LEVELS})
    turns = Choice("turns", "option-turns", {it.value: f"option-turns-{it}" for it in Turns})
    return _clock(), Computers(level), level, turns


def play_options(game: type[Game]) -> tuple[Option, ...]:
    return (*game_options(game), *table_options())


def lobby_options(game: type[Game]) -> list[Option]:
    """Those that a lobby's option buttons set. Computers are seated by other buttons."""
    return [option for option in play_options(game) if option.name != "computers"]


@cache
def chat_options() -> tuple[Option, ...]:
    timezone = Timezone("timezone", "setting-timezone")
    return (Language(), _clock(), timezone, Switch("pictures"), Switch("daily"), Switch("dms"))


@cache
def _clock() -> Clock:
    return Clock("clock", "setting-clock")


def _spellings(message: str, game: str | None) -> list[str]:
    """A label in every language, and whatever `MESSAGE-typed` lists besides."""
    return [*in_any_language(message, game), *listed(f"{message}-typed", game)]


def _lowered(label: str) -> str:
    return label[0].lower() + label[1:] if label[1:2].islower() or label[1:2] == " " else label


def _is_a_time(line: Line) -> bool:
    """A closing "5 s" is a time, but "5 s mistrem" may be a five and a joining word."""
    size = _duration(line)[1]
    may_join = size == 2 and line[1].joins and line[2:] and not (line[2].joins or line[2].sign)
    return size > 0 and not may_join


def _duration(line: Line) -> tuple[int, int]:
    """The seconds and the number of words in a leading `45 min` or `1h30m`, or zeros."""
    for size in range(min(len(line), 4), 0, -1):
        # A spelt number needs its unit spelt out too, since "jeden hod" is one throw.
        is_spelt = len(line[size - 1].key) > _LONGEST_ABBREVIATION
        text = " ".join(word.digits if is_spelt else word.bare for word in line[:size])
        amounts = _AMOUNT.findall(text)
        if amounts and not _AMOUNT.sub("", text) and all(it in _units() for _, it in amounts):
            seconds = (float(count.replace(",", ".")) * _units()[it] for count, it in amounts)
            return round(sum(seconds)), size
    return 0, 0


@cache
def _units() -> dict[str, int]:
    return {key_of(it): size for unit, size in _UNITS.items() for it in listed(f"typing-{unit}")}


@cache
def _timezones() -> dict[str, str]:
    return {zone.lower(): zone for zone in available_timezones()}
