"""The rules of leaving, claiming, stopping, pausing and absence, as pure functions of a table.

Two aims shape them: nobody escapes a loss, and nobody is trapped or tricked into one.
"""

from engine.port import PersonId
from engine.rules.game import places_by
from engine.store.rows import Arrival, Participant
from engine.tables.running_game import RunningGame
from engine.tables.table import Table

# The computer may make this many of a seat's decisions, or a third of them if that is more.
TOLERATED_DECISIONS = 2
# In seconds.
REMIND_AFTER = 20
SHORTEST_WARNING = 10
LONGEST_BREAK = 10 * 60


def forfeits(play: RunningGame, seat: int) -> bool:
    """Whether the seat forfeits if the game ends as things stand."""
    state = play.seats[seat]
    tolerated = max(TOLERATED_DECISIONS, state.decisions / 3)
    return state.counts and (state.left_unsettled or state.decisions_by_computer > tolerated)


def ranks(play: RunningGame) -> tuple[int, ...]:
    """Forfeits share the last place, and everybody else keeps the order that the game gives."""
    places = play.game.result().places
    return places_by(
        [
            (1,) if forfeits(play, seat) else (0, seat not in play.promoted, places[seat])
            for seat in play.game.seats
        ]
    )


def may_claim(table: Table, seat: int) -> bool:
    """Whether the seat may have the computer finish, as every other person has left or is away."""
    play = table.running()
    if table.is_practice or play.claimed or play.match.is_done(seat):
        return False
    return all(play.seats[other].away for other in table.people() if other != seat)


def claimant(table: Table) -> int | None:
    """The one person who is still there, if they may claim."""
    present = [seat for seat in table.people() if not table.running().seats[seat].away]
    return present[0] if present and may_claim(table, present[0]) else None


def claim_is_a_win(table: Table, seat: int) -> bool:
    """Somebody who has stepped away may yet be cleared by the decisions that are left."""
    play = table.running()
    if any(it.away and it.stepped_away for it in play.seats):
        return False
    return [it for it in play.game.seats if not forfeits(play, it)] == [seat]


def has_no_stake(table: Table, person: PersonId) -> bool:
    """Whether the person was brought along to a game that does not count for them so far."""
    seat = table.seat_of(person)
    return bool(table.play and seat is not None and not table.play.seats[seat].counts)


def leaving_forfeits(table: Table, person: PersonId) -> bool:
    """Whether the person would forfeit a game by leaving now."""
    seat = table.seat_of(person)
    if seat is None or not table.play:
        return is_last_rival_in_cup(table, person)
    if has_no_stake(table, person):
        return False
    settled = table.play.claimed or table.play.match.is_done(seat)
    return not (table.header.ending or table.is_practice or settled or may_claim(table, seat))


def is_last_rival_in_cup(table: Table, person: PersonId) -> bool:
    """Whether the person is one of the last two between a cup's games."""
    return is_cup_of_two(table) and any(it.person == person for it in _rivals(table))


def is_cup_of_two(table: Table) -> bool:
    """Whether a cup is between games, with two people left."""
    return table.cup_has_begun and table.in_lobby and len(_rivals(table)) == 2


def _rivals(table: Table) -> list[Participant]:
    seated = table.header.participants
    return [it for it in seated if not it.computer and it.arrival is not Arrival.BROUGHT]


def may_stop(table: Table) -> bool:
    """Stopping unscored takes everybody who sat down, and whoever has left cannot agree."""
    play = table.running()
    return not play.claimed and not any(it.left and it.counts for it in play.seats)


def others_agree_to_stop(table: Table, seat: int) -> bool:
    states = table.running().seats
    others = (states[other] for other in table.people() if other != seat)
    return all(it.votes_to_stop or it.stays_out for it in others)


def owes_a_result(table: Table) -> bool:
    """Whether closing must not void the game, since somebody would escape a loss by that."""
    play = table.play
    if not play or table.is_practice:
        return False
    stepped_away = any(it.stepped_away and it.counts for it in play.seats)
    return has_walkout(table) or (play.was_played and stepped_away)


def has_walkout(table: Table) -> bool:
    """People who all fall silent together have not walked out on each other."""
    play = table.play
    if not play or table.is_practice:
        return False
    return play.claimed or any(
        state.left or state.outstayed or (play.was_played and forfeits(play, seat))
        for seat, state in enumerate(play.seats)
        if state.counts
    )


def timeout_is_a_claim(table: Table, seat: int) -> bool:
    """The last person there need not play on alone to keep their result."""
    return has_walkout(table) and may_claim(table, seat)


def nobody_has_a_say(table: Table) -> bool:
    play = table.running()
    return play.claimed or all(map(play.match.is_done, table.people()))


def present(table: Table) -> list[int]:
    """The people who are not away, and have something left to play."""
    play = table.running()
    return [it for it in table.people() if not (play.seats[it].away or play.match.is_done(it))]


def pause_is_agreed(table: Table) -> bool:
    seats = table.running().seats
    if not any(it.votes_to_pause for it in seats):
        return False
    asked = present(table)
    return (
        bool(asked)
        and not table.running().claimed
        and all(seats[it].votes_to_pause for it in asked)
    )


def longest_break(table: Table) -> int:
    return max(LONGEST_BREAK, table.header.clock)


def is_on_break(table: Table) -> bool:
    """Whether a pause was agreed on, and somebody who agreed is not back yet."""
    play = table.running()
    return any(it.on_break for it in play.seats) and not nobody_has_a_say(table)


def is_paused(table: Table) -> bool:
    """Whether nobody moves, not even a computer: on a break, or with everybody away."""
    seats = table.running().seats
    if not any(it.timeouts or it.on_break for it in seats):
        # This is the usual case, and it is asked about many times for each press.
        return False
    all_away = all(seats[seat].away for seat in table.people())
    return (all_away and not nobody_has_a_say(table)) or is_on_break(table)


def seconds_until_reminder(table: Table, seat: int) -> float:
    """Somebody in the middle of a turn is thinking, and only gets a last warning."""
    if table.running().seats[seat].mid_turn or table.draft_of(seat):
        return table.header.clock - max(table.header.clock / 6, SHORTEST_WARNING)
    return 0 if table.is_slow and not table.is_practice else REMIND_AFTER


def staying(table: Table) -> list[int]:
    """The seats that go on in a cup: not those who left, nor those whose absence was claimed.

    Nor does somebody who was brought along and has not turned up.
    """
    play = table.play
    assert play
    return [
        seat
        for seat, state in enumerate(play.seats)
        if not (state.left or state.stays_out)
        and not (state.away_at_claim and forfeits(play, seat))
    ]


def people_staying(table: Table) -> list[int]:
    return [seat for seat in staying(table) if not table.participant(seat).computer]


def cup_goes_on(table: Table) -> bool:
    """Whether another game of a cup follows this one."""
    cup = table.header.cup
    if not cup or cup.played + 1 == len(cup.games):
        return False
    return len(people_staying(table)) >= (1 if table.is_practice else 2)
