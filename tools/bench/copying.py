"""Filling a database with copies of its tables, since playing 100,000 would take an hour."""

from collections.abc import Sequence
from itertools import cycle
from pathlib import Path

import sqlalchemy as sa

from engine.port import Chat
from engine.store.schema import boards, chats, log, participants, tables


def copy_tables(file: Path, homes: Sequence[Chat]) -> None:
    """Give each of these chats a copy of one of the tables that are stored. Stop the bot first."""
    engine = sa.create_engine(f"sqlite:///{file}")
    with engine.begin() as connection:
        originals = connection.execute(sa.select(tables.c.id, tables.c.chat_key)).all()
        copies = [
            {"old_id": old_id, "old_key": old_key, "new_id": f"copy{number:08}"}
            | {"new_key": home.key, "new_chat": home.id, "new_server": home.server}
            for number, (home, (old_id, old_key)) in enumerate(zip(homes, cycle(originals)))
        ]
        old_id, old_key, new_id, new_key, new_chat, new_server = (
            sa.bindparam(name, type_=sa.Text) for name in copies[0]
        )
        for original, changes in (
            (chats.c.key == old_key, {"key": new_key, "id": new_chat, "server": new_server}),
            (tables.c.id == old_id, {"id": new_id, "chat_key": new_key}),
            (boards.c.table_id == old_id, {"table_id": new_id, "chat_key": new_key}),
            (participants.c.table_id == old_id, {"table_id": new_id}),
            (log.c.table_id == old_id, {"table_id": new_id}),
        ):
            table = original.left.table
            rows = sa.select(*(changes.get(it.name, it) for it in table.c)).where(original)
            connection.execute(sa.insert(table).from_select(table.c, rows), copies)
    engine.dispose()
