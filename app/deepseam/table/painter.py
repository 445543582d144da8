"""Drawing the stage. Only the parts of the screen that changed since the last frame are painted again."""

from __future__ import annotations

from collections.abc import Mapping
from typing import NamedTuple

import pygame
from pygame import Rect, Surface

from deepseam.table.easel import Easel
from deepseam.table.frames import Pose
from deepseam.table.pieces import BOARD, Look
from deepseam.table.stage import Actor, Stage

RAISED = 50
"""The depth of what is in the air: above mats and panels, below notices."""
MOST_PATCHES = 10
Order = tuple[int, float, int]


class Stroke(NamedTuple):
    """One blit."""

    order: Order
    surface: Surface
    x: int
    y: int
    area: tuple[int, int, int, int]
    alpha: int = 255

    @property
    def rect(self) -> Rect:
        return Rect(self.x, self.y, self.area[2], self.area[3])


class Painter:
    def __init__(self, easel: Easel) -> None:
        self.easel = easel
        self._still: list[Stroke] = []
        self._active: list[Actor] = []
        self._drawn: set[Stroke] | None = None
        self._last_still: dict[Actor, tuple[object, Stroke | None]] = {}
        self._last_moving: dict[Actor, tuple[object, list[Stroke]]] = {}
        self._seen: object = None
        self.owing = False
        """Whether something is still to be sharpened."""

    def invalidate(self) -> None:
        """Something else has drawn on the screen."""
        self._drawn = None

    def draw(
        self,
        screen: Surface,
        backdrop: Surface,
        stage: Stage,
        glows: Mapping[str, str],
        felt: Rect,
        unit: float,
        *,
        zooming: bool,
        patient: bool,
    ) -> bool:
        """Bring the screen up to date, and say whether any of it changed."""
        if self.easel.begin(unit, hurried=zooming, patient=patient):
            self._last_still.clear()
            self._seen = None
        seen = stage.changes, glows, tuple(felt)
        if seen != self._seen or self.owing:
            self._seen = seen
            self._gather(stage, glows, felt, screen.get_rect())
        strokes = self._still + self._moving_strokes(glows, felt, screen.get_rect())
        self.owing = self.easel.owing
        now = set(strokes)
        patches = [screen.get_rect()] if self._drawn is None else _patches(now ^ self._drawn)
        self._drawn = now
        if not patches:
            return False
        strokes.sort(key=lambda stroke: stroke[0])
        rects = [(s[2], s[3], s[4][2], s[4][3]) for s in strokes]
        for patch in patches:
            screen.set_clip(patch)
            screen.blit(backdrop, patch, patch)
            for index in patch.collidelistall(rects):
                _order, surface, x, y, area, alpha = strokes[index]
                if alpha < 255:
                    surface.set_alpha(alpha)
                    screen.blit(surface, (x, y), area)
                    surface.set_alpha(255)
                else:
                    screen.blit(surface, (x, y), area)
        screen.set_clip(None)
        return True

    def _gather(self, stage: Stage, glows: Mapping[str, str], felt: Rect, whole: Rect) -> None:
        last, self._last_still = self._last_still, {}
        self._still, self._active = [], []
        for name, actor in (stage.actors | stage.extras).items():
            piece = actor.piece
            if actor.motion or actor.held:
                self._active.append(actor)
                continue
            if piece.slot and name not in glows:
                continue
            glow = _glow(actor, glows)
            key = piece, actor.frame, actor.rank, glow
            known = last.get(actor)
            if known is None or known[0] != key:
                clip = felt if piece.at.frame == BOARD else whole
                self.easel.owing, owing = False, self.easel.owing
                stroke = self._lying(actor, piece.look, actor.home, glow, clip)
                known = (None if self.easel.owing else key), stroke
                self.easel.owing |= owing
            self._last_still[actor] = known
            if known[1]:
                self._still.append(known[1])

    def _lying(self, actor: Actor, look: Look, pose: Pose, glow: str, clip: Rect) -> Stroke | None:
        reach = pose.width * max(1, look.size[1] / look.size[0]) + 30
        if not (clip.left - reach < pose.x < clip.right + reach and clip.top - reach < pose.y < clip.bottom + reach):
            return None
        surface, factor = self.easel.still(look, pose.width, pose.angle, actor.piece.height, glow)
        if factor == 1:
            return _stroke(actor.order, surface, pose.x, pose.y, clip, pose.alpha)
        if surface.width * surface.height * factor**2 < 250_000:
            return _stroke(actor.order, self.easel.rough(surface, factor), pose.x, pose.y, clip, pose.alpha)
        left, top = pose.x - surface.width * factor / 2, pose.y - surface.height * factor / 2
        part = Rect((clip.x - left) / factor, (clip.y - top) / factor, clip.w / factor + 2, clip.h / factor + 2)
        if not (part := part.clip(surface.get_rect())):
            return None
        x, y = left + (part.x + part.w / 2) * factor, top + (part.y + part.h / 2) * factor
        return _stroke(actor.order, pygame.transform.scale_by(surface.subsurface(part), factor), x, y, clip, pose.alpha)

    def _moving_strokes(self, glows: Mapping[str, str], felt: Rect, whole: Rect) -> list[Stroke]:
        last, self._last_moving = self._last_moving, {}
        for actor in self._active:
            pose, look = actor.pose, actor.motion.look(actor.piece.look) if actor.motion else actor.piece.look
            key = round(pose.x), round(pose.y), round(pose.angle, 1), round(pose.width), pose.lift, pose.alpha
            known = last.get(actor)
            if known is None or known[0] != (key, pose.squash, look):
                known = (key, pose.squash, look), self._under_way(actor, look, pose, glows, felt, whole)
            self._last_moving[actor] = known
        return [stroke for _key, strokes in self._last_moving.values() for stroke in strokes]

    def _under_way(
        self, actor: Actor, look: Look, pose: Pose, glows: Mapping[str, str], felt: Rect, whole: Rect
    ) -> list[Stroke]:
        piece, home = actor.piece, actor.home
        raised = bool(actor.held or (actor.motion and actor.motion.raised))
        clip = felt if piece.at.frame == BOARD and not raised else whole
        if not raised and pose.squash == 1 and (pose.angle, round(pose.width)) == (home.angle, round(home.width)):
            stroke = self._lying(actor, look, pose, _glow(actor, glows), clip)
            return [stroke] if stroke else []
        depth, layer, rank = actor.order
        order = (max(depth, RAISED + bool(actor.held)), layer + 1000 * depth, rank) if raised else actor.order
        image, shadow = self.easel.moving(look, pose, home.width, piece.height)
        drop = (piece.height + 16 * pose.lift) * self.easel.unit
        strokes = [
            _stroke(order, shadow, pose.x + drop * 0.6, pose.y + drop, clip, pose.alpha) if shadow else None,
            _stroke(order, image, pose.x, pose.y, clip, pose.alpha),
        ]
        return [stroke for stroke in strokes if stroke]


def _glow(actor: Actor, glows: Mapping[str, str]) -> str:
    if actor.piece.slot and not actor.piece.height:
        return actor.piece.glow or ""
    return glows.get(actor.piece.id, "") if actor.piece.glow is None else actor.piece.glow


def _stroke(order: Order, surface: Surface, x: float, y: float, clip: Rect, alpha: float) -> Stroke | None:
    width, height = surface.size
    left, top = round(x - width / 2), round(y - height / 2)
    seen = clip.clip(left, top, width, height)
    if not seen:
        return None
    return Stroke(order, surface, seen.x, seen.y, (seen.x - left, seen.y - top, seen.w, seen.h), round(alpha * 255))


def _patches(changed: set[Stroke]) -> list[Rect]:
    """A few rectangles, none overlapping, that cover all the strokes."""
    rects = [stroke.rect for stroke in changed]
    if len(rects) > 6 * MOST_PATCHES:
        return [rects[0].unionall(rects)]
    patches: list[Rect] = []
    for rect in rects:
        while (index := rect.collidelist(patches)) >= 0:
            rect.union_ip(patches.pop(index))
        patches.append(rect)
    return patches if len(patches) <= MOST_PATCHES else [patches[0].unionall(patches)]
