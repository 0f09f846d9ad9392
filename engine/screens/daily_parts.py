"""What the daily game's screens share: their buttons' verbs, the title and dates."""

from datetime import date
from enum import StrEnum

from engine.games import GAMES
from engine.port import Button, Text, Tone
from engine.screens import parts
from engine.screens.buttons import button
from engine.store.daily_attempts import DailyGame
from engine.views.translator import Translator


class DailyVerb(StrEnum):
    """The first argument is a date. Only a chat's message of that date gives PLAY one."""

    PLAY = "daily"
    MOVE = "daily-move"
    RESUME = "daily-resume"
    VERIFY = "daily-verify"


def written(say: Translator, day: date) -> str:
    return say("daily-date", day=day.day, month=day.month)


def name_of(game: DailyGame) -> str:
    return GAMES[game.slug].name


def daily_title(say: Translator, game: DailyGame) -> Text:
    return parts.title(say("daily-title", date=written(say, game.day)), name_of(game))


def play_button(say: Translator, *day: date) -> Button:
    return button(say("daily-play"), DailyVerb.PLAY, *day, tone=Tone.PRIMARY)
