"""The buttons of a finished game: looking back at it, and going on to the next."""

from engine.port import Button, Tone
from engine.screens.buttons import Verb, button
from engine.screens.viewer import Viewer
from engine.tables import attendance
from engine.tables.table import Table
from engine.views.game_view import in_rows


def result_buttons(table: Table, viewer: Viewer) -> list[list[Button]]:
    say, game = viewer.translator, table.game_type
    again = [
        button(say("button-rematch"), Verb.REMATCH, table.id, tone=Tone.PRIMARY),
        button(say("button-another-game"), Verb.ANOTHER_GAME, table.id, tone=Tone.PRIMARY),
    ]
    if viewer.private:
        aside = button(say("button-options"), Verb.RECONFIGURE, table.id)
    else:
        aside = button(say("button-leaderboard"), Verb.LEADERBOARD)
    looking_back = [button(say("button-verify"), Verb.VERIFY, table.id)]
    if game.has_decisions:
        looking_back.insert(0, button(say("button-review"), Verb.REVIEW, table.id))
    if attendance.cup_goes_on(table) or viewer.is_own:
        return [looking_back]
    # Three such labels do not fit side by side on a phone.
    return [*in_rows([*looking_back, aside], 2), again]
