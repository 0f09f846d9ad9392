"""/daily, and the buttons of the daily game."""

import asyncio
from datetime import date

from engine.chat.context import RequestContext
from engine.chat.handlers.verifying import file_of, first_flaw
from engine.chat.limits import DailyCopies
from engine.chat.replies import explain
from engine.chat.routes import Routes, number
from engine.daily.attempt import SEAT, Attempt
from engine.daily.attempts import DailyAttempts, OtherDates
from engine.daily.dates import date_in, end_of
from engine.daily.drafts import DailyDrafts
from engine.daily.games import DailyGames
from engine.delivery.daily_chats import DailyChats
from engine.port import Clock, DeliveryError, Press, Reach, Screen, Urgency
from engine.rules.dice import commitment
from engine.screens.daily_board import own_screen, view_of
from engine.screens.daily_message import daily_offer
from engine.screens.daily_parts import DailyVerb, written
from engine.screens.fair_dice import check_screen
from engine.tables.refusal import QuietRefusal, Refusal
from engine.views.game_view import DRAFT, DraftResult
from engine.views.names import plain

routes = Routes()

LINK = "daily"


@routes.command("daily")
async def daily(
    context: RequestContext,
    argument: str,
    *,
    attempts: DailyAttempts,
    games: DailyGames,
    chats: DailyChats,
    copies: DailyCopies,
    clock: Clock,
) -> None:
    if context.replies_privately:
        await play(context, attempts=attempts, chats=chats, clock=clock)
        return
    # Only a press can open the sender's private chat, so the group gets a message with a button.
    state, thread, today = context.chat_state, context.request.place.thread, _today(context, clock)
    if not state.settings.daily:
        await context.reply_public(daily_offer(context.translator, await games.of(today)))
        return

    def on_refused(error: DeliveryError) -> None:
        context.add_notice(explain(context.translator, error))

    if not context.person.anonymous:
        await chats.enter(state, thread, context.person, today)
    if not copies.admit((context.chat.key, thread, today)):
        chats.catch_up([context.chat.key])
        raise QuietRefusal("refusal-just-posted")
    await chats.repost(state, thread, today, on_refused)


@routes.press(DailyVerb.PLAY)
async def play(
    context: RequestContext,
    posted_on: str | None = None,
    *,
    attempts: DailyAttempts,
    chats: DailyChats,
    clock: Clock,
) -> None:
    """The button of an older message leads to today's game too."""
    request, today = context.request, _today(context, clock)
    if not (context.chat.private or context.chat_state.traits.own_boards):
        raise Refusal("daily-no-own-board")
    pressed = None
    if isinstance(request, Press) and posted_on is not None and _date(posted_on) == today:
        pressed = request.message if request.on_message else None
    # A chat that the bot is not in can have no message of the day.
    if request.place.reach is Reach.MEMBER:
        await chats.enter(
            context.chat_state, request.place.thread, context.person, today, pressed=pressed
        )
        chats.catch_up([context.chat.key])
    if context.replies_privately:
        await _begin(context, attempts, today)
    else:
        context.open_private_chat(LINK, today.isoformat(), context.translator("daily-in-private"))


@routes.link(LINK)
async def arrive(
    context: RequestContext, argument: str, *, attempts: DailyAttempts, clock: Clock
) -> None:
    """A link may be forged, so its date counts only if the sender has asked for that date."""
    day = _date(argument)
    is_theirs = not attempts.has_ended(day) and await attempts.has_entered(context.person_id, day)
    await _begin(context, attempts, day if is_theirs else _today(context, clock))


@routes.press(DailyVerb.RESUME)
async def resume(context: RequestContext, day: str, *, attempts: DailyAttempts) -> None:
    attempt = await _own_attempt(context, attempts, day)
    _require_open(attempts, attempt)
    await context.reply_private(await _screen(context, attempts, attempt))


