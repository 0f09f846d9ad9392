"""A cup: several games in a row for the same company, with points by place."""

from dataclasses import replace

from engine.games import GAMES
from engine.port import PersonId
from engine.store.rows import Arrival, Cup, Header, Participant
from engine.tables import company, lobby, moves, programme
from engine.tables.attendance import cup_goes_on, staying
from engine.tables.finishing import finishers
from engine.tables.table import Table

FEWEST_GAMES = 3
USUAL_GAMES = 5
MOST_GAMES = 10


def draw_first_game(table: Table) -> None:
    """Only at the start is it known how many the first game has to suit."""
    cup = table.header.cup
    if cup and cup.games[cup.played] is None:
        _draw_this_game(table, cup)


def concede(table: Table, person: PersonId, salt: str) -> None:
    """The last rival leaves between games by forfeiting the next, which crowns whoever stays."""
    begin_to_concede(table, salt)
    moves.leave(table, moves.own_seat(table, person))


def begin_to_concede(table: Table, salt: str) -> None:
    """Start the next game with whoever is there, so that it can be forfeited."""
    cup = table.header.cup
    assert cup
    if len(table.header.participants) < table.game_type.min_seats:
        _draw_this_game(table, cup)
    lobby.begin_game(table, salt)


def standings(table: Table) -> list[Participant]:
    """The participants by seat, with this finished game's points: one for each seat not above."""
    play, seats = table.play, finishers(table)
    assert play
    earned = [
        0 if it.forfeit or state.sits_out else len(seats) + 1 - it.rank
        for it, state in zip(seats, play.seats, strict=True)
    ]
    return [
        replace(
            participant,
            cup_points=participant.cup_points + earned[seat],
            arrival=_next_arrival(table, seat),
        )
        for seat, participant in enumerate(map(table.participant, play.game.seats))
    ]


def champions(table: Table) -> tuple[int, ...]:
    """The seats that have won the cup, if this finished game has ended it."""
    if not table.header.cup or cup_goes_on(table):
        return ()
    points = [participant.cup_points for participant in standings(table)]
    best = max((points[seat] for seat in staying(table)), default=0)
    return tuple(seat for seat in staying(table) if points[seat] == best)


def next_header(table: Table, now: float) -> Header | None:
    """The lobby for the cup's next game. It waits for a press, whose id will salt its dice."""
    header = table.header
    if not header.cup or not cup_goes_on(table):
        return None
    scored = standings(table)
    as_joined = tuple(scored[table.seated.index(position)] for position in range(len(scored)))
    gone = set(table.seated) - {table.seated[seat] for seat in staying(table)}
    advanced = replace(header.cup, played=header.cup.played + 1)
    stayed = lobby.without_participants(replace(header, participants=as_joined, cup=advanced), gone)
    # The latecomers sit down before the draw, since the game has to suit them too.
    between = Table(table.home, replace(stayed, follows=header.id), table.randomness)
    between.boards = table.boards
    company.seat_the_waiting(between)
    participants, cup = between.header.participants, stayed.cup
    assert cup
    slug = programme.cup_games(cup, len(participants))[cup.played]
    options = table.home.settings.default_options.get(slug, {})
    return replace(
        lobby.new_header(table.randomness, now, slug, header.clock, options),
        level=header.level,
        turns=header.turns,
        participants=participants,
        waiting=between.header.waiting,
        follows=header.id,
        cup=_with_game(cup, slug),
    )


def _next_arrival(table: Table, seat: int) -> Arrival:
    """Asking for the next game ends an absence with this one."""
    assert table.play
    arrival = table.play.seats[seat].next_arrival
    is_back = arrival.is_away and table.has_waiting(table.participant(seat).person)
    return Arrival.JOINED if is_back else arrival


def _draw_this_game(table: Table, cup: Cup) -> None:
    undrawn = _with_game(cup, None)
    slug = programme.cup_games(undrawn, len(table.header.participants))[cup.played]
    table.revise(
        game=slug,
        rules_version=GAMES[slug].rules_version,
        options=lobby.all_options(slug, table.home.settings.default_options.get(slug, {})),
        cup=_with_game(cup, slug),
    )


def _with_game(cup: Cup, slug: str | None) -> Cup:
    return replace(cup, games=(*cup.games[: cup.played], slug, *cup.games[cup.played + 1 :]))
