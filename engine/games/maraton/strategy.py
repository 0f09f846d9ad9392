"""Exact for the mean. With rivals it plays its last two rounds to win, exactly so for two seats."""

from dataclasses import replace
from random import Random

import numpy as np

from engine.games.maraton import endgame, solver
from engine.games.maraton.endgame import Rest
from engine.games.maraton.keeps import likely_keeps
from engine.games.maraton.rules import BOXES, UPPER, Maraton, box_of, score_move
from engine.rules.events import Dice
from engine.rules.match import SeatView
from engine.strategy.base import NEARLY_EXACT, Appraisal
from engine.strategy.keeping import KeepingStrategy, for_chances, for_points
from engine.strategy.solvers.three_throws import Floats
from engine.strategy.solvers.two_seats import after_last_turn, against_all

# How often a beginner writes the most points on offer.
GREED = 0.5
# What a pub player hopes to write in each box; three of a face keep pace with the bonus.
USUAL = {box: 3 * face for box, face in UPPER.items()} | {
    "pair": 11,
    "two-pairs": 17,
    "triple": 13,
    "quad": 10,
    "small-road": 8,
    "big-road": 9,
    "pyramid": 14,
    "chance": 26,
    "game": 4,
}
BONUS_WEIGHT = 1.5
ROUNDS_FOR_THE_WIN = 2
# In a close game a point is worth about a hundredth of a win. A review weighs mistakes by that.
POINTS_A_WIN = 100


def _rest(top_down: bool, free: int) -> Floats:
    return solver.top_down(free) if top_down else solver.shipped()[free]


def _points_to_come(game: Maraton) -> dict[str, Floats]:
    """For each open box and hand, the points of this turn and of the rest of the card."""
    free, upper = solver.state_of(game.cards[game.turn])
    endings: dict[str, Floats] = {}
    for box in game.open_boxes(game.turn):
        gains, after = solver.written(box, upper)
        endings[score_move(box)] = gains + _rest(game.top_down, free ^ solver.BITS[box])[after]
    return endings


def _shares(game: Maraton, box: str) -> Floats:
    """Each hand's share of the win if it is written in this box."""
    seat, rests = game.turn, [Rest.of(card, game.top_down) for card in game.cards]
    duels = [
        endgame.shares(rests[seat], box, rests[it], np.array([game.scores[seat] - score]))[:, 0]
        for it, score in enumerate(game.scores)
        if it != seat
    ]
    if game.round < game.rounds:
        return np.asarray(against_all(duels))
    return np.asarray(after_last_turn(duels[:seat], duels[seat:]))


def _in_reach(game: Maraton, box: str) -> Floats:
    """For each hand in this box, 1 if the best dice could still catch every rival, and else 0."""
    card = game.cards[game.turn]
    gains, uppers = solver.written(box, solver.state_of(card)[1])
    most = solver.most_points([it for it in card.free() if it != box], uppers)
    return np.asarray(game.scores[game.turn] + gains + most >= max(game.scores), dtype=float)


def _unless_it_gives_up(game: Maraton, points: dict[str, Floats]) -> Appraisal:
    """Play for the mean, but not into a certain loss."""
    by_mean = for_points(game, points)
    is_last_card = game.rounds - game.round < len(BOXES)
    if is_last_card and game.scores[game.turn] < max(game.scores):
        in_reach = {move: _in_reach(game, box_of(move)) for move in points}
        if not all(it.all() for it in in_reach.values()):
            # These values tell only which moves keep a chance, and not how large it is.
            hopes = for_chances(game, in_reach, points, error=1)
            if any(hopes.values.values()) and not hopes.values[by_mean.ranked()[0]]:
                return hopes
    return by_mean


class MaratonStrategy(KeepingStrategy[Maraton]):
    effort = 130

    def ideas(self, game: Maraton) -> list[Dice]:
        return likely_keeps(game)

    def ending(self, game: Maraton) -> str:
        def gain(box: str) -> float:
            return (BOXES[box](game.hand) - USUAL[box]) * (BONUS_WEIGHT if box in UPPER else 1)

        return score_move(max(game.open_boxes(game.turn), key=gain))

    def beginner(self, view: SeatView[Maraton], rng: Random) -> str:
        """Also grabs the most points on offer, whatever that leaves for later."""
        game = view.game
        if not game.throws_left and rng.random() < GREED:
            return score_move(max(game.open_boxes(view.seat), key=lambda it: BOXES[it](game.hand)))
        return super().beginner(view, rng)

    def appraise(self, view: SeatView[Maraton]) -> Appraisal:
        game, seat = view.game, view.seat
        points = _points_to_come(game)
        if len(game.seats) == 1 or game.rounds - game.round >= ROUNDS_FOR_THE_WIN:
            return _unless_it_gives_up(game, points)
        is_exact = len(game.seats) == 2 or (game.round == game.rounds and seat == game.seats[-1])
        shares = {move: _shares(game, box_of(move)) for move in points}
        appraisal = for_chances(game, shares, points, 0 if is_exact else NEARLY_EXACT)
        return replace(appraisal, scale=POINTS_A_WIN)

    def expected_result(self, game: Maraton, seat: int) -> float:
        cards = {"free": [False], "fixed": [True], "both": [True, False]}[game.order]
        return sum(float(_rest(top_down, solver.BLANK)[0]) for top_down in cards)

    def actual_result(self, game: Maraton, seat: int) -> float:
        return game.scores[seat]
