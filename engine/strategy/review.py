"""Reviews: how much of a finished game was luck, and how much was play.

Each decision is measured against the expert's, on what the seat could see at the time. Luck is
what remains of the result once all the mistakes are accounted for.
"""

from collections.abc import Iterator, Sequence
from copy import deepcopy
from dataclasses import dataclass
from math import isclose
from time import thread_time
from typing import Any

from engine.rules.game import RESIGN, Game
from engine.rules.match import SeatView
from engine.strategy.base import Decision, Strategy, Unit
from engine.strategy.coach import ideas, loss
from engine.strategy.history import History

# Several times what 20 seats take with default options. Only extreme options run into it.
CPU_SECONDS = 8.0


@dataclass(frozen=True, slots=True)
class Mistake:
    view: SeatView[Game]
    number: int
    """Which of the seat's own decisions it was, from 1."""
    made: Decision
    better: Decision
    cost: float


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


@dataclass(frozen=True, slots=True)
class _Verdict:
    step: int
    seat: int
    own: bool
    made: Decision
    cost: float
    unit: Unit


def review(strategy: Strategy[Any], history: History, cpu_seconds: float = CPU_SECONDS) -> Review:
    deadline = thread_time() + cpu_seconds
    verdicts, is_complete = [], True
    for verdict in _verdicts(strategy, history):
        verdicts.append(verdict)
        if thread_time() >= deadline:
            is_complete = False
            break
    game = history.ended
    unit = verdicts[0].unit if verdicts else None
    above_expected = [
        strategy.actual_result(game, seat) - strategy.expected_result(game, seat)
        for seat in game.seats
    ]
    # Where one seat's loss is the others' gain, a rival's blunder must not pass for luck.
    zero_sum = unit is Unit.WIN or isclose(sum(above_expected), 0, abs_tol=1e-9)
    rivals = len(game.seats) - 1
    own = [[it for it in verdicts if it.seat == seat and it.own] for seat in game.seats]
    mistakes = _costliest(strategy, history, own)

    def of(seat: int) -> SeatReview:
        play = -sum(it.cost for it in own[seat])
        others = -sum(it.cost for it in verdicts if it.seat == seat and not it.own)
        if zero_sum and rivals:
            others += sum(it.cost for it in verdicts if it.seat != seat) / rivals
        luck, best = above_expected[seat] - play - others, sum(not it.cost for it in own[seat])
        return SeatReview(luck, play, others, len(own[seat]), best, mistakes.get(seat))

    return Review(unit, tuple(map(of, game.seats)), strategy.highlights(history), is_complete)


def _verdicts(strategy: Strategy[Any], history: History) -> Iterator[_Verdict]:
    # For each seat in the middle of a decision: its first step, its cost so far, and the error.
    building: dict[int, tuple[int, float, float]] = {}
    unit = Unit.WIN
    for index, (view, (seat, move, _, judged)) in enumerate(history.replay()):
        if not judged:
            continue
        first, cost, error = building.pop(seat, (index, 0.0, 0.0))
        if len(view.moves) > 1:
            appraisal = strategy.appraise_for_review(view)
            unit, values = appraisal.unit, appraisal.values
            if move != RESIGN:
                worth = values[move]
            elif index == len(history.steps) - 1:
                worth = strategy.actual_result(history.ended, seat)
            else:
                # The appraisal has no figure for resigning one game of a longer match.
                continue
            cost += max(values.values()) - worth
            error = max(error, appraisal.error)
        elif first == index:
            continue
        made = strategy.decision_ended_by(view, move)
        if made is None:
            building[seat] = first, cost, error
        else:
            own = history.steps[first].own
            yield _Verdict(first, seat, own, made, loss(unit, cost, 0, error), unit)


def _costliest(
    strategy: Strategy[Any], history: History, by_seat: Sequence[Sequence[_Verdict]]
) -> dict[int, Mistake]:
    """Go back to each seat's worst moment, and keep a copy of it."""
    worst = (max(verdicts, key=lambda it: it.cost) for verdicts in by_seat if verdicts)
    wanted = {it.step: it for it in worst if it.cost}
    mistakes = {}
    for index, (view, _) in zip(range(max(wanted, default=-1) + 1), history.replay(), strict=False):
        if it := wanted.get(index):
            better = next(ideas(strategy, view, strategy.appraise_for_review(view))).decision
            number = by_seat[it.seat].index(it) + 1
            mistakes[it.seat] = Mistake(deepcopy(view), number, it.made, better, it.cost)
    return mistakes
