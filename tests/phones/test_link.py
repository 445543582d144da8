"""The server's start and end."""

import multiprocessing
import os
import socket
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path
from threading import Semaphore

import pytest

from deepseam.phones.link import Link, new_code
from deepseam.phones.messages import GuestList, Listening, Stopped
from tests.support.served import ECHO, PATIENCE, Served, asynchronous

ROOT = Path(__file__).parents[2]


@contextmanager
def started(bind, port, *, insist, language="en", handsets=ECHO):
    """Gives a function that waits, as the frame loop does, to be woken for a message."""
    woken, heard = Semaphore(0), []
    link = Link(bind, port, insist=insist, wake=woken.release, handsets=handsets)
    link.send(GuestList(guests=[], language=language))

    def next_message():
        assert woken.acquire(timeout=PATIENCE)
        heard.extend(link.received())
        return heard.pop(0)

    try:
        yield next_message
    finally:
        link.close()
        link.wait()


@pytest.fixture
def taken():
    with socket.create_server(("127.0.0.1", 0)) as other:
        yield other.getsockname()[1]


def test_codes_are_long_and_all_different():
    codes = {new_code() for _code in range(1000)}
    assert len(codes) == 1000 and len(set("".join(codes))) ** min(map(len, codes)) > 2**96


def test_a_taken_port_gives_way_and_a_death_is_reported(taken):
    before = set(multiprocessing.active_children())
    with started("127.0.0.1", taken, insist=False) as next_message:
        listening = next_message()
        assert isinstance(listening, Listening) and listening.port != taken
        [server] = set(multiprocessing.active_children()) - before
        server.kill()
        assert next_message() == Stopped("The part of Deepseam that serves the phones has stopped.")


def test_a_port_that_was_insisted_on_is_named_in_the_players_language(taken):
    with started("127.0.0.1", taken, insist=True, language="de") as next_message:
        assert next_message() == Stopped(f"Ein anderes Programm benutzt Port {taken}.")


def test_what_is_no_address_is_named():
    with started("kitchen", 0, insist=False) as next_message:
        assert next_message() == Stopped("kitchen is not an IPv4 address such as 192.168.1.20.")


def test_handsets_that_cannot_be_loaded_stop_the_server_with_the_cause():
    with started("127.0.0.1", 0, insist=False, handsets="no_such_handsets") as next_message:
        while isinstance(message := next_message(), Listening):
            pass
        assert "no_such_handsets" in message.cause


@asynchronous
async def test_the_last_word_reaches_the_phones_and_the_port_is_free_again(client):
    with Served() as table:
        ann = await table.seat(client)
        table.part(ann.code, "put-away")
    assert (await ann.next())["status"] == "put-away"
    assert table.find(Stopped) is None
    socket.create_server(("127.0.0.1", table.port)).close()


TABLE = """
import sys, threading
from deepseam.phones.link import Link
from deepseam.phones.messages import GuestList
woken = threading.Event()
link = Link("127.0.0.1", 0, insist=True, wake=woken.set, handsets="tests.support.echo_handsets")
link.send(GuestList(guests=[], language="en"))
woken.wait()
print(type(link.received()[0]).__name__, "aiohttp" in sys.modules, flush=True)
input()
"""


def test_the_table_imports_no_aiohttp_and_its_server_dies_with_it():
    environment = {**os.environ, "PYTHONPATH": os.pathsep.join([str(ROOT / "app"), str(ROOT)])}
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([sys.executable, "-c", TABLE], env=environment, text=True, **pipes) as table:
        assert table.stdout.readline().split() == ["Listening", "False"]
        table.kill()
        assert table.communicate(timeout=PATIENCE)[0] == ""  # The server holds this pipe too, for as long as it lives.
