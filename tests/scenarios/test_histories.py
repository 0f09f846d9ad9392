"""The promises about results, against random histories of what people do at a table.

HISTORY_EXAMPLES=200 makes a long, unseeded run with that many histories for each game.
"""

import asyncio
import json
import os
import re
import tempfile
from random import Random

import pytest
from hypothesis import Phase, example, given, settings
from hypothesis import seed as seeded
from hypothesis import strategies as st

from engine.games import GAMES
from tests.support.memory_stage import MemoryStage
from tests.support.playing import RiggedRandomness, is_over, key_for
from tests.support.reading import SHORTER, moves_seen, next_press
from tests.support.sql import empty_database

EXAMPLES = int(os.environ.get("HISTORY_EXAMPLES", 0))
NAMES = ("Jana", "Petr", "Eva")
BUTTONS = ("claim", "auto", "back")
# Playing and leaving come twice, to be drawn more often.
DEEDS = ("vote", "timeout", "restart", "step_away", "pause", *BUTTONS, *("play", "leave") * 2)
CLOCK = 90

steps = st.tuples(st.sampled_from(DEEDS), st.integers(0, len(NAMES) - 1))
histories = st.lists(steps, min_size=4, max_size=12)
last_deeds = st.sampled_from(["leave", "timeout"])
seeds = st.integers(0, 999)


def examples(usually):
    # Shrinking replays hundreds of games, which only a long run has the time for.
    phases = tuple(Phase) if EXAMPLES else (Phase.explicit, Phase.generate)
    return settings(
        max_examples=EXAMPLES or usually,
        derandomize=not EXAMPLES,
        phases=phases,
        deadline=None,
        database=None,
    )


class Evening:
    """People at one table, and what they can tell from the chat alone."""

    def __init__(self, stage, people, seed):
        self.stage, self.room, self.rng = stage, stage.group(), Random(seed)
        self.users = [stage.user(name) for name in NAMES[:people]]
        self.seated = list(self.users)
        self.deserters = set()
        """Those who left an unsettled seat while somebody else was there to play on."""
        self.late = set()
        """Those who ran out of time or stepped away before the last of their rivals had left."""
        self.votes = set()
        """Those who have asked to stop since the last move."""

    @property
    def board(self):
        return self.stage.board(self.room)

    async def say(self, user, text):
        return (await self.stage.command(user, self.room, text, wait=0)).text

    async def press(self, user, data):
        return (await self.stage.press(user, self.board, data=data, wait=0)).text

    async def tap(self, user, verb):
        if key := key_for(self.board, verb):
            await self.press(user, key.data)

    async def begin(self, command):
        await self.say(self.users[0], command)
        for user in self.users[1:]:
            await self.tap(user, "join")
        self.table_id = key_for(self.board, "start").data.split(":")[1]
        await self.tap(self.users[0], "start")

    async def standing(self, user):
        """A move button from the future changes nothing, and its refusal says how one stands."""
        refusal = await self.press(user, f"m:{self.table_id}:999999:throw")
        return "settled" if "nothing more" in refusal else "due" if "of date" in refusal else ""

    def is_away(self, user):
        return re.search(rf"Everybody is away|stands in for .*{user.name}", self.board.text)

    async def do(self, deed, who):
        user, before = self.seated[who % len(self.seated)], moves_seen(self.board)
        if deed in BUTTONS:
            await self.tap(user, deed)
        else:
            await getattr(self, deed)(user)
        if moves_seen(self.board) != before:
            self.votes.clear()

    async def play(self, _, presses=6):
        for _ in range(self.rng.randint(1, presses)):
            if press := next_press(self.board, self.seated, self.rng):
                await self.press(*press)

    async def leave(self, user):
        rivals = [it for it in self.seated if it != user and not self.is_away(it)]
        if rivals and await self.standing(user) != "settled":
            self.deserters.add(user.name)
        await self.get_up(user)

    async def get_up(self, user):
        answer = await self.say(user, "/leave")
        assert re.search("You have left the table|computer finishes", answer), "anybody can leave"
        self.seated.remove(user)

    async def vote(self, user):
        self.votes.add(user)
        await self.say(user, "/stop")
        if "has been stopped" in self.board.text:
            assert self.votes == set(self.users), "nobody ends a game unscored alone"

    async def timeout(self, _):
        if len(self.seated) > 1:
            self.late |= {it.name for it in self.seated}
        await self.stage.wait(CLOCK + 1)

    async def step_away(self, user):
        if len(self.seated) > 1:
            self.late.add(user.name)
        await self.say(user, "/away")

    async def pause(self, _):
        for user in self.seated:
            await self.say(user, "/pause")

    async def restart(self, _):
        await self.stage.restart(down_for=60)

    async def check_result(self):
        if not key_for(self.board, "verify"):
            assert self.seated == self.users, "a game that somebody has left gets its result"
            return
        answer = await self.stage.command(self.users[0], self.room, "/verify", wait=0)
        record = json.loads(answer.message.file[1])
        names, places, ranks = record["names"], record["places"], record["ranks"]
        forfeited = {names[seat] for seat in record["forfeits"]}
        kept = [seat for seat, name in enumerate(names) if name not in forfeited]
        assert self.deserters <= forfeited, "whoever leaves an unsettled game loses"
        assert forfeited <= self.deserters | self.late, "whoever stays is not made to forfeit"
        for seat in record["forfeits"]:
            assert ranks[seat] == len(kept) + 1, "a forfeit ranks last"
        for seat in kept:
            above = sum(places[other] < places[seat] for other in kept)
            assert ranks[seat] == above + 1, "nobody passes a seat that did not forfeit"


