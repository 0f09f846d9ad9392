import subprocess
import sys
from contextlib import closing
from random import Random

import pytest

from engine.games import choose
from engine.strategy.base import Level
from engine.tables import search_process
from engine.tables.search_process import SearchProcess
from tests.games.vrhcaby.positions import thrown

CLASSIC = {24: 2, 13: 5, 8: 3, 6: 5}


@pytest.fixture
def started(monkeypatch):
    """Every process that is started."""
    processes, popen = [], subprocess.Popen

    def start(*arguments, **options):
        processes.append(popen(*arguments, **options))
        return processes[-1]

    monkeypatch.setattr(subprocess, "Popen", start)
    return processes


def assert_plays_as_the_expert(process, dice):
    view = thrown(CLASSIC, CLASSIC, dice).view(0)
    assert process.choose(view, Level.EXPERT, Random(0)) == choose(view, Level.EXPERT, Random(0))


def test_one_process_makes_all_the_experts_moves(started, caplog):
    with closing(SearchProcess()) as process:
        for dice in ("31", "43"):
            assert_plays_as_the_expert(process, dice)
    assert len(started) == 1 and not caplog.records


def test_a_process_that_dies_costs_no_move_and_is_replaced(started, caplog):
    with closing(SearchProcess()) as process:
        assert_plays_as_the_expert(process, "31")
        started[0].kill()
        started[0].wait()
        for dice in ("42", "61"):
            assert_plays_as_the_expert(process, dice)
    assert len(started) == 2 and len(caplog.records) == 1


def test_the_process_ends_quietly_when_the_bot_is_gone():
    command = [sys.executable, "-m", search_process.__name__]
    ended = subprocess.run(command, input=b"", capture_output=True, check=False)
    assert (ended.returncode, ended.stdout, ended.stderr) == (0, b"", b"")
