from engine.port import Screen
from engine.screens.board import board_screen
from engine.screens.lobby import lobby_screen
from engine.screens.result import closed_screen, result_screen
from engine.screens.together import left_screen, together_screen
from engine.screens.viewer import Viewer
from engine.store.rows import Ending
from engine.tables.table import Table


def table_screen(table: Table, viewer: Viewer) -> Screen:
    """What a board of the table shows now."""
    play = table.play
    if viewer.has_left:
        return left_screen(table, viewer)
    if table.header.ending is Ending.FINISHED:
        return result_screen(table, viewer)
    if table.header.ending:
        return closed_screen(table, viewer)
    if not play:
        return lobby_screen(table, viewer)
    return together_screen(table, viewer) if play.together else board_screen(table, viewer)
