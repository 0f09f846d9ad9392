"""`kostky run` and `kostky play`."""

import asyncio
import sys
from contextlib import suppress
from tempfile import TemporaryDirectory
from typing import Annotated

import typer
from rich.console import Console

from bot.errors import UsageError
from bot.logs import set_up_logging
from bot.settings import load_settings
from engine.games import DEFINITIONS
from engine.languages import LANGUAGES
from engine.rules.game import MAX_SEATS

_ANY_LANGUAGE = " or ".join(sorted(LANGUAGES))
NO_TOKEN = """\
Kostky has no token yet. Put one or both in a file named .env here, as NAME=token:

  DISCORD_TOKEN   https://discord.com/developers/applications > New Application > Bot > Reset Token
  TELEGRAM_TOKEN  write /newbot to @BotFather in Telegram

Then run this again. `kostky play` needs no token."""


def run() -> None:
    """Serve every platform that has a token."""
    from bot.serving import serve
    from engine.store.connecting import StoreError

    settings = load_settings()
    if not settings.discord_token and not settings.telegram_token:
        print(NO_TOKEN)
        if not _is_interactive():
            raise typer.Exit(2)
        print("Here is a game for the meantime.\n")
        play([next(slug for slug, game in DEFINITIONS.items() if game.is_demo)])
        return
    set_up_logging(settings.kostky_log_level, settings.secrets())
    try:
        stopped_by_signal = asyncio.run(serve(settings))
    except StoreError as error:
        raise UsageError(str(error)) from None
    if not stopped_by_signal:
        raise typer.Exit(1)


def play(
    game: Annotated[
        list[str] | None, typer.Argument(help="A game and any name=value options, as after /play.")
    ] = None,
    players: Annotated[str, typer.Option(help="Names, with commas, for one keyboard.")] = "",
    language: Annotated[str, typer.Option(help=f"{_ANY_LANGUAGE}. Default: KOSTKY_LANGUAGE.")] = "",
) -> None:
    """Play in this terminal, against the computer or hot-seat. Nothing is kept afterwards."""
    settings = load_settings()
    language = language.lower() or settings.kostky_language
    names = [name.strip() for name in players.split(",") if name.strip()]
    if language not in LANGUAGES:
        raise UsageError(f"--language must be {_ANY_LANGUAGE}.")
    if len(names) > MAX_SEATS:
        raise UsageError(f"--players takes {MAX_SEATS} names at most.")
    pace = settings.kostky_pace if _is_interactive() else 0
    with TemporaryDirectory() as folder, suppress(KeyboardInterrupt):
        first_line = " ".join(["/play", *(game or [])])
        asyncio.run(_play(f"sqlite:///{folder}/kostky.db", first_line, names, language, pace))


async def _play(url: str, first_line: str, names: list[str], language: str, pace: float) -> None:
    from adapters.console import Captions, ConsoleAdapter
    from engine.chat.engine import Engine
    from engine.views.translator import Translator

    translator = Translator(language)
    how_to = translator("console-how-to")
    if len(names) > 1:
        how_to += "\n" + translator("console-how-to-shared", name=names[1])
    captions = Captions(how_to, translator("console-look") + " ", translator("console-hide") + " ")
    engine = await Engine.open(url, language=language, pace=pace, commands_per_minute=0)
    try:
        names = names or [translator("console-you")]
        await ConsoleAdapter(engine, Console(highlight=False), names, captions).run(first_line)
    finally:
        await engine.close()


def _is_interactive() -> bool:
    return bool(sys.stdin) and sys.stdin.isatty() and sys.stdout.isatty()
