"""`kostky games`."""

import json

from rich.console import Console
from rich.table import Table

from bot.commands.flags import AsJson
from engine.games import GAMES


def games(as_json: AsJson = False) -> None:
    """List the games, with their seats and default options."""
    if as_json:
        listed = [
            {
                "game": game.slug,
                "name": game.name,
                "seats": [game.min_seats, game.max_seats],
                "options": game.defaults(),
            }
            for game in GAMES.values()
        ]
        print(json.dumps(listed))
        return
    table = Table("Game", "Name", "Kind", "Seats", "Options", box=None)
    for game in GAMES.values():
        options = " ".join(f"{name}={value}" for name, value in game.defaults().items())
        table.add_row(game.slug, game.name, game.kind, game.seat_range(), options)
    Console().print(table)
