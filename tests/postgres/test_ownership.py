import asyncio
import os
from contextlib import AsyncExitStack, asynccontextmanager, suppress

import pytest

from engine.store import ownership
from engine.store.connecting import StoreError, parse_url
from engine.store.ownership import Share, owning
from tests.postgres.server import SERVER

TELEGRAM, DISCORD = Share("telegram"), Share("discord")


def shards(count, *ids):
    return Share("discord", count, ids or None)


def process(url, *shares, on_lost=pytest.fail):
    return owning(parse_url(url), shares, on_lost)


@pytest.mark.parametrize(
    ("running", "newcomer", "refusal"),
    [
        (shards(4, 0, 1), shards(4, 1, 2), "already serving Discord shard 1[.]"),
        (shards(4, 1, 3), shards(4), "already serving Discord shard 1, 3[.]"),
        (shards(4, 0, 1), shards(8, 7), "shard count of 4, and this one has 8"),
        (DISCORD, shards(2, 1), "shard count of auto, and this one has 2"),
        (shards(2, 1), DISCORD, "shard count of 2, and this one has auto"),
        (DISCORD, DISCORD, "already serving Discord from this database"),
        (TELEGRAM, TELEGRAM, "leave the Telegram token out"),
    ],
)
async def test_a_rival_is_refused_until_the_owner_has_gone(
    postgres_url, running, newcomer, refusal
):
    async with process(postgres_url, running):
        with pytest.raises(StoreError, match=refusal):
            await process(postgres_url, newcomer).__aenter__()
    async with process(postgres_url, newcomer):
        pass


async def test_a_refused_process_keeps_none_of_its_locks(postgres_url):
    async with process(postgres_url, shards(4, 0), TELEGRAM):
        with pytest.raises(StoreError, match="Telegram"):
            await process(postgres_url, shards(4, 1, 2), TELEGRAM).__aenter__()
        async with process(postgres_url, shards(4, 1)), process(postgres_url, shards(4, 2, 3)):
            pass


async def test_a_bot_in_another_database_is_no_rival(postgres_url):
    async with process(postgres_url, shards(2)), process(os.environ[SERVER], shards(3)):
        pass


async def test_of_rivals_that_start_together_exactly_one_runs(postgres_url):
    async with AsyncExitStack() as stack:
        rivals = [process(postgres_url, shards(count, count - 1)) for count in range(1, 7)]
        starts = await asyncio.gather(
            *map(stack.enter_async_context, rivals), return_exceptions=True
        )
    assert sum(it is None for it in starts) == 1
    assert sum(isinstance(it, StoreError) for it in starts) == 5


async def test_a_release_with_another_schema_waits_for_the_old_one(postgres_url, monkeypatch):
    async with process(postgres_url, TELEGRAM):
        monkeypatch.setattr(ownership, "revisions", lambda: ["next"])
        with pytest.raises(StoreError, match="Stop every process before you upgrade"):
            await process(postgres_url, DISCORD).__aenter__()


@asynccontextmanager
async def cable(postgres_url):
    """A way to the server, and an event that makes it swallow everything, as a network can."""
    url, cut, writers = parse_url(postgres_url), asyncio.Event(), []

    async def carry(reader, writer):
        writers.append(writer)
        with suppress(ConnectionError):
            while data := await reader.read(2**16):
                if not cut.is_set():
                    writer.write(data)

    async def join(near_reader, near_writer):
        far_reader, far_writer = await asyncio.open_connection(url.host, url.port)
        await asyncio.gather(carry(near_reader, far_writer), carry(far_reader, near_writer))

    async with await asyncio.start_server(join, "127.0.0.1", 0) as server:
        port = server.sockets[0].getsockname()[1]
        yield postgres_url.replace(f":{url.port}/", f":{port}/"), cut
        for writer in writers:
            writer.close()
            await writer.wait_closed()


async def test_a_process_that_is_cut_off_gives_up_and_then_its_locks_are_free(
    postgres_url, monkeypatch
):
    assert 2 * (ownership.PULSE + ownership.GIVE_UP_AFTER) < ownership.RELEASE_AFTER
    for name, seconds in {"PULSE": 0.05, "GIVE_UP_AFTER": 0.2, "RELEASE_AFTER": 2}.items():
        monkeypatch.setattr(ownership, name, seconds)
    lost = asyncio.Event()
    async with (
        asyncio.timeout(60),
        cable(postgres_url) as (url, cut),
        process(url, TELEGRAM, on_lost=lambda reason: lost.set()),
    ):
        cut.set()
        await lost.wait()
        while True:
            with suppress(StoreError):
                async with process(postgres_url, TELEGRAM, on_lost=print):
                    break
            await asyncio.sleep(0.2)
