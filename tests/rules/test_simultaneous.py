from copy import deepcopy
from random import Random

import pytest

from engine.games import GAMES, choose
from engine.rules.dice import FairDice, ListedDice
from engine.rules.match import IllegalMove, Match
from engine.rules.record import record_of, replay
from engine.rules.simultaneous import SimultaneousMatch, seats_seen_from
from engine.strategy.base import Level

SLUGS = [slug for slug, game in GAMES.items() if game.has_independent_turns]
FORMS = [*((it, {}) for it in SLUGS), ("maraton", {"order": "both"})]


def dice(seed):
    return FairDice(bytes(32), str(seed))


def play_out(match, rng, level=Level.RANDOM):
    """The seats move in any order. Yields each move before it is made."""
    while actors := match.actors():
        seat = rng.choice(actors)
        move = choose(match.view(seat), level, rng)
        yield seat, move
        match.play(seat, move)


def test_these_games_have_independent_turns():
    assert set(SLUGS) == {
        *("maraton", "poker", "atlanta", "hra-na-sest"),
        *("vysoke-domovni-cislo", "maroko", "oko", "deset-tisic"),
    }


@pytest.mark.parametrize(("slug", "options"), FORMS)
@pytest.mark.parametrize("seats", [2, 5])
def test_the_record_is_that_of_the_same_dice_and_decisions_in_order(slug, options, seats):
    for seed in range(5):
        match = SimultaneousMatch(GAMES[slug](seats, options), dice(seed))
        made = list(play_out(match, Random(seed)))
        in_order = Match(GAMES[slug](seats, options), dice(seed))
        left = [[move for it, move in made if it == seat] for seat in range(seats)]
        order = []
        while actors := in_order.actors():
            order.append((actors[0], left[actors[0]].pop(0)))
            in_order.play(*order[-1])
        assert record_of(match) == record_of(in_order)
        assert match.as_counted(made) == order
        assert replay(record_of(match), GAMES).result == in_order.game.result()


@pytest.mark.parametrize(("slug", "options"), FORMS)
def test_a_seats_copy_is_the_game_as_if_it_had_sat_first_all_along(slug, options):
    match = SimultaneousMatch(GAMES[slug](3, options), dice(1))
    made, checked = [], 0
    for step in play_out(match, Random(1)):
        if match.round > checked:
            checked, order = match.round, seats_seen_from(2, 3)
            faces = ListedDice([match.thrown(seat) for seat in order])
            reseated = Match(GAMES[slug](3, options), faces)
            left = [[move for it, move in made if it == seat] for seat in order]
            while any(left):
                reseated.play(reseated.game.turn, left[reseated.game.turn].pop(0))
            unmarked = {"last_written": None}
            assert vars(match.view(2).game) | unmarked == vars(reseated.game) | unmarked
        made.append(step)
    assert checked


@pytest.mark.parametrize("slug", SLUGS)
def test_nobody_sees_another_turn_of_the_round_being_played(slug):
    match, rng = SimultaneousMatch(GAMES[slug](3), dice(2)), Random(2)
    public, seen = deepcopy(vars(match.game)), deepcopy(vars(match.view(2).game))
    for seat in (0, 1):
        while seat in match.actors():
            match.play(seat, choose(match.view(seat), Level.REGULAR, rng))
    assert match.actors() == [2]
    assert (vars(match.game), vars(match.view(2).game)) == (public, seen)


def test_a_seat_that_has_finished_its_turn_has_no_move():
    match = SimultaneousMatch(GAMES["atlanta"](2), dice(0))
    match.play(1, "throw")
    (scored,) = match.play(1, "stand")
    assert (scored.kind, scored.seat) == ("scores", 1)
    with pytest.raises(IllegalMove):
        match.play(1, "throw")


def test_of_two_who_reach_the_target_in_one_round_the_earlier_seat_wins():
    match = SimultaneousMatch(GAMES["deset-tisic"](2, {"target": 50}), ListedDice(["5226", "1234"]))
    for seat, move in ((1, "throw"), (1, "stand"), (0, "throw"), (0, "stand")):
        match.play(seat, move)
    assert match.game.result().places == (1, 2)
    assert record_of(match)["dice"] == ["5226", ""]


def test_when_all_bust_in_oko_all_play_again():
    match = SimultaneousMatch(GAMES["oko"](2), ListedDice(["6666", "6666"]))
    for seat in (1, 0):
        for move in ("throw", "roll", "roll", "roll"):
            match.play(seat, move)
    assert (match.round, match.actors(), match.round_end[-1].kind) == (2, [0, 1], "all-bust")
