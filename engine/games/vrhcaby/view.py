import re
from collections import Counter
from dataclasses import replace

from engine.games.vrhcaby.buttons import VrhcabyButtons
from engine.games.vrhcaby.notation import read_steps, understand, write_steps
from engine.games.vrhcaby.numbering import on_board, unspell
from engine.games.vrhcaby.picture import NO_MOVE, BackgammonBoard, MarkedMove, Side, TwoPlays
from engine.games.vrhcaby.position import BAR, HOME, OFF, Partial, pips
from engine.games.vrhcaby.position import Side as Stones
from engine.languages import LANGUAGES
from engine.port import Picture
from engine.rules.events import Event
from engine.rules.game import RESIGN
from engine.views.translator import Translator

STONE_MARKS = "XO"
TALLEST_STACK = 6
GAP = " " * 4
Both = tuple[Stones, Stones]


class VrhcabyView(VrhcabyButtons):
    reviews_on_board = True

    def status(self) -> str:
        game = self.game
        if game.points == 1:
            return ""
        return self.say("status", first=game.scores[0], second=game.scores[1], target=game.points)

    def sheet(self) -> list[str]:
        """The track as a horseshoe, with an arrow at each point from which a stone can move."""
        turn = self._turn_after(self.draft)
        sides = self._sides(turn)
        movable = {on_board(self.game.turn, place) for place in self._movable(turn)}
        track = [
            f"{'>' if left in movable else ' '}{left:2} {_stack(sides, left):<{TALLEST_STACK}}{GAP}"
            f"{_stack(sides, right):>{TALLEST_STACK}} {right:2}{'<' * (right in movable)}"
            for left, right in ((BAR - point, point) for point in range(1, 2 * HOME + 1))
        ]
        track.insert(HOME, " " + "-" * (2 * TALLEST_STACK + len(GAP) + 6))
        header = ["", self.say("place-bar"), self.say("place-off"), self.say("pips")]
        return [*track, "", *self.grid(lambda seat: _counts(seat, sides[seat]), header)]

    def picture(self) -> Picture:
        return Picture(self._board(), self._board_in_words())

    def review_picture(self, made: str, better: str) -> Picture:
        seat = self.game.turn
        plays = TwoPlays(
            board=replace(self._board(), movable=frozenset(), move=NO_MOVE),
            made=MarkedMove(seat, read_steps(made) or ()),
            better=MarkedMove(seat, read_steps(better) or ()),
            made_label=self.say("legend-made"),
            better_label=self.say("legend-better"),
        )
        return Picture(plays, self._board_in_words())

    def _board(self) -> BackgammonBoard:
        """With the draft's steps made and marked. Without a draft, the last play is marked."""
        game, turn = self.game, self._turn_after(self.draft)
        sides = self._sides(turn)
        drafted = turn and turn.steps
        spent = Counter(game.throw.start.dice) - Counter(turn.dice) if turn else Counter()
        return BackgammonBoard(
            sides=(self._side(0, sides[0]), self._side(1, sides[1])),
            mover=None if game.over else game.turn,
            dice=game.throw.start.dice if turn else (),
            spent=tuple(spent.elements()),
            movable=self._movable(turn),
            move=MarkedMove(game.turn, drafted)
            if drafted
            else MarkedMove(game.last_seat, game.last_play),
            pips_label=self.say("pips"),
            waiting_label=self.say("place-bar"),
            off_label=self.say("place-off"),
        )

    def _board_in_words(self) -> str:
        sides = self._sides(self._turn_after(self.draft))
        in_words = (self._in_words(seat, side) for seat, side in enumerate(sides))
        return " ".join([self.say("alt"), *in_words])

    def question(self, seat: int) -> str:
        game, turn = self.game, self.game.throw
        if (drafted := self.drafted(self.draft)).steps:
            return self.say("drafting", seat, dice=game.dice, progress=self.progress(drafted))
        lines = [self.say("question", seat, dice=game.dice, waiting=game.sides[seat][BAR])]
        playable = len(turn.dice_to_play(turn.start))
        if playable > len(game.dice) or (playable and turn.unplayable):
            lines.append(self.say("steps-to-play", count=playable))
        return " ".join(lines)

    def how_to(self) -> str:
        seat = self.game.turn
        return self.say("how-to", seat, first=on_board(seat, BAR - 1), last=on_board(seat, 1))

    def decision_label(self, seat: int, decision: str) -> str:
        """The button that resigns answers a question, which a review does not ask."""
        return self.say("resigning") if decision == RESIGN else self.label(seat, decision)

    def read_move(self, seat: int, typed: str) -> str:
        """Takes the mover's own numbering, as in records, and the board's.

        Stones only move one way, so no text is a legal play in both.
        """
        text = unspell(typed.lower())
        for say in (Translator(language, self.game.slug) for language in LANGUAGES):
            off = say("typed-off")
            text = re.sub(rf"\b({say('place-off')}|{off}|{off[0]})\b", "off", text)
            text = re.sub(rf"\b{say('place-bar')}\b", "bar", text)
        for counted_as in (0, seat) if self.game.dice else ():
            if steps := understand(self.game.throw, text, counted_as):
                return write_steps(steps)
        return typed

    def tell(self, event: Event) -> str:
        facts = dict(event.facts)
        if isinstance(play := facts.get("play"), str) and event.seat is not None:
            facts["play"] = self.spelled(event.seat, play)
        return self.say(event.kind, event.seat, **facts)

    def _turn_after(self, draft: str) -> Partial | None:
        """None while no dice lie on the board."""
        return self.drafted(draft) if self.game.dice else None

    def _sides(self, turn: Partial | None) -> Both:
        position = turn.position if turn else self.game.position(self.game.turn)
        return position.turned() if self.game.turn else position

    def _movable(self, turn: Partial | None) -> frozenset[int]:
        steps = self.game.throw.next_steps(turn) if turn else []
        return frozenset(step.start for step in steps)

    def _side(self, seat: int, side: Stones) -> Side:
        game = self.game
        return Side(
            name=self.names[seat],
            points=side[1:BAR],
            waiting=side[BAR],
            off=side[OFF],
            pips=pips(side),
            score=f"{game.scores[seat]}/{game.points}" if game.points > 1 else "",
        )

    def _in_words(self, seat: int, side: Stones) -> str:
        stacks = [
            self.say("alt-stack", stones=side[point], point=on_board(seat, point))
            for point in range(BAR - 1, OFF, -1)
            if side[point]
        ]
        counts = self.say("alt-counts", waiting=side[BAR], off=side[OFF])
        return self.say("alt-side", seat, stones=", ".join([*stacks, counts]))


def _stack(sides: Both, point: int) -> str:
    for seat, mark in enumerate(STONE_MARKS):
        if stones := sides[seat][on_board(seat, point)]:
            return f"{mark}({stones})" if stones > TALLEST_STACK else mark * stones
    return "·"


def _counts(seat: int, side: Stones) -> list[int | str]:
    return [STONE_MARKS[seat], side[BAR], side[OFF], pips(side)]
