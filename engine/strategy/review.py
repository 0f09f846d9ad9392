"""Reviews: how much of a finished game was luck, and how much was play.

Luck is what remains of the result once all the mistakes are accounted for.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from math import isclose
from time import thread_time
from typing import Any

from engine.rules.game import Game
from engine.rules.match import SeatView
from engine.strategy import playouts
from engine.strategy.base import Decision, Strategy, Unit
from engine.strategy.history import History
from engine.strategy.verdicts import Verdict, checked, verdicts

# Several times what 20 seats take with default options. Only extreme options run into it.
CPU_SECONDS = 8.0
BUDGET = 2 * playouts.BUDGET


@dataclass(frozen=True, slots=True)
class Mistake:
    view: SeatView[Game]
    """Where turns were together, this is the seat's own copy of the game, in which it is first."""
    number: int
    """Which of the seat's own decisions it was, from 1."""
    made: Decision
    better: Decision
    cost: float
    unit: Unit
    is_estimate: bool
    chances: tuple[float, float] | None
    """Of winning, with the better decision and with the one made, if both can be vouched for."""


@dataclass(frozen=True, slots=True)
class SeatReview:
    """`luck + play + others` is how far the seat ended above par."""

    luck: float
    play: float
    """What its own decisions gave away; never above zero."""
    others: float
    """Its share of what rivals gave away, less what a stand-in gave away for it."""
    decisions: int
    best_decisions: int
    costliest: Mistake | None


@dataclass(frozen=True, slots=True)
class Review:
    unit: Unit | None
    """None if no decision was judged."""
    seats: tuple[SeatReview, ...]
    highlights: Any
    """What the game's strategy has found for its view to tell."""
    is_complete: bool
    """False if time ran out, so that the last decisions count as luck."""
    is_estimate: bool
    """Whether any decision was judged by values that are not exact."""


def review(
    strategy: Strategy[Any],
    history: History,
    cpu_seconds: float = CPU_SECONDS,
    budget: int = BUDGET,
) -> Review:
    """`budget` is for play-outs, in moves."""
    deadline = thread_time() + cpu_seconds
    found, is_complete = [], True
    for verdict in verdicts(strategy, history):
        found.append(verdict)
        if thread_time() >= deadline:
            is_complete = False
            break
    found = checked(strategy, found, 0 if history.together else budget)
    game = history.ended
    unit = found[0].appraisal.unit if found else None
    above_expected = [
        strategy.actual_result(game, seat) - strategy.expected_result(game, seat)
        for seat in game.seats
    ]
    # Where one seat's loss is the others' gain, a rival's blunder must not pass for luck.
    zero_sum = unit is Unit.WIN or isclose(sum(above_expected), 0, abs_tol=1e-9)
    rivals = len(game.seats) - 1

    def of(seat: int) -> SeatReview:
        own = [it for it in found if it.seat == seat and it.own]
        play = -sum(it.weight for it in own)
        others = -sum(it.weight for it in found if it.seat == seat and not it.own)
        if zero_sum and rivals:
            others += sum(it.weight for it in found if it.seat != seat) / rivals
        luck, best = above_expected[seat] - play - others, sum(not it.cost for it in own)
        return SeatReview(luck, play, others, len(own), best, _costliest(strategy, own))

    seats, is_estimate = tuple(map(of, game.seats)), any(it.error for it in found)
    return Review(unit, seats, strategy.highlights(history), is_complete, is_estimate)


def _costliest(strategy: Strategy[Any], own: Sequence[Verdict]) -> Mistake | None:
    mistakes = [(number, it) for number, it in enumerate(own, 1) if it.cost]
    if not mistakes:
        return None
    number, it = max(mistakes, key=lambda mistake: mistake[1].weight)
    assert it.view
    better, unit = strategy.decision_begun_by(it.view, it.moves[0].best), it.appraisal.unit
    return Mistake(it.view, number, it.made, better, it.cost, unit, it.error > 0, it.chances)
