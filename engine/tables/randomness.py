"""Every source of randomness at the tables, in one place so that tests can rig it."""

import secrets
from random import Random

from engine.rules.dice import DiceSource, FairDice

# Without the characters that are taken for each other. Ten of them make 49 bits.
CODE_ALPHABET = "23456789ABCDEFGHJKMNPQRSTVWXYZ"
CODE_LENGTH = 10


class Randomness:
    def __init__(self) -> None:
        self.rng = Random()
        """For computer players and for drawing games. Never for dice."""

    def table_id(self) -> str:
        return secrets.token_urlsafe(9)

    def code(self) -> str:
        """For people to pass on, and for nobody to guess."""
        return "".join(secrets.choice(CODE_ALPHABET) for _ in range(CODE_LENGTH))

    def secret(self) -> bytes:
        return secrets.token_bytes(32)

    def dice(self, secret: bytes, salt: str) -> DiceSource:
        return FairDice(secret, salt)

    def seat_order(self, secret: bytes, salt: str, seats: int) -> list[int]:
        return FairDice(secret, salt).seat_order(seats)
