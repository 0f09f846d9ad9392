"""Keeping people together from one game to the next, and letting latecomers in."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from engine.games import GAMES
from engine.port import Person, PersonId
from engine.rules.game import MAX_SEATS
from engine.rules.options import Options
from engine.store.rows import Arrival, Cup, Ending, Participant
from engine.tables import attendance, lobby
from engine.tables.refusal import Refusal
from engine.tables.table import ChatState, Table

# For this many seconds after a game, or two of its clocks, its people are taken to be around.
STAYS_FOR = 3 * 3600


def sequel_of(chat_state: ChatState, table_id: str) -> Table | None:
    return next((it for it in chat_state.open_tables() if it.header.follows == table_id), None)


def is_still_around(previous: Table, now: float) -> bool:
    """An old button must not call people to a table, nor one of a table that they abandoned."""
    header = previous.header
    if header.ending not in (Ending.FINISHED, Ending.STOPPED) or header.ended_at is None:
        return False
    return now - header.ended_at <= max(STAYS_FOR, 2 * header.clock)


def size(previous: Table, opener: PersonId) -> int:
    """How many seats the next game needs, if everybody comes."""
    people = (*map(previous.participant, _stayed(previous)), *previous.header.waiting)
    ids = {opener, *(it.person for it in people if it.person)}
    return len(ids) + lobby.count_computers(previous)


def chats_that_stayed(previous: Table) -> set[str]:
    """The keys of the chats that have somebody to bring along."""
    people = (*map(previous.participant, _stayed(previous)), *previous.header.waiting)
    return {it.guest_chat or previous.home.key for it in people if it.person}


def bring_along(table: Table, previous: Table) -> None:
    """Seat those who were there at the end. If seats are short, latecomers and winners go first."""

    def moved(people: Iterable[Participant]) -> list[Participant]:
        keys = ((it, it.guest_chat or previous.home.key) for it in people)
        return [replace(it, guest_chat=None if at == table.home.key else at) for it, at in keys]

    play, waiting, seats = previous.play, moved(previous.header.waiting), _stayed(previous)
    as_joined = moved(map(previous.participant, sorted(seats, key=previous.seated.__getitem__)))
    if play and play.game.over:
        seats.sort(key=attendance.ranks(play).__getitem__)
    people = [*as_joined, *waiting]
    if len(table.header.participants) + len(_free(table, people)) > lobby.seat_limits(table)[1]:
        people = [*waiting, *moved(map(previous.participant, seats))]
    table.revise(waiting=tuple(_arriving(it, Arrival.WAITING) for it in _free(table, people)))
    seat_the_waiting(table)


def seat_the_waiting(table: Table) -> None:
    """As many as there is room for, in a lobby. The others wait for the game after."""
    waiting = _free(table, table.header.waiting)
    room = max(lobby.seat_limits(table)[1] - len(table.header.participants), 0)
    brought = (_arriving(it, Arrival.BROUGHT) for it in waiting[:room])
    table.revise(participants=(*table.header.participants, *brought), waiting=tuple(waiting[room:]))


def is_too_late(table: Table, person: PersonId) -> bool:
    """Whether the game has begun, or is one of a cup and has no seat for the person."""
    is_full = len(table.header.participants) >= lobby.seat_limits(table)[1]
    return not table.in_lobby or (table.cup_has_begun and is_full and not table.has(person))


def ask_for_next_game(table: Table, who: Person, chat_state: ChatState) -> None:
    if table.header.ending:
        raise Refusal("refusal-over")
    person, waiting = PersonId(chat_state.chat.platform, who.id), table.header.waiting
    if who.anonymous:
        raise Refusal("refusal-anonymous")
    # Somebody who has left or is away is not brought along unless they ask.
    if table.seat_of(person) in _stayed(table):
        raise Refusal("refusal-coming-along")
    if table.has_waiting(person):
        return
    if len(waiting) >= MAX_SEATS:
        raise Refusal("refusal-full", seats=MAX_SEATS)
    latecomer = lobby.new_participant(table, who, chat_state)
    table.revise(waiting=(*waiting, replace(latecomer, arrival=Arrival.WAITING)))


def change_game(table: Table, slug: str, chosen: Options, cup: Cup | None = None) -> None:
    """Turn a lobby to another game. Computers make room first, then people who were brought."""
    if table.cup_has_begun:
        raise Refusal("refusal-stale")
    options = {**table.home.settings.default_options.get(slug, {}), **chosen}
    table.revise(
        game=slug,
        rules_version=GAMES[slug].rules_version,
        options=lobby.all_options(slug, options),
        length_chosen=lobby.chooses_length(slug, chosen),
        cup=cup,
    )
    table.shows_options, table.picker = False, None
    computers = lobby.count_computers(table)
    people = [it for it in table.header.participants if not it.computer]
    most = lobby.seat_limits(table)[1]
    brought = [it for it in people if it.arrival is Arrival.BROUGHT]
    room = most - (len(people) - len(brought))
    if room < 0:
        raise Refusal("refusal-full", seats=most)
    table.revise(
        participants=tuple(it for it in people if it not in brought[room:]),
        waiting=(*(_arriving(it, Arrival.WAITING) for it in brought[room:]), *table.header.waiting),
    )
    seat_the_waiting(table)
    add_computers_that_fit(table, computers)


def add_computers_that_fit(table: Table, count: int) -> None:
    for _ in range(min(count, lobby.seat_limits(table)[1] - len(table.header.participants))):
        lobby.add_computer(table)


def drop_the_busy(table: Table) -> None:
    """Before a start: somebody who was brought along may have sat down elsewhere since."""
    seated = enumerate(table.header.participants)
    if busy := {at for at, it in seated if it.arrival is Arrival.BROUGHT and _is_busy(table, it)}:
        lobby.remove(table, busy)


def _stayed(table: Table) -> list[int]:
    return [seat for seat in table.people() if table.play and not table.play.seats[seat].away]


def _free(table: Table, people: Sequence[Participant]) -> list[Participant]:
    """Those who can be given a seat: not forgotten, not seated, and in a chat that shows it."""
    shown_in = {it.chat_state.key for it in table.shared_boards()}
    # Somebody who asked for the next game and then came back to this one is listed twice.
    return [
        it
        for it in {it.person: it for it in people}.values()
        if it.person and (it.guest_chat or table.home.key) in shown_in
        if not (table.has(it.person) or _is_busy(table, it))
    ]


def _is_busy(table: Table, participant: Participant) -> bool:
    if table.is_slow or not participant.person:
        return False
    there = table.chat_for(participant).shared_tables()
    tables = (it for it in there if it.id != table.header.follows)
    return any(lobby.ties_down(it, participant.person) for it in tables if it is not table)


def _arriving(participant: Participant, arrival: Arrival) -> Participant:
    return replace(participant, arrival=arrival, cup_points=0)
