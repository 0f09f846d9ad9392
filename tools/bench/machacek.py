"""The best that any fixed strategy does against Macháček's experts, computed exactly.

`python -m tools.bench.machacek --seats 4`. The counter-strategy knows how often the experts make
each move, but sees none of their dice.
"""

from collections.abc import Callable
from functools import cache
from statistics import fmean

import typer

from engine.games.machacek.rules import MACHACEK, Machacek, claim_move, values_above
from engine.games.machacek.stage import ODDS
from engine.games.machacek.strategy import mixture
from engine.rules.events import Dice
from engine.rules.match import SeatView

Mixture = Callable[[SeatView[Machacek]], dict[str, float]]
Lives = tuple[int, ...]
ME = 0


def counters_share(rivals: Mixture, seats: int, penalties: int) -> float:
    """The counter-strategy's share of the wins, taking each seat in turn."""

    def table(lives: Lives, turn: int) -> Machacek:
        """Lives are listed from the counter's seat on, without the seats that are out."""
        game = Machacek(len(lives), {"penalties": penalties})
        game.scores, game.turn = [penalties - it for it in lives], turn
        return game

    def doubt(lives: Lives, thrower: int, to_beat: int | None, claim: int) -> float:
        game = table(lives, (thrower + 1) % len(lives))
        game.claimer, game.outbid, game.claim = thrower, to_beat, claim
        return rivals(SeatView(game, game.turn))["doubt"]

    def claims(lives: Lives, thrower: int, to_beat: int | None) -> dict[int, dict[str, float]]:
        game = table(lives, thrower)
        game.claim, game.has_thrown = to_beat, True
        return {it: rivals(SeatView(game, thrower, Dice(divmod(it, 10)))) for it in ODDS}

    def after_penalty(lives: Lives, loser: int, opener: int) -> float:
        left = [it - (seat == loser) for seat, it in enumerate(lives)]
        still_in = [seat for seat, it in enumerate(left) if it]
        if not left[ME] or len(still_in) == 1:
            return float(left[ME] > 0)
        opener = opener if left[opener] else (opener + 1) % len(lives)
        return before_throw(tuple(filter(None, left)), still_in.index(opener), None)

    @cache
    def before_throw(lives: Lives, thrower: int, to_beat: int | None) -> float:
        listener = (thrower + 1) % len(lives)
        caught, proved = (after_penalty(lives, it, listener) for it in (thrower, listener))
        mixes = {} if thrower == ME else claims(lives, thrower, to_beat)
        share, if_true, if_false = 0.0, {}, {}
        for claim in values_above(to_beat):
            made = {it: ODDS[it] * mix.get(claim_move(claim), 0) for it, mix in mixes.items()}
            true = made.pop(claim, 0)
            false = sum(made.values())
            believed = 0 if claim == MACHACEK else before_throw(lives, listener, claim)
            if claim == MACHACEK:
                doubted = 1.0
            elif listener == ME:
                doubted = float(true * proved + false * caught > (true + false) * believed)
            else:
                doubted = doubt(lives, thrower, to_beat, claim)
            if_true[claim] = doubted * proved + (1 - doubted) * believed
            if_false[claim] = doubted * caught + (1 - doubted) * believed
            share += true * if_true[claim] + false * if_false[claim]
        if thrower != ME:
            return share
        return sum(
            odds * max((if_true if it == thrown else if_false)[it] for it in if_true)
            for thrown, odds in ODDS.items()
        )

    return fmean(before_throw((penalties,) * seats, opener, None) for opener in range(seats))


def bench(seats: int = 4, penalties: int = Machacek.penalties.default) -> None:
    share = counters_share(mixture, seats, penalties)
    print(f"The best counter-strategy wins {share:.2%}, where par is {1 / seats:.2%}")


if __name__ == "__main__":
    typer.run(bench)
