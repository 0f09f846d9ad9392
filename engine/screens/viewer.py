"""Whom a table's screen is drawn for."""

from dataclasses import dataclass, replace

from engine.port import Reach, Traits
from engine.tables import sharing, together
from engine.tables.table import Board, ChatState, Table
from engine.views.translator import Translator


@dataclass(frozen=True, slots=True)
class Viewer:
    translator: Translator
    traits: Traits
    private: bool
    pictures: bool
    chat: str
    """The key of the chat whose club's news it may show."""
    reminded: frozenset[int] = frozenset()
    """The seats to mention, since the table has waited for them."""
    seat: int | None = None
    """Where turns are together, the seat whose turn is shown."""
    is_own: bool = False
    """The board is that seat's own, beside the one in the table's chat."""
    has_commands: bool = True
    """Whether commands can be typed where it is shown."""
    has_left: bool = False
    """The one person who sees it has left the table."""


def viewer_in(
    state: ChatState, pictures: bool = True, reminded: frozenset[int] = frozenset()
) -> Viewer:
    """Without `pictures` the screen is text, whatever the chat has chosen."""
    translator, pictures = Translator(state.settings.language), pictures and state.shows_pictures
    return Viewer(translator, state.traits, state.chat.private, pictures, state.key, reminded)


def viewer_of(table: Table, board: Board, pictures: bool, reminded: frozenset[int]) -> Viewer:
    viewer = viewer_in(board.chat_state, pictures, reminded)
    if board.reach is Reach.EDITS:
        viewer = replace(viewer, has_commands=False)
    if sharing.is_deserted(table, board):
        return replace(viewer, has_left=True)
    if (seat := together.seat_shown(table, board)) is None or not table.play:
        return viewer
    return replace(
        viewer,
        chat=table.chat_of(seat).key,
        seat=seat,
        is_own=board.seat is not None,
        has_left=table.play.seats[seat].left,
    )
