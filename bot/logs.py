"""Logging that never shows a token."""

import logging
import re
from collections.abc import Iterable
from urllib.parse import quote

_OURS = ("adapters", "bot", "engine")
# The tokens that come with each Discord interaction, and passwords in URLs.
_IN_URLS = re.compile(r"(/(?:interactions|webhooks)/\d+/)[\w.-]+|(://[^:/@\s]+:)[^@\s]+(?=@)")


class Redacting(logging.Formatter):
    """Works on the finished line, so that tracebacks are covered too."""

    def __init__(self, secrets: Iterable[str]) -> None:
        super().__init__("%(asctime)s %(levelname)s %(name)s: %(message)s")
        self._secrets = [form for it in secrets if it for form in (it, quote(it, safe=""))]

    def format(self, record: logging.LogRecord) -> str:
        line = super().format(record)
        for secret in self._secrets:
            line = line.replace(secret, "[hidden]")
        return _IN_URLS.sub(lambda match: f"{match[1] or match[2]}[hidden]", line)


def set_up_logging(level: str = "warning", secrets: Iterable[str] = ()) -> None:
    """Libraries stay at warnings: below that they log whole messages, hidden rolls and all."""
    handler = logging.StreamHandler()
    handler.setFormatter(Redacting(secrets))
    logging.basicConfig(level=logging.WARNING, handlers=[handler], force=True)
    logging.captureWarnings(True)
    for name in _OURS:
        logging.getLogger(name).setLevel(level.upper())
