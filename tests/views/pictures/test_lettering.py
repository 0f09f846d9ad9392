from dataclasses import replace

import pytest

from engine.views.names import plain
from engine.views.pictures import lettering
from engine.views.pictures.lettering import SMALLEST, check_fonts, fitted, length, writable
from tests.views.pictures import samples


@pytest.mark.parametrize(
    ("name", "written"),
    [
        ("Řehoř Žďárský…", "Řehoř Žďárský…"),
        ("R\u030cehor\u030c", "Řehoř"),
        ("Олександр", "Олександр"),
        ("🤖Pepa", "Pepa"),
        ("Eva ❤️ 🇨🇿 K", "Eva K"),
        ("𝓙𝓪𝓷𝓪", "Jana"),
        ("李 Ming", "Ming"),
        ("two\nlines\0", "two lines"),
        (plain("@eva.cz"), "@eva.cz"),
        ("李小龍", ""),
        ("2·李", ""),
        ("محمد", ""),
        ("🎲🎲", ""),
        ("", ""),
    ],
)
def test_a_name_keeps_only_what_the_font_can_write(name, written):
    assert writable(name) == written


def test_a_name_in_another_script_leaves_the_marker_and_no_boxes():
    def named(name):
        return replace(samples.airship(2), names=(name, "Eva")).png()

    assert named("李小龍") == named("") != named("Li")


def test_a_long_text_shrinks_before_it_is_cut():
    text, size = fitted("Bohuslav", 30, length("Bohuslav", 30) - 5)
    assert text == "Bohuslav"
    assert size < 30


@pytest.mark.parametrize("room", [30, 100, 200])
def test_a_cut_text_fits_and_stays_legible(room):
    text, size = fitted("W" * 14, 24, room)
    assert text.endswith("…")
    assert length(text, size) <= room
    assert size >= SMALLEST


def test_the_font_check_passes_and_names_a_missing_letter(monkeypatch):
    check_fonts()
    monkeypatch.setattr(lettering, "CZECH_LETTERS", "ř龍")
    with pytest.raises(OSError, match="lacks 龍"):
        check_fonts()
