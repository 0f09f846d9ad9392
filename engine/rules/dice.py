"""Where dice come from: a secret and a salt at a table, a list in a record."""

import hashlib
import hmac
from collections.abc import Sequence
from itertools import count
from typing import Protocol


class DiceSource(Protocol):
    def face(self, seat: int, index: int) -> int:
        """The face of the seat's die number `index`, counted from 0 over the whole game."""


def commitment(secret: bytes) -> str:
    """The hash that is shown before the first throw."""
    return hashlib.sha256(secret).hexdigest()


class FairDice:
    """Every die is a function of the secret and the salt, so nothing can throw it again."""

    __slots__ = ("_salt", "_secret")

    def __init__(self, secret: bytes, salt: str) -> None:
        self._secret = secret
        self._salt = salt

    def face(self, seat: int, index: int) -> int:
        return _draw(self._secret, self._salt, str(seat), index, 6) + 1

    def seat_order(self, seats: int) -> list[int]:
        """For each seat, the position in the lobby of the player who gets it."""
        waiting = list(range(seats))
        return [
            waiting.pop(_draw(self._secret, self._salt, "order", seat, len(waiting)))
            for seat in range(seats)
        ]


class DailyDice:
    """The dice of one seat, which go by the turn, the throw and the position within that throw.

    So nothing that was kept shifts a later die. Call `before_move` ahead of every move.
    """

    __slots__ = ("_position", "_salt", "_secret", "_throw", "_turn")

    def __init__(self, secret: bytes, salt: str) -> None:
        self._secret = secret
        self._salt = salt
        self._turn = -1
        self._throw = self._position = 0

    def before_move(self, opens_turn: bool) -> None:
        """The dice that one move asks for are one throw."""
        if opens_turn:
            self._turn, self._throw = self._turn + 1, 0
        elif self._position:
            self._throw += 1
        self._position = 0

    def face(self, seat: int, index: int) -> int:
        position, self._position = self._position, self._position + 1
        stream = f"daily:{self._turn}:{self._throw}"
        return _draw(self._secret, self._salt, stream, position, 6) + 1


def _draw(secret: bytes, salt: str, stream: str, counter: int, sides: int) -> int:
    # Bytes past the last whole multiple of `sides` would favour the low faces.
    unbiased = 256 - 256 % sides
    for block in count():
        message = f"{salt}:{stream}:{counter}:{block}".encode()
        for byte in hmac.new(secret, message, "sha256").digest():
            if byte < unbiased:
                return byte % sides
    raise AssertionError


class OutOfDice(Exception):
    def __init__(self, seat: int) -> None:
        super().__init__(f"seat {seat} has run out of dice")


class ListedDice:
    """Faces written out in advance, one string of digits a seat."""

    def __init__(self, faces: Sequence[str]) -> None:
        self._faces = faces

    def face(self, seat: int, index: int) -> int:
        if index >= len(self._faces[seat]):
            raise OutOfDice(seat)
        return int(self._faces[seat][index])
