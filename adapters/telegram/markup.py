"""Screens and notes as Telegram's HTML, keyboards and plain text."""

import re
from collections.abc import Sequence
from functools import lru_cache
from html import escape
from itertools import groupby

from telegram.constants import CallbackQueryLimit, MessageLimit

from adapters.fitting import fit, length
from adapters.keycaps import KEYCAPS
from engine.folding import unaccented
from engine.port import DIE_FACES, Button, CommandInfo, Screen, Style, Text, Tone

_TO_KEYCAPS = str.maketrans(KEYCAPS)
_TO_DIGITS = str.maketrans(DIE_FACES, "123456")
_TAGS = {Style.STRONG: "b", Style.FAINT: "i", Style.GRID: "pre"}
_BUTTON_STYLES = {Tone.PRIMARY: "primary", Tone.DANGER: "danger"}
_MENTION_LENGTH = 24
_COMMAND = re.compile(r"(?<![\w/])/(\w+)(?![\w@/])")
# Telegram refuses an empty message or label.
_BLANK = "·"


def clip(text: str, limit: int) -> str:
    if length(text) <= limit:
        return text
    return (
        text.encode("utf-16-le", "replace")[: 2 * (limit - 1)].decode("utf-16-le", "ignore") + "…"
    )


def note_text(text: str) -> str:
    """Keycaps take three characters each, so a long note makes do with bare digits."""
    limit = CallbackQueryLimit.ANSWER_CALLBACK_QUERY_TEXT_LENGTH
    legible = text.translate(_TO_KEYCAPS)
    return legible if length(legible) <= limit else clip(text.translate(_TO_DIGITS), limit)


def keyboard(screen: Screen) -> dict[str, object]:
    """As plain parameters: the library's button objects would take a quarter of a press's time."""
    rows = [[_button(button) for button in row] for row in screen.buttons if row]
    return {"reply_markup": {"inline_keyboard": rows}} if rows else {}


@lru_cache(maxsize=4096)
def _with_keycaps(text: str) -> str:
    """Most of a board's lines and labels were on the last one too."""
    return text.translate(_TO_KEYCAPS)


def _button(button: Button) -> dict[str, str]:
    label = _with_keycaps(button.label).strip()
    fields = {"text": label or _BLANK, "callback_data": button.data}
    if button.enabled and button.tone in _BUTTON_STYLES:
        fields["style"] = _BUTTON_STYLES[button.tone]
    return fields


class Markup:
    def __init__(self, username: str, menu: Sequence[CommandInfo]) -> None:
        self._username = username
        self._commands = {
            unaccented(name) for info in menu for name in (info.name, *info.names.values())
        }

    def html(self, screen: Screen, private: bool) -> str:
        attached = screen.picture or screen.file
        limit: int = MessageLimit.CAPTION_LENGTH if attached else MessageLimit.MAX_TEXT_LENGTH
        names = [clip(person.name, _MENTION_LENGTH) for person in screen.mentions]
        links = [
            f'<a href="tg://user?id={escape(person.id)}">{escape(name, quote=False)}</a>'
            for person, name in zip(screen.mentions, names, strict=True)
        ]
        room = limit - sum(length(name) + len(", ") for name in names)
        body = fit(
            [self._legible(part, private) for part in screen.body],
            lambda parts: length("\n".join(part.text for part in parts)) <= room,
        )
        lines = [", ".join(links)] if links else []
        lines += _styled(body, MessageLimit.MESSAGE_ENTITIES - len(links))
        return "\n".join(lines).strip() or _BLANK

    def _legible(self, part: Text, private: bool) -> Text:
        if part.style in (Style.GRID, Style.LINK):
            return part

        def tappable(found: re.Match[str]) -> str:
            name = unaccented(found[1])
            if name not in self._commands:
                return found[0]
            # Privacy mode may keep a group's command from us unless it bears our name.
            return f"/{name}" if private else f"/{name}@{self._username}"

        text = _COMMAND.sub(tappable, part.text) if "/" in part.text else part.text
        return Text(_with_keycaps(text), part.style, part.spare)


def _styled(body: Sequence[Text], entities: int) -> list[str]:
    """One tag for each run of a style, for as long as the allowance of entities lasts."""
    runs = []
    for style, parts in groupby(body, lambda part: part.style):
        text = escape("\n".join(part.text for part in parts), quote=False)
        if (tag := _TAGS.get(style)) and entities > 0 and text.strip():
            entities -= 1
            text = f"<{tag}>{text}</{tag}>"
        runs.append(text)
    return runs
