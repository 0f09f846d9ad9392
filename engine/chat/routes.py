"""Which handler a command, a button or a link goes to. Each of `handlers` declares its own.

A handler takes the `RequestContext` and then the request's arguments. Its keyword-only
parameters name the parts of the engine that it uses, and are filled in by their types.
"""

from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass, field
from inspect import Parameter, signature
from typing import TypeVar

from engine.port import ArgumentKind
from engine.tables.refusal import Refusal

Handler = Callable[..., Awaitable[None]]
H = TypeVar("H", bound=Handler)


@dataclass(frozen=True, slots=True)
class Route:
    handler: Handler
    needs: dict[str, type]

    def parts_from(self, provided: Mapping[type, object]) -> dict[str, object]:
        return {name: provided[kind] for name, kind in self.needs.items()}


@dataclass(frozen=True, slots=True)
class CommandRoute(Route):
    arguments: dict[str, ArgumentKind]
    listed: bool


@dataclass(frozen=True, slots=True)
class PressRoute(Route):
    fewest_arguments: int
    most_arguments: int
    limited: bool
    at_a_table: bool

    def unpack(self, packed: str) -> list[str]:
        # The last argument may itself hold colons, as a move does.
        arguments = packed.split(":", max(self.most_arguments - 1, 0)) if packed else []
        if not self.fewest_arguments <= len(arguments) <= self.most_arguments:
            raise Refusal("refusal-stale")
        return arguments


@dataclass(frozen=True, slots=True)
class LinkRoute(Route):
    in_groups: bool


@dataclass
class Routes:
    commands: dict[str, CommandRoute] = field(default_factory=dict)
    presses: dict[str, PressRoute] = field(default_factory=dict)
    links: dict[str, LinkRoute] = field(default_factory=dict)

    def command(
        self, name: str, *, listed: bool = True, **arguments: ArgumentKind
    ) -> Callable[[H], H]:
        """A listed one needs `command-NAME` and `command-NAME-help` in the locale files."""

        def register(handler: H) -> H:
            self.commands[name] = CommandRoute(handler, _needs(handler), arguments, listed)
            return handler

        return register

    def press(self, verb: str, *, limited: bool = True, table: bool = False) -> Callable[[H], H]:
        """The button's arguments may be forged. With `table`, the first arrives as a `Table`.

        A `limited` press counts as one of its person's commands; playing does not.
        """

        def register(handler: H) -> H:
            parameters = list(signature(handler).parameters.values())[1:]
            arguments = [it for it in parameters if it.kind is not Parameter.KEYWORD_ONLY]
            fewest = sum(it.default is Parameter.empty for it in arguments)
            route = PressRoute(handler, _needs(handler), fewest, len(arguments), limited, table)
            self.presses[verb] = route
            return handler

        return register

    def link(self, kind: str, *, in_groups: bool = False) -> Callable[[H], H]:
        """For a link that has opened the bot's private chat. Its one argument may be forged."""

        def register(handler: H) -> H:
            self.links[kind] = LinkRoute(handler, _needs(handler), in_groups)
            return handler

        return register

    def include(self, other: "Routes") -> None:
        self.commands |= other.commands
        self.presses |= other.presses
        self.links |= other.links


def number(argument: str) -> int:
    """A button's argument that must be a count."""
    if not (argument.isascii() and argument.isdigit()):
        raise Refusal("refusal-stale")
    return int(argument)


def _needs(handler: Handler) -> dict[str, type]:
    parameters = signature(handler).parameters.values()
    return {it.name: it.annotation for it in parameters if it.kind is Parameter.KEYWORD_ONLY}
