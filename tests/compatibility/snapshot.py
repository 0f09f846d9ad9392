"""A release's database, kept beside what its chats showed at that moment."""

import gzip
import itertools
import json
import re
from collections import defaultdict
from pathlib import Path
from random import Random

from engine.rules.record import record_of
from tests.support.memory_stage import MemoryStage
from tests.support.playing import is_over, key_for, live_table
from tests.support.reading import next_press
from tests.support.stage import Key, Message, Room, User

FOLDER = Path(__file__).with_name("snapshots")
_RESIGN_AFTER = 40


def files_of(release, folder=FOLDER):
    return folder / f"{release}.db.gz", folder / f"{release}.json.gz"


def kept_releases():
    return sorted(path.name.removesuffix(".db.gz") for path in FOLDER.glob("*.db.gz"))


class SnapshotStage(MemoryStage):
    """The engine under real dice. Time passes only in `wait`, so that no open table times out."""

    def __init__(self, file):
        super().__init__(f"sqlite:///{file}", pace=0, commands_per_minute=0)
        self.users = [self.user(name, admin=True) for name in ("Jana", "Petr", "Žofie")]
        self.languages = defaultdict(lambda: "en")
        self.rng = Random(1)

    @classmethod
    def reopen(cls, release, file):
        """The group as a release left it, and that release's notes."""
        database, notes = (gzip.decompress(it.read_bytes()) for it in files_of(release))
        file.write_bytes(database)
        stage, notes = cls(file), json.loads(notes)
        stage.users = [User(*it) for it in notes["users"]]
        stage.clock.time, stage._ids = notes["time"], map(str, itertools.count(notes["next_id"]))
        for number, room, text, rows in notes["messages"]:
            keys = tuple(tuple(Key(*key) for key in row) for row in rows)
            stage.posted[number] = Message(number, Room(*room), text, keys)
        return stage, notes

    def chats(self):
        """What `reopen` needs."""
        messages = [
            [
                it.id,
                [it.room.id, it.room.thread, it.room.private],
                it.text,
                [[[key.label, key.data, key.enabled] for key in row] for row in it.rows],
            ]
            for it in self.posted.values()
            if it.rows
        ]
        users = [[it.id, it.name] for it in self.users]
        next_id = int(next(self._ids))
        return {"time": self.clock.time, "next_id": next_id, "users": users, "messages": messages}

    async def say(self, room, text):
        return await self.command(self.users[0], room, text, wait=0)

    async def tap(self, user, board, verb):
        return await self.press(user, board, data=key_for(board, verb).data, wait=0)

    async def open_table(self, room, text, people=2):
        await self.say(room, text)
        for user in self.users[1:people]:
            await self.tap(user, self.board(room), "join")

    async def start_game(self, room):
        await self.tap(self.users[0], self.board(room), "start")

    async def play(self, room, *, until=lambda board: False):
        """Press at random, to the end of the game at most. Returns the board."""
        for count in range(5000):
            board = self.board(room)
            if is_over(board) or key_for(board, "start") or until(board):
                return board
            user, data = next_press(board, self.users, self.rng, give_up=count > _RESIGN_AFTER)
            await self.press(user, board, data=data, wait=0)
        raise AssertionError(f"this game does not end:\n{board.text}")

    def play_so_far(self, board):
        """Every die and every decision behind a running game's board."""
        record = record_of(live_table(self, board).play.match)
        return [record["dice"], record["moves"]]

    async def record_behind(self, board):
        return json.loads((await self.tap(self.users[0], board, "verify")).message.file[1])

    async def leaderboard(self, room, game=""):
        """Each name's place, wins, games and any rating, in 1.0.0's order, which was by wins."""
        board = (await self.say(room, f"/leaderboard {game}")).message
        await self.press(self.users[0], board, data=f"lb:0:0:ever:0:{game}")
        shown = next(it for it in self.messages(room) if it.id == board.id)
        line = r"^[ ›]*(\d+)\. (\S+) +(?:(\d+) +|– +)?(\d+)/(\d+)$"
        return {
            name: [place, wins, games, *filter(None, [rating])]
            for place, name, rating, wins, games in re.findall(line, shown.text, re.MULTILINE)
        }
