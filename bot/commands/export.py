"""`kostky export`."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from bot.errors import UsageError
from bot.record_files import read_records
from engine.games import GAMES
from engine.games.vrhcaby.mat import mat_of
from engine.rules.record import RecordError, parse_record


def export(
    file: Annotated[Path, typer.Argument(help="One record; - for standard input.")],
) -> None:
    """Print a Vrhcáby record from the classic start as a .mat file, for GNU Backgammon."""
    records = read_records(file)
    number, text = next(records)
    try:
        if isinstance(text, RecordError):
            raise text
        mat = mat_of(parse_record(text), GAMES)
    except RecordError as error:
        # Standard output is usually sent to a file, where nobody would read this.
        print(f"Line {number}: ERROR: {error}", file=sys.stderr)
        raise typer.Exit(1) from None
    if next(records, None):
        raise UsageError(f"{file} holds several records, and a .mat file holds one.")
    print(mat, end="")
