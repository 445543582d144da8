"""The host's own look: the logo, the accent colour, and the closing message with its code."""

from __future__ import annotations

from pygame import Color, FRect

from deepseam.kiosk.pictures import Print, small_picture
from deepseam.language import _
from deepseam.scenes.page import Page
from deepseam.storage.kiosk_settings import KioskSettings
from deepseam.table.art import text
from deepseam.table.art.canvas import Canvas
from deepseam.table.art.looks import Boxed, Label
from deepseam.table.layout.flow import GAP, centred
from deepseam.table.layout.screen import BOTTOM, LEFT, RIGHT, TOP, cut
from deepseam.table.theme import GOLD, NIGHT

CODE, CLOSING_COLUMN = 264, 330
TITLE = 80


def ink_on(colour: str) -> str:
    """Black or white, whichever stands out more. That is a contrast of 4.5 or better on any colour."""
    shares = (value / 255 for value in Color(colour)[:3])
    red, green, blue = (each / 12.92 if each <= 0.04045 else ((each + 0.055) / 1.055) ** 2.4 for each in shares)
    return "#000000" if 0.2126 * red + 0.7152 * green + 0.0722 * blue > 0.179 else "#ffffff"


def paint_enamel(canvas: Canvas, accent: str, radius: float) -> str:
    """A sign in the host's colour, with a brass rim. Returns the ink to write on it in."""
    ink = ink_on(accent) if accent else GOLD
    canvas.picture("table/brass", canvas.whole, radius, stretch=True)
    canvas.rect(canvas.inset(5), accent or NIGHT, radius - 5)
    canvas.rect(canvas.inset(11), f"{ink}50", radius - 11, 1.5)
    return ink


class Enamel(Boxed, frozen=True):
    accent: str
    name: str = ""

    def paint(self, canvas: Canvas) -> None:
        ink = paint_enamel(canvas, self.accent, 24)
        box = 24, 10, self.width - 48, self.height - 20
        canvas.text(self.name, box, min(TITLE, self.height * 0.6), ink, "title", name=True)


def logo_within(host: KioskSettings, width: float, height: float) -> Print | None:
    picture = small_picture(host.logo) if host.logo else ""
    return None if isinstance(picture, str) else Print.within(picture, width, height, margin=8)


def lay_title(page: Page, host: KioskSettings, head: FRect) -> None:
    """The event's name, with the logo beside it, and on a sign if the host has a colour."""
    room = centred(head, head.width, 150)
    logo = logo_within(host, min(360, room.width * 0.3), room.height)
    width = text.width_of(host.title, TITLE, "title") + 100
    if logo:
        room = centred(room, logo.width + GAP + width, room.height)
        page.put("logo", logo, cut(room, LEFT, logo.width).center, height=6)
        cut(room, LEFT, GAP)
    if host.accent and host.title:
        page.put("title", Enamel(*centred(room, width, room.height).size, host.accent, host.title), room.center)
    else:
        page.put("title", Label(*room.size, host.title, TITLE, GOLD, "title", name=True), room.center, height=4)


def lay_closing(page: Page, host: KioskSettings) -> None:
    """Cut room off the body for the host's last word, if there is one."""
    if not (host.closing_message or host.closing_link):
        return
    code = CODE if host.closing_link else 0
    if page.portrait:
        sign = page.take(code + 48 if code else 150, BOTTOM)
    else:
        sign = centred(page.take(CLOSING_COLUMN, RIGHT, gap=28), CLOSING_COLUMN, code + 400)
    page.put("closing", Enamel(*sign.size, host.accent), sign.center, height=8)
    room = sign.inflate(-44, -44)
    if code:
        from deepseam.table.art.qr import QrCode  # Its library is loaded only by a kiosk that shows a code.

        square = cut(room, RIGHT if page.portrait else BOTTOM, code)
        page.put("closing:code", QrCode(host.closing_link, code), square.center, about=host.closing_link, height=0)
        cut(room, RIGHT if page.portrait else BOTTOM, 10)
    if not page.portrait and (logo := logo_within(host, room.width, 84)):
        page.put("closing:logo", logo, cut(room, TOP, logo.height + 8).center)
    words = host.closing_message or _("Scan this with your phone.")
    page.words(
        "closing:words", words, room, 44 if page.portrait else 34, ink_on(host.accent) if host.accent else GOLD, "title"
    )
