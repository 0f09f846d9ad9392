"""The board of a running game."""

from typing import Any

from engine.port import Person, Screen, Style, Text
from engine.screens import parts
from engine.screens.board_buttons import board_buttons
from engine.screens.board_notices import notices, prompt
from engine.screens.company import company_lines
from engine.screens.log import log_lines
from engine.screens.parts import GAP
from engine.screens.viewer import Viewer
from engine.tables import automatic
from engine.tables.table import Table
from engine.views.names import plain


def board_screen(table: Table, viewer: Viewer) -> Screen:
    play, view = table.running(), parts.view_of(table, viewer, _shown_draft(table))
    picture, sheet = parts.picture_or_sheet(viewer, view)
    awaited = automatic.awaited(table)
    called = [seat for seat in awaited if seat in viewer.reminded]
    body = [
        parts.title(
            f"🎲 {play.game.name}", parts.cup_progress(view.translator, table), view.status()
        ),
        sheet,
        *log_lines(play, view),
        GAP if play.recent else None,
        *notices(table, view, called),
        *company_lines(view.translator, table),
        Text(prompt(table, view), Style.STRONG),
        parts.faint(how_to) if awaited and (how_to := view.how_to()) else None,
        parts.hash_line(view.translator, table),
    ]
    rows = board_buttons(table, view, viewer)
    return parts.screen(body, rows, picture=picture, **addressed_to(table, called, awaited))


def addressed_to(table: Table, called: list[int], awaited: list[int]) -> dict[str, Any]:
    """The fields of a board's screen that say whom it mentions, and whom it waits for."""
    people = (table.participant(seat) for seat in called)
    mentions = tuple(Person(it.person.id, plain(it.name)) for it in people if it.person)
    awaiting = tuple(it.id for seat in awaited if (it := table.participant(seat).person))
    return {"mentions": mentions, "awaiting": awaiting}


def _shown_draft(table: Table) -> str:
    actors = table.running().game.actors()
    draft = table.draft_of(actors[0]) if actors else None
    return draft.text if draft and draft.on_board else ""
