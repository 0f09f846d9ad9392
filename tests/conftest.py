import gc
import logging
import os
from unittest.mock import patch

import pytest

from engine.store import sqlite
from tests.fakes.discord.stage import DiscordStage
from tests.fakes.telegram.stage import TelegramStage
from tests.postgres.server import postgres_url  # noqa: F401
from tests.support.memory_stage import MemoryStage
from tests.support.playing import RiggedRandomness
from tests.support.sql import empty_database
from tests.support.two_platforms import TwoPlatforms

STAGES = {"discord": DiscordStage, "telegram": TelegramStage}


def pytest_addoption(parser):
    parser.addoption("--postgres", action="store_true", help="use PostgreSQL; see .ci/run")


def pytest_xdist_auto_num_workers():
    # The tests of a real process mostly wait, and another worker can use that time.
    return (os.cpu_count() or 1) + 1


def pytest_collection_finish():
    # Sweeping the libraries' objects again and again would take a tenth of the run.
    gc.freeze()
    gc.set_threshold(50_000)


@pytest.fixture(autouse=True)
def no_waiting_for_the_disk():
    """Only a power cut could tell the difference. A bot in a process of its own still waits."""
    with patch.object(sqlite, "_PRAGMAS", (*sqlite._PRAGMAS, "synchronous=OFF")):
        yield


@pytest.fixture
def database_url(request, tmp_path):
    if request.config.getoption("--postgres"):
        return request.getfixturevalue("postgres_url")
    return empty_database(tmp_path / "kostky.db")


@pytest.fixture
def randomness():
    return RiggedRandomness()


@pytest.fixture(params=STAGES)
async def stage(request, database_url, randomness):
    """The bot behind each real adapter and library in turn."""
    async with STAGES[request.param](database_url, randomness=randomness) as running:
        yield running


@pytest.fixture
async def both(database_url, randomness):
    """One bot behind both adapters."""
    async with TwoPlatforms(database_url, randomness=randomness) as running:
        yield running


@pytest.fixture
async def memory(database_url, randomness):
    """The engine alone, for what no platform has a part in."""
    async with MemoryStage(database_url, randomness=randomness, commands_per_minute=0) as running:
        yield running


@pytest.fixture(autouse=True)
def no_flawed_messages():
    """The bot survives a missing or broken message by logging it; a test must not."""
    flaws = []
    handler = logging.Handler()
    handler.emit = lambda record: flaws.append(record.getMessage())
    logger = logging.getLogger("engine.views.translator")
    logger.addHandler(handler)
    yield
    logger.removeHandler(handler)
    assert not flaws
