"""Printing screens, and reading lines without blocking the event loop."""

import asyncio
import threading
from collections.abc import Sequence
from contextlib import suppress
from itertools import count

from rich.console import Console
from rich.text import Text as RichText

from engine.port import DIE_FACES, Button, Screen, Style, Tone

_STYLES = {
    Style.PLAIN: "",
    Style.STRONG: "bold",
    Style.FAINT: "dim",
    Style.GRID: "cyan",
    Style.LINK: "underline",
}
_TONES = {Tone.NEUTRAL: "", Tone.PRIMARY: "green", Tone.DEFAULT: "green", Tone.DANGER: "red"}
_DICE = str.maketrans({face: f"[{pips}]" for pips, face in enumerate(DIE_FACES, 1)})


def legible(text: str) -> str:
    return text.translate(_DICE)


def keyed(rows: Sequence[Sequence[Button]]) -> dict[str, Button]:
    """What to type for each button: its label if that is a number, or else a free number."""
    buttons = [button for row in rows for button in row if button.enabled]
    labels = [button.label for button in buttons]
    own = {label for label in labels if label.isdigit() and labels.count(label) == 1}
    free = (str(number) for number in count(1) if str(number) not in own)
    return {button.label if button.label in own else next(free): button for button in buttons}


class Terminal:
    def __init__(self, console: Console) -> None:
        self._console = console

    def say(self, text: str, style: str = "") -> None:
        self._console.print(RichText(legible(text), style))

    def show(self, screen: Screen) -> None:
        self._console.rule(style="dim")
        for line in screen.body:
            self.say(line.text, _STYLES[line.style])
        keys = {button.data: key for key, button in keyed(screen.buttons).items()}
        for row in screen.buttons:
            shown = [_button(button, keys.get(button.data)) for button in row]
            self._console.print(RichText("   ").join(shown))

    def clear(self) -> None:
        self._console.clear()

    async def ask(self, prompt: str) -> str:
        """Raises EOFError when the input ends."""
        loop = asyncio.get_running_loop()
        line: asyncio.Future[str | None] = loop.create_future()

        def hand_over(typed: str | None) -> None:
            if not line.done():
                line.set_result(typed)

        def read() -> None:
            try:
                typed = self._console.input(RichText(prompt, "bold"))
            except (EOFError, UnicodeDecodeError):
                typed = None
            with suppress(RuntimeError):
                loop.call_soon_threadsafe(hand_over, typed)

        # Not the loop's own threads: Ctrl-C would have to wait for one of those to get its line.
        threading.Thread(target=read, daemon=True).start()
        if (typed := await line) is None:
            raise EOFError
        return typed.strip()


def _button(button: Button, key: str | None) -> RichText:
    if key is None:
        return RichText(f" {button.label}  ", "dim")
    label = "" if key == button.label else f" {legible(button.label)}"
    return RichText.assemble((f"({key})", "bold"), (label, _TONES[button.tone]))
