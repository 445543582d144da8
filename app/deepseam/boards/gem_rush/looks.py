"""Gem cards, skills and what lies in the tray."""

from __future__ import annotations

from functools import cache

from pygame import Color, Surface
from pygame.transform import average_color

from deepseam.boards.looks import CARD_SHAPE, paint_count
from deepseam.table.art.canvas import Canvas, Look, Point
from deepseam.table.art.looks import Boxed, Sprite
from deepseam.table.art.models import Model
from deepseam.table.art.sprites import has_picture, picture
from deepseam.table.theme import BRASS, CREAM, GOLD, INK

GEM_OFFSET, GEM_DOWN, GEM_SIDE = 0.215, 0.33, 0.42
"""In card widths: how far each of two gems is from the card's middle line and from its top, and how large it is."""
FURNACE = Model("gem_rush/furnace", 136)


def art(name: str) -> str:
    return f"gem_rush/{name}"


def gem_art(gem: str) -> str:
    return art(f"gem-{gem}")


def skill_art(skill: str) -> str:
    return art(f"skill-{skill}") if has_picture(art(f"skill-{skill}")) else art("point-gem")


def card_back(width: float) -> Sprite:
    return Sprite(art("card-back"), width)


@cache
def _tint(gem: str) -> str:
    colour = Color(average_color(picture(gem_art(gem)), consider_alpha=True)[:3])
    return f"#{colour.r:02x}{colour.g:02x}{colour.b:02x}"


class Card(Look, frozen=True):
    """Its gems are at the top, which shows while a hand rests, and a banner of each one's colour hangs below it."""

    gems: tuple[str, ...]
    width: float
    turn: float = 0
    """The angle of the gems, so that they stand upright on a card that does not."""
    showing: float = 1
    """How much of it is not under the next card. The gems keep to that part."""
    picked: bool = False
    """Marked to be discarded."""

    @property
    def size(self) -> tuple[float, float]:
        return self.width, self.width * CARD_SHAPE

    @property
    def gem_places(self) -> list[tuple[float, float, float]]:
        """Each gem's middle and size: side by side, or one above the other where the next card leaves no room."""
        width, count = self.width, len(self.gems)
        if self.showing >= 0.62:
            across = width * min(1, self.showing + 0.05)
            return [
                (across * (0.5 + (2 * index + 1 - count) * GEM_OFFSET), width * GEM_DOWN, across * GEM_SIDE)
                for index in range(count)
            ]
        side = width * min(0.32, self.showing * 0.9)
        return [(width * (self.showing / 2 + 0.02), width * (0.21 + 0.31 * index), side) for index in range(count)]

    def paint(self, canvas: Canvas) -> None:
        width, height = self.size
        canvas.sprite(art("card-face"), width / 2, height / 2, width)
        top = max(y + side / 2 for _x, y, side in self.gem_places) + width * 0.07
        for index, gem in enumerate(self.gems):
            _paint_banner(canvas, gem, width * (0.5 + (2 * index + 1 - len(self.gems)) * 0.19), top)
        for gem, (x, y, side) in zip(self.gems, self.gem_places, strict=True):
            canvas.sprite(gem_art(gem), x, y, side, angle=self.turn)
        if self.picked:
            canvas.rect(canvas.whole, "#8f1d1050", width * 0.07)
            right, low = width * min(0.88, self.showing), width * 0.62
            for start, end in ((width * 0.12, right), (right, width * 0.12)):
                canvas.line(((start, width * 0.1), (end, low)), "#a52a18", width * 0.045)


def _paint_banner(canvas: Canvas, gem: str, x: float, top: float) -> None:
    half, foot = canvas.width * 0.125, canvas.height * 0.86
    corners = [(x - half, top), (x + half, top), (x + half, foot), (x, foot - half), (x - half, foot)]
    canvas.polygon(corners, _tint(gem))
    canvas.polygon([(x, top), *corners[1:4]], "#00000022")
    canvas.line([*corners, corners[0]], "#6b4c1e", canvas.width * 0.012)
    canvas.line(((x - half * 1.25, top), (x + half * 1.25, top)), BRASS, canvas.width * 0.035)


