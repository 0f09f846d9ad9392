from engine.games.definition import GameDefinition
from engine.games.maraton.rules import Maraton
from engine.rules.feats import Feat, PlayedGame, event


def _filled_every_box(played: PlayedGame, seat: int) -> bool:
    return all(facts["points"] for facts in played.facts_of("writes", seat))


GAME = GameDefinition(
    rules=Maraton,
    view="MaratonView",
    strategy="MaratonStrategy",
    daily={},
    feats=(
        Feat("six-alike", event("writes", lambda it: it["points"] == 50)),
        Feat("full-card", _filled_every_box),
    ),
    keeps_best_score=True,
)
