"""Finding a game's parts by name, so that adding a game edits no list."""

from importlib import import_module
from typing import Any


def class_in(package: str, slug: str, base: type) -> Any:
    """The last subclass of `base` that the package's module for this game defines."""
    module = import_module(f"{package}.{slug.replace('-', '_')}")
    classes = (it for it in reversed(vars(module).values()) if isinstance(it, type))
    return next(it for it in classes if issubclass(it, base) and it.__module__ == module.__name__)
