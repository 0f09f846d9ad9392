"""The die characters are specks on a phone; keycaps are drawn as large as any emoji."""

from engine.port import DIE_FACES

KEYCAPS = {face: f"{pips}\ufe0f\u20e3" for pips, face in enumerate(DIE_FACES, 1)}
