"""Games for the coach to look at, played without a chat."""

from random import Random

from engine.games import GAMES, choose, strategy_for
from engine.port import Chat, PersonId, Traits
from engine.rules.dice import ListedDice
from engine.rules.match import Match
from engine.simulation import ladder
from engine.simulation.series import SeededDice
from engine.store.chats import ChatSettings
from engine.store.rows import Act, Ending, Header, Participant, entry
from engine.strategy import coach
from engine.strategy import review as reviews
from engine.strategy.history import History, Step
from engine.tables.randomness import Randomness
from engine.tables.running_game import RunningGame
from engine.tables.table import ChatState, Table

TRIES = 100
WITH_DECISIONS = [slug for slug, game in GAMES.items() if game.has_decisions]


def fewest_seats(slug):
    """The smallest table that has rivals and choices."""
    return ladder.seats_for(GAMES[slug])


def hint(view, budget=0):
    """Play-outs take a second, so a test has to ask for them."""
    return coach.hint(strategy_for(view.game.slug), view, budget)


def review(history, budget=0, **limits):
    return reviews.review(strategy_for(history.ended.slug), history, budget=budget, **limits)


def new_match(slug, seats, seed=0, **options):
    return Match(GAMES[slug](seats, options), SeededDice(seed))


def steps(match, levels, seed=0):
    """Play to the end, stopping before each move to yield its maker's view and the move."""
    rng = Random(seed)
    while not match.game.over:
        view = match.view(match.game.actors()[0])
        move = choose(view, levels[view.seat], rng)
        yield view, move
        match.play(view.seat, move)


def choices(slug, seats, level):
    """The view at each real decision, over one game after another."""
    for seed in range(TRIES):
        made = steps(new_match(slug, seats, seed), [level] * seats, seed)
        yield from (view for view, _ in made if len(view.moves) > 1)


def played(slug, levels, seed=0, **options):
    match = new_match(slug, len(levels), seed, **options)
    return History.of(match, [Step(it.seat, move) for it, move in steps(match, levels, seed)])


def scripted(match, *moves, absent=()):
    """`absent` lists the places in `moves` of those that a stand-in made."""
    made = []
    for index, move in enumerate(moves):
        made.append(Step(match.game.actors()[0], move, index not in absent))
        match.play(made[-1].seat, move)
        while forced := match.forced():
            made.append(Step(*forced))
            match.play(*forced)
    return History.of(match, made)


def eventful(slug, levels, **options):
    """The first game in which the last seat has something to decide."""
    games = (played(slug, levels, seed, **options) for seed in range(TRIES))
    last = len(levels) - 1
    return next(
        it
        for it in games
        if any(len(view.moves) > 1 and view.seat == last for view, _ in it.replay())
    )


def table_after(history, names, language="en"):
    game = history.ended
    home = ChatState(Chat("telegram", "1"), Traits(2, 5, False), ChatSettings(language))
    people = tuple(
        Participant(name, PersonId("telegram", name)) for name in names[: len(game.seats)]
    )
    options = game.changed_options()
    header = Header("table0000001", game.slug, game.version, options, 90, "expert", b"", 0, people)
    table = Table(home, header, Randomness())
    table.revise(salt="", ending=Ending.FINISHED)
    match = Match(type(game)(len(people), options), ListedDice(history.dice))
    table.play = RunningGame(match, tuple(game.seats))
    for seat, move, own, _ in history.steps:
        table.play.apply(entry(seat, Act.MOVE if own else Act.TIMEOUT, move))
    return table
