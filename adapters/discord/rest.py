"""One attempt at one REST call, through the library's transports."""

import asyncio
import io
import json
from collections.abc import Awaitable
from typing import Any

import aiohttp
import discord
from discord.http import Route
from discord.webhook.async_ import async_context

from adapters.discord.errors import CALL_FAILURES, raise_if_busy, translate
from adapters.discord.render import Body, Json, Upload
from engine.port import TryAgain

CALL_TIMEOUT = 15.0


class Rest:
    """Its calls raise only `DeliveryError`s."""

    def __init__(self, client: discord.Client, base_url: str) -> None:
        self._client = client
        self.route: type[Route] = type("Route", (Route,), {"BASE": base_url})
        self._session: aiohttp.ClientSession | None = None
        self._closed = False

    async def call(self, route: Route, body: Body | None = None, **options: Any) -> Any:
        """A call as the bot, within the rate limits that Discord's headers announce."""
        if body and body.uploads:
            options["files"], options["form"] = _multipart(body)
        elif body:
            options["json"] = body.json
        self._check_open()
        return await _attempt(self._client.http.request(route, **options), body)

    async def respond(self, route: Route, body: Body | None = None, **query: str) -> Any:
        """A call with an interaction's token, which is outside the bot's rate limits."""
        options: Json = {"params": query or None}
        if body and body.uploads:
            options["files"], options["multipart"] = _multipart(body)
        elif body:
            options["payload"] = body.json
        self._check_open()
        self._session = self._session or aiohttp.ClientSession(
            connector=aiohttp.TCPConnector(limit=0),
            cookie_jar=aiohttp.DummyCookieJar(),
            timeout=aiohttp.ClientTimeout(total=None),
            raise_for_status=raise_if_busy,
        )
        return await _attempt(async_context.get().request(route, self._session, **options), body)

    async def close(self) -> None:
        self._closed = True
        if self._session:
            await self._session.close()

    def _check_open(self) -> None:
        if self._closed or self._client.is_closed():
            raise TryAgain


async def _attempt(call: Awaitable[Any], body: Body | None) -> Any:
    try:
        async with asyncio.timeout(CALL_TIMEOUT):
            return await call
    except CALL_FAILURES as error:
        raise translate(error, uploading=bool(body and body.uploads)) from None


def _multipart(body: Body) -> tuple[list[discord.File], list[Json]]:
    files = [_file(upload) for upload in body.uploads]
    form: list[Json] = [{"name": "payload_json", "value": json.dumps(body.json)}]
    form += (
        {
            "name": f"files[{index}]",
            "value": file.fp,
            "filename": file.filename,
            "content_type": "application/octet-stream",
        }
        for index, file in enumerate(files)
    )
    return files, form


def _file(upload: Upload) -> discord.File:
    return discord.File(io.BytesIO(upload.content), upload.name, description=upload.alt)
