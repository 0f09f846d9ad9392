"""Šestnáct. The expert plays to be safe first: exactly so up to four seats, by estimate with more.

Once a seat is safe the win is settled, and the others play each round for its matches.
"""

from random import Random

from engine.games.sestnact import large_tables, small_tables
from engine.games.sestnact.rules import BUST, Sestnact
from engine.games.sestnact.solver import Round, roll, stand
from engine.rules.match import SeatView
from engine.strategy.base import NEARLY_EXACT, Appraisal, Strategy, Unit

# From this total on, two more dice bust nearly three times in four.
RISKY = 10
# A review weighs a match that is taken after the win is settled as this much of a win.
WEIGHT_OF_A_MATCH = 0.02


class SestnactStrategy(Strategy[Sestnact]):
    effort = 20

    def beginner(self, view: SeatView[Sestnact], rng: Random) -> str:
        """Goes by its nerves, and forgets to look at what the others threw."""
        return "roll" if view.game.total < rng.randint(8, 12) else "stand"

    def regular(self, view: SeatView[Sestnact], rng: Random) -> str:
        game = view.game
        seats_after, _, low, high = _round_of(game)
        if not low:
            # The loser is known, so throwing for the best total costs nothing.
            enough = max(high, RISKY if seats_after else 0)
        else:
            enough = min(low, RISKY) if seats_after else low
        return "roll" if game.total < enough else "stand"

    def appraise(self, view: SeatView[Sestnact]) -> Appraisal:
        game = view.game
        if game.safe_since:
            round_ = _round_of(game)
            shed = {
                "stand": stand(round_, game.total).matches_shed,
                "roll": roll(round_, game.total).matches_shed,
            }
            return Appraisal(Unit.POINTS, shed, scale=WEIGHT_OF_A_MATCH)
        if len(game.seats) in small_tables.SOLVED_SEATS:
            return Appraisal(Unit.WIN, small_tables.chances(game))
        return Appraisal(Unit.WIN, large_tables.chances(game), NEARLY_EXACT)

    def expected_result(self, game: Sestnact, seat: int) -> float:
        seats = len(game.seats)
        if seats not in small_tables.SOLVED_SEATS:
            return super().expected_result(game, seat)
        return float(small_tables.shipped(seats, game.length)[(0,) * seats][seat])


def _round_of(game: Sestnact) -> Round:
    standing = [total for total in game.totals.values() if total < BUST]
    return Round(
        seats_after=len(game.still_in()) - len(game.totals) - 1,
        handing=not game.pile,
        low=0 if game.busted() else min(standing, default=BUST),
        high=0 if game.pile else max(standing, default=0),
    )
