"""What people can do at a table before its game starts."""

from collections.abc import Collection
from dataclasses import replace

from engine.games import DEFINITIONS, GAMES
from engine.port import Person, PersonId
from engine.rules.game import MAX_SEATS
from engine.rules.options import Options, read_options
from engine.store.rows import Arrival, Cup, Ending, Header, Participant
from engine.strategy.base import Level
from engine.tables import attendance
from engine.tables.randomness import Randomness
from engine.tables.refusal import Refusal
from engine.tables.replay import replay
from engine.tables.table import SLOW_CLOCK, ChatState, Table

STORED_NAME_LENGTH = 64
# After this many seconds without a press from the host, anybody seated may arrange the lobby.
HOST_SILENCE = 120
COMPUTER_NAMES = (
    *("Pepa", "Máňa", "Franta", "Božena", "Lojza", "Růža", "Tonda", "Zdena", "Venca", "Jarka"),
    *("Ferda", "Líba", "Míra", "Anča", "Standa", "Bára", "Olda", "Věra", "Ruda", "Dáša"),
)


def new_header(
    randomness: Randomness, now: float, slug: str, clock: int, options: Options
) -> Header:
    game_type = GAMES[slug]
    return Header(
        id=randomness.table_id(),
        game=slug,
        rules_version=game_type.rules_version,
        options=all_options(slug, options),
        clock=clock,
        level=Level.REGULAR.value,
        secret=randomness.secret(),
        opened_at=now,
        participants=(),
    )


def all_options(slug: str, chosen: Options) -> Options:
    """Defaults too, so that no later release's can change a table. Retired options drop out."""
    known = GAMES[slug].options
    kept = {name: value for name, value in chosen.items() if name in known}
    return GAMES[slug].defaults() | read_options(known, kept)


def chooses_length(slug: str, chosen: Options) -> bool:
    return bool(DEFINITIONS[slug].short_form.keys() & chosen.keys())


def tables_alike(chat_state: ChatState, clock: int, but: Table | None = None) -> list[Table]:
    """Those that share the chat's allowance with a table of that clock."""
    shared = chat_state.shared_tables()
    live = (it for it in shared if not it.header.ending or _awaits_next_lobby(it))
    return [it for it in live if it.is_slow == (clock >= SLOW_CLOCK) and it is not but]


def has_room(chat_state: ChatState, clock: int, but: Table | None = None) -> bool:
    return len(tables_alike(chat_state, clock, but)) < chat_state.traits.tables_per_chat


def check_room(chat_state: ChatState, clock: int, but: Table | None = None) -> None:
    if not has_room(chat_state, clock, but):
        raise Refusal("refusal-tables", limit=chat_state.traits.tables_per_chat)


def check_allowance(
    chat_state: ChatState, person: PersonId, clock: int, but: Table | None = None
) -> None:
    check_room(chat_state, clock, but)
    alike = tables_alike(chat_state, clock, but)
    if clock >= SLOW_CLOCK and any(it.in_lobby and it.host == person for it in alike):
        raise Refusal("refusal-slow-lobby")


def ties_down(table: Table, person: PersonId) -> bool:
    """Whether this table keeps the person from sitting down at another."""
    if table.is_slow or not table.has(person) or was_brought(table, person):
        return False
    if table.header.ending:
        return _awaits_next_lobby(table)
    play, seat = table.play, table.seat_of(person)
    if seat is None or not play or attendance.cup_goes_on(table):
        return True
    return not (play.claimed or play.match.is_done(seat))


def was_brought(table: Table, person: PersonId) -> bool:
    """Whether the person has a seat in this lobby that they have not asked for."""
    seated = table.header.participants if table.in_lobby else ()
    return any(it.person == person and it.arrival is Arrival.BROUGHT for it in seated)


def is_away(table: Table, person: PersonId) -> bool:
    """Whether the cup's next game would begin with the computer in the person's seat."""
    seated = table.header.participants if table.in_lobby else ()
    return any(it.person == person and it.arrival.is_away for it in seated)


def is_alone(table: Table, person: PersonId) -> bool:
    """Whether nobody else has chosen this lobby, and nothing has been played for it yet."""
    seated = table.header.participants
    people = [it.person for it in seated if not it.computer and it.arrival is Arrival.JOINED]
    return table.in_lobby and not table.cup_has_begun and people == [person]


def table_tying_down(
    chat_state: ChatState, person: PersonId, but: Table | None = None
) -> Table | None:
    tables = (table for table in chat_state.shared_tables() if table is not but)
    return next((table for table in tables if ties_down(table, person)), None)


