"""A person's own board of the daily game. It shows the date's dice, so nobody else may see it."""

from typing import Any

from engine.daily.attempt import SEAT, Attempt
from engine.daily.attempts import OtherDates
from engine.games import view_for
from engine.port import Button, Screen, Style, Text
from engine.rules.dice import commitment
from engine.rules.proof import short
from engine.screens import parts
from engine.screens.board_buttons import move_rows
from engine.screens.buttons import Verb, button
from engine.screens.daily_parts import DailyVerb, daily_title, written
from engine.screens.parts import GAP
from engine.screens.viewer import Viewer
from engine.store.daily_attempts import Outcome
from engine.views.game_view import GameView
from engine.views.names import plain

EVENTS_SHOWN = 3


def view_of(attempt: Attempt, viewer: Viewer, name: str, draft: str = "") -> GameView[Any]:
    # The last row is the board's own.
    rows = viewer.traits.button_rows - 1
    view = view_for(attempt.daily.slug)
    return view(attempt.game, viewer.translator, [plain(name)], rows, draft=draft, private=True)


def own_screen(attempt: Attempt, viewer: Viewer, view: GameView[Any], others: OtherDates) -> Screen:
    picture, sheet = parts.picture_or_sheet(viewer, view)
    heading = daily_title(view.translator, attempt.daily)
    seal = parts.faint(view.say("board-hash", hash=short(commitment(attempt.daily.secret))))
    check = button(view.say("button-hash"), DailyVerb.VERIFY, attempt.daily.day)
    if attempt.outcome:
        body = [heading, sheet, *_result(attempt, attempt.outcome, view), seal]
        rows = [[check]]
    else:
        body = [heading, *_game(attempt, view, sheet), seal]
        rules = button(view.say("button-rules"), Verb.RULES, attempt.daily.slug)
        seen = attempt.daily.day, len(attempt.moves)
        rows = [*move_rows(view.buttons(view.draft), DailyVerb.MOVE, *seen), [check, rules]]
    return parts.screen(body, [*rows, *_other_dates(view, others)], picture=picture)


def _game(attempt: Attempt, view: GameView[Any], sheet: Text | None) -> list[Text | None]:
    if not attempt.moves:
        # Many meet the game here for the first time, and its rules give another number of rounds.
        introduction = Text(view.say("daily-introduction"), Style.STRONG)
        return [_status(attempt, view), Text(view.say("pitch")), sheet, introduction]
    told = filter(None, map(view.tell, attempt.events[-EVENTS_SHOWN:]))
    return [
        _status(attempt, view),
        sheet,
        *(Text(it, spare=True) for it in told),
        GAP,
        Text(view.prompt(), Style.STRONG),
        parts.faint(how_to) if (how_to := view.how_to()) else None,
    ]


def _status(attempt: Attempt, view: GameView[Any]) -> Text:
    """Rules tells of every option, so the board says which hold. Its status has the rounds."""
    chosen = (
        parts.option_text(view.translator, name, value)
        for name, value in attempt.game.changed_options().items()
        if name != "rounds"
    )
    return Text(" · ".join([view.status(), *chosen]))


def _result(attempt: Attempt, outcome: Outcome, view: GameView[Any]) -> list[Text]:
    lead = outcome.score - outcome.expert_score
    verdict = "ahead" if lead > 0 else "behind" if lead else "level"
    lines = [
        view.say(f"daily-expert-{verdict}", score=outcome.expert_score, gap=abs(lead)),
        _given_away(view, outcome.given_away),
        view.say("daily-streak", days=outcome.streak),
    ]
    # The expert's score tells what the dice allow, so the shared line goes without it.
    share = view.say(
        "daily-share",
        date=written(view.translator, attempt.daily.day),
        game=attempt.game.name,
        score=outcome.score,
        days=outcome.streak,
    )
    return [
        Text(view.tell(attempt.events[-1]), spare=True),
        GAP,
        Text(view.say("daily-score", score=view.score(SEAT)), Style.STRONG),
        *map(Text, lines),
        GAP,
        Text(view.say("daily-share-how")),
        Text(share, Style.GRID),
    ]


def _given_away(view: GameView[Any], points: float) -> str:
    if not points:
        return view.say("daily-flawless")
    tenths = f"{max(points, 0.1):.1f}".replace(".", view.say("coach-decimal-mark"))
    return view.say("daily-given-away", points=tenths)


def _other_dates(view: GameView[Any], others: OtherDates) -> list[list[Button]]:
    offers = (
        ("daily-resume", DailyVerb.RESUME, others.unfinished),
        ("daily-record", DailyVerb.VERIFY, others.recorded),
    )
    return [
        [button(view.say(key, date=written(view.translator, day)), verb, day)]
        for key, verb, day in offers
        if day
    ]
