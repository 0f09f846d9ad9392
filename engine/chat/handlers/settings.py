"""/settings: the chat's, for admins, and one's own DMs, for anyone."""

from dataclasses import replace
from functools import cache
from zoneinfo import available_timezones

from engine.chat import typed
from engine.chat.routes import Routes
from engine.chat.visit import Visit
from engine.port import LANGUAGES, ArgumentKind
from engine.store.chats import ChatSettings, change_preferences
from engine.tables.refusal import Refusal
from engine.views.buttons import Verb
from engine.views.names import plain
from engine.views.settings import settings_screen
from engine.views.spelling import find_game

routes = Routes()


@routes.command("settings", changes=ArgumentKind.TEXT)
async def settings(visit: Visit, argument: str) -> None:
    name, pairs = typed.split_argument(argument)
    if set(pairs) == {"dms"}:
        await _set_dms(visit, pairs["dms"])
        return
    if name or pairs:
        await visit.require_admin()
        await _save(visit, _changed(visit.room.settings, name, pairs))
    await visit.show(settings_screen(visit.room.settings))


@routes.press(Verb.SETTING)
async def setting(visit: Visit, name: str, value: str) -> None:
    if name == "dms":
        await _set_dms(visit, value)
        return
    await visit.require_admin()
    await _save(visit, _changed(visit.room.settings, "", {name: value}))
    await visit.swap(settings_screen(visit.room.settings))


def _changed(settings: ChatSettings, game_name: str, pairs: dict[str, str]) -> ChatSettings:
    if game_name:
        if not (game := find_game(game_name)):
            raise Refusal("games-unknown", typed=plain(game_name, 30))
        return settings.with_options(game, typed.read_game_options(game, pairs))
    for name, value in pairs.items():
        match name:
            case "language":
                settings = replace(settings, language=typed.read_word(name, value, *LANGUAGES))
            case "clock":
                settings = replace(settings, clock=typed.read_clock(value))
            case "pictures":
                settings = replace(settings, pictures=_switch(name, value))
            case "timezone" if value.lower() in _timezones():
                settings = replace(settings, timezone=_timezones()[value.lower()])
            case "timezone":
                raise Refusal("refusal-timezone")
            case _:
                raise Refusal("refusal-setting", option=plain(name, 20))
    return settings


async def _save(visit: Visit, settings: ChatSettings) -> None:
    room, services = visit.room, visit.services
    before = room.settings
    await services.ledger.save_settings(room, settings)
    if (before.language, before.pictures) != (settings.language, settings.pictures):
        for table in room.open_tables():
            async with services.ledger.editing(table):
                table.revise()
            services.boards.refresh(table)


async def _set_dms(visit: Visit, value: str) -> None:
    wanted, person = _switch("dms", value), visit.person
    if person.anonymous:
        raise Refusal("refusal-anonymous")
    await visit.services.database.write(
        lambda it: change_preferences(it, visit.room.chat.platform, person.id, wants_dms=wanted)
    )
    for table in visit.room.tables.values():
        if whispers := table.whispers.get(person.id):
            whispers.closed = False
    visit.tell(visit.words("settings-dms-are-on" if wanted else "settings-dms-are-off"))


def _switch(name: str, value: str) -> bool:
    return typed.read_word(name, value, "on", "off") == "on"


@cache
def _timezones() -> dict[str, str]:
    return {zone.lower(): zone for zone in available_timezones()}
