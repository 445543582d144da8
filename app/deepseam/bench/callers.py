"""The benchmark's phones: a process that loads the page for each seat, and taps at random."""

from __future__ import annotations

import asyncio
import random
import re
import secrets
import time
from collections.abc import Iterator
from contextlib import AsyncExitStack
from multiprocessing.connection import Connection
from typing import Any

import aiohttp
import msgspec

from deepseam.phones.handset import furnishings
from deepseam.phones.handset.screen import Screen
from deepseam.phones.handset.touches import Make, Measure
from deepseam.phones.server.line import BEAT
from deepseam.phones.server.site import PAGE

SIZE = Measure(390, 844, sharp=True)
THINKING = 0.4
BROWSER_CONNECTIONS = 6
PICTURE_FIELDS = "picture", "cloth", "badge"


def _page_paths() -> list[str]:
    """All that the page can ask for without a seat, whether or not it does so at first."""
    files = sorted(PAGE.iterdir())
    fonts = {font for file in files for font in re.findall(r"/fonts/[\w.-]+", file.read_text(encoding="utf-8"))}
    return [*(f"/{file.name}".replace("index.html", "") for file in files), *fonts, *(f"/{n}" for n in furnishings())]


def _pictures_in(sent: object) -> Iterator[str]:
    if isinstance(sent, dict):
        yield from (sent[field] for field in PICTURE_FIELDS if sent.get(field))
        sent = [*sent.values()]
    if isinstance(sent, list):
        for part in sent:
            yield from _pictures_in(part)


class _Phone:
    def __init__(self, client: aiohttp.ClientSession, url: str, tapped: Any) -> None:
        self.loaded: asyncio.Future[int] = asyncio.get_running_loop().create_future()
        """The bytes that it took to show the first table."""
        self._client = client
        self._origin, self._code = url.split("/#")
        self._tapped = tapped
        self._bytes = 0
        self._album = ""
        self._pictures: set[str] = set()
        self._screen: Screen | None = None
        self._socket: aiohttp.ClientWebSocketResponse

    async def sit(self, paths: list[str], tasks: asyncio.TaskGroup) -> None:
        await asyncio.gather(*map(self._fetch, paths))
        self._socket = await self._client.ws_connect(f"{self._origin}/socket", origin=self._origin)
        await self._send({"code": self._code, "key": secrets.token_hex(16)})
        async for message in self._socket:
            self._bytes += len(message.data.encode())
            if message.data == BEAT:
                await self._socket.send_str(BEAT)
            elif "album" in (said := message.json()):
                self._album = said["album"]
                await self._send(SIZE)
            elif "screen" in said:
                self._screen = msgspec.convert(said["screen"], Screen)
                tasks.create_task(self._show(said["screen"]))
        raise ConnectionError("a phone has lost its seat")

    async def play(self, rng: random.Random) -> None:
        while True:
            screen = self._screen
            await asyncio.sleep(THINKING * rng.uniform(0.75, 1.25))
            if screen and screen is self._screen and screen.table and screen.table.gestures:
                gesture = rng.choice(screen.table.gestures)
                self._tapped.value = time.perf_counter()
                await self._send(Make(screen.serial, gesture.pick, gesture.to))

    async def _show(self, screen: dict[str, Any]) -> None:
        new = set(_pictures_in(screen)) - self._pictures
        self._pictures |= new
        await asyncio.gather(*(self._fetch(f"/pictures/{self._album}/{name}") for name in new))
        if screen.get("table") and not self.loaded.done():
            self.loaded.set_result(self._bytes)

    async def _send(self, message: object) -> None:
        await self._socket.send_str(msgspec.json.encode(message).decode())

    async def _fetch(self, path: str) -> None:
        async with self._client.get(self._origin + path, raise_for_status=True) as answer:
            body = await answer.read()
            self._bytes += len(body) + sum(len(name) + len(value) + 4 for name, value in answer.raw_headers)


async def _call(urls: list[str], tapped: Any, pipe: Connection) -> None:
    paths, rng = _page_paths(), random.Random(1)
    async with AsyncExitStack() as clients, asyncio.TaskGroup() as tasks:
        phones, began = [], time.perf_counter()
        for url in urls:
            connector = aiohttp.TCPConnector(limit=BROWSER_CONNECTIONS + 1)
            client = aiohttp.ClientSession(connector=connector, auto_decompress=False)
            phones.append(_Phone(await clients.enter_async_context(client), url, tapped))
            tasks.create_task(phones[-1].sit(paths, tasks))
            await phones[-1].loaded
        pipe.send((max(phone.loaded.result() for phone in phones), (time.perf_counter() - began) / len(phones)))
        for phone in phones:
            tasks.create_task(phone.play(rng))


def call(urls: list[str], tapped: Any, pipe: Connection) -> None:
    """Sends the largest first load in bytes, and their mean time. Then `tapped` has the time of the latest tap."""
    asyncio.run(_call(urls, tapped, pipe))
