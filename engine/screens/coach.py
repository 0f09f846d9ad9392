"""The coach's hints and reviews, in words."""

from collections.abc import Sequence
from typing import Any

from engine.games import view_for
from engine.port import Button, Picture, Screen, Style, Text
from engine.rules.events import Dice, Seats
from engine.rules.simultaneous import seats_seen_from
from engine.screens import parts
from engine.screens.buttons import Verb, button, ticked
from engine.screens.parts import GAP
from engine.screens.viewer import Viewer
from engine.strategy.base import Unit
from engine.strategy.coach import Hint
from engine.strategy.review import Mistake, Review
from engine.tables.finishing import finishers
from engine.tables.table import Table
from engine.views.game_view import GameView, in_rows
from engine.views.names import shorten

# The longest reviews of this many seats still fit one Discord message.
SEATS_A_PAGE = 2
PAGES_A_ROW = 5
SITUATION_WIDTH = 170
PAGE_NAME_WIDTH = 14
# Closer chances than this get a decimal place.
CLEAR_GAP = 0.02
# Seats whose luck differs by less than this much of a win, or of a point, have had the same.
EVEN_LUCK = 0.1
# Those within this part of the table's range of luck from the luckiest are as lucky.
AS_LUCKY = 0.15


def hint_text(view: GameView[Any], seat: int, hint: Hint) -> str:
    best, runner_up = (view.decision_label(seat, it.decision) for it in (hint.best, hint.runner_up))
    key = "hint-moves-even" if hint.is_even and not hint.is_estimate else "hint-moves"
    return "\n".join(filter(None, [view.say(key, best=best, other=runner_up), _worth(view, hint)]))


def _worth(view: GameView[Any], hint: Hint) -> str:
    first, second, about = hint.best.worth, hint.runner_up.worth, int(hint.is_estimate)
    if first is None:
        return ""
    if second is None:
        return view.say("hint-win-first", best=_percents(view, [first], hint.is_estimate)[0])
    if hint.unit is Unit.WIN:
        best, other = _percents(view, [first, first if hint.is_even else second], hint.is_estimate)
        key = "hint-win-even" if hint.is_even else "hint-win"
        return view.say(key, best=best, other=other, about=about)
    if hint.is_even:
        return view.say("hint-too-close") if about else ""
    return view.say("hint-points", gap=_points(view, first - second), about=about)


def page_count(table: Table) -> int:
    return len(_pages(table))


def page_of(table: Table, seat: int | None) -> int:
    """The page that has the seat, or the first for somebody who did not play."""
    return next((number for number, seats in enumerate(_pages(table)) if seat in seats), 0)


def _pages(table: Table) -> list[list[int]]:
    """People come before computers, and otherwise the seats are in their final order."""
    finished = finishers(table)
    order = sorted(range(len(finished)), key=lambda it: (finished[it].computer, finished[it].rank))
    # A message holds one picture.
    return in_rows(order, 1 if view_for(table.header.game).reviews_on_board else SEATS_A_PAGE)


def review_screen(table: Table, viewer: Viewer, review: Review, page: int = 0) -> Screen:
    view, pages = parts.view_of(table, viewer), _pages(table)
    heading = parts.title(f"📊 {view.game.name}", view.say("review-title"))
    if review.unit is None:
        return parts.screen([heading, Text(view.say("review-no-decisions"))])
    order = [seat for seats in pages for seat in seats]
    body = [heading, *map(Text, _summary(view, review, order))]
    body += map(Text, view.game_highlights(review.highlights))
    for seat in pages[page]:
        body += [GAP, Text(view.names[seat], Style.STRONG), *_seat_lines(view, review, seat)]
    picture, board = _better_move(viewer, view, review.seats[pages[page][0]].costliest)
    body += [*board, *_small_print(view, review)]
    buttons = in_rows(_page_buttons(table, view, pages, page), PAGES_A_ROW)
    return parts.screen(body, buttons, picture=picture)


def _summary(view: GameView[Any], review: Review, order: list[int]) -> list[str]:
    """A sentence on luck, and one on play."""
    if len(order) > 1:
        return list(filter(None, [_luckiest(view, review, order), _best(view, review, order)]))
    [it] = review.seats
    luck = "review-solo-lucky" if it.luck >= 0 else "review-solo-unlucky"
    play = "review-solo-play" if it.costliest else "review-solo-flawless"
    return [
        view.say(luck, 0, points=_points(view, it.luck)),
        *([view.say(play, 0, points=_points(view, it.play))] if it.decisions else []),
    ]


def _luckiest(view: GameView[Any], review: Review, order: list[int]) -> str:
    luck = [it.luck for it in review.seats]
    spread = max(luck) - min(luck)
    if spread < EVEN_LUCK:
        return view.say("review-even-luck")
    seats = Seats(seat for seat in order if luck[seat] >= max(luck) - AS_LUCKY * spread)
    return view.say("review-luckiest", seats=seats, count=len(seats))


