"""`kostky replay` and `kostky verify`."""

import json
from collections.abc import Callable
from pathlib import Path
from typing import Annotated, Any

import typer

from bot.commands.flags import AsJson
from bot.record_files import read_records
from engine.games import GAMES
from engine.rules import proof, record
from engine.rules.record import Record, RecordError, parse_record

RecordFile = Annotated[Path, typer.Argument(help="JSON records; - for standard input.")]
Findings = dict[str, Any]


def replay(file: RecordFile, as_json: AsJson = False) -> None:
    """Play records through the rules, and print each one's result."""

    def check(parsed: Record) -> Findings:
        result = record.replay(parsed, GAMES).result
        return {"places": list(result.places), "scores": list(result.scores)}

    report(file, as_json, check, "places {places}, scores {scores}".format_map)


def verify(file: RecordFile, as_json: AsJson = False) -> None:
    """Check a record from /verify: the hash, every die, the seat order and the result."""

    def check(parsed: Record) -> Findings:
        digest = proof.verify(parsed, GAMES)
        return {"hash": parsed["proof"]["hash"], "digest": digest}

    sound = "sound. Compare with the chat:\n  dice hash      {hash}\n  record digest  {digest}"
    report(file, as_json, check, sound.format_map)


def report(
    file: Path,
    as_json: bool,
    check: Callable[[Record], Findings],
    describe: Callable[[Findings], str],
) -> None:
    """Print what `check` finds in each record, and go on past a bad one."""
    failed = False
    for number, text in read_records(file):
        try:
            if isinstance(text, RecordError):
                raise text
            found = check(parse_record(text))
            sentence = describe(found)
        except RecordError as error:
            found, sentence, failed = {"error": str(error)}, f"ERROR: {error}", True
        print(json.dumps(found) if as_json else f"Line {number}: {sentence}")
    if failed:
        raise typer.Exit(1)
