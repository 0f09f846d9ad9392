"""What a game shows of itself. The board around it is the same for every game."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Any, ClassVar, Generic, TypeVar

from engine.port import DIE_FACES, Picture, Tone
from engine.rules.events import Dice, Event, Fact, Seats
from engine.rules.game import THROW, Game
from engine.rules.options import Options
from engine.strategy.history import History
from engine.views.names import shorten, width
from engine.views.translator import Translator, format_message

G = TypeVar("G", bound=Game)
T = TypeVar("T")

GRID_WIDTH = 30
# In a cell of a grid, this marks the best of the round so far. The grid then explains it.
BEST = "*"
NAMES_IN_A_SENTENCE = 4
# An action that starts with this is a step of a draft, not a move.
DRAFT = "~"
# Discord leaves a game this many rows, wraps a row that is too wide, and redraws for free.
FEW_ROWS = 4


@dataclass(frozen=True, slots=True)
class Choice:
    label: str
    action: str | None
    """A move, or DRAFT and anything; 40 ASCII characters at most. None only holds a place."""
    tone: Tone = Tone.NEUTRAL


Rows = list[list[Choice]]


@dataclass(frozen=True, slots=True)
class DraftResult:
    """What a tap on a draft button comes to."""

    draft: str = ""
    echo: str = ""
    """Told to the presser alone."""
    moves: tuple[str, ...] = ()
    """Played in order, all or none; this ends the draft."""
    redraw: bool = False
    """Whether the board shows the draft. Each redraw costs a Telegram group three seconds."""


def dice_text(dice: Iterable[int]) -> str:
    return "".join([DIE_FACES[face - 1] for face in dice])


def digits(dice: Iterable[int]) -> str:
    """Dice for a grid, where pictures of them would break the columns."""
    return "".join(map(str, dice))


def signed(number: int) -> str:
    """With a true minus sign."""
    return str(number).replace("-", "−")


def in_rows(items: Sequence[T], per_row: int) -> list[list[T]]:
    return [list(items[start : start + per_row]) for start in range(0, len(items), per_row)]


class GameView(Generic[G]):
    """Built for one screen, from public state alone."""

    has_one_loser: ClassVar[bool] = False
    """If so, the game is played to find who loses, and its last board says so."""
    reviews_on_board: ClassVar[bool] = False
    """If so, a review gives each seat a page, with the board of its costliest decision."""

    def __init__(
        self,
        game: G,
        translator: Translator,
        names: Sequence[str],
        rows: int = 4,
        *,
        draft: str = "",
        private: bool = False,
        playing: Sequence[int] | None = None,
    ) -> None:
        """`playing` is given where turns are together, since the game knows only one turn."""
        self.game = game
        self.translator = translator.about(game.slug)
        self.names = names
        self.rows = rows
        """Rows of buttons to fill at most. One more, of a single button, crowds the controls."""
        self.draft = draft
        """The sole actor's draft, if it asked for a redraw. Any part of the board may show it."""
        self.private = private
        """Whether the board is one person's, so that its redraws are not rationed."""
        self.together = playing is not None
        """Whether other seats are taking turns that the game does not show yet."""
        self.playing = game.actors() if playing is None else playing
        """The seats to mark."""

    # What a game overrides

    def status(self) -> str:
        """A few words beside the title: the round, the pile, the target."""
        return ""

    def sheet(self) -> list[str]:
        """The standings and whatever lies on the table, in lines of GRID_WIDTH at most."""
        return self.grid(lambda seat: [self.game.scores[seat]])

    def picture(self) -> Picture | None:
        """Takes the sheet's place wherever pictures are shown."""
        return None

    def review_picture(self, made: Any, better: Any) -> Picture | None:
        """The board as it stands, with a decision that was made on it and a better one."""
        return self.picture()

    def prompt(self) -> str:
        """Who must act, and what they must decide."""
        actors = self.game.actors()
        if self.game.must_throw(actors[0]):
            return self.say("to-throw", seats=Seats(actors), count=len(actors))
        return self.question(actors[0])

    def question(self, seat: int) -> str:
        return self.say("question", seat)

    def how_to(self) -> str:
        """Small print under the prompt, for buttons that do not explain themselves."""
        return ""

    def buttons(self, draft: str) -> Rows:
        """Seen by everybody. `draft` is the sole actor's, if it asked for a redraw."""
        seat = self.game.actors()[0]
        if self.game.must_throw(seat):
            return [[Choice(self.say("move-throw"), THROW, Tone.PRIMARY)]]
        return self.decision_buttons(seat, draft)

    def decision_buttons(self, seat: int, draft: str) -> Rows:
        return in_rows([self.choice(seat, move) for move in self.game.choices(seat)], 2)

    def label(self, seat: int, move: str) -> str:
        """Any legal move, with its effect: for its button, and for the coach."""
        return self.say(f"move-{move.replace(':', '-')}")

    def tap(self, seat: int, draft: str, action: str) -> DraftResult | None:
        """Take a step in a draft. `action` comes without DRAFT, and may be forged: say None.

        A crash may lose the latest taps, so buttons that show one should carry all of it.
        """
        return None

    def read_move(self, seat: int, typed: str) -> str:
        """A move as people type it at the console, in the rules' own spelling."""
        return typed

    def tell(self, event: Event) -> str:
        """An event's line in the log; an empty one is left out."""
        return self.say(event.kind, event.seat, **event.facts)

    def is_a_bust(self, event: Event) -> bool:
        """Whether a throw has ruined its seat's turn, so that its line should stand out."""
        return event.kind == "busts"

    def hidden(self, dice: Dice) -> str:
        """A hidden roll, for its owner."""
        return dice_text(dice)

    def score(self, seat: int) -> str:
        """A final score with its unit."""
        negative = self.game.scores[seat] < 0
        return self.say("score", score=self.game.scores[seat]).replace("-", "−", negative)

    def closing_remarks(self, history: History) -> list[str]:
        """Lines for the last board. The game is over, so they may tell hidden rolls."""
        return []

    @classmethod
    def lobby_tip(cls, translator: Translator, seats: int, options: Options) -> str:
        """Advice on the options, for a lobby that has this many seats."""
        return ""

    # What a game overrides for the coach

    def decision_label(self, seat: int, decision: Any) -> str:
        """The name of one of the strategy's decisions, which is a move in most games."""
        return self.label(seat, decision)

    def situation(self, seat: int) -> str:
        """One line that reminds the seat, in a review, of what it had to decide."""
        return " ".join(self.prompt().split())

    def game_highlights(self, highlights: Any) -> list[str]:
        """Lines for the top of a review, from what `Strategy.highlights` has found."""
        return []

    def seat_highlights(self, seat: int, highlights: Any) -> list[str]:
        """Lines for one seat's part of a review."""
        return []

    # What a game builds with

    @property
    def rows_are_narrow(self) -> bool:
        """Whether a row's buttons share the phone's width, which cuts long labels short."""
        return self.rows > FEW_ROWS

    @property
    def redraws_freely(self) -> bool:
        """False in a Telegram group, where each redraw takes three seconds from everybody."""
        return self.private or self.rows <= FEW_ROWS

    def say(self, key: str, seat: int | None = None, /, **facts: Fact) -> str:
        """A message, with `seat` as its $name, and Dice and Seats written out."""
        shown = [
            (name, self._spell_out(fact) if isinstance(fact, tuple) else fact)
            for name, fact in facts.items()
        ]
        if seat is not None:
            shown.append(("name", self.names[seat]))
        return format_message(self.translator.language, self.translator.game, key, *shown)

    def choice(self, seat: int, move: str, tone: Tone = Tone.NEUTRAL) -> Choice:
        return Choice(self.label(seat, move), move, tone)

    def grid(
        self, cells: Callable[[int], Sequence[int | str]], header: Sequence[str] = ()
    ) -> list[str]:
        """A line for each seat. Names come last, so that no script can bend the columns."""
        rows = [
            [signed(cell) if isinstance(cell, int) else cell for cell in cells(seat)]
            for seat in self.game.seats
        ]
        widths = [max(map(width, column)) for column in zip(*rows, header or rows[0], strict=True)]

        def aligned(row: Sequence[str]) -> str:
            pairs = zip(row, widths, strict=True)
            return " ".join([" " * (size - width(cell)) + cell for cell, size in pairs if size])

        room = max(GRID_WIDTH - sum(widths) - len(widths) - 2, 4)
        lines = [
            f"{'>' if seat in self.playing else ' '}{aligned(row)}  {shorten(name, room)}"
            for seat, (row, name) in enumerate(zip(rows, self.names, strict=False))
        ]
        if any(BEST in cell for row in rows for cell in row):
            lines.append(f" {BEST} {self.say('legend-best')}")
        return [f" {aligned(header)}".rstrip(), *lines] if header else lines

    def _spell_out(self, fact: Dice | Seats) -> str:
        if isinstance(fact, Dice):
            return dice_text(fact)
        return list_names(self.translator, [self.names[seat] for seat in fact])


def list_names(translator: Translator, names: Sequence[str]) -> str:
    if len(names) > NAMES_IN_A_SENTENCE:
        shown = NAMES_IN_A_SENTENCE - 1
        return translator("names-and-more", names=", ".join(names[:shown]), more=len(names) - shown)
    if len(names) > 1:
        return translator("names-and", names=", ".join(names[:-1]), last=names[-1])
    return "".join(names)
