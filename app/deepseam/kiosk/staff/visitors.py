"""The staff's tab for how visitors play: hands, phones, names and the idle time."""

from __future__ import annotations

from functools import partial

from pygame import FRect

from deepseam.files.reading import FileError
from deepseam.files.shaping import plain, shown
from deepseam.kiosk.staff.tab import Tab
from deepseam.kiosk.staff.ticklist import Ticklist
from deepseam.language import N_, _, ngettext
from deepseam.scenes.menus.picker import Choice
from deepseam.scenes.menus.setting_rows import Setting
from deepseam.scenes.menus.settings import HAND_MODES
from deepseam.scenes.menus.text_entry import TextEntry
from deepseam.scenes.page import Page, Way
from deepseam.storage.kiosk_settings import HIGHEST_PORT, LONGEST_WORD, MOST_WORDS

IDLE_TIMES = 30, 60, 90, 120, 180, 300, 600


class VisitorsTab(Tab):
    title, icon = N_("Visitors"), "person"

    def show(self, page: Page, area: FRect) -> None:
        hands = _("Three games have secret cards. Open hands are quickest, and let the onlookers join in.")
        phones = _("A code puts a player's cards on their phone. Nothing is encrypted: use a network you trust.")
        names = _("Rude names and initials are refused, in English and German. You can add words of your own.")
        cards = ("eye", _("Hidden hands"), hands), ("fit", _("Phones"), phones), ("pencil", _("Names"), names)
        self.advise(page, area, cards)

    def settings(self) -> list[Setting]:
        host, any_will_do = self.host, _("Chosen automatically.")
        modes = [Choice(mode, _(name), _(line)) for mode, (name, line) in HAND_MODES.items()]
        hands = partial(self.pick, "hands", _("Hidden hands"), modes)
        count = len(host.blocked_words)
        words = ngettext("{count} of your own.", "{count} of your own.", count).format(count=count)
        address, port = host.phones_address or any_will_do, str(host.phones_port or any_will_do)
        return [
            Setting("hands", _("Hidden hands"), _(HAND_MODES[host.hands][0]), _("Change"), hands),
            self.scale("idle_seconds", _("Idle time"), _("Until a game asks who is there."), IDLE_TIMES, "{} s".format),
            Setting("blocked_words", _("Blocked words"), words, _("Change"), self._list_words),
            self.switch("phones", _("Phones")),
            Setting("phones_address", _("Address for phones"), address, _("Change"), self._pick_address),
            self.typed("phones_port", _("Port for phones"), port, 5, _port),
        ]

    def _pick_address(self) -> None:
        from deepseam.phones.addresses import addresses

        adapters = {each.ip: each.adapter for each in addresses()}
        if self.host.phones_address:
            adapters.setdefault(self.host.phones_address, _("This computer does not have it now."))
        choices = [Choice("", _("Automatic")), *(Choice(ip, ip, adapter) for ip, adapter in adapters.items())]
        self.pick("phones_address", _("Address for phones"), choices, _("Choose the network that the phones are on."))

    def _list_words(self) -> None:
        """A word that is unticked stays in view until the list is closed."""
        seen = list(self.host.blocked_words)

        def toggle(word: str) -> None:
            words = self.host.blocked_words
            self.app.change_host(blocked_words=[each for each in seen if (each in words) != (each == word)])

        def add(typed: str) -> None:
            word = plain(typed)[:LONGEST_WORD]
            if word not in seen and len(seen) >= MOST_WORDS:
                sheet.tell(_("The list is full."))
            elif word and word not in self.host.blocked_words:
                seen[:] = dict.fromkeys([word, *seen])
                toggle(word)
                sheet.turn_to(0)

        def ask() -> None:
            self.app.push(TextEntry(self.app, _("Add a word"), "", add, LONGEST_WORD, capital=False))

        sheet = Ticklist(
            self.app,
            title=_("Blocked words"),
            about=_("Ticked words are refused in names and initials, as are the rude ones that the kiosk knows."),
            choices=lambda: [Choice(word, word) for word in seen],
            ticked=lambda: self.host.blocked_words,
            toggle=toggle,
            ways=[Way("add", _("Add a word"), "plus", ask)],
        )
        self.app.push(sheet)


def _port(typed: str) -> int:
    if typed and not (typed.isdecimal() and int(typed) <= HIGHEST_PORT):
        words = _("{typed} is not a port. Write a number up to {most}, or nothing.")
        raise FileError(words.format(typed=shown(typed), most=HIGHEST_PORT))
    return int(typed or 0)
