"""All that is served over HTTP: the page, its fonts, each guest's own pictures, and the socket."""

from __future__ import annotations

import asyncio
import gzip
import hashlib
import re
from functools import cached_property
from pathlib import Path, PurePath

from aiohttp import web

from deepseam.folders import shipped
from deepseam.phones.server.door import Caller, Door
from deepseam.phones.server.line import Line
from deepseam.phones.server.room import Room

PAGE = Path(__file__).resolve().parents[1] / "page"
TYPES = {
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".svg": "image/svg+xml",
    ".json": "application/json",
    ".png": "image/png",
    ".webp": "image/webp",
    ".woff2": "font/woff2",
    ".ttf": "font/ttf",
}
PICTURE_TYPES = {b"\x89PNG": "image/png", b"RIFF": "image/webp"}
PICTURE_PATH = re.compile(r"/pictures/([0-9a-f]{32})/([A-Za-z0-9_.-]{1,80})")
POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; font-src 'self'; img-src 'self' data: blob:; "
    "connect-src 'self' ws://{host}; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
)
CLOSING_TIME = 1.0


class _File:
    def __init__(self, name: str, content: bytes) -> None:
        self._type = TYPES[PurePath(name).suffix]
        self._plain = content

    @cached_property
    def _packed(self) -> bytes:
        return gzip.compress(self._plain, compresslevel=4, mtime=0)

    @cached_property
    def _tag(self) -> str:
        return f'W/"{hashlib.sha256(self._plain).hexdigest()[:16]}"'

    def answer(self, request: web.BaseRequest) -> web.Response:
        headers = {"Cache-Control": "no-cache", "ETag": self._tag, "Vary": "Accept-Encoding"}
        if request.headers.get("If-None-Match") == self._tag:
            return web.Response(status=304, headers=headers)
        headers["Content-Type"] = self._type
        if "gzip" in request.headers.get("Accept-Encoding", ""):
            return web.Response(body=self._packed, headers={**headers, "Content-Encoding": "gzip"})
        return web.Response(body=self._plain, headers=headers)


def _files() -> dict[str, _File]:
    """Listed beforehand, so that no part of a request ever becomes a file's name."""
    paths = {f"/{path.name}": path for path in PAGE.glob("*") if path.suffix in TYPES}
    paths |= {f"/fonts/{path.name}": path for path in (shipped("sprites") / "fonts").glob("*.ttf")}
    return {url.replace("/index.html", "/"): _File(url, path.read_bytes()) for url, path in paths.items()}


def _refusal(status: int) -> web.Response:
    response = web.Response(status=status, headers={"Cache-Control": "no-store"})
    if status != web.HTTPNotFound.status_code:
        response.force_close()
    return response


class Site:
    def __init__(self, door: Door, room: Room, furnishings: asyncio.Future[dict[str, bytes]]) -> None:
        self._door = door
        self._room = room
        self._files = _files()
        self._furnishings = furnishings

    async def answer(self, request: web.BaseRequest) -> web.StreamResponse:
        caller = self._door.caller_on(request.transport)
        if caller is None:
            return _refusal(503)
        caller.allow(None)
        try:
            response = await self._route(request, caller)
        finally:
            caller.allow(self._door.limits.idle_time)
        if not response.prepared:
            response.headers["Content-Security-Policy"] = POLICY.format(host=caller.host)
            response.headers["Cross-Origin-Resource-Policy"] = "same-origin"
            response.headers["Referrer-Policy"] = "same-origin"
            response.headers["X-Content-Type-Options"] = "nosniff"
            response.headers["Server"] = "Deepseam"
        return response

    async def _route(self, request: web.BaseRequest, caller: Caller) -> web.StreamResponse:
        path, origin = request.raw_path.partition("?")[0], f"http://{caller.host}"
        picture = PICTURE_PATH.fullmatch(path)
        owner = picture and self._room.owner_of(picture[1])
        if not (owner.pictures.spend() if owner else self._door.may_ask(caller)):
            return _refusal(429)
        if request.headers.getall("Host", []) != [caller.host] or request.headers.get("Origin", origin) != origin:
            return _refusal(403)
        if request.method != "GET" or request.body_exists:
            return _refusal(405)
        if path == "/socket":
            return await self._talk(request, caller) if "Origin" in request.headers else _refusal(403)
        if file := await self._file_at(path):
            return file.answer(request)
        if picture and owner and (painted := await owner.attendant.picture(picture[2])):
            kind = PICTURE_TYPES.get(painted[:4], "image/jpeg")
            headers = {"Content-Type": kind, "Cache-Control": "private, max-age=604800, immutable"}
            return web.Response(body=painted, headers=headers)
        return _refusal(404)

    async def _file_at(self, path: str) -> _File | None:
        if path not in self._files:
            furnishings = await asyncio.shield(self._furnishings)
            if path.startswith("/") and path[1:] in furnishings:
                self._files[path] = _File(path, furnishings[path[1:]])
        return self._files.get(path)

    async def _talk(self, request: web.BaseRequest, caller: Caller) -> web.StreamResponse:
        limits = self._door.limits
        socket = web.WebSocketResponse(
            timeout=CLOSING_TIME, autoping=False, compress=False, max_msg_size=limits.message_bytes + 1
        )
        if not socket.can_prepare(request):
            return _refusal(400)
        if not self._door.may_greet(caller):
            return _refusal(429)
        caller.owes_hello = True
        caller.allow(limits.greeting_time)
        await socket.prepare(request)
        line = Line(socket, limits)
        if hello := await line.hello():
            caller.owes_hello = False
            caller.allow(None)
            await self._room.host(line, hello, caller.address)
        caller.allow(CLOSING_TIME)
        await socket.close()
        caller.cut()
        return socket
