"""Šestnáct for more seats than are solved: the turn is played for an estimate of the win.

The later seats are taken to play for the round's matches, and later rounds to fall by lot.
"""

from collections.abc import Sequence
from functools import cache, lru_cache
from statistics import fmean

from engine.games.sestnact.rules import BUST, STANDS_BY_ITSELF, Sestnact
from engine.games.sestnact.small_tables import WORTH_OF_A_MATCH, Marks, matches_of
from engine.games.sestnact.solver import Outlook, Round, roll, stand
from engine.rules.odds import sum_chances
from engine.strategy.solvers.lots import share_of_win

STEEPNESS = 2


def chances(game: Sestnact) -> dict[str, float]:
    """For the seat on turn, while no seat is safe."""
    matches, marks, handing = matches_of(game), Marks.of(game), not game.pile
    me, later = marks.turn, range(marks.turn + 1, len(matches))
    round_ = Round(len(later), handing, marks.low, marks.high)

    @cache
    def worth(losers: Sequence[int], winners: Sequence[int]) -> float:
        """The seat's share if one of each of these ends the round so."""
        pairs = [(a, b) for a in losers for b in winners if a != b or not handing]
        return fmean([_after_round(game, matches, me, *it) for it in pairs or [(me, me)]])

    @cache
    def standing(total: int) -> float:
        after, outlook = marks.after(total, handing), stand(round_, total)
        # A later seat's turn may yet take either end of the round from its holder.
        _, low_holds, high_holds = _holding(after, len(later), handing)
        losers = {(after.loser,): low_holds, later: 1 - low_holds}
        winners = {(after.winner,): high_holds, later: 1 - high_holds} if handing else {(me,): 1}
        share = sum(
            odds * more * worth(a, b)
            for a, odds in losers.items()
            for b, more in winners.items()
            if a and b and odds * more
        )
        return share + WORTH_OF_A_MATCH * outlook.matches_shed

    @cache
    def rolling(total: int) -> float:
        reached = ((min(total + it, BUST), odds) for it, odds in sum_chances(2).items())
        return sum(
            odds * (max(standing(it), rolling(it)) if it < STANDS_BY_ITSELF else standing(it))
            for it, odds in reached
        )

    return {"stand": standing(game.total), "roll": rolling(game.total)}


def _holding(marks: Marks, seats_after: int, handing: bool) -> Outlook:
    if not seats_after or not (marks.low or handing):
        return Outlook(0, 1, 1)
    outlook = roll(Round(seats_after - 1, handing, marks.low, marks.high), 0)
    return Outlook(0, outlook.low_holds if marks.low else 1, outlook.high_holds * bool(marks.high))


def _after_round(game: Sestnact, matches: Sequence[int], me: int, loser: int, winner: int) -> float:
    after = list(matches)
    after[loser] += 1
    after[winner] -= not game.pile
    mine = after.pop(me)
    return _between_rounds(mine, tuple(sorted(after)), max(game.pile - 1, 0), game.length)


@lru_cache(maxsize=20_000)
def _between_rounds(mine: int, rivals: tuple[int, ...], pile: int, length: str) -> float:
    if length == "short":
        return share_of_win(tuple(it - mine for it in rivals), pile, -1)
    seats = len(rivals) + 1
    clean = rivals.count(0) + (not mine)
    goes_on = _all_take_one(clean, pile, seats)
    # If a seat is left without a match, each that has none now is as likely to be that one.
    share = 0 if mine else (1 - goes_on) / clean
    if not goes_on:
        return share
    # In the second part, the chance of being the first to shed all falls steeply with the matches.
    weights = [max(it + pile / seats, 1) ** -STEEPNESS for it in (mine, *rivals)]
    return float(share + goes_on * weights[0] / sum(weights))


@cache
def _all_take_one(clean: int, pile: int, seats: int) -> float:
    """The chance that each of the seats without a match gets one from the pile."""
    if not (clean and pile):
        return float(not clean)
    hit = clean / seats
    if_hit, if_not = (_all_take_one(left, pile - 1, seats) for left in (clean - 1, clean))
    return hit * if_hit + (1 - hit) * if_not
