"""Macháček by rules of thumb: doubt what is hard to beat, and bluff by a step or two."""

from random import Random

from engine.games.machacek import APACHES, Machacek, claim_move, value_of, values_above
from engine.players.player import Appraisal, Player, Unit
from engine.rules.match import View


def _chance_to_beat(claim: int | None) -> float:
    return sum(1 if value in APACHES else 2 for value in values_above(claim)) / 36


class MachacekPlayer(Player[Machacek]):
    def beginner(self, view: View[Machacek], rng: Random) -> str:
        return self.regular(view, rng)

    def regular(self, view: View[Machacek], rng: Random) -> str:
        if not view.game.has_thrown:
            return "doubt" if _chance_to_beat(view.game.claim) < rng.uniform(0.2, 0.5) else "roll"
        assert view.hidden
        truth = claim_move(value_of(view.hidden))
        return truth if truth in view.moves else rng.choice(view.moves[:3])

    def appraise(self, view: View[Machacek]) -> Appraisal:
        if not view.game.has_thrown:
            chance = _chance_to_beat(view.game.claim)
            return Appraisal(Unit.ROUND, {"roll": chance, "doubt": 0.4})
        assert view.hidden
        truth = claim_move(value_of(view.hidden))
        return Appraisal(Unit.ROUND, {move: float(move == truth) for move in view.moves})
