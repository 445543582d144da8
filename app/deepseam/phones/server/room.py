"""The guests: which phone holds which seat, and whether it is there."""

from __future__ import annotations

import asyncio
import hashlib
import hmac
from collections.abc import Callable
from functools import partial
from typing import Any

from deepseam import __version__
from deepseam.language import set_language
from deepseam.phones.messages import (
    Advised,
    Began,
    Guest,
    GuestList,
    Joined,
    Parting,
    Presence,
    Request,
    Told,
    ToServer,
    ToTable,
)
from deepseam.phones.server.allowance import Allowance
from deepseam.phones.server.attendant import Attendant, Handset
from deepseam.phones.server.line import Hello, Line, Refusal
from deepseam.phones.server.orders import Limits
from deepseam.phones.server.workshop import Urgency, Workshop
from deepseam.rules.registry import Rules


class Place:
    """All that is kept for one guest."""

    def __init__(self, code: str, attendant: Attendant, limits: Limits) -> None:
        self.code = code
        self.attendant = attendant
        self.key = ""
        self.album = ""
        """The secret folder of its pictures. It stays the same after a restart, so the browser's cache holds."""
        self.address = ""
        self.line: Line | None = None
        self.is_there = False
        self.missing: asyncio.TimerHandle | None = None
        self.messages = Allowance(limits.messages)
        self.pictures = Allowance(limits.pictures)

    def bind(self, key: str) -> None:
        self.key = key
        self.album = hashlib.sha256(f"{__version__} {self.code} {key}".encode()).hexdigest()[:32]

    def connect(self, line: Line | None) -> None:
        self.line = line
        self.attendant.show_to(None if line is None else line.show)
        if self.missing is not None:
            self.missing.cancel()


class Room:
    def __init__(
        self,
        limits: Limits,
        workshop: Workshop,
        make_handset: Callable[[Guest], Handset],
        tell_table: Callable[[ToTable], None],
    ) -> None:
        self._limits = limits
        self._workshop = workshop
        self._make_handset = make_handset
        self._tell_table = tell_table
        self._places: dict[str, Place] = {}
        self._parted: dict[str, Parting] = {}
        self._language = ""
        self._rules: Rules | None = None

    def seated_addresses(self) -> list[str]:
        """One for each seat, whether or not its phone is connected now."""
        return [place.address for place in self._places.values() if place.address]

    def owner_of(self, album: str) -> Place | None:
        bound = (place for place in self._places.values() if place.album)
        return next((place for place in bound if hmac.compare_digest(place.album, album)), None)

    def take(self, message: ToServer) -> None:
        match message:
            case GuestList():
                self._take_list(message)
            case Began():
                self._rules = message.rules
                for each in self._places.values():
                    each.attendant.begin(message.rules)
            case Told() if place := self._places.get(message.code):
                if message.update.actions:
                    self._workshop.deciding = message.code
                place.attendant.tell(lambda handset: handset.told(message))
            case Advised() if place := self._places.get(message.code):
                place.attendant.tell(lambda handset: handset.advised(message))

    async def host(self, line: Line, hello: Hello, address: str) -> None:
        """Seat the phone or tell it why not, and serve it for as long as it stays."""
        place = self._places.get(hello.code)
        if place is None or (place.key and not hmac.compare_digest(place.key, hello.key)):
            line.refuse("spent" if place else self._parted.get(hello.code, "ended"), self._language)
            await line.run(lambda _message: False)
            return
        self._seat(place, line, hello.key, address)
        try:
            await line.run(partial(self._hear, place))
        finally:
            if place.line is line:
                self._hang_up(place, line)

    def _seat(self, place: Place, line: Line, key: str, address: str) -> None:
        if not place.key:
            place.bind(key)
            self._tell_table(Joined(place.code, key))
        self._dismiss(place, "replaced")
        place.address = address
        line.welcome(self._language, place.album)
        place.connect(line)
        self._report(place, is_there=True)

    def _hear(self, place: Place, message: dict[str, Any] | None) -> bool:
        if not place.messages.spend() or place.attendant.unheard >= self._limits.unheard_messages:
            return False
        if message is not None:
            place.attendant.hear(message)
        return True

    def _ask_table(self, code: str, request: Request) -> None:
        if request.code == code and code in self._places:
            self._tell_table(request)

    def _hang_up(self, place: Place, line: Line) -> None:
        loop = asyncio.get_running_loop()
        missed = min(line.last_heard + self._limits.silence, loop.time() + self._limits.reload_time)
        place.connect(None)
        place.missing = loop.call_at(missed, partial(self._report, place, is_there=False))

    def _dismiss(self, place: Place, why: Refusal) -> None:
        if place.line is not None:
            place.line.refuse(why, self._language)
        place.connect(None)

    def _report(self, place: Place, *, is_there: bool) -> None:
        if place.is_there != is_there:
            place.is_there = is_there
            self._tell_table(Presence(place.code, is_there))

    def _take_list(self, guests: GuestList) -> None:
        is_new_language = guests.language != self._language
        self._language, self._parted = guests.language, guests.parted
        if is_new_language:
            self._workshop.add(Urgency.NEWS, partial(set_language, guests.language))
        for code in self._places.keys() - {guest.code for guest in guests.guests}:
            self._dismiss(self._places.pop(code), guests.parted.get(code, "ended"))
        for guest in guests.guests:
            place = self._places.get(guest.code) or self._add(guest)
            place.attendant.seat(guest)
            if guest.key and guest.key != place.key:
                self._dismiss(place, "spent")
                self._report(place, is_there=False)
                place.bind(guest.key)
            if is_new_language and place.line is not None:
                place.line.welcome(guests.language, place.album)
                place.attendant.refresh()

    def _add(self, guest: Guest) -> Place:
        attendant = Attendant(guest, self._make_handset, self._workshop, partial(self._ask_table, guest.code))
        attendant.begin(self._rules)
        self._places[guest.code] = Place(guest.code, attendant, self._limits)
        return self._places[guest.code]
