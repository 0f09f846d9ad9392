"""Čára. The expert is exact with two seats, and takes several rivals to play for the mean.

There is little room for skill: sets are nearly always the best single call, and a whole card
scores the same in any order.
"""

from random import Random

from engine.games.cara.rules import Cara
from engine.games.cara.solver import Calls, call_way
from engine.rules.match import SeatView
from engine.strategy.cards import CardStrategy


class CaraStrategy(CardStrategy[Cara]):
    effort = 40

    def beginner(self, view: SeatView[Cara], rng: Random) -> str:
        """Is tempted by the 50 of a full run."""
        tempting = [call for call in view.moves if call in ("call:run", "call:sets")]
        return rng.choice(tempting or view.moves)

    def regular(self, view: SeatView[Cara], rng: Random) -> str:
        return max(view.moves, key=lambda call: call_way(call).mean_points())

    def card(self, game: Cara, seat: int) -> Calls:
        return Calls(game.free_calls(seat), game.rounds - len(game.written[seat]))
