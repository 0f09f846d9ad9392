"""What has just happened at a table, as lines for its board."""

from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

from engine.port import Style, Text
from engine.rules.events import Event
from engine.screens.parts import GAP, faint
from engine.tables.running_game import RunningGame, is_about_the_table
from engine.views.game_view import GameView

# An outcome or a bust stays bold for this many more events, since an automatic Roll or a
# computer's move can follow it before any board has shown it.
BOLD_FOR = 2


class _Told(NamedTuple):
    event: Event
    text: str


def tell(view: GameView[Any], event: Event) -> str:
    return view.say(event.kind, event.seat) if is_about_the_table(event) else view.tell(event)


def log_lines(play: RunningGame, view: GameView[Any]) -> list[Text]:
    """The last few events. Once play has gone on, the last outcome shrinks to small print."""
    settled, since = _split_at_outcome(play, view)
    if settled and len(since) <= BOLD_FOR:
        return [*_styled(view, settled), *([GAP] if since else []), *_styled(view, since)]
    if not play.outcome:
        return _styled(view, since)
    outcome = " ".join(it.text for it in _tell_each(view, play.outcome))
    return [faint(view.say("log-earlier", outcome=outcome)), GAP, *_styled(view, since)]


def closing_lines(play: RunningGame, view: GameView[Any]) -> list[Text]:
    """How a finished game ended: its last throw or move, and whatever that has settled."""
    return event_lines(view, play.latest)


def event_lines(view: GameView[Any], events: Iterable[Event]) -> list[Text]:
    return _styled(view, _tell_each(view, events))


def _tell_each(view: GameView[Any], events: Iterable[Event]) -> list[_Told]:
    """Without the events that have no line."""
    return [_Told(it, text) for it in events if (text := tell(view, it))]


def _split_at_outcome(play: RunningGame, view: GameView[Any]) -> tuple[list[_Told], list[_Told]]:
    """The last outcome with what led to it, if that is recent, and the events since."""
    cut_off = [it for it in play.outcome if not _is_in(it, play.recent)]
    events = [*cut_off, *play.recent] if len(cut_off) < len(play.outcome) else play.recent
    told = _tell_each(view, events)
    outcomes = [(at, _is_in(it, play.outcome)) for at, (it, _) in enumerate(told, 1) if it.outcome]
    # An older outcome and what led to it would read as part of this round.
    start = max((after for after, is_last in outcomes if not is_last), default=0)
    end = max((after for after, is_last in outcomes if is_last), default=start)
    return told[start:end], told[end:]


def _is_in(event: Event, events: Sequence[Event]) -> bool:
    """By identity, since two rounds can end in equal events."""
    return any(it is event for it in events)


def _styled(view: GameView[Any], told: Sequence[_Told]) -> list[Text]:
    lines = []
    for at, (event, text) in enumerate(told):
        is_fresh = len(told) - 1 - at <= BOLD_FOR
        bold = event.outcome or (is_fresh and view.is_a_bust(event))
        lines.append(Text(text, Style.STRONG if bold else Style.PLAIN, spare=not event.outcome))
    return lines
