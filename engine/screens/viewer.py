"""Whom a table's screen is drawn for."""

from dataclasses import dataclass, replace

from engine.port import Traits
from engine.tables import together
from engine.tables.table import Board, ChatState, Table
from engine.views.translator import Translator


@dataclass(frozen=True, slots=True)
class Viewer:
    translator: Translator
    traits: Traits
    private: bool
    pictures: bool
    reminded: frozenset[int] = frozenset()
    """The seats to mention, since the table has waited for them."""
    seat: int | None = None
    """Where turns are together, the seat whose turn is shown."""
    is_own: bool = False
    """The board is that seat's own, beside the one in the table's chat."""


def viewer_in(
    state: ChatState, pictures: bool = True, reminded: frozenset[int] = frozenset()
) -> Viewer:
    """Without `pictures` the screen is text, whatever the chat has chosen."""
    translator, pictures = Translator(state.settings.language), pictures and state.shows_pictures
    return Viewer(translator, state.traits, state.chat.private, pictures, reminded)


def viewer_of(table: Table, board: Board, pictures: bool, reminded: frozenset[int]) -> Viewer:
    viewer, seat = (
        viewer_in(board.chat_state, pictures, reminded),
        together.seat_shown(table, board),
    )
    return viewer if seat is None else replace(viewer, seat=seat, is_own=board.seat is not None)
