"""Level against level, with the seats' own advantage cancelled out."""

from collections.abc import Callable
from dataclasses import dataclass
from math import ceil, hypot
from statistics import fmean

from engine.games import DEFINITIONS
from engine.rules.game import Game
from engine.rules.match import Match
from engine.simulation.series import simulate
from engine.strategy.base import Level

PAIRINGS = (
    (Level.EXPERT, Level.REGULAR),
    (Level.EXPERT, Level.BEGINNER),
    (Level.REGULAR, Level.BEGINNER),
    (Level.REGULAR, Level.RANDOM),
)
_MOVES_OF_A_SHORT_GAME = 30


@dataclass(frozen=True, slots=True)
class Comparison:
    win_share: float
    error: float
    """One standard error."""


def seats_for(game: type[Game]) -> int:
    return max(DEFINITIONS[game.slug].seats_for_skill, game.min_seats)


def _games_for(game: type[Game], most: int) -> int:
    """Fewer of a long game, down to a tenth, so that no game takes much longer than the rest."""
    moves = simulate(game, [Level.REGULAR] * seats_for(game), games=3, seed=0).moves / 3
    return max(most // min(ceil(moves / _MOVES_OF_A_SHORT_GAME), 10), 1)


def games_by_pairing(game: type[Game], most: int) -> list[int]:
    """How many games each of the PAIRINGS plays."""
    games = _games_for(game, most)
    with_expert = max(games // DEFINITIONS[game.slug].expert_slowness, 1)
    return [with_expert if Level.EXPERT in pairing else games for pairing in PAIRINGS]


def compare(
    game: type[Game],
    challenger: Level,
    others: Level,
    games: int,
    seed: int,
    after_game: Callable[[Match[Game]], None] = lambda match: None,
) -> Comparison:
    """How often the challenger wins, taking each seat for an equal part of the games."""
    seats = seats_for(game)
    summaries = []
    for seat in range(seats):
        levels = [challenger if other == seat else others for other in range(seats)]
        played = simulate(game, levels, max(games // seats, 1), seed + seat, None, after_game)
        summaries.append(played.seats[seat])
    error = hypot(*(it.win_share_error for it in summaries)) / seats
    return Comparison(fmean(it.win_share for it in summaries), error)
