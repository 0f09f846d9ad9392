"""The screens of /leaderboard."""

import unicodedata
from dataclasses import dataclass, replace
from enum import StrEnum

from engine.club.leaderboard import Fame, Line, Page
from engine.club.records import RECORD_GAMES
from engine.club.standings import ALL_GAMES, Span
from engine.games import GAMES
from engine.port import Button, Screen, Style, Text
from engine.screens import parts
from engine.screens.buttons import button, ticked
from engine.views.game_view import GRID_WIDTH, signed
from engine.views.names import distinct, plain, shorten, width
from engine.views.translator import Translator

_NARROWEST_NAME = 6
_LEFT_TO_RIGHT_MARK = "\u200e"


class ClubVerb(StrEnum):
    LEADERBOARD = "lb"
    FAME = "fame"
    FEATS = "feats"
    ASK_RESET = "reset"
    RESET = "wipe"
    FORGET = "forget"
    DECLINE = "no"


@dataclass(frozen=True, slots=True)
class Selection:
    """Which board to show, and how."""

    whole_server: bool = False
    by_rating: bool = True
    span: Span = Span.EVER
    page: int = 0
    """0 is the first page as well, which keeps the data of a message's buttons distinct."""
    game: str = ALL_GAMES

    def button(self, label: str) -> Button:
        flags = int(self.whole_server), int(self.by_rating)
        return button(label, ClubVerb.LEADERBOARD, *flags, self.span, self.page, self.game)


def leaderboard_screen(
    translator: Translator, shown: Selection, page: Page, *, has_server: bool, has_admins: bool
) -> Screen:
    heading = translator("top-of-server" if shown.whole_server else "top-of-chat")
    game = GAMES[shown.game].name if shown.game else ""
    notes = [translator(f"span-{shown.span}")]
    if page.pages > 1:
        notes.append(translator("top-page", page=page.number, pages=page.pages))
    if page.lines:
        body = [_grid(translator, page), parts.faint(_order(translator, shown, page))]
    else:
        body = [Text(translator("top-empty"))]
    return parts.screen(
        [parts.title(heading, game), Text(" · ".join(notes)), *body],
        _buttons(translator, replace(shown, page=0), page, has_server, has_admins),
    )


def fame_screen(translator: Translator, fame: Fame, *, has_cups: bool) -> Screen:
    champions = [
        Text(f"🏆 {plain(name)} · {translator('stats-cups', count=cups)}")
        for name, cups in fame.champions
    ]
    held = {game: (name, score) for game, name, score in fame.records}
    records = [
        Text(f"{GAMES[game].name}: {signed(held[game][1])} · {plain(held[game][0])}")
        for game in RECORD_GAMES
        if game in held
    ]
    with_records = ", ".join(GAMES[game].name for game in RECORD_GAMES)
    body = [
        parts.title(translator("fame-title")),
        *([*(champions or [Text(translator("fame-no-cups"))]), parts.GAP] if has_cups else []),
        parts.title(translator("fame-records")),
        *(records or [Text(translator("fame-no-records", games=with_records))]),
    ]
    return parts.screen(body, [[Selection().button(translator("button-back-to-board"))]])


def _order(translator: Translator, shown: Selection, page: Page) -> str:
    """How the order is made, and why a rating on this page is missing."""
    if not shown.by_rating:
        return translator("top-by-wins")
    lines = [*page.lines, *filter(None, [page.own])]
    if page.number == 1 and lines[0].standing.rated < page.games_needed:
        return translator("top-by-luck")
    order = translator("top-by-rating")
    if any(it.standing.rated < page.games_needed for it in lines):
        return f"{order} {translator('top-unrated', games=page.games_needed)}"
    return order


def _grid(translator: Translator, page: Page) -> Text:
    apart = [page.own] if page.own and page.own not in page.lines else []
    lines = [*page.lines, *apart]
    places = ["", *(f"{'›' if it == page.own else ''}{it.place}." for it in lines)]
    columns = [
        [translator("top-wins"), *(f"{it.standing.wins}/{it.standing.games}" for it in lines)]
    ]
    if any(it.standing.rated >= page.games_needed for it in lines):
        columns.insert(0, [translator("top-rating"), *(_rating(it, page) for it in lines)])
    room = GRID_WIDTH - sum(max(map(width, it)) + 1 for it in (places, *columns))
    names = [translator("top-name"), *distinct(tuple(it.name for it in lines))]
    cells = zip(
        _right_aligned(places),
        _name_cells(names, max(room, _NARROWEST_NAME)),
        *map(_right_aligned, columns),
        strict=True,
    )
    rows = list(map(" ".join, cells))
    if apart:
        rows.insert(-1, "…".rjust(max(map(width, places))))
    return Text("\n".join(rows), Style.GRID)


def _rating(line: Line, page: Page) -> str:
    return str(round(line.standing.rating)) if line.standing.rated >= page.games_needed else "–"


def _right_aligned(column: list[str]) -> list[str]:
    size = max(map(width, column))
    return [it.rjust(size) for it in column]


def _name_cells(names: list[str], room: int) -> list[str]:
    names = [shorten(it, room) for it in names]
    size = max(map(width, names))
    return [it + _direction_mark(it) + " " * (size - width(it)) for it in names]


def _direction_mark(name: str) -> str:
    """A Hebrew or Arabic name would otherwise draw the numbers after it to its left."""
    is_reversed = any(unicodedata.bidirectional(it) in ("R", "AL") for it in name)
    return _LEFT_TO_RIGHT_MARK if is_reversed else ""


def _buttons(
    translator: Translator, shown: Selection, page: Page, has_server: bool, has_admins: bool
) -> list[list[Button]]:
    spans = [
        replace(shown, span=it).button(ticked(translator(f"span-{it}"), it is shown.span))
        for it in Span
    ]
    order = translator("button-by-wins" if shown.by_rating else "button-by-rating")
    switches = [replace(shown, by_rating=not shown.by_rating).button(order)]
    if has_server:
        reach = translator("button-this-chat" if shown.whole_server else "button-whole-server")
        switches.append(replace(shown, whole_server=not shown.whole_server).button(reach))
    if shown.game:
        switches.append(replace(shown, game=ALL_GAMES).button(translator("button-every-game")))
    paging = [
        replace(shown, page=number).button(label.format(number))
        for label, number in (("◂ {}", page.number - 1), ("{} ▸", page.number + 1))
        if 1 <= number <= page.pages
    ]
    fame = button(translator("button-fame"), ClubVerb.FAME)
    reset = button(translator("button-reset"), ClubVerb.ASK_RESET, int(shown.whole_server))
    return [spans, switches, paging, [fame, reset] if has_admins else [fame]]
