"""Finding a game, reading about it and opening a table for it."""

from dataclasses import replace

from engine.chat import typed
from engine.chat.opening import Order, open_table, read_terms
from engine.chat.routes import Routes
from engine.chat.visit import Visit
from engine.games import GAMES
from engine.port import ArgumentKind
from engine.rules.game import Game, Kind
from engine.store.rows import Cup
from engine.tables import cups
from engine.tables.refusal import Refusal
from engine.views import catalogue
from engine.views.buttons import Verb
from engine.views.names import plain
from engine.views.settings import help_screen
from engine.views.spelling import MAX_SUGGESTIONS, find_game, similar_games

routes = Routes()


@routes.command("play", game=ArgumentKind.GAME, options=ArgumentKind.TEXT)
async def play(visit: Visit, argument: str) -> None:
    name, pairs = typed.split_argument(argument)
    if game := await _game_or_offer(visit, name, Verb.PLAY):
        order = read_terms(Order(game.slug), pairs)
        await open_table(visit, replace(order, options=typed.read_game_options(game, pairs)))


@routes.command("cup", games=ArgumentKind.TEXT)
async def cup(visit: Visit, argument: str) -> None:
    listed, pairs = typed.split_argument(argument)
    games = _programme(listed)
    # Until the first game is drawn, the lobby needs some game to stand on.
    first = games[0] or cups.draw_game(visit.services.chance.rng, 2)
    order = read_terms(Order(first, cup=Cup(games)), pairs)
    if pairs:
        raise Refusal("refusal-cup-options")
    await open_table(visit, order)


@routes.command("games")
async def games(visit: Visit, argument: str) -> None:
    await visit.show(catalogue.kinds_screen(visit.words, Verb.PLAY))


@routes.command("rules", game=ArgumentKind.GAME)
async def rules(visit: Visit, argument: str) -> None:
    own = [table for table in visit.room.open_tables() if table.has(visit.person.id)]
    name = argument or (own[0].header.game if len(own) == 1 else "")
    if game := await _game_or_offer(visit, name, Verb.RULES):
        await visit.show(catalogue.rules_screen(visit.words, game))


@routes.command("start", listed=False)
@routes.command("help")
async def show_help(visit: Visit, argument: str) -> None:
    await visit.show(help_screen(visit.words))


@routes.press(Verb.GAMES)
async def browse(visit: Visit, purpose: str, kind: str = "") -> None:
    verb = Verb.RULES if purpose == Verb.RULES else Verb.PLAY
    if kind in tuple(Kind):
        rows = visit.room.traits.button_rows
        await visit.swap(catalogue.kind_screen(visit.words, verb, Kind(kind), rows))
    else:
        await visit.swap(catalogue.kinds_screen(visit.words, verb))


@routes.press(Verb.PLAY)
async def pick(visit: Visit, slug: str) -> None:
    await open_table(visit, Order(_game_on_button(slug).slug))


@routes.press(Verb.SURPRISE)
async def surprise(visit: Visit) -> None:
    seats = 2 if visit.room.chat.private else catalogue.TYPICAL_SEATS
    await open_table(visit, Order(cups.draw_game(visit.services.chance.rng, seats)))


@routes.press(Verb.RULES)
async def read_rules(visit: Visit, slug: str) -> None:
    await visit.show(catalogue.rules_screen(visit.words, _game_on_button(slug)))


async def _game_or_offer(visit: Visit, name: str, verb: Verb) -> type[Game] | None:
    """The game that was named, or else a screen for finding it."""
    if game := find_game(name):
        return game
    if name:
        similar = similar_games(name)[:MAX_SUGGESTIONS]
        await visit.show(catalogue.suggestions_screen(visit.words, verb, name, similar))
    else:
        await visit.show(catalogue.kinds_screen(visit.words, verb))
    return None


def _game_on_button(slug: str) -> type[Game]:
    if slug not in GAMES:
        raise Refusal("refusal-stale")
    return GAMES[slug]


def _programme(listed: str) -> tuple[str | None, ...]:
    """From nothing, a number of games, or their names."""
    words = listed.replace(",", " ").split()
    programme: list[str | None] = [] if words else [None] * cups.USUAL_GAMES
    if len(words) == 1 and words[0].isascii() and words[0].isdigit():
        programme, words = [None] * min(int(words[0]), cups.MOST_GAMES + 1), []
    while words:
        # Names have up to three words, and the longest reading is the meant one.
        readings = ((size, find_game(" ".join(words[:size]))) for size in (3, 2, 1))
        size, game = next(((size, game) for size, game in readings if game), (0, None))
        if game is None:
            raise Refusal("games-unknown", typed=plain(words[0], 30))
        programme.append(game.slug)
        del words[:size]
    if not cups.FEWEST_GAMES <= len(programme) <= cups.MOST_GAMES:
        raise Refusal("refusal-cup-size", low=cups.FEWEST_GAMES, high=cups.MOST_GAMES)
    picked = [GAMES[slug] for slug in programme if slug]
    if picked and max(it.min_seats for it in picked) > min(it.max_seats for it in picked):
        raise Refusal("refusal-cup-seats")
    return tuple(programme)
