"""`kostky export`."""

import sys
from importlib import import_module
from pathlib import Path
from typing import Annotated

import typer

from bot.errors import UsageError
from bot.record_files import read_records
from engine.games import DEFINITIONS, GAMES
from engine.rules.record import Record, RecordError, parse_record, replay


def export(
    file: Annotated[Path, typer.Argument(help="One record; - for standard input.")],
) -> None:
    """Print a backgammon record from the classic start as a .mat file, for GNU Backgammon."""
    records = read_records(file)
    number, text = next(records)
    try:
        if isinstance(text, RecordError):
            raise text
        mat = _mat_of(parse_record(text))
    except RecordError as error:
        # Standard output is usually sent to a file, where nobody would read this.
        print(f"Line {number}: ERROR: {error}", file=sys.stderr)
        raise typer.Exit(1) from None
    if next(records, None):
        raise UsageError(f"{file} holds several records, and a .mat file holds one.")
    print(mat, end="")


def _mat_of(record: Record) -> str:
    ended = replay(record, GAMES).match.game
    slug = ended.slug
    if not DEFINITIONS[slug].has_mat_files:
        able = " or ".join(name for name, it in DEFINITIONS.items() if it.has_mat_files)
        raise RecordError(f"a .mat file holds only {able}, not {slug}")
    mat: str = import_module(f"{DEFINITIONS[slug].package}.mat").mat_of(record, ended)
    return mat
