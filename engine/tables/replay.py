"""Rebuilding a table from its header and log."""

import asyncio
import logging
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace

from engine.games import GAMES
from engine.rules.match import Match
from engine.rules.simultaneous import SimultaneousMatch
from engine.store import tables
from engine.store.connecting import StoreError
from engine.store.database import Database
from engine.store.rows import Ending, Entry, Header, Turns
from engine.strategy.base import Level
from engine.tables.randomness import Randomness
from engine.tables.running_game import RunningGame
from engine.tables.table import Table

logger = logging.getLogger(__name__)


class _Damage(Exception):
    """A table's rows do not fit together, and never will."""


def plays_together(header: Header) -> bool:
    is_possible = GAMES[header.game].has_independent_turns and len(header.participants) > 1
    return header.turns is Turns.TOGETHER and is_possible


def replay(header: Header, log: Sequence[Entry], randomness: Randomness) -> RunningGame:
    assert header.salt is not None
    seats = len(header.participants)
    game = GAMES[header.game](seats, header.options, header.rules_version)
    seated = tuple(randomness.seat_order(header.secret, header.salt, seats))
    match_type = SimultaneousMatch if plays_together(header) else Match
    play = RunningGame(match_type(game, randomness.dice(header.secret, header.salt)), seated)
    for state, position in zip(play.seats, seated, strict=True):
        state.arrive(header.participants[position].arrival)
    for entry in log:
        play.apply(entry)
    return play


async def restore(
    database: Database,
    table: Table,
    header: Header,
    log: Sequence[Entry],
    damage: str | None = None,
) -> None:
    """Put a table back as it was stored, or set it aside if its rows do not fit together."""
    try:
        if damage:
            raise _Damage(damage)
        table.header, table.play = await asyncio.to_thread(_rebuild, header, log, table.randomness)
    except _Damage as error:
        logger.error("Table %s is damaged and has been set aside: %s", table.id, error)
        table.header = header
        table.set_aside()
        with suppress(StoreError):
            await database.write(lambda it: tables.set_aside(it, table.id))
    except (RuntimeError, MemoryError) as error:
        # The machine is out of threads or memory, which says nothing about the table.
        table.unsure = True
        raise StoreError(f"table {table.id} cannot be replayed now: {error!r}") from error


def _rebuild(
    header: Header, log: Sequence[Entry], randomness: Randomness
) -> tuple[Header, RunningGame | None]:
    if header.ending is Ending.DAMAGED:
        return header, None
    try:
        # A bad value must raise now, where the table can be set aside, not at the first press.
        Level(header.level)
        if header.salt is None:
            return _with_new_options(header), None
        play = replay(header, log, randomness)
    except MemoryError:
        raise
    except Exception as error:
        raise _Damage(repr(error)) from error
    if play.game.over != (header.ending is Ending.FINISHED):
        raise _Damage("the log and the ending disagree")
    return header, play


def _with_new_options(header: Header) -> Header:
    """A lobby gets the default of any option that a later release has added."""
    game_type = GAMES[header.game]
    game_type(game_type.min_seats, header.options)
    if game_type.defaults().keys() <= header.options.keys():
        return header
    return replace(header, options={**game_type.defaults(), **header.options})
