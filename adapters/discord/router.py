"""Discord's updates, as the engine's commands and presses."""

import asyncio
from typing import Any, cast

import discord

from adapters.discord.config import NAME
from adapters.discord.platform import DiscordPlatform
from adapters.discord.recent import Recent
from adapters.discord.render import Json, plain
from adapters.discord.responder import Responder
from engine.port import Chat, Command, Inbox, Person, Place, Press

_MAX_CHOICES = 25
_MAX_CHOICE_LENGTH = 100
_USER_OPTION = discord.AppCommandOptionType.user.value


class Router:
    def __init__(self, inbox: Inbox, platform: DiscordPlatform) -> None:
        self.in_hand: set[asyncio.Task[Any]] = set()
        self._inbox = inbox
        self._platform = platform
        self._seen: Recent[int, bool] = Recent(10_000)
        self._arguments = {it.name: [arg.name for arg in it.arguments] for it in inbox.menu()}

    async def interaction(self, interaction: discord.Interaction) -> None:
        # A repeat must not reach the engine, whose answer to it could use up the first answer.
        if self._seen.get(interaction.id) or interaction.channel is None:
            return
        self._seen.put(interaction.id, True)
        self._hold()
        data = cast(Json, interaction.data)
        place = self._place(interaction)
        responder = Responder(interaction, place, self._platform)
        if interaction.type is discord.InteractionType.autocomplete:
            await responder.suggest(self._choices(data, _language(interaction)))
            return
        request = _request(interaction, place, responder)
        if interaction.message:
            message = str(interaction.message.id)
            await self._inbox.press(Press(**request, message=message, data=data["custom_id"]))
        else:
            await self._inbox.command(
                Command(
                    **request, name=data["name"], argument=self._argument(data), about=_about(data)
                )
            )

    async def membership(self, chat_or_server: int, member: bool) -> None:
        self._hold()
        await self._inbox.membership_changed(NAME, str(chat_or_server), member)

    def _hold(self) -> None:
        if task := asyncio.current_task():
            self.in_hand.add(task)
            task.add_done_callback(self.in_hand.discard)

    def _place(self, interaction: discord.Interaction) -> Place:
        channel = str(interaction.channel_id)
        if interaction.guild_id is None:
            person = str(interaction.user.id)
            self._platform.dm_channels.put(person, channel)
            return Place(Chat(NAME, person, private=True))
        server = str(interaction.guild_id)
        if isinstance(interaction.channel, discord.Thread):
            return Place(Chat(NAME, str(interaction.channel.parent_id), server=server), channel)
        return Place(Chat(NAME, channel, server=server))

    def _argument(self, data: Json) -> str:
        """In the menu's order, since Discord sends options in the order they were filled in."""
        options = data.get("options", ())
        typed = {it["name"]: str(it["value"]) for it in options if it["type"] != _USER_OPTION}
        known = [typed.pop(name) for name in self._arguments.get(data["name"], ()) if name in typed]
        return " ".join([*known, *typed.values()])

    def _choices(self, data: Json, language: str) -> list[Json]:
        typed = next((it["value"] for it in data["options"] if it.get("focused")), "")
        return [
            {"name": plain(label, _MAX_CHOICE_LENGTH), "value": value}
            for label, value in self._inbox.suggest_games(typed, language)[:_MAX_CHOICES]
        ]


def _request(interaction: discord.Interaction, place: Place, responder: Responder) -> Json:
    may = interaction.app_permissions
    may_send = may.send_messages_in_threads if place.thread else may.send_messages
    return {
        "id": str(interaction.id),
        "place": place,
        "person": Person(str(interaction.user.id), interaction.user.display_name),
        "reply": responder,
        "shortcut": responder,
        "language_hint": _language(interaction),
        "may_post": place.chat.private or (may.view_channel and may_send),
        "may_attach": place.chat.private or may.attach_files,
    }


def _language(interaction: discord.Interaction) -> str:
    """Only a community server can choose its locale; the others all claim to be English."""
    guild = interaction.guild
    chosen = interaction.guild_locale if guild and "COMMUNITY" in guild.features else None
    return str((chosen or interaction.locale).value).partition("-")[0]


def _about(data: Json) -> Person | None:
    for option in data.get("options", ()):
        if option["type"] == _USER_OPTION:
            user = data["resolved"]["users"][option["value"]]
            nick = data["resolved"].get("members", {}).get(user["id"], {}).get("nick")
            return Person(user["id"], nick or user.get("global_name") or user["username"])
    return None
