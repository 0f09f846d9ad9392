"""What a running game's board says about its people: who is awaited, and who is away."""

from collections.abc import Callable
from typing import Any

from engine.port import Text
from engine.rules.events import Seats
from engine.screens import parts
from engine.tables import attendance, automatic
from engine.tables.running_game import SeatState
from engine.tables.table import Table
from engine.views.game_view import GameView


def why_paused(table: Table, view: GameView[Any]) -> str | None:
    if attendance.is_on_break(table):
        out = _people(table, lambda it: it.on_break)
        longest = parts.duration(view.translator, attendance.longest_break(table))
        return view.say("board-break", seats=out, count=len(out), longest=longest)
    if attendance.is_paused(table):
        if table.is_practice:
            return view.say("board-paused-alone")
        return view.say("board-paused-owed" if attendance.owes_a_result(table) else "board-paused")
    return None


def prompt(table: Table, view: GameView[Any]) -> str:
    if paused := why_paused(table, view):
        return paused
    actors = view.game.actors()
    if automatic.awaited(table):
        return view.prompt()
    return view.say("board-thinking", seats=Seats(actors), count=len(actors))


def notices(table: Table, view: GameView[Any], called: list[int]) -> list[Text]:
    people, lines = table.people(), []
    is_paused = attendance.is_paused(table)
    away = _people(table, lambda it: it.away)
    # When everybody is away, the prompt says so.
    if away and not (is_paused and len(away) == len(people)):
        lines.append(view.say("board-away", seats=away, count=len(away)))
    if votes := _people(table, lambda it: it.votes_to_stop):
        asked = len({*votes, *_people(table, lambda it: not it.stays_out)})
        lines.append(view.say("board-votes", seats=votes, count=len(votes), people=asked))
    if votes := _people(table, lambda it: it.votes_to_pause):
        asked = len({*votes, *attendance.present(table)})
        lines.append(view.say("board-pause-votes", seats=votes, count=len(votes), people=asked))
    if (claimant := attendance.claimant(table)) is not None:
        wins = attendance.claim_is_a_win(table, claimant)
        lines.append(view.say("board-claimable" if wins else "board-may-play-out", claimant))
    if called:
        lines.append(
            view.say("board-nudge", clock=parts.duration(view.translator, table.header.clock))
        )
    # Where turns are together, nobody watches another's throws.
    rolling = None if is_paused or view.together else _who_rolls_unasked(table, view)
    return [*([parts.faint(rolling)] if rolling else []), *map(Text, lines)]


def _who_rolls_unasked(table: Table, view: GameView[Any]) -> str | None:
    if not view.game.has_decisions:
        return view.say("board-plays-itself") if automatic.awaited(table) else None
    held_back = _people(table, lambda it: it.auto_roll and it.unconfirmed)
    asked = Seats(it for it in held_back if it in automatic.awaited(table))
    if asked and all(map(table.running().must_throw, asked)):
        return view.say("board-auto-roll-waits", seats=asked, count=len(asked))
    seats = _people(table, lambda it: it.auto_roll)
    # The button's tick says so when it is on for everybody.
    is_mixed = 0 < len(seats) < len(table.people())
    return view.say("board-auto-roll", seats=seats, count=len(seats)) if is_mixed else None


def _people(table: Table, who: Callable[[SeatState], bool]) -> Seats:
    seats = table.running().seats
    return Seats(seat for seat in table.people() if who(seats[seat]))
