"""Discord's updates, as the engine's commands and presses."""

import asyncio
from dataclasses import replace
from typing import Any

import discord
from cachetools import LRUCache

from adapters.discord.config import NAME
from adapters.discord.platform import DiscordPlatform
from adapters.discord.render import Json, plain
from adapters.discord.responder import Responder, answers_in_public
from engine.port import Chat, Command, Inbox, Person, Place, Press, Reach

_MAX_CHOICES = 25
_MAX_CHOICE_LENGTH = 100
_AUTOCOMPLETE = discord.InteractionType.autocomplete.value
_USER_OPTION = discord.AppCommandOptionType.user.value
_EPHEMERAL = discord.MessageFlags.ephemeral.flag
_BOT_DM, _INSTALLED_BY_SERVER = 1, "0"
_THREADS = {kind.value for kind in discord.ChannelType if kind.name.endswith("_thread")}


class Router:
    def __init__(self, inbox: Inbox, platform: DiscordPlatform) -> None:
        self.in_hand: set[asyncio.Task[Any]] = set()
        self._inbox = inbox
        self._platform = platform
        self._seen: LRUCache[str, bool] = LRUCache(10_000)
        self._arguments = {it.name: [arg.name for arg in it.arguments] for it in inbox.menu()}

    async def interaction(self, interaction: Json) -> None:
        # A repeat must not start a second watchdog, which could use up the one first answer.
        if interaction["id"] in self._seen:
            return
        self._seen[interaction["id"]] = True
        self._hold()
        data = interaction["data"]
        place = self._place(interaction)
        responder = Responder(interaction, place, self._platform)
        if interaction["type"] == _AUTOCOMPLETE:
            await responder.suggest(self._choices(data, _language(interaction)))
            return
        if last_message := interaction["channel"].get("last_message_id"):
            self._platform.note_last_message(place, last_message)
        request = _request(interaction, place, responder)
        if pressed := interaction.get("message"):
            request["ephemeral"] = bool(pressed.get("flags", 0) & _EPHEMERAL)
            await self._inbox.press(Press(**request, message=pressed["id"], data=data["custom_id"]))
        else:
            name, argument, about = data["name"], self._argument(data), _about(data)
            await self._inbox.command(Command(**request, name=name, argument=argument, about=about))

    async def membership(self, chat_or_server: str, member: bool) -> None:
        self._hold()
        await self._inbox.membership_changed(NAME, chat_or_server, member)

    def _hold(self) -> None:
        """Keep the current task, so that a shutdown can wait for it."""
        if task := asyncio.current_task():
            self.in_hand.add(task)
            task.add_done_callback(self.in_hand.discard)

    def _place(self, interaction: Json) -> Place:
        channel, server = interaction["channel"], interaction.get("guild_id")
        if server is None and _is_the_bots_dm(interaction):
            person = interaction["user"]["id"]
            self._platform.dm_channels[person] = channel["id"]
            return Place(Chat(NAME, person, private=True))
        thread = channel["id"] if channel["type"] in _THREADS else None
        chat = Chat(NAME, channel["parent_id"] if thread else channel["id"], server=server)
        owners = interaction.get("authorizing_integration_owners")
        if server is None or (owners and _INSTALLED_BY_SERVER not in owners):
            # If Discord sends a stranger server's events to shard 0, that process must own them.
            chat = chat if self._platform.owns(chat) else replace(chat, server=None)
            return Place(chat, thread, reach=Reach.ANSWERS)
        if thread:
            may = discord.Permissions(int(interaction["app_permissions"]))
            private = channel["type"] == discord.ChannelType.private_thread.value
            self._platform.needs_invitation[thread] = private and may.view_channel
        return Place(chat, thread)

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


def _is_the_bots_dm(interaction: Json) -> bool:
    """And not one between people, whose channel must never be taken for the way to one of them."""
    is_group = interaction["channel"]["type"] == discord.ChannelType.group.value
    return not is_group and interaction.get("context", _BOT_DM) == _BOT_DM


def _request(interaction: Json, place: Place, responder: Responder) -> Json:
    member = interaction.get("member", {})
    may = discord.Permissions(int(interaction["app_permissions"]))
    may_send = may.send_messages_in_threads if place.thread else may.send_messages
    may_post = place.chat.private or (may.view_channel and may_send)
    return {
        "id": interaction["id"],
        "place": place,
        "person": _person(member.get("user") or interaction["user"], member),
        "reply": responder,
        "direct": responder,
        "language_hint": _language(interaction),
        "may_post": answers_in_public(interaction) if place.reach is Reach.ANSWERS else may_post,
        "may_attach": place.chat.private or may.attach_files,
        "may_mention": interaction["channel"]["type"] != discord.ChannelType.private_thread.value,
    }


def _language(interaction: Json) -> str:
    """Only a community server can choose its locale; the others all claim to be English."""
    community = "COMMUNITY" in interaction.get("guild", {}).get("features", ())
    locale: str = interaction["guild_locale" if community else "locale"]
    return locale.partition("-")[0]


def _about(data: Json) -> Person | None:
    for option in data.get("options", ()):
        if option["type"] == _USER_OPTION:
            resolved, user = data["resolved"], option["value"]
            return _person(resolved["users"][user], resolved.get("members", {}).get(user, {}))
    return None


def _person(user: Json, member: Json) -> Person:
    return Person(user["id"], member.get("nick") or user.get("global_name") or user["username"])
