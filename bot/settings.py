"""The operator's settings, from the environment or `.env`. `.env.example` explains each."""

import io
import logging
import os
import re
from difflib import get_close_matches
from pathlib import Path
from typing import Annotated, Any, Literal

from dotenv.parser import parse_stream
from pydantic import (
    AfterValidator,
    BeforeValidator,
    Field,
    SecretStr,
    ValidationError,
    ValidationInfo,
    field_validator,
)
from pydantic_settings import BaseSettings, NoDecode, PydanticBaseSettingsSource, SettingsConfigDict

from bot.errors import UsageError
from bot.files import STRAY_MARKS, open_text
from engine.languages import ENGLISH, LANGUAGES

log = logging.getLogger(__name__)

ENV_FILE = Path(".env")
# What pasting from a web page or a word processor leaves around a value.
_PADDING = " \t\r\n\u00a0\u200b\ufeff\"'“”„‘’"


def _token(text: str) -> str:
    token = text.removeprefix("Bot ").strip()
    if not token.isascii() or not token.isprintable() or " " in token:
        raise ValueError("a token has no spaces or accents; copy it again")
    return token


def _address(*schemes: str) -> AfterValidator:
    def check(url: str) -> str:
        if not url.startswith(tuple(f"{scheme}://" for scheme in schemes)):
            raise ValueError(f"it must start with {' or '.join(f'{it}://' for it in schemes)}")
        return url.rstrip("/")

    return AfterValidator(check)


def _shard_ids(text: str) -> list[int]:
    ids: set[int] = set()
    for part in text.split(","):
        ends = re.fullmatch(r"\s*(\d{1,5})\s*(?:[-–]\s*(\d{1,5})\s*)?", part)
        span = range(int(ends[1]), int(ends[2] or ends[1]) + 1) if ends else None
        if not span:
            raise ValueError("write numbers and rising ranges with commas, as in 0-3,6")
        ids.update(span)
    return sorted(ids)


Token = Annotated[SecretStr, BeforeValidator(_token)]
Amount = Annotated[float, Field(ge=0, allow_inf_nan=False)]
ShardIds = Annotated[tuple[int, ...], BeforeValidator(_shard_ids)]
AnyCase = BeforeValidator(str.lower)


def _language(language: str) -> str:
    if language not in LANGUAGES:
        raise ValueError(f"it must be {' or '.join(map(repr, sorted(LANGUAGES)))}")
    return language


class Settings(BaseSettings):
    model_config = SettingsConfigDict(extra="ignore")

    discord_token: Token | None = None
    telegram_token: Token | None = None
    database_url: SecretStr = SecretStr("sqlite:///kostky.db")
    kostky_language: Annotated[str, AnyCase, AfterValidator(_language)] = ENGLISH
    kostky_log_level: Annotated[Literal["debug", "info", "warning", "error"], AnyCase] = "info"
    kostky_pace: Annotated[Amount, Field(le=10)] = 1.2
    kostky_commands_per_minute: Annotated[int, Field(ge=0)] = 20
    kostky_monitor_port: Annotated[int, Field(ge=1, le=65535)] | None = None
    kostky_monitor_host: str = "127.0.0.1"

    discord_shard_count: Annotated[int, Field(ge=1, le=99_999)] | None = None
    discord_shard_ids: Annotated[ShardIds | None, NoDecode] = None
    discord_api_url: Annotated[str, _address("http", "https")] | None = None
    discord_gateway_url: Annotated[str, _address("ws", "wss")] | None = None
    discord_calls_per_second: Annotated[int, Field(ge=1)] = 50

    telegram_api_url: Annotated[str, _address("http", "https")] | None = None
    telegram_group_per_minute: Amount = 20
    telegram_chat_per_second: Amount = 1
    telegram_total_per_second: Amount = 30

    # Other programs share these, so bot/proxies.py checks them only where they would be used.
    https_proxy: SecretStr | None = None
    no_proxy: str = ""

    @field_validator("discord_shard_ids")
    @classmethod
    def _shards_exist(cls, ids: ShardIds | None, so_far: ValidationInfo) -> ShardIds | None:
        count = so_far.data.get("discord_shard_count")
        if ids and not count:
            raise ValueError("it needs DISCORD_SHARD_COUNT")
        if ids and count and ids[-1] >= count:
            raise ValueError(f"with {count} shards, the ids run from 0 to {count - 1}")
        return ids

    @classmethod
    def settings_customise_sources(
        cls,
        settings_cls: type[BaseSettings],
        init_settings: PydanticBaseSettingsSource,
        *args: Any,
        **others: Any,
    ) -> tuple[PydanticBaseSettingsSource, ...]:
        """Take only what `load_settings` has tidied, since a blank would pass for a token."""
        return (init_settings,)

    def secrets(self) -> list[str]:
        return [it.get_secret_value() for _, it in self if isinstance(it, SecretStr)]


def load_settings(env_file: Path = ENV_FILE) -> Settings:
    """The environment wins over the file, and an empty value counts as none."""
    # Sorted, so that https_proxy wins over HTTPS_PROXY as it does in other programs.
    given = _read_env_file(env_file) | _tidy(dict(sorted(os.environ.items())))
    known = {name: value for name, value in given.items() if name in Settings.model_fields}
    try:
        return Settings.model_validate(known)
    except ValidationError as error:
        # Without the values, since one of them may be a token.
        problems = [
            f"{str(it['loc'][0]).upper() if it['loc'] else 'Settings'}: "
            + it["msg"].removeprefix("Value error, ")
            for it in error.errors()
        ]
        raise UsageError("\n".join(problems)) from None


def _tidy(values: dict[str, str]) -> dict[str, str]:
    tidied = {name.strip(_PADDING).lower(): value.strip(_PADDING) for name, value in values.items()}
    return {name: value for name, value in tidied.items() if value}


def _read_env_file(path: Path) -> dict[str, str]:
    if not path.is_file():
        if (misnamed := path.with_name(f"{path.name}.txt")).is_file():
            log.warning("Found %s, which is not read. Rename it to %s.", misnamed, path.name)
        return {}
    with open_text(path) as file:
        content = re.sub(f"[{STRAY_MARKS}]", "", file.read())
    values: dict[str, str] = {}
    for line in parse_stream(io.StringIO(content)):
        if line.error or (line.key and line.value is None):
            text = line.original.string
            number = line.original.line + text[: len(text) - len(text.lstrip())].count("\n")
            raise UsageError(f"{path}, line {number}: write each setting as NAME=value.")
        # `NAME= # comment` is an empty value, though the parser takes the comment for one.
        if line.key and line.value and not line.value.startswith("#"):
            values |= _tidy({line.key: line.value})
    for name in values.keys() - Settings.model_fields.keys():
        likely = "https_proxy" if "proxy" in name else name
        for meant in get_close_matches(likely, Settings.model_fields, n=1, cutoff=0.8):
            log.warning("%s has %s. Did you mean %s?", path, name.upper(), meant.upper())
    return values
