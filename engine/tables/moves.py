"""What people can do at a table while its game runs."""

from collections.abc import Sequence

from engine.port import PersonId
from engine.rules.events import Event
from engine.store.rows import Act, Ending, entry
from engine.tables import attendance
from engine.tables.refusal import Refusal
from engine.tables.running_game import RunningGame
from engine.tables.table import Table


def own_seat(table: Table, person: PersonId) -> int:
    play = table.running()
    seat = table.seat_of(person)
    if seat is None:
        raise Refusal("refusal-not-seated")
    if play.seats[seat].left:
        raise Refusal("refusal-left")
    return seat


def check_turn(table: Table, seat: int, moves_seen: int) -> None:
    """A button is good until its own decision is made, whatever other seats do meanwhile."""
    play = table.running()
    state = play.seats[seat]
    if seat not in play.match.actors():
        if moves_seen < state.last_moved:
            raise Refusal("refusal-played")
        raise Refusal("refusal-done" if play.match.is_done(seat) else "refusal-turn")
    if not state.decision_opened <= moves_seen <= play.moves:
        raise Refusal("refusal-stale")
    if attendance.is_on_break(table):
        raise Refusal("refusal-paused")


def make_move(play: RunningGame, seat: int, move: str, act: Act) -> list[Event]:
    """Make a move and all that it forces."""
    events = play.apply(entry(seat, act, move))
    while forced := play.match.forced():
        events = events + play.apply(entry(forced[0], Act.FORCED, forced[1]))
    return events


def make_own_moves(play: RunningGame, seat: int, written: Sequence[str]) -> list[Event]:
    events: list[Event] = []
    if not (play.game.has_decisions or play.seats[seat].auto_roll):
        # With nothing to decide, one Roll stands for all that follow.
        play.apply(entry(seat, Act.AUTO_ROLL_ON))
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
    play = table.running()
    if attendance.may_claim(table, seat):
        claim(table, seat)
    # The last person keeps the seat through a claim, since leaving would give up a cup.
    if not (play.claimed and attendance.people_staying(table) == [seat]):
        play.apply(entry(seat, Act.LEAVE))
    if table.is_practice:
        table.revise(ending=Ending.CANCELLED)


def leave_for_good(table: Table, seat: int) -> None:
    """As `leave`, for somebody who cannot be shown the rest of a cup either."""
    leave(table, seat)
    if not table.running().seats[seat].left:
        table.running().apply(entry(seat, Act.LEAVE))


def step_away(table: Table, seat: int) -> None:
    _check_present(table, seat)
    table.running().apply(entry(seat, Act.STEP_AWAY))


def come_back(play: RunningGame, seat: int) -> None:
    if not (play.seats[seat].away or play.seats[seat].on_break):
        raise Refusal("refusal-not-away")
    play.apply(entry(seat, Act.RETURN))


def vote_to_pause(table: Table, seat: int) -> None:
    play = table.running()
    if attendance.is_on_break(table):
        raise Refusal("refusal-paused")
    _check_present(table, seat)
    if play.has_paused:
        # One pause after another would keep a result from those who are out or safe for ever.
        raise Refusal("refusal-paused-already")
    if play.seats[seat].votes_to_pause:
        raise Refusal("refusal-voted-to-pause")
    play.apply(entry(seat, Act.VOTE_TO_PAUSE))
    if attendance.pause_is_agreed(table):
        play.apply(entry(0, Act.PAUSE))


def _check_present(table: Table, seat: int) -> None:
    play = table.running()
    if play.claimed or play.match.is_done(seat):
        raise Refusal("refusal-done")
    if play.seats[seat].away:
        raise Refusal("refusal-away-already")


def set_auto_roll(table: Table, seat: int, wanted: bool) -> None:
    table.running().apply(entry(seat, Act.AUTO_ROLL_ON if wanted else Act.AUTO_ROLL_OFF))
    table.revise()


def claim(table: Table, seat: int) -> None:
    play = table.running()
    if not attendance.may_claim(table, seat):
        raise Refusal("refusal-stale")
    if play.seats[seat].away:
        come_back(play, seat)
    play.apply(entry(seat, Act.PLAY_OUT))


def claim_in_person(table: Table, seat: int) -> None:
    """A timeout can claim too, so the log has to show that somebody brought along has pressed."""
    if table.running().seats[seat].unconfirmed:
        table.running().apply(entry(seat, Act.RETURN))
    claim(table, seat)


def vote_to_stop(table: Table, seat: int) -> None:
    play = table.running()
    if not attendance.may_stop(table):
        raise Refusal("refusal-result-owed")
    if attendance.others_agree_to_stop(table, seat):
        table.revise(ending=Ending.STOPPED)
    elif play.seats[seat].votes_to_stop:
        raise Refusal("refusal-voted")
    else:
        play.apply(entry(seat, Act.VOTE_TO_STOP))


def close(table: Table, ending: Ending) -> None:
    """End a table without its players' word. A game that owes a result is played out instead."""
    if not attendance.owes_a_result(table):
        table.revise(ending=ending)
    elif not table.running().claimed:
        table.running().apply(entry(0, Act.PLAY_OUT))
