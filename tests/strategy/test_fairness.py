"""No computer, and no hint, can tell apart two games that look the same from its seat."""

from dataclasses import dataclass
from itertools import islice
from random import Random

import pytest

from engine.games import GAMES, choose
from engine.games.vrhcaby.search import FILTERS
from engine.rules.dice import FairDice
from engine.rules.match import Match
from engine.strategy.base import Level
from tests.support.coaching import TRIES, WITH_DECISIONS, fewest_seats, hint, steps

DECISIONS = 8
WITH_HIDDEN_DICE = [slug for slug in WITH_DECISIONS if GAMES[slug].has_hidden_dice]


@dataclass
class OtherDice:
    """The same dice where `known` says so, and a different face everywhere else."""

    source: FairDice
    known: set

    def face(self, seat, index):
        face = self.source.face(seat, index)
        if (seat, index) in self.known:
            return face
        return Random(f"{seat}:{index}:{face}").choice([it for it in range(1, 7) if it != face])


def twins(slug, seats):
    """Each decision's match, beside one in which every die that the mover has not seen differs."""
    for seed in range(TRIES):
        dice = FairDice(b"secret", str(seed))
        match, made = Match(GAMES[slug](seats), dice), []
        seen = [set() for _ in range(seats)]
        thrown, covered = set(), set()
        for view, move in steps(match, [Level.REGULAR] * seats, seed):
            now = {(seat, it) for seat in range(seats) for it in range(len(match.thrown(seat)))}
            for seat, index in now - thrown:
                hidden = match.view(seat).hidden
                for watcher in [seat] if hidden else range(seats):
                    seen[watcher].add((seat, index))
            if any(match.view(seat).hidden for seat in range(seats)):
                covered = now - thrown or covered
            else:
                # The cup has been lifted.
                seen = [it | covered for it in seen]
            thrown = now
            if len(view.moves) > 1:
                twin = Match(GAMES[slug](seats), OtherDice(dice, set(seen[view.seat])))
                for step in made:
                    twin.play(*step)
                yield view.seat, match, twin
            made.append((view.seat, move))


def opinions(view):
    moves = [choose(view, level, Random(seed)) for level in Level for seed in range(2)]
    return moves, hint(view)


@pytest.mark.parametrize("slug", WITH_DECISIONS)
def test_no_decision_depends_on_the_dice_to_come(slug, monkeypatch):
    # Vrhcáby's second ply sees nothing that its first does not, and takes ten times as long.
    monkeypatch.setattr("engine.games.vrhcaby.strategy.FILTERS", FILTERS[:1])
    for seat, match, twin in islice(twins(slug, fewest_seats(slug)), DECISIONS):
        assert opinions(match.view(seat)) == opinions(twin.view(seat))


@pytest.mark.parametrize("seats", [2, 4])
@pytest.mark.parametrize("slug", WITH_HIDDEN_DICE)
def test_no_decision_depends_on_another_seats_hidden_roll(slug, seats):
    cups_changed = 0
    for seat, match, twin in islice(twins(slug, seats), 60):
        cups_changed += any(match.view(it).hidden != twin.view(it).hidden for it in range(seats))
        assert opinions(match.view(seat)) == opinions(twin.view(seat))
    assert cups_changed >= 20


@pytest.mark.parametrize("slug", WITH_DECISIONS)
def test_the_twin_games_do_part_ways_at_the_next_throw(slug):
    _, match, twin = next(twins(slug, fewest_seats(slug)))
    seats = match.game.seats
    before = list(map(match.thrown, seats))
    for it in (match, twin):
        for _ in steps(it, [Level.RANDOM] * len(seats)):
            if list(map(len, map(it.thrown, seats))) != list(map(len, before)):
                break
    assert list(map(match.thrown, seats)) != list(map(twin.thrown, seats))
