"""What is known of one board's message. Only `engine.delivery` makes a new status."""

from enum import Enum, auto
from math import inf
from typing import NamedTuple

from engine.port import Drawing, Obstacle
from engine.store.rows import BoardState


class Call(Enum):
    POST = auto()
    EDIT = auto()


class BoardStatus(NamedTuple):
    """The first four fields are stored. Times are on the monotonic clock."""

    state: BoardState = BoardState.NEEDS_COPY
    message: str | None = None
    shown: int | None = None
    """The table's version on the message, or None if that is not known."""
    mentioned: int = 0
    """The reminders in this many entries of the log have been delivered."""
    call: Call | None = None
    """The call that is on its way."""
    picture: Drawing | None = None
    """The picture on the message, if it is known."""
    failures: int = 0
    retry_at: float = 0
    recheck_at: float | None = None
    """An unanswered edit may land until then and undo later ones, so one more edit is due."""
    text_until: float = 0
    """A picture was refused, so the board is text until then."""
    obstacle: Obstacle | None = None
    """Why the platform refuses the board, until a call gets through."""
    blocked_since: float | None = None
    awaiting: tuple[str, ...] = ()
    """The people whom the message shows as waited for."""
    subject: object = None
    """Where turns are together: all that the message tells, so that it can sit out a change."""
    shows_lobby: bool = False
    copy_tried_at: float = -inf
    used_since_copy: bool = False
    """A person has changed the table since then. A board that nobody uses stays where it is."""
    lobby_may_be_buried: bool = False
    """If so, the game begins in a new copy."""

    @property
    def is_live(self) -> bool:
        return self.state is not BoardState.CLOSED

    def shows(self, version: int) -> bool:
        return self.is_live and self.shown == version

    def is_at_rest(self, version: int) -> bool:
        """Whether the board needs no call until the table changes."""
        settled = self.state is BoardState.POSTED and self.recheck_at is None
        return settled and self.call is None and self.shown == version

    def to_store(self) -> tuple[BoardState, str | None, int | None, int]:
        """What would still be true if the process died now."""
        is_posting = self.call is Call.POST and self.is_live
        state = BoardState.COPIES_IN_DOUBT if is_posting else self.state
        shown = self.shown if self.recheck_at is None else None
        return state, self.message, shown, self.mentioned
