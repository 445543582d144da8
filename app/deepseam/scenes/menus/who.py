"""Picking a person by their face."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from math import ceil

from deepseam.language import _
from deepseam.match import Seat
from deepseam.scenes.app import App
from deepseam.scenes.menus.dressing import has_room, new_profile
from deepseam.scenes.menus.faces import Portrait, Roundel, face_of
from deepseam.scenes.menus.menu import Menu
from deepseam.scenes.page import Call, Page, Way
from deepseam.storage.family import Family
from deepseam.table.art.canvas import Look
from deepseam.table.layout.flow import Cell

PLACE = Cell((190, 170), (230, 220), 22)


class WhoPlays(Menu):
    over_game = True

    def __init__(
        self, app: App, family: Family, current: str | None, pick: Callable[[Seat], object], guest: Call
    ) -> None:
        super().__init__(app)
        self.family, self.current, self.pick, self.guest = family, current, pick, guest

    def fill(self, page: Page) -> None:
        faces: list[tuple[str, Look, str, Call]] = [
            (f"profile:{each.id}", face_of(each.seat), each.name, partial(self.pick, each.seat))
            for each in self.family.book.profiles
        ]
        faces.append(("guest", Roundel("person"), _("Guest"), self.guest))
        if has_room(self.family):
            new = partial(new_profile, self.app, self.family, self.pick)
            faces.append(("new-profile", Roundel("plus"), _("New profile"), new))
        rows = ceil(len(faces) / (3 if page.portrait else 5))
        page.dialog(64 + ceil(len(faces) / rows) * 252, 170 + page.button_height + rows * 242)
        page.foot(Way("cancel", _("Cancel"), "", self.app.pop))
        page.title("title", _("Who is playing?"), page.take(70), 46)
        for (key, picture, name, call), box in page.grid(page.body, faces, PLACE):
            look = Portrait(*box.size, picture, name, key == f"profile:{self.current}")
            page.put(key, look, box.center, partial(self._choose, call), height=6)

    def _choose(self, call: Call) -> None:
        self.app.pop()
        call()
