"""Fitting a screen's text into a platform's size limit."""

from collections.abc import Callable, Sequence

from engine.port import Text


def length(text: str) -> int:
    """In UTF-16 units: Telegram's count, and the stricter of the two that Discord might use."""
    return len(text.encode("utf-16-le", "replace")) // 2


def fit(body: Sequence[Text], fits: Callable[[Sequence[Text]], bool]) -> Sequence[Text]:
    """Drop spare lines until the body fits; as a last resort, shorten its longest part."""
    kept = list(body)
    while kept and not fits(kept):
        spare = next((index for index, part in enumerate(kept) if part.spare), None)
        if spare is not None:
            del kept[spare]
            continue
        longest = max(range(len(kept)), key=lambda index: len(kept[index].text))
        text = kept[longest].text
        if len(text) < 2:
            del kept[longest]
        else:
            kept[longest] = kept[longest]._replace(text=text[: len(text) * 9 // 10 - 1] + "…")
    return kept
