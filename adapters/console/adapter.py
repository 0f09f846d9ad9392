"""Typed lines in, screens out."""

import asyncio
import secrets
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import count
from pathlib import Path
from typing import Any

from rich.console import Console

from adapters.console.terminal import Terminal, keyed
from engine.port import (
    Button,
    Chat,
    Command,
    Inbox,
    Note,
    Person,
    Place,
    Press,
    Screen,
    Tone,
    Traits,
    Urgency,
)

QUIT = ("q", "quit", "exit", "/quit")


@dataclass(frozen=True, slots=True)
class Captions:
    """The few words that only a terminal needs."""

    how_to: str
    look: str
    hide: str


class ConsoleAdapter:
    name = "console"
    shards = ""
    traits = Traits(
        tables_per_chat=1,
        button_rows=10,
        pictures=False,
        invitations=False,
        timed=False,
        own_boards=False,
        typed_moves=True,
    )

    def __init__(
        self, inbox: Inbox, console: Console, names: Sequence[str], captions: Captions
    ) -> None:
        self._inbox = inbox
        self._terminal = Terminal(console)
        self._captions = captions
        self._people = [Person(str(number), name) for number, name in enumerate(names)]
        self._place = Place(Chat(self.name, "here", private=len(names) == 1))
        self._ids = map(str, count())
        self._shown: dict[str, Screen] = {}
        """The screens that have buttons, by message, the latest last."""
        self._changed = asyncio.Event()

    async def run(self, first_line: str) -> None:
        self._inbox.connect(self)
        self._terminal.say(self._captions.how_to, "dim")
        line = first_line
        try:
            while line.lower() not in QUIT:
                await self._take(line)
                await self._wait_for_a_turn()
                line = await self._terminal.ask(f"{self._on_turn().name}> ")
        except EOFError:
            self._terminal.say("")

    # The platform

    def listening(self) -> bool:
        return True

    def owns(self, chat: Chat) -> bool:
        return True

    def reserve(self, chat: Chat) -> float:
        return 0

    async def send(self, place: Place, screen: Screen, key: str) -> str:
        message = next(self._ids)
        await self.edit(place, message, screen, same_picture=False)
        return message

    async def edit(self, place: Place, message: str, screen: Screen, same_picture: bool) -> None:
        # A DM has nowhere private to go; the press that caused it is answered in private anyway.
        if place != self._place:
            return
        self._shown.pop(message, None)
        if screen.buttons:
            self._shown[message] = screen
        self._terminal.show(screen)
        if file := screen.file:
            await asyncio.to_thread(Path(file.name).write_bytes, file.content)
        self._changed.set()

    async def strip_buttons(self, place: Place, message: str) -> None:
        self._shown.pop(message, None)

    delete = strip_buttons

    def lines_below(self, place: Place, message: str) -> int:
        """Every redraw is printed at the end anyway."""
        return 0

    # The reply to a line, and its direct response

    async def answer(self, note: Note | None) -> None:
        if note is None or note.urgency is Urgency.RECEIPT:
            return
        if note.urgency is Urgency.ALERT and len(self._people) > 1:
            await self._terminal.ask(self._captions.look)
            self._terminal.say(note.text, "yellow")
            await self._terminal.ask(self._captions.hide)
            self._terminal.clear()
            self._terminal.show(self._latest()[1])
        else:
            self._terminal.say(note.text, "yellow")

    async def is_admin(self) -> bool:
        return True

    async def post(self, screen: Screen) -> str:
        return await self.send(self._place, screen, "")

    async def post_ephemeral(self, screen: Screen) -> str:
        """Everybody shares one terminal."""
        return await self.post(screen)

    async def replace(self, screen: Screen, same_picture: bool) -> None:
        await self.edit(self._place, self._latest()[0], screen, same_picture)

    async def send_private(self, screen: Screen) -> None:
        board = self._board()
        await self.post(screen)
        if board:
            # The table goes on, so its buttons must be the ones that the numbers mean.
            await self.edit(self._place, *board, same_picture=False)

    # Reading lines

    async def _take(self, line: str) -> None:
        person = self._on_turn()
        for other in self._people:
            if line.casefold().startswith(f"{other.name.casefold()}:"):
                person, line = other, line[len(other.name) + 1 :].strip()
        known = set(self._shown)
        if line.startswith("/"):
            await self._command(person, line[1:])
        elif button := self._button_for(line):
            message = self._latest()[0]
            await self._inbox.press(Press(message=message, data=button.data, **self._from(person)))
        elif line and self._board():
            await self._command(person, f"move {line}")
        else:
            self._terminal.say(self._captions.how_to, "yellow")
        if len(self._people) > 1 and set(self._shown) - known:
            await self._seat_everybody()

    async def _seat_everybody(self) -> None:
        """Whoever is at the keyboard has come to play, so a new lobby needs no Join from them."""
        for person in self._people:
            quiet: dict[str, Any] = self._from(person) | {"reply": _SilentReply()}
            await self._inbox.command(Command(name="join", **quiet))

    async def _command(self, person: Person, text: str) -> None:
        name, _, argument = text.partition(" ")
        await self._inbox.command(Command(name=name, argument=argument, **self._from(person)))

    def _from(self, person: Person) -> dict[str, Any]:
        request = {"id": secrets.token_hex(8), "place": self._place, "person": person}
        return request | {"reply": self, "direct": self}

    def _button_for(self, line: str) -> Button | None:
        """By its number or part of its label. Enter alone takes the one highlighted button."""
        buttons = keyed(self._latest()[1].buttons)
        if line in buttons:
            return buttons[line]
        if not line:
            found = [it for it in buttons.values() if it.tone in (Tone.PRIMARY, Tone.DEFAULT)]
        elif any(map(str.isdigit, line)):
            # Half of a typed move must not pass for the one button that begins so.
            found = [it for it in buttons.values() if line == it.label]
        else:
            found = [it for it in buttons.values() if line.casefold() in it.label.casefold()]
        return found[0] if len(found) == 1 else None

    def _latest(self) -> tuple[str, Screen]:
        return next(reversed(self._shown.items()), ("", Screen(())))

    def _board(self) -> tuple[str, Screen] | None:
        return next((it for it in self._shown.items() if it[1].awaiting is not None), None)

    def _on_turn(self) -> Person:
        awaiting = board[1].awaiting if (board := self._board()) else None
        return self._people[int(awaiting[0]) if awaiting else 0]

    async def _wait_for_a_turn(self) -> None:
        await self._inbox.idle()
        while (board := self._board()) and not board[1].awaiting:
            self._changed.clear()
            await self._changed.wait()
            await self._inbox.idle()


class _SilentReply:
    async def answer(self, note: Note | None) -> None:
        pass

    async def is_admin(self) -> bool:
        return False
