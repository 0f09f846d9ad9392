"""Tonight's tally, as two lines for a game's last board."""

from collections.abc import Mapping, Sequence
from typing import Any

from engine.port import Text
from engine.rules.events import Event, Seats
from engine.tables import attendance
from engine.tables.table import Table
from engine.views.game_view import GameView, signed

MOST_LISTED = 6


def tally_lines(view: GameView[Any], table: Table, news: Sequence[Event]) -> list[Text]:
    """A cup has points of its own, so the tally waits for its end."""
    evening = next((it for it in news if it.kind == "news-evening"), None)
    if evening is None or attendance.cup_goes_on(table):
        return []
    points: dict[int, Any] = {
        it.seat: it.facts["points"]
        for it in news
        if it.kind == "news-tally" and it.seat is not None
    }
    listed = [
        # The space does not break, so that a line never parts a name from its points.
        f"{view.names[seat]}\u00a0{'+' * (points[seat] > 0)}{signed(points[seat])}"
        for seat in sorted(points, key=lambda it: -points[it])
    ]
    if len(listed) > MOST_LISTED:
        listed[MOST_LISTED // 2 : 1 - MOST_LISTED // 2] = ["…"]
    heading = view.say("tally-points", games=evening.facts["games"], points=", ".join(listed))
    verdict = _verdict(view, points, leader_away=bool(evening.facts["leader_away"]))
    return [Text(heading, spare=True), Text(f"🍺 {verdict}")]


def _verdict(view: GameView[Any], points: Mapping[int, int], leader_away: bool) -> str:
    """Only somebody who is down buys, so nobody pays in the place of one who has gone home."""
    most, least = max(points.values()), min(points.values())
    if most == least:
        return view.say("tally-level")

    def about(key: str, value: int) -> str:
        seats = [seat for seat, it in points.items() if it == value]
        return view.say(key, seats=Seats(seats), count=len(seats))

    leads = about("tally-leads-here" if leader_away else "tally-leads", most)
    return f"{leads} {about('tally-buys', least) if least < 0 else view.say('tally-nobody-buys')}"
