"""One table in several chats: invitations, and what follows when a chat comes or goes."""

from collections.abc import Sequence
from dataclasses import replace

from engine.port import PersonId, Place, Reach
from engine.store.rows import Act, Arrival, Participant, entry
from engine.tables import attendance, company, cups, lobby, moves
from engine.tables.refusal import Refusal
from engine.tables.table import Board, ChatState, Table

# Every move costs a call in each, and Telegram takes 30 a second from the whole bot.
MOST_CHATS = 8
# In seconds. A group's lobby closes after as long, but a private one stays open.
STILL_WAITING_FOR = 15 * 60


def invite(table: Table) -> str:
    """The lobby's code, which stays the same until it is withdrawn."""
    if not table.header.invitation:
        table.revise(invitation=table.randomness.code())
    assert table.header.invitation
    return table.header.invitation


def may_invite_instead(table: Table) -> bool:
    """Whether this is a private game against the computer that can still make way for a friend."""
    is_alone = table.home.chat.private and table.is_practice and not table.has_guest_chats
    is_unplayed = table.play and not (table.play.was_played or table.cup_has_begun)
    return bool(is_alone and is_unplayed and table.home.traits.invitations)


def check_room_for_a_board(table: Table) -> None:
    if len(table.shared_boards()) >= MOST_CHATS:
        raise Refusal("refusal-boards", limit=MOST_CHATS)


def check_may_hold_a_cup(table: Table) -> None:
    """On a single message, each lobby and the podium would wipe out the result before it."""
    if any(it.reach is Reach.EDITS for it in table.shared_boards()):
        raise Refusal("refusal-cup-in-one-message")


def excuse_those_who_waited(table: Table, newcomer: PersonId) -> None:
    """An invitation may be taken up hours later, when a quick clock would beat whoever sent it."""
    quiet = table.clocks.quiet
    if table.is_slow or table.cup_has_begun or not quiet or quiet.read() < STILL_WAITING_FOR:
        return
    excused = (
        replace(it, arrival=Arrival.BROUGHT) if it.person and it.person != newcomer else it
        for it in table.header.participants
    )
    table.revise(participants=tuple(excused))


def new_board(table: Table, state: ChatState, place: Place, may_attach: bool, now: float) -> Board:
    """A chat that comes back to a table gets its old board's number."""
    earlier = (it.number for it in table.boards if it.chat_state is state and it.seat is None)
    number = next(earlier, max((it.number for it in table.boards), default=-1) + 1)
    board = Board(number, state, place.thread, may_attach and place.reach is not Reach.EDITS)
    board.wake(place.reach, now)
    return board


def is_taken(state: ChatState, place: Place) -> bool:
    """Whether the place is a single message, and shows an open table already."""
    return place.reach is Reach.EDITS and table_at(state, place) is not None


def table_at(state: ChatState, place: Place) -> Table | None:
    tables = state.open_tables()
    return next((it for it in tables if any(at.place == place for at in it.shared_boards())), None)


def bring_along(table: Table, previous: Table, chats: Sequence[ChatState], now: float) -> None:
    """Seat the people of an earlier table, and show this one in those of `chats` that have any."""
    stayed = company.chats_that_stayed(previous) - {table.home.key}
    states = {it.key: it for it in chats if it.key in stayed}
    for old in previous.boards:
        state = states.get(old.chat_state.key) if old.seat is None else None
        if state and lobby.has_room(state, table.header.clock) and not is_taken(state, old.place):
            table.boards.append(new_board(table, state, old.place, old.may_attach, now))
    company.bring_along(table, previous)
    wanted = {table.home, *map(table.chat_for, table.header.everybody)}
    table.boards = [it for it in table.boards if it.chat_state in wanted]
    # Or whoever pressed first would hand their chat's admins the right to stop everybody's game.
    if (home := states.get(previous.home.key)) in wanted and home:
        _move_home(table, home)


def _move_home(table: Table, home: ChatState) -> None:
    def moved(it: Participant) -> Participant:
        chat = table.chat_for(it)
        return replace(it, guest_chat=None if chat is home or it.computer else chat.key)

    header = table.header
    table.revise(
        participants=tuple(map(moved, header.participants)),
        waiting=tuple(map(moved, header.waiting)),
    )
    first, own = table.boards[0], next(it for it in table.boards if it.chat_state is home)
    first.number, own.number = own.number, first.number
    table.home = home


def is_a_guest(table: Table, board: Board) -> bool:
    """Whether the table was opened in another chat, and would go on without this one.

    It goes by the board's number, since a guest becomes the home when that chat is erased.
    """
    return board.number != 0 and len(table.shared_boards()) > 1


def boards_after(table: Table) -> list[Board]:
    """For a cup's next table. A chat that has left keeps its closed board, to be known by."""
    boards = []
    for it in table.boards:
        if it.seat is None:
            board = Board(it.number, it.chat_state, it.thread, it.may_attach, reach=it.reach)
            board.awake_until = it.awake_until
            if not it.status.is_live:
                board.status = board.status._replace(state=it.status.state)
            boards.append(board)
    return boards


def is_deserted(table: Table, board: Board) -> bool:
    """Whether it is a private chat's board, whose person has left the table to other chats."""
    chat = board.chat_state.chat
    if not chat.private or board.seat is not None or table.header.ending:
        return False
    person = PersonId(chat.platform, chat.id)
    return table.has_guest_chats and not (table.has(person) or table.has_waiting(person))


def stranded(table: Table) -> list[PersonId]:
    """The people at the table whose chat no longer shows it."""
    if not table.has_guest_chats or all(it.status.is_live for it in table.boards):
        return []
    return [
        it.person
        for it in table.header.everybody
        if it.person and _is_there(table, it) and table.has_left(table.chat_for(it))
    ]


def drop_the_stranded(table: Table) -> None:
    for person in stranded(table):
        lobby.stop_waiting(table, person)
        if table.header.ending or not table.has(person):
            continue
        if attendance.is_last_rival_in_cup(table, person):
            # Nobody's press starts this game, so there is no request to take a salt from.
            cups.begin_to_concede(table, table.randomness.table_id())
        if table.play:
            _cut_off(table, moves.own_seat(table, person))
        else:
            lobby.remove(table, {table.position_of(person)})


def _is_there(table: Table, participant: Participant) -> bool:
    person = participant.person
    return person is not None and (table.has(person) or table.has_waiting(person))


def _cut_off(table: Table, seat: int) -> None:
    """It costs nothing, unless it is the person's own doing or they had walked out already."""
    play = table.running()
    state = play.seats[seat]
    has_a_result = play.claimed or play.match.is_done(seat)
    has_walked_out = state.outstayed or attendance.forfeits(play, seat)
    if table.chat_of(seat).chat.private or has_a_result or has_walked_out or table.is_practice:
        moves.leave_for_good(table, seat)
    else:
        play.apply(entry(seat, Act.CUT_OFF))
