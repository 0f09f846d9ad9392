"""Exact for two seats. With more it estimates what the later seats and rounds will bring."""

from engine.games.maroko import solver
from engine.games.maroko.keeps import likely_keeps
from engine.games.maroko.rules import Maroko
from engine.rules.events import Dice
from engine.rules.match import SeatView
from engine.rules.three_throws import STAND
from engine.strategy.base import NEARLY_EXACT, Appraisal
from engine.strategy.keeping import KeepingStrategy, for_chances


class MarokoStrategy(KeepingStrategy[Maroko]):
    effort = 40

    def ideas(self, game: Maroko) -> list[Dice]:
        return likely_keeps(game)

    def appraise(self, view: SeatView[Maroko]) -> Appraisal:
        game, seat = view.game, view.seat
        this_round = {STAND: solver.round_chances(game.best(), game.seats[-1] - seat)}
        if len(game.seats) > 2:
            is_last_turn = game.round == game.rounds and seat == game.seats[-1]
            error = 0 if is_last_turn else NEARLY_EXACT
            return for_chances(game, {STAND: solver.crowd_shares(game, seat)}, this_round, error)
        rounds_left, lead = game.rounds - game.round + 1, game.scores[seat] - game.scores[1 - seat]
        if seat:
            shares = solver.answering_shares(rounds_left, lead, game.best())
        else:
            shares = solver.opening_shares(rounds_left, lead)
        return for_chances(game, {STAND: shares}, this_round)

    def expected_result(self, game: Maroko, seat: int) -> float:
        if len(game.seats) > 2:
            return super().expected_result(game, seat)
        first = solver.first_seat_share(game.rounds, 0)
        return 1 - first if seat else first
