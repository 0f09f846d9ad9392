"""Computer against computer."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from random import Random
from statistics import fmean, stdev
from time import perf_counter

from engine.games import choose
from engine.rules.game import Game
from engine.rules.match import Match
from engine.rules.options import Options
from engine.strategy.base import Level, win_share


class SeededDice:
    """Quick dice for simulations, which nobody has to be able to verify."""

    def __init__(self, seed: int | str) -> None:
        self._rng = Random(f"dice:{seed}")

    def face(self, seat: int, index: int) -> int:
        return int(self._rng.random() * 6) + 1


@dataclass(frozen=True, slots=True)
class SeatSummary:
    level: Level
    win_share: float
    win_share_error: float
    """One standard error."""
    mean_score: float


@dataclass(frozen=True, slots=True)
class Simulation:
    games: int
    moves: int
    seconds: float
    seats: tuple[SeatSummary, ...]


def play_out(match: Match[Game], levels: Sequence[Level], rng: Random) -> int:
    """Play to the end, and return the number of moves made."""
    moves = 0
    while not match.game.over:
        seat = match.game.actors()[0]
        match.play(seat, choose(match.view(seat), levels[seat], rng))
        moves += 1
    return moves


def simulate(
    game_type: type[Game],
    levels: Sequence[Level],
    games: int,
    seed: int,
    options: Options | None = None,
    after_game: Callable[[Match[Game]], None] = lambda match: None,
) -> Simulation:
    started = perf_counter()
    dice, rng = SeededDice(seed), Random(f"players:{seed}")
    shares: list[list[float]] = [[] for _ in levels]
    totals = [0] * len(levels)
    moves = 0
    for _ in range(games):
        game = game_type(len(levels), options)
        match = Match(game, dice)
        moves += play_out(match, levels, rng)
        for seat in game.seats:
            shares[seat].append(win_share(game, seat))
            totals[seat] += game.scores[seat]
        after_game(match)
    seats = tuple(
        SeatSummary(level, fmean(won), stdev(won) / games**0.5 if games > 1 else 0, total / games)
        for level, won, total in zip(levels, shares, totals, strict=True)
    )
    return Simulation(games, moves, perf_counter() - started, seats)
