"""/settings: the chat's, for admins, and one's own DMs, for anyone."""

from dataclasses import replace

from engine.chat.clarifying import clarified
from engine.chat.context import RequestContext
from engine.chat.reading.arguments import read_settings
from engine.chat.reading.choices import Choices, read_button
from engine.chat.reading.options import chat_options
from engine.chat.routes import Routes
from engine.port import ArgumentKind
from engine.rules.game import Game
from engine.screens.buttons import Verb
from engine.screens.settings import settings_screen
from engine.store.chats import ChatSettings, change_preferences
from engine.store.database import Database
from engine.tables.refusal import Refusal
from engine.tables.writer import TableWriter

routes = Routes()


@clarified(routes, "settings", changes=ArgumentKind.TEXT)
async def settings(
    context: RequestContext, argument: str, *, writer: TableWriter, database: Database
) -> None:
    state = context.chat_state
    game, chosen = read_settings(context.translator, argument)
    dms = chosen.pop("dms", None)
    if dms and not chosen:
        context.reply_text(await _set_dms(context, database, dms == "on"))
        return
    if dms and context.person.anonymous:
        raise Refusal("refusal-anonymous")
    if chosen:
        await context.require_admin()
        await writer.save_settings(state, _changed(state.settings, game, chosen))
    news = await _set_dms(context, database, dms == "on") if dms else ""
    await context.reply_private(settings_screen(state.settings, news))


@routes.press(Verb.SETTING)
async def setting(
    context: RequestContext, name: str, value: str, *, writer: TableWriter, database: Database
) -> None:
    state = context.chat_state
    chosen = read_button(context.translator, chat_options(), name, value)
    if name == "dms":
        context.reply_text(await _set_dms(context, database, chosen == "on"))
        return
    await context.require_admin()
    await writer.save_settings(state, _changed(state.settings, None, {name: chosen}))
    await context.edit_pressed(settings_screen(state.settings))


def _changed(settings: ChatSettings, game: type[Game] | None, chosen: Choices) -> ChatSettings:
    if game:
        own = {name: value for name, value in chosen.items() if name in game.options}
        settings = settings.with_options(game, own)
    return replace(
        settings,
        language=str(chosen.get("language", settings.language)),
        clock=int(chosen.get("clock", settings.clock)),
        timezone=str(chosen.get("timezone", settings.timezone)),
        pictures=chosen["pictures"] == "on" if "pictures" in chosen else settings.pictures,
        daily=chosen["daily"] == "on" if "daily" in chosen else settings.daily,
    )


async def _set_dms(context: RequestContext, database: Database, wanted: bool) -> str:
    """Returns the words that confirm it."""
    if context.person.anonymous:
        raise Refusal("refusal-anonymous")
    await database.write(lambda it: change_preferences(it, context.person_id, wants_dms=wanted))
    for table in context.chat_state.tables.values():
        if dm := table.dms.get(context.person_id):
            dm.closed = False
    return context.translator("settings-dms-are-on" if wanted else "settings-dms-are-off")