@routes.press(DailyVerb.MOVE, limited=False)
async def move(
    context: RequestContext,
    day: str,
    moves_seen: str,
    action: str,
    *,
    attempts: DailyAttempts,
    drafts: DailyDrafts,
    chats: DailyChats,
) -> None:
    press, seen = context.request, number(moves_seen)
    assert isinstance(press, Press)
    if not (context.chat.private or press.ephemeral) or context.chat_state.is_a_board(
        press.message
    ):
        raise Refusal("refusal-stale")
    async with attempts.lock(context.person_id):
        attempt = await _own_attempt(context, attempts, day)
        _require_open(attempts, attempt)
        board = f"{context.chat.key}:{press.message}", attempt.daily.day
        if attempt.outcome or seen != len(attempt.moves):
            # It is a double tap, or a board that another device has left behind.
            context.toast(context.translator("daily-moved-on"), Urgency.RECEIPT)
        elif (tapped := _tap(context, attempt, drafts.get((*board, seen), ""), action)).moves:
            attempt, changed = await attempts.play(context.person_id, attempt, tapped.moves)
            chats.catch_up(changed)
        else:
            drafts[*board, seen] = tapped.draft
            if tapped.echo:
                context.toast(tapped.echo, Urgency.RECEIPT if tapped.redraw else Urgency.NOTICE)
        draft = drafts.get((*board, len(attempt.moves)), "")
        await context.edit_own(await _screen(context, attempts, attempt, draft))


@routes.press(DailyVerb.VERIFY)
async def verify(context: RequestContext, day: str, *, attempts: DailyAttempts) -> None:
    """Show the dice hash until the date has ended everywhere, and from then on the record."""
    attempt, say = await _own_attempt(context, attempts, day), context.translator
    if not attempts.has_ended(attempt.daily.day):
        end = end_of(attempt.daily.day, context.chat_state.settings.timezone)
        when = {"date": written(say, end.date()), "time": f"{end.hour}:{end.minute:02}"}
        note = say("daily-hash-note", hash=commitment(attempt.daily.secret), **when)
        context.toast(note, Urgency.ALERT)
        return
    _require_open(attempts, attempt)
    record = attempt.record(plain(context.person.name))
    flaw = await asyncio.to_thread(first_flaw, record)
    file = file_of(record) if context.request.may_attach else None
    await context.reply_private(
        check_screen(say, attempt.game.name, record, flaw, file, whole=True)
    )


def _today(context: RequestContext, clock: Clock) -> date:
    return date_in(context.chat_state.settings.timezone, clock.now())


def _date(argument: str) -> date:
    try:
        return date.fromisoformat(argument)
    except ValueError:
        raise Refusal("daily-no-attempt") from None


async def _begin(context: RequestContext, attempts: DailyAttempts, day: date) -> None:
    attempt = await attempts.begin(context.person_id, day)
    await context.reply_private(await _screen(context, attempts, attempt))


async def _own_attempt(context: RequestContext, attempts: DailyAttempts, day: str) -> Attempt:
    """A button that leads here is forged if the whole chat would see the answer."""
    if not context.replies_privately:
        raise Refusal("refusal-stale")
    return await attempts.find(context.person_id, _date(day))


def _require_open(attempts: DailyAttempts, attempt: Attempt) -> None:
    if not attempt.outcome and attempts.has_ended(attempt.daily.day):
        raise Refusal("daily-too-late")


def _tap(context: RequestContext, attempt: Attempt, draft: str, action: str) -> DraftResult:
    if not action.startswith(DRAFT):
        return DraftResult(moves=(action,))
    view = view_of(attempt, context.viewer, context.person.name)
    tapped = view.tap(SEAT, draft, action.removeprefix(DRAFT))
    if tapped is None:
        raise Refusal("refusal-illegal")
    return tapped


async def _screen(
    context: RequestContext, attempts: DailyAttempts, attempt: Attempt, draft: str = ""
) -> Screen:
    others = OtherDates()
    if attempt.outcome or not attempt.moves:
        others = await attempts.other_dates(context.person_id, attempt.daily.day)
    view = view_of(attempt, context.viewer, context.person.name, draft)
    return own_screen(attempt, context.viewer, view, others)
