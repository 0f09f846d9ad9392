"""The daily game from a Friday to a Monday, which takes in every game of the rotation."""

from engine.strategy.base import Level
from tests.support.daily import (
    daily_keys,
    daily_messages,
    next_taps,
    play_daily,
    skip_to,
    skip_to_last_move,
    wait_until,
)
from tests.support.playing import key_for
from tests.support.stage import Message, User
from tools.preview.evening import NAMES, REACTION, Effort, Evening
from tools.preview.transcript import State

# In seconds: from pinning one die to the next tap, which must find its button redrawn.
BETWEEN_TAPS = 1.1


async def daily(evening: Evening) -> None:
    jana, petr, eva = evening.people(*NAMES[:3])
    stage = evening.stage
    await skip_to(stage, "2027-01-15 18:00")
    evening.scene("Friday: Jana asks, and the others follow")
    answers = await evening.say(jana, "/daily")
    board = next((it for it in answers if daily_keys(it)), None) or await _open(evening, jana)
    result = await _play(evening, jana, board, Level.REGULAR)
    await evening.press_key(jana, result, key_for(result, "daily-verify"), Effort.OTHER)
    await _play_unseen(evening, {petr: Level.BEGINNER, eva: Level.EXPERT})

    for day, name in ((16, "Saturday"), (17, "Sunday"), (18, "Monday")):
        await skip_to(stage, f"2027-01-{day} 08:59")
        evening.scene(f"{name}: the morning's message, and Jana's game")
        await wait_until(stage, f"2027-01-{day} 09:01")
        result = await _play(evening, jana, await _open(evening, jana), Level.REGULAR)
        await _play_unseen(evening, {petr: Level.BEGINNER, eva: Level.EXPERT})

    evening.scene("An earlier day's record, and the switch")
    await evening.press_key(jana, result, result.keys[-1], Effort.OTHER)
    await evening.say(jana, "/settings daily=off")


async def _open(evening: Evening, person: User) -> Message:
    """Press the button of the chat's message, and follow it if it leads to the private chat."""
    message, group = daily_messages(evening.stage, evening.room)[-1], evening.room
    answers = await evening.tap(person, message, message.keys[0], Effort.BETWEEN_GAMES)
    if link := next((it.link for it in answers if it.link), None):
        evening.room = evening.stage.private(person)
        answers = await evening.say(person, f"/start {link}")
        evening.room = group
    return next(it for it in answers if daily_keys(it))


async def _play(evening: Evening, person: User, board: Message, level: Level) -> Message:
    stage, began, shown = evening.stage, evening.recorder.seconds, []
    await evening.wait(REACTION)
    while daily_keys(board):
        taps = await next_taps(stage, person, board, level, evening.rng)
        for number, action in enumerate(taps, 1):
            await evening.tap(person, board, daily_keys(board)[action], Effort.DECISION)
            await evening.wait(BETWEEN_TAPS if number < len(taps) else REACTION)
            board = stage.reread(board)
        shown.append(_own_state(evening, person))
    decisions = [it for it in shown if it.content.verbs.count("daily-move") > 1]
    decisions[len(decisions) // 2].note = "half way"
    shown[-1].note = f"after {evening.recorder.seconds - began:.0f} s"
    return board


async def _play_unseen(evening: Evening, levels: dict[User, Level]) -> None:
    """Only their last moves are pressed, and their boards are left off the page."""
    transcript = evening.recorder.transcript
    for person, level in levels.items():
        board = await skip_to_last_move(evening.stage, person, await _open(evening, person), level)
        await play_daily(evening.stage, person, board, level)
        transcript.messages[:] = [it for it in transcript.messages if it.reader != person.name]
        transcript.states[:] = [it for it in transcript.states if it.message.reader != person.name]


def _own_state(evening: Evening, person: User) -> State:
    states = reversed(evening.recorder.transcript.states)
    return next(it for it in states if it.message.reader == person.name and it.content.rows)
