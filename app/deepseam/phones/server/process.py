"""The server's whole life. Its pipe closes when the table ends, however that happens."""

from __future__ import annotations

import asyncio
import errno
import logging
import os
import socket
import sys
from concurrent.futures import Future
from contextlib import suppress
from importlib import import_module
from ipaddress import AddressValueError, IPv4Address
from multiprocessing.connection import Connection
from threading import Lock, Thread

from aiohttp import web
from aiohttp.http import HttpProcessingError

from deepseam.language import _, set_language
from deepseam.phones.messages import GuestList, Listening, Stopped, ToServer, ToTable
from deepseam.phones.server.door import Caller, Door
from deepseam.phones.server.orders import Orders
from deepseam.phones.server.room import Room
from deepseam.phones.server.site import Site
from deepseam.phones.server.workshop import Urgency, Workshop

LAST_WORDS = 0.1
"""Seconds for the phones to be told why they have no seat."""
PORT_TRIES = 5
"""The server before this one may still be on its way out."""
MOST_LOGGED = 50
SWITCH_INTERVAL = 0.001
"""How long painting may keep the sockets' thread waiting."""


class _Outbox(logging.Handler):
    """The pipe to the table, which also writes this process's faults to its log."""

    def __init__(self, pipe: Connection) -> None:
        super().__init__(logging.ERROR)
        self._pipe = pipe
        self._turn = Lock()
        self._logged = 0

    def send(self, message: ToTable | str) -> None:
        with self._turn, suppress(OSError):
            self._pipe.send(message)

    def emit(self, record: logging.LogRecord) -> None:
        is_bad_request = record.exc_info and isinstance(record.exc_info[1], HttpProcessingError | ConnectionError)
        if not is_bad_request and self._logged < MOST_LOGGED:
            self._logged += 1
            self.send(self.format(record))


def serve(orders: Orders, inbox: Connection, pipe: Connection) -> None:
    outbox = _Outbox(pipe)
    logging.getLogger().addHandler(outbox)
    sys.setswitchinterval(SWITCH_INTERVAL)
    try:
        # Windows' usual loop stops listening when a caller hangs up while it is being accepted.
        asyncio.SelectorEventLoop().run_until_complete(_serve(orders, inbox, outbox))
    except Exception as error:
        logging.getLogger(__name__).exception("The server failed.")
        outbox.send(Stopped(_cannot_serve(error)))
    os._exit(0)  # The workshop may be in the middle of a picture, and nothing here is worth keeping.


async def _serve(orders: Orders, inbox: Connection, outbox: _Outbox) -> None:
    loop, limits = asyncio.get_running_loop(), orders.limits
    arrivals: asyncio.Queue[ToServer | None] = asyncio.Queue()
    Thread(target=_read, args=(inbox, loop, arrivals), name="table", daemon=True).start()
    workshop = Workshop()
    furnishings: Future[dict[str, bytes]] = Future()
    workshop.add(Urgency.NEWS, lambda: _load_handsets(orders.handsets, furnishings, outbox))
    room = Room(limits, workshop, lambda guest: import_module(orders.handsets).Handset(guest), outbox.send)
    door = Door(limits, room.seated_addresses)
    handlers = web.Server(
        Site(door, room, asyncio.wrap_future(furnishings)).answer,
        handler_cancellation=True,
        access_log=None,
        lingering_time=0,
        auto_decompress=False,
        max_line_size=limits.header_bytes,
        max_field_size=limits.header_bytes,
        max_headers=limits.headers,
    )
    listener = None
    while (message := await arrivals.get()) is not None:
        room.take(message)
        if listener is None and isinstance(message, GuestList):
            set_language(message.language)
            try:
                opened = await _open_port(orders)
            except (OSError, AddressValueError, OverflowError) as error:
                outbox.send(Stopped(_why_not(orders, error)))
                return
            listener = await loop.create_server(lambda: Caller(door, handlers), sock=opened)
            outbox.send(Listening(opened.getsockname()[1]))
    if listener is not None:
        listener.close()
        await asyncio.sleep(LAST_WORDS)


def _read(inbox: Connection, loop: asyncio.AbstractEventLoop, arrivals: asyncio.Queue[ToServer | None]) -> None:
    try:
        with suppress(EOFError, OSError):
            while True:
                loop.call_soon_threadsafe(arrivals.put_nowait, inbox.recv())
    finally:
        loop.call_soon_threadsafe(arrivals.put_nowait, None)


def _load_handsets(module: str, furnishings: Future[dict[str, bytes]], outbox: _Outbox) -> None:
    """Handsets are slow to import, so the workshop does that while the first phone is finding its way."""
    try:
        furnishings.set_result(import_module(module).furnishings())
    except Exception as error:
        logging.getLogger(__name__).exception("The handsets failed.")
        outbox.send(Stopped(_cannot_serve(error)))


async def _open_port(orders: Orders) -> socket.socket:
    ip = str(IPv4Address(orders.bind))
    for _try in range(PORT_TRIES):
        try:
            return socket.create_server((ip, orders.port))
        except OSError as error:
            if error.errno != errno.EADDRINUSE:
                break
        await asyncio.sleep(LAST_WORDS)
    return socket.create_server((ip, orders.port if orders.insist else 0))


def _why_not(orders: Orders, error: Exception) -> str:
    number = getattr(error, "errno", None)
    if isinstance(error, AddressValueError):
        return _("{address} is not an IPv4 address such as 192.168.1.20.").format(address=orders.bind)
    if number == errno.EADDRNOTAVAIL:
        return _("{address} is not an address of this computer.").format(address=orders.bind)
    if number == errno.EADDRINUSE:
        return _("Another program is using port {port}.").format(port=orders.port)
    if isinstance(error, PermissionError):
        return _("This computer does not let Deepseam use port {port}.").format(port=orders.port)
    return _cannot_serve(error)


def _cannot_serve(error: Exception) -> str:
    return _("The phones cannot be served: {cause}.").format(cause=str(error).rstrip("."))
