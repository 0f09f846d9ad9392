"""A terminal as a chat: one person against the computer, or several at one keyboard."""

from adapters.console.adapter import Captions, ConsoleAdapter

__all__ = ["Captions", "ConsoleAdapter"]
