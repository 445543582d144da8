"""What the tabs of the staff screen share: something to look at above, and slips of settings within reach below."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Any, ClassVar

from pygame import FRect

from deepseam.files.shaping import plain
from deepseam.kiosk.screen import Screen
from deepseam.language import _
from deepseam.rules.core import DeepseamError
from deepseam.scenes.menus.menu import following
from deepseam.scenes.menus.picker import Choice, Picker
from deepseam.scenes.menus.setting_rows import Setting, Steps, lay_settings
from deepseam.scenes.menus.text_entry import TextEntry
from deepseam.scenes.page import Page
from deepseam.storage.kiosk_settings import KioskSettings
from deepseam.table.art.canvas import Canvas
from deepseam.table.art.looks import Boxed, paint_plate
from deepseam.table.layout import flow
from deepseam.table.layout.screen import LEFT, TOP, cut
from deepseam.table.theme import CREAM, FADED_INK, INK

SIGNS = "/:?!,=&#_@%"


class Advice(Boxed, frozen=True):
    icon: str
    title: str
    words: str

    def paint(self, canvas: Canvas) -> None:
        paint_plate(canvas, "card", 14)
        canvas.rect((8, 8, self.width - 16, self.height - 19), "#b8904a90", 9, 1.5)
        words = FRect(30, 22, self.width - 60, self.height - 44)
        medal = cut(words, TOP, 96) if self.height > 280 else cut(words, LEFT, 110)
        canvas.circle(medal.centerx, medal.centery + 3, 42, "#5c3f16")
        canvas.picture("table/brass", (medal.centerx - 42, medal.centery - 42, 84, 84), 42)
        canvas.sprite(f"table/icon-{self.icon}", *medal.center, 46, tint=INK)
        title = cut(words, TOP, 50)
        canvas.text(self.title, (*title.topleft, *title.size), 36, INK, "title")
        canvas.text(self.words, (*words.topleft, *words.size), 26, FADED_INK, top=True)


class IndexTab(Boxed, frozen=True):
    """The tab of an index card, hanging under its settings. Those of the other cards lie in its shade."""

    words: str
    icon: str
    chosen: bool

    def paint(self, canvas: Canvas) -> None:
        card = 0, -24, self.width, self.height + 24
        canvas.rect(card, "#9a8560" if self.chosen else "#231910", 22)
        canvas.material("table/paper", (0, -24, self.width, self.height + 21), 22)
        if not self.chosen:
            canvas.rect(card, "#3a2612c8", 22)
        canvas.rect((0, 0, self.width, 5), "#1c6637" if self.chosen else "#00000050")
        ink, left = INK if self.chosen else CREAM, 58 if self.icon else 8
        if self.icon:
            canvas.sprite(f"table/icon-{self.icon}", 38, self.height / 2, 32, tint=ink)
        canvas.text(self.words, (left, 5, self.width - left - 8, self.height - 10), 32, ink, "title")


class Tab:
    title: ClassVar[str]
    icon: ClassVar[str]

    def __init__(self, screen: Screen) -> None:
        self.screen, self.app = screen, screen.app

    @property
    def host(self) -> KioskSettings:
        return self.app.host

    def work(self) -> bool:
        """A frame's share of whatever takes long. Returns whether that changed what is shown."""
        return False

    def fill(self, page: Page) -> None:
        if not page.narrow:
            page.felt = page.take(self.shown_height(page))
            self.show(page, page.felt.inflate(-36, -32))
        lay_settings(page, page.body, self.settings(), (900, 124), narrowest=500)

    def shown_height(self, page: Page) -> float:
        return 660 if page.portrait else page.whole.centery - page.body.top - 16

    def show(self, page: Page, area: FRect) -> None:
        raise NotImplementedError

    def settings(self) -> list[Setting]:
        raise NotImplementedError

    def advise(self, page: Page, area: FRect, cards: Sequence[tuple[str, str, str]]) -> None:
        if page.portrait:
            boxes = flow.column(area, [210] * len(cards))
        else:
            boxes = flow.row(flow.centred(area, area.width, 330), [1640 / len(cards)] * len(cards), 28)
        for index, (card, box) in enumerate(zip(cards, boxes, strict=True)):
            page.put(f"advice:{index}", Advice(*box.size, *card), box.center, height=6)

    def change(self, **changes: Any) -> None:
        self.app.change_host(**changes)
        self.screen.enter()

    def switch(self, key: str, title: str, about: str = "") -> Setting:
        value = getattr(self.host, key)
        return Setting(key, title, about, value, partial(self.change, **{key: not value}))

    def cycle(self, key: str, title: str, choices: Mapping[Any, str]) -> Setting:
        value = getattr(self.host, key)
        change = partial(self.change, **{key: following(list(choices), value)})
        return Setting(key, title, "", choices.get(value, str(value)), change)

    def scale(self, key: str, title: str, about: str, stops: Sequence[float], words: Callable[[Any], str]) -> Setting:
        """The file may hold a value between two stops."""
        value = getattr(self.host, key)
        lower, higher = [each for each in stops if each < value], [each for each in stops if each > value]
        less = partial(self.change, **{key: lower[-1]}) if lower else None
        more = partial(self.change, **{key: higher[0]}) if higher else None
        return Setting(key, title, about, words(value), Steps(less, more))

    def pick(self, key: str, title: str, choices: Sequence[Choice], about: str = "") -> None:
        def picked(value: object) -> None:
            self.change(**{key: value})

        self.app.push(Picker(self.app, title, choices, getattr(self.host, key), picked, about=about))

    def ask(
        self, key: str, title: str, longest: int, tidied: Callable[[str], object] = str, typed: str | None = None
    ) -> None:
        """What `tidied` refuses is named, and stays in the line to be corrected."""

        def entered(words: str) -> None:
            try:
                value = tidied(plain(words)[:longest])
            except DeepseamError as error:
                self.ask(key, title, longest, tidied, words)
                self.app.messages.append(str(error))
            else:
                self.change(**{key: value})

        line = str(getattr(self.host, key) or "") if typed is None else typed
        self.app.push(TextEntry(self.app, title, line, entered, longest, signs=SIGNS, capital=tidied is str))

    def typed(self, key: str, title: str, about: str, longest: int, tidied: Callable[[str], object] = str) -> Setting:
        return Setting(key, title, about, _("Change"), partial(self.ask, key, title, longest, tidied))
