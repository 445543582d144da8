"""A list of slips, any number of which are ticked."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from math import ceil
from typing import Any

from deepseam.language import _
from deepseam.scenes.app import App
from deepseam.scenes.menus.menu import Menu
from deepseam.scenes.menus.picker import Choice, Slip
from deepseam.scenes.page import Page, Way
from deepseam.table.art import text
from deepseam.table.layout.flow import Cell


class Ticklist(Menu):
    """Its pieces are named `choice:VALUE`. A slip that is not `enabled` can still be unticked."""

    over_game = True

    def __init__(
        self,
        app: App,
        *,
        title: str,
        about: str,
        choices: Callable[[], Sequence[Choice]],
        ticked: Callable[[], Sequence[Any]],
        toggle: Callable[[Any], object],
        ways: Sequence[Way] = (),
        slip_height: float = 0,
        work: Callable[[], bool] = bool,
    ) -> None:
        """`work` is called each frame, and returns whether the choices have changed."""
        super().__init__(app)
        self.title, self.about, self.ways = title, about, ways
        self.choices, self.ticked, self.toggle = choices, ticked, toggle
        self.slip_height, self.work = slip_height, work

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if self.work():
            self.refresh()

    def fill(self, page: Page) -> None:
        choices, ticked = self.choices(), self.ticked()
        high = max(self.slip_height, page.button_height)
        columns = 2 if len(choices) > 4 and not page.portrait else 1
        page.dialog(300 + 700 * columns, 420 + ceil(len(choices) / columns) * (high + 10))
        page.foot(*self.ways, Way("done", _("Done"), "check", self.app.pop))
        page.title("list-title", self.title, page.take(64, gap=4), 46)
        page.words("list-about", self.about, page.take(text.height_of(self.about, page.body.width, 26) + 12), 26)
        cell = Cell((600, high), (860, high), 10, lambda width: max(each.height_for(width) for each in choices))
        for choice, box in page.grid(page.body, choices, cell):
            chosen = choice.value in ticked
            usable = choice.enabled or chosen
            look = Slip(*box.size, choice.title, choice.about, choice.picture, chosen=chosen, enabled=usable, name=True)
            page.put(f"choice:{choice.value}", look, box.center, partial(self._tap, choice.value) if usable else None)

    def _tap(self, value: object) -> None:
        self.toggle(value)
        self.refresh()
