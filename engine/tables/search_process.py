"""A second process for the experts that search.

In a thread, a search takes the interpreter's lock each time the event loop lets go of it, and
presses wait. The process starts with the first search, and ends when its standard input closes, so
it does not outlive a bot that is killed.
"""

import logging
import os
import pickle
import signal
import subprocess
import sys
from contextlib import suppress
from pathlib import Path
from random import Random
from typing import BinaryIO

from engine.games import choose
from engine.rules.game import Game
from engine.rules.match import SeatView
from engine.strategy.base import Level

log = logging.getLogger(__name__)

# Where cores are few, presses come before searches.
NICENESS = 10


class SearchProcess:
    """For one thread at a time."""

    def __init__(self) -> None:
        self._process: subprocess.Popen[bytes] | None = None

    def choose(self, view: SeatView[Game], level: Level, rng: Random) -> str:
        """As `engine.games.choose`, but `rng` only gives a seed."""
        seed = rng.getrandbits(64)
        try:
            return self._ask(pickle.dumps((view, level, seed)))
        except (OSError, EOFError):
            log.warning("The process that searches has ended, so this move is searched without it")
            self.close()
            return choose(view, level, Random(seed))

    def close(self) -> None:
        if self._process:
            self._process.kill()
            with suppress(OSError):
                self._process.communicate()
            self._process = None

    def _ask(self, question: bytes) -> str:
        self._process = self._process or subprocess.Popen(
            [sys.executable, "-m", __name__],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            # From here it imports this same copy of the engine.
            cwd=Path(__file__).parents[2],
        )
        assert self._process.stdin and self._process.stdout
        self._process.stdin.write(question)
        self._process.stdin.flush()
        move: str = pickle.load(self._process.stdout)
        return move


def serve(questions: BinaryIO, answers: int) -> None:
    with suppress(EOFError, BrokenPipeError):
        while True:
            view, level, seed = pickle.load(questions)
            os.write(answers, pickle.dumps(choose(view, level, Random(seed))))


if __name__ == "__main__":
    # Ctrl-C is for the bot, which may still want a move while it stops.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if sys.platform != "win32":
        os.nice(NICENESS)
    serve(sys.stdin.buffer, sys.stdout.fileno())
