"""Connections from many addresses, which loopback alone cannot give, and the order of the handsets' work."""

from functools import partial
from threading import Event
from unittest.mock import Mock

from deepseam.phones.server import allowance
from deepseam.phones.server.door import REMEMBERED_ADDRESSES, Caller, Door
from deepseam.phones.server.orders import Limits, Rate
from deepseam.phones.server.workshop import Urgency, Workshop
from tests.support.served import PATIENCE, asynchronous

LIMITS = Limits()


def call(door, address):
    caller, transport = Caller(door, Mock), Mock()
    transport.get_extra_info = {"peername": (address, 5000), "sockname": ("here", 80), "socket": Mock()}.get
    caller.connection_made(transport)
    return caller, transport


def admitted(door, address, tries=100):
    calls = [call(door, address) for _try in range(tries)]
    return [caller for caller, transport in calls if not transport.abort.called]


@asynchronous
async def test_strangers_cannot_crowd_out_seated_phones(client):
    seated = [f"phone {number}" for number in range(7)]
    door = Door(LIMITS, lambda: seated)
    crowd = [admitted(door, f"stranger {number}", tries=20) for number in range(6)]
    assert len(crowd[0]) == LIMITS.address_connections
    assert sum(map(len, crowd)) == LIMITS.stranger_connections
    for address in seated:
        assert len(admitted(door, address, tries=30)) == LIMITS.address_connections + LIMITS.seat_connections
    crowd[0][0].connection_lost(None)
    assert len(admitted(door, "newcomer", tries=3)) == 1


@asynchronous
async def test_there_is_a_limit_in_all(client):
    door = Door(LIMITS, lambda: ["router"] * 100)
    assert len(admitted(door, "router", tries=300)) == LIMITS.connections


@asynchronous
async def test_a_torrent_of_bytes_is_cut_off(client):
    caller, transport = call(Door(LIMITS, list), "stranger")
    caller.data_received(b"x" * 1000)
    assert caller.host == "here" and not transport.abort.called
    caller.data_received(b"x" * int(LIMITS.traffic.burst + 1))
    assert transport.abort.called


def test_each_address_has_its_own_rate_which_a_crowd_does_not_wipe(monkeypatch):
    now = [0.0]
    monkeypatch.setattr(allowance, "monotonic", lambda: now[0])
    door, greedy = Door(Limits(requests=Rate(2, 3)), list), Mock(address="greedy")
    assert [door.may_ask(greedy) for _ask in range(4)] == [True, True, True, False]
    assert all(door.may_ask(Mock(address=str(number))) for number in range(REMEMBERED_ADDRESSES + 1))
    now[0] = 1.0
    assert [door.may_ask(greedy) for _ask in range(3)] == [True, True, False]


def test_news_comes_in_order_then_screens_then_pictures_and_the_deciding_seat_first():
    workshop, go, over, done = Workshop(), Event(), Event(), []
    workshop.deciding = "bo"
    workshop.add(Urgency.NEWS, go.wait)
    for urgency in (Urgency.PICTURE, Urgency.SCREEN):
        for code in ("ann", "bo"):
            work = partial(done.append, f"{urgency.name} {code}")
            workshop.add(urgency, work, code)
            workshop.add(urgency, work, code)
    workshop.add(Urgency.NEWS, lambda: done.append("first"))
    workshop.add(Urgency.NEWS, lambda: done.append("second"))
    workshop.add(Urgency.PICTURE, over.set)
    go.set()
    assert over.wait(PATIENCE)
    assert done == ["first", "second", "SCREEN bo", "SCREEN ann", "PICTURE bo", "PICTURE ann"]
