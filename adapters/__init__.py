"""Platform updates in, screens out. No rules, wording or SQL."""

from typing import NamedTuple, Protocol


class AdapterError(Exception):
    """A platform cannot be served. The message tells the operator what to mend."""


class Switch(NamedTuple):
    """Something that the operator turns on with the platform, and that the bot can do without."""

    name: str
    is_on: bool
    about: str
    """How it is used, or if it is off, what that costs and how to turn it on."""


class Account(NamedTuple):
    """Whom a token belongs to."""

    name: str
    switches: tuple[Switch, ...]


class Adapter(Protocol):
    """One platform's life in the process: start, wait, stop, close."""

    @property
    def name(self) -> str: ...

    @property
    def invite_url(self) -> str | None:
        """Where to add the bot to a chat. Known once started."""

    def listening(self) -> bool: ...

    async def start(self) -> None:
        """Log in, connect to the inbox and listen. Outlasts network faults, not a wrong token."""

    async def wait(self) -> None:
        """Raise `AdapterError` once the platform has failed for good."""

    async def stop(self) -> None:
        """Take no more updates and finish those in hand. Sending still works."""

    async def close(self) -> None:
        """Release everything. Safe at any point, even after a failed start."""
