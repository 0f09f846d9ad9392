"""A game at a table: the facts that follow from its log. `attendance` has the rules about them."""

from dataclasses import dataclass

from engine.rules.events import Dice, Event
from engine.rules.game import Game
from engine.rules.match import Match
from engine.rules.simultaneous import SimultaneousMatch
from engine.store.rows import Act, Arrival, Entry

RECENT_EVENTS = 6
# Today one timeout counts as this many. Games from release 1.0.0 still count them one by one.
TIMEOUTS_UNTIL_AWAY = 2
FOR_THE_ABSENT = frozenset({Act.TIMEOUT, Act.TIMEOUT_AWAY, Act.STAND_IN})
# Stored boards were numbered without these, so whoever logs one asks for the redraw.
_UNSEEN = frozenset({Act.AUTO_ROLL_ON, Act.AUTO_ROLL_OFF, Act.AUTO_ROLL_KEPT, Act.HINT})
_TAKING_PART = frozenset(
    {Act.MOVE, Act.RETURN, Act.VOTE_TO_STOP, Act.VOTE_TO_PAUSE, Act.AUTO_ROLL_ON, Act.AUTO_ROLL_OFF}
)
_STAYING_OUT = FOR_THE_ABSENT | {Act.LEAVE}


def is_about_the_table(event: Event) -> bool:
    """Whether it tells who has come or gone, and is none of the game's own."""
    return event.kind.startswith("table-")


@dataclass(slots=True)
class SeatState:
    """How present a seat's owner has been."""

    decision_opened: int = 0
    """The number of moves made when the seat's latest decision came up."""
    last_moved: int = 0
    hidden_throws: int = 0
    last_hidden: Dice | None = None
    """For the seat's owner alone."""
    reminded_at: int = 0
    """The length of the log after the reminder of this decision, or 0 before one."""
    mid_turn: bool = False
    """The owner has made a move in this turn, which is not over."""
    auto_roll: bool = False
    plays_here_since: int = 0
    """The length of the log when the owner chose their chat's board over one of their own, or 0."""
    timeouts: int = 0
    """In a row. Going away at once counts as `TIMEOUTS_UNTIL_AWAY` of them."""
    missed_turn: bool = False
    """The owner has run out of time in this turn, whose other decisions do not count."""
    stepped_away: bool = False
    """The owner is away by choice."""
    votes_to_pause: bool = False
    on_break: bool = False
    """The owner has agreed to a pause, and is not back from it."""
    outstayed: bool = False
    """Another person has played on since the seat's owner fell silent."""
    away_at_claim: bool = False
    left: bool = False
    left_unsettled: bool = False
    cut_off: bool = False
    """The owner's chat has lost the table. The seat sits out there, and is a rival elsewhere."""
    votes_to_stop: bool = False
    decisions: int = 0
    decisions_by_computer: int = 0
    unconfirmed: bool = False
    """The owner was brought along, and has yet to press anything."""
    sits_out: bool = False
    """They had not when the computer took over. It is final, or they could wait for a lead."""

    @property
    def counts(self) -> bool:
        """Whether the result is the owner's, if the game ends as things stand."""
        return not (self.unconfirmed or self.sits_out)

    @property
    def stays_out(self) -> bool:
        """Whether the owner was brought along, and still leaves the seat to the computer."""
        return not self.counts and self.away

    @property
    def away(self) -> bool:
        return self.timeouts >= TIMEOUTS_UNTIL_AWAY and not self.left

    @property
    def next_arrival(self) -> Arrival:
        """How the owner comes to a cup's next game, which must not wait for them all over again."""
        if self.unconfirmed:
            return Arrival.BROUGHT
        if self.away:
            return Arrival.STEPPED_AWAY if self.stepped_away else Arrival.TIMED_OUT
        return Arrival.JOINED

    def arrive(self, arrival: Arrival) -> None:
        self.unconfirmed = arrival is Arrival.BROUGHT
        self.stepped_away = arrival is Arrival.STEPPED_AWAY
        self.timeouts = TIMEOUTS_UNTIL_AWAY if arrival.is_away else 0


