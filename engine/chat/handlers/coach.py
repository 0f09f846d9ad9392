"""The coach's buttons: Hint at a practice table, and Review after a game."""

import asyncio
import threading
from weakref import WeakKeyDictionary

from engine.chat.context import RequestContext
from engine.chat.reviewer import Reviewer
from engine.chat.routes import Routes, number
from engine.games import strategy_for
from engine.port import Urgency
from engine.rules.game import Game
from engine.rules.match import SeatView
from engine.screens import parts
from engine.screens.buttons import Verb
from engine.screens.coach import hint_text, page_count, page_of, review_screen
from engine.store.rows import Act, Ending, entry
from engine.strategy.coach import Hint, hint
from engine.strategy.playouts import BUDGET
from engine.strategy.review import Review
from engine.tables import moves
from engine.tables.loader import TableLoader
from engine.tables.practice import used_hint
from engine.tables.refusal import Refusal
from engine.tables.table import Table
from engine.tables.writer import TableWriter

routes = Routes()

# Each table's latest hint and the move that it is for, so that asking again costs nothing.
_hints: WeakKeyDictionary[Table, tuple[int, Hint]] = WeakKeyDictionary()
_playing_out = threading.Lock()


def _think(view: SeatView[Game], together: bool) -> tuple[Hint, bool]:
    """A hint, and whether it is final, so that asking again could add nothing.

    Play-outs take a second, so only one hint at a time runs them. The others tell no chance.
    """
    may_play_out = _playing_out.acquire(blocking=False)
    try:
        advice = hint(strategy_for(view.game.slug), view, BUDGET if may_play_out else 0, together)
    finally:
        if may_play_out:
            _playing_out.release()
    return advice, may_play_out or advice.best.worth is not None


@routes.press(Verb.HINT, limited=False, table=True)
async def give_hint(context: RequestContext, table: Table, *, writer: TableWriter) -> None:
    async with writer.change(table):
        seat, play = moves.own_seat(table, context.person_id), table.running()
        if not table.is_practice:
            raise Refusal("hint-not-practice")
        view = play.match.view(seat)
        if play.match.is_done(seat):
            raise Refusal("refusal-done")
        if len(view.moves) < 2:
            raise Refusal("hint-just-throw" if view.moves else "hint-wait")
        if table in _hints and _hints[table][0] == play.moves:
            advice = _hints[table][1]
        else:
            advice, is_final = await asyncio.to_thread(_think, view, play.together is not None)
            if is_final:
                _hints[table] = play.moves, advice
        if not used_hint(play):
            play.apply(entry(seat, Act.HINT))
        text = hint_text(*parts.view_of_turn(table, context.viewer, seat), advice)
    context.toast(text, Urgency.ALERT)


@routes.press(Verb.REVIEW)
async def give_review(
    context: RequestContext,
    table_id: str,
    page: str | None = None,
    *,
    loader: TableLoader,
    reviewer: Reviewer,
) -> None:
    """The board's button gets a new message with the asker's page; a page turns in place."""
    table = await loader.find(context.chat_state, table_id, with_game=True)
    async with table.lock:
        if table.header.ending is not Ending.FINISHED:
            raise Refusal("review-unfinished")
        if not table.game_type.has_decisions:
            raise Refusal("review-no-decisions")
        turn_to = page_of(table, table.seat_of(context.person_id)) if page is None else number(page)
        if turn_to >= page_count(table):
            raise Refusal("refusal-stale")
        work = reviewer.review_of(table)

    async def show(review: Review) -> None:
        screen = review_screen(table, context.viewer, review, turn_to)
        await (context.reply_private if page is None else context.edit_pressed)(screen)

    await context.reply_when_done(work, show, meanwhile=context.translator("review-coming"))
