"""One phone's WebSocket. page/link.js is its other end."""

from __future__ import annotations

import asyncio
from collections.abc import Callable
from contextlib import suppress
from typing import Annotated, Any, Literal

import msgspec
from aiohttp import WSMsgType, web
from msgspec import Meta, Struct

from deepseam.phones.messages import Parting
from deepseam.phones.server.orders import Limits

Refusal = Parting | Literal["spent", "replaced"]
BEAT = "."


class Hello(Struct, frozen=True, forbid_unknown_fields=True):
    code: str
    key: Annotated[str, Meta(pattern=r"\A[0-9a-f]{32}\Z")]


class Line:
    """Of each kind of message only the latest waits to be sent, so a slow reader piles nothing up."""

    def __init__(self, socket: web.WebSocketResponse, limits: Limits) -> None:
        self._socket = socket
        self._limits = limits
        self._loop = asyncio.get_running_loop()
        self._waiting: dict[Literal["status", "screen", "beat"], str] = {}
        self._has_news = asyncio.Event()
        self._is_refused = False
        self._screen = b""
        self.last_heard = self._loop.time()

    async def hello(self) -> Hello | None:
        text = await self._receive(self._limits.greeting_time)
        try:
            return msgspec.json.decode(text or "", type=Hello)
        except (msgspec.DecodeError, RecursionError):
            return None

    def welcome(self, language: str, album: str) -> None:
        self._say("status", {"status": "seated", "language": language, "album": album})

    def show(self, screen: bytes) -> None:
        """A screen that the phone already has is not sent: that would tell of another seat's secret choice."""
        if screen != self._screen:
            self._screen = screen
            self._say("screen", {"screen": msgspec.Raw(screen)})

    def refuse(self, why: Refusal, language: str) -> None:
        """The last that is said."""
        self._waiting.clear()
        self._say("status", {"status": why, "language": language})
        self._is_refused = True

    async def run(self, hear: Callable[[dict[str, Any] | None], bool]) -> None:
        """Until the phone goes, falls silent or is refused, or `hear` has had enough. A heartbeat is heard as None."""
        tasks = [asyncio.create_task(job) for job in (self._write(), self._read(hear), self._beat())]
        try:
            done, _running = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
            for task in done:
                task.result()
        finally:
            for task in tasks:
                task.cancel()

    def _say(self, kind: Literal["status", "screen"], message: dict[str, Any]) -> None:
        if not self._is_refused:
            self._waiting[kind] = msgspec.json.encode(message).decode()
            self._has_news.set()

    async def _beat(self) -> None:
        while True:
            await asyncio.sleep(self._limits.heartbeat)
            if self._is_refused:
                await asyncio.sleep(self._limits.silence)
                return
            self._waiting["beat"] = BEAT
            self._has_news.set()

    async def _write(self) -> None:
        with suppress(ConnectionError):
            while self._waiting or not self._is_refused:
                if self._waiting:
                    await self._socket.send_str(self._waiting.pop(next(iter(self._waiting))))
                else:
                    self._has_news.clear()
                    await self._has_news.wait()

    async def _read(self, hear: Callable[[dict[str, Any] | None], bool]) -> None:
        while (text := await self._receive(self._limits.silence)) is not None:
            try:
                message = None if text == BEAT else msgspec.json.decode(text, type=dict[str, Any])
            except (msgspec.DecodeError, RecursionError):
                return
            if not self._is_refused and not hear(message):
                return

    async def _receive(self, patience: float) -> str | None:
        try:
            message = await self._socket.receive(patience)
        except TimeoutError:
            return None
        if message.type is not WSMsgType.TEXT or len(message.data.encode()) > self._limits.message_bytes:
            return None
        self.last_heard = self._loop.time()
        return str(message.data)
