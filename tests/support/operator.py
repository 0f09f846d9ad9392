"""The command line with settings of a test's own, and none of the developer's."""

import asyncio
import os

import pytest

from bot.settings import Settings
from tests.support.cli import kostky


@pytest.fixture
def operator(tmp_path, capsys, monkeypatch):
    """`await operator("backup", "copy.db", DATABASE_URL=…)`, while servers and stages go on."""
    monkeypatch.chdir(tmp_path)
    for name in os.environ:
        if name.lower() in Settings.model_fields:
            monkeypatch.delenv(name)

    async def run(*arguments, **settings):
        with pytest.MonkeyPatch.context() as patch:
            for name, value in settings.items():
                patch.setenv(name, str(value))
            return await asyncio.to_thread(kostky, capsys, *arguments)

    return run
