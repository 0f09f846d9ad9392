"""One module for each game's face, named like the game's."""

from functools import cache
from typing import Any

from engine.rules.discovery import class_in
from engine.views.face import Face


@cache
def face_for(slug: str) -> type[Face[Any]]:
    face: type[Face[Any]] = class_in(__name__, slug, Face)
    return face
