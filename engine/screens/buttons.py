"""Button data: `verb:argument:…`. Old messages keep their buttons, so it is a stored format."""

from collections.abc import Sequence
from enum import StrEnum

from engine.port import Button, Tone

# What a Leave button outside a lobby agrees to: a forfeit too, or only leaving without one.
SURE = "sure"
IF_FREE = "free"


class Verb(StrEnum):
    # At a table: the first argument is its id.
    MOVE = "m"
    TURN = "t"
    MY_TURN = "my-turn"
    PLAY_HERE = "here"
    PEEK = "peek"
    HINT = "hint"
    AUTO_ROLL = "auto"
    AWAY = "away"
    PAUSE = "pause"
    BACK = "back"
    CLAIM = "claim"
    JOIN = "join"
    LEAVE = "leave"
    QUIT = "quit"
    STOP = "stop"
    INVITE = "invite"
    UNSEAT = "unseat"
    START = "start"
    START_SHORT = "start-short"
    START_TOGETHER = "start-together"
    PICKER = "pick"
    CHANGE_GAME = "game"
    NEXT_GAME = "next"
    ADD_COMPUTER = "add"
    REMOVE_COMPUTER = "drop"
    OPTIONS = "opts"
    SET_OPTION = "opt"
    SAVE_OPTIONS = "keep"
    REMATCH = "again"
    ANOTHER_GAME = "other"
    RECONFIGURE = "anew"
    REVIEW = "review"
    VERIFY = "verify"
    HASH = "hash"
    # Anywhere
    NOTHING = "x"
    GAMES = "games"
    PLAY = "play"
    SURPRISE = "any"
    RULES = "rules"
    SETTING = "set"
    NOTIFY = "notify"
    LEADERBOARD = "top"
    WITHDRAW = "withdraw"
    POSTED = "in"
    LAST_BOARD = "last"


# The buttons of a last board that name their table.
AFTER_THE_END = (Verb.REMATCH, Verb.ANOTHER_GAME, Verb.RECONFIGURE)


def only_boards_have(verb: str, arguments: Sequence[str]) -> bool:
    """Whether a table's button proves that its message is a board, and not a question about one."""
    is_an_answer = verb in (Verb.LEAVE, Verb.UNSEAT) and len(arguments) > 1
    return verb not in (Verb.STOP, Verb.AWAY, Verb.PAUSE, Verb.NEXT_GAME) and not is_an_answer


def button(label: str, verb: str, *arguments: object, tone: Tone = Tone.NEUTRAL) -> Button:
    return Button(label, ":".join(map(str, (verb, *arguments))), tone)


def placeholder(label: str, row: int, column: int = 0) -> Button:
    return Button(label, f"{Verb.NOTHING}:{row}:{column}", enabled=False)


def ticked(label: str, chosen: bool) -> str:
    return f"✓ {label}" if chosen else label
