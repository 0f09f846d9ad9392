"""Lobbies that people post through the bot, in conversations that it is not in.

Offers are made at every keystroke, and it is not known where one will go. So nothing is stored
until somebody presses it. Its buttons say what to open, and a ticket in memory says who posted it.
"""

from typing import NamedTuple

from cachetools import TTLCache

from engine.chat.limits import MAX_ARGUMENT_LENGTH
from engine.chat.opening import TableRequest, with_choices
from engine.chat.reading.arguments import read_play, write_play
from engine.chat.reading.games import label, similar_games
from engine.port import MAX_BUTTON_DATA, Clock, Offer, Offers, Person, PersonId
from engine.rules.game import Game
from engine.rules.options import Options
from engine.screens import catalogue
from engine.screens.posted_lobby import posted_lobby_screen, terms_of
from engine.tables.randomness import Randomness
from engine.tables.refusal import Refusal
from engine.tables.scheduler import CLOSE_AFTER
from engine.views.names import plain
from engine.views.translator import Translator

_TICKETS = 20_000


class Poster(NamedTuple):
    person: Person
    language: str
    chosen: Options
    """The options are kept here too, since they may not all fit in a button's data."""
    typed_at: float


class PostedLobbies:
    def __init__(self, randomness: Randomness, clock: Clock) -> None:
        self._randomness = randomness
        self._clock = clock
        # A ticket lasts as long as an idle lobby does. After that, whoever presses is the host.
        self.posters = TTLCache[str, Poster](_TICKETS, CLOSE_AFTER, clock.monotonic)

    def offer(self, say: Translator, person: Person, text: str) -> Offers:
        games, chosen, problem = _read(say, text[:MAX_ARGUMENT_LENGTH])
        ticket = self._randomness.table_id()
        self.posters[ticket] = Poster(person, say.language, chosen, self._clock.now())
        return Offers([_offer(say, it, chosen, person, ticket) for it in games], problem)

    def forget(self, person: PersonId) -> None:
        """Drop the person's tickets, since a press on their lobby would store them again."""
        for ticket in [key for key, it in self.posters.items() if it.person.id == person.id]:
            self.posters.pop(ticket, None)


def _read(say: Translator, text: str) -> tuple[list[type[Game]], Options, str | None]:
    """The games to offer, their options, and what is wrong with the text if nothing fits it."""
    try:
        game, chosen = read_play(say, text)
        if game:
            with_choices(TableRequest(game.slug), chosen)
    except Refusal as refusal:
        # A name that is still being typed is no mistake yet.
        games = similar_games(text) if len(text.split()) < 2 else []
        return games, {}, None if games else say(refusal.key, **refusal.facts)
    return ([game] if game else similar_games(text) or similar_games("")), chosen, None


def _offer(say: Translator, game: type[Game], chosen: Options, host: Person, ticket: str) -> Offer:
    terms, name = terms_of(say, game, chosen), plain(host.name)
    screen = posted_lobby_screen(say, game, name, terms, ticket, write_play(game, chosen))
    if len(screen.buttons[0][0].data) > MAX_BUTTON_DATA:
        screen = posted_lobby_screen(say, game, name, terms, ticket, game.slug)
    vitals = say("games-vitals", seats=game.seat_range(), minutes=catalogue.minutes(game))
    return Offer(game.slug, label(say, game), terms or vitals, screen)
