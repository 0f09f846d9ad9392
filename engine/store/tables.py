"""Saving and loading tables."""

import json
from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from dataclasses import asdict
from functools import lru_cache
from sys import intern
from typing import Any

import sqlalchemy as sa
from sqlalchemy.ext.asyncio import AsyncConnection

from engine.port import PersonId, Reach
from engine.rules.events import Event
from engine.rules.options import Options
from engine.store.database import Bulk, upsert
from engine.store.rows import (
    Arrival,
    BoardState,
    Checkpoint,
    Cup,
    Ending,
    Entry,
    Header,
    Participant,
    StoredBoard,
    StoredTable,
    Turns,
    entry,
)
from engine.store.schema import boards, log, participants, tables

_APPEND = sa.insert(log)
_CREATE = sa.insert(tables)
_CREATE_BOARD = sa.insert(boards)
_UPDATE = sa.update(tables).where(tables.c.id == sa.bindparam("table_id"))
_UPDATE_BOARD = sa.update(boards).where(
    boards.c.table_id == sa.bindparam("table"), boards.c.number == sa.bindparam("board")
)
_SEAT = sa.insert(participants)
_UNSEAT = (
    sa.delete(participants)
    .where(participants.c.table_id == sa.bindparam("table"))
    .returning(participants.c.platform, participants.c.person_id, participants.c.dm_message)
)
_NOTE_DM = sa.update(participants).where(
    participants.c.table_id == sa.bindparam("table"),
    participants.c.platform == sa.bindparam("on"),
    participants.c.person_id == sa.bindparam("person"),
)


def log_rows(table_id: str, entries: Sequence[Entry], first_number: int) -> Bulk:
    return _APPEND, [
        {"table_id": table_id, "number": number, "seat": seat, "act": act.value, "move": move}
        for number, (seat, act, move) in enumerate(entries, first_number)
    ]


def checkpoint_row(table_id: str, checkpoint: Checkpoint, *, live: bool = True) -> Bulk:
    row = {name: getattr(checkpoint, name) for name in Checkpoint.__slots__}
    return _UPDATE, [row | {"table_id": table_id, "live": live}]


def board_rows(table_id: str, changed: Sequence[StoredBoard]) -> Bulk:
    return _UPDATE_BOARD, [
        {"table": table_id, "board": it.number, **_status_row(it)} for it in changed
    ]


def dm_row(table_id: str, person: PersonId, message: str) -> Bulk:
    key = {"table": table_id, "on": person.platform, "person": person.id}
    return _NOTE_DM, [key | {"dm_message": message}]


async def create_table(
    connection: AsyncConnection,
    chat_key: str,
    header: Header,
    its_boards: Sequence[StoredBoard],
    uptime: str,
) -> None:
    row = {"id": header.id, "chat_key": chat_key, "live": True, "uptime": uptime}
    await connection.execute(_CREATE, row | _header_row(header))
    await _insert_participants(connection, header)
    await connection.execute(_CREATE_BOARD, [_board_row(header.id, it) for it in its_boards])


async def add_board(connection: AsyncConnection, table_id: str, board: StoredBoard) -> None:
    """An earlier try that reported a failure may have stored a board of that number."""
    await upsert(connection, boards, _board_row(table_id, board))


async def update_table(connection: AsyncConnection, old: Header, new: Header) -> None:
    await connection.execute(_UPDATE, {**_header_row(new), "table_id": new.id})
    if new.everybody[: len(old.everybody)] == old.everybody:
        await _insert_participants(connection, new, first=len(old.everybody))
    else:
        unseated = await connection.execute(_UNSEAT, {"table": new.id})
        await _insert_participants(connection, new, dms=_dm_messages(unseated))


async def set_aside(connection: AsyncConnection, table_id: str) -> None:
    """Mark a table as damaged, and leave the evidence as it is."""
    unfinished = sa.update(tables).where(tables.c.id == table_id, tables.c.ending.is_(None))
    await connection.execute(unfinished.values(ending=Ending.DAMAGED.value))


async def load_tables(
    connection: AsyncConnection, table_ids: Collection[str], *, with_log: bool = True
) -> list[StoredTable]:
    """The oldest first."""
    rows = (await connection.execute(sa.select(tables).where(tables.c.id.in_(table_ids)))).all()
    if not rows:
        return []
    parts: dict[sa.Table, dict[str, list[Any]]] = defaultdict(lambda: defaultdict(list))
    for part in (participants, boards, log) if with_log else (participants, boards):
        of_these = sa.select(part).where(part.c.table_id.in_(table_ids))
        for part_row in await connection.execute(of_these.order_by(*part.primary_key)):
            parts[part][part_row[0]].append(part_row)
    return [
        _decode(row, parts[participants][row.id], parts[boards][row.id], parts[log][row.id])
        for row in sorted(rows, key=lambda row: str(row.opened_at))
    ]


async def last_finished(connection: AsyncConnection, chat_key: str) -> str | None:
    return await _last_ended(connection, chat_key, tables.c.ending == Ending.FINISHED.value)


async def last_ended_on(connection: AsyncConnection, chat_key: str, message: str) -> str | None:
    """Of the tables whose board was that message."""
    return await _last_ended(connection, chat_key, boards.c.message == message)


