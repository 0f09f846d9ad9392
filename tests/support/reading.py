"""What people make of a board or a leaderboard, with nothing but the message to go by."""

import re

# For each kind of move button, the field that counts the moves. The move itself comes after it.
_COUNT_AT = {"m": 2, "t": 3, "daily-move": 2}
# Options for the games that random presses would drag out.
SHORTER = {
    "deset-tisic": "target=1000",
    "machacek": "penalties=2",
    "poker": "rounds=1",
    "sestnact": "length=short",
    "velka-sedmicka": "throws=2",
    "vrhcaby": "start=classic",
    "vzducholod": "matches=2",
}


def read_move(data):
    """The moves that a move button has seen, and its own. None for any other button."""
    at = _COUNT_AT.get(data.partition(":")[0])
    return at and (int((fields := data.split(":", at + 1))[at]), fields[at + 1])


def moves_seen(board):
    """How many moves its buttons say have been made, if it has any that say so."""
    return next((move[0] for key in board.keys if (move := read_move(key.data))), None)


def next_press(board, users, rng, *, give_up=False):
    """Somebody whom the board seems to await and one of its moves; None if it awaits no one."""
    keys = [key for key in board.keys if read_move(key.data)]
    keys = [key for key in keys if not key.data.endswith(("giving-up", "resign"))]
    # Tapping at random would take longer to put a Vrhcáby turn together than its clock allows.
    if confirms := [key for key in keys if ":~ok:" in key.data]:
        keys = [key for key in keys if ":~go:" in key.data] or keys
        keys += confirms * len(keys)
    if give_up:
        keys = [key for key in board.keys if key.data.endswith(("giving-up", "resign"))] or keys
    if not keys or "playing…" in board.text:
        return None
    # The prompt is the last paragraph, and may name others too: a wrong guess is just refused.
    prompt = board.text.rpartition("\n\n")[2]
    named = [it for it in users if it.name in prompt]
    user = rng.choice(named if named and rng.random() < 0.95 else users)
    return user, rng.choice(keys).data


def leaderboard_lines(text):
    """Wins and games by name, for names of one word."""
    lines = re.findall(r"^[ ›]*\d+\. (\S+) .*?(\d+)/(\d+)$", text, re.MULTILINE)
    return {name: (int(wins), int(games)) for name, wins, games in lines}
