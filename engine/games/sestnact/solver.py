"""Šestnáct's round by backward induction, each seat playing to shed matches and take none."""

from functools import cache
from typing import NamedTuple

from engine.games.sestnact.rules import BUST, STANDS_BY_ITSELF
from engine.rules.odds import sum_chances


class Round(NamedTuple):
    """A round as the seat on turn finds it."""

    seats_after: int
    handing: bool
    """Whether the round's winner sheds a match."""
    low: int = BUST
    """The total that is losing so far; 0 once a bust has settled the loser."""
    high: int = 0


class Outlook(NamedTuple):
    matches_shed: float
    """By the seat on turn; taking one counts −1."""
    low_holds: float
    """The chance that the earlier seat with the lowest total still loses."""
    high_holds: float


@cache
def stand(round_: Round, total: int) -> Outlook:
    seats_after, handing, low, high = round_
    bust = total >= BUST
    if bust and not handing:
        return Outlook(-1, 0, 0)
    lowest, highest = total < low, handing and not bust and total >= high
    left = Round(
        seats_after - 1, handing, 0 if bust else min(low, total), total if highest else high
    )
    _, low_holds, high_holds = roll(left, 0) if seats_after else Outlook(0, 1, 1)
    loses = low > 0 if bust else lowest * low_holds
    return Outlook(
        highest * high_holds - loses,
        0 if bust or lowest else low_holds,
        0 if highest else high_holds,
    )


@cache
def roll(round_: Round, total: int) -> Outlook:
    shed = low_holds = high_holds = 0.0
    for thrown, chance in sum_chances(2).items():
        reached = min(total + thrown, BUST)
        best = stand(round_, reached)
        if reached < STANDS_BY_ITSELF and roll(round_, reached).matches_shed > best.matches_shed:
            best = roll(round_, reached)
        shed += chance * best.matches_shed
        low_holds += chance * best.low_holds
        high_holds += chance * best.high_holds
    return Outlook(shed, low_holds, high_holds)
