import pytest

from engine.store.database import Database


@pytest.fixture
async def database(database_url):
    opened = await Database.open(database_url)
    yield opened
    await opened.close()


@pytest.fixture
def no_feats(monkeypatch):
    """For made-up results, whose records cannot be replayed."""
    monkeypatch.setattr("engine.club.feats.FEATS", {})
