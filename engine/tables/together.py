"""Tables whose seats take their turns together: who plays on which board."""

from engine.store.rows import Act, Turns, entry
from engine.tables import automatic
from engine.tables.refusal import Refusal
from engine.tables.table import Board, ChatState, Table

# From this many people up, Start offers to play together.
OFFERED_FROM = 4


def is_possible(table: Table) -> bool:
    """Whether the lobby's game can be played together, or for a cup yet to be drawn, may be."""
    has_the_game = table.awaits_draw or table.game_type.has_independent_turns
    return has_the_game and table.home.traits.own_boards


def is_chosen(table: Table) -> bool:
    return table.header.turns is Turns.TOGETHER and is_possible(table)


def is_offered(table: Table) -> bool:
    people = sum(not it.computer for it in table.header.participants)
    is_open = is_possible(table) and not is_chosen(table) and not table.awaits_draw
    return is_open and people >= OFFERED_FROM


def choose(table: Table, turns: Turns) -> None:
    """A lobby may have turned to another game since its button was drawn."""
    if turns is Turns.TOGETHER and not is_possible(table):
        raise Refusal("refusal-together", game=table.game_type.name)
    table.revise(turns=turns)


def set_plays_here(table: Table, seat: int, wanted: bool) -> None:
    play = table.running()
    if not play.together:
        raise Refusal("refusal-stale")
    if bool(play.seats[seat].plays_here_since) != wanted:
        play.apply(entry(seat, Act.PLAY_HERE if wanted else Act.PLAY_APART))


def line_for(table: Table, state: ChatState) -> list[int]:
    """The awaited seats that play on the chat's board, which shows the first of them."""
    seats = table.running().seats
    if not (state.chat.private or any(it.plays_here_since for it in seats)):
        return []
    there = (it for it in automatic.awaited(table) if table.chat_of(it) is state)
    here = [it for it in there if state.chat.private or seats[it].plays_here_since]
    return sorted(here, key=lambda it: seats[it].plays_here_since)


def seat_shown(table: Table, board: Board) -> int | None:
    """Whose turn the board shows, where turns are together."""
    if board.seat is not None or not (table.play and table.play.together) or table.header.ending:
        return board.seat
    if board.chat_state.chat.private:
        return next((it for it in table.people() if table.chat_of(it) is board.chat_state), None)
    return next(iter(line_for(table, board.chat_state)), None)


def board_of(table: Table, seat: int) -> Board | None:
    """The board that a seat goes by: its own while that works, and otherwise its chat's."""
    own = table.own_board(seat)
    works = own and own.status.is_live and not own.status.obstacle
    if works and not table.running().seats[seat].plays_here_since:
        return own
    return table.board_in(table.chat_of(seat).chat)
