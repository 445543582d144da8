"""Shows where the screen believes that fingers are, and whether its corners can be hit."""

from __future__ import annotations

from collections.abc import Hashable
from itertools import product

from msgspec.structs import replace
from pygame import Vector2

from deepseam.kiosk.app import KioskApp
from deepseam.kiosk.screen import Screen
from deepseam.language import _
from deepseam.scenes.page import Page
from deepseam.table.art.looks import Button, Ring
from deepseam.table.input.pointers import Input, LetGo, Touch
from deepseam.table.layout import flow
from deepseam.table.layout.arrangement import Arrangement
from deepseam.table.layout.flow import centred
from deepseam.table.layout.screen import unit_of
from deepseam.table.model.pieces import OVERLAY, Piece, Spot
from deepseam.table.theme import GOLD

MARK = 84


class TouchTest(Screen):
    def __init__(self, app: KioskApp) -> None:
        super().__init__(app)
        self.down: dict[Hashable, Vector2] = {}
        self.most, self.as_mouse = 0, False
        self.hit: set[int] = set()

    @property
    def marks(self) -> list[Vector2]:
        """In units: the corners, and the middle of each edge."""
        width, height = Vector2(self.app.size) / unit_of(self.app.size)
        columns, rows = (50, width / 2, width - 50), (50, height / 2, height - 50)
        return [Vector2(at) for at in product(columns, rows) if at != (columns[1], rows[1])]

    def fill(self, page: Page) -> None:
        clear = page.body.clip(page.whole.inflate(-2.5 * MARK, -2.5 * MARK))
        title, above, middle, below, back = flow.column(clear, (100, 150, 130, 150, page.button_height), 24)
        page.title("title", _("Touch test"), title, 68)
        advice = _("Tap the eight marks, then put down several fingers. A ring should lie under each.")
        page.words("advice", advice, above, 32)
        counts = _("Marks: {hit} of 8. Fingers now: {now}. Most at once: {most}.")
        words = counts.format(hit=len(self.hit), now=len(self.down), most=self.most)
        page.words("counts", words, middle, 40, GOLD, "bold")
        if self.as_mouse:
            words = _("That press came as a mouse. Everything works, but with one finger at a time.")
            page.words("mouse", words, below, 30)
        page.button("back", _("Back"), centred(back, 360, back.height), self.app.pop, "back")
        for index, at in enumerate(self.marks):
            look = Button(MARK, MARK, icon="check" if index in self.hit else "plus", chosen=index in self.hit)
            page.pieces.append(Piece(f"mark:{index}", look, Spot(OVERLAY, at.x, at.y)))

    def lay_out(self) -> Arrangement:
        arrangement = super().lay_out()
        rings = [Piece(f"ring:{name}", Ring(170), Spot(OVERLAY, at.x, at.y), layer=1) for name, at in self.down.items()]
        return replace(arrangement, pieces=[*arrangement.pieces, *rings])

    def handle(self, given: Input) -> None:
        if isinstance(given, LetGo):
            self.down.clear()
        elif isinstance(given, Touch):
            self.down[given.pointer] = at = given.at / unit_of(self.app.size)
            self.most, self.as_mouse = max(self.most, len(self.down)), not given.finger
            if given.phase == "down":
                self.hit |= {index for index, mark in enumerate(self.marks) if mark.distance_to(at) < MARK * 0.6}
            elif given.phase == "up":
                del self.down[given.pointer]
            self.refresh()
            self.table.come_to_rest()
        super().handle(given)
