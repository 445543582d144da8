"""A server on loopback with the test for its table, and phones that are no browsers."""

import asyncio
import inspect
import json
import secrets
import time
from concurrent.futures import ThreadPoolExecutor
from functools import wraps

import aiohttp

from deepseam.match import Seat
from deepseam.phones.link import Link, new_code
from deepseam.phones.messages import Guest, GuestList, Listening, Told
from deepseam.phones.server.orders import Limits
from deepseam.session import Update

PATIENCE = 30
ECHO = "tests.support.echo_handsets"


def asynchronous(test):
    """Gives a test the `client` that it takes first. It runs on a thread, as Playwright has the main loop."""

    async def with_client(**fixtures):
        async with asyncio.timeout(PATIENCE), aiohttp.ClientSession() as client:
            await test(client, **fixtures)

    def on_a_loop(fixtures):
        """The usual loop of Windows holds a second write back until it next runs, and `expect` does not let it."""
        with asyncio.Runner(loop_factory=asyncio.SelectorEventLoop) as runner:
            runner.run(with_client(**fixtures))

    @wraps(test)
    def run(**fixtures):
        with ThreadPoolExecutor(1) as thread:
            thread.submit(on_a_loop, fixtures).result()

    signature = inspect.signature(test)
    run.__signature__ = signature.replace(parameters=[*signature.parameters.values()][1:])
    return run


class Served:
    def __init__(self, port=0, guests=(), **limits):
        self.link = Link("127.0.0.1", port, insist=True, limits=Limits(**limits), handsets=ECHO)
        self.guests = {guest.code: guest for guest in guests}
        self.parted = {}
        self.heard = []
        self.announce()
        self.port = self.expect(Listening).port
        self.origin = f"http://127.0.0.1:{self.port}"

    def __enter__(self):
        return self

    def __exit__(self, *_error):
        self.close()

    def close(self):
        self.link.close()
        self.link.wait()

    def announce(self, language="en"):
        self.link.send(GuestList(guests=[*self.guests.values()], language=language, parted={**self.parted}))

    def invite(self, view="ruby"):
        """A new guest's code."""
        code = new_code()
        self.guests[code] = Guest(code=code, seat=Seat("Ann"), name="Ann")
        self.announce()
        self.tell(code, view)
        return code

    def part(self, code, why):
        del self.guests[code]
        self.parted[code] = why
        self.announce()

    def tell(self, code, view, step=1):
        update = Update(step=step, cause="played", seat=0, view=view, events=[], actions=[])
        self.link.send(Told(code=code, update=update, seats=[], mover=0))

    def find(self, kind, **fields):
        """Take the first such message that has arrived."""
        self.heard += self.link.received()
        for message in self.heard:
            if isinstance(message, kind) and all(getattr(message, name) == is_ for name, is_ in fields.items()):
                self.heard.remove(message)
                return message
        return None

    def expect(self, kind, **fields):
        deadline = time.monotonic() + PATIENCE
        while (message := self.find(kind, **fields)) is None:
            assert time.monotonic() < deadline, f"no {kind.__name__} {fields} in {self.heard}"
            time.sleep(0.005)
        return message

    async def dial(self, client, **options):
        return await client.ws_connect(f"{self.origin}/socket", origin=self.origin, **options)

    async def hello(self, client, code, key=None):
        phone = Caller(await self.dial(client), code, key or secrets.token_hex(16))
        await phone.socket.send_json({"code": code, "key": phone.key})
        phone.greeting = await phone.next()
        return phone

    async def seat(self, client, view="ruby"):
        """A new guest's phone, with its first screen read. Like a page, it tries again if it is too early."""
        code = self.invite(view)
        while (phone := await self.hello(client, code)).greeting["status"] == "ended":
            await asyncio.sleep(0.02)
        assert (await phone.next())["screen"]["view"] == view
        return phone


class Caller:
    def __init__(self, socket, code, key):
        self.socket, self.code, self.key = socket, code, key
        self.greeting = None

    async def send(self, **message):
        await self.socket.send_json(message)

    async def next(self):
        """The next message but a heartbeat, which is answered; None once the socket has closed."""
        while (message := await self.socket.receive()).type is aiohttp.WSMsgType.TEXT:
            if message.data != ".":
                return json.loads(message.data)
            await self.socket.send_str(".")
        return None

    def picture(self, name):
        return f"/pictures/{self.greeting['album']}/{name}"
