"""The table's end of the phones' server, which is a process of its own so that no phone costs a frame."""

from __future__ import annotations

import atexit
import logging
import multiprocessing
import os
import secrets
import signal
from collections.abc import Callable
from contextlib import suppress
from multiprocessing.connection import Connection
from queue import SimpleQueue
from threading import Thread

from deepseam.language import _
from deepseam.phones.messages import Stopped, ToServer, ToTable
from deepseam.phones.server.orders import HANDSETS, Limits, Orders

DEFAULT_PORT = 8437
CODE_LETTERS = "abcdefghjknpqrstuvxyz23456789"
CODE_LENGTH = 20
PARTING_TIME = 2.0
"""Seconds that a closed server gets for its last words to the phones."""

_log = logging.getLogger(__name__)


def new_code() -> str:
    """97 random bits, in narrow letters that are not mistaken for each other."""
    return "".join(secrets.choice(CODE_LETTERS) for _letter in range(CODE_LENGTH))


def seat_url(ip: str, port: int, code: str) -> str:
    return f"http://{ip}:{port}/#{code}"


def _serve(orders: Orders, inbox: Connection, outbox: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", SDL_NO_SIGNAL_HANDLERS="1")
    os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"
    from deepseam.phones.server.process import serve  # Only the server's process pays for aiohttp.

    serve(orders, inbox, outbox)


class Link:
    """Starts the server, which listens once it has a `GuestList`. Only `wait` ever blocks.

    With no `bind` it listens on every address. A port that is taken gives way to a free one, unless `insist`.
    `wake` is called from another thread when something has arrived.
    """

    def __init__(
        self,
        bind: str | None,
        port: int | None,
        *,
        insist: bool,
        wake: Callable[[], object] | None = None,
        limits: Limits | None = None,
        handsets: str = HANDSETS,
    ) -> None:
        orders = Orders(
            bind=bind or "0.0.0.0",
            port=DEFAULT_PORT if port is None else port,
            insist=insist,
            limits=limits or Limits(),
            handsets=handsets,
        )
        self._wake = wake
        self._outgoing: SimpleQueue[ToServer | None] = SimpleQueue()
        self._arrived: SimpleQueue[ToTable] = SimpleQueue()
        self._is_over = False
        self._courier = Thread(target=self._run, args=(orders,), name="phones-out", daemon=True)
        self._courier.start()

    def send(self, message: ToServer) -> None:
        if not self._is_over:
            self._outgoing.put(message)

    def received(self) -> list[ToTable]:
        return [self._arrived.get() for _message in range(self._arrived.qsize())]

    def close(self) -> None:
        """What was sent before still reaches the phones, even if the program ends now."""
        self._is_over = True
        self._outgoing.put(None)
        atexit.unregister(self.wait)
        if self._courier.is_alive():
            atexit.register(self.wait)

    def wait(self) -> None:
        """After `close`, until the server has gone."""
        self._courier.join(2 * PARTING_TIME)

    def _run(self, orders: Orders) -> None:
        try:
            self._keep_server(orders)
        except Exception as error:
            _log.exception("The phones' server failed.")
            self._arrive(Stopped(_("The phones cannot be served: {cause}.").format(cause=error)))
        atexit.unregister(self.wait)

    def _keep_server(self, orders: Orders) -> None:
        context = multiprocessing.get_context("spawn")
        their_inbox, outbox = context.Pipe(duplex=False)
        inbox, their_outbox = context.Pipe(duplex=False)
        with their_inbox, their_outbox:
            pipes = their_inbox, their_outbox
            process = context.Process(target=_serve, args=(orders, *pipes), name="deepseam-phones", daemon=True)
            process.start()
        Thread(target=self._listen, args=(inbox,), name="phones-in", daemon=True).start()
        try:
            with suppress(OSError):  # The listener says why the pipe has broken.
                while (message := self._outgoing.get()) is not None:
                    outbox.send(message)
        finally:
            outbox.close()
            process.join(PARTING_TIME)
            process.kill()
            process.join()

    def _listen(self, inbox: Connection) -> None:
        with inbox, suppress(EOFError, OSError):
            while True:
                message = inbox.recv()
                if isinstance(message, str):
                    _log.error("In the phones' server: %s", message)
                else:
                    self._arrive(message)
        self._arrive(Stopped(_("The part of Deepseam that serves the phones has stopped.")))
        self._outgoing.put(None)

    def _arrive(self, message: ToTable) -> None:
        if self._is_over:
            return
        if isinstance(message, Stopped):
            self._is_over = True
        self._arrived.put(message)
        if self._wake is not None:
            self._wake()
