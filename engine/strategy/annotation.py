"""A finished game move by move, with what Hint and Review would say of each."""

from collections.abc import Hashable, Iterator
from dataclasses import dataclass
from typing import Any

from cachetools import LRUCache

from engine.rules.game import Game
from engine.rules.match import SeatView
from engine.strategy.base import Strategy, Unit
from engine.strategy.coach import Hint, hint
from engine.strategy.history import History
from engine.strategy.review import BUDGET
from engine.strategy.verdicts import checked, verdicts

REMEMBERED = 20_000


@dataclass(frozen=True, slots=True)
class Annotation:
    seat: int
    move: str
    best: str
    loss: float
    """0 unless Review calls the decision a mistake."""
    unit: Unit
    chance: float | None


class Annotator:
    """Remembers its hints, since many games pass through the same positions."""

    def __init__(self) -> None:
        self._hints = LRUCache[Hashable, Hint](REMEMBERED)

    def annotate(self, strategy: Strategy[Any], history: History) -> Iterator[Annotation]:
        """One for each move that was a choice, in the order of play."""
        losses = {}
        for verdict in checked(strategy, list(verdicts(strategy, history)), BUDGET):
            whole = sum(it.cost for it in verdict.moves)
            for it in verdict.moves:
                # A decision of several moves shares its loss among them.
                losses[it.step] = verdict.cost * it.cost / whole if verdict.cost else 0.0
        for index, (view, step) in enumerate(history.replay()):
            if len(view.moves) < 2:
                continue
            advice, loss = self._hint(strategy, view), losses.get(index, 0.0)
            best = advice.best.move
            yield Annotation(step.seat, step.move, best, loss, advice.unit, advice.chance)

    def _hint(self, strategy: Strategy[Any], view: SeatView[Game]) -> Hint:
        game, position = view.game, strategy.position(view)
        if position is None:
            return hint(strategy, view)
        rules = game.slug, game.version, *game.changed_options().items()
        # The seat and the scores seed the play-outs.
        key = rules, position, view.seat, *game.scores
        if key not in self._hints:
            self._hints[key] = hint(strategy, view)
        return self._hints[key]
