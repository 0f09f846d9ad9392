"""Oko. The expert is exact for any number of seats, given that the later ones play to win too."""

from random import Random

from engine.games.oko.rules import COMMITTING_THROW, Hand, Oko
from engine.games.oko.solver import NOBODY, rolling, standing
from engine.rules.match import SeatView
from engine.strategy.base import Appraisal, Strategy, Unit


class OkoStrategy(Strategy[Oko]):
    effort = 5

    def beginner(self, view: SeatView[Oko], rng: Random) -> str:
        """Stops where its nerves give out, forgetting the fifth throw and the seats to come."""
        game = view.game
        hand = game.hand(view.seat)
        chases = hand.strength < _best(game).strength
        return "roll" if chases or hand.total < rng.randint(14, 19) else "stand"

    def regular(self, view: SeatView[Oko], rng: Random) -> str:
        game = view.game
        hand = game.hand(view.seat)
        if hand.strength < _best(game).strength:
            return "roll"
        has_won = view.seat == game.seats[-1] and hand.strength > _best(game).strength
        return "stand" if has_won else _on_its_own(hand)

    def appraise(self, view: SeatView[Oko]) -> Appraisal:
        game = view.game
        hand = game.hand(view.seat)
        table = (_best(game), len(game.leaders()), game.seats[-1] - view.seat)
        values = {"stand": standing(hand, *table), "roll": rolling(hand, *table)}
        # The first of equal moves is played: with the win out of reach, go for a good place.
        if not any(values.values()):
            values = {_on_its_own(hand): 0.0} | values
        return Appraisal(Unit.WIN, values)

    def expected_result(self, game: Oko, seat: int) -> float:
        if len(game.seats) > 2:
            return super().expected_result(game, seat)
        first = rolling(NOBODY, NOBODY, 0, 1)
        return 1 - first if seat else first


def _best(game: Oko) -> Hand:
    return next(map(game.hand, game.leaders()), NOBODY)


def _on_its_own(hand: Hand) -> str:
    """The rule of thumb with nobody to beat."""
    enough = 16 if hand.throws == COMMITTING_THROW - 1 else 18
    return "roll" if hand.total < enough else "stand"
