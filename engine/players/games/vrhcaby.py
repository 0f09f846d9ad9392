"""The expert is a heuristic throughout: a neural net judges the board after each legal play, and
its chances of each ending are weighed by what they would do to the score."""

from functools import cache
from random import Random

import numpy as np

from engine.games.vrhcaby import Vrhcaby
from engine.players import solved
from engine.players.player import Appraisal, Player, Unit
from engine.players.solvers import backgammon_lore as lore
from engine.players.solvers.backgammon_net import ENDINGS, chances
from engine.rules.backgammon import BAR, OFF, STONES
from engine.rules.match import View

PLAYS_A_BEGINNER_SEES = 3
# Roughly how the games between two experts end, by the points won.
USUAL_ENDINGS = {1: 0.74, 2: 0.25, 3: 0.01}
# Where the winner is as good as known, these small shares of a play's value keep the expert
# going for a gammon, running from one, and bearing off briskly.
POINTS_SHARE, HASTE_SHARE = 0.03, 0.002


@cache
def match_chance(my_need: int, their_need: int) -> float:
    """The chance of winning between games, for equal players who need this many points."""
    if min(my_need, their_need) <= 0:
        return float(my_need <= 0)
    return sum(
        share / 2 * match_chance(*needs)
        for points, share in USUAL_ENDINGS.items()
        for needs in ((my_need - points, their_need), (my_need, their_need - points))
    )


class VrhcabyPlayer(Player[Vrhcaby]):
    def beginner(self, view: View[Vrhcaby], rng: Random) -> str:
        """Cannot resist a hit, and overlooks most plays."""
        results = view.game.results
        most_hit = max(it.theirs[BAR] for it in results.values())
        tempting = [move for move, it in results.items() if it.theirs[BAR] == most_hit]
        seen = rng.sample(tempting, min(PLAYS_A_BEGINNER_SEES, len(tempting)))
        return max(seen, key=lambda move: lore.score(results[move]))

    def regular(self, view: View[Vrhcaby], rng: Random) -> str:
        results = view.game.results
        return max(results, key=lambda move: lore.score(results[move]))

    def appraise(self, view: View[Vrhcaby]) -> Appraisal:
        game = view.game
        mine, theirs = (game.points - game.scores[seat] for seat in (view.seat, 1 - view.seat))
        wins = [match_chance(mine - max(it, 0), theirs + min(it, 0)) for it in ENDINGS]
        points = np.interp(ENDINGS, (min(ENDINGS), max(ENDINGS)), (0, 1))
        worth = (1 - POINTS_SHARE - HASTE_SHARE) * np.array(wins) + POINTS_SHARE * points
        positions = list(game.results.values())
        haste = HASTE_SHARE / STONES * np.array([it.mine[OFF] for it in positions])
        values = chances(solved.load("vrhcaby"), positions) @ worth + haste
        return Appraisal(Unit.WIN, dict(zip(game.results, values.tolist(), strict=True)))
