"""The buttons of a running game: its own moves, and the table's controls below them."""

from functools import lru_cache
from typing import Any

from engine.port import Button, Tone
from engine.screens.buttons import Verb, button, placeholder
from engine.screens.viewer import Viewer
from engine.tables import attendance, auto_roll, automatic, sharing
from engine.tables.table import Table
from engine.views.game_view import GameView, Rows
from engine.views.translator import Translator

# What a phone shows side by side: this many buttons, and this many letters if all are as wide.
CONTROLS_A_ROW = 3
LETTERS_A_ROW = 42
FOR_TURNS = (Verb.MY_TURN, Verb.PLAY_HERE)
FOR_PLAYERS = (Verb.PEEK, Verb.HINT, Verb.AUTO_ROLL, Verb.AWAY)
FOR_ANYBODY = (Verb.HASH, Verb.RULES, Verb.NEXT_GAME)
# These come and go, so they stand below the rest, where no other button has to make way.
CALLS = (Verb.BACK, Verb.CLAIM, Verb.QUIT, Verb.STOP, Verb.PAUSE, Verb.INVITE)
# A crowded board drops the last first. Stepping away and the rules have commands too, and a
# latecomer who presses a move is offered the next game.
BY_NEED = (
    Verb.MY_TURN,
    *CALLS,
    Verb.PLAY_HERE,
    Verb.PEEK,
    Verb.HINT,
    Verb.HASH,
    Verb.AUTO_ROLL,
    Verb.AWAY,
    Verb.RULES,
    Verb.NEXT_GAME,
)

_LABELS = {verb: verb.name.lower().replace("_", "-") for verb in BY_NEED}

Controls = dict[Verb, Button]


def board_buttons(table: Table, view: GameView[Any], viewer: Viewer) -> list[list[Button]]:
    rows = move_rows(_choices(table, view), Verb.MOVE, table.id, table.running().moves)
    return with_controls(rows, table_controls(table, view, viewer), viewer.traits.button_rows)


def move_rows(choices: Rows, verb: str, *arguments: object) -> list[list[Button]]:
    """Each choice's action follows the arguments."""
    return [
        [
            button(it.label, verb, *arguments, it.action, tone=it.tone)
            if it.action
            else placeholder(it.label, number, column)
            for column, it in enumerate(row)
        ]
        for number, row in enumerate(choices)
    ]


def with_controls(
    rows: list[list[Button]], controls: Controls, most_rows: int
) -> list[list[Button]]:
    if spare_rows := most_rows - len(rows):
        return [*rows, *map(list, _laid_out(tuple(controls.items()), spare_rows))]
    # The game's last row is one costly button, which a gap keeps apart.
    most_needed = [controls[it] for it in BY_NEED if it in controls][: CONTROLS_A_ROW - 1]
    return [*rows[:-1], [*most_needed, placeholder("·", len(rows)), *rows[-1]]]


@lru_cache(maxsize=1024)
def _laid_out(controls: tuple[tuple[Verb, Button], ...], spare_rows: int) -> list[list[Button]]:
    """A table's controls seldom change from one move to the next."""
    return _control_rows(dict(controls), spare_rows)


def _control_rows(controls: Controls, spare_rows: int) -> list[list[Button]]:
    """A row for each kind of control. Where rows are short they share, and then some must go."""
    standing, apart = FOR_TURNS + FOR_PLAYERS + FOR_ANYBODY, (FOR_TURNS, FOR_PLAYERS, FOR_ANYBODY)
    for kinds in ((*apart, CALLS), (standing, CALLS), (standing + CALLS,)):
        rows = [row for kind in kinds for row in _wrap(controls, kind)]
        if len(rows) <= spare_rows:
            return rows
    least_needed = max(controls, key=BY_NEED.index)
    rest = {verb: it for verb, it in controls.items() if verb is not least_needed}
    return _control_rows(rest, spare_rows)


def _wrap(controls: Controls, verbs: tuple[Verb, ...]) -> list[list[Button]]:
    rows: list[list[Button]] = []
    for control in (controls[it] for it in verbs if it in controls):
        if rows and _fits([*rows[-1], control]):
            rows[-1].append(control)
        else:
            rows.append([control])
    return rows


def _fits(row: list[Button]) -> bool:
    widest = max(len(it.label) for it in row)
    return len(row) <= CONTROLS_A_ROW and len(row) * widest <= LETTERS_A_ROW


def _choices(table: Table, view: GameView[Any]) -> Rows:
    play = table.running()
    if attendance.is_paused(table):
        return []
    # Buttons that Auto-roll is about to press stay, so that the board does not jump.
    actors = play.game.actors() if play.game.has_decisions else automatic.awaited(table)
    if all(table.participant(seat).computer or play.seats[seat].left for seat in actors):
        return []
    return view.buttons(view.draft)


def table_controls(table: Table, view: GameView[Any], viewer: Viewer) -> Controls:
    play, language = table.running(), view.translator.language
    game, claimant = play.game, attendance.claimant(table)
    people = [play.seats[seat] for seat in table.people()]
    is_voting = any(it.votes_to_stop for it in people)
    wanted = {
        Verb.PEEK: game.has_hidden_dice,
        Verb.HINT: table.is_practice and game.has_decisions,
        Verb.AUTO_ROLL: auto_roll.is_offered(game),
        Verb.AWAY: game.has_decisions and not table.is_practice,
        Verb.HASH: True,
        Verb.RULES: True,
        Verb.NEXT_GAME: not view.private,
        Verb.BACK: any(it.away or it.on_break for it in people),
        Verb.CLAIM: claimant is not None,
        Verb.STOP: is_voting or not viewer.has_commands,
        Verb.QUIT: not viewer.has_commands,
        Verb.INVITE: sharing.may_invite_instead(table),
        Verb.PAUSE: any(it.votes_to_pause for it in people),
    }
    labels = {verb: _LABELS[verb] for verb, shown in wanted.items() if shown}
    if claimant is not None and not attendance.claim_is_a_win(table, claimant):
        labels[Verb.CLAIM] = "play-out"
    if Verb.STOP in labels and not is_voting:
        labels[Verb.STOP] = "ask-to-stop"
    if Verb.INVITE in labels:
        labels[Verb.INVITE] = "invite-a-friend"
    if Verb.AUTO_ROLL in labels and (rolling := sum(it.auto_roll for it in people)):
        labels[Verb.AUTO_ROLL] = "auto-roll-all" if rolling == len(people) else "auto-roll-some"
    return {
        verb: _control(language, name, verb, game.slug if verb is Verb.RULES else table.id)
        for verb, name in labels.items()
    }


@lru_cache(maxsize=4096)
def _control(language: str, name: str, verb: Verb, argument: str) -> Button:
    label = Translator(language)(f"button-{name}")
    return button(label, verb, argument, tone=Tone.PRIMARY if verb is Verb.BACK else Tone.NEUTRAL)
