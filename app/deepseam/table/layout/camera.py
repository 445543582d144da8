"""The view of the board: fitted to it, unless the player has taken over."""

from __future__ import annotations

from collections.abc import Sequence
from math import exp, floor, log

from pygame import FRect, Rect, Vector2

from deepseam.table.art.canvas import Box
from deepseam.table.layout.arrangement import BoardView
from deepseam.table.layout.frames import Frame
from deepseam.table.layout.screen import BOTTOM, LEFT, RIGHT, TOP
from deepseam.table.theme import comfort

ZOOM_STEP = 1.015
"""A fitted scale is a power of this, so that a slowly growing board is seldom painted anew."""
LARGEST_FIT, LARGEST_ZOOM = 2.0, 3.2
NOTCH_ZOOM = 1.15
SHARPEN_AFTER = 0.12


def _over_the_board(middle: float, span: float, start: float, length: float) -> float:
    """Slide a view along one axis, so that it shows no bare table while some of the board is cut off."""
    slack, centre = max(0, length - span) / 2, start + length / 2
    return min(centre + slack, max(centre - slack, middle))


def _middle(box: Box) -> Vector2:
    return Vector2(box[0] + box[2] / 2, box[1] + box[3] / 2)


def _round(boxes: list[Box]) -> Box:
    whole = FRect(boxes[0]).unionall([FRect(box) for box in boxes[1:]])
    return whole.left, whole.top, whole.width, whole.height


class Camera:
    def __init__(self) -> None:
        self.window = Rect(0, 0, 1, 1)
        self.taken_over = False
        self.origin, self.scale = Vector2(), 1.0
        self._goal = Vector2(), 1.0
        self._extent: Box = (0, 0, 1, 1)
        self._scene: Box | None = None
        self._wanted: Box | None = None
        """The box round all that is lit, or else the scene."""
        self._lit: Sequence[Box] = ()
        self._least = 0.0
        self._keeps_scene = False
        self.visiting = False
        """Whether the player has only gone to see something that is lit, and has not taken over for good."""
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

    def watch(self, board: BoardView, unit: float, lit: Sequence[Box], target: float) -> None:
        """Keep the board in view. If what is `lit` would be smaller than `target` pixels, close in on it."""
        scene = _round([*lit]) if lit else board.scene
        self._whole &= (scene, board.scene) == (self._wanted, self._scene)
        self._extent, self.window, self._unit = board.extent, board.area, unit
        self._wanted, self._scene, self._lit = scene, board.scene, lit
        self._keeps_scene = board.keeps_scene
        self._least = max([board.least_scale, *((target + 0.2) / min(box[2:]) for box in lit)])
        if not self.taken_over:
            self._frame()

    @property
    def fits(self) -> bool:
        """Whether the whole board is large enough to play on."""
        return self._room_for(self._extent) >= self._least

    def fit(self) -> None:
        """Show the whole board, until play moves."""
        self._whole = True
        self._frame()

    def follow(self) -> None:
        """Show where play is."""
        self._whole = False
        self._frame()

    def switch(self) -> None:
        """Show the whole board, or where play is if the whole is shown already."""
        self._whole = self.taken_over or not self._whole
        self._frame()

    def _frame(self) -> None:
        self.taken_over = self.visiting = False
        if self._whole or self.fits:
            scale = self._fitted_scale(self._extent)
            if self.fits:
                scale = max(scale, self._least)
            self._look_at(_middle(self._extent), scale)
            return
        scale = min(LARGEST_ZOOM * self._unit, self._least)
        boxes = [box for box in (self._wanted, self._scene) if box] or [self._extent]
        if self._keeps_scene and self._scene and self._room_for(self._scene) >= scale:
            boxes = [_round(self._with_nearest_lit([self._scene], _middle(self._scene), scale))]
        box = next((box for box in (_round(boxes), *boxes) if self._room_for(box) >= scale), None)
        if box and scale == self._goal[1] and self._goal_view().contains(FRect(box)):
            self._look_at(Vector2(self._goal_view().center), scale)
        else:
            self._look_at(_middle(box) if box else self._busiest(boxes[-1], scale), scale)

    def _busiest(self, near: Box, scale: float) -> Vector2:
        """The middle of a view that shows as much as it can of what is lit, beginning with the nearest."""
        middle = _middle(self._scene or near)
        shown = self._with_nearest_lit([], middle, scale)
        return _middle(_round(shown)) if shown else middle

    def _with_nearest_lit(self, first: Sequence[Box], middle: Vector2, scale: float) -> list[Box]:
        shown = list(first)
        for box in sorted(self._lit, key=lambda box: _middle(box).distance_to(middle)):
            if not shown or self._room_for(_round([*shown, box])) >= scale:
                shown.append(box)
        return shown

    def _look_at(self, middle: Vector2, scale: float) -> None:
        for axis in (0, 1):
            middle[axis] = _over_the_board(middle[axis], self.window.size[axis] / scale, *self._extent[axis::2])
        self._goal = Vector2(self.window.center) - middle * scale, scale

    def _goal_view(self) -> FRect:
        """The part of the board that is in the window once the camera has arrived."""
        origin, scale = self._goal
        return FRect((self.window.topleft - origin) / scale, Vector2(self.window.size) / scale)

    def out_of_view(self) -> dict[int, Box]:
        """For each side of the window beyond which something is lit, the nearest such thing."""
        view = self._goal_view()
        beyond: dict[int, Box] = {}
        for box in sorted(self._lit, key=lambda box: _middle(box).distance_to(view.center)):
            x, y = _middle(box)
            overshoot = {LEFT: view.left - x, RIGHT: x - view.right, TOP: view.top - y, BOTTOM: y - view.bottom}
            side = max(overshoot, key=overshoot.__getitem__)
            if overshoot[side] > -min(box[2:]) / 4:
                beyond.setdefault(side, box)
        return beyond

    def go_to(self, box: Box) -> None:
        """Glide there, and stay until the next move."""
        self._look_at(_middle(box), self._goal[1])
        self.taken_over = self.visiting = True

    def _room_for(self, box: Box) -> float:
        return min(self.window.width / box[2], self.window.height / box[3])

    def _fitted_scale(self, box: Box) -> float:
        room = self._room_for(box) / self._unit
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
        self.visiting = False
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
