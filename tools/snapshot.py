"""Write this release's snapshot. Keep the older ones: every later release must open them all."""

import argparse
import asyncio
import gzip
import json
import tomllib
from collections.abc import Sequence
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from engine.games import GAMES
from engine.rules.proof import digest
from engine.store.backup import snapshot
from tests.compatibility.snapshot import FOLDER, SnapshotStage, files_of
from tests.support.daily import board_in, daily_keys
from tests.support.guests import code_in
from tests.support.playing import key_for, live_table
from tests.support.process import ROOT
from tests.support.reading import SHORTER, moves_seen, next_press
from tests.support.stage import Message, Room
from tests.support.together import open_own_board, press_turn

SETTINGS = ("language=cs clock=2m timezone=Europe/London pictures=off", "stovka target=55")

Notes = dict[str, Any]


async def fill(stage: SnapshotStage) -> Notes:
    """Play the snapshot's games, and return what the test should find, by message or room id."""
    club = stage.group()
    notes: Notes = {"finished": {}, "open": {}}
    for slug in GAMES:
        await start(stage, club, slug)
        board = await stage.play(club)
        notes["finished"][board.id] = digest(await stage.record_behind(board))
    await stage.open_table(club, "/cup petka oko cara", people=3)
    for _ in range(3):
        await stage.start_game(club)
        await stage.play(club)
    notes["club"] = club.id
    notes["leaderboards"] = {game: await stage.leaderboard(club, game) for game in ("", *GAMES)}
    fame = (await stage.say(club, "/leaderboard")).message
    await stage.tap(stage.users[0], fame, "fame")
    notes["champions"] = [
        it.name for it in stage.users if f"🏆 {it.name}" in stage.board(club).text
    ]

    # This lets a clock run out, so it comes before any other table is left open.
    notes["away"] = (await seat_away(stage, stage.group())).id
    for slug in GAMES:
        board = await under_way(stage, slug)
        notes["open"][board.id] = stage.play_so_far(board)

    await stage.open_table(cup := stage.group(), "/cup petka oko cara computers=1")
    await stage.start_game(cup)
    await stage.play(cup)
    participants = live_table(stage, stage.board(cup)).header.participants
    notes["cup"] = [stage.board(cup).id, {it.name: it.cup_points for it in participants}]

    await stage.open_table(club, "/play stovka target=30 computers=1")
    notes["lobby"] = stage.board(club).id

    notes["together"] = [it.id for it in await round_together(stage)]
    notes["shared"] = [it.id for it in await shared_game(stage)]
    notes["invitation"] = code_in((await stage.say(stage.group(), "/invite petka")).text)
    notes["daily"] = (await daily_under_way(stage)).id
    await stage.say(subscribed := stage.group(), "/notify")
    notes["subscribed"] = subscribed.id

    czech = stage.group()
    for change in SETTINGS:
        await stage.say(czech, f"/settings {change}")
    notes["settings"] = czech.id
    notes.update(stage.chats())
    return notes


async def start(stage: SnapshotStage, room: Room, slug: str) -> None:
    people = max(GAMES[slug].min_seats, 2)
    await stage.open_table(room, f"/play {slug} {SHORTER.get(slug, '')}", people)
    await stage.start_game(room)


async def under_way(stage: SnapshotStage, slug: str) -> Message:
    """Some games can end at the first throw, and then take another try."""
    for _ in range(50):
        await start(stage, room := stage.group(), slug)
        wanted = stage.rng.randint(1, 6)
        board = await stage.play(room, until=lambda it, n=wanted: (moves_seen(it) or 0) >= n)
        if moves_seen(board):
            return board
    raise AssertionError(f"{slug} never stays open")


async def seat_away(stage: SnapshotStage, room: Room) -> Message:
    await stage.open_table(room, "/play rychla-stovka clock=30")
    await stage.start_game(room)
    for _ in range(50):
        if key_for(board := stage.board(room), "back"):
            return board
        await stage.press(
            stage.users[0], board, data=next_press(board, stage.users, stage.rng)[1], wait=15
        )
    raise AssertionError("nobody goes away")


async def round_together(stage: SnapshotStage) -> list[Message]:
    """Return the group's board, and the own boards of two people who have each thrown once."""
    await stage.open_table(room := stage.group(), "/play maraton turns=together")
    await stage.start_game(room)
    own = []
    for user in stage.users[:2]:
        board = await open_own_board(stage, user, room, wait=0)
        own.append(await press_turn(stage, user, board, "throw", wait=0))
    return [stage.board(room), *own]


async def shared_game(stage: SnapshotStage) -> list[Message]:
    """Return the boards of one running game in two groups."""
    home, guest = stage.group(), stage.group()
    code = code_in((await stage.say(home, "/invite machacek")).text)
    await stage.command(stage.users[1], guest, f"/join {code}", wait=0)
    lobby = next(it for it in stage.messages(home) if key_for(it, "start"))
    await stage.tap(stage.users[0], lobby, "start")
    return [stage.reread(lobby), stage.board(guest)]


async def daily_under_way(stage: SnapshotStage) -> Message:
    user = stage.users[2]
    board = board_in(await stage.command(user, stage.private(user), "/daily", wait=0))
    await stage.press(user, board, data=daily_keys(board)["throw"].data, wait=0)
    return stage.reread(board)


async def play_into(file: Path) -> Notes:
    async with SnapshotStage(file) as stage:
        return await fill(stage)


def this_release() -> str:
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    return str(project["version"])


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser("python -m tools.snapshot", description=__doc__)
    parser.add_argument("--force", action="store_true", help="replace this release's snapshot")
    parser.add_argument("--folder", type=Path, default=FOLDER)
    options = parser.parse_args(arguments)
    release = this_release()
    files = files_of(release, options.folder)
    if any(it.exists() for it in files) and not options.force:
        parser.error(f"{release} has a snapshot. Raise the version, or use --force if unreleased.")
    with TemporaryDirectory() as folder:
        file, copy = Path(folder, "kostky.db"), Path(folder, "copy.db")
        notes = asyncio.run(play_into(file))
        snapshot(file, copy)
        contents = copy.read_bytes(), json.dumps(notes).encode()
    options.folder.mkdir(exist_ok=True)
    for path, content in zip(files, contents, strict=True):
        size = path.write_bytes(gzip.compress(content, mtime=0))
        print(f"Wrote {path} ({size // 1000} kB).")


if __name__ == "__main__":
    main()
