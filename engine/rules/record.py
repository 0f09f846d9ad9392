"""Records: a whole game as one JSON object. The format is public; see docs/records.md."""

import json
import re
from collections import deque
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

from engine.rules.dice import DiceSource, ListedDice, OutOfDice
from engine.rules.events import Event
from engine.rules.game import Game, Result, SeatCountError
from engine.rules.match import IllegalMove, Match
from engine.rules.options import OptionError

MAX_RECORD_LENGTH = 1_000_000

Record = dict[str, Any]


class RecordError(ValueError):
    pass


@dataclass(frozen=True, slots=True)
class Replay:
    match: Match[Game]
    events: list[Event]

    @property
    def result(self) -> Result:
        return self.match.game.result()


def record_of(match: Match[Game]) -> Record:
    game = match.game
    record: Record = {
        "game": game.slug,
        "options": game.changed_options(),
        "dice": [match.thrown(seat) for seat in game.seats],
        "moves": [list(moves) for moves in match.decisions],
    }
    if game.over:
        result = game.result()
        record |= {"places": list(result.places), "scores": list(result.scores)}
    return record


def parse_record(line: str) -> Record:
    if len(line) > MAX_RECORD_LENGTH:
        raise RecordError(f"a record may have {MAX_RECORD_LENGTH:,} characters at most")
    try:
        record = json.loads(line)
    except (ValueError, RecursionError) as error:
        raise RecordError(f"not valid JSON: {error}") from None
    if not isinstance(record, dict):
        raise RecordError("a record must be a JSON object")
    return record


def replay(
    record: Record,
    games: Mapping[str, type[Game]],
    before_move: Callable[[Match[Game], int, str], None] | None = None,
    source: DiceSource | None = None,
) -> Replay:
    """Play a record through the rules, and check that all of it adds up.

    A `source` throws the dice in place of the record's own list, which must still agree with it.
    """
    dice, moves = dice_and_moves(record)
    match = Match(_new_game(record, games, len(dice)), source or ListedDice(dice))
    game = match.game
    events: list[Event] = []
    try:
        while not game.over:
            seat = game.actors()[0]
            move = game.only_move(seat)
            if move is None:
                if not moves[seat]:
                    raise RecordError(f"seat {seat} has run out of moves")
                move = moves[seat].popleft()
            if before_move:
                before_move(match, seat, move)
            events += match.play(seat, move)
    except (IllegalMove, OutOfDice) as error:
        raise RecordError(str(error)) from None
    for seat in game.seats:
        if moves[seat]:
            raise RecordError(f"seat {seat} has moves left over")
        if match.thrown(seat) != dice[seat]:
            raise RecordError(f"seat {seat} has dice left over")
    result = game.result()
    for key, computed in (("places", list(result.places)), ("scores", list(result.scores))):
        if record.get(key) not in (None, computed):
            raise RecordError(f"the stated {key} differ from the computed {computed}")
    return Replay(match, events)


def dice_and_moves(record: Record) -> tuple[list[str], list[deque[str]]]:
    dice, moves = record.get("dice"), record.get("moves")
    if not _is_strings(dice) or not all(re.fullmatch("[1-6]*", faces) for faces in record["dice"]):
        raise RecordError('"dice" must hold a string of faces from 1 to 6 for each seat')
    if not isinstance(moves, list) or not all(map(_is_strings, moves)):
        raise RecordError('"moves" must hold a list of moves for each seat')
    if len(moves) != len(record["dice"]):
        raise RecordError('"dice" and "moves" must cover the same number of seats')
    return record["dice"], [deque(listed) for listed in moves]


def _is_strings(value: object) -> bool:
    return isinstance(value, list) and all(isinstance(item, str) for item in value)


def _new_game(record: Record, games: Mapping[str, type[Game]], seats: int) -> Game:
    slug, options = record.get("game"), record.get("options", {})
    if not isinstance(slug, str) or slug not in games:
        raise RecordError(f"unknown game {str(slug)[:40]!r}")
    if not isinstance(options, dict):
        raise RecordError('"options" must be an object')
    # Records without a version date from the first rules, whatever the newest are.
    version = record.get("rules", 1)
    if type(version) is not int or not 1 <= version <= games[slug].rules_version:
        raise RecordError('"rules" names a version of the rules that this release lacks')
    try:
        return games[slug](seats, options, version)
    except (OptionError, SeatCountError) as error:
        raise RecordError(str(error)) from None
