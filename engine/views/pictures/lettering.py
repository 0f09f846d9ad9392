"""The font, and names as it can write them."""

import unicodedata
from functools import cache, lru_cache
from io import BytesIO
from pathlib import Path
from threading import Lock

from PIL import Image, ImageDraw, ImageFont

FONT_FILE = Path(__file__).parent / "font" / "RobotoSlab-Bold.otf"
CZECH_LETTERS = "áčďéěíňóřšťúůýžÁČĎÉĚÍŇÓŘŠŤÚŮÝŽ"
# Half of this on a phone.
SMALLEST = 21

_LONGEST = 64
_IN_NO_FONT = "\uffff"
# A FreeType face serves one thread at a time.
_FREETYPE = Lock()


def check_fonts() -> None:
    """Raise OSError if the font cannot be loaded or lacks a Czech letter."""
    if missing := "".join(letter for letter in CZECH_LETTERS if not _has_glyph(letter)):
        raise OSError(f"{FONT_FILE} lacks {missing}")


@lru_cache(maxsize=1024)
def writable(text: str) -> str:
    """What the font can write of a text; nothing if most of its letters would be lost."""
    chars = unicodedata.normalize("NFC", text[:_LONGEST])
    kept = "".join(map(_stand_in, chars))
    mostly_lost = 2 * sum(map(str.isalpha, kept)) < sum(map(str.isalpha, chars))
    if mostly_lost or not any(map(str.isalnum, kept)):
        return ""
    return " ".join(kept.split())


@lru_cache(maxsize=1024)
def fitted(text: str, size: int, room: int) -> tuple[str, int]:
    """A text and a size that fit the room: a little smaller if that helps, or else cut short."""
    smallest = min(size, max(SMALLEST, size * 3 // 4))
    while size > smallest and length(text, size) > room:
        size -= 1
    while len(text) > 1 and length(text, size) > room:
        text = text.removesuffix("…")[:-1].rstrip() + "…"
    return text, size


@lru_cache(maxsize=4096)
def length(text: str, size: int) -> int:
    with _FREETYPE:
        return round(_font(size).getlength(text))


@lru_cache(maxsize=2048)
def line_mask(text: str, size: int) -> Image.Image:
    """A line of text, with its digits and capitals halfway down."""
    mask = Image.new("L", (length(text, size) + 2, size * 3 // 2))
    baseline = round(mask.height / 2 + size * 0.355)
    with _FREETYPE:
        ImageDraw.Draw(mask).text((1, baseline), text, 255, _font(size), anchor="ls")
    return mask


@cache
def _font(size: int) -> ImageFont.FreeTypeFont:
    # The basic layout is in every build of Pillow, so pictures look the same everywhere.
    file = BytesIO(_font_bytes())
    return ImageFont.truetype(file, size, layout_engine=ImageFont.Layout.BASIC)


@cache
def _font_bytes() -> bytes:
    return FONT_FILE.read_bytes()


def _stand_in(char: str) -> str:
    """The character, or its plain form (ệ as e, 𝓙 as J), or nothing."""
    if char.isspace():
        return " "
    for form in (char, unicodedata.normalize("NFKD", char)):
        shown = [part for part in form if unicodedata.category(part)[0] not in "CM"]
        if shown and all(map(_has_glyph, shown)):
            return "".join(shown)
    return ""


@lru_cache(maxsize=4096)
def _has_glyph(char: str) -> bool:
    """Pillow does not tell, but it draws all that a font lacks alike."""
    return char == " " or line_mask(char, SMALLEST) != line_mask(_IN_NO_FONT, SMALLEST)
