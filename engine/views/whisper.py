from engine.port import Screen, Style, Text
from engine.tables.table import Table
from engine.views import parts


def whisper_screen(table: Table, seat: int) -> Screen:
    """The DM with a seat's latest hidden roll, numbered so that a repeat looks new too."""
    attendance, face = table.running().seats[seat], parts.face_of(table)
    assert attendance.last_hidden
    return parts.screen(
        [
            parts.title(
                f"🎲 {face.game.name}", face.say("dm-throw", count=attendance.hidden_throws)
            ),
            Text(face.hidden(attendance.last_hidden), Style.STRONG),
            parts.faint(face.say("dm-footer")),
        ]
    )
