from io import BytesIO

import pytest
from PIL import Image, ImageDraw

from engine.views.pictures.die import die_png


def dark_patches(image):
    image = image.convert("L").point(lambda light: 255 * (light > 128))
    patches = 0
    while (at := image.tobytes().find(0)) >= 0:
        ImageDraw.floodfill(image, (at % image.width, at // image.width), 255)
        patches += 1
    return patches


@pytest.mark.parametrize("face", range(1, 7))
def test_the_pips_can_be_counted_at_the_size_of_an_emoji(face):
    image = Image.open(BytesIO(die_png(face)))
    assert image.size == (128, 128)
    assert image.getpixel((0, 0))[3] == 0
    assert dark_patches(image.resize((22, 22)).crop((2, 2, 20, 20))) == face


def test_there_is_no_seventh_face():
    with pytest.raises(ValueError, match="no face 7"):
        die_png(7)
