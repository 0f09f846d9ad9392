"""Whom a command asks about."""

import re

from engine.chat.reading.text import says_nothing, split
from engine.tables.refusal import Refusal
from engine.views.names import plain


def read_name(argument: str) -> str:
    """A display name, without the joining words and punctuation around it.

    A username is refused, since somebody else's display name may well be spelt like it.
    """
    if username := re.search(r"(?<!\w)@\w+", argument):
        raise Refusal("refusal-username", name=plain(username[0], 34))
    parts = [it for it in argument.split() if it.strip(".,:;!?…")]
    # An emoji has no words, yet it may be somebody's whole name.
    return " ".join(it for it in parts if not (split(it) and says_nothing(split(it))))
