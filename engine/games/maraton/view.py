"""Besides the dice that are chosen, a draft may be the page of boxes, or a zero to confirm."""

from engine.games.maraton.keeps import likely_keeps
from engine.games.maraton.picture import Column, Die, Scorecard
from engine.games.maraton.rules import (
    BONUS,
    BONUS_FROM,
    BOXES,
    UPPER,
    Card,
    Maraton,
    box_of,
    score_move,
)
from engine.games.maraton.strategy import MaratonStrategy
from engine.port import ROW_WIDTH, Picture, Tone
from engine.rules.events import Dice, Event
from engine.rules.three_throws import groups
from engine.views.game_view import DRAFT, GRID_WIDTH, Choice, DraftResult, Rows, in_rows
from engine.views.keeping import KeepingView, padded
from engine.views.names import shorten

BOXES_PAGE = "boxes"
DICE_PAGE = "dice"
ZERO = "zero:"
SEATS_SIDE_BY_SIDE = 4
NARROW_ROW = 3
# How many boxes are offered beside the button for all of them: with a throw left, and without.
EARLY_BOXES, LAST_BOXES = 2, 6
LABEL_WIDTH = 9
HALF_WIDTH = 13
# The rarest first: a hand goes by the first of these boxes that it meets.
FIGURES = ("game", "big-road", "small-road", "quad", "pyramid", "triple", "two-pairs", "pair")


