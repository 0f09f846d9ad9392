"""The chance of winning a match from a score, for equal players.

Each further game is taken to end as the main net expects of the start. A need is the number of
points that a side still lacks.
"""

from functools import cache

import numpy as np

from engine.games.vrhcaby.boards import boards_of
from engine.games.vrhcaby.net import ENDINGS, MAIN_FILE, Floats, chances
from engine.games.vrhcaby.position import STARTS, Position
from engine.strategy import solved


def chances_by_ending(start: str, my_need: int, their_need: int) -> Floats:
    """The chance after each of the ENDINGS of the game in progress."""
    return np.array(
        [
            chance_after_a_win(start, my_need - points, their_need)
            if points > 0
            else 1 - chance_after_a_win(start, their_need + points, my_need)
            for points in ENDINGS
        ]
    )


@cache
def chance_after_a_win(start: str, my_need: int, their_need: int) -> float:
    """The loser of a game begins the next, which is worth a few per cent of it."""
    if my_need <= 0:
        return 1.0
    (endings,) = chances(solved.load(MAIN_FILE), boards_of([Position(*[STARTS[start]] * 2)]))
    return float(endings @ chances_by_ending(start, my_need, their_need))
