"""Which platforms are reached through HTTPS_PROXY."""

import re
from urllib.parse import quote, unquote
from urllib.request import proxy_bypass_environment  # type: ignore[attr-defined]

from bot.errors import UsageError
from bot.settings import Settings

# The login runs to the last @, so a password needs no escaping.
_ADDRESS = re.compile(
    r"(?:(?P<scheme>\w+)://)?(?:(?P<user>[^:]*)(?::(?P<password>.*))?@)?"
    r"(?P<host>[\w.-]+|\[[\da-fA-F:]+\])(?::(?P<port>\d{1,5}))?/?"
)


def proxies_by_platform(settings: Settings) -> dict[str, str]:
    """A server of the operator's own, which an API URL names, is reached directly."""
    platforms = (
        ("discord", "discord.com", settings.discord_token, settings.discord_api_url),
        ("telegram", "api.telegram.org", settings.telegram_token, settings.telegram_api_url),
    )
    return {
        name: _proxy_url(settings.https_proxy.get_secret_value())
        for name, host, token, api_url in platforms
        if settings.https_proxy and token and not api_url
        if not proxy_bypass_environment(f"{host}:443", {"no": settings.no_proxy})
    }


def _proxy_url(text: str) -> str:
    found = _ADDRESS.fullmatch(text)
    # Bytes that are not UTF-8 come from the environment as characters that cannot be printed.
    if not found or not text.isprintable() or int(found["port"] or 0) > 65535:
        raise UsageError(
            "HTTPS_PROXY must look like http://host:port or http://user:password@host:port."
        )
    scheme = (found["scheme"] or "http").lower()
    if scheme not in ("http", "https"):
        raise UsageError(
            f"HTTPS_PROXY is a {scheme}:// proxy, and Kostky can use only http:// and https:// "
            "ones. Name one of those, or set NO_PROXY=* to connect without it."
        )
    user, password = (quote(unquote(found[it] or ""), safe="") for it in ("user", "password"))
    login = f"{user}:{password}@" if user or password else ""
    port = f":{found['port']}" if found["port"] else ""
    return f"{scheme}://{login}{found['host']}{port}"
