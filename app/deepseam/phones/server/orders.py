"""What the server is started with."""

from __future__ import annotations

from msgspec import Struct

HANDSETS = "deepseam.phones.handset"


class Rate(Struct, frozen=True):
    per_second: float
    burst: float


class Limits(Struct, frozen=True, kw_only=True):
    """docs/phones.md states these. Times are in seconds."""

    message_bytes: int = 2048
    messages: Rate = Rate(20, 60)
    """From one seat."""
    unheard_messages: int = 100
    """From one seat, waiting for its handset."""
    pictures: Rate = Rate(200, 2000)
    """For one seat."""
    requests: Rate = Rate(30, 200)
    """From one address, its seats' pictures apart."""
    traffic: Rate = Rate(250_000, 500_000)
    """Bytes on one connection."""
    header_bytes: int = 4096
    headers: int = 40

    connections: int = 256
    stranger_connections: int = 64
    """From all addresses together that hold no seat."""
    address_connections: int = 16
    seat_connections: int = 8
    """What an address may have on top for each seat that it holds."""
    before_hello: int = 8
    """Sockets from one address that have not yet said hello."""

    greeting_time: float = 5.0
    """For a connection's first request, and for a socket's hello."""
    idle_time: float = 15.0
    """To read an answer and to ask again."""
    heartbeat: float = 1.0
    silence: float = 4.0
    reload_time: float = 2.0
    """A phone that hangs up is not missed until then."""


class Orders(Struct, frozen=True, kw_only=True):
    bind: str
    port: int
    insist: bool
    limits: Limits
    handsets: str
    """The module that has `Handset` and `furnishings`."""
