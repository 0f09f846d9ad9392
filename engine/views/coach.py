"""The coach's hints and reviews, in words."""

from typing import Any

from engine.games.velka_sedmicka import FIELDS, VelkaSedmicka
from engine.players.bluffs import Claim, boldest
from engine.players.coach import Decision, Hint
from engine.players.player import Unit
from engine.players.review import Mistake, Review, SeatReview
from engine.port import Button, Screen, Style, Text
from engine.rules.events import Dice, Seats
from engine.rules.game import Game
from engine.rules.match import View
from engine.tables.finishing import finishers
from engine.tables.table import Table
from engine.views import parts
from engine.views.buttons import Verb, button, ticked
from engine.views.face import Face, in_rows
from engine.views.faces.machacek import MachacekFace
from engine.views.names import shorten
from engine.views.parts import GAP

# As many as fit a Discord message at their wordiest.
SEATS_A_PAGE = 4
SITUATION_WIDTH = 170
# Closer chances than this get a decimal place.
CLEAR_GAP = 0.02


def hint_text(face: Face[Any], seat: int, hint: Hint) -> str:
    best, runner_up = (_named(face, seat, it.decision) for it in (hint.best, hint.runner_up))
    moves = face.say("hint-moves" if hint.gap else "hint-moves-even", best=best, other=runner_up)
    return "\n".join(filter(None, [moves, _difference(face, hint)]))


def _difference(face: Face[Any], hint: Hint) -> str:
    if hint.unit is Unit.POINTS:
        gap = _decimal(face, hint.gap, 2 if hint.gap < 1 else 1)
        return face.say("hint-points", gap=gap, game=face.game.slug) if hint.gap else ""
    percents = [round(100 * it.worth, 1) for it in (hint.best, hint.runner_up)]
    nearly_sure = any(round(it) in (0, 100) and it % 1 for it in percents)
    places = 1 if nearly_sure or 0 < hint.gap < CLEAR_GAP else 0
    best, other = (_decimal(face, it, places) for it in percents)
    return face.say(f"hint-{hint.unit}{'' if hint.gap else '-even'}", best=best, other=other)


def page_count(table: Table) -> int:
    return len(in_rows(table.seated, SEATS_A_PAGE))


def review_screen(table: Table, review: Review, page: int = 0) -> Screen:
    """People come before computers, and otherwise the seats are in their final order."""
    face, finished = parts.face_of(table), finishers(table)
    heading = parts.title(f"📊 {face.game.name}", face.say("review-title"))
    if review.unit is None:
        return parts.screen([heading, Text(face.say("review-no-decisions"))])
    order = sorted(face.game.seats, key=lambda it: (finished[it].computer, finished[it].rank))
    pages = in_rows(order, SEATS_A_PAGE)
    body = [heading, *_boldest_bluff(face, review)]
    for seat in pages[page]:
        body += [GAP, Text(face.names[seat], Style.STRONG), *_seat_lines(face, review, seat)]
    body += [GAP, parts.faint(_legend(face, review))]
    return parts.screen(body, [_page_buttons(table, pages, page)])


def _seat_lines(face: Face[Any], review: Review, seat: int) -> list[Text]:
    it = review.seats[seat]
    lines = [_shares(face, review, it)]
    if review.claims:
        lines.append(_bluffs(face, [claim for claim in review.claims if claim.seat == seat]))
    if not it.costliest:
        return [*map(Text, lines), Text(face.say("review-flawless", count=it.decisions))]
    slips = it.decisions - it.best_decisions
    lines.append(face.say("review-tally", count=it.decisions, slips=slips))
    return [*map(Text, lines), *_mistake_lines(face, review, it.costliest)]


def _shares(face: Face[Any], review: Review, it: SeatReview) -> str:
    shares = {"luck": it.luck, "play": it.play} | ({"others": it.others} if it.others else {})
    return " · ".join(
        face.say(f"review-{name}", amount=_amount(face, review, share))
        for name, share in shares.items()
    )


