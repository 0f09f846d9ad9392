"""Screens as Discord message bodies. They are plain JSON, so the library stores no views."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import groupby
from typing import Any

from adapters.fitting import fit, length
from adapters.keycaps import KEYCAPS
from engine.port import DIE_FACES, Button, Screen, Style, Text, Tone

Json = dict[str, Any]

MAX_CONTENT = 2000
MAX_LABEL = 80
MAX_ALT = 1024
_EPHEMERAL = 64
_SUPPRESS_NOTIFICATIONS = 4096
_BLANK = "\u200b"
_BUTTON_STYLES = {Tone.PRIMARY: 1, Tone.NEUTRAL: 2, Tone.DEFAULT: 2, Tone.DANGER: 4}
_LINE_FORMS = {Style.STRONG: "**{}**", Style.FAINT: "-# {}"}

_DIE = re.compile(f"[{DIE_FACES}]")
# The library's escape_markdown lets tags, links, emoji codes and numbered lists through.
_INLINE_MARKUP = re.compile(r"[\\*_~|`\[<]|:(?=//|[\w+-]+:)")
_LINE_MARKUP = re.compile(r"^( *\d+(?=\.)| *(?=[>#-]))", re.MULTILINE)
_MASS_MENTION = re.compile("@(?=everyone|here)")


@dataclass(frozen=True, slots=True)
class Upload:
    name: str
    content: bytes
    alt: str | None = None


@dataclass(frozen=True, slots=True)
class Body:
    json: Any
    """An object, or for the commands a list of them."""
    uploads: Sequence[Upload] = ()

    def private(self) -> "Body":
        return replace(self, json=self.json | {"flags": _EPHEMERAL})

    def posting(self, screen: Screen) -> "Body":
        """With the flags that only a new message may carry."""
        flags = {"flags": _SUPPRESS_NOTIFICATIONS} if screen.silent else {}
        return replace(self, json=self.json | flags)


class Renderer:
    def __init__(self) -> None:
        self.emoji: Mapping[str, str] = {}
        """The markup for each die face, once the application has all six."""

    async def body(self, screen: Screen, same_picture: bool = False) -> Body:
        json: Json = {
            "content": self._content(screen),
            "components": [
                {"type": 1, "components": [_button(button) for button in row]}
                for row in screen.buttons
                if row
            ],
            "allowed_mentions": {"parse": [], "users": list({it.id: 0 for it in screen.mentions})},
        }
        if screen.picture and same_picture and not screen.file:
            # An edit that lists no attachments keeps those that are there.
            return Body(json)
        uploads = []
        if screen.picture:
            alt = plain(screen.picture.alt, MAX_ALT)
            uploads.append(Upload("board.png", await screen.picture.png(), alt))
        if screen.file:
            uploads.append(Upload(screen.file.name, screen.file.content))
        json["attachments"] = [
            {"id": index, "filename": it.name} | ({"description": it.alt} if it.alt else {})
            for index, it in enumerate(uploads)
        ]
        return Body(json, uploads)

    def _content(self, screen: Screen) -> str:
        heading = " ".join(f"<@{person.id}>" for person in screen.mentions)

        def written(body: Sequence[Text], dice: Mapping[str, str] = KEYCAPS) -> str:
            return _with_dice(f"{heading}\n{_markdown(body)}", dice).strip() or _BLANK

        content = written(screen.body, self.emoji or KEYCAPS)
        if length(content) <= MAX_CONTENT:
            return content
        return written(fit(screen.body, lambda body: length(written(body)) <= MAX_CONTENT))


@lru_cache(maxsize=4096)
def plain(text: str, limit: int) -> str:
    """For labels and other places that show neither markup nor custom emoji."""
    text = _with_dice(text, KEYCAPS)
    if length(text) <= limit:
        return text
    return text.encode("utf-16-le")[: 2 * limit - 2].decode("utf-16-le", "ignore") + "…"


def _with_dice(text: str, dice: Mapping[str, str]) -> str:
    return _DIE.sub(lambda die: dice[die[0]], text)


@lru_cache(maxsize=4096)
def _escape_line(text: str) -> str:
    text = _INLINE_MARKUP.sub(lambda mark: "\\" + mark[0], text)
    return _LINE_MARKUP.sub(lambda indent: indent[0] + "\\", text)


def _escape(text: str) -> str:
    """By the line, since most of a board's lines were on the last one too."""
    return "\n".join(map(_escape_line, text.split("\n")))


def _markdown(body: Sequence[Text]) -> str:
    blocks = []
    for style, parts in groupby(body, lambda part: part.style):
        text = "\n".join(part.text for part in parts)
        if style is Style.PLAIN:
            blocks.append(_escape(text))
        elif style is Style.GRID:
            blocks.append("```\n" + text.replace("`", "ˋ") + "\n```")
        elif style is Style.LINK:
            # The brackets keep Discord from showing a preview.
            blocks.extend(f"<{line}>" for line in text.split("\n"))
        else:
            lines = (line.strip() for line in _escape(text).split("\n"))
            blocks.extend(line and _LINE_FORMS[style].format(line) for line in lines)
    return _MASS_MENTION.sub("@" + _BLANK, "\n".join(blocks))


def _button(button: Button) -> Json:
    return {
        "type": 2,
        "style": _BUTTON_STYLES[button.tone],
        "label": plain(button.label.strip(), MAX_LABEL) or _BLANK,
        "custom_id": button.data,
        "disabled": not button.enabled,
    }
