"""The expert of the games that `solvers.cards` solves."""

from abc import abstractmethod
from collections.abc import Hashable
from typing import TypeVar

import numpy as np

from engine.rules.game import Game
from engine.rules.match import SeatView
from engine.strategy.base import NEARLY_EXACT, Appraisal, Strategy, Unit
from engine.strategy.solvers.cards import Card, best_mean, chances_to_win, duel, is_exact, means

G = TypeVar("G", bound=Game)

# Chances that differ only by rounding are equal, and the better mean decides between them.
DIGITS = 12


class CardStrategy(Strategy[G]):
    """Plays for the mean alone at the table, and to win in company."""

    @abstractmethod
    def card(self, game: G, seat: int) -> Card:
        """What the seat has left to fill."""

    def seen(self, game: G) -> int:
        """The row of a `Way` that the mover is looking at."""
        return 0

    def points(self, game: G, seat: int) -> int:
        """All that the seat has written on its card."""
        return game.scores[seat]

    def appraise(self, view: SeatView[G]) -> Appraisal:
        game, seat = view.game, view.seat
        card, seen, points = self.card(game, seat), self.seen(game), self.points(game, seat)
        totals = {move: points + float(mean[seen]) for move, mean in means(card).items()}
        by_mean = Appraisal(Unit.POINTS, totals)
        rivals = [(self.card(game, it), self.points(game, it)) for it in game.seats if it != seat]
        if not rivals:
            return by_mean
        chances = chances_to_win(card, seen, points, rivals)
        values = {it: round(chances[it], DIGITS) for it in by_mean.ranked()}
        return Appraisal(Unit.WIN, values, 0 if is_exact(card, rivals) else NEARLY_EXACT)

    def position(self, view: SeatView[G]) -> Hashable:
        game, seat = view.game, view.seat
        seats = [(self.card(game, it), self.points(game, it)) for it in game.seats]
        # Of the seats that have finished, only the best can matter.
        finished = [points for it, (_, points) in enumerate(seats) if game.is_done(it)]
        best = max(finished, default=0)
        return seat, self.seen(game), best, finished.count(best), *seats[len(finished) :]

    def expected_result(self, game: G, seat: int) -> float:
        blank = self.card(type(game)(len(game.seats), game.changed_options()), seat)
        if len(game.seats) == 1:
            return best_mean(blank)
        if len(game.seats) == 2:
            first = float(duel(blank, blank)(np.array(0)))
            return 1 - first if seat else first
        return super().expected_result(game, seat)

    def actual_result(self, game: G, seat: int) -> float:
        return game.scores[seat] if len(game.seats) == 1 else super().actual_result(game, seat)
