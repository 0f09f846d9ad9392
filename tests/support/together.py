"""People at a table whose turns are together, who go by what their boards show."""

import math
from dataclasses import dataclass, field
from random import Random

from engine.games import choose
from engine.screens import parts
from engine.screens.viewer import viewer_in
from engine.strategy.base import Level
from tests.support.button_finder import taps_for
from tests.support.playing import key_for, live_table

# In seconds.
GLANCE = 0.1
LONGEST_GAME = 3600


def turn_keys(message):
    """The buttons of the turn that a board shows, by their actions."""
    return {it.data.split(":", 4)[4]: it for it in message.keys if it.data.startswith("t:")}


def seat_on(message):
    return next((int(it.data.split(":")[2]) for it in turn_keys(message).values()), None)


async def open_own_board(stage, user, room, wait=2):
    data = key_for(stage.board(room), "my-turn").data
    return (await stage.press_and_follow(user, stage.board(room), data=data, wait=wait)).message


async def press_turn(stage, user, message, action, wait=2):
    """Returns the board as it is afterwards."""
    board = stage.reread(message)
    await stage.press(user, board, data=turn_keys(board)[action].data, wait=wait)
    return stage.reread(message)


@dataclass
class _Player:
    user: object
    seat: int
    own: object = None
    """An ephemeral board. One in a private chat is simply the newest there."""
    plays_here: bool = False
    has_opened: bool = False
    seen: object = None
    due: float = math.inf
    taps: list = field(default_factory=list)


class Players:
    """They decide as `regular` does, and each press waits for the redraw before it.

    A decision's first press comes `reaction` seconds after that, and others `between_taps`.
    """

    def __init__(self, stage, room, users, *, here=(), reaction=1.0, between_taps=1.0, seed=0):
        self.stage, self.room, self.rng = stage, room, Random(seed)
        self._delays = reaction, between_taps
        self._first_board = stage.board(room)
        seats = {self.table.participant(it).person.id: it for it in self.table.people()}
        self._players = {it: _Player(it, seats[it.id], plays_here=it in here) for it in users}

    @property
    def table(self):
        return live_table(self.stage, self._first_board)

    def board_of(self, user):
        player = self._players[user]
        if player.own:
            return self.stage.reread(player.own)
        is_apart = player.has_opened and not player.plays_here
        shown = self.stage.messages(self.stage.private(user) if is_apart else self.room)
        return next((it for it in reversed(shown) if it.rows), None)

    async def play(self, *, rounds=math.inf, silent=()):
        """Until the chat's board shows the end, or so many rounds have been counted."""
        began = self.stage.clock.time
        while key_for(self.stage.board(self.room), "my-turn"):
            assert self.stage.clock.time - began < LONGEST_GAME, self.stage.board(self.room).text
            if rounds < math.inf and self.table.play.together.round > rounds:
                return
            for player in self._players.values():
                if player.user not in silent:
                    await self._act(player)
            await self.stage.wait(GLANCE)

    async def press(self, user, message, key):
        answers = await self.stage.send_press(user, message, key.data)
        await self.stage.settle()
        return answers

    async def follow(self, user, link):
        await self.stage.send_command(user, self.stage.private(user), f"/start {link}")

    async def _act(self, player):
        board, now = self.board_of(player.user), self.stage.clock.time
        is_theirs = board and (not player.has_opened or seat_on(board) == player.seat)
        offered = list(turn_keys(board)) if is_theirs and player.has_opened else is_theirs
        if is_theirs and (seen := (offered, self._decision(board))) != player.seen:
            player.seen, player.due = seen, now + self._delays[bool(player.taps)]
        if not is_theirs or player.due > now:
            return
        player.due = math.inf
        if not player.has_opened:
            await self._open(player, board)
            return
        keys = turn_keys(board)
        if not player.taps or player.taps[0] not in keys:
            player.taps = self._plan(player.seat, self._decision(board))
        if player.taps:
            await self.press(player.user, board, keys[player.taps.pop(0)])

    async def _open(self, player, board):
        player.has_opened = True
        key = key_for(board, "here" if player.plays_here else "my-turn")
        for answer in await self.press(player.user, board, key):
            if answer.link:
                await self.follow(player.user, answer.link)
            elif answer.rows:
                player.own = answer

    @staticmethod
    def _decision(board):
        return next((int(it.data.split(":")[3]) for it in turn_keys(board).values()), None)

    def _plan(self, seat, decision):
        table = self.table
        play = table.play
        if seat not in play.match.actors() or play.seats[seat].decision_opened != decision:
            return []
        move = choose(play.match.view(seat), Level.REGULAR, self.rng)
        taps = taps_for(*parts.view_of_turn(table, viewer_in(table.home), seat), move)
        assert taps, f"no buttons lead to {move}"
        return taps
