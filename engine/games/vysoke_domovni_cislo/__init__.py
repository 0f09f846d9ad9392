from engine.games.definition import GameDefinition
from engine.games.vysoke_domovni_cislo.rules import VysokeDomovniCislo
from engine.rules.feats import Feat, event

GAME = GameDefinition(
    rules=VysokeDomovniCislo,
    view="VysokeDomovniCisloView",
    strategy="VysokeDomovniCisloStrategy",
    daily={"rounds": 20},
    feats=(Feat("devils-house", event("builds", lambda it: it["number"] == 666)),),
    keeps_best_score=True,
)
