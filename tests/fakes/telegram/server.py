"""A strict Bot API server on 127.0.0.1, for any client in this process or another.

    async with TelegramServer() as server:      # point the bot at server.url, with server.token
        jana, group = server.add_user("Jana"), server.add_group()
        server.say(jana, group, "/play sestnact")
        await server.until(lambda: group.posts)
        (lobby,) = group.posts.values()
        query = server.press(jana, lobby, lobby.buttons[0]["callback_data"])

What people do is in `telegram_world`, and what the bot may do in `telegram_api`.
"""

import asyncio
import inspect
import json
from collections import Counter
from dataclasses import dataclass
from http import HTTPStatus
from urllib.parse import parse_qsl

from aiohttp import web

from tests.fakes.telegram.api import BotApi, too_many_requests
from tests.fakes.telegram.content import Refusal
from tests.fakes.traffic import record

TOKEN = "4242:loopback-only-not-a-real-token"
HANG = "hang"
"""No answer until the client gives up."""
DROP = "drop"
"""The connection is cut."""
PAGE = "page"
"""As a fault's description: a proxy answers with a web page."""
_UPLOAD_LIMIT = 50 * 2**20


@dataclass
class Fault:
    kind: int | str
    """An HTTP status, `HANG` or `DROP`."""
    times: int = 1
    methods: tuple[str, ...] = ("send", "edit")
    """How the names of the methods that it strikes begin."""
    chat: object = None
    applied: bool = False
    """The call is carried out, and only its answer is lost."""
    description: str | None = None
    """`telegram_refusals` lists those of the real server."""
    retry_after: int = 5

    def strikes(self, method, call):
        here = self.chat is None or str(self.chat.id) == str(call.get("chat_id"))
        return here and method.lower().startswith(tuple(name.lower() for name in self.methods))

    def refusal(self):
        if self.kind == 429 and not self.description:
            return too_many_requests(self.retry_after)
        return Refusal(self.kind, self.description or HTTPStatus(self.kind).phrase)


class TelegramServer(BotApi):
    """With no `clock` it keeps real time. `delay` and long polls are always in real time."""

    def __init__(self, clock=None, *, flood_limits=True, delay=0, history=True, token=TOKEN):
        super().__init__(clock, history, flood_limits)
        self.token = token
        self.delay = delay
        self.port = 0
        self.calls = Counter()
        """By the method's name in lower case."""
        self.floods = []
        """The time, method and chat id of each 429 that the limits gave; injected ones apart."""
        self.refusals = []
        """The method, status and description of every error, when there is a history."""
        self.faults = []
        self._runner = None
        self._called = asyncio.Event()

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}"

    async def start(self):
        """After `close`, it comes back on the same port with everything as it was."""
        server = web.Server(
            self._serve, request_factory=_request, handler_cancellation=True, access_log=None
        )
        self._runner = web.ServerRunner(server, shutdown_timeout=0.001)
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", self.port, backlog=1024).start()
        self.port = self._runner.addresses[0][1]

    async def close(self):
        runner, self._runner = self._runner, None
        if runner:
            await runner.cleanup()

    async def __aenter__(self):
        await self.start()
        return self

    async def __aexit__(self, *error):
        await self.close()

    def fail(self, kind, times=1, **details):
        """Spoil the next sends and edits, or other calls: see `Fault`."""
        self.faults.append(Fault(kind, times, **details))

    async def until(self, condition, seconds=30):
        """Wait for something that a call of the bot's will bring about."""
        async with asyncio.timeout(seconds):
            while not condition():
                self._called.clear()
                await self._called.wait()

    async def _serve(self, request):
        token, _, method = request.path.removeprefix("/bot").rpartition("/")
        method = method.lower()
        call = await _read(request)
        files = {name: len(it[1]) for name, it in call.items() if isinstance(it, tuple)}
        record("telegram", request, {key: call[key] for key in call if key not in files}, files)
        self.calls[method] += 1
        self._called.set()
        try:
            if token != self.token:
                raise Refusal(401, "Unauthorized")
            if fault := self._take_fault(method, call):
                await self._suffer(fault, request, method, call)
            status, answer = 200, {"ok": True, "result": await self._call(method, call)}
        except Refusal as refusal:
            status = refusal.status
            answer = {"ok": False, "error_code": status, "description": refusal.description}
            if refusal.parameters:
                answer["parameters"] = refusal.parameters
            if self.history:
                self.refusals.append((method, status, refusal.description))
        if self.delay:
            await asyncio.sleep(self.delay)
        if answer.get("description") == PAGE:
            return web.Response(text=f"<h1>{request.path}</h1>", status=status)
        return web.json_response(answer, status=status)

    async def _call(self, method, call):
        handler = getattr(self, f"api_{method}", None)
        if not handler:
            raise Refusal(404, "Not Found")
        try:
            result = handler(call)
            return await result if inspect.iscoroutine(result) else result
        except Refusal as refusal:
            if refusal.status == 429:
                self.floods.append((self.now(), method, int(call.get("chat_id", 0))))
            raise

    def _take_fault(self, method, call):
        fault = next((it for it in self.faults if it.strikes(method, call)), None)
        if fault:
            fault.times -= 1
            if fault.times <= 0:
                self.faults = [it for it in self.faults if it is not fault]
        return fault

    async def _suffer(self, fault, request, method, call):
        if fault.applied:
            await self._call(method, call)
        if fault.kind not in (HANG, DROP):
            raise fault.refusal()
        if fault.kind == DROP and request.transport:
            request.transport.abort()
        await asyncio.Event().wait()  # The end of the connection cancels this.


def _request(*parts):
    return web.BaseRequest(*parts, asyncio.get_running_loop(), client_max_size=_UPLOAD_LIMIT)


async def _read(request):
    """A call's parameters, with each upload as its name and content."""
    if request.content_type == "application/json":
        return json.loads(await request.read())
    if request.content_type != "multipart/form-data":
        return dict(parse_qsl(await request.text() or request.query_string))
    call = {}
    async for part in await request.multipart():
        content = bytes(await part.read())
        call[part.name] = (part.filename, content) if part.filename else content.decode()
    return call
