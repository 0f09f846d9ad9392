from engine.games.atlanta.rules import Atlanta
from engine.games.definition import GameDefinition
from engine.rules.feats import Feat, event

GAME = GameDefinition(
    rules=Atlanta,
    view="AtlantaView",
    strategy="AtlantaStrategy",
    daily={"rounds": 20},
    feats=(Feat("three-hundred", event("scores", lambda it: it["points"] == 300)),),
    keeps_best_score=True,
)
