"""The view of the board: fitted to it, unless the player has taken over."""

from __future__ import annotations

from math import exp, floor, log

from pygame import Rect, Vector2

from deepseam.table.art.canvas import Box
from deepseam.table.layout.frames import Frame
from deepseam.table.theme import comfort

ZOOM_STEP = 1.03
"""A fitted scale is a power of this, so that a slowly growing board is seldom painted anew."""
LARGEST_FIT, LARGEST_ZOOM = 1.6, 2.8
NOTCH_ZOOM = 1.15
SHARPEN_AFTER = 0.12


def _over_the_board(middle: float, span: float, start: float, length: float) -> float:
    """Slide a view along one axis, so that it shows no bare table while some of the board is cut off."""
    slack, centre = max(0, length - span) / 2, start + length / 2
    return min(centre + slack, max(centre - slack, middle))


class Camera:
    def __init__(self) -> None:
        self.window = Rect(0, 0, 1, 1)
        self.taken_over = False
        self.origin, self.scale = Vector2(), 1.0
        self._goal = Vector2(), 1.0
        self._extent: Box = (0, 0, 1, 1)
        self._scene: Box | None = None
        self._whole = False
        self._unit = 1.0
        self._since_zoom = SHARPEN_AFTER

    @property
    def frame(self) -> Frame:
        return Frame(round(self.origin.x), round(self.origin.y), self.scale, depth=1)

    @property
    def gliding(self) -> bool:
        return (self.origin, self.scale) != self._goal

    @property
    def zooming(self) -> bool:
        return self._since_zoom < SHARPEN_AFTER

    def shows_all(self, within: Rect) -> bool:
        left, top, width, height = self._extent
        board = Rect(self.frame.to_pixels(left, top), (width * self.scale, height * self.scale))
        return within.contains(board)

    def watch(self, extent: Box, window: Rect, unit: float, scene: Box | None = None) -> None:
        """Keep the board, or only the `scene` of play on it, in this part of the screen."""
        self._whole &= scene == self._scene
        self._extent, self.window, self._unit, self._scene = extent, window, unit, scene
        if not self.taken_over:
            self._frame()

    def fit(self) -> None:
        """Show the whole board, until the scene of play moves."""
        self._whole = True
        self._frame()

    def follow(self) -> None:
        """Show the scene of play."""
        self._whole = False
        self._frame()

    def switch(self) -> None:
        """Show the whole board, or the scene of play if the whole is shown already."""
        self._whole = self.taken_over or not self._whole
        self._frame()

    def _frame(self) -> None:
        left, top, width, height = box = self._extent if self._whole else self._scene or self._extent
        scale = self._fitted_scale(box)
        self.taken_over = False
        middle = Vector2(left + width / 2, top + height / 2)
        for axis in (0, 1):
            middle[axis] = _over_the_board(middle[axis], self.window.size[axis] / scale, *self._extent[axis::2])
        self._goal = Vector2(self.window.center) - middle * scale, scale

    def _fitted_scale(self, box: Box) -> float:
        width, height = box[2:]
        room = min(self.window.width / width, self.window.height / height) / self._unit
        return float(ZOOM_STEP ** floor(log(min(LARGEST_FIT, max(room, 0.01)), ZOOM_STEP) + 1e-6) * self._unit)

    def pan(self, by: Vector2) -> None:
        self._steer(self.origin + by, self.scale)
        self.arrive()

    def zoom(self, about: Vector2, factor: float, *, at_once: bool = False) -> None:
        origin, scale = (self.origin, self.scale) if at_once else self._goal
        wanted = min(LARGEST_ZOOM * self._unit, max(self._fitted_scale(self._extent) * 0.7, scale * factor))
        self._steer(about + (origin - about) * wanted / scale, wanted)
        if at_once and wanted != self.scale:
            self._since_zoom = 0
        if at_once:
            self.arrive()

    def _steer(self, origin: Vector2, scale: float) -> None:
        """Head for this view, but never lose the board off the table."""
        left, top, width, height = self._extent
        middle = Vector2(self.window.center)
        slack = Vector2(self.window.size) * 0.3
        origin.x = min(middle.x + slack.x - left * scale, max(middle.x - slack.x - (left + width) * scale, origin.x))
        origin.y = min(middle.y + slack.y - top * scale, max(middle.y - slack.y - (top + height) * scale, origin.y))
        self.taken_over = True
        self._goal = origin, scale

    def arrive(self) -> None:
        self.origin, self.scale = self._goal[0].copy(), self._goal[1]

    def update(self, seconds: float, *, held: bool) -> None:
        """Glide on, unless a piece is held: the board never moves under one."""
        self._since_zoom += seconds
        if held or not self.gliding:
            return
        origin, scale = self._goal
        if scale != self.scale:
            self._since_zoom = 0
        share = 1 if comfort.reduced_motion else 1 - exp(-11 * seconds)
        self.origin += (origin - self.origin) * share
        self.scale += (scale - self.scale) * share
        if self.origin.distance_to(origin) < 1 and abs(self.scale / scale - 1) < 0.002:
            self.arrive()
