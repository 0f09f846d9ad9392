"""Finding a game, reading about it and opening a table for it."""

from engine.chat.clarifying import clarified, offer
from engine.chat.context import RequestContext
from engine.chat.greeter import Greeter
from engine.chat.opening import TableOpener, TableRequest, with_choices
from engine.chat.reading.arguments import read_cup, read_play, write_play
from engine.chat.routes import Routes
from engine.games import GAMES
from engine.port import ArgumentKind
from engine.rules.game import Game, Kind
from engine.screens import catalogue
from engine.screens.buttons import Verb
from engine.screens.settings import greeting_screen, help_screen
from engine.store.rows import Cup
from engine.tables import cups
from engine.tables.refusal import Refusal

routes = Routes()


@clarified(routes, "play", game=ArgumentKind.GAME, options=ArgumentKind.TEXT)
async def play(context: RequestContext, argument: str, *, opener: TableOpener) -> None:
    game, chosen = read_play(context.translator, argument)
    if game:
        await opener.open(context, with_choices(TableRequest(game.slug), chosen))
    else:
        await context.reply_private(catalogue.kinds_screen(context.translator, Verb.PLAY))


@clarified(routes, "cup", games=ArgumentKind.TEXT)
async def cup(context: RequestContext, argument: str, *, opener: TableOpener) -> None:
    count, named, chosen = read_cup(context.translator, argument)
    games = _programme(count, named)
    # A table must have a game, so the lobby gets a stand-in until the cup's first is drawn.
    first = games[0] or opener.draw_game(2)
    await opener.open(context, with_choices(TableRequest(first, cup=Cup(games)), chosen))


@routes.command("games")
async def games(context: RequestContext, argument: str) -> None:
    await context.reply_private(catalogue.kinds_screen(context.translator, Verb.PLAY))


@clarified(routes, "rules", game=ArgumentKind.GAME)
async def rules(context: RequestContext, argument: str) -> None:
    """The rules cover every option, so options may follow the name as they do after /play."""
    own = [table for table in context.chat_state.open_tables() if table.has(context.person_id)]
    game = read_play(context.translator, argument)[0] or (
        own[0].game_type if len(own) == 1 else None
    )
    if game:
        await context.reply_private(catalogue.rules_screen(context.translator, game))
    else:
        await context.reply_private(catalogue.kinds_screen(context.translator, Verb.RULES))


async def answer_talk(context: RequestContext, text: str) -> None:
    """Answer private text that is no command. A game that it names is offered, not started."""
    translator = context.translator
    try:
        game, chosen = read_play(translator, text)
    except Refusal:
        game, chosen = None, {}
    if game is None:
        await context.reply_private(greeting_screen(translator))
        return
    await context.reply_private(offer(translator, game, write_play(game, chosen)))


@routes.command("start", listed=False)
async def begin(context: RequestContext, argument: str, *, greeter: Greeter) -> None:
    """The link that adds the bot to a group also sends /start there. The greeting answers it."""
    state, request = context.chat_state, context.request
    if state.chat.private or not await greeter.greet(state, request.place, request.language_hint):
        await show_help(context, argument)


@routes.command("help")
async def show_help(context: RequestContext, argument: str) -> None:
    await context.reply_private(help_screen(context.translator))


@routes.press(Verb.GAMES)
async def browse(context: RequestContext, purpose: str, kind: str = "") -> None:
    verb = Verb.RULES if purpose == Verb.RULES else Verb.PLAY
    if kind in tuple(Kind):
        rows = context.chat_state.traits.button_rows
        await context.edit_pressed(
            catalogue.kind_screen(context.translator, verb, Kind(kind), rows)
        )
    else:
        await context.edit_pressed(catalogue.kinds_screen(context.translator, verb))


@routes.press(Verb.PLAY)
async def pick(context: RequestContext, slug: str, *, opener: TableOpener) -> None:
    await opener.open(context, TableRequest(_game_on_button(slug).slug))


@routes.press(Verb.SURPRISE)
async def surprise(context: RequestContext, *, opener: TableOpener) -> None:
    seats = 2 if context.chat.private else catalogue.TYPICAL_SEATS
    await opener.open(context, TableRequest(opener.draw_game(seats)))


@routes.press(Verb.RULES)
async def read_rules(context: RequestContext, slug: str) -> None:
    await context.reply_private(catalogue.rules_screen(context.translator, _game_on_button(slug)))


def _game_on_button(slug: str) -> type[Game]:
    if slug not in GAMES:
        raise Refusal("refusal-stale")
    return GAMES[slug]


def _programme(count: int | None, named: list[type[Game]]) -> tuple[str | None, ...]:
    """None stands for a game that is yet to be drawn."""
    size = (len(named) or cups.USUAL_GAMES) if count is None else count
    if not cups.FEWEST_GAMES <= size <= cups.MOST_GAMES:
        raise Refusal("refusal-cup-size", low=cups.FEWEST_GAMES, high=cups.MOST_GAMES)
    if named and size != len(named):
        raise Refusal("refusal-cup-count", count=size, named=len(named))
    if named and max(it.min_seats for it in named) > min(it.max_seats for it in named):
        raise Refusal("refusal-cup-seats")
    return tuple(game.slug for game in named) or (None,) * size
