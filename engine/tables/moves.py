"""What people can do at a table while its game runs."""

from collections.abc import Sequence

from engine.rules.events import Event
from engine.store.rows import Act, Ending, entry
from engine.tables.play import Play
from engine.tables.refusal import Refusal
from engine.tables.table import Table


def own_seat(table: Table, person_id: str) -> int:
    play = table.running()
    seat = table.seat_of(person_id)
    if seat is None:
        raise Refusal("refusal-not-seated")
    if play.seats[seat].left:
        raise Refusal("refusal-left")
    return seat


def check_turn(play: Play, seat: int, moves_seen: int) -> None:
    """A button is good until its own decision is made, whatever other seats do meanwhile."""
    attendance = play.seats[seat]
    if seat not in play.game.actors():
        if moves_seen < attendance.last_moved:
            raise Refusal("refusal-away" if attendance.away else "refusal-played")
        raise Refusal("refusal-done" if play.game.is_done(seat) else "refusal-turn")
    if not attendance.decision_opened <= moves_seen <= play.moves:
        raise Refusal("refusal-stale")


def make_move(play: Play, seat: int, move: str, act: Act) -> list[Event]:
    """Make a move and all that it forces."""
    events = play.apply(entry(seat, act, move))
    while forced := play.match.forced():
        events = events + play.apply(entry(forced[0], Act.FORCED, forced[1]))
    return events


def make_own_moves(play: Play, seat: int, written: Sequence[str]) -> list[Event]:
    events: list[Event] = []
    for step in written:
        # A draft may spell out a last step, such as Done, that has just played itself.
        last = play.log[-1] if events else None
        if last and (last.act, last.seat, last.move) == (Act.FORCED, seat, step):
            continue
        move = play.match.legal(seat, step)
        if move is None:
            raise Refusal("refusal-illegal")
        events += make_move(play, seat, move, Act.MOVE)
    return events


def leave(table: Table, seat: int) -> None:
    table.running().apply(entry(seat, Act.LEAVE))
    if table.is_practice:
        table.revise(ending=Ending.CANCELLED)


def come_back(play: Play, seat: int) -> None:
    if not play.seats[seat].away:
        raise Refusal("refusal-not-away")
    play.apply(entry(seat, Act.RETURN))


def toggle_auto_roll(play: Play, seat: int) -> None:
    wanted = not play.seats[seat].auto_roll
    play.apply(entry(seat, Act.AUTO_ROLL_ON if wanted else Act.AUTO_ROLL_OFF))


def claimant(table: Table) -> int | None:
    """The last person, once all the others have left."""
    people = table.people()
    if len(people) != 1 or table.is_practice or table.running().claimed:
        return None
    return None if table.running().game.is_done(people[0]) else people[0]


def claim_win(table: Table, seat: int) -> None:
    if claimant(table) != seat:
        raise Refusal("refusal-stale")
    table.running().apply(entry(seat, Act.CLAIM))


def vote_to_stop(table: Table, seat: int) -> None:
    play = table.running()
    if play.owes_a_result:
        raise Refusal("refusal-result-owed")
    if all(play.seats[other].votes_to_stop for other in table.people() if other != seat):
        table.revise(ending=Ending.STOPPED)
    elif play.seats[seat].votes_to_stop:
        raise Refusal("refusal-voted")
    else:
        play.apply(entry(seat, Act.VOTE_TO_STOP))
