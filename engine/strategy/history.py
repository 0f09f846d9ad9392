"""A finished game, to be walked through again move by move."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from typing import NamedTuple, Self

from engine.rules.dice import ListedDice
from engine.rules.game import Game
from engine.rules.match import Match, SeatView
from engine.rules.record import Record, replay
from engine.rules.simultaneous import SimultaneousMatch


class Step(NamedTuple):
    seat: int
    move: str
    own: bool = True
    """False if the computer made it for an absent person."""
    judged: bool = True
    """False for a throw that risked nothing and was made unasked."""


@dataclass(frozen=True, slots=True)
class History:
    ended: Game
    dice: tuple[str, ...]
    steps: tuple[Step, ...]
    """Every move, Rolls and forced ones too."""
    together: bool = False
    """Whether each round's turns were played at once, so that nobody saw the earlier seats'."""

    @classmethod
    def of(cls, match: Match[Game], steps: Iterable[Step]) -> Self:
        game = match.game
        assert game.over, "a history holds the hidden rolls"
        dice = tuple(map(match.thrown, game.seats))
        return cls(game, dice, tuple(steps), isinstance(match, SimultaneousMatch))

    @classmethod
    def from_record(cls, record: Record, games: Mapping[str, type[Game]]) -> Self:
        """Raises `RecordError` for a record that does not replay."""
        steps = []

        def note(match: Match[Game], seat: int, written: str) -> None:
            steps.append(Step(seat, match.legal(seat, written) or written))

        return cls.of(replay(record, games, note).match, steps)

    def replay(self) -> Iterator[tuple[SeatView[Game], Step]]:
        """Each step, with what its maker saw. A view is good only until the next is asked for."""
        ended = self.ended
        game = type(ended)(len(ended.seats), ended.changed_options(), ended.version)
        match = (SimultaneousMatch if self.together else Match)(game, ListedDice(self.dice))
        for step in self.steps:
            yield match.view(step.seat), step
            match.play(step.seat, step.move)