async def _last_ended(
    connection: AsyncConnection, chat_key: str, which: sa.ColumnElement[bool]
) -> str | None:
    shown = (boards.c.chat_key == chat_key) & boards.c.seat.is_(None)
    query = sa.select(tables.c.id).join(boards).where(shown, which, tables.c.ended_at.is_not(None))
    found: str | None = await connection.scalar(query.order_by(tables.c.ended_at.desc()).limit(1))
    return found


def _board_row(table_id: str, board: StoredBoard) -> dict[str, Any]:
    return asdict(board) | _status_row(board) | {"table_id": table_id}


def _status_row(board: StoredBoard) -> dict[str, Any]:
    return {
        "state": board.state.value,
        "message": board.message,
        "shown": board.shown,
        "mentioned": board.mentioned,
        "reach": board.reach.value,
    }


def _header_row(header: Header) -> dict[str, Any]:
    news = [[event.kind, event.seat, event.facts] for event in header.news]
    return {
        "game": header.game,
        "rules_version": header.rules_version,
        "options": json.dumps(header.options),
        "clock": header.clock,
        "level": header.level,
        "secret": header.secret.hex(),
        "salt": header.salt,
        "opened_at": header.opened_at,
        "ended_at": header.ended_at,
        "ending": header.ending and header.ending.value,
        "follows": header.follows,
        "cup": header.cup and json.dumps(asdict(header.cup)),
        "news": json.dumps(news) if news else None,
        "revision": header.revision,
        "length_chosen": header.length_chosen,
        "turns": header.turns.value,
        "invitation": None if header.ending else header.invitation,
    }


async def _insert_participants(
    connection: AsyncConnection,
    header: Header,
    first: int = 0,
    dms: dict[PersonId, str] | None = None,
) -> None:
    rows = [
        {
            "table_id": header.id,
            "position": position,
            "platform": it.person and it.person.platform,
            "person_id": it.person and it.person.id,
            "name": it.name,
            "computer": it.computer,
            "cup_points": it.cup_points,
            "guest_chat": it.guest_chat,
            "arrival": it.arrival.value,
            "dm_message": dms.get(it.person) if dms and it.person else None,
        }
        for position, it in enumerate(header.everybody[first:], first)
    ]
    if rows:
        await connection.execute(_SEAT, rows)


def _dm_messages(seated: Iterable[Any]) -> dict[PersonId, str]:
    return {PersonId(it.platform, it.person_id): it.dm_message for it in seated if it.dm_message}


def _decode(row: Any, seated: list[Any], shown_on: list[Any], logged: list[Any]) -> StoredTable:
    its_boards = list(map(_decode_board, shown_on))
    checkpoint = Checkpoint(row.uptime, row.due, row.saved_at, row.notes)
    try:
        if logged and logged[-1].number != len(logged) - 1:
            raise ValueError("the log has a gap")
        entries = [entry(seat, act, move) for _, _, seat, act, move in logged]
        header, dms = _decode_header(row, seated), _dm_messages(seated)
        return StoredTable(row.chat_key, header, entries, its_boards, dms, checkpoint)
    except (ValueError, TypeError, KeyError) as error:
        ending = Ending.DAMAGED if row.ending else None
        header = Header(row.id, row.game, 0, {}, 0, "", b"", 0, (), ending=ending)
        return StoredTable(row.chat_key, header, [], its_boards, {}, checkpoint, repr(error))


def _decode_board(row: Any) -> StoredBoard:
    """A board whose state cannot be read is simply posted again."""
    state = BoardState(row.state) if row.state in tuple(BoardState) else BoardState.NEEDS_COPY
    place = row.number, row.chat_key, row.thread, row.may_attach
    reach = Reach(row.reach) if row.reach in tuple(Reach) else Reach.MEMBER
    return StoredBoard(*place, state, row.message, row.shown, row.mentioned, row.seat, reach)


def _decode_participant(row: Any) -> Participant:
    person = row.person_id and PersonId(intern(row.platform), row.person_id)
    arrival = Arrival(row.arrival)
    return Participant(row.name, person, row.computer, row.cup_points, row.guest_chat, arrival)


def _decode_cup(stored: str) -> Cup:
    cup = json.loads(stored)
    numbers = tuple(cup.get("numbers", ()))
    return Cup(tuple(cup["games"]), cup["played"], numbers, cup.get("seed", ""))


@lru_cache(maxsize=256)
def _options(stored: str) -> Options:
    """Shared, since most of many thousand tables have the defaults."""
    return dict(json.loads(stored))


def _decode_header(row: Any, seated: list[Any]) -> Header:
    everybody = list(map(_decode_participant, seated))
    return Header(
        id=row.id,
        game=intern(row.game),
        rules_version=row.rules_version,
        options=_options(row.options),
        clock=int(row.clock),
        level=intern(row.level),
        secret=bytes.fromhex(row.secret),
        opened_at=row.opened_at,
        participants=tuple(it for it in everybody if it.arrival is not Arrival.WAITING),
        waiting=tuple(it for it in everybody if it.arrival is Arrival.WAITING),
        length_chosen=row.length_chosen,
        turns=Turns(row.turns),
        invitation=row.invitation,
        salt=row.salt,
        ended_at=row.ended_at,
        ending=Ending(row.ending) if row.ending else None,
        follows=row.follows,
        cup=_decode_cup(row.cup) if row.cup else None,
        news=tuple(Event(*item) for item in json.loads(row.news or "[]")),
        revision=int(row.revision),
    )
