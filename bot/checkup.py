"""What `kostky doctor` looks at. Whatever is wrong comes with the way to mend it."""

import asyncio
import shutil
from collections.abc import Awaitable
from enum import StrEnum
from typing import NamedTuple

from adapters import Account, AdapterError, Switch
from bot.errors import UsageError
from bot.logs import redact, set_up_logging
from bot.platforms import token_checks
from bot.proxies import proxies_by_platform
from bot.settings import ENV_FILE, Settings, load_settings
from engine.store.connecting import StoreError, name_of, parse_url, sqlite_file
from engine.store.inspection import examine
from engine.store.postgres import pooler_warning
from engine.views.pictures.lettering import check_fonts

LITTLE_ROOM_MB = 100


class Verdict(StrEnum):
    OK = "ok"
    OFF = "off"
    WARN = "warn"
    FAIL = "FAIL"


class Finding(NamedTuple):
    verdict: Verdict
    subject: str
    text: str


async def check_up() -> list[Finding]:
    try:
        settings = load_settings()
    except UsageError as error:
        advice = "Mend that, with .env.example as a guide. Tokens and database are not checked yet."
        lines = [*str(error).splitlines(), advice]
        return [*(Finding(Verdict.FAIL, "Settings", line) for line in lines), _fonts()]
    set_up_logging(secrets=settings.secrets())
    return [_settings(settings), *await _platforms(settings), *await _database(settings), _fonts()]


def _settings(settings: Settings) -> Finding:
    if not settings.discord_token and not settings.telegram_token:
        advice = "Put DISCORD_TOKEN=… or TELEGRAM_TOKEN=… in a file named .env here."
        return Finding(Verdict.FAIL, "Settings", f"There is no token. {advice}")
    source = f"{ENV_FILE.absolute()} and " if ENV_FILE.is_file() else ""
    return Finding(Verdict.OK, "Settings", f"Read from {source}the environment.")


async def _platforms(settings: Settings) -> list[Finding]:
    try:
        proxies = proxies_by_platform(settings)
    except UsageError as error:
        return [Finding(Verdict.FAIL, "Proxy", f"{error} Tokens are not checked yet.")]

    async def look(platform: str, check: Awaitable[Account]) -> list[Finding]:
        subject, switches = platform.capitalize(), []
        try:
            account = await check
            verdict, text = Verdict.OK, f"The token belongs to {account.name}."
            switches = [_switch(subject, it) for it in account.switches]
        except AdapterError as error:
            verdict, text = Verdict.FAIL, redact(str(error), settings.secrets())
        if proxy := proxies.get(platform):
            text += f" Calls go through HTTPS_PROXY, {proxy.rpartition('@')[2]}."
        return [Finding(verdict, subject, text), *switches]

    looks = await asyncio.gather(*(look(*it) for it in token_checks(settings).items()))
    return [finding for found in looks for finding in found]


def _switch(subject: str, switch: Switch) -> Finding:
    verdict, state = (Verdict.OK, "on") if switch.is_on else (Verdict.OFF, "off")
    return Finding(verdict, subject, f"{switch.name} is {state}. {switch.about}")


async def _database(settings: Settings) -> list[Finding]:
    try:
        url = parse_url(settings.database_url.get_secret_value())
        found = await examine(url)
    except StoreError as error:
        return [Finding(Verdict.FAIL, "Database", str(error))]
    state = "will be set up at the first start" if found.is_new else "is in order"
    counted = "" if found.is_new else f" Open tables: {found.open_tables}."
    warnings = [warning] if (warning := pooler_warning(url)) else []
    if found.is_outdated:
        warnings.append("The next start upgrades it for good. Back it up first.")
    if found.damaged_tables:
        warnings.append(
            f"Tables set aside as damaged: {found.damaged_tables}. See docs/operating.md."
        )
    if file := sqlite_file(url):
        free = shutil.disk_usage(file.resolve().parent).free // 10**6
        if free < LITTLE_ROOM_MB:
            warnings.append(f"Its disk has {free} MB left. Make room, or moves will be refused.")
        if settings.discord_shard_ids:
            warnings.append("DISCORD_SHARD_IDS is set, but processes can share only PostgreSQL.")
    return [
        Finding(Verdict.OK, "Database", f"{name_of(url)} {state}.{counted}"),
        *(Finding(Verdict.WARN, "Database", it) for it in warnings),
    ]


def _fonts() -> Finding:
    try:
        check_fonts()
    except (OSError, ImportError) as error:
        advice = "Install Kostky again, with Pillow from its own wheel."
        return Finding(Verdict.FAIL, "Fonts", f"Pictures cannot be drawn: {error}. {advice}")
    return Finding(Verdict.OK, "Fonts", "Every Czech letter can be drawn.")
