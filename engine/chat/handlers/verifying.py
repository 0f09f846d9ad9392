"""The dice hash in full, and /verify: a finished game's record, checked and handed over."""

import asyncio
import json
import logging

from engine.chat.context import RequestContext
from engine.chat.routes import Routes
from engine.games import GAMES
from engine.port import File, Press, Urgency
from engine.rules import proof
from engine.rules.dice import commitment
from engine.rules.record import Record, RecordError
from engine.screens.buttons import Verb
from engine.screens.fair_dice import check_screen, secret_and_digest
from engine.store.database import Database
from engine.store.rows import Ending
from engine.store.tables import last_finished
from engine.tables.finishing import full_record
from engine.tables.loader import TableLoader
from engine.tables.refusal import QuietRefusal, Refusal
from engine.tables.table import Table

log = logging.getLogger(__name__)

routes = Routes()


@routes.command("verify")
async def verify_last(
    context: RequestContext, argument: str, *, database: Database, loader: TableLoader
) -> None:
    async with database.read() as connection:
        table_id = await last_finished(connection, context.chat.key)
    if table_id is None:
        raise Refusal("refusal-nothing-finished")
    await verify(context, table_id, loader=loader)


@routes.press(Verb.VERIFY)
async def verify(context: RequestContext, table_id: str, *, loader: TableLoader) -> None:
    table = await loader.find(context.chat_state, table_id, with_game=True)
    async with table.lock:
        if table.header.ending is not Ending.FINISHED:
            raise Refusal("refusal-nothing-finished")
        record = full_record(table)
    flaw = await asyncio.to_thread(first_flaw, record)
    if flaw:
        log.warning("The record of table %s fails its check: %s", table.id, flaw)
    say, whole = context.translator, context.replies_privately
    file = file_of(record) if context.request.may_attach else None
    screen = check_screen(say, table.game_type.name, record, flaw, file, whole=whole)
    if whole or not isinstance(context.request, Press):
        await context.reply_private(screen)
        return
    # The whole group gets the message, so the presser gets the long numbers in a note.
    try:
        await context.reply_private(screen)
    except QuietRefusal as refusal:
        if refusal.key != "refusal-just-posted":
            raise
    context.toast(secret_and_digest(say, record), Urgency.ALERT)


@routes.press(Verb.HASH, table=True)
async def show_hash(context: RequestContext, table: Table) -> None:
    """The hash comes as a note, which is private everywhere and leaves the board where it is."""
    if table.header.ending is Ending.DAMAGED:
        raise Refusal("refusal-over")
    note = context.translator("hash-note", hash=commitment(table.header.secret))
    context.toast(note, Urgency.ALERT)


def first_flaw(record: Record) -> str | None:
    try:
        proof.verify(record, GAMES)
    except RecordError as error:
        return str(error)
    return None


def file_of(record: Record) -> File:
    name = f"{record['game']}-{proof.digest(record)[:8]}.json"
    return File(name, json.dumps(record, ensure_ascii=False).encode() + b"\n")
