"""Looks that any screen can use."""

from __future__ import annotations

from typing import ClassVar, Literal

import pygame
from pygame import Surface, Vector2

from deepseam.table.art import text
from deepseam.table.art.canvas import Align, Canvas, Look, Point, Wrapper
from deepseam.table.art.sprites import picture
from deepseam.table.theme import BRASS, CREAM, GOLD, INK, NIGHT, TEXT, comfort


class Boxed(Look, frozen=True):
    """A look whose first two fields are its size."""

    width: float
    height: float

    @property
    def size(self) -> tuple[float, float]:
        return self.width, self.height


class Sprite(Look, frozen=True):
    """A baked picture, in its own proportions."""

    name: str
    width: float
    alpha: float = 1

    @property
    def size(self) -> tuple[float, float]:
        natural = picture(self.name).size
        return self.width, self.width * natural[1] / natural[0]

    def paint(self, canvas: Canvas) -> None:
        canvas.sprite(self.name, canvas.width / 2, canvas.height / 2, self.width, alpha=self.alpha)


class Picture(Boxed, frozen=True):
    """A baked picture cropped to a box."""

    name: str
    radius: float = 0

    def paint(self, canvas: Canvas) -> None:
        canvas.picture(self.name, canvas.whole, self.radius)


class Label(Boxed, frozen=True):
    words: str
    points: float = TEXT
    colour: str = CREAM
    face: text.Face = "text"
    align: Align = "centre"
    top: bool = False
    minor: bool = False
    name: bool = False
    outline: str | None = None

    def paint(self, canvas: Canvas) -> None:
        canvas.text(
            self.words,
            canvas.inset(2) if self.outline else canvas.whole,
            self.points,
            self.colour,
            self.face,
            self.align,
            top=self.top,
            minor=self.minor,
            name=self.name,
            outline=self.outline,
        )


class Plate(Boxed, frozen=True):
    """Something to put things on: a sheet of card, a dark plaque with a brass edge, or a dip in the felt."""

    kind: Literal["card", "plaque", "well"] = "card"
    radius: float = 14

    def paint(self, canvas: Canvas) -> None:
        paint_plate(canvas, self.kind, self.radius)


def paint_plate(canvas: Canvas, kind: Literal["card", "plaque", "well"], radius: float = 14) -> None:
    if kind == "card":
        canvas.rect(canvas.whole, "#9a8560", radius)
        canvas.material("table/paper", (0, 0, canvas.width, canvas.height - 3), radius)
    elif kind == "plaque":
        canvas.rect(canvas.whole, BRASS, radius)
        canvas.rect(canvas.inset(2.5), NIGHT, radius - 2.5)
    else:
        canvas.material("table/felt", canvas.whole, radius)
        canvas.rect(canvas.whole, "#070f0cb8", radius)
        canvas.rect(canvas.whole, "#b8904a60", radius, 1.5)


class LinedTray(Boxed, frozen=True):
    """Wood, lined with felt, with a line of brass between them."""

    rim: float = 16

    def paint(self, canvas: Canvas) -> None:
        canvas.rect(canvas.whole, "#9a6c3c", 22)
        canvas.rect((1.5, 1.5, self.width - 1.5, self.height - 1.5), "#6a4222", 22)
        canvas.rect(canvas.inset(self.rim - 2), BRASS, 12)
        left, top, width, height = lining = canvas.inset(self.rim)
        canvas.material("table/felt", lining, 10)
        for depth in (3, 6, 10):
            canvas.rect((left, top, width, depth), "#00000022", depth / 2)
            canvas.rect((left, top, depth, height), "#00000022", depth / 2)


class Lamplight(Boxed, frozen=True):
    """A warm pool on the cloth."""

    def paint(self, canvas: Canvas) -> None:
        glow = Canvas(64, 64, 1)
        for radius in range(31, 4, -1):
            glow.circle(32, 32, radius, "#ffd98a06")
        canvas.paste(pygame.transform.smoothscale(glow.surface, canvas.surface.size), self.width / 2, self.height / 2)


class Button(Boxed, frozen=True):
    """Brass, with words, an icon or both. A `chosen` one is pressed in."""

    words: str = ""
    icon: str = ""
    enabled: bool = True
    chosen: bool = False
    points: float = 26

    def paint(self, canvas: Canvas) -> None:
        width, height = self.size
        radius = min(height / 2, 30)
        face = (0, 0, width, height - 4)
        ink = GOLD if self.chosen else INK if self.enabled else "#c4b294"
        canvas.rect(canvas.whole, "#5c3f16" if self.enabled else "#231910", radius)
        if self.enabled and not self.chosen:
            canvas.picture("table/brass", face, radius, stretch=True)
            canvas.rect(face, "#fff6d070", radius, 1.5)
        else:
            canvas.rect(face, NIGHT if self.chosen else "#3d2f21", radius)
            canvas.rect(face, GOLD if self.chosen else "#5a4730", radius, 2.5 if self.chosen else 1.5)
        left, side = 10.0, min(38, height * 0.58)
        if self.icon:
            x = 16 + side / 2 if self.words else width / 2
            canvas.sprite(f"table/icon-{self.icon}", x, face[3] / 2, side, side, tint=ink)
            left = 20 + side
        canvas.text(self.words, (left, 1, width - left - 10, height - 6), self.points, ink, "bold")


