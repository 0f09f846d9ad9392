"""The other ways to play: alone, slowly, all at once, across chats, without the bot, and daily."""

import asyncio
import re
from contextlib import suppress

from engine.games import GAMES
from tests.support.crowd import PATIENCE, Crowd
from tests.support.playing import key_for
from tests.support.reading import next_press
from tests.support.stage import Message, Room
from tools.drill import daily
from tools.drill.evidence import Tap, is_daily, is_result
from tools.drill.party import CUP, NAMES, Member, Party

# The longest clock of a quick table.
_GENEROUS_CLOCK = 590
FEWEST_PARTIES = 20


class PrivateParty(Party):
    may_be_refused = False

    def gather(self, crowd: Crowd, other_crowd: Crowd) -> list[Member]:
        user = crowd.user(NAMES[0])
        return [Member(user, crowd, crowd.private(user))]


class SlowParty(Party):
    """Its table is not loaded at a start, so it sleeps until a press wakes it."""

    minds_reminders = False

    def games(self) -> tuple[str, ...]:
        return "oko", "machacek", "petka"

    def clock(self) -> int:
        return 24 * 3600

    def order(self) -> str:
        self.next_game = self.rng.choice(self.games())
        return super().order()

    async def open_a_table(self) -> None:
        await self.type(self.host, f"/play {self.order()}")

    async def look(self, member: Member) -> None:
        if not self.wants_more or self.rng.random() < 0.2:
            await super().look(member)


class TogetherParty(Party):
    needs_this_release = True
    # Somebody who has yet to open their own board is reminded while the group's is current.
    minds_reminders = False

    def games(self) -> tuple[str, ...]:
        together = (it for it in self.setting.games if it != CUP)
        return "oko", *(it for it in together if GAMES[it].has_independent_turns)

    def clock(self) -> int:
        return _GENEROUS_CLOCK

    async def open_a_table(self) -> None:
        self.next_game = self.rng.choice(self.games())
        await self.type(self.host, f"/play {self.order()} turns=together")

    async def press_on(self, member: Member, board: Message) -> None:
        own = self.board(member, member.crowd.private(member.user))
        if key_for(board, "start"):
            await self.fill_the_lobby(board)
        elif own and (choice := next_press(own, [member.user], self.rng)):
            await self.press(member, own, choice[1])
        elif not own or (member.user.name in board.text.rpartition("\n\n")[2] and self.may_ask()):
            # An ephemeral board cannot follow the game past a restart.
            await self.press_verb(member, "my-turn")


class SharedParty(Party):
    """The host is in a group, one guest in a group on the other platform, and one in private."""

    needs_this_release = True
    # One chat may be reminded while another's board is still on its way.
    minds_reminders = False
    _code: str | None = None

    def gather(self, crowd: Crowd, other_crowd: Crowd) -> list[Member]:
        alone = self.rng.choice((crowd, other_crowd))
        host, guest, third = crowd.user(NAMES[0]), other_crowd.user(NAMES[1]), alone.user(NAMES[2])
        return [
            Member(host, crowd, crowd.group()),
            Member(guest, other_crowd, other_crowd.group()),
            Member(third, alone, alone.private(third)),
        ]

    def clock(self) -> int:
        return _GENEROUS_CLOCK

    def see(self, message: Message) -> None:
        super().see(message)
        if found := re.search(r"^/join (\w+)$", message.text, re.MULTILINE):
            self._code = found[1]

    async def look(self, member: Member) -> None:
        board = self.board(member)
        is_gathering = (lobby := self.board(self.host)) and key_for(lobby, "start")
        if board or (not is_gathering and member == self.host) or self._has_had_a_board(member):
            await super().look(member)

    async def fill_the_lobby(self, lobby: Message) -> None:
        if not (missing := self.missing_from(lobby)):
            await self.press_verb(self.host, "start")
        elif self.board(missing[0]):
            await self.press_verb(missing[0], "join")
        elif self._code:
            code, self._code = self._code, None
            for guest in missing:
                await self.type(guest, f"/join {code}")
        elif self.may_ask():
            await self.type(self.host, "/invite")

    def _has_had_a_board(self, member: Member) -> bool:
        shown = self.setting.evidence.boards.get(next(iter(self.tables), ""), ())
        return any(it.room == member.room for it in shown)