class RunningGame:
    __slots__ = (
        "claimed",
        "has_paused",
        "has_switched",
        "latest",
        "log",
        "match",
        "moves",
        "outcome",
        "promoted",
        "recent",
        "seated",
        "seats",
        "stirred_at",
        "together",
        "version",
        "was_played",
    )

    def __init__(self, match: Match[Game], seated: tuple[int, ...]) -> None:
        self.match = match
        self.together = match if isinstance(match, SimultaneousMatch) else None
        self.seated = seated
        """For each seat, its participant's position in the header."""
        self.log: list[Entry] = []
        self.moves = 0
        self.stirred_at = 0
        """The length of the log at the last move, or at the start of a pause."""
        self.has_paused = False
        """There has been a pause since the last move."""
        self.has_switched = False
        """Somebody has pressed Auto-roll since the last move."""
        self.version = 0
        """Counts the entries that show on the board."""
        self.seats = [SeatState() for _ in match.game.seats]
        self.recent: tuple[Event, ...] = ()
        self.latest: list[Event] = []
        """The events of the last entry."""
        self.outcome: list[Event] = []
        self.was_played = False
        """Some person has made a move of their own."""
        self.claimed = False
        """The computer is finishing the game for everybody."""
        self.promoted: tuple[int, ...] = ()
        """The seats that a claim under release 1.0.0 put first. Empty in any later game."""

    @property
    def game(self) -> Game:
        return self.match.game

    def apply(self, entry: Entry) -> list[Event]:
        self.log.append(entry)
        self.version += entry.act not in _UNSEEN
        self._note_first_act(entry)
        events = self._move(entry) if entry.move else self._note(entry)
        if self.together:
            self._publish_together(self.together, events, bool(entry.move))
            return events
        self.recent = (*self.recent, *events)[-RECENT_EVENTS:]
        self.latest = events
        self.outcome = [event for event in events if event.outcome] or self.outcome
        return events

    def must_throw(self, seat: int) -> bool:
        return self.match.must_throw(seat)

    def _publish_together(self, match: SimultaneousMatch, events: list[Event], moved: bool) -> None:
        """A turn's own events stay with the match, and a new round begins with a clean log."""
        is_new_round = moved and not any(turn.moves for turn in match.turns)
        about_people = [it for it in events if is_about_the_table(it)]
        self.recent = (*(() if is_new_round else self.recent), *about_people)[-RECENT_EVENTS:]

    def _note_first_act(self, entry: Entry) -> None:
        state = self.seats[entry.seat]
        if state.unconfirmed and entry.act in _TAKING_PART | _STAYING_OUT:
            state.unconfirmed = False
            state.sits_out = entry.act in _STAYING_OUT or self.match.is_done(entry.seat)

    def _move(self, entry: Entry) -> list[Event]:
        seat, act, move = entry
        state = self.seats[seat]
        before = self.match.actors()
        decided = self.match.count_decisions(seat)
        events = self.match.play(seat, move)
        self.moves += 1
        self.stirred_at = len(self.log)
        self.has_paused = self.has_switched = False
        state.last_moved = self.moves
        hidden = self.match.view(seat).hidden
        if hidden and hidden is not state.last_hidden:
            state.last_hidden = hidden
            state.hidden_throws += 1
        if self.match.count_decisions(seat) > decided and events and act is not Act.SAFE_THROW:
            self._count_decision(state, act)
        state.missed_turn |= act is Act.TIMEOUT_AWAY
        state.mid_turn = act is Act.MOVE or (state.mid_turn and act not in FOR_THE_ABSENT)
        for actor in self.match.actors():
            if actor == seat or actor not in before:
                self._open_decision(actor, opens_turn=actor != seat or self.must_throw(actor))
        self._drop_votes()
        for at, anyone in enumerate(self.seats):
            anyone.votes_to_pause = anyone.votes_to_pause and not self.match.is_done(at)
        if act is Act.MOVE:
            self.was_played = True
            self._note_presence(state)
        elif act in (Act.TIMEOUT, Act.TIMEOUT_AWAY):
            state.timeouts += 1 if act is Act.TIMEOUT else TIMEOUTS_UNTIL_AWAY
            state.votes_to_pause = False
            return [Event("table-away" if state.away else "table-timeout", seat, {}), *events]
        return events

    def _open_decision(self, seat: int, opens_turn: bool) -> None:
        state = self.seats[seat]
        state.decision_opened = self.moves
        # A reminder that Auto-roll's throw has followed still stands, as nobody has answered it.
        if opens_turn or state.mid_turn:
            state.reminded_at = 0
        if opens_turn:
            state.mid_turn = state.missed_turn = False

    def _count_decision(self, state: SeatState, act: Act) -> None:
        """After a claim, whoever was there or had stepped away is credited for the rest."""
        if self.promoted or state.away_at_claim or state.missed_turn:
            return
        state.decisions += 1
        if act in FOR_THE_ABSENT and not self.claimed:
            state.decisions_by_computer += 1

    def _note_presence(self, present: SeatState) -> None:
        present.timeouts, present.missed_turn = 0, False
        present.stepped_away = present.on_break = present.votes_to_pause = False
        for state in self.seats:
            state.outstayed = state.timeouts > 0

    def _drop_votes(self) -> None:
        for state in self.seats:
            state.votes_to_stop = False

    def _note(self, entry: Entry) -> list[Event]:
        seat, act, _ = entry
        state = self.seats[seat]
        match act:
            case Act.LEAVE:
                state.left = True
                state.on_break = state.votes_to_pause = False
                played_out = self.claimed and not self.promoted
                state.left_unsettled = not (self.match.is_done(seat) or played_out)
                self._drop_votes()
            case Act.CUT_OFF:
                state.cut_off = state.counts
                state.left = state.sits_out = True
                state.unconfirmed = state.on_break = state.votes_to_pause = False
                self._drop_votes()
            case Act.STEP_AWAY:
                state.timeouts, state.stepped_away = TIMEOUTS_UNTIL_AWAY, True
                state.on_break = state.votes_to_pause = False
            case Act.RETURN:
                self._note_presence(state)
                state.reminded_at, state.mid_turn = 0, False
            case Act.VOTE_TO_PAUSE:
                state.votes_to_pause = True
                return []
            case Act.PAUSE:
                self.stirred_at, self.has_paused = len(self.log), True
                for anyone in self.seats:
                    anyone.on_break = anyone.votes_to_pause
                    anyone.votes_to_pause = anyone.mid_turn = False
                    anyone.reminded_at = 0
                return []
            case Act.RESUME:
                for anyone in self.seats:
                    anyone.on_break = False
            case Act.PLAY_OUT:
                self.claimed = True
                self._drop_votes()
                for anyone in self.seats:
                    anyone.away_at_claim = anyone.away and not anyone.stepped_away
            case Act.CLAIM_FIRST_PLACE:
                self._replay_claim_of_1_0_0(seat)
            case Act.VOTE_TO_STOP:
                state.votes_to_stop = True
                return []
            case Act.AUTO_ROLL_ON | Act.AUTO_ROLL_OFF | Act.AUTO_ROLL_KEPT:
                state.auto_roll = act is not Act.AUTO_ROLL_OFF
                self.has_switched |= act is not Act.AUTO_ROLL_KEPT
            case Act.NUDGE:
                state.reminded_at = len(self.log)
                return []
            case Act.PLAY_HERE | Act.PLAY_APART:
                state.plays_here_since = len(self.log) if act is Act.PLAY_HERE else 0
                return []
            case Act.HINT:
                pass
            case _:
                raise ValueError(f"{act} needs a move")
        return [] if act in _UNSEEN else [Event(f"table-{act}", seat, {})]

    def _replay_claim_of_1_0_0(self, seat: int) -> None:
        """That release ranked the claimant first, with the seats already settled above them.

        It also stopped counting decisions. The digests of its records depend on both.
        """
        places = self.game.result().places
        ahead = (it for it in self.game.seats if places[it] < places[seat])
        self.claimed, self.promoted = True, (seat, *filter(self.game.is_done, ahead))
