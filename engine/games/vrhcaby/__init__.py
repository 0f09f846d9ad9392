from engine.games.definition import GameDefinition
from engine.games.vrhcaby.rules import Vrhcaby
from engine.rules.feats import Feat, PlayedGame
from engine.rules.game import RESIGN


def _won_a_gammon(played: PlayedGame, seat: int) -> bool:
    resigned = any(RESIGN in moves for moves in played.record["moves"])
    return played.scores[seat] > 1 and not resigned


GAME = GameDefinition(
    rules=Vrhcaby,
    view="VrhcabyView",
    strategy="VrhcabyStrategy",
    short_form={"start": "classic"},
    feats=(Feat("gammon", _won_a_gammon, default_options=True),),
    expert_slowness=20,
    has_mat_files=True,
)
