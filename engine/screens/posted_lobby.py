"""A lobby that a person posts through the bot. Its table is opened by the first press."""

from enum import StrEnum

from engine.port import Screen, Text, Tone
from engine.rules.game import Game
from engine.rules.options import Options
from engine.screens import parts
from engine.screens.buttons import Verb, button
from engine.screens.parts import GAP
from engine.views.translator import Translator


class FirstPress(StrEnum):
    JOIN = "j"
    ADD_COMPUTER = "c"
    START = "s"


def posted_lobby_screen(
    say: Translator, game: type[Game], host: str, terms: str, ticket: str, order: str
) -> Screen:
    """`order` is what would follow /play, and `ticket` stands for the host."""
    say = say.about(game.slug)
    body = [
        parts.title(f"🎲 {game.name}", say("gloss")),
        Text(say("pitch")),
        GAP,
        Text(say("lobby-seated", names=host, count=1, most=game.max_seats)),
        Text(terms) if terms else None,
    ]
    presses = (
        ("button-join", FirstPress.JOIN, Tone.PRIMARY),
        ("button-add-computer", FirstPress.ADD_COMPUTER, Tone.NEUTRAL),
        ("button-start", FirstPress.START, Tone.PRIMARY),
    )
    rows = [
        [button(say(key), Verb.POSTED, ticket, it, order, tone=tone)] for key, it, tone in presses
    ]
    return parts.screen(body, rows)


def terms_of(say: Translator, game: type[Game], chosen: Options) -> str:
    """What was typed after the game's name, in the lobby's words."""
    say, terms = say.about(game.slug), []
    for name, value in chosen.items():
        if name == "clock":
            terms.append(say("lobby-clock", clock=parts.duration(say, int(value))))
        elif name == "level":
            terms.append(say("lobby-level", level=say(f"level-{value}")))
        elif name == "computers":
            terms.append(f"🤖 × {value}")
        else:
            terms.append(parts.option_text(say, name, value))
    return " · ".join(terms)
