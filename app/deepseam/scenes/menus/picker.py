"""Picking one of a few values from a list, each on a slip of card with a line that says what it means."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, NamedTuple

from deepseam.language import _
from deepseam.scenes.app import App
from deepseam.scenes.menus.menu import Menu
from deepseam.scenes.page import Page, Way
from deepseam.table.art import text
from deepseam.table.art.canvas import Canvas, Look
from deepseam.table.art.looks import Boxed, paint_plate
from deepseam.table.layout.flow import Cell
from deepseam.table.theme import BRASS, CREAM, FADED_INK, INK, TEXT, comfort

SLIP_WIDTH = 860
PICTURE = 108
"""The width that a slip keeps for its picture."""
TICK = 68
GAP = 10


class Choice(NamedTuple):
    value: Any
    title: str
    about: str = ""
    picture: Look | None = None
    """Of any size: it is scaled to fit."""
    enabled: bool = True
    """If it cannot be had now, `about` says why."""
    name: bool = False
    """Whether the title is a player's own text."""

    def height_for(self, slip: float) -> float:
        return 60 + (text.height_of(self.about, _words_width(slip, self.picture), TEXT) if self.about else 0)


def _words_width(slip: float, picture: Look | None) -> float:
    return slip - TICK - 20 - (PICTURE if picture else 0)


def paint_tick(canvas: Canvas, x: float, y: float, *, ticked: bool) -> None:
    """A hollow, with a green counter in it if it is ticked."""
    canvas.hollow((x - 21, y - 21, 42, 42), 21)
    if ticked:
        canvas.circle(x, y, 22, BRASS)
        canvas.circle(x, y, 19, "#1c6637")
        canvas.sprite("table/icon-check", x, y, 26, tint=CREAM)


class Slip(Boxed, frozen=True):
    title: str
    about: str
    picture: Look | None
    chosen: bool
    enabled: bool
    name: bool
    leads_on: bool = False
    """Whether it opens something, and so has an arrow and nothing to tick."""

    def paint(self, canvas: Canvas) -> None:
        paint_plate(canvas, "card", 12)
        middle, left = (self.height - 3) / 2, 20
        if self.chosen:
            canvas.rect(canvas.whole, "#1c6637", 12, 4)
        if self.picture:
            zoom = min((PICTURE - 12) / self.picture.size[0], (self.height - 18) / self.picture.size[1])
            canvas.look(self.picture, 10 + PICTURE / 2, middle, zoom=zoom)
            left += PICTURE
        width = _words_width(self.width, self.picture)
        about = text.height_of(self.about, width, TEXT * comfort.text_size) if self.about else 0
        about = min(about, self.height - 54)
        top = middle - (44 + about) / 2
        ink = INK if self.enabled else FADED_INK
        canvas.text(self.title, (left, top, width, 44), 32, ink, "title", "left", name=self.name)
        canvas.text(self.about, (left, top + 42, width, about + 2), TEXT, FADED_INK, align="left")
        if self.leads_on:
            canvas.sprite("table/icon-next", self.width - TICK / 2 - 4, middle, 32, tint=FADED_INK)
        elif self.enabled:
            paint_tick(canvas, self.width - TICK / 2 - 4, middle, ticked=self.chosen)


class Picker(Menu):
    """A tap on a slip picks it and closes the list. Its pieces are named `choice:VALUE`."""

    over_game = True

    def __init__(
        self,
        app: App,
        title: str,
        choices: Sequence[Choice],
        current: object,
        pick: Callable[[Any], object],
        *,
        about: str = "",
    ) -> None:
        super().__init__(app)
        self.title, self.about = title, about
        self.choices, self.current, self.pick = choices, current, pick

    def fill(self, page: Page) -> None:
        margin = 28 if page.narrow else 64
        columns = 2 if len(self.choices) > 6 and not page.portrait else 1
        width = min(page.body.width, columns * (SLIP_WIDTH + GAP) + margin)
        least = max(page.button_height, 104 if any(choice.picture for choice in self.choices) else 0)
        slip = max(least, self._height_for((width - margin) / columns - GAP))
        about = text.height_of(self.about, width - margin, 26) + 8 if self.about else 0
        rows = -(-len(self.choices) // columns)
        page.dialog(width, 150 + about + rows * (slip + GAP) + page.button_height)
        page.foot(Way("cancel", _("Cancel"), "", self.app.pop))
        page.title("picker-title", self.title, page.take(64, gap=4), 46)
        if self.about:
            page.words("picker-about", self.about, page.take(about, gap=8), 26)
        cell = Cell((page.body.width / columns - GAP, least), (SLIP_WIDTH, slip), GAP, self._height_for)
        for choice, box in page.grid(page.body, self.choices, cell):
            look = Slip(
                *box.size,
                title=choice.title,
                about=choice.about,
                picture=choice.picture,
                chosen=choice.value == self.current,
                enabled=choice.enabled,
                name=choice.name,
                leads_on=choice.enabled and all(each.value != self.current for each in self.choices),
            )
            call = partial(self._pick, choice.value) if choice.enabled else None
            page.put(f"choice:{choice.value}", look, box.center, call)

    def _height_for(self, slip: float) -> float:
        return max(choice.height_for(slip) for choice in self.choices)

    def _pick(self, value: object) -> None:
        self.app.pop()
        self.pick(value)
