"""Hints: the expert's two best ideas, from what the seat can see.

A winning chance is told only if it is solved or calibrated, or if play-outs have made it sure.
"""

from dataclasses import dataclass, replace
from typing import Any

from engine.rules.game import Game
from engine.rules.match import SeatView
from engine.strategy.base import Appraisal, Decision, Strategy, Unit
from engine.strategy.playouts import BUDGET, Estimator

# Smaller differences would show as zero, and are not worth anybody's thought.
NEGLIGIBLE = {Unit.WIN: 0.001, Unit.POINTS: 0.005}
# A difference is clear once it is this many times the error of the values.
CLEAR = 2
# The error that chances solved for turns in order have at a table whose turns are together.
TOGETHER_ERROR = 0.02


@dataclass(frozen=True, slots=True)
class Idea:
    decision: Decision
    move: str
    """The move that begins it."""
    worth: float | None
    """None where no figure can be vouched for."""


@dataclass(frozen=True, slots=True)
class Hint:
    unit: Unit
    best: Idea
    runner_up: Idea
    is_even: bool
    """Whether the coach sees no clear difference between the two."""
    is_estimate: bool = False

    @property
    def chance(self) -> float | None:
        """The winning chance that is told for the best idea."""
        return self.best.worth if self.unit is Unit.WIN else None


def hint(
    strategy: Strategy[Any], view: SeatView[Game], budget: int = BUDGET, together: bool = False
) -> Hint:
    """The seat must have a choice to make."""
    appraisal = strategy.appraise(view)
    if together:
        appraisal, budget = for_turns_together(appraisal), 0
    unit, values, error = appraisal.unit, appraisal.values, appraisal.error
    ideas = (
        Idea(strategy.decision_begun_by(view, move), move, values[move])
        for move in appraisal.ranked()
    )
    best = next(ideas)
    other = next(it for it in ideas if it.decision != best.decision)
    is_even = not loss(unit, values[best.move], values[other.move], error)
    advice = Hint(unit, best, other, is_even, is_estimate=error > 0)
    if unit is Unit.WIN and appraisal.is_calibrated:
        return replace(advice, runner_up=replace(other, worth=None)) if is_even else advice
    if unit is Unit.WIN and advice.is_estimate:
        return _played_out(advice, Estimator(strategy, view), budget)
    return advice


def for_turns_together(appraisal: Appraisal) -> Appraisal:
    """The experts and the play-outs take it that later seats see what they have to beat."""
    if appraisal.unit is not Unit.WIN:
        return appraisal
    return replace(appraisal, error=max(appraisal.error, TOGETHER_ERROR))


def _played_out(advice: Hint, estimator: Estimator, budget: int) -> Hint:
    """The same advice, with what play-outs show in place of the expert's own guesses."""
    first = estimator.estimate([advice.best.move], advice.best.worth or 0, budget)
    left = budget - estimator.spent
    second = first and estimator.estimate([advice.runner_up.move], first.chance, left)
    best = replace(advice.best, worth=first.chance if first else None)
    other = replace(advice.runner_up, worth=None)
    if first and second:
        lead, error = first.lead_over(second)
        # Each chance has an error of its own, so the two may stand the other way round.
        if loss(Unit.WIN, abs(lead), 0, error) and lead * (first.chance - second.chance) > 0:
            other = replace(other, worth=second.chance)
            best, other = (best, other) if lead > 0 else (other, best)
            return replace(advice, best=best, runner_up=other, is_even=False)
    return replace(advice, best=best, runner_up=other)


def loss(unit: Unit, best: float, chosen: float, error: float = 0.0) -> float:
    """What a choice gives away, or 0 if that is too small to matter or to be sure of."""
    return best - chosen if best - chosen >= max(NEGLIGIBLE[unit], CLEAR * error) else 0.0
