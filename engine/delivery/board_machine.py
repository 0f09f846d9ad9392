"""A board's state machine, as pure functions from one `BoardStatus` to the next.

any state but CLOSED  --a post succeeds-------------->  POSTED
any state but CLOSED  --a post gets no answer-------->  COPY_IN_DOUBT, then COPIES_IN_DOUBT
any state but CLOSED  --a post is refused------------>  COPY_REFUSED, if there is a message
POSTED                --/table, or the message is gone->  NEEDS_COPY
COPY_REFUSED          --an edit succeeds------------->  POSTED
COPY_REFUSED          --an edit is refused too------->  NEEDS_COPY
COPY_IN_DOUBT         --the lost first copy is pressed->  POSTED
any state             --the end is shown, or given up->  CLOSED
any state             --its owner asks for an own board->  NEEDS_COPY, or POSTED if they pressed it

A POSTED board is edited, unless it has somebody to remind or `burial` brings it down.
"""

from typing import NamedTuple

from engine.delivery.outbox import backoff
from engine.port import (
    DeliveryError,
    Drawing,
    FilesRefused,
    MessageGone,
    NeedsRequest,
    Obstacle,
    TryAgain,
    Unreachable,
)
from engine.store.rows import BoardState
from engine.tables.board_status import BoardStatus, Call

# A copy that may have arrived gets this long to prove it, by being pressed.
WAIT_FOR_LOST_COPY = 10
# An edit that got no answer is taken to land within this time or never.
LATEST_LANDING = 30
LONGEST_RETRY = 8
# Refusals with a known cause last until somebody mends it, so they are tried this much less often.
BLOCKED_BACKOFF = 4
PICTURES_AGAIN_AFTER = 120
UNKNOWN_REFUSALS_FOR = 7 * 24 * 3600

_IN_DOUBT = (BoardState.COPY_IN_DOUBT, BoardState.COPIES_IN_DOUBT)


class Contents(NamedTuple):
    """What a call carries."""

    version: int
    log_length: int
    picture: Drawing | None
    drawn_at: float
    awaiting: tuple[str, ...] = ()
    is_lobby: bool = False
    subject: object = None


class NextCall(NamedTuple):
    call: Call
    not_before: float


def next_call(status: BoardStatus, version: int, *, mentions: bool) -> NextCall | None:
    """`mentions` says that somebody is to be reminded, which only a new message can do."""
    if status.state is BoardState.CLOSED:
        return None
    if status.state is BoardState.COPY_REFUSED:
        return NextCall(Call.EDIT, status.retry_at)
    if status.state is not BoardState.POSTED or mentions:
        return NextCall(Call.POST, status.retry_at)
    if status.shown != version:
        return NextCall(Call.EDIT, status.retry_at)
    if status.recheck_at is not None:
        return NextCall(Call.EDIT, max(status.retry_at, status.recheck_at))
    return None


def copy_may_be_out(status: BoardStatus) -> bool:
    return status.state in _IN_DOUBT


def has_waited_too_long(status: BoardStatus, now: float, patience: float) -> bool:
    limit = UNKNOWN_REFUSALS_FOR if status.obstacle is Obstacle.UNKNOWN else patience
    return status.blocked_since is not None and now - status.blocked_since >= limit


# A call and its outcomes


def started(status: BoardStatus, call: Call, now: float) -> BoardStatus:
    if call is Call.POST:
        # These hold even if the post fails, so that a refused copy is not tried at every redraw.
        status = status._replace(
            copy_tried_at=now, used_since_copy=False, lobby_may_be_buried=False
        )
    return status._replace(call=call)


def succeeded(status: BoardStatus, message: str, contents: Contents) -> BoardStatus:
    state, recheck_at = status.state, status.recheck_at
    if state is not BoardState.CLOSED and (
        status.call is Call.POST or state is BoardState.COPY_REFUSED
    ):
        state = BoardState.POSTED
    if message != status.message or (recheck_at is not None and contents.drawn_at >= recheck_at):
        recheck_at = None
    return BoardStatus(
        state,
        message,
        shown=contents.version,
        mentioned=contents.log_length,
        # A late edit may yet change the picture too.
        picture=contents.picture if recheck_at is None else None,
        recheck_at=recheck_at,
        text_until=status.text_until,
        awaiting=contents.awaiting,
        subject=contents.subject,
        shows_lobby=contents.is_lobby,
        copy_tried_at=status.copy_tried_at,
        used_since_copy=status.used_since_copy,
        lobby_may_be_buried=status.lobby_may_be_buried and contents.is_lobby,
    )


def unconfirmed(status: BoardStatus, error: DeliveryError, now: float) -> BoardStatus:
    """What is known after a call that did not succeed. Only `TryAgain` may have been done."""
    call, status = status.call, status._replace(call=None)
    maybe_done = isinstance(error, TryAgain)
    if call is Call.EDIT:
        status = status._replace(shown=None)
        if maybe_done:
            return status._replace(picture=None, recheck_at=now + LATEST_LANDING)
    elif call is Call.POST and maybe_done and status.is_live:
        doubt = BoardState.COPIES_IN_DOUBT if copy_may_be_out(status) else BoardState.COPY_IN_DOUBT
        return status._replace(state=doubt)
    return status


