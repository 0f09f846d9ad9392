"""Work that needs no platform: pictures, Vrhcáby's legal plays, and decisions."""

from collections.abc import Callable
from random import Random
from statistics import fmean, median
from time import perf_counter
from typing import TypeVar, TypeVarTuple

from engine.games import GAMES, choose
from engine.games.vrhcaby.rules import Vrhcaby
from engine.games.vrhcaby.view import VrhcabyView
from engine.rules.game import THROW
from engine.rules.match import Match
from engine.simulation import ladder
from engine.simulation.series import SeededDice
from engine.strategy.base import Level
from engine.views.translator import Translator

T = TypeVar("T")
Ts = TypeVarTuple("Ts")


def measure() -> None:
    vrhcaby()
    decisions()


def _timed(work: Callable[[*Ts], T], *arguments: *Ts) -> tuple[float, T]:
    """The milliseconds that the call takes, and its result."""
    began = perf_counter()
    result = work(*arguments)
    return 1000 * (perf_counter() - began), result


def _throw_and_list(match: Match[Vrhcaby], seat: int) -> None:
    match.play(seat, THROW)
    match.game.moves(seat)


def vrhcaby() -> None:
    listing, drawing, sizes, rng = [], [], [], Random(0)
    for seed, start in enumerate(("empty", "classic") * 2):
        match = Match(Vrhcaby(2, {"start": start}), SeededDice(seed))
        game = match.game
        view = VrhcabyView(game, Translator("cs"), ("Bohuslava", "Přemysl"))
        while not game.over:
            seat = game.turn
            listing.append(_timed(_throw_and_list, match, seat)[0])
            took, png = _timed(view.picture().drawing.png)
            drawing.append(took)
            sizes.append(len(png) / 1000)
            match.play(seat, choose(match.view(seat), Level.REGULAR, rng))
    print(f"Vrhcáby, {len(listing)} turns: legal plays in {fmean(listing):.2f} ms on average")
    print(
        f"Vrhcáby's board: {fmean(drawing):.1f} ms on average, the first and slowest "
        f"{max(drawing):.0f} ms; {max(sizes):.0f} kB at most"
    )


def decisions() -> None:
    """The expert against itself. The first game builds its tables, and is not counted."""
    for slug, game_type in GAMES.items():
        times, rng = [], Random(0)
        for seed in range(6 if game_type.has_decisions else 0):
            match = Match(game_type(ladder.seats_for(game_type)), SeededDice(seed))
            while not match.game.over:
                view = match.view(match.game.actors()[0])
                took, move = _timed(choose, view, Level.EXPERT, rng)
                times += [took] if seed and len(view.moves) > 1 else []
                match.play(view.seat, move)
        if times:
            print(f"Expert in {slug}: median {median(times):.2f} ms, worst {max(times):.1f} ms")
