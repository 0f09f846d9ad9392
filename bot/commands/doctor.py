"""`kostky doctor`."""

import asyncio

import typer


def doctor() -> None:
    """Check the settings, tokens, database and fonts. Changes nothing; the bot may be running."""
    from bot.checkup import Verdict, check_up

    findings = asyncio.run(check_up())
    for verdict, subject, text in findings:
        print(f"{verdict:<4}  {subject:<8}  {text}")
    if any(it.verdict is Verdict.FAIL for it in findings):
        raise typer.Exit(1)
