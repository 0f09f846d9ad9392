"""A Vrhcáby turn, put together from buttons.

A draft is the steps chosen so far, and each button carries the whole draft that it leads to.
Where redraws are dear, the step that completes a play is only echoed, and Confirm takes it from
the table's memory. If a restart has wiped that, Confirm asks for the step again.
"""

from collections import Counter

from engine.games.vrhcaby.notation import describe, read_steps, write_steps
from engine.games.vrhcaby.numbering import spell
from engine.games.vrhcaby.position import LegalPlays, Partial, Steps
from engine.games.vrhcaby.rules import PASS, Vrhcaby
from engine.port import ROW_WIDTH, Tone
from engine.rules.events import Dice
from engine.rules.game import RESIGN, THROW
from engine.views.game_view import DRAFT, Choice, DraftResult, GameView, Rows, dice_text, in_rows

# Whole plays are a button each while the list is short enough to read at a glance.
MOST_PLAYS = 8
# Where redraws are dear, a longer list of ways to finish a double spares some of them.
MOST_ENDINGS = 12
MOST_NARROW_ROWS = 7
# How many labels of up to this length fit across a phone.
LABELS_A_ROW = {10: 3, 18: 2}

GO, UNDO, CONFIRM = "go", "undo", "ok"
# Drafts that only turn the page: to the lower die's steps, and to "really resign?".
LOWER_DIE, GIVING_UP = "lower", "giving-up"


def _action(verb: str, steps: Steps) -> str:
    return f"{DRAFT}{verb}:{write_steps(steps)}"


