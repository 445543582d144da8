"""The cover that hides the table while the screen is passed. It is drawn from the seats alone, never from a view."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from deepseam.boards.board import names_of
from deepseam.language import _
from deepseam.match import Seat
from deepseam.scenes.app import App
from deepseam.scenes.page import Page
from deepseam.scenes.scene import Scene
from deepseam.table.art.looks import Sprite
from deepseam.table.layout import flow
from deepseam.table.layout.arrangement import Arrangement
from deepseam.table.layout.flow import centred


class CoverScene(Scene):
    def __init__(self, app: App, seats: Sequence[Seat], seat: int, facing: int, then: Callable[[bool], None]) -> None:
        """`then` is told whether the hand is to be shown."""
        super().__init__(app)
        self.seat, self.name = seats[seat], names_of(seats)[seat]
        self.facing, self.then = facing, then

    def lay_out(self) -> Arrangement:
        page = Page(self.app.size, self.facing, flat=self.app.settings.table_mode)
        page.dialog(900, 720)
        badge, heading, advice, show, back = flow.column(page.body, (190, 130, 60, 96, page.button_height), 20)
        page.put("badge", Sprite(f"table/badge-{self.seat.colour}", 170), badge.center, height=6)
        call = _("For {name}'s eyes only") if self.app.settings.table_mode else _("Pass the screen to {name}")
        page.title("heading", call.format(name=self.name), heading, 52)
        page.words("advice", _("Everyone else: look away."), advice, 30)
        page.button("show", _("Show my hand"), centred(show, 520, 96), lambda: self._lift(True), "eye", points=36)
        page.button("back", _("Back to the table"), centred(back, 400, back.height), lambda: self._lift(False))
        return page.arrangement()

    def _lift(self, show: bool) -> None:
        self.then(show)
        self.app.pop()
