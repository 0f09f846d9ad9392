"""The `kostky` command. Its commands, flags and JSON are public; see docs/command-line.md."""

import io
import sys

import typer

from bot.commands import database, doctor, export, games, playing, records, review, simulate
from bot.errors import UsageError
from bot.logs import set_up_logging

app = typer.Typer(
    help="Czech pub dice games for Discord and Telegram.",
    no_args_is_help=True,
    add_completion=False,
    # Typer's own tracebacks can print local variables, and tokens with them.
    pretty_exceptions_enable=False,
)
for _command in (
    playing.run,
    playing.play,
    games.games,
    records.replay,
    records.verify,
    review.review,
    export.export,
    simulate.simulate,
    doctor.doctor,
    database.backup,
    database.import_sqlite,
):
    app.command()(_command)


def main() -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):
        # A terminal that lacks a letter or an emoji is no reason to fail.
        sys.stdout.reconfigure(errors="replace")
    set_up_logging()
    try:
        app()
    except UsageError as error:
        print(error, file=sys.stderr)
        sys.exit(2)
