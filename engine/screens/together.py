"""The boards of a running game whose turns are together: the chat's, and each seat's own.

Neither tells anything of another seat's turn before the round is over, or waiting would pay.
"""

from collections.abc import Iterator, Sequence
from operator import attrgetter
from typing import Any

from engine.port import Button, Screen, Style, Text, Tone
from engine.rules.events import Seats
from engine.rules.simultaneous import SimultaneousMatch
from engine.screens import parts
from engine.screens.board import addressed_to
from engine.screens.board_buttons import Controls, move_rows, table_controls, with_controls
from engine.screens.board_notices import notices, why_paused
from engine.screens.buttons import Verb, button
from engine.screens.company import company_lines
from engine.screens.log import event_lines, tell
from engine.screens.parts import GAP
from engine.screens.viewer import Viewer
from engine.tables import automatic, together
from engine.tables.running_game import RECENT_EVENTS
from engine.tables.table import Board, Table
from engine.views.game_view import GameView

# Of the turns that tie for a round's best, this many are told.
BEST_TURNS = 3
# All that a board's notices and controls tell of a seat's owner.
_PRESENCE = attrgetter(
    *("left", "away", "stepped_away", "on_break", "votes_to_pause", "votes_to_stop"),
    *("auto_roll", "unconfirmed", "sits_out", "outstayed"),
)


def together_screen(table: Table, viewer: Viewer) -> Screen:
    play, seat, awaited = table.running(), viewer.seat, automatic.awaited(table)
    match = play.together
    assert match
    whole = shown = parts.view_of(table, viewer, playing=awaited)
    if seat is not None:
        draft = table.draft_of(seat)
        shown, _ = parts.view_of_turn(table, viewer, seat, draft.text if draft else "")
    picture, sheet = parts.picture_or_sheet(viewer, shown)
    called = [it for it in awaited if it in viewer.reminded]
    turn = [] if seat is None else match.turns[seat].events
    log = event_lines(whole, [*play.recent, *turn][-RECENT_EVENTS:])
    last_round = last_round_lines(
        match, whole, seat if whole.private else None, has_faded=bool(turn)
    )
    is_shared = not viewer.is_own
    body = [
        parts.title(
            f"🎲 {play.game.name}", parts.cup_progress(whole.translator, table), shown.status()
        ),
        sheet,
        *last_round,
        GAP if last_round and log else None,
        *log,
        GAP if last_round or log else None,
        *notices(table, whole, called),
        *(company_lines(whole.translator, table) if is_shared else ()),
        *_prompt(table, viewer, whole, shown, awaited),
        parts.hash_line(whole.translator, table) if is_shared else None,
    ]
    moves = []
    if seat is not None and seat in awaited:
        decision = play.seats[seat].decision_opened
        moves = move_rows(shown.buttons(shown.draft), Verb.TURN, table.id, seat, decision)
    controls = _controls(table, viewer, whole, is_waiting=not moves)
    rows = with_controls(moves, controls, viewer.traits.button_rows)
    awaiting = awaited if is_shared else [it for it in awaited if it == seat]
    return parts.screen(body, rows, picture=picture, **addressed_to(table, called, awaiting))


def left_screen(table: Table, viewer: Viewer) -> Screen:
    """The last state of a board that only somebody who has left can see."""
    left = Text(viewer.translator("receipt-left"))
    return parts.screen([parts.title(f"🎲 {table.game_type.name}"), left])


def subjects_of(table: Table, boards: Sequence[Board]) -> Iterator[object]:
    """For each board, a value that changes whenever its screen would, or None if not known."""
    play, header = table.play, table.header
    if not play or not play.together or header.ending:
        yield from (None for _ in boards)
        return
    awaited = automatic.awaited(table)
    late = _late(table, awaited)
    presence = list(map(_PRESENCE, play.seats))
    common = play.together.round, play.recent, presence, header.everybody
    for board in boards:
        seat, state = together.seat_shown(table, board), board.chat_state
        turn = None if seat is None else (play.seats[seat].last_moved, table.draft_of(seat))
        if board.seat is None:
            others: object = awaited, together.line_for(table, state)
        else:
            others = None if seat in awaited else late
        yield common, state.settings, seat, turn, others


