"""A seat's row on a menu: its colour, its name, and who plays it."""

from __future__ import annotations

from collections.abc import Callable

from msgspec.structs import replace

from deepseam.boards.board import name_of
from deepseam.language import N_, _
from deepseam.match.seats import LONGEST_NAME, Level, Seat
from deepseam.scenes.app import App
from deepseam.scenes.menus.boxes import LEVEL_NAMES
from deepseam.scenes.menus.menu import Call, Page, following
from deepseam.scenes.menus.text_entry import TextEntry
from deepseam.table.art.canvas import Canvas
from deepseam.table.art.looks import Boxed, Button, Sprite, paint_plate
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
    at: tuple[float, float],
    change: Callable[[Seat], object],
    recolour: Call | None = None,
) -> None:
    """580 units wide, from its left edge and its middle."""
    left, y = at

    def rename() -> None:
        app.push(
            TextEntry(app, N_("Who sits here?"), seat.name, lambda name: change(replace(seat, name=name)), LONGEST_NAME)
        )

    page.put(f"colour:{index}", Sprite(f"table/badge-{seat.colour}", 68), left + 34, y, recolour, repeats=True)
    page.put(f"name:{index}", NameCard(262, 70, name_of(seat)), left + 209, y, rename)
    kind = Button(230, 70, _(LEVEL_NAMES[seat.bot]), "bot" if seat.bot else "person", points=24)
    page.put(
        f"kind:{index}",
        kind,
        left + 465,
        y,
        lambda: change(replace(seat, bot=following(_PLAYED_BY, seat.bot))),
        repeats=True,
    )
