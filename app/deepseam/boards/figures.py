"""The seats' miniatures and portraits."""

from __future__ import annotations

from typing import Literal, Self, get_args

from msgspec.structs import replace
from pygame import Color, Surface, Vector2

from deepseam.match.seats import Character, Colour, Seat
from deepseam.table.art.canvas import Canvas, Look, Point, round_corners
from deepseam.table.art.models import Model, Standing, baked, width_at
from deepseam.table.model.pieces import Spot
from deepseam.table.theme import BRASS, SEAT_COLOURS

Cast = Literal["miner", "dwarf", "caver", "guard", "labourer", "surveyor"]
CASTS: tuple[Cast, ...] = get_args(Cast)
Stance = Literal["standing", "cheering", "lying"]
CHARACTER_NAMES: dict[Character, str] = {
    "ida": "Ida",
    "bram": "Bram",
    "mei": "Mei",
    "kofi": "Kofi",
    "asha": "Asha",
    "pip": "Pip",
    "rosa": "Rosa",
}

# In the sculpts' units.
SPAN = 1.6
"""What a figure's width stands for: it holds any tool at any heading."""
BADGE, BADGE_BELOW = 0.5, 0.27
"""The size of the seat's badge on the base, and how far its middle is below the ground point."""
LARGEST_BADGE, LEAST_BADGE_PIXELS = 0.7, 24


class Figure(Standing, frozen=True, kw_only=True):
    cast: Cast
    character: Character
    colour: Colour
    width: float
    stance: Stance = "standing"

    @property
    def _scale(self) -> float:
        return self.width / SPAN

    @property
    def _model(self) -> Model:
        name = f"figures/{self.cast}-{self.character}" + ("" if self.stance == "standing" else f"-{self.stance}")
        return Model(name, width_at(name, self._scale), SEAT_COLOURS[self.colour], self.heading)

    @property
    def size(self) -> tuple[float, float]:
        record = baked(self._model.name)
        x, y = (side / record.pixels for side in record.ground)
        span = 2 * max(x, record.size[0] / record.pixels - x) if self.is_lying else SPAN
        return span * self._scale, (y + BADGE_BELOW + BADGE / 2) * self._scale

    @property
    def baked_width(self) -> float:
        """The width, in pixels, at which its picture is shown as it was baked."""
        return SPAN * baked(self._model.name).pixels

    @property
    def foot(self) -> float:
        return self.size[1] / 2 - (BADGE_BELOW + BADGE / 2) * self._scale

    @property
    def is_lying(self) -> bool:
        return self.stance == "lying"

    def facing(self, heading: float) -> Self:
        return self if self.is_lying else replace(self, heading=heading, stance="standing")

    def paint(self, canvas: Canvas) -> None:
        model = self._model
        across, down = model.offset()
        canvas.look(model, canvas.width / 2 - across, canvas.height / 2 + self.foot - down)
        badge = min(max(BADGE * self._scale, LEAST_BADGE_PIXELS / canvas.scale), LARGEST_BADGE * self._scale)
        canvas.sprite(f"table/badge-{self.colour}", canvas.width / 2, canvas.height - badge / 2, badge)

    def shadow(self, scale: float, angle: float) -> tuple[Surface, Point] | None:
        model, quarter = self._model, round(angle / 90) * 90
        if abs(angle - quarter) < 10:  # It only leans as it hops.
            angle = quarter
        if not (cast := model.shadow(scale, angle)):
            return None
        image, offset = cast
        x, y = (Vector2(0, self.foot) - model.offset()).rotate(angle) * scale + offset
        return image, (x, y)


def figure_look(
    cast: Cast, seat: Seat, width: float, *, heading: float = 0, lying: bool = False, cheering: bool = False
) -> Figure:
    """Its base is about 0.7 of `width` across, and it is 1.2 to 1.65 times as tall. Only cavers lie down."""
    if lying and cast != "caver":
        raise ValueError(f"No {cast} has been modelled lying down.")
    stance: Stance = "lying" if lying else "cheering" if cheering else "standing"
    return Figure(cast=cast, character=seat.figure, colour=seat.colour, width=width, heading=heading, stance=stance)


def standing_at(spot: Spot, look: Standing, side: float = 0) -> Spot:
    """Where a figure's piece goes, for its base to be on a spot and its head away from that side of the table."""
    x, y = Vector2(0, -look.foot).rotate(side)
    return Spot(spot.frame, spot.x + x, spot.y + y, side)


class Face(Look, frozen=True):
    """A character's portrait in a round brass frame, with the seat's badge."""

    is_round = True

    character: Character
    colour: Colour
    width: float
    badged: bool = True

    @property
    def size(self) -> tuple[float, float]:
        return self.width, self.width

    def paint(self, canvas: Canvas) -> None:
        name, middle, colour = f"figures/face-{self.character}", self.width / 2, SEAT_COLOURS[self.colour]
        bust = Model(name, width_at(name, self.width * 0.82), colour)
        across, down = bust.offset()
        backdrop = Color(colour).lerp("#6f7f86" if self.colour == "white" else "#fff3d8", 0.55)
        canvas.surface.fill(backdrop)
        canvas.look(bust, middle - across, self.width * 0.47 - down)
        round_corners(canvas.surface, middle * canvas.scale)
        canvas.circle(middle, middle, middle, colour, self.width * 0.065)
        canvas.circle(middle, middle, middle, BRASS, self.width * 0.025)
        if self.badged:
            canvas.sprite(f"table/badge-{self.colour}", self.width * 0.82, self.width * 0.82, self.width * 0.36)
