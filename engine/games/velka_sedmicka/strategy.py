"""Velká sedmička. Every bet loses on average, so the art is to bet only as much as a win takes.

The expert is exact with two seats. At a larger table it estimates where the leader will end.
"""

from collections.abc import Hashable
from copy import deepcopy
from dataclasses import replace
from random import Random

from engine.games.velka_sedmicka.rules import DONE, FIELDS, Stake, VelkaSedmicka, bet_of, next_bet
from engine.games.velka_sedmicka.solver import (
    FINEST_HAND,
    crowd_prospects,
    duel,
    duel_prospects,
    thrifty,
    worth_as_it_lies,
    worth_at_best,
)
from engine.rules.dice import ListedDice
from engine.rules.match import Match, SeatView
from engine.strategy.base import Appraisal, Strategy, Unit

SIDES = ("left", "right")
DIGITS = 12
# With more than two seats, where the leader will end is a rough guess.
ERROR = 0.1
# Play-outs bear out about this much of a loss that the guess shows, and less with more seats.
BORNE_OUT = 0.5


def _bet_up_to(view: SeatView[VelkaSedmicka], wanted: int, field: str) -> str:
    """The next move towards a stake of `wanted` tokens, on this field unless one is begun."""
    stake = view.game.stakes[view.seat]
    missing = max(wanted, 1) - sum(stake)
    if missing <= 0:
        return DONE
    field = max(FIELDS, key=stake.on) if any(stake) else field
    return next_bet(field, missing, view.game.in_hand(view.seat))


class VelkaSedmickaStrategy(Strategy[VelkaSedmicka]):
    effort = 130

    def beginner(self, view: SeatView[VelkaSedmicka], rng: Random) -> str:
        """Bets a third of its tokens even when ahead, and is fond of the seven."""
        return _bet_up_to(view, view.game.scores[view.seat] // 3, rng.choice((*FIELDS, "seven")))

    def regular(self, view: SeatView[VelkaSedmicka], rng: Random) -> str:
        """Bets one token, until its last few bets: then enough on a side to take the lead."""
        game, seat = view.game, view.seat
        leader = max(game.scores[it] for it in game.seats if it != seat)
        is_late = not any(it > game.banker and it != seat for it in game.still_in())
        return _bet_up_to(view, leader - game.scores[seat] + 1 if is_late else 1, rng.choice(SIDES))

    def appraise(self, view: SeatView[VelkaSedmicka]) -> Appraisal:
        """A bet is worth as much as the best stake that it is a step towards."""
        game, seat = view.game, view.seat
        tokens, stake, in_hand = game.scores[seat], game.stakes[seat], game.in_hand(seat)
        if len(game.seats) == 2:
            prospects, finest = duel_prospects(game, seat), tokens
        else:
            prospects, finest = crowd_prospects(game, seat), FINEST_HAND
        prospects = thrifty(prospects)
        # Among equals Done comes first, and then the longest step.
        values = {DONE: worth_as_it_lies(prospects, tokens, stake)} if any(stake) else {}
        bets = {move: bet_of(move, in_hand) for move in view.moves if move != DONE}
        for move in sorted(bets, key=lambda move: -bets[move][1]):
            values[move] = worth_at_best(prospects, tokens, stake.plus(*bets[move]), finest)
        values = {move: round(value, DIGITS) for move, value in values.items()}
        return Appraisal(Unit.WIN, values, 0 if len(game.seats) == 2 else ERROR)

    def appraise_for_review(self, view: SeatView[VelkaSedmicka]) -> Appraisal:
        appraisal = self.appraise(view)
        if not appraisal.error:
            return appraisal
        values = {move: BORNE_OUT * value for move, value in appraisal.values.items()}
        return replace(appraisal, values=values, error=BORNE_OUT * appraisal.error)

    def position(self, view: SeatView[VelkaSedmicka]) -> Hashable:
        game = view.game
        return view.seat, game.banker, game.throw, tuple(game.betting), *game.scores, *game.stakes

    # People choose a whole stake at once, although the rules take it bet by bet.

    def decision_begun_by(self, view: SeatView[VelkaSedmicka], move: str) -> Stake:
        game, seat = deepcopy(view.game), view.seat
        match = Match(game, ListedDice(()))
        while move != DONE:
            match.play(seat, move)
            if not game.in_hand(seat):
                break
            move = self.appraise(match.view(seat)).ranked()[0]
        return game.stakes[seat]

    def decision_ended_by(self, view: SeatView[VelkaSedmicka], move: str) -> Stake | None:
        return view.game.stakes[view.seat] if move == DONE else None

    def expected_result(self, game: VelkaSedmicka, seat: int) -> float:
        if len(game.seats) > 2:
            return super().expected_result(game, seat)
        first_bettor = float(duel(2 * game.tokens, game.throws, game.throws)[game.tokens])
        return first_bettor if seat else 1 - first_bettor
