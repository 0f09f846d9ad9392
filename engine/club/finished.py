"""A finished game, as a table hands it to the club."""

from dataclasses import dataclass

from engine.port import Chat
from engine.rules.record import Record


@dataclass(frozen=True, slots=True)
class Finisher:
    name: str
    person_id: str | None
    """None for a computer, a forgotten person and a guest from another chat."""
    computer: bool
    place: int
    """By the rules alone."""
    score: int
    forfeit: bool
    rank: int
    """Among all seats, with forfeits last. Rank 1 without a forfeit is a win."""
    guest: bool = False
    """A person who sat down from another chat."""

    @property
    def won(self) -> bool:
        return self.rank == 1 and not self.forfeit


@dataclass(frozen=True, slots=True)
class FinishedGame:
    table_id: str
    chat: Chat
    timezone: str
    ended_at: float
    game: str
    default_options: bool
    claimed: bool
    """The computer played the rest of the game out for everybody."""
    seats: tuple[Finisher, ...]
    record: Record
    champions: tuple[int, ...] = ()
    """If this was a cup's last game, the seats that won the cup."""
    board: int = 0
    """The number of the chat's board. A table that several chats share has a result in each."""

    def people(self) -> list[int]:
        return [seat for seat, it in enumerate(self.seats) if not it.computer]

    def rated(self) -> list[int]:
        """The seats between which ratings move. It takes two people from this chat."""
        own = [seat for seat in self.people() if not self.seats[seat].guest]
        return own if len(own) > 1 else []

    def known(self) -> dict[int, str]:
        """The ids of the people who have not been forgotten, by seat."""
        return {seat: it.person_id for seat, it in enumerate(self.seats) if it.person_id}

    def contenders(self) -> list[int]:
        """The seats that can earn a feat or a record: it takes two people who play to the end."""
        stayed = [seat for seat in self.people() if not self.seats[seat].forfeit]
        if self.claimed or len(stayed) < 2:
            return []
        return [seat for seat in stayed if self.seats[seat].person_id]
