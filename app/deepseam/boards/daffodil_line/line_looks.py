"""The map, and the line itself: its bed, its canals and its rails."""

from __future__ import annotations

from collections.abc import Sequence
from math import dist
from random import Random

from pygame import FRect, Vector2

from deepseam.boards.daffodil_line.line_plan import HALF_WIDTH, Path, evenly, length
from deepseam.boards.daffodil_line.looks import art
from deepseam.table.art.canvas import Box, Canvas, Point
from deepseam.table.art.looks import Boxed

_NATURE = {
    "daffodil": ("tree", "tree", "tree", "blossom", "daffodils", "daffodils", "daffodils", "sheep"),
    "snowdon": ("pines", "pines", "pines", "tree", "sheep", "rocks"),
}
_SLEEPER_PITCH = 10


def beside(path: Sequence[Point], by: float) -> list[Point]:
    """The course that runs alongside."""
    points = []
    for index, point in enumerate(path):
        ahead = Vector2(path[min(index + 1, len(path) - 1)]) - path[max(index - 1, 0)]
        moved = point + ahead.normalize().rotate(90) * by if ahead else Vector2(point)
        points.append((moved.x, moved.y))
    return points


def _paint_band(canvas: Canvas, path: Sequence[Point], half: float, colour: str) -> None:
    """With square ends, a little long, so that it meets the next without a seam."""
    first, last = Vector2(path[0]).move_towards(path[1], -0.7), Vector2(path[-1]).move_towards(path[-2], -0.7)
    longer = [(first.x, first.y), *path[1:-1], (last.x, last.y)]
    canvas.polygon(beside(longer, half) + beside(longer, -half)[::-1], colour)


def _sleepers(path: Path) -> list[tuple[Point, Point]]:
    count = max(1, round(length(path) / _SLEEPER_PITCH))
    steps = evenly(path, 2 * count)
    return list(zip(beside(steps, 10.5)[1::2], beside(steps, -10.5)[1::2], strict=True))


def _paint_bed(canvas: Canvas, path: Path) -> None:
    """Bare earth, marked out for sleepers and rails."""
    _paint_band(canvas, path, 12.5, "#cfab70")
    for ends in _sleepers(path):
        canvas.line(ends, "#c09a5e", 4)
    for side in (-6, 6):
        _paint_band(canvas, beside(path, side), 0.7, "#ecd9ac")


class Countryside(Boxed, frozen=True):
    """The board: fields, the stations' ground and the bed of the whole line, with trees wherever there is room."""

    scenario: str
    line: Path
    villages: tuple[Box, ...]

    def paint(self, canvas: Canvas) -> None:
        face = canvas.whole
        canvas.picture(art(f"map-{self.scenario}"), face, 12)
        for left, top, width, height in self.villages:
            for spread in (0, 4, 8):
                ground = left - 6 + spread, top + 22 + spread, width + 12 - 2 * spread, height - 44 - spread
                canvas.rect(ground, "#f0ecb838", 30 - spread)
        runs = [self.line[start : start + 25] for start in range(0, len(self.line) - 1, 24)]
        for colour, width in (("#5f7c38", 33), ("#96733f", 29), ("#cfab70", 24)):
            for run in runs:
                canvas.line(run, colour, width)
        x, y = self.line[-1]
        ahead = 9 if x > self.line[-2][0] else -9
        canvas.rect((x + ahead - 5, y - 14, 10, 28), "#5a1710", 3)
        canvas.rect((x + ahead - 4, y - 13, 7, 25), "#c8321a", 2)
        for x, y, kind, size in self._plants():
            canvas.sprite(art(f"nature-{kind}"), x, y, size)
        canvas.rect(face, "#efe3c2", 12, 4)

    def _plants(self) -> list[tuple[float, float, str, float]]:
        """From the back to the front."""
        luck, plants = Random(7), list[tuple[float, float, str, float]]()
        villages = [FRect(box).inflate(30, 34) for box in self.villages]
        for _ in range(round(self.width * self.height / 1100)):
            x, y = luck.uniform(24, self.width - 24), luck.uniform(26, self.height - 30)
            taken = any(village.collidepoint(x, y) for village in villages)
            if taken or any(dist((x, y), plant[:2]) < 34 for plant in plants):
                continue
            room = min(dist((x, y - 6), point) for point in self.line[::2])
            if self.scenario == "snowdon" and room > 70 and y < self.height / 2:
                plants.append((x, y - 14, "peak", 116))
            elif room > 54:
                plants.append((x, y, luck.choice(_NATURE[self.scenario]), luck.uniform(40, 54)))
        return sorted(plants, key=lambda plant: plant[1] + plant[3] / 3)


class Stretch(Boxed, frozen=True):
    """What lies on a length of the line's bed."""

    path: Path
    laid: bool
    canal: bool = False
    water: float = 0
    """How full a canal is, from 0 to 1."""
    platform: bool = False

    def paint(self, canvas: Canvas) -> None:
        if self.canal:
            self._paint_canal(canvas)
        if self.platform:
            _paint_band(canvas, self.path, HALF_WIDTH, "#77705f")
            _paint_band(canvas, self.path, HALF_WIDTH - 1.2, "#e4dcc6")
        if self.laid:
            self._paint_rails(canvas)
        elif not self.canal:
            _paint_bed(canvas, self.path)

    def _paint_canal(self, canvas: Canvas) -> None:
        _paint_band(canvas, self.path, HALF_WIDTH, "#5a5448")
        _paint_band(canvas, self.path, HALF_WIDTH - 1.2, "#cfc7b0")
        _paint_band(canvas, self.path, 14, "#6b5236" if self.water else "#b79865")
        luck = Random(round(self.width * self.height))
        for side in (-10, -4, 4, 10):
            for x, y in beside(self.path, side)[1:-1]:
                if luck.random() > 0.35 + self.water / 2:
                    canvas.sprite(art("rubble-1"), x, y, luck.uniform(6, 9))
        if self.water:
            half = 2 + 12 * self.water
            _paint_band(canvas, self.path, half, "#2f7fb0")
            _paint_band(canvas, self.path, half * 0.72, "#58b0dc")
            for index in range(1, len(self.path) - 1):
                x, y = beside(self.path, luck.uniform(-0.75, 0.75) * half)[index]
                if index % 5 == 2:
                    canvas.circle(x, y, 2.8, "#4e9140")
                else:
                    canvas.line([(x - 3, y), (x - 1, y - 1), (x + 1, y), (x + 3, y - 1)], "#b4e2f4", 1)

    def _paint_rails(self, canvas: Canvas) -> None:
        _paint_band(canvas, self.path, 14, "#b5aa96")
        for ends in _sleepers(self.path):
            canvas.line(ends, "#5e3c20", 4.6)
        for side in (-6, 6):
            _paint_band(canvas, beside(self.path, side), 2.1, "#33363c")
            _paint_band(canvas, beside(self.path, side - 0.3), 1.1, "#eef2f6")