def _best(view: GameView[Any], review: Review, order: list[int]) -> str:
    deciding = [seat for seat in order if review.seats[seat].decisions]
    flawless = Seats(seat for seat in deciding if not review.seats[seat].costliest)
    if len(flawless) == len(order):
        return view.say("review-all-flawless", about=int(review.is_estimate))
    if flawless:
        about = int(review.is_estimate)
        return view.say("review-best-flawless", seats=flawless, count=len(flawless), about=about)
    if len(deciding) < 2:
        return ""
    return view.say("review-best", max(deciding, key=lambda seat: review.seats[seat].play))


def _better_move(
    viewer: Viewer, view: GameView[Any], mistake: Mistake | None
) -> tuple[Picture | None, list[Text]]:
    if not view.reviews_on_board:
        return None, []
    if not mistake:
        # Telegram cannot take the picture off a message, so this page has the game's end.
        return view.picture() if viewer.pictures else None, []
    then = type(view)(mistake.view.game, view.translator, view.names)
    picture, sheet = parts.picture_or_sheet(viewer, then)
    picture = picture and then.review_picture(mistake.made, mistake.better)
    return picture, [parts.faint(view.say("review-board")), *filter(None, [sheet])]


def _seat_lines(view: GameView[Any], review: Review, seat: int) -> list[Text]:
    it, about = review.seats[seat], int(review.is_estimate)
    lines = view.seat_highlights(seat, review.highlights)
    if not it.costliest:
        return [
            *map(Text, lines),
            Text(view.say("review-flawless", count=it.decisions, about=about)),
        ]
    slips = it.decisions - it.best_decisions
    lines.append(view.say("review-tally", count=it.decisions, slips=slips))
    return [*map(Text, lines), *_mistake_lines(view, seat, it.costliest, slips)]


def _mistake_lines(view: GameView[Any], owner: int, mistake: Mistake, slips: int) -> list[Text]:
    seat, names = mistake.view.seat, view.names
    if seat != owner:
        names = [names[it] for it in seats_seen_from(owner, len(names))]
    then = type(view)(mistake.view.game, view.translator, names)
    made, better = (then.decision_label(seat, it) for it in (mistake.made, mistake.better))
    sheet = Text("\n".join(then.sheet()), Style.GRID, spare=True)
    return [
        Text(view.say("review-costliest", number=mistake.number, slips=slips)),
        *([] if view.reviews_on_board else [sheet]),
        parts.faint(_situation(then, seat, mistake.view.hidden)),
        Text(view.say("review-instead", made=made, better=better)),
        *map(Text, filter(None, [_cost(view, mistake)])),
    ]


def _cost(view: GameView[Any], mistake: Mistake) -> str:
    about = int(mistake.is_estimate)
    if mistake.unit is Unit.POINTS:
        return view.say("review-cost-points", points=_points(view, mistake.cost), about=about)
    if not mistake.chances:
        return ""
    better, made = _percents(view, mistake.chances, mistake.is_estimate)
    return view.say("review-cost-win", better=better, made=made, about=about)


def _situation(then: GameView[Any], seat: int, hidden: Dice | None) -> str:
    cup = then.say("review-cup", dice=Dice(sorted(hidden, reverse=True))) if hidden else ""
    pieces = [then.status(), cup, then.situation(seat)]
    return shorten(" · ".join(filter(None, pieces)), SITUATION_WIDTH)


def _small_print(view: GameView[Any], review: Review) -> list[Text]:
    notes = {"review-estimate": review.is_estimate, "review-incomplete": not review.is_complete}
    text = " ".join(view.say(key) for key, applies in notes.items() if applies)
    return [GAP, parts.faint(text)] if text else []


def _page_buttons(
    table: Table, view: GameView[Any], pages: list[list[int]], shown: int
) -> list[Button]:
    buttons = []
    for page, seats in enumerate(pages if len(pages) > 1 else []):
        first = page * SEATS_A_PAGE + 1
        label = "–".join(map(str, sorted({first, first + len(seats) - 1})))
        if view.reviews_on_board:
            label = shorten(view.names[seats[0]], PAGE_NAME_WIDTH)
        buttons.append(button(ticked(label, page == shown), Verb.REVIEW, table.id, page))
    return buttons


def _percents(view: GameView[Any], chances: Sequence[float], is_estimate: bool) -> list[str]:
    """An estimate is in whole per cents, and promises no certainty."""
    if is_estimate:
        return [str(min(max(round(100 * it), 1), 99)) for it in chances]
    percents = [round(100 * it, 1) for it in chances]
    nearly_sure = any(round(it) in (0, 100) and it % 1 for it in percents)
    places = 1 if nearly_sure or 0 < max(chances) - min(chances) < CLEAR_GAP else 0
    return [_decimal(view, it, places) for it in percents]


def _points(view: GameView[Any], points: float) -> str:
    """Always with a decimal place, so that one form of the noun serves."""
    return _decimal(view, points, 2 if abs(points) < 1 else 1)


def _decimal(view: GameView[Any], number: float, places: int) -> str:
    return f"{abs(number):.{places}f}".replace(".", view.say("coach-decimal-mark"))
