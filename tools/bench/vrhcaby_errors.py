"""Have GNU Backgammon at 2 ply judge the Vrhcáby expert's moves, and Review's verdicts.

The positions are the unforced moves of games that the expert plays against itself.
"""

from collections.abc import Iterator
from itertools import islice
from statistics import fmean

import typer
from rich.progress import track

from engine.games.vrhcaby.rules import Vrhcaby
from engine.games.vrhcaby.search import FILTERS
from engine.games.vrhcaby.strategy import appraisal
from engine.rules.match import Match, SeatView
from engine.simulation.series import SeededDice
from engine.strategy.base import Appraisal
from engine.strategy.coach import loss
from tools.bench.vrhcaby_gnubg import Gnubg
from tools.bench.vrhcaby_strength import mean_and_error, quick_move

DEPTHS = range(len(FILTERS) + 1)
BLUNDER = 0.08


def decisions(seed: int) -> Iterator[tuple[SeatView[Vrhcaby], list[Appraisal]]]:
    """Each position, and its appraisal at each depth."""
    dice = SeededDice(seed)
    while True:
        match = Match(Vrhcaby(2, {"start": "classic"}), dice)
        while not match.game.over:
            view = match.view(match.game.turn)
            if not (move := match.game.only_move(view.seat)):
                appraisals = [appraisal(view, plies) for plies in DEPTHS]
                yield view, appraisals
                move = appraisals[-1].ranked()[0]
            match.play(view.seat, move)


def is_blamed(it: Appraisal, move: str) -> bool:
    return loss(it.unit, max(it.values.values()), it.values[move], it.error) > 0


class Tally:
    """What the judge has found of one depth."""

    def __init__(self) -> None:
        self.losses: list[float] = []
        self.gap_errors: list[float] = []
        self.best_blamed: list[bool] = []
        self.blunders_blamed: list[bool] = []

    def add(self, ours: Appraisal, judged: dict[str, float]) -> None:
        best, second, *_ = judged
        self.losses.append(1000 * (judged[best] - judged[ours.ranked()[0]]))
        # A wide gap has a wide error, but no verdict hangs on that.
        if (gap := judged[best] - judged[second]) < BLUNDER:
            self.gap_errors.append(ours.values[best] - ours.values[second] - gap)
        self.best_blamed.append(is_blamed(ours, best))
        blunders = (move for move, it in judged.items() if it <= judged[best] - BLUNDER)
        self.blunders_blamed += [is_blamed(ours, move) for move in blunders]

    def __str__(self) -> str:
        return (
            f"loses {mean_and_error(self.losses, '.2f')}; a gap under {BLUNDER} is "
            f"off by {fmean(it**2 for it in self.gap_errors) ** 0.5:.4f} (root mean square); "
            f"blames {fmean(self.best_blamed):.1%} of its best moves, and "
            f"{fmean(self.blunders_blamed):.1%} of those that lose {BLUNDER} or more"
        )


def judge(moves: int = typer.Option(4000, min=100), seed: int = 0) -> None:
    gnubg, tallies = Gnubg(), [Tally() for _ in DEPTHS]
    others = {"the quick net": quick_move, "GNU Backgammon at 0 ply": gnubg.move}
    their_losses: dict[str, list[float]] = {name: [] for name in others}
    for view, appraisals in track(islice(decisions(seed), moves), "Judging", moves, transient=True):
        theirs = {name: mover(view) for name, mover in others.items()}
        judged = gnubg.judge(view, *theirs.values(), *(it.ranked()[0] for it in appraisals))
        for tally, it in zip(tallies, appraisals, strict=True):
            tally.add(it, judged)
        for name, move in theirs.items():
            their_losses[name].append(1000 * (max(judged.values()) - judged[move]))
    print(f"{moves} unforced moves; losses in thousandths of a point, ± one standard error")
    for name, losses in their_losses.items():
        print(f"{name}: loses {mean_and_error(losses, '.2f')}")
    for plies, tally in enumerate(tallies):
        print(f"the main net at {plies} ply: {tally}")


if __name__ == "__main__":
    typer.run(judge)
