from engine.games.definition import GameDefinition
from engine.games.poker.rules import Poker
from engine.rules.feats import Feat, event

GAME = GameDefinition(
    rules=Poker,
    view="PokerView",
    strategy="PokerStrategy",
    short_form={"rounds": 3},
    daily={"rounds": 20, "scoring": "balanced"},
    feats=(Feat("five-alike", event("scores", lambda it: len(set(it["dice"])) == 1)),),
    keeps_best_score=True,
)
