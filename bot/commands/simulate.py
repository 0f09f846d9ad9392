"""`kostky simulate`."""

import json
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated

import typer
from rich.console import Console
from rich.progress import Progress
from rich.table import Table

from bot.commands.flags import AsJson
from bot.errors import UsageError
from engine.chat.reading.games import find_game, similar_games
from engine.games import GAMES
from engine.rules.game import Game, SeatCountError
from engine.rules.match import Match
from engine.rules.options import OptionError, read_options
from engine.rules.record import record_of
from engine.simulation import ladder, series
from engine.strategy.base import Level

AfterGame = Callable[[Match[Game]], None]


def simulate(
    game: Annotated[str, typer.Argument(help="Left out only with --ladder.")] = "",
    seats: Annotated[
        str, typer.Option(help="A level for each seat: random, beginner, regular or expert.")
    ] = "",
    games: Annotated[int, typer.Option(min=1, help="How many games to play.")] = 1000,
    seed: int = 0,
    option: Annotated[list[str] | None, typer.Option(help="name=value; may be repeated.")] = None,
    compare_levels: Annotated[
        bool, typer.Option("--ladder", help="Print a Markdown table of level against level.")
    ] = False,
    records: Annotated[
        Path | None, typer.Option(help="Also write each game's record to this file, one a line.")
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Play computer against computer."""
    if compare_levels:
        if seats or option or records or as_json:
            raise UsageError("--ladder takes only a game, --games and --seed.")
        chosen = [_game(game)] if game else [it for it in GAMES.values() if it.has_decisions]
        _print_ladder(chosen, games, seed)
        return
    if records == Path("-"):
        raise UsageError("--records takes a file, since the results go to standard output.")
    game_type = _game(game)
    levels = _levels(seats) if seats else [Level.REGULAR] * max(game_type.min_seats, 2)
    try:
        pairs = dict(pair.partition("=")[::2] for pair in option or [])
        options = read_options(game_type.options, pairs)
        # A wrong number of seats is refused before the file of records is overwritten.
        game_type(len(levels), options)
    except OptionError as error:
        raise UsageError(f"{game_type.name}: {error}.") from None
    except SeatCountError as error:
        raise UsageError(f"--seats: {error}.") from None
    with _progress(games) as advance, _recording(records, advance) as after_game:
        result = series.simulate(game_type, levels, games, seed, options, after_game)
    if as_json:
        _print_json(result)
    else:
        _print_table(result)


def _game(typed: str) -> type[Game]:
    if game := find_game(typed):
        return game
    similar = ", ".join(it.slug for it in similar_games(typed)[:3]) if typed else ""
    advice = f"Did you mean {similar}?" if similar else "`kostky games` lists them."
    raise UsageError(f"There is no game {typed!r}. {advice}" if typed else f"Name a game. {advice}")


def _levels(seats: str) -> list[Level]:
    try:
        return [Level(level.strip().lower()) for level in seats.split(",")]
    except ValueError:
        raise UsageError(f"--seats takes levels with commas between: {', '.join(Level)}.") from None


@contextmanager
def _progress(total: int) -> Iterator[AfterGame]:
    console = Console(stderr=True)
    quiet = not console.is_terminal
    with Progress(console=console, transient=True, disable=quiet, redirect_stdout=False) as bar:
        task = bar.add_task("Playing", total=total)
        yield lambda match: bar.advance(task)


@contextmanager
def _recording(path: Path | None, then: AfterGame) -> Iterator[AfterGame]:
    if path is None:
        yield then
        return
    try:
        with path.open("w", encoding="utf-8") as file:

            def write(match: Match[Game]) -> None:
                print(json.dumps(record_of(match) | {"rules": match.game.version}), file=file)
                then(match)

            yield write
    except OSError as error:
        raise UsageError(f"Cannot write {path}: {error.strerror}.") from None


def _print_json(result: series.Simulation) -> None:
    seats = [
        {"level": seat.level, "win_share": seat.win_share, "mean_score": seat.mean_score}
        for seat in result.seats
    ]
    summary = {"games": result.games, "moves": result.moves, "seconds": round(result.seconds, 3)}
    print(json.dumps(summary | {"seats": seats}))


def _print_table(result: series.Simulation) -> None:
    table = Table("Seat", "Level", "Wins (± 1 s.e.)", "Mean score", box=None)
    for number, seat in enumerate(result.seats):
        wins = f"{seat.win_share:.1%} ± {seat.win_share_error:.1%}"
        table.add_row(str(number), seat.level, wins, f"{seat.mean_score:.2f}")
    Console().print(table)
    print(f"{result.games} games and {result.moves} moves in {result.seconds:.1f} s")


def _print_ladder(chosen: list[type[Game]], most: int, seed: int) -> None:
    columns = ["Game", "Seats", "Games", *(f"{a} v. {b}" for a, b in ladder.PAIRINGS)]
    lines = [f"| {' | '.join(columns)} |", "|---" * len(columns) + "|"]
    counts = {game: ladder.games_by_pairing(game, most) for game in chosen}
    with _progress(sum(map(sum, counts.values()))) as advance:
        for game, by_pairing in counts.items():
            duels = [
                ladder.compare(game, *pair, games, seed, advance)
                for pair, games in zip(ladder.PAIRINGS, by_pairing, strict=True)
            ]
            played = " / ".join(map(str, dict.fromkeys(by_pairing)))
            cells = [game.name, str(ladder.seats_for(game)), played]
            cells += [f"{100 * it.win_share:.1f} ± {100 * it.error:.1f}" for it in duels]
            lines.append(f"| {' | '.join(cells)} |")
    print("\n".join(lines))
