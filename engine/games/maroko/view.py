from engine.games.maroko.keeps import likely_keeps
from engine.games.maroko.rules import Maroko, strength
from engine.rules.events import Dice
from engine.views.game_view import BEST, digits
from engine.views.keeping import KeepingView


def _pair_first(hand: Dice) -> Dice:
    return Dice(sorted(hand, key=hand.count, reverse=True))


class MarokoView(KeepingView[Maroko]):
    def ideas(self) -> list[Dice]:
        return likely_keeps(self.game)

    def describe(self, hand: Dice) -> str:
        held = strength(hand)
        return self.say("hand", alike=held.alike, face=held.face)

    def status(self) -> str:
        return self.say("round-of", round=self.game.round, rounds=self.game.rounds)

    def sheet(self) -> list[str]:
        header = [self.say("column-won"), self.say("column-hand")]
        return self.grid(lambda seat: [self.game.scores[seat], self._hand(seat)], header)

    def remarks(self, seat: int) -> list[str]:
        if not (leaders := self.game.leaders()):
            return []
        best = _pair_first(self.game.hands[leaders[0]])
        return [self.say("to-beat", dice=best, seats=leaders)]

    def _hand(self, seat: int) -> str:
        hand = self.game.hands.get(seat)
        if hand is None:
            return "·"
        return (BEST if seat in self.game.leaders() else "") + digits(_pair_first(hand))
