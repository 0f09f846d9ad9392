"""Hints: the expert's two best ideas, from what the seat can see."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from engine.rules.game import Game
from engine.rules.match import SeatView
from engine.strategy.base import Appraisal, Decision, Strategy, Unit

# Smaller differences would show as zero, and are not worth anybody's thought.
NEGLIGIBLE = {Unit.WIN: 0.001, Unit.ROUND: 0.001, Unit.POINTS: 0.005}
# A difference is clear once it is this many times the error of the values.
CLEAR = 2


@dataclass(frozen=True, slots=True)
class Idea:
    decision: Decision
    worth: float


@dataclass(frozen=True, slots=True)
class Hint:
    unit: Unit
    best: Idea
    runner_up: Idea

    @property
    def gap(self) -> float:
        return loss(self.unit, self.best.worth, self.runner_up.worth)


def hint(strategy: Strategy[Any], view: SeatView[Game]) -> Hint:
    """The seat must have a choice to make."""
    appraisal = strategy.appraise(view)
    ranked = ideas(strategy, view, appraisal)
    best = next(ranked)
    return Hint(appraisal.unit, best, next(it for it in ranked if it.decision != best.decision))


def ideas(strategy: Strategy[Any], view: SeatView[Game], appraisal: Appraisal) -> Iterator[Idea]:
    """What each move leads to, best first."""
    for move in appraisal.ranked():
        yield Idea(strategy.decision_begun_by(view, move), appraisal.values[move])


def loss(unit: Unit, best: float, chosen: float, error: float = 0.0) -> float:
    """What a choice gives away, or 0 if that is too small to matter or to be sure of."""
    return best - chosen if best - chosen >= max(NEGLIGIBLE[unit], CLEAR * error) else 0.0
