"""Pieces that several screens share."""

from collections.abc import Iterable, Sequence
from typing import Any

from engine.games import view_for
from engine.port import Button, Picture, Screen, Style, Text
from engine.rules.dice import commitment
from engine.rules.game import Game
from engine.rules.options import Value
from engine.rules.proof import short
from engine.rules.simultaneous import seats_seen_from
from engine.screens.viewer import Viewer
from engine.tables.table import Table
from engine.views.game_view import GameView
from engine.views.names import distinct
from engine.views.translator import Translator

GAP = Text("", spare=True)
CLOCKS = (30, 90, 300, 3600, 86400)


def screen(
    body: Iterable[Text | None], rows: Iterable[Sequence[Button]] = (), **extras: Any
) -> Screen:
    """Leaves out missing lines and empty rows."""
    lines = tuple(line for line in body if line)
    return Screen(lines, tuple(tuple(row) for row in rows if row), **extras)


def title(*parts: str) -> Text:
    return Text(" · ".join(filter(None, parts)), Style.STRONG)


def faint(text: str) -> Text:
    return Text(text, Style.FAINT)


def labels_of(table: Table) -> tuple[str, ...]:
    """What each participant is called on every screen, in the order of joining."""
    cup = table.header.cup
    return distinct(tuple(it.name for it in table.header.participants), cup.numbers if cup else ())


def view_of(
    table: Table, viewer: Viewer, draft: str = "", playing: Sequence[int] | None = None
) -> GameView[Any]:
    assert table.play
    return _view(table, viewer, table.play.game, table.seated, draft, playing)


def view_of_turn(
    table: Table, viewer: Viewer, seat: int, draft: str = ""
) -> tuple[GameView[Any], int]:
    """The game as a seat sees it on its turn, and the seat's number there."""
    play = table.running()
    if not play.together:
        return view_of(table, viewer, draft), seat
    seen = play.match.view(seat)
    seated = [table.seated[it] for it in seats_seen_from(seat, len(play.seats))]
    return _view(table, viewer, seen.game, seated, draft, [seen.seat]), seen.seat


def _view(
    table: Table,
    viewer: Viewer,
    game: Game,
    seated: Sequence[int],
    draft: str,
    playing: Sequence[int] | None,
) -> GameView[Any]:
    labels = labels_of(table)
    names = [labels[position] for position in seated]
    # The last row is the table's own.
    rows, private = viewer.traits.button_rows - 1, viewer.private or viewer.is_own
    view = view_for(table.header.game)
    return view(game, viewer.translator, names, rows, draft=draft, private=private, playing=playing)


def picture_or_sheet(viewer: Viewer, view: GameView[Any]) -> tuple[Picture | None, Text | None]:
    if picture := view.picture() if viewer.pictures else None:
        return picture, None
    return None, Text("\n".join(view.sheet()), Style.GRID)


def hash_line(translator: Translator, table: Table) -> Text:
    return faint(translator("board-hash", hash=short(commitment(table.header.secret))))


def cup_progress(translator: Translator, table: Table) -> str:
    cup = table.header.cup
    return translator("cup-progress", game=cup.played + 1, games=len(cup.games)) if cup else ""


def duration(translator: Translator, seconds: int) -> str:
    if seconds % 3600 == 0:
        return translator("hours", count=seconds // 3600)
    if seconds % 60 == 0:
        return translator("minutes", count=seconds // 60)
    return translator("seconds", count=seconds)


def option_value(translator: Translator, name: str, value: Value) -> str:
    """`translator` must be about the option's game."""
    return str(value) if isinstance(value, int) else translator(f"option-{name}-{value}")


def option_text(translator: Translator, name: str, value: Value) -> str:
    return f"{translator(f'option-{name}')}: {option_value(translator, name, value)}"
