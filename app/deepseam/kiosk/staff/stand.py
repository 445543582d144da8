"""The staff's tab for the stand's own look: title, logo, colour, slides and the closing message."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial

from pygame import FRect

from deepseam.folders import home
from deepseam.kiosk.branding import Enamel, ink_on, lay_title
from deepseam.kiosk.pictures import Print
from deepseam.kiosk.screen import Screen
from deepseam.kiosk.staff.album import Album, pictures_at_home
from deepseam.kiosk.staff.tab import Tab
from deepseam.kiosk.staff.ticklist import Ticklist
from deepseam.language import N_, _, ngettext
from deepseam.scenes.menus.picker import Choice, Picker
from deepseam.scenes.menus.setting_rows import Setting
from deepseam.scenes.page import Page
from deepseam.scenes.play.prompts import Note
from deepseam.storage.kiosk_settings import (
    LONGEST_LINK,
    LONGEST_MESSAGE,
    LONGEST_TITLE,
    MOST_SLIDES,
    as_colour,
    as_link,
)
from deepseam.storage.pictures import MOST_MEGABYTES, MOST_MEGAPIXELS
from deepseam.table.art.looks import Label
from deepseam.table.layout import flow
from deepseam.table.layout.flow import Cell, centred
from deepseam.table.layout.screen import BOTTOM, RIGHT, TOP, cut
from deepseam.table.theme import GOLD

ACCENTS = {
    "": N_("No colour"),
    "#b3261e": N_("Ruby"),
    "#e08a1e": N_("Amber"),
    "#1c7a45": N_("Emerald"),
    "#14808a": N_("Turquoise"),
    "#1f6fb2": N_("Sapphire"),
    "#6b3fa0": N_("Amethyst"),
}
OWN_COLOUR = "own"


class StandTab(Tab):
    title, icon = N_("Stand"), "pencil"

    def __init__(self, screen: Screen) -> None:
        super().__init__(screen)
        self.album = Album()

    def work(self) -> bool:
        return self.album.read_one(self.host.slides)

    def show(self, page: Page, area: FRect) -> None:
        """As the visitors will see it."""
        host = self.host
        if host.closing_message or host.closing_link:
            self._show_closing(page, cut(area, BOTTOM, 220) if page.portrait else cut(area, RIGHT, 600))
            cut(area, BOTTOM if page.portrait else RIGHT, 20)
        lay_title(page, host, cut(area, TOP, 130) if host.slides else area)
        cut(area, TOP, 12)
        boxes = flow.grid(area, len(host.slides), Cell((100, 70), (380, 230), 10))
        for index, (name, box) in enumerate(zip(host.slides, boxes, strict=False)):
            if picture := self.album.picture(name):
                page.put(f"slide:{index}", Print.within(picture, *box.size, margin=6), box.center, height=6)
            elif trouble := self.album.trouble(name):
                words = trouble if box.width > 330 and box.height > 150 else ""
                page.put(f"slide:{index}", Note(*box.size, words, "close"), box.center, about=trouble, height=6)

    def _show_closing(self, page: Page, area: FRect) -> None:
        host, sign = self.host, centred(area, area.width, 300)
        page.put("closing", Enamel(*sign.size, host.accent), sign.center, height=8)
        room, ink = sign.inflate(-48, -44), ink_on(host.accent) if host.accent else GOLD
        if host.closing_link:
            from deepseam.table.art.qr import QrCode

            square = cut(room, RIGHT, min(room.height, 230))
            page.put("closing:code", QrCode(host.closing_link, square.width), square.center, height=0)
            cut(room, RIGHT, 12)
        words = host.closing_message or _("Scan this with your phone.")
        page.put("closing:words", Label(*room.size, words, 32, ink, "title"), room.center, height=0)

    def settings(self) -> list[Setting]:
        host, none = self.host, _("None yet.")
        count, bad = len(host.slides), sum(bool(self.album.trouble(name)) for name in host.slides)
        slides = ngettext("{count} picture.", "{count} pictures.", count).format(count=count) if count else none
        if bad:
            slides = _("{bad} of {count} cannot be shown.").format(bad=bad, count=count)
        colour = _(ACCENTS[host.accent]) if host.accent in ACCENTS else host.accent
        link = partial(_unless_empty, as_link)
        return [
            self.typed("title", _("Title"), "", LONGEST_TITLE)._replace(name="retitle"),
            Setting("choose-logo", _("Logo"), _brief(host.logo) or none, _("Change"), self._choose_logo),
            Setting("accent", _("Accent colour"), colour, _("Change"), self._choose_accent),
            Setting("slides", _("Slides"), slides, _("Change"), self._choose_slides),
            self.typed("closing_message", _("Closing message"), _("Shown after each game."), LONGEST_MESSAGE),
            self.typed("closing_link", _("Link for its code"), _brief(host.closing_link) or none, LONGEST_LINK, link),
        ]

    def _choose_logo(self) -> None:
        def toggle(name: str) -> None:
            self.app.change_host(logo="" if name == self.host.logo else name)

        self._choose_pictures(_("Logo"), lambda: [self.host.logo] if self.host.logo else [], toggle)

    def _choose_slides(self) -> None:
        def toggle(name: str) -> None:
            slides = self.host.slides
            if name in slides:
                self.app.change_host(slides=[each for each in slides if each != name])
            elif len(slides) < MOST_SLIDES:
                self.app.change_host(slides=[*slides, name])
            else:
                self.app.messages.append(_("The list is full."))

        self._choose_pictures(_("Slides"), lambda: self.host.slides, toggle)

    def _choose_pictures(self, title: str, ticked: Callable[[], Sequence[str]], toggle: Callable[[str], None]) -> None:
        names = list(dict.fromkeys([*ticked(), *pictures_at_home()]))
        about = _("Put PNG or JPEG files of up to {megabytes} MB and {megapixels} million pixels in {folder}")
        sheet = Ticklist(
            self.app,
            title=title,
            about=about.format(megabytes=MOST_MEGABYTES, megapixels=MOST_MEGAPIXELS, folder=home()),
            choices=lambda: list(map(self._slip_for, names)),
            ticked=ticked,
            toggle=toggle,
            slip_height=128,
            work=partial(self.album.read_one, names),
        )
        self.app.push(sheet)

    def _slip_for(self, name: str) -> Choice:
        picture = self.album.picture(name)
        look = Print.within(picture, 110, 110, margin=3) if picture else None
        return Choice(name, name, self.album.trouble(name), look, enabled=picture is not None)

    def _choose_accent(self) -> None:
        def picked(colour: str) -> None:
            if colour == OWN_COLOUR:
                self.ask("accent", _("Accent colour, as in #1f6fb2"), 7, partial(_unless_empty, as_colour))
            else:
                self.change(accent=colour)

        accent = self.host.accent
        own = accent if accent not in ACCENTS else ""
        choices = [Choice(colour, _(name), picture=Enamel(130, 90, colour)) for colour, name in ACCENTS.items()]
        choices.append(Choice(OWN_COLOUR, _("Your own colour"), own, Enamel(130, 90, own) if own else None))
        self.app.push(Picker(self.app, _("Accent colour"), choices, OWN_COLOUR if own else accent, picked))


def _unless_empty(tidied: Callable[[str], str], typed: str) -> str:
    return typed and tidied(typed)


def _brief(words: str) -> str:
    return words if len(words) <= 30 else f"{words[:29]}…"
