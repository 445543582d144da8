"""Carrying one guest's news, messages, screens and pictures between the sockets' thread and the workshop's."""

from __future__ import annotations

import asyncio
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Any, Protocol

import msgspec

from deepseam.phones.messages import Advised, Guest, Request, Told
from deepseam.phones.server.workshop import Urgency, Workshop
from deepseam.rules.registry import Rules

KEPT_PICTURE_BYTES = 8_000_000


class Handset(Protocol):
    """What stands behind a phone. All but `at_once` run in the workshop. Nonsense from a phone raises ValueError."""

    def seated(self, guest: Guest) -> None: ...

    def began(self, rules: Rules | None) -> None: ...

    def told(self, told: Told) -> None: ...

    def advised(self, advised: Advised) -> None: ...

    def at_once(self, message: dict[str, Any]) -> Request | None:
        """What a message asks of the table, if that can be looked up. Otherwise it goes on to `heard`."""

    def heard(self, message: dict[str, Any]) -> Request | None: ...

    def screen(self) -> object:
        """All that the phone shows, to be sent as JSON; None for nothing yet."""

    def picture(self, name: str) -> bytes | None:
        """None unless a screen of this handset has named it."""


class Attendant:
    def __init__(
        self,
        guest: Guest,
        make_handset: Callable[[Guest], Handset],
        workshop: Workshop,
        ask_table: Callable[[Request], None],
    ) -> None:
        self.unheard = 0
        self._guest = guest
        self._workshop = workshop
        self._ask_table = ask_table
        self._loop = asyncio.get_running_loop()
        self._handset: Handset | None = None
        self._show: Callable[[bytes], None] | None = None
        self._pictures: dict[str, bytes] = {}
        self._painting: dict[str, asyncio.Future[bytes | None]] = {}
        workshop.add(Urgency.NEWS, partial(self._hire, make_handset, guest))

    def show_to(self, show: Callable[[bytes], None] | None) -> None:
        """Screens are laid out only while there is a phone to show them to."""
        self._show = show
        self.refresh()

    def seat(self, guest: Guest) -> None:
        if guest != self._guest:
            self._guest = guest
            self.tell(lambda handset: handset.seated(guest))

    def begin(self, rules: Rules | None) -> None:
        self._pictures.clear()
        self.tell(lambda handset: handset.began(rules))

    def tell(self, news: Callable[[Handset], object]) -> None:
        self._workshop.add(Urgency.NEWS, lambda: self._handset is not None and news(self._handset))
        self.refresh()

    def hear(self, message: dict[str, Any]) -> None:
        try:
            request = None if self._handset is None else self._handset.at_once(message)
        except (ValueError, msgspec.ValidationError):
            return
        if request is not None:
            self._ask_table(request)
        else:
            self.unheard += 1
            self._workshop.add(Urgency.NEWS, partial(self._pass_on, message))
            self.refresh()

    def refresh(self) -> None:
        if self._show is not None:
            self._workshop.add(Urgency.SCREEN, self._lay_out, self._guest.code)

    async def picture(self, name: str) -> bytes | None:
        if name in self._pictures:
            return self._pictures[name]
        if name not in self._painting:
            self._painting[name] = self._loop.create_future()
            self._workshop.add(Urgency.PICTURE, partial(self._paint, name), self._guest.code)
        return await asyncio.shield(self._painting[name])

    def _painted(self, name: str, picture: bytes | None) -> None:
        self._painting.pop(name).set_result(picture)
        if picture is not None:
            self._pictures[name] = picture
            while sum(map(len, self._pictures.values())) > KEPT_PICTURE_BYTES:
                del self._pictures[next(iter(self._pictures))]

    def _laid_out(self, screen: bytes) -> None:
        if self._show is not None:
            self._show(screen)

    def _passed_on(self, request: Request | None) -> None:
        self.unheard -= 1
        if request is not None:
            self._ask_table(request)

    # The rest runs in the workshop.

    def _hire(self, make_handset: Callable[[Guest], Handset], guest: Guest) -> None:
        self._handset = make_handset(guest)

    def _pass_on(self, message: dict[str, Any]) -> None:
        request = None
        try:
            with suppress(ValueError, msgspec.ValidationError):
                request = None if self._handset is None else self._handset.heard(message)
        finally:
            self._hand_back(self._passed_on, request)

    def _lay_out(self) -> None:
        screen = None if self._handset is None else self._handset.screen()
        if screen is not None:
            self._hand_back(self._laid_out, msgspec.json.encode(screen))

    def _paint(self, name: str) -> None:
        picture = None
        try:
            picture = None if self._handset is None else self._handset.picture(name)
        finally:
            self._hand_back(self._painted, name, picture)

    def _hand_back(self, take: Callable[..., None], *work: object) -> None:
        with suppress(RuntimeError):  # The loop has closed.
            self._loop.call_soon_threadsafe(take, *work)
