"""What a board needs next, judged from its table. Nothing here changes either."""

from engine.delivery import board_machine as machine
from engine.tables import automatic, sharing, together
from engine.tables.board_status import Call
from engine.tables.table import Board, Table


def next_call(table: Table, board: Board) -> machine.NextCall | None:
    mentions = bool(seats_to_remind(table, board))
    return machine.next_call(board.status, table.version, mentions=mentions)


def seats_to_remind(table: Table, board: Board) -> frozenset[int]:
    """The seats that go by this board, are still waited for, and have not been mentioned."""
    play, mentioned = table.play, board.status.mentioned
    if not play or table.header.ending or all(it.reminded_at <= mentioned for it in play.seats):
        return frozenset()
    return frozenset(
        seat
        for seat in automatic.awaited(table)
        if play.seats[seat].reminded_at > mentioned and _reminds(table, board, seat)
    )


def waits_for_result(table: Table, board: Board) -> bool:
    """A cup's next lobby belongs below the result of the game before it."""
    state, follows = board.chat_state, table.header.follows
    before = state.tables.get(follows) if follows and table.cup_has_begun else None
    if not before or not (result := before.board_in(state.chat)):
        return False
    return before.changing or not result.status.shows(before.version)


def is_out_of_reach(table: Table, board: Board, due: machine.NextCall) -> bool:
    """Only a press can bring a new copy of an ephemeral board, or the end to a dormant one."""
    if board.is_dormant:
        return bool(table.header.ending)
    return board.is_ephemeral and due.call is Call.POST


def has_no_more_to_show(table: Table, board: Board) -> bool:
    has_left = board.seat is not None and table.play and table.play.seats[board.seat].left
    is_over = table.header.ending or has_left or sharing.is_deserted(table, board)
    return bool(is_over) and not table.unsure


def _reminds(table: Table, board: Board, seat: int) -> bool:
    """An ephemeral board can notify nobody, so its chat's board does that for it."""
    chosen = together.board_of(table, seat)
    if chosen and chosen.is_ephemeral:
        chosen = table.board_in(table.chat_of(seat).chat)
    return chosen is board
