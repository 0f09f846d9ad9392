import asyncio
import threading

import pytest
import sqlalchemy as sa

from engine.port import PersonId
from engine.store.chats import change_preferences
from engine.store.connecting import StoreError
from engine.store.database import Database
from engine.store.schema import preferences


@pytest.fixture
async def database(database_url):
    opened = await Database.open(database_url)
    yield opened
    await opened.close()


async def people(database):
    async with database.read() as connection:
        return set(await connection.scalars(sa.select(preferences.c.person_id)))


def saving(person_id, transactions):
    async def work(connection):
        transactions.add(connection.sync_connection.get_transaction())
        await change_preferences(connection, PersonId("discord", person_id), wants_dms=False)
        if person_id == "bad":
            await connection.execute(sa.insert(preferences).values(platform="discord"))

    return work


async def test_a_new_file_is_for_its_owner_alone(tmp_path):
    await (await Database.open(str(tmp_path / "new.db"))).close()
    assert (tmp_path / "new.db").stat().st_mode & 0o777 == 0o600


async def test_writes_that_arrive_together_share_one_commit(database):
    transactions = set()
    await asyncio.gather(*(database.write(saving(str(it), transactions)) for it in range(50)))
    assert len(transactions) == 1 and len(await people(database)) == 50


@pytest.mark.filterwarnings("ignore:Column .* is marked as a member of the primary key")
async def test_one_bad_write_fails_alone_and_leaves_nothing_behind(database):
    writes = (database.write(saving(it, set())) for it in ("1", "2", "bad", "3", "4"))
    results = await asyncio.gather(*writes, return_exceptions=True)
    assert [isinstance(it, StoreError) for it in results] == [False, False, True, False, False]
    assert await people(database) == {"1", "2", "3", "4"}


@pytest.fixture
def no_waiting_for_the_disk():
    """This overrides the shared fixture, so that these tests commit as the bot does."""


async def test_sqlite_commits_are_durable(tmp_path):
    database = await Database.open(str(tmp_path / "kostky.db"))
    async with database.read() as connection:
        full = 2
        assert await connection.scalar(sa.text("PRAGMA synchronous")) == full
    await database.close()


async def test_a_file_that_cannot_be_opened_starts_no_thread_to_outlive_the_loop(
    tmp_path, monkeypatch
):
    started, start = [], threading.Thread.start
    monkeypatch.setattr(threading.Thread, "start", lambda it: (started.append(it), start(it)))
    with pytest.raises(StoreError, match="unable to open database file"):
        await Database.open(str(tmp_path))
    assert not started
