"""What lies in the opened box: a card for each preset, the head starts, and a note on the components."""

from __future__ import annotations

from deepseam.scenes.menus.picker import paint_tick
from deepseam.table.art import text
from deepseam.table.art.canvas import Box, Canvas, Look
from deepseam.table.art.looks import Boxed, paint_plate
from deepseam.table.art.sprites import picture
from deepseam.table.theme import BRASS, CREAM, FADED_INK, GOLD, INK, TEXT

GREEN = "#1c6637"
CHANGED_INK = "#8a2f12"


def _paint_fitted(canvas: Canvas, name: str, box: Box) -> None:
    width, height = picture(name).size
    zoom = min(box[2] / width, box[3] / height)
    canvas.sprite(name, box[0] + box[2] / 2, box[1] + box[3] / 2, width * zoom)


def _paint_window(canvas: Canvas, name: str, box: Box) -> None:
    """An illustration fills it, and a piece lies in it on felt."""
    if picture(name).get_at((2, 2)).a == 255:
        canvas.picture(name, box, 8)
    else:
        canvas.material("table/felt", box, 8)
        _paint_fitted(canvas, name, (box[0] + 10, box[1] + 10, box[2] - 20, box[3] - 20))
    canvas.rect(box, "#5c3f16", 8, 2)


class PresetCard(Boxed, frozen=True):
    """Its picture is beside its words on a wide card, and over them on an upright one."""

    title: str
    about: str
    picture: str
    chosen: bool
    changed: bool
    """Whether `about` tells of changed details."""

    def paint(self, canvas: Canvas) -> None:
        paint_plate(canvas, "card", 16)
        width, height = self.size
        if width > 2 * height:
            side = min(height - 27, width * 0.26)
            _paint_window(canvas, self.picture, (12, 12, side, height - 27))
            self._paint_words(canvas, (side + 30, 6, width - side - 96, height - 15))
            paint_tick(canvas, width - 38, height / 2, ticked=self.chosen)
        else:
            window = height - 80 - max(96, text.height_of(self.about, width - 28, TEXT))
            if window > 50:
                _paint_window(canvas, self.picture, (12, 12, width - 24, window))
            top = window + 14 if window > 50 else 8
            self._paint_words(canvas, (14, top, width - 28, height - top - 8), from_top=True)
            if self.chosen:
                paint_tick(canvas, width - 34, 34, ticked=True)
        if self.chosen:
            canvas.rect(canvas.whole, GREEN, 16, 5)

    def _paint_words(self, canvas: Canvas, box: Box, *, from_top: bool = False) -> None:
        left, top, width, height = box
        size = 26 if text.height_of(self.about, width, 26) < height - 60 and not from_top else TEXT
        about = min(height - 48, text.height_of(self.about, width, size) + 6)
        if not from_top:
            top += (height - 48 - about) / 2
        canvas.text(self.title, (left, top, width, 48), 38, INK, "title", "left")
        ink = CHANGED_INK if self.changed else FADED_INK
        canvas.text(self.about, (left, top + 46, width, about + 2), size, ink, align="left", top=from_top)


class Heap(Look, frozen=True):
    """A few of one piece, overlapping."""

    picture: str
    count: int

    @property
    def size(self) -> tuple[float, float]:
        return 100, 84

    def paint(self, canvas: Canvas) -> None:
        for index in range(self.count):
            along = index - (self.count - 1) / 2
            _paint_fitted(canvas, self.picture, (22 + 21 * along, 20 - 12 * (index % 2), 56, 56))


class HeadStartTray(Boxed, frozen=True):
    """The pieces that a head start is made of, and the badge of each seat that has one, with how many."""

    words: str
    picture: str
    given: tuple[tuple[str, int], ...]

    def paint(self, canvas: Canvas) -> None:
        paint_plate(canvas, "well", 14)
        canvas.rect(canvas.whole, BRASS, 14, 2)
        middle = self.height / 2
        canvas.look(Heap(self.picture, 3), 54, middle, zoom=min(1, self.height / 90))
        pitch = min(100, (self.width - 116) / max(1, len(self.given)))
        start = self.width - 8 - pitch * len(self.given)
        if start - 112 > text.width_of(self.words, 28, "title"):
            canvas.text(self.words, (108, 2, start - 112, self.height - 4), 32, GOLD, "title", "left")
        if not self.given:
            canvas.sprite("table/icon-plus", self.width - 38, middle, 34, tint=GOLD)
        for index, (colour, amount) in enumerate(self.given):
            left, badge = start + pitch * index, f"table/badge-{colour}"
            if pitch < 96:
                canvas.sprite(badge, left + pitch / 2, middle - 15, 32)
                canvas.text(str(amount), (left, middle, pitch, 32), TEXT, CREAM, "bold")
            else:
                canvas.sprite(badge, left + 21, middle, 42)
                canvas.text(f"+{amount}", (left + 44, 4, pitch - 44, self.height - 8), 26, CREAM, "bold", "left")
