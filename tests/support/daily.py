"""Playing the daily game on a `Stage`, and moving from one date to the next."""

from datetime import date, datetime, timedelta
from random import Random
from zoneinfo import ZoneInfo

from engine.daily.attempt import SEAT, Attempt, played_by
from engine.daily.games import game_for
from engine.games import choose, view_for
from engine.port import PersonId
from engine.store.daily_attempts import load_attempt, load_games, save_moves
from engine.strategy.base import Level
from engine.views.translator import Translator
from tests.support.button_finder import taps_for
from tests.support.playing import key_for

# A private chat on Telegram takes one call a second.
REDRAW = 1.1


def moment(text, zone="Europe/Prague"):
    return datetime.fromisoformat(text).replace(tzinfo=ZoneInfo(zone)).timestamp()


def first_date_of(slug, start=date(2027, 1, 19)):
    dates = (start + timedelta(it) for it in range(100))
    return next(it for it in dates if game_for(it, b"").slug == slug)


async def skip_to(stage, text, zone="Europe/Prague"):
    """The bot is down until then, which takes a test no time."""
    assert moment(text, zone) >= stage.clock.now()
    await stage.restart(down_for=moment(text, zone) - stage.clock.now())


async def wait_until(stage, text, zone="Europe/Prague"):
    assert moment(text, zone) >= stage.clock.now()
    await stage.wait(moment(text, zone) - stage.clock.now())


def daily_messages(stage, room):
    return [it for it in stage.messages(room) if key_for(it, "daily")]


def daily_keys(board):
    """The buttons that move, by their actions."""
    return {it.data.split(":", 3)[3]: it for it in board.keys if it.data.startswith("daily-move:")}


def date_of(board):
    return date.fromisoformat(key_for(board, "daily-verify").data.split(":")[1])


def board_in(answer):
    return next(it for it in answer.private + answer.public if key_for(it, "daily-verify"))


async def open_daily(stage, user, room):
    """Type /daily, and press the chat's button if that is what it brings. Returns the own board."""
    answer = await stage.command(user, room, "/daily")
    if stage.platform == "telegram" and not room.private:
        answer = await stage.press_and_follow(user, daily_messages(stage, room)[-1], "🎲")
    return board_in(answer)


async def stored_attempt(stage, user, day):
    async with stage.engine.database.read() as connection:
        stored = await load_attempt(connection, PersonId(stage.platform, user.id), day)
        games = await load_games(connection, day, day)
    return Attempt(games[day], stored.moves, stored.outcome)


async def next_taps(stage, user, board, level, rng):
    """The actions that make the move which a computer of that level would choose."""
    attempt = await stored_attempt(stage, user, date_of(board))
    rows = stage.connected_platform().traits.button_rows - 1
    view = view_for(attempt.game.slug)(attempt.game, Translator("en"), [""], rows, private=True)
    return taps_for(view, SEAT, choose(attempt.match.view(SEAT), level, rng))


async def tap(stage, user, board, action):
    await stage.press(user, board, data=daily_keys(board)[action].data, wait=REDRAW)
    return stage.reread(board)


async def play_daily(stage, user, board, level=Level.REGULAR, *, moves=1000):
    """Play to the end, or so many moves. Returns the board as it is then."""
    rng = Random(0)
    for _ in range(moves):
        if not daily_keys(board):
            await stage.wait(stage.BREATH)
            break
        for action in await next_taps(stage, user, board, level, rng):
            board = await tap(stage, user, board, action)
    return board


async def skip_to_last_move(stage, user, board, level=Level.REGULAR):
    """Store all of a computer's game but its last decision, and return the board brought back."""
    attempt = await stored_attempt(stage, user, date_of(board))
    whole = played_by(level, attempt.daily).moves
    earlier = (whole[:size] for size in range(len(whole) - 1, 0, -1))
    moves = next(it for it in earlier if not Attempt(attempt.daily, it).match.forced())
    person = PersonId(stage.platform, user.id)
    await stage.engine.database.write(
        lambda it: save_moves(it, person, attempt.daily.day, attempt.moves, moves)
    )
    # A button that is out of date redraws its board.
    return await tap(stage, user, board, next(iter(daily_keys(board))))


async def finish_daily(stage, user, room, level=Level.REGULAR):
    """A whole game in a few presses, for tests of what follows. Returns its last board."""
    board = await skip_to_last_move(stage, user, await open_daily(stage, user, room), level)
    return await play_daily(stage, user, board, level)