class MiniCard(Look, frozen=True):
    """A card of an open hand, on its mat."""

    gems: tuple[str, ...]
    showing: float = 1

    size = 46, 60

    def paint(self, canvas: Canvas) -> None:
        canvas.rect(canvas.whole, "#3a3148", 5)
        canvas.rect(canvas.inset(1.5), "#fbf4e0", 4)
        across = canvas.width * self.showing
        for index, gem in enumerate(self.gems):
            canvas.sprite(
                gem_art(gem), across / 2 + 0.5, 30 + (2 * index + 1 - len(self.gems)) * 14, min(28, across - 2)
            )


class MoreCards(Look, frozen=True):
    """The rest of a long hand, squared up at its end."""

    width: float
    count: int

    @property
    def size(self) -> tuple[float, float]:
        return self.width, self.width * CARD_SHAPE

    def paint(self, canvas: Canvas) -> None:
        canvas.sprite(art("card-back"), canvas.width / 2, canvas.height / 2, self.width)
        canvas.rect((8, 14, self.width - 16, 50), "#1d150fe0", 25)
        canvas.text(f"+{self.count}", (12, 16, self.width - 52, 46), 28, CREAM, "bold")
        canvas.sprite("table/icon-next", self.width - 28, 39, 26, tint=GOLD)


class Scaled(Look, frozen=True):
    look: Look
    zoom: float

    @property
    def size(self) -> tuple[float, float]:
        return self.look.size[0] * self.zoom, self.look.size[1] * self.zoom

    def paint(self, canvas: Canvas) -> None:
        canvas.look(self.look, canvas.width / 2, canvas.height / 2, zoom=self.zoom)


class Seeking(Boxed, frozen=True):
    """The shovel, over the gems that a dig looks for."""

    gems: tuple[str, ...]

    def paint(self, canvas: Canvas) -> None:
        middle, side = self.width / 2, 0.84 * self.width / max(2, len(self.gems))
        canvas.rect(canvas.inset(middle * 0.08), "#c99f4e", middle)
        canvas.material("table/paper", canvas.inset(middle * 0.14), middle)
        canvas.sprite(art("symbol-dig"), middle, self.height * 0.33, middle * 1.1)
        for index, gem in enumerate(self.gems):
            canvas.sprite(gem_art(gem), middle + (index - (len(self.gems) - 1) / 2) * side, self.height * 0.68, side)


class SkillCard(Look, frozen=True):
    skill: str
    title: str
    words: str

    size = 300, 420
    points = 24

    def paint(self, canvas: Canvas) -> None:
        canvas.sprite(art("skill-card"), 150, 210, 300)
        canvas.sprite(skill_art(self.skill), 150, 106, 135)
        canvas.text(self.title, (24, 188, 252, 42), 32, INK, "title")
        canvas.text(self.words, (22, 226, 256, 162), self.points, INK)


class Token(Boxed, frozen=True):
    """A gem or a number on a round counter."""

    gem: str = ""
    number: int = 0

    def paint(self, canvas: Canvas) -> None:
        middle = self.width / 2
        canvas.circle(middle, middle, middle, "#4a3212")
        canvas.circle(middle, middle, middle - 1, "#c99f4e")
        canvas.material("table/paper", canvas.inset(4), middle)
        if self.gem:
            canvas.sprite(gem_art(self.gem), middle, middle, self.width * 0.68)
        else:
            canvas.text(str(self.number), canvas.inset(2), self.width * 0.52, INK, "bold")


class OwnGem(Look, frozen=True):
    """A seat's own gem, in a setting."""

    gem: str

    size = 38, 38

    def paint(self, canvas: Canvas) -> None:
        canvas.circle(19, 19, 19, BRASS)
        canvas.circle(19, 19, 17, "#fbf4e0")
        canvas.sprite(gem_art(self.gem), 19, 19, 28)


