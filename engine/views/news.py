"""What a result changed in the club, as lines for the game's last board."""

from collections.abc import Sequence
from typing import Any

from engine.port import Text
from engine.rules.events import Event
from engine.views.face import Face


def news_lines(face: Face[Any], news: Sequence[Event]) -> list[Text]:
    return [Text(face.say(event.kind, event.seat, **event.facts), spare=True) for event in news]
