"""All that a move can do outside its game's state: throw dice and tell what happened."""

from engine.rules.dice import DiceSource
from engine.rules.events import Dice, Event, Fact


class Tray:
    """Hidden rolls stay here, never in a game's state, so that state is safe to show anyone."""

    __slots__ = ("_source", "events", "hidden", "thrown")

    def __init__(self, source: DiceSource, seats: int) -> None:
        self._source = source
        self.thrown = [bytearray() for _ in range(seats)]
        self.hidden: dict[int, Dice] = {}
        self.events: list[Event] = []

    def throw(self, seat: int, count: int) -> Dice:
        thrown = self.thrown[seat]
        dice = Dice(self._source.face(seat, len(thrown) + index) for index in range(count))
        thrown.extend(dice)
        return dice

    def throw_one(self, seat: int) -> int:
        return self.throw(seat, 1)[0]

    def throw_hidden(self, seat: int, count: int) -> None:
        """Throw under the cup. There is one cup, so whatever lay under it is gone unseen."""
        self.hidden = {seat: self.throw(seat, count)}

    def uncover(self, seat: int) -> Dice:
        return self.hidden.pop(seat)

    def tell(self, kind: str, seat: int | None = None, /, **facts: Fact) -> None:
        self.events.append(Event(kind, seat, facts))

    def announce(self, kind: str, seat: int | None = None, /, **facts: Fact) -> None:
        """Tell the outcome of a round."""
        self.events.append(Event(kind, seat, facts, outcome=True))
