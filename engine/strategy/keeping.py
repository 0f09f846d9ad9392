"""What the players of three-throw games share."""

from abc import abstractmethod
from collections.abc import Mapping
from random import Random
from typing import TypeVar

import numpy as np

from engine.rules.events import Dice
from engine.rules.match import SeatView
from engine.rules.three_throws import STAND, RoundsForPoints, ThreeThrows, keep_move
from engine.strategy.base import NEARLY_EXACT, Appraisal, Strategy, Unit, win_share
from engine.strategy.solvers.three_throws import Floats, keep_solver_for
from engine.strategy.solvers.two_seats import TwoSeatSolution, after_last_turn, against_all

G = TypeVar("G", bound=ThreeThrows)
R = TypeVar("R", bound=RoundsForPoints)

# How often a beginner picks any likely keep, and how often it stops with a throw left.
RANDOM_KEEP_CHANCE = 0.35
EARLY_STOP_CHANCE = 0.15
# Chances that agree to this many places differ only by rounding.
PLACES = 8


def for_points(game: ThreeThrows, points: Mapping[str, Floats]) -> Appraisal:
    return Appraisal(Unit.POINTS, keep_solver_for(type(game)).move_values(game, points))


def for_chances(
    game: ThreeThrows,
    chances: Mapping[str, Floats],
    points: Mapping[str, Floats],
    error: float = 0.0,
) -> Appraisal:
    """Of moves with equal chances, a sure win on the spot ranks first, then the most points."""
    values = keep_solver_for(type(game)).move_values(game, chances)
    values = {move: round(value, PLACES) for move, value in values.items()}
    order = for_points(game, points).ranked()
    order.sort(key=lambda move: move in chances and values[move] == 1, reverse=True)
    return Appraisal(Unit.WIN, {move: values[move] for move in order}, error)


class KeepingStrategy(Strategy[G]):
    @abstractmethod
    def ideas(self, game: G) -> list[Dice]:
        """The keeps that a pub player would think of, the most obvious first."""

    def beginner(self, view: SeatView[G], rng: Random) -> str:
        """Chases the wrong hand now and then, and sometimes stops with a throw in hand."""
        game = view.game
        if game.throws_left == 1 and rng.random() < EARLY_STOP_CHANCE:
            return self.ending(game)
        ideas = self.ideas(game)
        obvious = ideas[0] == game.loose or rng.random() > RANDOM_KEEP_CHANCE
        return self.follow(ideas[0] if obvious else rng.choice(ideas), game)

    def regular(self, view: SeatView[G], rng: Random) -> str:
        return self.follow(self.ideas(view.game)[0], view.game)

    def ending(self, game: G) -> str:
        return STAND

    def follow(self, idea: Dice, game: G) -> str:
        move = keep_move(idea)
        return move if move in game.keeps() else self.ending(game)


class RoundsStrategy(KeepingStrategy[R]):
    """Alone it plays for the mean; with rivals it weighs an exact duel with each of them."""

    @abstractmethod
    def solution(self, game: R) -> TwoSeatSolution:
        """The solution for the game's scoring, kept from call to call."""

    def appraise(self, view: SeatView[R]) -> Appraisal:
        game, seat = view.game, view.seat
        solution = self.solution(game)
        points = {STAND: solution.points.astype(float)}
        if len(game.seats) == 1:
            return for_points(game, points)
        totals = game.scores[seat] + solution.points
        turns_left = 2 * (game.rounds - game.round)
        before = [solution.waiting(turns_left)(totals - it) for it in game.scores[:seat]]
        after = [solution.waiting(turns_left + 1)(totals - it) for it in game.scores[seat + 1 :]]
        shares = against_all(before + after) if turns_left else after_last_turn(before, after)
        is_exact = len(game.seats) == 2 or not (turns_left or after)
        error = 0 if is_exact else NEARLY_EXACT
        return for_chances(game, {STAND: np.asarray(shares)}, points, error)

    def expected_result(self, game: R, seat: int) -> float:
        solution = self.solution(game)
        if len(game.seats) == 1:
            return game.rounds * solution.mean
        if len(game.seats) > 2:
            return super().expected_result(game, seat)
        second = float(solution.waiting(2 * game.rounds)(np.array(0)))
        return second if seat else 1 - second

    def actual_result(self, game: R, seat: int) -> float:
        return game.scores[seat] if len(game.seats) == 1 else win_share(game, seat)
