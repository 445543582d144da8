"""A seat's row on a menu: its colour, its name, and who plays it."""

from __future__ import annotations

from collections.abc import Callable

from msgspec.structs import replace
from pygame import FRect

from deepseam.boards.board import name_of
from deepseam.language import N_, _
from deepseam.match.seats import LONGEST_NAME, Level, Seat
from deepseam.scenes.app import App
from deepseam.scenes.menus.boxes import LEVEL_NAMES
from deepseam.scenes.menus.menu import following
from deepseam.scenes.menus.text_entry import TextEntry
from deepseam.scenes.page import Call, Page
from deepseam.table.art.canvas import Canvas
from deepseam.table.art.looks import Boxed, Sprite, paint_plate
from deepseam.table.layout import flow
from deepseam.table.layout.flow import centred
from deepseam.table.layout.screen import LEFT, cut
from deepseam.table.theme import FADED_INK, INK

_PLAYED_BY: tuple[Level | None, ...] = (None, "easy", "normal", "hard")


class NameCard(Boxed, frozen=True):
    name: str

    def paint(self, canvas: Canvas) -> None:
        paint_plate(canvas, "card", 12)
        canvas.text(self.name, (16, 4, self.width - 66, self.height - 10), 32, INK, "title", "left", name=True)
        canvas.sprite("table/icon-pencil", self.width - 28, self.height / 2, 28, tint=FADED_INK)


def lay_seat(
    page: Page,
    app: App,
    index: int,
    seat: Seat,
    box: FRect,
    change: Callable[[Seat], object],
    recolour: Call | None = None,
) -> None:
    def rename() -> None:
        app.push(
            TextEntry(app, N_("Who sits here?"), seat.name, lambda name: change(replace(seat, name=name)), LONGEST_NAME)
        )

    badge = max(68, page.target + 1) if recolour else 68
    page.put(
        f"colour:{index}",
        Sprite(f"table/badge-{seat.colour}", badge),
        (box.left + badge / 2, box.centery),
        recolour,
    )
    rest = centred(box, box.width, page.button_height)
    cut(rest, LEFT, badge + 10)
    name, kind = flow.row(rest, (max(230, rest.width - 240), 230), 10)
    page.put(f"name:{index}", NameCard(*name.size, name_of(seat)), name.center, rename)
    page.button(
        f"kind:{index}",
        _(LEVEL_NAMES[seat.bot]),
        kind,
        lambda: change(replace(seat, bot=following(_PLAYED_BY, seat.bot))),
        "bot" if seat.bot else "person",
        points=24,
    )
