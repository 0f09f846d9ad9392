"""GNU Backgammon as a rival and a judge, for games from the classic start.

It comes from `pip install gnubg-nn`. That is under the GPL, so it is no dependency: install it in
an environment of its own. It misjudges the empty start.
"""

from importlib import import_module

import typer

from engine.games.vrhcaby.position import OFF, STONES, Position, Step
from engine.games.vrhcaby.rules import Vrhcaby
from engine.rules.match import SeatView

JUDGES_PLIES = 2
# The judge searches so many of its best plays at 0 ply, within this many points of the first.
JUDGED_PLAYS, JUDGED_MARGIN = 8, 0.16


class Gnubg:
    def __init__(self) -> None:
        try:
            self._gnubg = import_module("gnubg_nn")
        except ModuleNotFoundError:
            raise typer.BadParameter("GNU Backgammon is missing: pip install gnubg-nn") from None

    def move(self, view: SeatView[Vrhcaby]) -> str:
        """Its play at 0 ply."""
        game = view.game
        position = game.position(view.seat)
        for start, end in self._gnubg.best_move(_board(position), *game.dice, n=0):
            position = position.after(Step(start, max(end, 0)))
        return {result: move for move, result in game.results.items()}[position]

    def judge(self, view: SeatView[Vrhcaby], *also: str) -> dict[str, float]:
        """The points that its likely plays, and those given, are worth at 2 ply. Best first."""
        results = view.game.results
        rough = {move: self._points(it, 0) for move, it in results.items()}
        ranked = sorted(rough, key=rough.__getitem__, reverse=True)[:JUDGED_PLAYS]
        likely = [it for it in ranked if rough[it] >= rough[ranked[0]] - JUDGED_MARGIN]
        moves = dict.fromkeys([*ranked[:2], *likely, *also])
        values = {move: self._points(results[move], JUDGES_PLIES) for move in moves}
        return dict(sorted(values.items(), key=lambda it: -it[1]))

    def _points(self, result: Position, plies: int) -> float:
        if result.mine[OFF] == STONES:
            return result.points_won()
        # These are the chances of the side that throws next. Each includes the larger wins.
        win, gammon, backgammon, *losses = self._gnubg.probabilities(_board(result.turned()), plies)
        return -float(2 * win - 1 + gammon + backgammon - sum(losses))


def _board(position: Position) -> list[list[int]]:
    return [list(position.theirs[1:]), list(position.mine[1:])]