def _late(table: Table, awaited: list[int]) -> Seats:
    """An own board names only those who were reminded, or every finished turn would redraw all."""
    return Seats(it for it in awaited if table.running().seats[it].reminded_at)


def last_round_lines(
    match: SimultaneousMatch, view: GameView[Any], seat: int | None, has_faded: bool
) -> list[Text]:
    """Its outcome or its best turns, after the given seat's own."""
    turns, number = match.last_round, match.round - (not match.game.over)
    most = max((it.points for it in turns), default=0)
    best = [at for at, it in enumerate(turns) if it.points == most > 0][:BEST_TURNS]

    def ending(at: int) -> str:
        return ". ".join(filter(None, (tell(view, it) for it in turns[at].last_events)))

    lines = [view.say("together-best", round=number, turn=ending(it)) for it in best[:1]]
    lines += [f"⭐ {ending(it)}" for it in best[1:]]
    lines += [tell(view, it) for it in match.round_end if it.outcome]
    own = [parts.faint(ending(it)) for it in range(len(turns)) if it == seat and it not in best]
    return [*own, *(Text(it, Style.FAINT if has_faded else Style.PLAIN) for it in lines)]


def _prompt(
    table: Table, viewer: Viewer, whole: GameView[Any], shown: GameView[Any], awaited: list[int]
) -> list[Text]:
    if paused := why_paused(table, whole):
        return [Text(paused, Style.STRONG)]
    seat, lines = viewer.seat, []
    if seat in awaited:
        lines = [Text(shown.prompt(), Style.STRONG), parts.faint(shown.how_to())]
    elif whole.private:
        late = _late(table, awaited)
        waits = whole.say("together-late", seats=late) if late else whole.say("together-waiting")
        lines = [Text(waits, Style.STRONG)]
    if not whole.private:
        others = Seats(it for it in awaited if it != seat)
        if others:
            playing = whole.say("together-playing", seats=others, count=len(others))
            lines.append(Text(playing, Style.STRONG if seat is None else Style.PLAIN))
        if seat is None:
            lines.append(parts.faint(whole.say("together-how-to")))
        elif line := together.line_for(table, table.chat_of(seat))[1:]:
            lines.append(parts.faint(whole.say("together-line", seats=Seats(line))))
    return [it for it in lines if it.text]


def _controls(table: Table, viewer: Viewer, view: GameView[Any], is_waiting: bool) -> Controls:
    controls = table_controls(table, view, viewer)

    def control(key: str, verb: Verb, tone: Tone = Tone.NEUTRAL) -> Button:
        return button(view.say(key), verb, table.id, tone=tone)

    if not view.private:
        tone = Tone.PRIMARY if is_waiting else Tone.NEUTRAL
        controls[Verb.MY_TURN] = control("button-my-turn", Verb.MY_TURN, tone)
        controls[Verb.PLAY_HERE] = control("button-play-here", Verb.PLAY_HERE)
    elif viewer.is_own and viewer.seat is not None:
        del controls[Verb.HASH]
        own = table.running().seats[viewer.seat]
        if not (own.away or own.on_break):
            controls.pop(Verb.BACK, None)
        label = "button-auto-roll-all" if own.auto_roll else "button-auto-roll"
        controls[Verb.AUTO_ROLL] = control(label, Verb.AUTO_ROLL)
        if is_waiting and not viewer.private:
            # An ephemeral board that has not been pressed for long can no longer follow the game.
            controls[Verb.MY_TURN] = control("button-refresh", Verb.MY_TURN)
    return controls
