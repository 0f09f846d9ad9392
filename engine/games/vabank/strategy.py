"""Vabank. The expert's arithmetic is exact, and so is its whole game with two seats.

At a larger table it estimates what the later seats and the later rounds will bring.
"""

from functools import lru_cache
from random import Random

import numpy as np

from engine.games.vabank.rules import Vabank
from engine.games.vabank.solver import (
    Floats,
    chances_to_beat,
    least_chance_to_fail,
    turn,
    without,
)
from engine.rules.match import SeatView
from engine.strategy.base import Appraisal, Strategy, Unit

# Roughly how often a seat fails when it has rivals to outdo.
USUAL_CHANCE_TO_FAIL = 0.15
IMAGINED_ENDINGS = 600
# Small enough only to choose between moves that win equally often.
WORTH_OF_A_BANK = 1e-6
# With more than two seats, how the others throw is a guess.
ERROR = 0.01


def _chance_to_fail(seats: int) -> float:
    return least_chance_to_fail() if seats == 2 else USUAL_CHANCE_TO_FAIL


@lru_cache(maxsize=64)
def _endings(seats: int, banker: int, banker_wins: str) -> tuple[Floats, Floats]:
    """Ways in which the rounds after this one may go: each seat's takings, and their chances."""
    fail, throwers = _chance_to_fail(seats), seats - 1
    to_banker = 1 - (1 - fail) ** throwers if banker_wins == "any-fail" else fail**throwers
    takings, chances = np.zeros((1, seats)), np.ones(1)
    sampler = np.random.default_rng(0)
    for later in range(banker + 1, seats):
        odds = np.full(seats, (1 - to_banker) / throwers)
        odds[later] = to_banker
        takings = (takings[:, None] + seats * np.eye(seats)).reshape(-1, seats)
        chances = np.outer(chances, odds).ravel()
        if len(chances) > IMAGINED_ENDINGS:
            takings = takings[sampler.choice(len(chances), IMAGINED_ENDINGS, p=chances)]
            chances = np.full(IMAGINED_ENDINGS, 1 / IMAGINED_ENDINGS)
    return takings, chances


def _worth_if_paid(game: Vabank, seat: int, *takers: int) -> float:
    """The seat's share of the win if these seats split the bank."""
    takings, chances = _endings(len(game.seats), game.banker, game.banker_wins)
    tokens = np.array(game.scores)
    tokens[list(takers)] += game.bank // len(takers)
    finals = takings + tokens
    on_top = finals == finals.max(axis=1, keepdims=True)
    share = float(chances @ (on_top[:, seat] / on_top.sum(axis=1)))
    return (1 - WORTH_OF_A_BANK) * share + WORTH_OF_A_BANK * (seat in takers) / len(takers)


def _payoff(game: Vabank, seat: int) -> Floats:
    """What each result of the turn is worth to the seat, and lastly what a failure is."""
    results, seats = turn().results, len(game.seats)
    later = [(seat + step) % seats for step in range(1, (game.banker - seat) % seats)]
    fail = _chance_to_fail(seats)
    if_banker = _worth_if_paid(game, seat, game.banker)
    if_later = float(np.mean([_worth_if_paid(game, seat, it) for it in later] or [0]))

    def with_later_seats(worth: float) -> Floats:
        """By the best result so far, which is worth this much if it holds."""
        holds = (1 - chances_to_beat()) ** len(later)
        return holds * worth + (1 - holds) * if_later

    payoff = with_later_seats(_worth_if_paid(game, seat, seat))
    if leaders := game.leaders():
        mark = game.values[leaders[0]]
        [equal] = np.flatnonzero(results == mark)
        if_beaten = with_later_seats(_worth_if_paid(game, seat, *leaders))[equal]
        payoff[results < mark] = if_beaten
        payoff[equal] = with_later_seats(_worth_if_paid(game, seat, seat, *leaders))[equal]
    else:
        if_beaten = if_later + (if_banker - if_later) * fail ** len(later)
    if game.banker_wins == "all-fail":
        return np.append(payoff, if_beaten)
    unspoilt = (1 - fail) ** len(later)
    return np.append(unspoilt * payoff + (1 - unspoilt) * if_banker, if_banker)


class VabankStrategy(Strategy[Vabank]):
    effort = 70

    def beginner(self, view: SeatView[Vabank], rng: Random) -> str:
        """Takes the biggest number in sight, and often forgets that the division must be done."""
        outcomes = view.game.outcomes()
        if "div" in outcomes and rng.random() < 0.6:
            return "div"
        return max(outcomes, key=outcomes.__getitem__)

    def regular(self, view: SeatView[Vabank], rng: Random) -> str:
        """Divides at the first chance, subtracts a low die, and multiplies by a high one."""
        game = view.game
        liked = ("sub", "add", "mul") if game.dice[-1] <= 3 else ("mul", "add", "sub")
        if not game.used and game.dice[-1] > 3:
            liked = ("add", "mul", "sub")
        return next(move for move in ("div", *liked) if move in view.moves)

    def appraise(self, view: SeatView[Vabank]) -> Appraisal:
        game = view.game
        used = len(game.used) + 1
        worths, layer = turn().worths(_payoff(game, view.seat), used), turn().layers[used]
        values = {
            move: float(worths[layer[value, without(game.unused(), move)]])
            for move, value in game.outcomes().items()
        }
        return Appraisal(Unit.WIN, values, 0 if len(game.seats) == 2 else ERROR)
