"""Settings on a page: each a slip of card, with a switch, a button, or a value between minus and plus."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from pygame import FRect

from deepseam.language import _
from deepseam.scenes.page import Call, Page
from deepseam.table.art import text
from deepseam.table.art.canvas import Canvas, Look
from deepseam.table.art.looks import Boxed, Button, paint_plate
from deepseam.table.layout.flow import Cell, Size
from deepseam.table.layout.screen import LEFT, RIGHT, cut
from deepseam.table.theme import BRASS, CREAM, FADED_INK, INK, TEXT, comfort

STEPS_WIDTH = 250
MARGINS = 36
"""Of a slip's width, what neither its words nor its button have."""


class Steps(NamedTuple):
    """Down and up a scale; None at its end."""

    less: Call | None
    more: Call | None


class Setting(NamedTuple):
    name: str
    title: str
    about: str
    value: str | bool
    change: Call | Steps

    def button_width(self, slip: float) -> float:
        if isinstance(self.value, bool):
            return 140
        if isinstance(self.change, Steps):
            return STEPS_WIDTH
        longest = max((text.width_of(word, TEXT, "bold") for word in self.value.split()), default=0)
        return min(240, max(slip * 0.3, longest + 36, 150))

    def height_for(self, slip: float) -> float:
        width = slip - MARGINS - self.button_width(slip)
        about = text.height_of(self.about, width, TEXT) if self.about else 0
        return _title_height(self.title, width) + about + 8


def _title_height(title: str, width: float) -> float:
    return 38 if text.width_of(title, TEXT + 1, "title") <= width else 62


class Row(Boxed, frozen=True):
    """A slip of card that names a setting and says what it does."""

    title: str
    about: str
    clear: float

    def paint(self, canvas: Canvas) -> None:
        paint_plate(canvas, "card", 12)
        width = self.width - MARGINS - self.clear
        title, points, size = _title_height(self.title, width), 28.5, TEXT
        if self.height > max(130, title + 24 + text.height_of(self.about, width, 28)):
            title, points, size = title + 10, 36, 28
        about = text.height_of(self.about, width, size * comfort.text_size) if self.about else 0
        about = min(about, self.height - title - 6)
        top = (self.height - 3 - title - about) / 2
        canvas.text(self.title, (18, top, width, title), points, INK, "title", "left")
        canvas.text(self.about, (18, top + title - 2, width, about + 2), size, FADED_INK, align="left")


class Switch(Boxed, frozen=True):
    """A brass knob in a slot, which shows green when it is pushed over."""

    on: bool
    words: str

    def paint(self, canvas: Canvas) -> None:
        radius = self.height / 2
        knob = min(48, self.height - 12)
        canvas.rect(canvas.whole, BRASS, radius)
        canvas.rect(canvas.inset(2.5), "#1c6637" if self.on else "#3d2f21", radius - 2.5)
        canvas.picture(
            "table/brass", (self.width - knob - 6 if self.on else 6, radius - knob / 2, knob, knob), knob / 2
        )
        box = 10 if self.on else knob + 8, 2, self.width - knob - 18, self.height - 6
        canvas.text(self.words, box, TEXT, CREAM, "bold")


def lay_settings(page: Page, area: FRect, settings: Sequence[Setting], most: Size, narrowest: float = 620) -> None:
    """In as many columns and leaves as they need."""
    high = max(60, page.target + 1)
    cell = Cell((narrowest, high + 16), most, 12, lambda width: max(each.height_for(width) for each in settings))
    for setting, box in page.grid(area, settings, cell):
        wide, value = setting.button_width(box.width), setting.value
        page.put(f"{setting.name}:row", Row(*box.size, setting.title, setting.about, wide), box.center)
        if isinstance(setting.change, Steps):
            _lay_steps(page, setting, setting.change, FRect(box.right - wide - 12, box.centery - high / 2, wide, high))
            continue
        look: Look
        if isinstance(value, bool):
            look = Switch(wide, high, value, _("On") if value else _("Off"))
        else:
            look = Button(wide, high, value, points=TEXT)
        at = box.right - wide / 2 - 12, box.centery
        page.put(setting.name, look, at, setting.change, height=2, repeats=not isinstance(value, bool))


def _lay_steps(page: Page, setting: Setting, steps: Steps, box: FRect) -> None:
    less, more = cut(box, LEFT, box.height), cut(box, RIGHT, box.height)
    page.button(f"{setting.name}:less", "", less, steps.less, "minus", repeats=True)
    page.words(f"{setting.name}:value", str(setting.value), box, 28, INK, "bold")
    page.button(setting.name, "", more, steps.more, "plus", repeats=True)
