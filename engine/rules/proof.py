"""What lets anyone check a record's dice. The derivation is public; see docs/fair-dice.md."""

import hashlib
import json
from collections.abc import Mapping

from engine.rules.dice import DailyDice, DiceSource, FairDice, ListedDice, commitment
from engine.rules.game import THROW, Game
from engine.rules.record import Record, RecordError, dice_and_moves, replay

# A public message shows this many digits of a hash.
SHORT_DIGITS = 16
# The "derivation" in the proof of a daily game. A table's proof names none.
DAILY = "daily"

# Names stay out, so that erasing a person changes no digest.
_DIGESTED = (
    *("game", "rules", "options", "dice", "moves"),
    *("places", "scores", "forfeits", "ranks", "proof"),
)


def proof_of(secret: bytes, salt: str, seats: int) -> Record:
    order = FairDice(secret, salt).seat_order(seats)
    return {"hash": commitment(secret), "secret": secret.hex(), "salt": salt, "order": order}


def daily_proof_of(secret: bytes, salt: str) -> Record:
    return {"hash": commitment(secret), "secret": secret.hex(), "salt": salt, "derivation": DAILY}


def digest(record: Record) -> str:
    essence = {key: record[key] for key in _DIGESTED if key in record}
    canonical = json.dumps(essence, sort_keys=True, separators=(",", ":"))
    return hashlib.sha256(canonical.encode()).hexdigest()


def short(hexadecimal: str) -> str:
    return hexadecimal[:SHORT_DIGITS]


def verify(record: Record, games: Mapping[str, type[Game]]) -> str:
    """Return the record's digest, or raise a `RecordError` that names the first flaw."""
    secret, salt = _secret_and_salt(record)
    if record["proof"].get("hash") != commitment(secret):
        raise RecordError("the secret does not match the hash")
    derivation = record["proof"].get("derivation")
    if derivation == DAILY:
        _verify_daily(record, games, DailyDice(secret, salt))
    elif derivation is None:
        _verify_table(record, games, FairDice(secret, salt))
    else:
        raise RecordError('the proof names a "derivation" that this release lacks')
    return digest(record)


def _verify_table(record: Record, games: Mapping[str, type[Game]], source: FairDice) -> None:
    dice, _ = dice_and_moves(record)
    checked = _CheckedDice(dice, source)
    for seat, faces in enumerate(dice):
        for index in range(len(faces)):
            checked.face(seat, index)
    replay(record, games)
    if record["proof"].get("order") != (order := source.seat_order(len(dice))):
        raise RecordError(f"the seat order must be {order}")


def _verify_daily(record: Record, games: Mapping[str, type[Game]], source: DailyDice) -> None:
    """Only the moves tell which turn and throw a die belongs to, so it is checked during play."""
    dice, _ = dice_and_moves(record)
    if len(dice) != 1:
        raise RecordError("a daily game has one seat")
    checked = _CheckedDice(dice, source)
    replay(record, games, lambda match, seat, move: source.before_move(move == THROW), checked)


class _CheckedDice:
    """A record's dice, each of which is compared with the true one as it is thrown."""

    def __init__(self, faces: list[str], source: DiceSource) -> None:
        self._listed = ListedDice(faces)
        self._source = source

    def face(self, seat: int, index: int) -> int:
        face, true = self._listed.face(seat, index), self._source.face(seat, index)
        if face != true:
            raise RecordError(f"die {index + 1} of seat {seat} is {face}, but must be {true}")
        return face


def _secret_and_salt(record: Record) -> tuple[bytes, str]:
    try:
        secret, salt = bytes.fromhex(record["proof"]["secret"]), record["proof"]["salt"]
        salt.encode()
    except (AttributeError, KeyError, TypeError, ValueError):
        raise RecordError('it has no "proof" with a hexadecimal "secret" and a "salt"') from None
    return secret, salt
