"""The cover that hides the table while the screen is passed. It is drawn from the seats alone, never from a view."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from deepseam.boards.board import names_of
from deepseam.language import _
from deepseam.match import Seat
from deepseam.scenes.app import App
from deepseam.scenes.scene import Scene
from deepseam.table.art.looks import Button, Label, Plate, Sprite
from deepseam.table.layout.arrangement import Arrangement
from deepseam.table.layout.frames import Frame
from deepseam.table.layout.screen import scale_to_fit, screen_frames, unit_of
from deepseam.table.model.moves import Control
from deepseam.table.model.pieces import PANEL, Piece, Spot
from deepseam.table.theme import GOLD


class CoverScene(Scene):
    def __init__(self, app: App, seats: Sequence[Seat], seat: int, facing: float, then: Callable[[bool], None]) -> None:
        """`then` is told whether the hand is to be shown."""
        super().__init__(app)
        self.seat, self.name = seats[seat], names_of(seats)[seat]
        self.facing, self.then = facing, then

    def lay_out(self) -> Arrangement:
        width, height = self.app.size
        panel = Frame.around(
            (width / 2, height / 2),
            (900, 700),
            min(unit_of(self.app.size), scale_to_fit(self.app.size, (920, 920))),
            self.facing,
            6,
        )
        heading = _("Pass the screen to {name}").format(name=self.name)
        pieces = [
            Piece("sheet", Plate(900, 700, "plaque", 30), Spot(PANEL, 450, 350), height=12),
            Piece("badge", Sprite(f"table/badge-{self.seat.colour}", 170), Spot(PANEL, 450, 140), height=6),
            Piece("heading", Label(820, 130, heading, 52, GOLD, "title"), Spot(PANEL, 450, 305), height=0),
            Piece("advice", Label(820, 50, _("Everyone else: look away."), 30), Spot(PANEL, 450, 400), height=0),
            Piece("show", Button(520, 96, _("Show my hand"), "eye", points=36), Spot(PANEL, 450, 510), glow=""),
            Piece("back", Button(400, 64, _("Back to the table")), Spot(PANEL, 450, 622), glow=""),
        ]
        controls = [
            Control(piece="show", tap=lambda: self._lift(True)),
            Control(piece="back", tap=lambda: self._lift(False)),
        ]
        return Arrangement(pieces=pieces, controls=controls, frames=screen_frames(self.app.size) | {PANEL: panel})

    def _lift(self, show: bool) -> None:
        self.then(show)
        self.app.pop()
