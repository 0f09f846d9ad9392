"""Reading text files however an editor saved them."""

import codecs
import json
import re
import sys
from collections.abc import Iterator
from pathlib import Path

from bot.errors import UsageError
from engine.rules.record import MAX_RECORD_LENGTH

MAX_FILE_SIZE = 256 * 2**20


def read_text(path: Path) -> str:
    """UTF-8 or UTF-16, or failing those Czech Windows' own code page. `-` is standard input."""
    try:
        if str(path) == "-":
            raw = sys.stdin.buffer.read(MAX_FILE_SIZE + 1)
        else:
            with path.open("rb") as file:
                raw = file.read(MAX_FILE_SIZE + 1)
    except OSError as error:
        raise UsageError(f"Cannot read {path}: {error.strerror}.") from None
    if len(raw) > MAX_FILE_SIZE:
        raise UsageError(f"{path} is larger than {MAX_FILE_SIZE // 2**20} MB. Split it.")
    if raw.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        text = raw.decode("utf-16", errors="replace")
    else:
        try:
            text = raw.decode("utf-8-sig")
        except UnicodeDecodeError:
            text = raw.decode("cp1250", errors="replace")
    # Files that were joined keep their marks, and DOS ends a file with Ctrl-Z.
    return re.sub("\r\n?", "\n", text).replace("\n\ufeff", "\n").rstrip("\x1a")


def record_lines(path: Path) -> Iterator[tuple[int, str]]:
    """Each record's line number and text. One record, or a list, may also be pretty-printed."""
    text = read_text(path)
    if not text.strip():
        raise UsageError(f"{path} holds no record.")
    try:
        whole = json.loads(text) if len(text) <= MAX_RECORD_LENGTH else None
    except (ValueError, RecursionError):
        whole = None
    if isinstance(whole, dict):
        yield 1, text
    elif isinstance(whole, list) and whole and all(isinstance(it, dict) for it in whole):
        yield from enumerate(map(json.dumps, whole), 1)
    else:
        yield from (line for line in enumerate(text.split("\n"), 1) if line[1].strip())
