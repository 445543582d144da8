"""Visiting a running copy of Deepseam as a phone would."""

from __future__ import annotations

import asyncio
import json
import secrets
from io import BytesIO

import aiohttp
from PIL import Image

from contents import PACKAGE, Fault

BEAT = "."


def visit(url: str, patience: float) -> None:
    """Load the page, take the seat at this address, and fetch a picture of one of its pieces."""
    try:
        asyncio.run(asyncio.wait_for(_visit(*url.split("/#")), patience))
    except (aiohttp.ClientError, OSError, ValueError) as error:
        raise Fault(f"A phone at {url} failed: {error!r}") from error


async def _visit(site: str, code: str) -> None:
    async with aiohttp.ClientSession(raise_for_status=True) as phone:

        async def fetch(path: str) -> bytes:
            async with phone.get(f"{site}/{path}") as answer:
                return await answer.read()

        for path in ("", "main.js"):
            if await fetch(path) != (PACKAGE / "phones" / "page" / (path or "index.html")).read_bytes():
                raise Fault(f"{site}/{path} is not the checkout's page.")
        async with phone.ws_connect(f"{site}/socket", origin=site) as socket:
            await socket.send_json({"code": code, "key": secrets.token_hex(16)})
            with Image.open(BytesIO(await fetch(await _first_picture(socket)))) as picture:
                if picture.getcolors(1):
                    raise Fault("The phone's picture is blank.")


async def _first_picture(socket: aiohttp.ClientWebSocketResponse) -> str:
    album = ""
    async for message in socket:
        if message.data == BEAT:
            await socket.send_str(BEAT)
            continue
        said = json.loads(message.data)
        if "album" in said:
            album = said["album"]
            await socket.send_json({"do": "measure", "width": 390, "height": 760})
        elif table := said.get("screen", {}).get("table"):
            top = [piece for piece in table["pieces"] if not piece.get("slot")][-1]
            return f"pictures/{album}/{top['picture']}"
    raise Fault("The socket closed before the phone was shown its table.")
