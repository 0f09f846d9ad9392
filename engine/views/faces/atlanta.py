from engine.games.atlanta import Atlanta
from engine.players import likely_keeps
from engine.rules.events import Dice
from engine.views.keeping import RoundsFace


class AtlantaFace(RoundsFace[Atlanta]):
    def ideas(self) -> list[Dice]:
        return likely_keeps.in_atlanta(self.game)

    def describe(self, hand: Dice) -> str:
        terms = sorted((self.game.points([face]) for face in hand), reverse=True)
        return f"{'+'.join(map(str, terms))} = {sum(terms)}"