def _mistake_lines(face: Face[Any], review: Review, mistake: Mistake) -> list[Text]:
    seat, cost = mistake.view.seat, _amount(face, review, -mistake.cost)
    then = type(face)(mistake.view.game, face.words, face.names)
    made, better = (_named(then, seat, it) for it in (mistake.made, mistake.better))
    return [
        Text(face.say("review-costliest", number=mistake.number, cost=cost)),
        parts.faint(_situation(then, mistake.view)),
        Text(face.say("review-instead", made=made, better=better)),
    ]


def _situation(then: Face[Any], view: View[Game]) -> str:
    game, seat = view.game, view.seat
    if isinstance(game, VelkaSedmicka):
        # Its prompt is for all the bettors at once.
        rival = max(game.scores[it] for it in game.seats if it != seat)
        asked = then.say("review-tokens", seat, tokens=game.scores[seat], rival=rival)
    else:
        asked = " ".join(then.prompt().split())
    # The seat that only listens to a claim has nothing under the cup.
    cup = then.say("review-cup", dice=_high_first(view.hidden)) if view.hidden else ""
    return shorten(" · ".join(filter(None, [then.status(), cup, asked])), SITUATION_WIDTH)


def _bluffs(face: Face[Any], claims: list[Claim]) -> str:
    bluffs, through = sum(it.is_bluff for it in claims), sum(it.got_through for it in claims)
    return face.say("review-bluffs", claims=len(claims), bluffs=bluffs, through=through)


def _boldest_bluff(face: Face[Any], review: Review) -> list[Text]:
    if not isinstance(face, MachacekFace):
        return []
    claim = boldest(review.claims)
    if claim is None or claim.believer is None:
        return [Text(face.say("review-no-bluff"))]
    dice, value, believer = _high_first(claim.dice), face.value(claim.value), [claim.believer]
    told = face.say("review-boldest", claim.seat, dice=dice, claim=value, believer=Seats(believer))
    return [Text(told)]


def _legend(face: Face[Any], review: Review) -> str:
    sentences = [face.say(f"review-in-{review.unit}", game=face.game.slug)]
    sentences.append(face.say("review-legend"))
    if any(it.others for it in review.seats):
        sentences.append(face.say("review-legend-others"))
    if not review.is_complete:
        sentences.append(face.say("review-incomplete"))
    return " ".join(sentences)


def _page_buttons(table: Table, pages: list[list[int]], shown: int) -> list[Button]:
    buttons = []
    for page, seats in enumerate(pages if len(pages) > 1 else []):
        first = page * SEATS_A_PAGE + 1
        label = "–".join(map(str, sorted({first, first + len(seats) - 1})))
        buttons.append(button(ticked(label, page == shown), Verb.REVIEW, table.id, page))
    return buttons


def _named(face: Face[Any], seat: int, decision: Decision) -> str:
    if isinstance(decision, str):
        return face.label(seat, decision)
    bets = (face.say(f"on-{it}", tokens=decision.on(it)) for it in FIELDS if decision.on(it))
    return face.say("coach-stake", stake=", ".join(bets))


def _amount(face: Face[Any], review: Review, amount: float) -> str:
    """Signed, and with about two digits that matter."""
    is_chance = review.unit is not Unit.POINTS
    size = round(abs(amount) * (100 if is_chance else 1), 2)
    sign = "" if not size else "+" if amount > 0 else "−"
    number = sign + _decimal(face, size, 0 if size >= 10 or not size else 1 if size >= 1 else 2)
    return face.say("coach-percent", number=number) if is_chance else number


def _decimal(face: Face[Any], number: float, places: int) -> str:
    return f"{abs(number):.{places}f}".replace(".", face.say("coach-decimal-mark"))


def _high_first(dice: Dice) -> Dice:
    return Dice(sorted(dice, reverse=True))