class VrhcabyButtons(GameView[Vrhcaby]):
    def label(self, seat: int, move: str) -> str:
        if move in (THROW, PASS, RESIGN):
            return self.say(f"move-{move}", points=self.game.cost_of_resigning(seat))
        return self.spelled(seat, describe(self.game.position(seat), read_steps(move) or ()))

    def spelled(self, seat: int, play: str) -> str:
        return spell(seat, play, self.say("place-bar"), self.say("place-off"))

    def drafted(self, draft: str) -> Partial:
        """The turn as far as a draft has taken it."""
        return self._read(draft) or self.game.throw.start

    def progress(self, partial: Partial) -> str:
        """A draft in words, with what is left to do."""
        turn = self.game.throw
        if not partial.steps:
            return self.say("echo-empty")
        play = self.spelled(self.game.turn, describe(turn.start.position, partial.steps))
        key = "echo-finished" if turn.is_finished(partial) else "echo"
        return self.say(key, play=play, dice=Dice(turn.dice_to_play(partial)))

    def decision_buttons(self, seat: int, draft: str) -> Rows:
        moves = self.game.choices(seat)
        if len(moves) == 1:
            return [[self.choice(seat, moves[0])]]
        if draft == GIVING_UP:
            # Playing on takes the place of the button that led here.
            resign = Choice(self.label(seat, RESIGN), DRAFT + RESIGN, Tone.DANGER)
            return [[resign], [Choice(self.say("play-on"), _action(GO, ()), Tone.PRIMARY)]]
        partial = self.drafted(draft)
        if not partial.steps and (plays := self._endings(partial, MOST_PLAYS)):
            return [*plays, self._controls(partial)]
        return self._composer(partial, draft)

    def tap(self, seat: int, draft: str, action: str) -> DraftResult | None:
        if len(self.game.moves(seat)) < 2:
            return None
        if action == RESIGN:
            return DraftResult(moves=(RESIGN,))
        if action in (GIVING_UP, LOWER_DIE):
            return DraftResult(action, redraw=True)
        verb, colon, written = action.partition(":")
        carried = self._read(written)
        if not colon or carried is None:
            return None
        turn, play = self.game.throw, self._completed(carried, draft)
        if verb == GO:
            hurried = self._hurried(carried, draft)
            return self._drafted(hurried or carried, redraw=not turn.is_finished(carried))
        if verb == CONFIRM and play:
            return DraftResult(moves=(write_steps(play.steps),))
        if verb == CONFIRM:
            return DraftResult(
                written, self.say("unfinished", dice=Dice(turn.dice_to_play(carried)))
            )
        if verb == UNDO and play not in (None, carried):
            return self._drafted(carried, redraw=False)
        if verb == UNDO:
            return self._drafted(turn.after(carried.steps[:-1]) or turn.start, redraw=True)
        return None

    @property
    def _room(self) -> int:
        """The rows above the one that holds Undo and Confirm."""
        return min(self.rows - 1, MOST_NARROW_ROWS)

    def _read(self, draft: str) -> Partial | None:
        steps = read_steps(draft)
        return None if steps is None else self.game.throw.after(steps)

    def _hurried(self, carried: Partial, draft: str) -> Partial | None:
        """A step that was tapped before the redraw came goes after the ones tapped so far."""
        turn, drafted = self.game.throw, self._read(draft)
        if not drafted or not carried.steps or turn.is_finished(carried):
            return None
        shown, step = carried.steps[:-1], carried.steps[-1]
        if drafted.steps == shown or drafted.steps[: len(shown)] != shown:
            return None
        is_double_tap = drafted.steps[-1] == step
        return drafted if is_double_tap else turn.after((*drafted.steps, step))

    def _completed(self, shown: Partial, draft: str) -> Partial | None:
        """The whole play that the buttons show, or that was echoed after what they show."""
        for it in (shown, self._read(draft)):
            if it and self.game.throw.is_finished(it):
                return it if it.steps[: len(shown.steps)] == shown.steps else None
        return None

    def _drafted(self, partial: Partial, redraw: bool) -> DraftResult:
        draft = write_steps(partial.steps)
        return DraftResult(draft, self.progress(partial), redraw=redraw or self.redraws_freely)

    def _composer(self, partial: Partial, draft: str) -> Rows:
        left = len(self.game.throw.dice_to_play(partial))
        sparing = bool(partial.steps) and not self.redraws_freely
        endings = self._endings(partial, MOST_ENDINGS) if sparing and left > 1 else []
        ends_here = not left or (sparing and (left == 1 or bool(endings)))
        controls = self._controls(partial, confirmable=ends_here)
        groups = [endings] if endings else self._steps_by_die(partial)
        if sum(map(len, groups)) > self._room:
            lower = draft == LOWER_DIE
            other = self.say("other-die", die=Dice([partial.dice[not lower]]))
            controls.insert(0, Choice(other, _action(GO, ()) if lower else DRAFT + LOWER_DIE))
            groups = [groups[lower]]
        return [*(row for group in groups for row in group), controls]

    def _controls(self, partial: Partial, confirmable: bool = False) -> list[Choice]:
        if not partial.steps:
            return [Choice(self.say("give-up"), DRAFT + GIVING_UP)]
        confirm = _action(CONFIRM, partial.steps) if confirmable else None
        return [
            Choice(self.say("undo"), _action(UNDO, partial.steps)),
            Choice(self.say("confirm"), confirm, Tone.PRIMARY),
        ]

    def _steps_by_die(self, partial: Partial) -> list[Rows]:
        turn, groups = self.game.throw, dict[int, list[Choice]]()
        for step in [] if turn.is_finished(partial) else turn.next_steps(partial):
            steps = (*partial.steps, step)
            [die] = Counter(partial.dice) - Counter(self.drafted(write_steps(steps)).dice)
            way = self.spelled(self.game.turn, describe(partial.position, (step,)))
            choice = Choice(f"{dice_text([die])} {way}", _action(GO, steps))
            groups.setdefault(die, []).append(choice)
        return [self._in_rows(group) for group in groups.values()]

    def _endings(self, partial: Partial, most: int) -> Rows:
        """A button for each way to finish the turn, or none if there are too many."""
        turn = LegalPlays(partial.position, partial.dice) if partial.steps else self.game.throw
        if len(turn.plays) > most:
            return []
        choices = [
            Choice(
                self.spelled(self.game.turn, describe(partial.position, steps)),
                _action(GO, partial.steps + steps) if partial.steps else write_steps(steps),
            )
            for steps in turn.plays.values()
        ]
        rows = self._in_rows(choices) if self.rows_are_narrow else in_rows(choices, 2)
        return rows if len(rows) <= self._room else []

    def _in_rows(self, choices: list[Choice]) -> Rows:
        if not self.rows_are_narrow:
            return in_rows(choices, ROW_WIDTH)
        longest = max(len(choice.label) for choice in choices)
        per_row = next((many for size, many in LABELS_A_ROW.items() if longest <= size), 1)
        return in_rows(choices, per_row)