def why_tied_down(table: Table) -> str:
    """The message for somebody whom this table keeps from another."""
    return "refusal-waiting-elsewhere" if table.in_lobby else "refusal-elsewhere"


def seat_limits(table: Table) -> tuple[int, int]:
    cup = table.header.cup
    if cup is None:
        return table.game_type.min_seats, table.game_type.max_seats
    picked = [GAMES[slug] for slug in cup.games[cup.played :] if slug]
    fewest = max([2, *(game.min_seats for game in picked)])
    return fewest, min([MAX_SEATS, *(game.max_seats for game in picked)])


def join(table: Table, who: Person, chat_state: ChatState, now: float) -> None:
    """Seat a person from the chat where they asked."""
    _check_open(table)
    person = PersonId(chat_state.chat.platform, who.id)
    if who.anonymous:
        raise Refusal("refusal-anonymous")
    if table.has(person):
        raise Refusal("refusal-seated")
    if person in table.unseated:
        raise Refusal("refusal-unseated")
    _check_free(table, chat_state, person)
    is_full = len(table.header.participants) >= seat_limits(table)[1]
    if is_full and count_computers(table) and not table.cup_has_begun:
        _drop_last_computer(table)
    _seat(table, new_participant(table, who, chat_state))
    stop_waiting(table, person)
    note_activity(table, person, now)


def new_participant(table: Table, who: Person, chat_state: ChatState) -> Participant:
    person = PersonId(chat_state.chat.platform, who.id)
    guest_chat = None if chat_state is table.home else chat_state.chat.key
    return Participant(_storable(who.name), person, guest_chat=guest_chat)


def confirm(table: Table, person: PersonId) -> None:
    """Somebody who was brought along or away has pressed, and is now seated like anybody."""
    if was_brought(table, person):
        _check_free(table, _chat_of(table, person), person)
    if was_brought(table, person) or is_away(table, person):
        _set_arrival(table, person, Arrival.JOINED)


def step_away(table: Table, person: PersonId) -> None:
    """Only between a cup's games, since leaving any other lobby costs nothing."""
    if is_away(table, person):
        raise Refusal("refusal-away-already")
    if not (table.cup_has_begun and table.has(person)) or was_brought(table, person):
        raise Refusal("refusal-no-game")
    _set_arrival(table, person, Arrival.STEPPED_AWAY)


def come_back(table: Table, person: PersonId) -> None:
    if not is_away(table, person):
        raise Refusal("refusal-not-away")
    confirm(table, person)


def stop_waiting(table: Table, person: PersonId) -> bool:
    """Returns whether the person was waiting for the next game."""
    others = tuple(it for it in table.header.waiting if it.person != person)
    if was_waiting := others != table.header.waiting:
        table.revise(waiting=others)
    return was_waiting


def leave(table: Table, person: PersonId, now: float) -> None:
    check_seated(table, person)
    host = table.host
    remove(table, {table.position_of(person)})
    if table.host != host:
        table.host_seen_at = now


def unseat(table: Table, person: PersonId) -> None:
    remove(table, {table.position_of(person)})
    table.unseated |= {person}


def remove(table: Table, positions: Collection[int | None]) -> None:
    """Take participants out of a lobby, which closes when no person is left."""
    header = without_participants(table.header, positions)
    table.revise(participants=header.participants, cup=header.cup)
    if table.in_lobby and all(participant.computer for participant in header.participants):
        table.revise(ending=Ending.CANCELLED)


def without_participants(header: Header, positions: Collection[int | None]) -> Header:
    """The others keep their order, and in a cup that has begun their numbers among namesakes."""
    kept = [it for it in range(len(header.participants)) if it not in positions]
    cup, names = header.cup, [participant.name for participant in header.participants]
    if cup and cup.played:
        counted = [names[: position + 1].count(name) for position, name in enumerate(names)]
        numbers = [*cup.numbers, *counted[len(cup.numbers) :]]
        cup = replace(cup, numbers=tuple(numbers[it] for it in kept))
    return replace(header, participants=tuple(header.participants[it] for it in kept), cup=cup)


def note_activity(table: Table, person: PersonId, now: float) -> None:
    if person == table.host:
        table.host_seen_at = now


def arrange(table: Table, person: PersonId, now: float, *, leads_on: bool = False) -> None:
    """Check that the person may arrange the lobby: its host, or anybody once the host is silent.

    After an earlier game, a press that `leads_on` to the next one is anybody's to make.
    """
    check_seated(table, person)
    note_activity(table, person, now)
    is_anybodys = (leads_on and table.header.follows) or now - table.host_seen_at >= HOST_SILENCE
    if person != table.host and not is_anybodys:
        raise Refusal("refusal-lobby-is-hosts")
    confirm(table, person)


