"""A board that sits out a change must still show what a fresh drawing would."""

from random import Random

import pytest

from engine.games import GAMES
from engine.screens.table import table_screen
from engine.screens.viewer import viewer_of
from tests.support.company import people
from tests.support.playing import live_table, start_game
from tests.support.together import turn_keys

SLUGS = [slug for slug, game in GAMES.items() if game.has_independent_turns]
COMMANDS = ("/away", "/pause", "/stop", "/table", "/settings language=cs", "/leave")
NOT_PRESSED = ("rules", "claim")


def lines(text):
    """A reminder is told once, and stays until the next redraw."""
    return [it for it in text.splitlines() if not it.startswith(("⏰ Your move", "⏰ Hraješ"))]


def check_boards(stage, table):
    for board in table.live_boards():
        fresh = table_screen(table, viewer_of(table, board, False, frozenset()))
        shown = stage.posted[board.status.message]
        assert lines(shown.text) == lines("\n".join(it.text for it in fresh.body))
        keys = [(it.label, it.data) for row in fresh.buttons for it in row]
        assert [(it.label, it.data) for it in shown.keys] == keys


@pytest.mark.parametrize("slug", SLUGS)
@pytest.mark.parametrize("seed", range(2))
async def test_every_board_is_current_whatever_people_do(memory, slug, seed):
    users, group, rng = people(memory, 4), memory.group(), Random(f"{slug} {seed}")
    first = await start_game(memory, group, users, f"{slug} together computers=1")
    for _ in range(150):
        table, user, chance = live_table(memory, first), rng.choice(users), rng.random()
        rooms = [it for it in (group, memory.private(user)) if memory.messages(it)]
        boards = [it for room in rooms for it in memory.messages(room) if len(it.rows) > 1]
        board = rng.choice(boards)
        if chance < 0.06:
            command = rng.choices(COMMANDS, (3, 3, 3, 2, 1, 1))[0]
            await memory.command(user, rng.choice(rooms), command, wait=0)
        elif chance < 0.08:
            await memory.restart()
        elif chance < 0.11:
            await memory.wait(25)
        else:
            controls = [it for it in board.keys if not it.data.startswith(NOT_PRESSED)]
            keys = list(turn_keys(board).values()) if chance < 0.85 else []
            await memory.press_and_follow(
                user, board, data=rng.choice(keys or controls).data, wait=0
            )
        await memory.settle()
        if not memory.engine.cache.tables:
            break
        check_boards(memory, live_table(memory, first))
    assert table.play.moves
