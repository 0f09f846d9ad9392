import logging

import pytest


@pytest.fixture(autouse=True)
def no_flawed_messages():
    """The bot survives a missing or broken message by logging it; a test must not."""
    flaws = []
    handler = logging.Handler()
    handler.emit = lambda record: flaws.append(record.getMessage())
    logger = logging.getLogger("engine.views.words")
    logger.addHandler(handler)
    yield
    logger.removeHandler(handler)
    assert not flaws
