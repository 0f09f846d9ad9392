from engine.games.deset_tisic.keeps import likely_keeps
from engine.games.deset_tisic.rules import DesetTisic, is_run
from engine.rules.events import Dice
from engine.rules.three_throws import groups
from engine.views.keeping import PointsView


class DesetTisicView(PointsView[DesetTisic]):
    quick_keeps = 4

    def ideas(self) -> list[Dice]:
        return likely_keeps(self.game)

    def describe(self, hand: Dice) -> str:
        figure = "run" if is_run(hand) else "three" if len(groups(hand)[0]) >= 3 else "singles"
        return self.say("hand", figure=figure, points=self.game.points(hand))

    def status(self) -> str:
        return self.say("race-to", target=self.game.target)

    def remarks(self, seat: int) -> list[str]:
        game = self.game
        aside = self.say("aside", dice=game.aside) if game.aside else ""
        return [aside, self.say("to-go", points=game.target - game.scores[seat])]

    def ending_label(self, seat: int, move: str) -> str:
        points = self.game.points(self.game.hand)
        if self.game.scores[seat] + points >= self.game.target:
            # An earlier seat may be reaching the target at this very moment.
            return self.say("move-reach" if self.together else "move-win", points=points)
        return super().ending_label(seat, move)
