"""The screen with a code for each person's phone."""

from __future__ import annotations

from functools import partial

from pygame import FRect

from deepseam.language import _
from deepseam.phones.party import Party
from deepseam.scenes.app import App
from deepseam.scenes.menus.menu import Menu
from deepseam.scenes.menus.picker import Choice, Picker
from deepseam.scenes.page import Page, Way
from deepseam.scenes.phones.tickets import PrintedCode, Ticket
from deepseam.table.art import text
from deepseam.table.layout import flow
from deepseam.table.layout.flow import Cell, centred
from deepseam.table.layout.screen import BOTTOM, cut
from deepseam.table.theme import CREAM, FADED_INK, GOLD, comfort

PATIENCE = 25.0
"""Seconds without a phone joining, after which the screen says why that may be."""
ALL_IN = 1.2
"""Seconds for which the last phone is seen to have joined, before the screen closes by itself."""
TICKET = Cell(least=(400, 380), most=(560, 720), gap=20)


class CodesScene(Menu):
    patience = 180.0
    """How long a kiosk lets it lie untouched."""

    def __init__(self, app: App, party: Party) -> None:
        super().__init__(app)
        self.party = party
        self._addresses = party.addresses()
        self._enlarged: int | None = None
        self._joined = self._count_joined()
        self._since_joining = 0.0
        self._has_welcomed = False
        self._shown: object = None

    def _count_joined(self) -> int:
        return sum(place.standing == "joined" for place in self.party.places.values())

    @property
    def _is_stuck(self) -> bool:
        return self._since_joining >= PATIENCE and not self._joined

    def _situation(self) -> object:
        party = self.party
        places = [(seat, place.code, place.standing) for seat, place in party.places.items()]
        return places, party.port, party.trouble, self._is_stuck

    def _advice(self) -> tuple[str, str]:
        """The line under the heading, and its colour."""
        party = self.party
        if party.trouble:
            return party.trouble, GOLD
        if not party.places:
            return _("Only bots sit here. Seat a person first."), GOLD
        if party.address.startswith("127."):
            return _("No phone can reach this address. Put this computer on a wifi or a phone's hotspot."), GOLD
        if self._is_stuck:
            words = _(
                "No luck? A guest wifi may keep devices apart, or a firewall may be asking. "
                "Try another address, or put this computer and the phones on one phone's hotspot."
            )
            return words, GOLD
        words = _(
            "Join this computer's wifi, then scan your own code. Tap a code to enlarge it. "
            "Nobody needs a phone to play."
        )
        return words, CREAM

    def fill(self, page: Page) -> None:
        self._shown = self._situation()
        if self._enlarged is not None and self.party.places[self._enlarged].key:
            self._enlarged = None
        page.heading(_("Your hand on your phone"), 54)
        page.foot(*self._ways())
        words, colour = self._advice()
        height = text.height_of(words, page.body.width - 20, 27 * comfort.text_size) + 4
        page.words("advice", words, page.take(height, gap=12), 26, colour)
        if self.party.trouble:
            return
        page.lay_felt()
        if self._enlarged is not None:
            self._lay_ticket(page, self._enlarged, centred(page.body, page.body.height * 0.86, page.body.width * 1.25))
            return
        for seat, box in page.grid(page.body, list(self.party.places), TICKET):
            self._lay_ticket(page, seat, box)

    def _ways(self) -> list[Way]:
        ways = []
        if self._enlarged is not None:
            ways.append(Way("all", _("All codes"), "back", partial(self._enlarge, None)))
        if self.party.trouble:
            ways.append(Way("again", _("Try again"), "turn", self.party.restart))
        elif len(self._addresses) > 1:
            ways.append(Way("address", _("Other address"), "settings", self._pick_address, lit=self._is_stuck))
        return [*ways, Way("done", _("Done"), "check", self.app.pop)]

    def _lay_ticket(self, page: Page, seat: int, box: FRect) -> None:
        party, high = self.party, page.button_height
        place = party.places[seat]
        is_away = place.standing != "at-screen"
        ticket = Ticket(
            *box.size,
            seat=place.seat,
            name=party.name_of(seat),
            standing=place.standing,
            head=high + 8,
            foot=high + 4 if is_away else 0,
        )
        page.put(f"ticket:{seat}", ticket, box.center, height=6)
        room = FRect(
            box.left + 6, box.top + ticket.head + 16, box.width - 12, box.height - ticket.head - ticket.foot - 26
        )
        if party.port is None:
            page.words(f"starting:{seat}", _("One moment…"), room, 30, FADED_INK)
        elif not place.key:
            enlarge = partial(self._enlarge, seat if self._enlarged is None else None)
            page.put(f"code:{seat}", PrintedCode(*room.size, party.url(seat)), room.center, enlarge, height=0)
        corner = FRect(box.right - high - 6, box.top + 6, high, high)
        page.button(f"reissue:{seat}", "", corner, partial(party.reissue, seat), "turn", about=_("New code"))
        if is_away:
            (button,) = flow.row(cut(box.inflate(-20, -20), BOTTOM, high), [380])
            page.button(
                f"take-back:{seat}", _("Play at this screen"), button, partial(party.take_back, seat), points=26
            )

    def _enlarge(self, seat: int | None) -> None:
        self._enlarged = seat
        self.app.sounds.play("card", 0.6)
        self.refresh()

    def _pick_address(self) -> None:
        self._addresses = self.party.addresses()
        choices = [Choice(each.ip, each.ip, each.adapter) for each in self._addresses]
        about = _("Choose the network that the phones are on. The likeliest comes first.")
        self.app.push(Picker(self.app, _("Other address"), choices, self.party.address, self._use, about=about))

    def _use(self, address: str) -> None:
        self.party.address, self._since_joining = address, 0
        self.refresh()

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self._since_joining += seconds
        joined = self._count_joined()
        if joined > self._joined:
            self._since_joining, self._has_welcomed = 0, True
            self.app.sounds.play("turn", 0.6)
        self._joined = joined
        if self._shown != self._situation():
            self.refresh()
        if self._has_welcomed and joined == len(self.party.places) and self._since_joining >= ALL_IN:
            self.app.pop()