class MaratonView(KeepingView[Maraton]):
    quick_keeps = 4

    def ideas(self) -> list[Dice]:
        return likely_keeps(self.game)

    def describe(self, hand: Dice) -> str:
        if self.game.top_down:
            [box] = self.game.open_boxes(self.game.turn)
            return self.say("hand-in-box", box=self._name(box), points=BOXES[box](hand))
        figure = next(box for box in FIGURES if BOXES[box](hand))
        return self.say("hand", figure="five" if len(groups(hand)[0]) == 5 else figure)

    def status(self) -> str:
        game = self.game
        status = self.say("round-of", round=game.round, rounds=game.rounds)
        if not game.top_down or game.over:
            return status
        return f"{status} · {self._name(game.open_boxes(game.turn)[0])}"

    def remarks(self, seat: int) -> list[str]:
        card = self.game.cards[seat]
        missing = BONUS_FROM - card.upper()
        within_reach = self.game.dice_count * sum(UPPER.get(box, 0) for box in card.free())
        if not within_reach:
            return []
        key = "earned" if missing <= 0 else "ahead" if missing <= within_reach else "lost"
        return [self.say(f"bonus-{key}", missing=missing, bonus=BONUS)]

    def how_to(self) -> str:
        box = self.draft.removeprefix(ZERO)
        if self.game.hand and self._needs_asking(self.game.turn, box):
            return self._zero_question(box)
        return "" if self.draft == BOXES_PAGE else super().how_to()

    def tell(self, event: Event) -> str:
        if event.kind != "writes":
            return super().tell(event)
        box = self._name(str(event.facts["box"]))
        return self.say("writes", event.seat, box=box, points=event.facts["points"])

    # The card

    def picture(self) -> Picture:
        game = self.game
        # Of the boxes that were written at once, none was the last.
        last = None if self.together and not self.private else game.last_written
        held = self.held(self.draft)
        drawing = Scorecard(
            columns=tuple(map(self._column, game.seats)),
            box_labels=tuple(map(self._name, BOXES)),
            bonus_label=self.say("row-bonus"),
            total_label=self.say("row-total"),
            carried_label=self.say("row-carried"),
            last=last and (last[0], list(BOXES).index(last[1])),
            on_turn=self._on_turn(),
            bonus_at=BONUS_FROM,
            dice=tuple(Die(face, place in held) for place, face in enumerate(game.hand)),
        )
        totals = ", ".join(f"{column.name} {column.total}" for column in drawing.columns)
        return Picture(drawing, self.say("picture", totals=totals))

    def sheet(self) -> list[str]:
        game = self.game
        if len(game.seats) <= SEATS_SIDE_BY_SIDE:
            standings = self.grid(lambda seat: [f"{seat + 1}.", game.scores[seat]])
            return [*self._all_cards(), "", *standings]
        shown = max(game.seats, key=game.scores.__getitem__) if game.over else self._on_turn()
        return [*([] if shown is None else [*self._one_card(shown), ""]), *super().sheet()]

    def _on_turn(self) -> int | None:
        return self.playing[0] if len(self.playing) == 1 else None

    def _column(self, seat: int) -> Column:
        game, card = self.game, self.game.cards[seat]
        on_offer = game.open_boxes(seat) if game.hand and seat == game.turn else []
        return Column(
            name=self.names[seat],
            boxes=tuple(map(card.get, BOXES)),
            offers=tuple(self._points(box) if box in on_offer else 0 for box in BOXES),
            bonus=card.bonus(),
            total=game.scores[seat],
            carried=game.scores[seat] - card.total() if game.round > len(BOXES) else None,
        )

    def _entries(self, card: Card) -> list[tuple[str, str]]:
        entries = [(self._short_name(box), str(card.get(box, "·"))) for box in BOXES]
        bonus = f"+{BONUS}" if card.bonus() else f"({card.upper()})"
        entries.insert(len(UPPER), (self.say("row-bonus"), bonus))
        return entries

    def _all_cards(self) -> list[str]:
        cards = [
            [("", f"{seat + 1}."), *self._entries(card)]
            for seat, card in enumerate(self.game.cards)
        ]
        column = min((GRID_WIDTH - LABEL_WIDTH) // len(cards), 6)
        return [
            row[0][0].ljust(LABEL_WIDTH) + "".join(cell.rjust(column) for _, cell in row)
            for row in zip(*cards, strict=True)
        ]

    def _one_card(self, seat: int) -> list[str]:
        entries = self._entries(self.game.cards[seat])
        halves = [label + cell.rjust(HALF_WIDTH - len(label)) for label, cell in entries]
        middle = len(halves) // 2
        lines = ("   ".join(pair) for pair in zip(halves[:middle], halves[middle:], strict=True))
        return [shorten(self.say("card-of", seat), GRID_WIDTH), *lines]

    # Buttons

    def decision_buttons(self, seat: int, draft: str) -> Rows:
        if draft == BOXES_PAGE or draft.startswith(ZERO):
            return self._boxes_page(seat, draft.removeprefix(ZERO))
        return self._dice_page(seat, draft) if self.game.throws_left else self._last_page(seat)

    def ending_label(self, seat: int, move: str) -> str:
        return f"{self._name(box_of(move))} {self._points(box_of(move))}"

    def tap(self, seat: int, draft: str, action: str) -> DraftResult | None:
        if not self.game.hand:
            return None
        if action in (BOXES_PAGE, DICE_PAGE):
            return DraftResult(action, redraw=True)
        box = action.removeprefix(ZERO)
        if action.startswith(ZERO) and self._needs_asking(seat, box):
            return DraftResult(action, self._zero_question(box), redraw=True)
        return super().tap(seat, draft, action)

    def read_move(self, seat: int, typed: str) -> str:
        return score_move(typed) if typed in BOXES else super().read_move(seat, typed)

    def _dice_page(self, seat: int, draft: str) -> Rows:
        dice, throws = in_rows(self.toggles(draft), NARROW_ROW), self.throw_buttons(seat, draft)
        # With few rows, the throws wrap onto a line of their own after the last three dice.
        rows = [*dice, throws] if self.rows_are_narrow else [dice[0], dice[1] + throws]
        boxes, *more = self._box_rows(seat, self.game.open_boxes(seat))
        if more:
            scoring = [box for box in self._likely_boxes(seat) if self._points(box)]
            likely = [it for row in self._box_rows(seat, scoring[:EARLY_BOXES]) for it in row]
            boxes = [*padded(likely, EARLY_BOXES), self._page_button("page-boxes", BOXES_PAGE)]
        return [*rows, *self.likely_rows(), boxes]

    def _last_page(self, seat: int) -> Rows:
        """Narrow rows have boxes only where the dice were, so a late tap on a keep fills none."""
        boxes = self._likely_boxes(seat)
        if not self.rows_are_narrow or len(boxes) <= LAST_BOXES:
            return self._box_rows(seat, boxes)
        more = self._page_button("page-all-boxes", BOXES_PAGE)
        return [*self._box_rows(seat, boxes[:LAST_BOXES]), [more]]

    def _boxes_page(self, seat: int, asked: str) -> Rows:
        rows = self._box_rows(seat, self.game.open_boxes(seat))
        if not self.game.throws_left:
            return rows
        last = [self._page_button("page-dice", DICE_PAGE)]
        if self._needs_asking(seat, asked):
            label = self.say("move-zero", box=self._name(asked))
            last.append(Choice(label, score_move(asked), Tone.DANGER))
        return [*rows, *in_rows(last, 1 if self.rows_are_narrow else 2)]

    def _likely_boxes(self, seat: int) -> list[str]:
        """What a pub player would write, then the richest boxes."""
        usual = box_of(MaratonStrategy().ending(self.game))

        def appeal(box: str) -> tuple[bool, int]:
            # Chance takes any hand, so it is no reason to give up a throw.
            can_wait = box == "chance" and self.game.throws_left
            return box == usual, 0 if can_wait else self._points(box)

        return sorted(self.game.open_boxes(seat), key=appeal, reverse=True)

    def _box_rows(self, seat: int, boxes: list[str]) -> Rows:
        """In the card's order, so that the order is no advice."""
        buttons = [self._box_button(seat, box) for box in BOXES if box in boxes]
        return in_rows(buttons, NARROW_ROW if self.rows_are_narrow else ROW_WIDTH)

    def _box_button(self, seat: int, box: str) -> Choice:
        action = DRAFT + ZERO + box if self._needs_asking(seat, box) else score_move(box)
        return Choice(f"{self._short_name(box)} {self._points(box)}", action)

    def _page_button(self, key: str, page: str) -> Choice:
        return Choice(self.say(key), DRAFT + page)

    def _needs_asking(self, seat: int, box: str) -> bool:
        game = self.game
        return bool(game.throws_left) and box in game.open_boxes(seat) and not self._points(box)

    def _zero_question(self, box: str) -> str:
        return self.say("ask-zero", box=self._name(box), throws=self.game.throws_left)

    def _points(self, box: str) -> int:
        return BOXES[box](self.game.hand)

    def _name(self, box: str) -> str:
        return self.say(f"box-{box}")

    def _short_name(self, box: str) -> str:
        short = f"box-{box}-short"
        return self.say(short) if self.translator.has(short) else self._name(box)
