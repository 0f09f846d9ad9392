"""A record as a `.mat` file, the text that backgammon programs exchange matches in."""

import re
from dataclasses import dataclass, field
from itertools import zip_longest

from engine.games.vrhcaby.notation import read_steps
from engine.games.vrhcaby.rules import Vrhcaby
from engine.rules.game import RESIGN, THROW, Game
from engine.rules.match import Match
from engine.rules.record import Record, RecordError, replay

DEFAULT_NAMES = ("White", "Black")
NAME_WIDTH = 20
COLUMN = 33


@dataclass
class _Game:
    scores: tuple[int, ...]
    """Before it."""
    turns: list[str] = field(default_factory=list)
    """The seats' in turn. The first is empty if the second seat began."""
    winner: int = 0


def mat_of(record: Record, ended: Vrhcaby) -> str:
    """`ended` is the record's game, replayed. Raises RecordError if the format cannot hold it."""
    if ended.start != "classic":
        raise RecordError("a .mat file holds only games with start=classic")
    if ended.doubles != "four":
        raise RecordError("a .mat file holds only games with doubles=four")
    played, names = _games(record), _names(record)
    # A single game could pass for a session, of 0 points. But GNU Backgammon imports those with
    # the Jacoby rule, by which a gammon counts single.
    lines = [f" {ended.points} point match"]
    later_scores = [*(it.scores for it in played[1:]), ended.scores]
    for number, (game, after) in enumerate(zip(played, later_scores, strict=True), 1):
        lines += ["", f" Game {number}", *_lines(game, names, sum(after) - sum(game.scores))]
    return "\n".join(lines) + "\n"


def _games(record: Record) -> list[_Game]:
    played: list[_Game] = []

    def note(match: Match[Game], seat: int, move: str) -> None:
        game = match.game
        assert isinstance(game, Vrhcaby)
        if not played or played[-1].scores != tuple(game.scores):
            played.append(_Game(tuple(game.scores), [""] * seat))
        played[-1].winner = 1 - seat if move == RESIGN else seat
        if move != THROW:
            played[-1].turns.append(_turn(game, match.legal(seat, move) or ""))

    replay(record, {Vrhcaby.slug: Vrhcaby}, note)
    return played


def _turn(game: Vrhcaby, move: str) -> str:
    """Such as `64: 25/19 19/15*`. The bar is 25, and off is 0.

    A resignation is a throw with no steps. Without it, a game resigned at once would be skipped.
    """
    position, words = game.position(game.turn), ["{}{}:".format(*game.dice)]
    for step in read_steps(move) or ():
        words.append(f"{step.start}/{step.end}{'*' * position.hits(step)}")
        position = position.after(step)
    return " ".join(words)


def _lines(game: _Game, names: list[str], points: int) -> list[str]:
    first, second = (f"{name} : {score}" for name, score in zip(names, game.scores, strict=True))
    lines = [f" {first:<{COLUMN + 4}}{second}"]
    rows = zip_longest(game.turns[::2], game.turns[1::2], fillvalue="")
    lines += [
        f"{it:3}) {left:<{COLUMN}}{right}".rstrip() for it, (left, right) in enumerate(rows, 1)
    ]
    lines.append(" " * (6 + COLUMN * game.winner) + f"Wins {points} point{'s' * (points > 1)}")
    return lines


def _names(record: Record) -> list[str]:
    """Only letters, digits and spaces, since punctuation has meanings in the format."""
    given = record.get("names")
    if not isinstance(given, list) or len(given) != len(DEFAULT_NAMES):
        return list(DEFAULT_NAMES)
    words = (re.findall(r"\w+", it) if isinstance(it, str) else [] for it in given)
    names = [" ".join(it)[:NAME_WIDTH].strip() for it in words]
    names = [name or default for name, default in zip(names, DEFAULT_NAMES, strict=True)]
    return names if names[0].lower() != names[1].lower() else list(DEFAULT_NAMES)
