"""The moves that nobody presses for: computers, stand-ins and Auto-roll."""

import asyncio
import logging
from concurrent.futures import ThreadPoolExecutor

from engine.games import choose
from engine.rules.events import Event
from engine.store.rows import Act, Ending
from engine.strategy.base import Level
from engine.tables import moves, pacing
from engine.tables.attendance import is_paused, nobody_has_a_say, timeout_is_a_claim
from engine.tables.moves import make_move
from engine.tables.running_game import RECENT_EVENTS, is_about_the_table
from engine.tables.table import Table

log = logging.getLogger(__name__)

# Turns are folded into one redraw until the log has this many new lines.
LINES_A_STEP = 4
# Experts think one at a time, so that they leave the event loop a core and pictures their threads.
_EXPERTS = ThreadPoolExecutor(1, "expert")
_THROWS = (Act.AUTO_ROLL, Act.SAFE_THROW)


def automatic_act(table: Table, seat: int) -> Act | None:
    """How an actor's move makes itself, unless its owner has to make it."""
    play = table.running()
    state = play.seats[seat]
    if table.participant(seat).computer:
        return Act.COMPUTER
    # Somebody who was brought along decides whether to play before they see their dice.
    auto_roll = state.auto_roll and not state.unconfirmed
    if auto_roll and play.match.safe_throw(seat):
        return Act.SAFE_THROW
    if state.left or state.away or play.claimed:
        return Act.STAND_IN
    throws_itself = auto_roll or play.game.throws_itself
    return Act.AUTO_ROLL if throws_itself and play.must_throw(seat) else None


def awaited(table: Table) -> list[int]:
    """The people whom the table is waiting for."""
    actors = () if is_paused(table) else table.running().match.actors()
    return [seat for seat in actors if automatic_act(table, seat) is None]


def next_automatic(table: Table) -> tuple[int, Act] | None:
    if not is_paused(table):
        for seat in table.running().match.actors():
            if act := automatic_act(table, seat):
                return seat, act
    return None


async def play_timeout(table: Table, seat: int) -> None:
    if timeout_is_a_claim(table, seat):
        moves.claim(table, seat)
    if table.running().claimed:
        return
    # A move that tells nothing, such as one part of a stake, is only half a decision.
    told = await play_for(table, seat, Act.TIMEOUT_AWAY)
    told = [event for event in told if not is_about_the_table(event)]
    while not told and seat in table.running().match.actors():
        told = await play_for(table, seat, Act.STAND_IN)


async def play_for(table: Table, seat: int, act: Act) -> list[Event]:
    play = table.running()
    view = play.match.view(seat)
    move = view.moves[0]
    if act is Act.SAFE_THROW:
        move = play.match.safe_throw(seat) or move
    elif len(view.moves) > 1:
        level = Level(table.header.level) if act is Act.COMPUTER else Level.REGULAR
        loop, pool = asyncio.get_running_loop(), _EXPERTS if level is Level.EXPERT else None
        try:
            move = await loop.run_in_executor(pool, choose, view, level, table.randomness.rng)
        except Exception:
            log.exception("The %s player of %s failed; it plays on blindly", level, view.game.slug)
    return make_move(play, seat, move, act) + throw_at_once(table)


def throw_at_once(table: Table) -> list[Event]:
    """Spare the redraw between a move and a throw that nobody presses for."""
    play = table.running()
    if play.together:
        _auto_roll_for_everybody(table)
        return []
    if play.game.throws_itself and (actors := play.match.actors()) and play.must_throw(actors[0]):
        return make_move(play, actors[0], play.game.choices(actors[0])[0], Act.AUTO_ROLL)
    return []


def _auto_roll_for_everybody(table: Table) -> None:
    """Only its owner watches a turn that is played together, so no throw has to be paced."""
    play = table.running()
    while not is_paused(table):
        acts = ((seat, automatic_act(table, seat)) for seat in play.match.actors())
        seat, act = next((it for it in acts if it[1] in _THROWS), (0, None))
        if act is None:
            return
        make_move(play, seat, play.match.safe_throw(seat) or play.match.view(seat).moves[0], act)


async def play_step(table: Table) -> None:
    """Play as much as one redraw can tell, or to the end if no person will move again."""
    play = table.running()
    told: list[Event] = []
    until = await pacing.plan_step(table)
    while due := next_automatic(table):
        told += await play_for(table, *due)
        if play.game.over or play.moves < until or nobody_has_a_say(table):
            continue
        turn_is_over = due[0] not in play.match.actors() or play.must_throw(due[0])
        enough = len(told) >= LINES_A_STEP or play.game.throws_itself or play.together
        if any(event.outcome for event in told) or (turn_is_over and enough):
            break
    table.clocks.lines_told = min(len(told), RECENT_EVENTS)


async def close_now(table: Table, ending: Ending) -> None:
    """Close a table, and play out at once a game that owes a result."""
    moves.close(table, ending)
    if not table.header.ending:
        await play_step(table)
