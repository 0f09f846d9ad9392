"""Equal luck, and the records that prove it."""

import hmac
import itertools
import json
import re
from collections import Counter
from datetime import date
from pathlib import Path
from random import Random

import pytest

from engine.daily.attempt import SEAT, Attempt, judge, played_by
from engine.daily.games import ROTATION, game_for
from engine.games import GAMES, strategy_for
from engine.rules import proof
from engine.rules.game import THROW
from engine.rules.match import IllegalMove
from engine.rules.record import RecordError
from engine.strategy.base import Level, Unit
from tests.support.daily import first_date_of

SECRET = bytes(range(32))
each_game = pytest.mark.parametrize("slug", ROTATION)


def daily_game(slug, secret=SECRET):
    return game_for(first_date_of(slug), secret)


def throws_of(daily, seed):
    """A game of random moves, and for each of its turns the faces of each throw."""
    attempt, rng, turns = Attempt(daily), Random(seed), []
    while not attempt.game.over:
        move, thrown = rng.choice(attempt.game.moves(SEAT)), len(attempt.match.thrown(SEAT))
        attempt.play(move)
        if move == THROW:
            turns.append([])
        if faces := attempt.match.thrown(SEAT)[thrown:]:
            turns[-1].append(faces)
    return attempt, turns


@each_game
def test_people_who_keep_different_dice_open_every_turn_with_the_same_throw(slug):
    (jana, hers), (petr, his) = (throws_of(daily_game(slug), seed) for seed in (1, 2))
    assert jana.moves != petr.moves and len(hers) == len(his) == jana.game.rounds
    assert [it[0] for it in hers] == [it[0] for it in his]
    assert len({it[0] for it in hers}) > 3
    for her_turn, his_turn in zip(hers, his, strict=True):
        for one, other in zip(her_turn, his_turn, strict=False):
            assert one.startswith(other) or other.startswith(one)


@each_game
def test_the_documented_derivation_gives_the_days_dice(slug):
    page = (Path(__file__).parents[2] / "docs" / "fair-dice.md").read_text()
    attempt, turns = throws_of(daily_game(slug), seed=3)
    names = {"hmac": hmac, "itertools": itertools, "seats": 0} | attempt.record("")["proof"]
    for code in re.findall(r"```python\n(.*?)```", page, re.DOTALL):
        exec(code, names)
    for turn, throws in enumerate(turns):
        for throw, faces in enumerate(throws):
            derived = [names["daily_die"](turn, throw, it) for it in range(len(faces))]
            assert derived == list(map(int, faces))


def test_every_face_comes_up_about_as_often():
    games = (daily_game("maraton", bytes([it]) * 32) for it in range(40))
    counts = Counter("".join(throws_of(it, 0)[0].match.thrown(SEAT) for it in games))
    mean = counts.total() / 6
    # Chi-squared with five degrees of freedom passes 20.5 once in a thousand.
    assert len(counts) == 6 and sum((it - mean) ** 2 / mean for it in counts.values()) < 20.5


def test_the_games_come_round_in_turn():
    slugs = [game_for(date(2027, 1, 1 + it), SECRET).slug for it in range(2 * len(ROTATION))]
    assert sorted(slugs[: len(ROTATION)]) == list(ROTATION) and len(ROTATION) > 1
    assert slugs[: len(ROTATION)] == slugs[len(ROTATION) :]


@each_game
def test_a_daily_game_is_solo_counts_in_points_and_takes_about_sixty_presses(slug):
    attempt = Attempt(daily_game(slug))
    assert GAMES[slug].min_seats == 1 and not GAMES[slug].lowest_wins
    attempt.play(THROW)
    assert strategy_for(slug).appraise_for_review(attempt.match.view(SEAT)).unit is Unit.POINTS
    whole = played_by(Level.REGULAR, daily_game(slug))
    assert 55 <= whole.moves.count(THROW) + len(whole.match.decisions[SEAT]) <= 75


@each_game
def test_the_expert_gives_nothing_away_and_random_play_does(slug):
    daily = daily_game(slug)
    best, careless = judge(played_by(Level.EXPERT, daily), 0), judge(throws_of(daily, 1)[0], 0)
    assert best.given_away == 0 and best.score == best.expert_score == careless.expert_score
    assert careless.given_away > 10 and careless.score < best.score


def test_an_illegal_move_shifts_no_die():
    tried, plain = (Attempt(daily_game("poker"), [THROW]) for _ in range(2))
    with pytest.raises(IllegalMove):
        tried.play(THROW)
    for it in (tried, plain):
        it.play("keep:")
    assert tried.match.thrown(SEAT) == plain.match.thrown(SEAT)


@each_game
def test_a_daily_record_verifies(slug):
    record = json.loads(json.dumps(throws_of(daily_game(slug), seed=4)[0].record("Jana")))
    assert proof.verify(record, GAMES) == proof.digest(record)


def other_face(record):
    faces = record["dice"][0]
    record["dice"] = [faces[:7] + str(int(faces[7]) % 6 + 1) + faces[8:]]


@pytest.mark.parametrize(
    ("change", "flaw"),
    [
        (other_face, "die 8 of seat 0"),
        (lambda it: it.update(dice=[it["dice"][0] + "1"]), "dice left over"),
        (lambda it: it.update(dice=[it["dice"][0][:-1]]), "run out of dice"),
        (lambda it: it.update(dice=it["dice"] * 2, moves=it["moves"] * 2), "one seat"),
        (lambda it: it.update(scores=[9999]), "stated scores"),
        (lambda it: it["proof"].update(salt="2027-01-01"), "but must be"),
        (lambda it: it["proof"].update(secret="00"), "does not match"),
        (lambda it: it["proof"].pop("derivation"), "but must be"),
        (lambda it: it["proof"].update(derivation=["weekly"]), "this release lacks"),
    ],
)
def test_a_changed_daily_record_does_not(change, flaw):
    record = throws_of(daily_game("poker"), seed=4)[0].record("Jana")
    change(record)
    with pytest.raises(RecordError, match=flaw):
        proof.verify(record, GAMES)
