"""The expert is a heuristic throughout: it looks two throws ahead, and a neural net judges.

A single game is played for its points, so gammons count in full. In a longer match each ending
counts for what it does to the chance of winning the match.
"""

from random import Random

import numpy as np

from engine.games.vrhcaby import heuristics
from engine.games.vrhcaby.boards import boards_of
from engine.games.vrhcaby.match_chances import chances_by_ending
from engine.games.vrhcaby.net import ENDINGS, Floats
from engine.games.vrhcaby.position import BAR, OFF, STONES
from engine.games.vrhcaby.rules import Vrhcaby
from engine.games.vrhcaby.search import FILTERS, Search
from engine.rules.match import SeatView
from engine.strategy.base import Appraisal, Strategy, Unit

PLAYS_A_BEGINNER_SEES = 5
# Where the winner is as good as known, these small shares of a play's value keep the expert
# running from a gammon, and bearing off briskly.
POINTS_SHARE, HASTE_SHARE = 0.02, 0.002
# How far the gap between two good plays is from GNU Backgammon's, in points. It is about the same
# at every depth. `tools.bench.vrhcaby_errors` measures it.
ERROR = 0.03
# A review has a few seconds for all its decisions. It looks one ply ahead, and in a match to more
# points than this not at all.
LONGEST_SEARCHED_MATCH = 3
# The net can misjudge a game by several per cent. Once both sides are within this many points of
# the match, too much of that error would reach the chance that is told.
NEAR_THE_END = 3


class VrhcabyStrategy(Strategy[Vrhcaby]):
    def beginner(self, view: SeatView[Vrhcaby], rng: Random) -> str:
        """Cannot resist a hit, and overlooks most plays, but not one that wins at once."""
        results = view.game.results
        if winning := [move for move, it in results.items() if it.mine[OFF] == STONES]:
            return winning[0]
        most_hit = max(it.theirs[BAR] for it in results.values())
        tempting = [move for move, it in results.items() if it.theirs[BAR] == most_hit]
        seen = rng.sample(tempting, min(PLAYS_A_BEGINNER_SEES, len(tempting)))
        return max(seen, key=lambda move: heuristics.score(results[move]))

    def regular(self, view: SeatView[Vrhcaby], rng: Random) -> str:
        results = view.game.results
        return max(results, key=lambda move: heuristics.score(results[move]))

    def appraise(self, view: SeatView[Vrhcaby]) -> Appraisal:
        return appraisal(view, len(FILTERS))

    def appraise_for_review(self, view: SeatView[Vrhcaby]) -> Appraisal:
        return appraisal(view, 1 if view.game.points <= LONGEST_SEARCHED_MATCH else 0)

    def expected_result(self, game: Vrhcaby, seat: int) -> float:
        return 0 if game.points == 1 else super().expected_result(game, seat)

    def actual_result(self, game: Vrhcaby, seat: int) -> float:
        if game.points == 1:
            return game.scores[seat] - game.scores[1 - seat]
        return super().actual_result(game, seat)


def appraisal(view: SeatView[Vrhcaby], plies: int) -> Appraisal:
    game = view.game
    unit = Unit.POINTS if game.points == 1 else Unit.WIN
    worth = np.array(ENDINGS) if unit is Unit.POINTS else _worth_in_match(game, view.seat)
    # The search's margins and errors are in points, so it needs to know what a point is worth.
    of = dict(zip(ENDINGS, worth.tolist(), strict=True))
    point = max((of[1] - of[-1]) / 2, (of[2] - of[-2]) / 4)
    search = Search(worth / point, 4 if game.doubles == "four" else 2)
    results = boards_of(list(game.results.values()))
    expected = point * search.values(results, FILTERS[:plies])
    values = expected + HASTE_SHARE * point * results[:, 0, OFF] / STONES
    values = values.clip(worth.min(), worth.max())
    by_move = dict(zip(game.results, values.tolist(), strict=True))
    return Appraisal(unit, by_move, error=point * ERROR, is_calibrated=_is_calibrated(game))


def _is_calibrated(game: Vrhcaby) -> bool:
    # The nets have learnt only the game in which a double is played four times.
    return game.doubles == "four" and game.points - min(game.scores) > NEAR_THE_END


def _worth_in_match(game: Vrhcaby, seat: int) -> Floats:
    mine, theirs = (game.points - game.scores[it] for it in (seat, 1 - seat))
    wins = chances_by_ending(game.start, mine, theirs)
    points = np.interp(ENDINGS, (min(ENDINGS), max(ENDINGS)), (0, 1))
    worth: Floats = (1 - POINTS_SHARE) * wins + POINTS_SHARE * points
    return worth