class Slot(Boxed, frozen=True):
    """A lit, dashed space where something can go."""

    radius: float = 8

    def paint(self, canvas: Canvas) -> None:
        canvas.rect(canvas.inset(3), "#ffe9a038", self.radius)
        gap = 3 + self.radius
        corners = [Vector2(4, 4), Vector2(self.width - 4, 4), Vector2(self.size) - (4, 4), Vector2(4, self.height - 4)]
        for index, end in enumerate(corners):
            start = corners[index - 1]
            start, end = start.move_towards(end, gap / 2), end.move_towards(start, gap / 2)
            dashes = 2 * max(1, round(start.distance_to(end) / 30)) + 1
            for dash in range(0, dashes, 2):
                a, b = start.lerp(end, dash / dashes), start.lerp(end, (dash + 1) / dashes)
                canvas.line([(a.x, a.y), (b.x, b.y)], GOLD, 2.5)


class Ring(Look, frozen=True):
    """A lit, round place where something can go."""

    is_round: ClassVar[bool] = True
    width: float
    colour: str = GOLD

    @property
    def size(self) -> tuple[float, float]:
        return self.width, self.width

    def paint(self, canvas: Canvas) -> None:
        middle = self.width / 2
        canvas.circle(middle, middle, middle * 0.84, "#fff3c060")
        canvas.circle(middle, middle, middle * 0.88, "#2b1b0ec0", middle * 0.22)
        canvas.circle(middle, middle, middle * 0.84, self.colour, middle * 0.14)


class Outline(Boxed, frozen=True):
    colour: str = GOLD
    radius: float = 10
    line: float = 4

    def paint(self, canvas: Canvas) -> None:
        canvas.rect(canvas.whole, self.colour, self.radius, self.line)


class Faint(Wrapper, frozen=True):
    """Another look, half seen."""

    alpha: float = 0.6

    thickness = 0

    def shadow(self, scale: float, angle: float) -> tuple[Surface, Point] | None:
        if not (cast := self.look.shadow(scale, angle)):
            return None
        faded = cast[0].copy()
        faded.fill((255, 255, 255, round(255 * self.alpha)), special_flags=pygame.BLEND_RGBA_MULT)
        return faded, cast[1]

    def paint(self, canvas: Canvas) -> None:
        self.look.paint(canvas)
        canvas.surface.fill((255, 255, 255, round(255 * self.alpha)), special_flags=pygame.BLEND_RGBA_MULT)


class Zoomed(Wrapper, frozen=True):
    """Another look, larger or smaller."""

    zoom: float

    @property
    def thickness(self) -> float:
        return self.look.thickness * self.zoom

    def shadow(self, scale: float, angle: float) -> tuple[Surface, Point] | None:
        return self.look.shadow(scale * self.zoom, angle)

    @property
    def size(self) -> tuple[float, float]:
        return self.look.size[0] * self.zoom, self.look.size[1] * self.zoom

    def paint(self, canvas: Canvas) -> None:
        canvas.look(self.look, canvas.width / 2, canvas.height / 2, zoom=self.zoom)


class Banner(Look, frozen=True):
    words: str
    icon: str = ""
    widest: float = 860
    height: float = 112
    fills: bool = False
    """Whether it is as wide as it may be, to hide what lies under it."""

    @property
    def size(self) -> tuple[float, float]:
        needed = text.width_of(self.words, 40, "title") + (180 if self.icon else 90)
        return self.widest if self.fills else min(860, self.widest, needed), self.height

    def paint(self, canvas: Canvas) -> None:
        paint_plate(canvas, "plaque", 26)
        left = self.height if self.icon else 24
        if self.icon:
            canvas.sprite(self.icon, self.height * 0.57, self.height / 2, self.height * 0.72, self.height * 0.75)
        canvas.text(self.words, (left, 4, canvas.width - left - 24, self.height - 8), 40, GOLD, "title")


class Closeup(Look, frozen=True):
    """A piece enlarged, and what it is."""

    look: Look | None
    words: str

    @property
    def _zoom(self) -> float:
        return min(3.2, 460 / self.look.size[0], 460 / self.look.size[1]) if self.look else 0

    @property
    def _picture_height(self) -> float:
        return self.look.size[1] * self._zoom + 16 if self.look else 0

    @property
    def size(self) -> tuple[float, float]:
        width = 520 if self.words or not self.look else self.look.size[0] * self._zoom + 40
        words = text.height_of(self.words, 480, 27 * comfort.text_size) + 12 if self.words else 0
        return width, self._picture_height + words + 28

    def paint(self, canvas: Canvas) -> None:
        paint_plate(canvas, "plaque", 20)
        top = self._picture_height + 18
        if self.look:
            canvas.look(self.look, canvas.width / 2, top / 2 + 3, zoom=self._zoom)
        canvas.text(self.words, (20, top, canvas.width - 40, canvas.height - top - 14), 27, CREAM)