def run(story, people, seed):
    async def on_stage(folder):
        options = {"randomness": RiggedRandomness(seed), "pace": 0, "commands_per_minute": 0}
        async with MemoryStage(empty_database(f"{folder}/kostky.db"), **options) as stage:
            await story(Evening(stage, people, seed))

    with tempfile.TemporaryDirectory() as folder:
        asyncio.run(on_stage(folder))


@pytest.mark.parametrize("slug", GAMES)
def test_no_history_breaks_a_promise_about_results(slug):
    game = GAMES[slug]

    def check(history, last_deed, people, computers, seed):
        people = min(people, game.max_seats)
        computers = max(game.min_seats - people, min(computers, game.max_seats - people))

        async def story(evening):
            await evening.begin(f"/play {slug} computers={computers} {SHORTER.get(slug, '')}")
            for step in history:
                if is_over(evening.board):
                    break
                await evening.do(*step)
            while not is_over(evening.board):
                await evening.do(last_deed, 0)
            await evening.check_result()

        run(story, people, seed)

    drawing = given(histories, last_deeds, st.integers(2, len(NAMES)), st.integers(0, 1), seeds)
    test = examples(3)(drawing(check))
    # Derandomising alone would give every game the same few histories.
    (test if EXAMPLES else seeded(slug)(test))()


@examples(8)
@example("jedenact-zlatych", [], [0, 1, 2], 0)
@given(
    st.sampled_from([slug for slug, game in GAMES.items() if game.max_seats >= len(NAMES)]),
    st.lists(st.sampled_from(["start", "leave", "restart"]), max_size=3),
    st.permutations(range(len(NAMES))),
    seeds,
)
def test_anybody_can_leave_a_cup_and_the_last_is_crowned(slug, deeds, order, seed):
    async def story(evening):
        await evening.begin(f"/cup houpacka, {slug}, jedenact-zlatych")
        for user in evening.users:
            await evening.tap(user, "m")
        waiting = [evening.users[it] for it in order]
        for deed in [*deeds, *["leave"] * len(NAMES)]:
            if not waiting or key_for(evening.board, "again"):
                break
            if deed == "leave":
                await evening.get_up(waiting.pop(0))
            elif deed == "start":
                await evening.tap(waiting[0], "start")
            else:
                await evening.restart(None)
        assert f"{NAMES[order[-1]]} takes the cup" in evening.board.text

    run(story, len(NAMES), seed)