def failed(
    status: BoardStatus, error: DeliveryError, now: float, *, had_picture: bool
) -> BoardStatus:
    """As `unconfirmed`, and also what to try next and when."""
    call, failures = status.call, status.failures + 1
    status = unconfirmed(status, error, now)._replace(failures=failures, retry_at=now)
    if not status.is_live:
        return status
    match error:
        case FilesRefused() | Unreachable(obstacle=Obstacle.UNKNOWN) if had_picture:
            return status._replace(text_until=now + PICTURES_AGAIN_AFTER)
        case MessageGone() if call is Call.EDIT and status.state is not BoardState.COPY_REFUSED:
            return status._replace(state=BoardState.NEEDS_COPY)
        case NeedsRequest() if status.state is BoardState.POSTED:
            return status._replace(state=BoardState.COPY_REFUSED)
        case Unreachable(obstacle=obstacle):
            return _refused(status, call, obstacle, now)
        case MessageGone() | FilesRefused():
            return _refused(status, call, status.obstacle or Obstacle.UNKNOWN, now)
        case TryAgain(may_have_arrived=True) if call is Call.POST:
            return status._replace(retry_at=now + WAIT_FOR_LOST_COPY)
    return status._replace(retry_at=now + min(backoff(failures), LONGEST_RETRY))


def not_drawn(status: BoardStatus, now: float) -> BoardStatus:
    """Drawing the screen has failed, which says nothing against the table itself."""
    return _blocked(status._replace(failures=status.failures + 1), Obstacle.UNKNOWN, now)


def _refused(status: BoardStatus, call: Call | None, obstacle: Obstacle, now: float) -> BoardStatus:
    if call is Call.POST and status.message:
        return status._replace(state=BoardState.COPY_REFUSED, obstacle=obstacle)
    # An unknown refusal of an edit may concern only that message, so a new one is worth a try.
    if call is Call.EDIT and (
        status.state is BoardState.COPY_REFUSED or obstacle is Obstacle.UNKNOWN
    ):
        status = status._replace(state=BoardState.NEEDS_COPY)
    return _blocked(status, obstacle, now)


def _blocked(status: BoardStatus, obstacle: Obstacle, now: float) -> BoardStatus:
    delay = backoff(status.failures) * (1 if obstacle is Obstacle.UNKNOWN else BLOCKED_BACKOFF)
    since = now if status.blocked_since is None else status.blocked_since
    return status._replace(obstacle=obstacle, blocked_since=since, retry_at=now + delay)


# Everything else that happens to a board


def restarted(status: BoardStatus, version: int, now: float) -> BoardStatus:
    """The status was read from the database, so calls may have been made since it was stored."""
    if not status.is_live:
        return status
    if status.message is None:
        # A first copy is posted without a write before it.
        return status._replace(state=BoardState.COPIES_IN_DOUBT)
    if status.shown != version:
        return status._replace(shown=None, recheck_at=now + LATEST_LANDING)
    return status


def copy_wanted(status: BoardStatus) -> BoardStatus:
    if status.obstacle:
        # People are told to ask for the board once they have mended the cause.
        status = status._replace(retry_at=0)
    if status.state in (BoardState.POSTED, BoardState.COPY_REFUSED):
        return status._replace(state=BoardState.NEEDS_COPY)
    return status


def unaffected(status: BoardStatus, version: int, subject: object) -> BoardStatus:
    """A board that would tell just what it tells now is as good as redrawn."""
    is_known = status.shown is not None and status.call is None and status.subject is not None
    return status._replace(shown=version) if is_known and status.subject == subject else status


def reopened(status: BoardStatus, pressed: str | None, log_length: int) -> BoardStatus:
    """Somebody wants their own board: a new copy, or else the one that they have pressed."""
    state = BoardState.POSTED if pressed else BoardState.NEEDS_COPY
    return BoardStatus(state, pressed or status.message, mentioned=log_length)


def unblocked(status: BoardStatus) -> BoardStatus:
    """A request has come, in answer to which the next call can be made."""
    return status._replace(failures=0, retry_at=0, obstacle=None, blocked_since=None)


def used(status: BoardStatus) -> BoardStatus:
    return status if status.used_since_copy else status._replace(used_since_copy=True)


def lobby_covered(status: BoardStatus) -> BoardStatus:
    return status._replace(shows_lobby=True, lobby_may_be_buried=True)


def pressed(status: BoardStatus, message: str) -> BoardStatus:
    """A press proves that a first copy arrived whose answer was lost."""
    if status.message is not None or status.call or not status.is_live:
        return status
    # If several copies may have been posted, post a new one, so that the live board is the lowest.
    is_the_only_one = status.state is BoardState.COPY_IN_DOUBT
    state = BoardState.POSTED if is_the_only_one else BoardState.NEEDS_COPY
    return status._replace(state=state, message=message, shown=None, retry_at=0)


def is_stray(status: BoardStatus, message: str) -> bool:
    """Whether a pressed copy is certain never to become the live one."""
    may_become_live = status.message in (None, message) or status.call or copy_may_be_out(status)
    return not may_become_live


def moved(status: BoardStatus) -> BoardStatus:
    """The chat has a new id, under which its old messages cannot be edited."""
    return BoardStatus(mentioned=status.mentioned) if status.is_live else status


def closed(status: BoardStatus) -> BoardStatus:
    return status._replace(state=BoardState.CLOSED)
