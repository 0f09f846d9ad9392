"""What Discord keeps for the application: its slash commands and its dice emoji."""

import asyncio
import base64
import unicodedata
from collections.abc import Callable, Mapping, Sequence

import discord

from adapters.discord.render import Body, Json, plain
from adapters.discord.rest import Rest
from engine.port import DIE_FACES, ArgumentInfo, ArgumentKind, CommandInfo

PERMISSIONS = discord.Permissions(
    view_channel=True, send_messages=True, send_messages_in_threads=True, attach_files=True
)

_EMOJI_NAMES = {face: f"die{pips}" for pips, face in enumerate(DIE_FACES, 1)}
_MAX_DESCRIPTION = 100
_COMPARED = (
    *("type", "name", "name_localizations", "description", "description_localizations"),
    *("autocomplete", "required", "choices", "contexts", "integration_types"),
)
# The command that launches an Activity. Discord refuses a list of commands that leaves it out.
_ENTRY_POINT = 4
# Contexts are servers, the bot's DMs and other DMs. An app is installed by a server, or by a user.
_WHERE_THE_BOT_IS = {"contexts": [0, 1], "integration_types": [0]}
_ANYWHERE = {"contexts": [0, 1, 2], "integration_types": [0, 1]}
_WRITABLE = (*_COMPARED, "id", "handler")


def invite_url(application: int) -> str:
    return discord.utils.oauth_url(application, permissions=PERMISSIONS)


def user_install_url(application: int) -> str:
    address = discord.utils.oauth_url(application, scopes=["applications.commands"])
    return f"{address}&integration_type=1"


async def sync_commands(
    rest: Rest, application: int, menu: Sequence[CommandInfo], *, user_install: bool
) -> None:
    """Writes only a changed menu, since Discord rations command updates."""
    where = _ANYWHERE if user_install else _WHERE_THE_BOT_IS
    wanted = [_command(command) | where for command in menu]
    path = f"/applications/{application}/commands"
    present = await rest.call("GET", path, with_localizations="true")
    wanted += (
        {key: entry[key] for key in _WRITABLE if entry.get(key)}
        for entry in present
        if entry["type"] == _ENTRY_POINT
    )
    if _gists(present) != _gists(wanted):
        await rest.call("PUT", path, Body(wanted))


async def dice_emoji(
    rest: Rest, application: int, die_png: Callable[[int], bytes] | None
) -> dict[str, str]:
    """The markup for all six faces, uploading those that are missing; or else for none."""
    path = f"/applications/{application}/emojis"
    listed = await rest.call("GET", path)
    ids = {emoji["name"]: emoji["id"] for emoji in listed["items"]}
    for pips, name in enumerate(_EMOJI_NAMES.values(), 1):
        if name in ids:
            continue
        if die_png is None:
            return {}
        image = base64.b64encode(await asyncio.to_thread(die_png, pips)).decode()
        upload = Body({"name": name, "image": f"data:image/png;base64,{image}"})
        ids[name] = (await rest.call("POST", path, upload))["id"]
    return {face: f"<:{name}:{ids[name]}>" for face, name in _EMOJI_NAMES.items()}


def _command(command: CommandInfo) -> Json:
    return _named(command) | {
        "type": discord.AppCommandType.chat_input.value,
        "options": [_option(argument) for argument in command.arguments],
    }


def _option(argument: ArgumentInfo) -> Json:
    kinds = discord.AppCommandOptionType
    kind = kinds.user if argument.kind is ArgumentKind.PERSON else kinds.string
    suggested = {"autocomplete": True} if argument.kind is ArgumentKind.GAME else {}
    return _named(argument) | {"type": kind.value} | suggested


def _named(info: CommandInfo | ArgumentInfo) -> Json:
    names = {key: unicodedata.normalize("NFC", it).lower() for key, it in info.names.items()}
    descriptions = {key: plain(it, _MAX_DESCRIPTION) for key, it in info.descriptions.items()}
    return {
        "name": info.name,
        "name_localizations": _translations(names, info.name),
        "description": descriptions["en"],
        "description_localizations": _translations(descriptions, descriptions["en"]),
    }


def _translations(texts: Mapping[str, str], default: str) -> dict[str, str]:
    """By Discord's own locales: "es" serves "es-ES" and "es-419", and "sk" has none."""
    by_locale = {
        it.value: texts.get(it.value, texts.get(it.value.partition("-")[0], default))
        for it in discord.Locale
    }
    return {key: it for key, it in by_locale.items() if it != default and not key.startswith("en")}


def _gists(commands: Sequence[Json]) -> dict[tuple[int, str], Json]:
    return {(command["type"], command["name"]): _gist(command) for command in commands}


def _gist(entry: Json) -> Json:
    """A command or option without the ids and empty defaults that Discord adds."""
    options = [_gist(option) for option in entry.get("options") or ()]
    return {key: entry.get(key) or None for key in _COMPARED} | {"options": options}
