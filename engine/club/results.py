"""Freezing a result, in the transaction of the game's last move."""

from sqlalchemy.ext.asyncio import AsyncConnection

from engine.club.finished import FinishedGame
from engine.port import Chat
from engine.rules.events import Event


async def freeze(connection: AsyncConnection, finished: FinishedGame) -> tuple[Event, ...]:
    """Count the game, and return the news for its last board. Facts must be ints or strings."""
    return ()


async def move_results(connection: AsyncConnection, old: Chat, new: Chat) -> None:
    """Follow a group that has become a supergroup."""
