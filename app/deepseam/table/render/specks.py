"""Effects, light and ambience as strokes. Like pieces, they are painted once and then only blitted."""

from __future__ import annotations

from functools import lru_cache
from math import ceil

from pygame import Rect, Surface

from deepseam.table.art.canvas import blank
from deepseam.table.model.pieces import BOARD, SCREEN
from deepseam.table.motion.effects.atmosphere import Atmosphere
from deepseam.table.motion.effects.effect import ALOFT, Speck, facing_in
from deepseam.table.motion.effects.stage import Stage
from deepseam.table.render.strokes import Order, Stroke, stroke_at
from deepseam.table.render.surface_cache import SurfaceCache

BANDS = 8


@lru_cache(maxsize=1)
def _band(colour: tuple[int, int, int, int], width: int, height: int) -> Surface:
    band = blank(width, height)
    band.fill(colour)
    return band


def _tint(colour: tuple[int, int, int, int], screen: Rect, depth: int) -> list[Stroke | None]:
    """One band is repeated down the screen, which takes less memory and time than filling all of it."""
    band = _band(colour, screen.width, 2 * ceil(screen.height / BANDS / 2))
    middles = (band.height * (index + 0.5) for index in range(BANDS))
    return [stroke_at((depth, float("inf"), 1), band, screen.width / 2, y, screen) for y in middles]


def _stroke(surfaces: SurfaceCache, speck: Speck, order: Order, clip: Rect) -> Stroke | None:
    if speck.alpha <= 0 or not clip.inflate(3 * speck.width, 3 * speck.width).collidepoint(speck.x, speck.y):
        return None
    surface, factor = surfaces.still(speck.look, speck.width, speck.angle, speck.height, "")
    if surface is None:
        return None
    shown = surface if factor == 1 else surfaces.rough(surface, factor)
    return stroke_at(order, shown, speck.x, speck.y, clip, speck.alpha)


def strokes_of(stage: Stage, atmosphere: Atmosphere, surfaces: SurfaceCache, felt: Rect) -> list[Stroke]:
    frames = stage.animator.frames
    if SCREEN not in frames:
        return []
    screen, lighting, above = frames[SCREEN].rect, stage.lighting, float("inf")
    strokes = _tint(tint, screen, frames[BOARD].depth) if (tint := lighting.tint) else []
    for name, speck in (*lighting.lamps(frames), *atmosphere.specks(frames)):
        strokes.append(_stroke(surfaces, speck, (frames[name].depth, above, 2), felt if name == BOARD else screen))
    for effect in stage.effects:
        frame, clip = frames[effect.frame], felt if effect.frame == BOARD else screen
        clip = clip.clip(effect.clip(frame) or clip)
        order = (max(ALOFT, frame.depth), above, 3) if effect.aloft else (frame.depth, above, -1)
        specks = effect.specks(frame, facing_in(frames, effect.frame))
        strokes += (_stroke(surfaces, speck, order, clip) for speck in specks)
    return [stroke for stroke in strokes if stroke]