class OutsideParty(Party):
    """Two people play in a conversation that the bot is not a member of."""

    needs_this_release = True
    may_be_refused = False

    def gather(self, crowd: Crowd, other_crowd: Crowd) -> list[Member]:
        users = [crowd.user(it) for it in NAMES[:2]]
        room = crowd.outside(*users)
        return [Member(it, crowd, room) for it in users]

    async def act(self, member: Member, board: Message) -> None:
        """Nobody deletes a board here, since one deleted as its game ends is gone for good."""
        await self.press_on(member, board)


class UserInstallParty(OutsideParty):
    """In a DM between people on Discord, where a restart leaves the board dormant."""

    async def press_on(self, member: Member, board: Message) -> None:
        await super().press_on(member, board)
        if not key_for(board, "start") and not next_press(board, [member.user], self.rng):
            await self.prod()

    async def prod(self) -> None:
        if not self.may_ask():
            return
        if board := self.board(self.host):
            await self.press(self.host, board, (key_for(board, "hash") or board.keys[0]).data)
        else:
            await self.bring_the_board_down(self.host)


class InlineParty(OutsideParty):
    """In a conversation on Telegram, with a new inline message for each game."""

    async def open_a_table(self) -> None:
        host, posted = self.host, self.host.crowd.board(self.host.room)
        if posted and (key := key_for(posted, "in")):
            await self.press(self.members[1], posted, key.data)
            return
        self.next_game = self.rng.choice([it for it in self.games() if it != CUP])
        with suppress(TimeoutError):
            await host.crowd.post_inline(host.user, host.room, self.order(), seconds=2)

    async def bring_the_board_down(self, member: Member) -> None:
        """Nothing can be typed here, and the board cannot move."""

    async def fill_the_lobby(self, lobby: Message) -> None:
        # If the bot has restarted before the first press, the poster is not the host.
        missing, anybody = self.missing_from(lobby), self.rng.choice(self.members)
        await self.press_verb(*((missing[0], "join") if missing else (anybody, "start")))

    async def leaderboards(self) -> dict[str, str]:
        user, crowd, room = self.host
        result = next((it for it in crowd.messages(room) if is_result(it)), None)
        if result is None:
            return {}

        def in_its_place() -> Message | None:
            return next((it for it in crowd.messages(room) if key_for(it, "last")), None)

        # After an edit that got no answer, the result keeps its message for another half minute.
        async with asyncio.timeout(PATIENCE):
            while True:
                await crowd.press(user, result, key_for(result, "top").data)
                with suppress(TimeoutError):
                    return {room.id: (await crowd.until(room, in_its_place, 4)).text}


class DailyParty(Party):
    """One newcomer after another asks for the daily game in a group, and plays it through."""

    needs_this_release = True
    may_be_refused = False

    def gather(self, crowd: Crowd, other_crowd: Crowd | None = None) -> list[Member]:
        return [Member(crowd.user(daily.NAME), crowd, crowd.group())]

    def rooms(self) -> set[Room]:
        return set()

    def has_begun(self) -> bool:
        return any(self.setting.evidence.daily_taps.values())

    def taps_on(self, board: Message) -> list[Tap]:
        return self.setting.evidence.daily_taps[self.host.user.id]

    async def look(self, member: Member) -> None:
        user, crowd, room = member
        own = next(filter(is_daily, reversed(crowd.messages(crowd.private(user)))), None)
        if own and (choice := next_press(own, [user], self.rng)):
            await self.press(member, own, choice[1])
            # Asking again, as from a second device, must lead to the same attempt.
            if self.setting.network_faults.strikes("daily games asked for again", 0.03):
                await self.type(member, "/daily", crowd.private(user))
        elif own:
            self.members = self.gather(crowd) if self.wants_more else self.members
        elif self.may_ask():
            offer = crowd.board(room)
            if offer:
                await self.press(member, offer, key_for(offer, "daily").data)
            else:
                await self.type(member, "/daily")

    async def leaderboards(self) -> dict[str, str]:
        return {}


def kind_of(number: int, platform: str) -> type[Party]:
    """The kinds take turns on each platform, so that `FEWEST_PARTIES` have them all."""
    outside = UserInstallParty if platform == "discord" else InlineParty
    others = (TogetherParty, SharedParty, outside, DailyParty, SlowParty, PrivateParty)
    kinds = (Party,) * 4 + others
    return kinds[number % len(kinds)]
