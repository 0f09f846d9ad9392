"""Playing on a `Stage` the way people do: by what the board shows."""

import hashlib
import itertools
from random import Random

from engine.tables import automatic
from engine.tables.randomness import CODE_ALPHABET, CODE_LENGTH, Randomness


class _Rigged:
    def __init__(self, fair, faces):
        self.fair, self.faces = fair, faces

    def face(self, seat, index):
        listed = self.faces[seat] if seat < len(self.faces) else ""
        return int(listed[index]) if index < len(listed) else self.fair.face(seat, index)


class RiggedRandomness(Randomness):
    """Repeatable. After `rig`, new games seat people as they joined and throw the given faces."""

    def __init__(self, seed=0):
        self.rng = Random(seed)
        self._numbers = itertools.count(seed * 10**6)
        self._faces = None
        self._by_secret = {}

    def rig(self, *faces):
        self._faces = faces

    def table_id(self):
        return f"table{next(self._numbers):07}"

    def code(self):
        return "".join(Random(next(self._numbers)).choices(CODE_ALPHABET, k=CODE_LENGTH))

    def secret(self):
        return hashlib.sha256(str(next(self._numbers)).encode()).digest()

    def dice(self, secret, salt):
        faces = self._by_secret.setdefault(secret, self._faces)
        return _Rigged(super().dice(secret, salt), faces or ())

    def seat_order(self, secret, salt, seats):
        rigged = self._by_secret.setdefault(secret, self._faces) is not None
        return list(range(seats)) if rigged else super().seat_order(secret, salt, seats)


def key_for(message, verb):
    """The first button with this verb, whatever the language; None if there is none."""
    return next((key for key in message.keys if key.data.split(":")[0] == verb), None)


def move_keys(message):
    return [key for key in message.keys if key.data.startswith("m:")]


def is_over(message):
    return bool(key_for(message, "verify") or key_for(message, "again"))


def live_table(stage, message):
    """The engine's own table behind a board, for tests that need to know more than a player."""
    ids = {key.data.split(":")[1] for key in message.keys if ":" in key.data}
    return next(table for table in stage.engine.cache.tables.values() if table.id in ids)


async def press_verb(stage, user, message, verb, **how):
    return await stage.press(user, message, data=key_for(message, verb).data, **how)


async def press_move(stage, user, room, action, **how):
    board = stage.board(room)
    key = next(key for key in move_keys(board) if key.data.split(":", 3)[3] == action)
    return await stage.press(user, board, data=key.data, **how)


async def open_lobby(stage, room, users, argument, command="/play"):
    await stage.command(users[0], room, f"{command} {argument}".strip())
    for user in users[1:]:
        await press_verb(stage, user, stage.board(room), "join")
    return stage.board(room)


async def start_game(stage, room, users, argument, command="/play"):
    """`argument` is what follows /play. Returns the first board."""
    lobby = await open_lobby(stage, room, users, argument, command)
    if not room.private:
        await press_verb(stage, users[0], lobby, "start", wait=4)
    return stage.board(room)


def on_turn(stage, board, users):
    table = live_table(stage, board)
    ids = [table.participant(seat).person.id for seat in automatic.awaited(table)]
    return [user for user in users if user.id in ids]


async def play_on(stage, room, users, *, presses=5000, seed=0):
    """Press random move buttons until the game ends or `presses` run out. Returns the board."""
    rng = Random(seed)
    for _ in range(presses):
        board = stage.board(room)
        if is_over(board) or key_for(board, "start"):
            break
        keys = [key for key in move_keys(board) if "resign" not in key.data]
        actors = on_turn(stage, board, users)
        if keys and actors:
            # Not the whole breath: nobody may be nudged or time out while the others play.
            await stage.press(rng.choice(actors), board, data=rng.choice(keys).data, wait=3.2)
        else:
            await stage.wait(3.2)
    return stage.board(room)


async def play_game(stage, room, users, argument, *, seed=0):
    """A whole game. Returns its last board."""
    await start_game(stage, room, users, argument)
    board = await play_on(stage, room, users, seed=seed)
    assert is_over(board) or key_for(board, "start"), board.text
    return board
