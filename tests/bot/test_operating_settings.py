import re
from pathlib import Path

import pytest

from bot.errors import UsageError
from bot.platforms import shares
from bot.settings import Settings, load_settings
from engine.store.ownership import Share

pytestmark = pytest.mark.usefixtures("operator")
EXAMPLE = (Path(__file__).parents[2] / ".env.example").read_text("utf-8")


def settings_from(text):
    Path(".env").write_text(text, "utf-8")
    return load_settings()


def test_the_example_lists_every_setting_with_its_default():
    listed = re.findall(r"(?m)^#?([A-Z_]+)=", EXAMPLE)
    assert sorted(listed) == sorted(map(str.upper, Settings.model_fields))
    assert settings_from(re.sub(r"(?m)^#(?=[A-Z_]+=)", "", EXAMPLE)) == settings_from("")


def test_monitoring_is_off_and_would_be_on_loopback():
    settings = settings_from("")
    assert (settings.kostky_monitor_port, settings.kostky_monitor_host) == (None, "127.0.0.1")


@pytest.mark.parametrize(
    ("typed", "ids"),
    [("0", (0,)), ("7,2", (2, 7)), ("0-2,6", (0, 1, 2, 6)), ("4 – 5, 5, 3-3", (3, 4, 5))],
)
def test_shard_ids_are_numbers_and_ranges(monkeypatch, typed, ids):
    monkeypatch.setenv("DISCORD_SHARD_IDS", typed)
    settings = settings_from("DISCORD_TOKEN=abc\nDISCORD_SHARD_COUNT=8")
    assert shares(settings) == [Share("discord", 8, ids)]


@pytest.mark.parametrize(
    ("count", "ids", "complaint"),
    [
        ("", "0", "DISCORD_SHARD_IDS: it needs DISCORD_SHARD_COUNT"),
        ("4", "2-4", "DISCORD_SHARD_IDS: with 4 shards, the ids run from 0 to 3"),
        ("0", "", "DISCORD_SHARD_COUNT"),
        *(("4", it, "as in 0-3,6") for it in ("3-1", "-1", "1,,2", "all", "0-9999999999", "[0]")),
    ],
)
def test_impossible_shards_are_refused(count, ids, complaint):
    with pytest.raises(UsageError, match=complaint):
        settings_from(f"DISCORD_SHARD_COUNT={count}\nDISCORD_SHARD_IDS={ids}")
