"""Macháček. The expert mixes its claims and its doubts as an equilibrium does.

That is of the whole game up to six seats. With more, it is of the round, for an estimate of
what each penalty does to the chances.
"""

from dataclasses import replace
from random import Random

from engine.games.machacek.bluffs import Claim, claims_in
from engine.games.machacek.rules import (
    APACHES,
    MACHACEK,
    Machacek,
    claim_move,
    value_of,
    values_above,
)
from engine.games.machacek.solver import Lives, is_solved, opening_shares, stage
from engine.games.machacek.stage import LISTENER, Stage, chance_to_beat
from engine.rules.match import SeatView
from engine.strategy.base import Appraisal, Strategy, Unit
from engine.strategy.history import History

DIGITS = 10
ERROR = 0.01


def _thrown(view: SeatView[Machacek]) -> int:
    assert view.hidden is not None
    return value_of(view.hidden)


def _truth_or_bluff(view: SeatView[Machacek], rng: Random, steps: int) -> str:
    """The truth if it is high enough, or else one of the next few claims short of Macháček."""
    claims = values_above(view.game.claim)
    if _thrown(view) in claims:
        return claim_move(_thrown(view))
    return claim_move(rng.choice([it for it in claims[:steps] if it != MACHACEK]))


def _lives(game: Machacek) -> Lives:
    """Of the seats still in, from the one whose claim is being made or answered."""
    thrower = game.turn if game.has_thrown else game.claimer
    seats = sorted(game.still_in(), key=lambda seat: seat < thrower)
    return tuple(game.penalties - game.scores[seat] for seat in seats)


def _stage(game: Machacek) -> Stage:
    """The stage in which the claim that the mover makes, or listens to, belongs."""
    return stage(_lives(game), game.claim if game.has_thrown else game.outbid)


def mixture(view: SeatView[Machacek]) -> dict[str, float]:
    """How often the expert makes each move."""
    game = view.game
    if game.has_thrown:
        return {claim_move(it): odds for it, odds in _stage(game).claims(_thrown(view)).items()}
    assert game.claim is not None
    doubt = _stage(game).doubts[game.claim]
    return {"roll": 1 - doubt, "doubt": doubt}


class MachacekStrategy(Strategy[Machacek]):
    def beginner(self, view: SeatView[Machacek], rng: Random) -> str:
        """Too trusting, and gives every bluff away by claiming just one step more."""
        if view.game.has_thrown:
            return _truth_or_bluff(view, rng, steps=1)
        return "doubt" if rng.random() < (0.8 if view.game.claim in APACHES else 0.1) else "roll"

    def regular(self, view: SeatView[Machacek], rng: Random) -> str:
        """Doubts what it would hardly beat, and bluffs by up to three steps."""
        if view.game.has_thrown:
            return _truth_or_bluff(view, rng, steps=3)
        return "doubt" if chance_to_beat(view.game.claim) < rng.uniform(0.15, 0.5) else "roll"

    def expert(self, view: SeatView[Machacek], rng: Random) -> str:
        moves = mixture(view)
        return rng.choices(list(moves), list(moves.values()))[0]

    def appraise(self, view: SeatView[Machacek]) -> Appraisal:
        """Of equal moves, the one that the expert makes most often comes first."""
        game, solved, usual = view.game, _stage(view.game), mixture(view)
        is_exact = is_solved(_lives(game))
        if game.has_thrown:
            thrown, claims = _thrown(view), values_above(game.claim)
            values = {claim_move(it): solved.worth_of_claiming(thrown, it) for it in claims}
            if thrown == MACHACEK and max(values.values()) > (real := values[claim_move(thrown)]):
                # Hiding it could gain only against a listener who plays just as the expert does.
                values, is_exact = {move: min(it, real) for move, it in values.items()}, False
        else:
            assert game.claim is not None
            believed = float(solved.outcomes.believed[game.claim][LISTENER])
            values = {"roll": believed, "doubt": solved.worth_of_doubting(game.claim)}
            is_exact = is_exact and solved.is_in_use(game.claim)
        moves = sorted(values, key=lambda move: -usual.get(move, 0))
        values = {move: round(values[move], DIGITS) for move in moves}
        return Appraisal(Unit.WIN, values, 0 if is_exact else ERROR)

    def appraise_for_review(self, view: SeatView[Machacek]) -> Appraisal:
        """Nobody is blamed for the truth, or for answering a claim that no expert would make."""
        game, appraisal = view.game, self.appraise(view)
        values = dict(appraisal.values)
        if game.has_thrown:
            excused = values.keys() & {claim_move(_thrown(view))}
        else:
            assert game.claim is not None
            excused = set() if _stage(game).is_in_use(game.claim) else set(values)
        return replace(appraisal, values=values | dict.fromkeys(excused, max(values.values())))

    def highlights(self, history: History) -> tuple[Claim, ...]:
        return claims_in(history)

    def expected_result(self, game: Machacek, seat: int) -> float:
        lives = (game.penalties,) * len(game.seats)
        if not is_solved(lives):
            return super().expected_result(game, seat)
        return float(opening_shares(lives)[seat])
