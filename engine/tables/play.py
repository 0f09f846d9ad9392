"""A game at a table: everything here follows from the log, entry by entry."""

from dataclasses import dataclass

from engine.rules.events import Dice, Event
from engine.rules.game import THROW, Game
from engine.rules.match import Match
from engine.store.rows import Act, Entry

RECENT_EVENTS = 6
TIMEOUTS_UNTIL_AWAY = 2
_UNSEEN = frozenset({Act.AUTO_ROLL_ON, Act.AUTO_ROLL_OFF})


@dataclass(slots=True)
class Attendance:
    """How present a seat's owner has been."""

    decision_opened: int = 0
    """The number of moves made when the seat's latest decision came up."""
    last_moved: int = 0
    hidden_throws: int = 0
    last_hidden: Dice | None = None
    """For the seat's owner alone."""
    nudged: bool = False
    auto_roll: bool = False
    timeouts: int = 0
    left: bool = False
    left_unsettled: bool = False
    votes_to_stop: bool = False
    decisions: int = 0
    decisions_by_computer: int = 0

    @property
    def away(self) -> bool:
        return self.timeouts >= TIMEOUTS_UNTIL_AWAY and not self.left

    @property
    def forfeit(self) -> bool:
        absent = self.decisions_by_computer > max(2, self.decisions / 3)
        return self.left_unsettled or absent


class Play:
    __slots__ = ("claimed", "log", "match", "moves", "outcome", "recent", "seats", "version")

    def __init__(self, match: Match[Game]) -> None:
        self.match = match
        self.log: list[Entry] = []
        self.moves = 0
        self.version = 0
        """Counts the entries that show on the board."""
        self.seats = [Attendance() for _ in match.game.seats]
        self.recent: tuple[Event, ...] = ()
        self.outcome: list[Event] = []
        self.claimed: tuple[int, ...] = ()
        """Who claimed the win, and the seats that were settled above them by then."""

    @property
    def game(self) -> Game:
        return self.match.game

    @property
    def owes_a_result(self) -> bool:
        """Somebody has played their part and gone, so the rest may not call the game off."""
        return any(seat.left and not seat.left_unsettled for seat in self.seats)

    def apply(self, entry: Entry) -> list[Event]:
        self.log.append(entry)
        self.version += entry.act not in _UNSEEN
        events = self._move(entry) if entry.move else self._note(entry)
        self.recent = (*self.recent, *events)[-RECENT_EVENTS:]
        self.outcome = [event for event in events if event.outcome] or self.outcome
        return events

    def must_throw(self, seat: int) -> bool:
        return self.game.choices(seat)[0] == THROW

    def _move(self, entry: Entry) -> list[Event]:
        seat, act, move = entry
        attendance = self.seats[seat]
        before = self.game.actors()
        decided = len(self.match.decisions[seat])
        events = self.match.play(seat, move)
        self.moves += 1
        attendance.last_moved = self.moves
        hidden = self.match.view(seat).hidden
        if hidden and hidden is not attendance.last_hidden:
            attendance.last_hidden = hidden
            attendance.hidden_throws += 1
        if len(self.match.decisions[seat]) > decided and events and not self.claimed:
            attendance.decisions += 1
            attendance.decisions_by_computer += act in (Act.TIMEOUT, Act.STAND_IN)
        for actor in self.game.actors():
            if actor == seat or actor not in before:
                self.seats[actor].decision_opened = self.moves
                if actor != seat or self.must_throw(actor):
                    self.seats[actor].nudged = False
        if act is Act.MOVE:
            attendance.timeouts = 0
            for anyone in self.seats:
                anyone.votes_to_stop = False
        elif act is Act.TIMEOUT:
            attendance.timeouts += 1
            return [Event("table-away" if attendance.away else "table-timeout", seat, {}), *events]
        return events

    def _note(self, entry: Entry) -> list[Event]:
        seat, act, _ = entry
        attendance = self.seats[seat]
        match act:
            case Act.LEAVE:
                attendance.left = True
                attendance.left_unsettled = not self.game.is_done(seat)
            case Act.RETURN:
                attendance.timeouts = 0
            case Act.CLAIM:
                places = self.game.result().places
                ahead = (it for it in self.game.seats if places[it] < places[seat])
                self.claimed = (seat, *filter(self.game.is_done, ahead))
            case Act.VOTE_TO_STOP:
                attendance.votes_to_stop = True
                return []
            case Act.AUTO_ROLL_ON | Act.AUTO_ROLL_OFF:
                attendance.auto_roll = act is Act.AUTO_ROLL_ON
            case Act.NUDGE:
                attendance.nudged = True
                return []
            case _:
                raise ValueError(f"{act} needs a move")
        return [] if act in _UNSEEN else [Event(f"table-{act}", seat, {})]
