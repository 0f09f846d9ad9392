"""What "Check the dice" answers. Only a screen that one person sees has whole hashes."""

from engine.port import File, Screen, Style, Text
from engine.rules.proof import digest, short
from engine.rules.record import Record
from engine.screens import parts
from engine.screens.parts import GAP
from engine.views.translator import Translator


def check_screen(
    say: Translator, game: str, record: Record, flaw: str | None, file: File | None, *, whole: bool
) -> Screen:
    """`flaw` is what the check of the record has found. There is no `file` where none may go."""
    dice = sum(map(len, record["dice"]))
    sound = "verify-sound" if "order" in record["proof"] else "verify-sound-alone"
    verdict = say("verify-flawed", flaw=flaw) if flaw else say(sound, dice=dice)
    body = [parts.title(f"🔎 {game}"), Text(verdict), GAP]
    if file:
        command = Text(f"kostky verify {file.name}", Style.GRID)
        body += [Text(say("verify-how")), command, Text(say("verify-recipe"))]
    else:
        body.append(Text(say("refusal-no-files")))
    dice_hash = record["proof"]["hash"]
    if whole:
        proof = [say("verify-hash", hash=dice_hash), secret_and_digest(say, record)]
    else:
        proof = [
            say("verify-hash", hash=short(dice_hash)),
            say("verify-digest", digest=short(digest(record))),
            *([say("verify-short")] if file else []),
        ]
    return parts.screen([*body, GAP, *map(parts.faint, proof)], file=file)


def secret_and_digest(say: Translator, record: Record) -> str:
    """Both whole, and short enough for a note."""
    secret = say("verify-secret", secret=record["proof"]["secret"])
    return f"{secret}\n{say('verify-digest', digest=digest(record))}"
