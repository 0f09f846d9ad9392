"""The choice between a game's default length and its short form, at the start."""

from engine.games import DEFINITIONS
from engine.games.lengths import Form, typical_minutes
from engine.rules.options import Options
from engine.tables import lobby, together
from engine.tables.refusal import Refusal
from engine.tables.table import Table

# A game that would take more minutes than this is offered in its short form too.
LONG_MINUTES = 10


def minutes(table: Table, form: Form, *, if_together: bool = False) -> int:
    seats = max(len(table.header.participants), table.game_type.min_seats)
    return typical_minutes(table.header.game, seats, form, if_together or together.is_chosen(table))


def minutes_as_set(table: Table, *, if_together: bool = False) -> int | None:
    """None for options that have not been timed."""
    options, defaults = table.header.options, table.game_type.defaults()
    if options not in (defaults, {**defaults, **_short(table)}):
        return None
    form = Form.DEFAULT if options == defaults else Form.SHORT
    return minutes(table, form, if_together=if_together)


def is_offered(table: Table) -> bool:
    header, short, defaults = table.header, _short(table), table.game_type.defaults()
    if not short or header.length_chosen or table.is_slow or table.awaits_draw:
        return False
    is_default = all(header.options[name] == defaults[name] for name in short)
    usual = minutes(table, Form.DEFAULT)
    return is_default and usual > LONG_MINUTES and minutes(table, Form.SHORT) < usual


def choose(table: Table, slug: str) -> None:
    """`slug` is the game that the button was for, since a lobby can turn to another."""
    if slug != table.header.game or not _short(table):
        raise Refusal("refusal-stale")
    lobby.set_options(table, _short(table))


def _short(table: Table) -> Options:
    return DEFINITIONS[table.header.game].short_form
