"""What has just happened at a table, as lines for its board."""

from collections.abc import Sequence
from typing import Any

from engine.port import Style, Text
from engine.rules.events import Event
from engine.screens.parts import GAP, faint
from engine.tables.running_game import RunningGame, is_about_the_table
from engine.views.game_view import GameView

# An outcome or a bust stays bold for this many more events, since an automatic Roll or a
# computer's move can follow it before any board has shown it.
BOLD_FOR = 2


def tell(view: GameView[Any], event: Event) -> str:
    return view.say(event.kind, event.seat) if is_about_the_table(event) else view.tell(event)


def log_lines(play: RunningGame, view: GameView[Any]) -> list[Text]:
    """The last few events. Once play has gone on, the last outcome shrinks to small print."""
    settled, since = _split_at_outcome(play, view)
    if settled and len(since) <= BOLD_FOR:
        return [*event_lines(view, settled), *([GAP] if since else []), *event_lines(view, since)]
    if not play.outcome:
        return event_lines(view, since)
    outcome = " ".join(filter(None, (tell(view, it) for it in play.outcome)))
    return [faint(view.say("log-earlier", outcome=outcome)), GAP, *event_lines(view, since)]


def closing_lines(play: RunningGame, view: GameView[Any]) -> list[Text]:
    """How a finished game ended: its last throw or move, and whatever that has settled."""
    return event_lines(view, [it for it in play.latest if tell(view, it)])


def _split_at_outcome(play: RunningGame, view: GameView[Any]) -> tuple[list[Event], list[Event]]:
    """The last outcome with what led to it, if that is recent, and the events since."""
    cut_off = [it for it in play.outcome if not _is_in(it, play.recent)]
    events = [*cut_off, *play.recent] if len(cut_off) < len(play.outcome) else play.recent
    told = [it for it in events if tell(view, it)]
    outcomes = [(at + 1, _is_in(it, play.outcome)) for at, it in enumerate(told) if it.outcome]
    # An older outcome and what led to it would read as part of this round.
    start = max((after for after, is_last in outcomes if not is_last), default=0)
    end = max((after for after, is_last in outcomes if is_last), default=start)
    return told[start:end], told[end:]


def _is_in(event: Event, events: Sequence[Event]) -> bool:
    """By identity, since two rounds can end in equal events."""
    return any(it is event for it in events)


def event_lines(view: GameView[Any], events: Sequence[Event]) -> list[Text]:
    lines = []
    for at, event in enumerate(events):
        is_fresh = len(events) - 1 - at <= BOLD_FOR
        bold = event.outcome or (is_fresh and view.is_a_bust(event))
        style = Style.STRONG if bold else Style.PLAIN
        lines.append(Text(tell(view, event), style, spare=not event.outcome))
    return lines
