"""An equilibrium of one stage of Macháček: a throw, a claim, and the answer to it.

The thrower covers its safest claims with just enough bluffs to make believing and doubting equal,
and the listener doubts each claim just often enough to make all bluffs equal. A real Macháček is
always claimed, although at a larger table the thrower may prefer another seat to take the penalty.
"""

from collections import Counter
from dataclasses import dataclass
from itertools import product
from math import inf
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from engine.games.machacek.rules import MACHACEK, value_of, values_above

Floats = NDArray[np.float64]

_THROWS = Counter(map(value_of, product(range(1, 7), repeat=2)))
ODDS = {value: ways / _THROWS.total() for value, ways in _THROWS.items()}
THROWER, LISTENER = 0, 1
# Worths that agree to this many places differ only by rounding.
PLACES = 12


def chance_to_beat(claim: int | None) -> float:
    return sum(ODDS[value] for value in values_above(claim))


@dataclass(frozen=True, slots=True)
class Outcomes:
    """Every seat's share of the win after each way in which a claim can end."""

    caught: Floats
    """The claim is uncovered, and is false."""
    proved: Floats
    believed: dict[int, Floats]


@dataclass(frozen=True, slots=True)
class Stage:
    outcomes: Outcomes
    truths: dict[int, float]
    """For each claim, the chance that it is made and true."""
    bluffs: dict[int, float]
    """For each claim, the chance that it is made and false."""
    doubts: dict[int, float]
    """How often the listener doubts each claim."""

    def claims(self, thrown: int) -> dict[int, float]:
        """How often the thrower of a value makes each claim."""
        honest = self.truths.get(thrown, 0) / ODDS[thrown]
        if honest >= 1:
            return {thrown: 1}
        scale = (1 - honest) / sum(self.bluffs.values())
        mix = {claim: scale * chance for claim, chance in self.bluffs.items() if chance}
        return mix | {thrown: mix.get(thrown, 0) + honest} if honest else mix

    def worth_of_claiming(self, thrown: int, claim: int) -> float:
        shown = self.outcomes.proved if thrown == claim else self.outcomes.caught
        believed, doubt = self.outcomes.believed.get(claim, shown), self.doubts[claim]
        return float(doubt * shown[THROWER] + (1 - doubt) * believed[THROWER])

    def is_in_use(self, claim: int) -> bool:
        return self.truths[claim] + self.bluffs[claim] > 0

    def worth_of_doubting(self, claim: int) -> float:
        """A claim that is not in use is taken to be true."""
        bluffs = self.bluffs[claim]
        chance_of_bluff = bluffs and bluffs / (bluffs + self.truths[claim])
        caught, proved = self.outcomes.caught[LISTENER], self.outcomes.proved[LISTENER]
        return float(proved + chance_of_bluff * (caught - proved))

    def shares(self) -> Floats:
        """Every seat's share of the win before the throw."""
        outcomes, doubts = self.outcomes, self.doubts
        shares = outcomes.caught * sum(self.bluffs[it] * doubts[it] for it in doubts)
        shares += outcomes.proved * sum(self.truths[it] * doubts[it] for it in doubts)
        if believed := [it for it in doubts if doubts[it] < 1]:
            odds = [(self.truths[it] + self.bluffs[it]) * (1 - doubts[it]) for it in believed]
            shares += np.dot(odds, [outcomes.believed[it] for it in believed])
        return shares


class _Room(NamedTuple):
    """A part of the thrower's throws that a claim can take, and what it is worth there."""

    worth: float
    claim: int
    size: float
    is_truth: bool = False


def solve_stage(to_beat: int | None, outcomes: Outcomes) -> Stage:
    claims, caught = values_above(to_beat), round(float(outcomes.caught[THROWER]), PLACES)
    truths, bluffs = dict.fromkeys(claims, 0.0), dict.fromkeys(claims, 0.0)
    truths[MACHACEK], doubts = ODDS[MACHACEK], dict.fromkeys(claims, 1.0)
    rooms = [room for claim in claims[:-1] for room in _rooms(claim, outcomes)]
    # Bluffs that find no room are caught wherever they go. People doubt the lowest claim least.
    rooms.append(_Room(caught, claims[0], inf))
    unplaced = 1 - ODDS[MACHACEK]
    for last in sorted(rooms, key=lambda it: -it.worth):
        (truths if last.is_truth else bluffs)[last.claim] += min(last.size, unplaced)
        unplaced -= last.size
        if unplaced <= 0:
            break
    # The last room in use sets what every bluff is worth.
    for worth, claim, _, is_truth in rooms[:-1]:
        if not is_truth:
            doubts[claim] = (worth - last.worth) / (worth - caught) if worth > last.worth else 0
    return Stage(outcomes, truths, bluffs, doubts)


def _rooms(claim: int, outcomes: Outcomes) -> list[_Room]:
    believed = outcomes.believed[claim]
    gain = float(outcomes.caught[LISTENER] - believed[LISTENER])
    risk = float(believed[LISTENER] - outcomes.proved[LISTENER])
    if risk <= 0:
        # The listener doubts even the truth, since beating it is hopeless.
        return [_Room(round(float(outcomes.proved[THROWER]), PLACES), claim, ODDS[claim], True)]
    worth = round(float(believed[THROWER]), PLACES)
    covered = ODDS[claim] * risk / gain if gain > 0 else inf
    return [_Room(worth, claim, ODDS[claim], True), _Room(worth, claim, covered)]
