"""Playing all the turns of a round at once, in a game whose turns are independent.

Each seat plays on a copy of the game as the round found it, in which it sits first. When the last
has finished, the same moves are made in the game itself, in seat order. A seat's dice do not
depend on the others' moves, so the record is that of a game played in order.
"""

import pickle
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import TypeVar

from engine.rules.dice import DiceSource
from engine.rules.events import Event
from engine.rules.game import Game
from engine.rules.match import IllegalMove, Match, SeatView

T = TypeVar("T")

FIRST = 0


def seats_seen_from(seat: int, seats: int) -> list[int]:
    """The table's seats in the order that they have in one seat's copy of the game."""
    return [seat, *(it for it in range(seats) if it != seat)]


@dataclass(frozen=True, slots=True)
class _DiceOfSeat:
    """A seat's dice from where the round has found them, for the first seat of its copy."""

    source: DiceSource
    seat: int
    used: int

    def face(self, seat: int, index: int) -> int:
        return self.source.face(self.seat, self.used + index)


@dataclass(slots=True)
class SeatTurn:
    """One seat's turn of a round. Its events bear the seat's number at the table."""

    copy: Match[Game]
    score_before: int
    moves: dict[int, str] = field(default_factory=dict)
    """By their numbers among all the moves of the match."""
    events: list[Event] = field(default_factory=list)
    last_events: list[Event] = field(default_factory=list)
    """Those of its latest move."""

    @property
    def is_over(self) -> bool:
        return FIRST not in self.copy.actors()

    @property
    def points(self) -> int:
        return self.copy.game.scores[FIRST] - self.score_before


class SimultaneousMatch(Match[Game]):
    """Its `game` holds whole rounds only, so it is safe to show to those who are still playing."""

    __slots__ = ("_counted", "_dice", "_moves", "last_round", "round", "round_end", "turns")

    def __init__(self, game: Game, dice: DiceSource) -> None:
        assert game.has_independent_turns and len(game.seats) > 1
        super().__init__(game, dice)
        self._dice = dice
        self._moves = 0
        self._counted: list[int] = []
        self.round = 1
        self.turns = self._new_turns()
        self.last_round: list[SeatTurn] = []
        """Its turns that have counted, by seat."""
        self.round_end: list[Event] = []
        """The events of the last move that has been counted, with what its round came to."""

    def view(self, seat: int) -> SeatView[Game]:
        """The seat is `FIRST` in what it sees."""
        return self.turns[seat].copy.view(FIRST)

    def actors(self) -> Sequence[int]:
        return [seat for seat, turn in enumerate(self.turns) if not turn.is_over]

    def must_throw(self, seat: int) -> bool:
        return self.turns[seat].copy.must_throw(FIRST)

    def safe_throw(self, seat: int) -> str | None:
        return self.turns[seat].copy.safe_throw(FIRST)

    def is_done(self, seat: int) -> bool:
        return self.turns[seat].copy.is_done(FIRST)

    def count_decisions(self, seat: int) -> int:
        uncounted = 0 if self.game.over else self.turns[seat].copy.count_decisions(FIRST)
        return super().count_decisions(seat) + uncounted

    def as_counted(self, moves: Sequence[T]) -> Sequence[T]:
        return [moves[number] for number in self._counted]

    def legal(self, seat: int, written: str) -> str | None:
        return self.turns[seat].copy.legal(FIRST, written)

    def forced(self) -> tuple[int, str] | None:
        for seat, turn in enumerate(self.turns):
            if turn.moves and not turn.is_over and (forced := turn.copy.forced()):
                return seat, forced[1]
        return None

    def play(self, seat: int, written: str) -> list[Event]:
        """The events are for the seat alone, since the others may have yet to play."""
        turn, move = self.turns[seat], self.legal(seat, written)
        if move is None:
            raise IllegalMove(seat, written)
        turn.last_events = [replace(it, seat=seat) for it in turn.copy.play(FIRST, move)]
        turn.events += turn.last_events
        turn.moves[self._moves] = move
        self._moves += 1
        if not self.actors():
            self._count_round()
        return turn.last_events

    def _count_round(self) -> None:
        self.last_round = []
        for seat, turn in enumerate(self.turns):
            if not self.game.over:
                self.last_round.append(turn)
            for number, move in turn.moves.items():
                # In a race, the turns after the winner's would never have been played.
                if not self.game.over:
                    self.round_end = self._play_legal(seat, move)
                    self._counted.append(number)
        if not self.game.over:
            self.round += 1
            self.turns = self._new_turns()

    def _new_turns(self) -> list[SeatTurn]:
        # Twenty deep copies of a full scorecard would hold up other tables. This is far quicker.
        stored, turns = pickle.dumps(self.game), []
        for seat in self.game.seats:
            game: Game = pickle.loads(stored)
            game.reseat(seats_seen_from(seat, len(game.seats)))
            dice = _DiceOfSeat(self._dice, seat, len(self.thrown(seat)))
            turns.append(SeatTurn(Match(game, dice), game.scores[FIRST]))
        return turns