class Score(Look, frozen=True):
    points: int

    size = 84, 56

    def paint(self, canvas: Canvas) -> None:
        canvas.hollow((1, 3, 81, 49), 24)
        canvas.sprite(art("point-gem"), 22, 29, 32)
        canvas.text(str(self.points), (38, 4, 43, 47), 32, INK, "bold")


class Hollow(Boxed, frozen=True):
    """A dark dish in a mat, for the gems that count its points."""

    def paint(self, canvas: Canvas) -> None:
        canvas.rect(canvas.whole, "#fffaf0", 16)
        canvas.rect((0, 0, self.width, self.height - 1.5), "#1e1620", 16)
        canvas.rect((2, 4, self.width - 3, self.height - 6), "#41344a", 14)


class Steps(Boxed, frozen=True):
    """A hollow for each step of the turn, with an arrow in those that are left."""

    left: int
    most: int

    def paint(self, canvas: Canvas) -> None:
        pitch, y = min(56, self.width / self.most), self.height / 2
        side = min(46, pitch - 2)
        for index in range(self.most):
            x = self.width / 2 + (index - (self.most - 1) / 2) * pitch
            canvas.circle(x, y, side / 2, "#00000040")
            canvas.circle(x, y, side / 2, "#b8904a90", 1.5)
            if index < self.left:
                canvas.sprite(art("type-movement"), x, y, side)


class RaceBoard(Boxed, frozen=True):
    """A wooden peg board, with a groove from nothing to the target for each score and the best score above them."""

    lanes: tuple[tuple[int, str], ...]
    """Each one's points and colour."""
    length: int
    tally: str

    @staticmethod
    def height_for(lanes: int) -> float:
        return 50 + min(136, 34 * lanes)

    @property
    def pitch(self) -> float:
        return (self.height - 50) / len(self.lanes)

    def _along(self, points: int) -> float:
        return 22 + (self.width - 44) * min(1, points / self.length)

    def peg(self, lane: int) -> tuple[float, float]:
        return self._along(self.lanes[lane][0]), 41 + (lane + 0.5) * self.pitch

    def paint(self, canvas: Canvas) -> None:
        canvas.rect(canvas.whole, "#24140a", 12)
        face = 0, 0, self.width, self.height - 4
        canvas.material("table/wood", face, 12)
        canvas.rect(face, "#c8863a38", 12)
        canvas.rect(face, "#e8c07850", 12, 1.5)
        canvas.sprite(art("point-gem"), 22, 22, 26)
        canvas.text(self.tally, (34, 4, self.width - 44, 36), 26, CREAM, "bold", "right")
        for lane, (_points, colour) in enumerate(self.lanes):
            x, y = self.peg(lane)
            canvas.rect((14, y - 5, self.width - 28, 12), "#ffe9c040", 6)
            canvas.rect((14, y - 6, self.width - 28, 12), "#160c05", 6)
            canvas.rect((16, y - 4, x - 12, 8), colour, 4)
            for notch in range(5, self.length, 5 * (1 + self.length // 100)):
                canvas.circle(self._along(notch), y, 1.8, "#f6ecd490")
        canvas.rect((self._along(self.length) - 2, 43, 4, self.height - 54), GOLD, 2)


class Furnace(Look, frozen=True):
    owed: int
    """The cards that it wants now."""
    burning: bool = False

    @property
    def size(self) -> tuple[float, float]:
        return FURNACE.size

    def paint(self, canvas: Canvas) -> None:
        model = Model(art("furnace-blazing"), FURNACE.width) if self.owed or self.burning else FURNACE
        canvas.look(model, canvas.width / 2, canvas.height / 2)
        if self.owed:
            paint_count(canvas, canvas.width - 22, 26, self.owed)

    def shadow(self, scale: float, angle: float) -> tuple[Surface, Point] | None:
        return FURNACE.shadow(scale, angle)
