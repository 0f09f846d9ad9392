from engine.games import GAMES
from engine.rules.dice import ListedDice
from engine.rules.game import THROW
from engine.rules.match import Match


def rigged(slug, *dice, **options):
    """A match with one string of faces for each seat."""
    return Match(GAMES[slug](len(dice), options), ListedDice(dice))


def play(match, *moves):
    """Make the moves for whoever is first to act, and any forced ones. Returns the events."""
    events = []
    for move in moves:
        events += match.play(match.game.actors()[0], move)
        while forced := match.forced():
            events += match.play(*forced)
    return events


def throw_to_the_end(match):
    events = []
    while not match.game.over:
        events += play(match, THROW)
    return events
