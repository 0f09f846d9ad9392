"""People who share a table, each from a chat of their own."""

import re
from dataclasses import dataclass
from random import Random

from tests.support.playing import is_over, key_for, move_keys
from tests.support.reading import next_press
from tests.support.stage import Room, Stage, User


@dataclass(frozen=True)
class Guest:
    stage: Stage
    user: User
    room: Room

    @property
    def board(self):
        """The newest message with buttons, other than an invitation."""
        shown = (it for it in self.stage.messages(self.room) if it.rows)
        return [it for it in shown if not key_for(it, "withdraw")][-1]

    def neighbour(self, name, **traits):
        """Somebody else in the same chat."""
        return Guest(self.stage, self.stage.user(name, **traits), self.room)

    async def say(self, text, **how):
        return await self.stage.command(self.user, self.room, text, **how)

    async def press(self, verb, **how):
        """If the button opens the bot's private chat, the answer is what comes there."""
        key = key_for(self.board, verb)
        assert key, f"no {verb} among {[it.data for it in self.board.keys]}"
        return await self.stage.press_and_follow(self.user, self.board, data=key.data, **how)

    async def move(self, action, **how):
        key = next(it for it in move_keys(self.board) if it.data.split(":", 3)[3] == action)
        return await self.stage.press(self.user, self.board, data=key.data, **how)

    async def throw_and_stand(self, wait=4):
        await self.move("throw", wait=4)
        await self.move("stand", wait=wait)

    async def invite(self, argument=""):
        return code_in((await self.say(f"/invite {argument}".strip())).text)


def in_group(stage, name, **traits):
    user = stage.user(name, **traits)
    return Guest(stage, user, stage.group(language=traits.get("language", "en")))


def in_private(stage, name, **traits):
    user = stage.user(name, **traits)
    return Guest(stage, user, stage.private(user))


def code_in(text):
    return re.search(r"^/join (\w+)$", text, re.MULTILINE)[1]


async def gather(host, *others, game, command="/play"):
    """A lobby with all of them. The first from each chat types the code, and the rest press."""
    if command == "/play":
        code = await host.invite(game)
    else:
        await host.say(f"{command} {game}")
        code = await host.invite()
    there = {(host.stage, host.room)}
    for guest in others:
        if (guest.stage, guest.room) in there:
            await guest.press("join")
        else:
            await guest.say(f"/join {code}")
        there.add((guest.stage, guest.room))
    return code


async def lobby_outside(stage, game, *users):
    """Two people at a lobby in a conversation of theirs, which the bot is not in."""
    users = users or (stage.user("Jana"), stage.user("Petr"))
    room = stage.outside(*users)
    host, guest = (Guest(stage, it, room) for it in users)
    await stage.open_outside(host.user, room, game)
    await guest.press("join" if key_for(guest.board, "join") else "in")
    return host, guest


async def start_across(host, *others, game, command="/play"):
    await gather(host, *others, game=game, command=command)
    await host.press("start", wait=4)


async def play_across(*guests, presses=5000, seed=0):
    """Each presses random moves on their own chat's board, until the first one's shows an end."""
    rng, first, by_user = Random(seed), guests[0], {it.user: it for it in guests}
    for _ in range(presses):
        if is_over(first.board) or key_for(first.board, "start"):
            break
        if choice := next_press(first.board, list(by_user), rng):
            actor = by_user[choice[0]]
            await actor.stage.press(actor.user, actor.board, data=choice[1], wait=3.2)
        else:
            await first.stage.wait(3.2)
    await first.stage.wait(first.stage.BREATH)


async def win_at_oko(*guests):
    """Everybody throws once and stands, so rigged dice decide."""
    for guest in guests:
        await guest.throw_and_stand()
    await guests[0].stage.wait(guests[0].stage.BREATH)


async def won_outside(stage, randomness):
    """As `lobby_outside`, after a game of Oko that the host has won."""
    randomness.rig("6", "1")
    host, guest = await lobby_outside(stage, "oko")
    await host.press("start")
    await win_at_oko(host, guest)
    return host, guest
