from datetime import date, timedelta

from engine.daily.games import game_for
from engine.daily.standings import Placed, Ranking, Standings, week_of
from engine.port import Person
from engine.rules.game import places_by
from engine.screens.daily_message import PLACES_SHOWN, daily_message
from engine.store.daily_attempts import Outcome
from engine.store.daily_chats import Finisher
from engine.views.translator import Translator
from tests.support.daily import first_date_of

ATLANTA = first_date_of("atlanta")
LONG_AFTER = date(2028, 1, 1)


def ranking(day, expert=0, feats=(), **scores):
    """The best first. `feats` names those who have thrown three ones."""
    places = places_by([-it for it in scores.values()])
    return Ranking(
        game_for(day, b"secret"),
        [
            Placed(at, Finisher(day, Person(name, name), Outcome(0, score, expert, 0, earned)))
            for at, (name, score) in zip(places, scores.items(), strict=True)
            for earned in [("three-hundred",) if name in feats else ()]
        ],
    )


def week(*rankings, first_open=LONG_AFTER):
    return week_of({it.game.day: it for it in rankings}, first_open)


def moments(summed):
    return {it.kind: ([who.name for who in it.people], it.points) for it in summed.moments}


def test_the_champion_has_the_most_points_for_places_and_equals_share_the_title():
    first = ranking(ATLANTA, 999, Jana=900, Petr=800, Eva=700)
    second = ranking(ATLANTA + timedelta(1), 999, Petr=20, Eva=10)
    third = ranking(ATLANTA + timedelta(2), 999, Jana=5)
    assert [it.name for it in week(first, second).champions] == ["Petr"]
    assert [it.name for it in week(first, second, third).champions] == ["Jana", "Petr"]


def test_moments_are_compared_as_shares_of_each_games_scores():
    summed = week(
        ranking(ATLANTA, 2900, ["Jana", "Petr"], Jana=3000, Petr=2970),
        ranking(ATLANTA + timedelta(1), 200, Eva=240, Jana=230),
        ranking(ATLANTA + timedelta(4), 3100, ["Petr"], Jana=3000, Petr=2000),
    )
    assert moments(summed) == {
        "feat": (["Petr"], 0),
        "expert": (["Eva"], 40),
        "closest": (["Jana"], 30),
    }


def test_a_date_that_is_still_open_somewhere_gives_no_moment_that_tells_of_its_dice():
    sunday = ranking(ATLANTA, 2900, ["Jana"], Jana=3000, Petr=2970)
    assert moments(week(sunday, first_open=ATLANTA)).keys() == {"closest"}
    assert moments(week(sunday)).keys() == {"feat", "expert", "closest"}


def test_a_feat_that_everybody_shares_is_no_moment_unless_they_played_alone():
    assert not week(ranking(ATLANTA, 999, ["Jana", "Petr"], Jana=900, Petr=900)).moments
    assert moments(week(ranking(ATLANTA, 999, ["Jana"], Jana=900))) == {"feat": (["Jana"], 0)}


def test_scores_of_nothing_and_ties_make_no_moment():
    assert not week(ranking(ATLANTA, 0, Jana=0, Petr=0)).moments


def test_the_fullest_message_fits_both_platforms_in_both_languages():
    names = [f"{'Ž' * 30}{it}" for it in range(500)]
    crowd = ranking(ATLANTA, 9, names, **dict.fromkeys(names, 12345))
    for language, more in (("en", "485 more"), ("cs", "485 dalších")):
        screen = daily_message(Translator(language), Standings(crowd, crowd, week(crowd)), False)
        text = "\n".join(it.text for it in screen.body)
        assert text.count("🥇") == PLACES_SHOWN and more in text and len(text) < 1500