def check_may_unseat(table: Table, person: PersonId) -> None:
    check_seated(table, person)
    _check_cup_not_begun(table.header.cup)
    if person != table.host:
        raise Refusal("refusal-unseating-is-hosts")


def guests(table: Table) -> dict[int, PersonId]:
    """The seated people other than the host, by position."""
    ids = enumerate(participant.person for participant in table.header.participants)
    return {position: it for position, it in ids if it and it != table.host}


def close(table: Table, person: PersonId) -> None:
    """The host may call a lobby off, but not a cup that others are winning."""
    check_seated(table, person)
    if not table.is_practice and (table.cup_has_begun or table.host != person):
        raise Refusal("refusal-just-leave")
    table.revise(ending=Ending.STOPPED)


def count_computers(table: Table) -> int:
    return sum(participant.computer for participant in table.header.participants)


def add_computer(table: Table) -> None:
    taken = {participant.name for participant in table.header.participants}
    names = (f"🤖{name}" for name in COMPUTER_NAMES)
    _seat(table, Participant(next((it for it in names if it not in taken), "🤖"), computer=True))


def remove_computer(table: Table) -> None:
    _check_cup_not_begun(table.header.cup)
    if not count_computers(table):
        raise Refusal("refusal-stale")
    _drop_last_computer(table)


def set_options(table: Table, options: Options) -> None:
    header = table.header
    table.revise(
        options={**header.options, **read_options(table.game_type.options, options)},
        length_chosen=header.length_chosen or chooses_length(header.game, options),
    )


def set_clock(table: Table, person: PersonId, clock: int) -> None:
    if person != table.host or table.cup_has_begun:
        raise Refusal("refusal-clock-is-hosts")
    check_allowance(_chat_of(table, person), person, clock, but=table)
    for board in table.shared_boards():
        check_room(board.chat_state, clock, but=table)
    for it in table.header.participants:
        busy = it.person and table_tying_down(table.chat_for(it), it.person, but=table)
        if busy and clock < SLOW_CLOCK:
            raise Refusal("refusal-someone-elsewhere")
    table.revise(clock=clock)


def start(table: Table, salt: str) -> None:
    fewest = seat_limits(table)[0]
    if len(table.header.participants) < fewest:
        raise Refusal("refusal-too-few", seats=fewest)
    begin_game(table, salt)


def begin_game(table: Table, salt: str) -> None:
    table.revise(salt=salt, invitation=None)
    table.play = replay(table.header, [], table.randomness)


def check_seated(table: Table, person: PersonId) -> None:
    _check_open(table)
    if not table.has(person):
        raise Refusal("refusal-join-first")


def _awaits_next_lobby(table: Table) -> bool:
    """Whether a cup game's end is being committed, after which its next lobby opens."""
    committing = table.header.ending is Ending.FINISHED and table.changing
    return committing and attendance.cup_goes_on(table)


def _chat_of(table: Table, person: PersonId) -> ChatState:
    return table.chat_for(next(it for it in table.header.participants if it.person == person))


def _check_open(table: Table) -> None:
    if not table.in_lobby:
        raise Refusal("refusal-over" if table.header.ending else "refusal-started")


def _check_free(table: Table, chat_state: ChatState, person: PersonId) -> None:
    if not table.is_slow and (other := table_tying_down(chat_state, person)):
        raise Refusal(why_tied_down(other), game=other.game_type.name)


def _set_arrival(table: Table, person: PersonId, arrival: Arrival) -> None:
    seated = table.header.participants
    changed = (replace(it, arrival=arrival) if it.person == person else it for it in seated)
    table.revise(participants=tuple(changed))


def _check_cup_not_begun(cup: Cup | None) -> None:
    if cup and cup.played:
        raise Refusal("refusal-cup-begun")


def _seat(table: Table, participant: Participant) -> None:
    most = seat_limits(table)[1]
    if len(table.header.participants) >= most:
        raise Refusal("refusal-full", seats=most)
    table.revise(participants=(*table.header.participants, participant))


def _drop_last_computer(table: Table) -> None:
    participants = list(table.header.participants)
    participants.remove([participant for participant in participants if participant.computer][-1])
    table.revise(participants=tuple(participants))


def _storable(name: str) -> str:
    """Databases refuse NUL and lone surrogates, which JSON can carry."""
    return name[:STORED_NAME_LENGTH].encode(errors="ignore").decode().replace("\0", "")
