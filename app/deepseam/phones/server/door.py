"""Counting and timing connections, before a byte of theirs is parsed."""

from __future__ import annotations

import asyncio
import socket
from collections.abc import Callable
from contextlib import suppress
from typing import cast

from deepseam.phones.server.allowance import Allowance
from deepseam.phones.server.orders import Limits

SEND_BUFFER = 64 * 1024
REMEMBERED_ADDRESSES = 256


class Door:
    """Addresses that hold a seat have connections of their own, which no crowd of strangers can use up."""

    def __init__(self, limits: Limits, seated_addresses: Callable[[], list[str]]) -> None:
        self.limits = limits
        self._seated_addresses = seated_addresses
        self._callers: dict[asyncio.BaseTransport, Caller] = {}
        self._requests: dict[str, Allowance] = {}

    def admit(self, transport: asyncio.BaseTransport, caller: Caller) -> bool:
        limits, seated = self.limits, self._seated_addresses()
        present = [other.address for other in self._callers.values()]
        seats = seated.count(caller.address)
        if len(present) >= limits.connections:
            return False
        if present.count(caller.address) >= limits.address_connections + seats * limits.seat_connections:
            return False
        if not seats and sum(address not in seated for address in present) >= limits.stranger_connections:
            return False
        self._callers[transport] = caller
        return True

    def let_out(self, transport: asyncio.BaseTransport) -> None:
        del self._callers[transport]

    def caller_on(self, transport: asyncio.BaseTransport | None) -> Caller | None:
        return None if transport is None else self._callers.get(transport)

    def may_ask(self, caller: Caller) -> bool:
        if caller.address not in self._requests:
            if len(self._requests) >= REMEMBERED_ADDRESSES:
                self._requests = {address: left for address, left in self._requests.items() if not left.is_full()}
            self._requests[caller.address] = Allowance(self.limits.requests)
        return self._requests[caller.address].spend()

    def may_greet(self, caller: Caller) -> bool:
        silent = sum(other.owes_hello and other.address == caller.address for other in self._callers.values())
        return silent < self.limits.before_hello


class Caller(asyncio.Protocol):
    """One connection. It reaches aiohttp only if the door admits it."""

    def __init__(self, door: Door, make_handler: Callable[[], asyncio.Protocol]) -> None:
        self.address = ""
        self.host = ""
        """The address and port that it has dialled, as a Host header has them."""
        self.owes_hello = False
        self._door = door
        self._make_handler = make_handler
        self._handler: asyncio.Protocol | None = None
        self._traffic = Allowance(door.limits.traffic)
        self._deadline: asyncio.TimerHandle | None = None
        self._transport: asyncio.Transport

    def allow(self, seconds: float | None) -> None:
        """Cut the connection after this time, or with None let it be."""
        if self._deadline is not None:
            self._deadline.cancel()
        if seconds is not None and self._handler is not None:
            self._deadline = asyncio.get_running_loop().call_later(seconds, self.cut)

    def cut(self) -> None:
        self._transport.abort()

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._transport = cast(asyncio.Transport, transport)
        theirs, ours = transport.get_extra_info("peername"), transport.get_extra_info("sockname")
        if not theirs or not ours:
            self.cut()
            return
        self.address = theirs[0]
        self.host = f"{ours[0]}:{ours[1]}".removesuffix(":80")
        if not self._door.admit(transport, self):
            self.cut()
            return
        with suppress(OSError):
            transport.get_extra_info("socket").setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, SEND_BUFFER)
        self._handler = self._make_handler()
        self._handler.connection_made(transport)
        self.allow(self._door.limits.greeting_time)

    def connection_lost(self, exc: Exception | None) -> None:
        self.allow(None)
        handler, self._handler = self._handler, None
        if handler is not None:
            self._door.let_out(self._transport)
            handler.connection_lost(exc)

    def data_received(self, data: bytes) -> None:
        if not self._traffic.spend(len(data)):
            self.cut()
        elif self._handler is not None:
            self._handler.data_received(data)

    def pause_writing(self) -> None:
        if self._handler is not None:
            self._handler.pause_writing()

    def resume_writing(self) -> None:
        if self._handler is not None:
            self._handler.resume_writing()
