"""Each decision of a finished game, measured against the expert's on what the seat could see."""

from collections.abc import Iterator, Sequence
from copy import deepcopy
from dataclasses import dataclass, field, replace
from typing import Any

from engine.rules.game import RESIGN, Game
from engine.rules.match import SeatView
from engine.strategy.base import Appraisal, Decision, Strategy, Unit
from engine.strategy.coach import for_turns_together, loss
from engine.strategy.history import History
from engine.strategy.playouts import BUDGET, Estimator


@dataclass(frozen=True, slots=True)
class JudgedMove:
    step: int
    """Its place in the history."""
    move: str
    best: str
    cost: float


@dataclass(slots=True)
class Verdict:
    seat: int
    own: bool
    appraisal: Appraisal
    """As the decision began."""
    moves: list[JudgedMove] = field(default_factory=list)
    made: Decision = None
    cost: float = 0.0
    """In the appraisal's unit. It is 0 unless the loss is clear."""
    error: float = 0.0
    view: SeatView[Game] | None = None
    """A copy of the game as it stood, which every mistake has."""
    chances: tuple[float, float] | None = None
    """Of winning, with the better decision and with this one, if both can be vouched for."""

    @property
    def weight(self) -> float:
        """The cost in the unit of the whole review."""
        return self.cost * self.appraisal.scale


def verdicts(strategy: Strategy[Any], history: History) -> Iterator[Verdict]:
    unfinished: dict[int, Verdict] = {}
    for index, (view, (seat, move, own, judged)) in enumerate(history.replay()):
        if not judged:
            continue
        verdict = unfinished.pop(seat, None)
        if len(view.moves) > 1:
            appraisal = strategy.appraise_for_review(view)
            appraisal = for_turns_together(appraisal) if history.together else appraisal
            if move != RESIGN:
                worth = appraisal.values[move]
            elif index == len(history.steps) - 1:
                worth = strategy.actual_result(history.ended, seat)
            else:
                # The appraisal has no figure for resigning one game of a longer match.
                continue
            verdict = verdict or Verdict(seat, own, appraisal)
            best = appraisal.ranked()[0]
            verdict.moves.append(JudgedMove(index, move, best, appraisal.values[best] - worth))
            verdict.error = max(verdict.error, appraisal.error)
        if verdict is None:
            continue
        verdict.made = strategy.decision_ended_by(view, move)
        if verdict.made is not None:
            _settle(verdict)
        if verdict.view is None and (verdict.made is None or verdict.cost):
            verdict.view = deepcopy(view)
        if verdict.made is None:
            unfinished[seat] = verdict
        else:
            yield verdict


def _settle(verdict: Verdict) -> None:
    unit, best = verdict.appraisal.unit, max(verdict.appraisal.values.values())
    verdict.cost = loss(unit, sum(it.cost for it in verdict.moves), 0, verdict.error)
    if unit is Unit.WIN and (verdict.appraisal.is_calibrated or not verdict.error):
        verdict.chances = best, best - verdict.cost


def checked(strategy: Strategy[Any], found: Sequence[Verdict], budget: int) -> list[Verdict]:
    """Play out the mistakes that rest on an estimate, the costliest first, while the budget lasts.

    Where play-outs are sure enough, they have the last word.
    """
    result = list(found)
    for place, verdict in sorted(enumerate(found), key=lambda it: -it[1].weight):
        view, appraisal = verdict.view, verdict.appraisal
        if not (view and verdict.cost and verdict.error and appraisal.unit is Unit.WIN):
            continue
        estimator, best = Estimator(strategy, view), verdict.moves[0].best
        # The better move is played out as for a hint, so that both tell the same chance.
        better = estimator.estimate([best], appraisal.values[best], min(budget, BUDGET))
        made = better and estimator.estimate(
            [it.move for it in verdict.moves],
            max(better.chance - verdict.cost, 0),
            min(budget - estimator.spent, BUDGET),
        )
        budget -= estimator.spent
        if better and made:
            lead, error = better.lead_over(made)
            cost = loss(Unit.WIN, lead, 0, error)
            chances = (better.chance, made.chance) if better.chance > made.chance else None
            result[place] = replace(verdict, cost=cost, chances=chances)
    return result
