"""Finding what is cut off, too small or overlapping on a screen."""

import gettext
import re
from itertools import combinations
from unittest import mock

import pygame
from pygame import Rect

from deepseam import language
from deepseam.table.art.canvas import Canvas
from deepseam.table.input.hit_test import extent_of
from deepseam.table.layout.frames import rotated
from deepseam.table.model.pieces import BOARD, NOTICE, OVERLAY, PANEL, SCREEN
from deepseam.table.render.painter import Painter
from deepseam.table.render.surface_cache import SurfaceCache
from deepseam.table.theme import TARGET

LEAST_TEXT = 14
"""Pixels, for text that matters."""
SAME_EVERYWHERE = re.compile(r"Deepseam|English|Deutsch")


def _on_screen(actor, rect, size):
    """Where a rectangle of a piece's own picture lies on the screen."""
    home = actor.home
    corners = [rotated(x - size[0] / 2, y - size[1] / 2, home.angle) for x, y in (rect.topleft, rect.bottomright)]
    (left, right), (top, bottom) = sorted(x for x, _ in corners), sorted(y for _, y in corners)
    return Rect(home.x + left, home.y + top, right - left, bottom - top)


def bounds(actor):
    size = [side * actor.frame.scale for side in actor.piece.look.size]
    return _on_screen(actor, Rect(0, 0, *size), size)


def lettering(scene):
    """Each text on a settled scene, as (actor, Lettering with its rect on the screen)."""
    scene.table.come_to_rest()
    for actor in scene.table.animator.actors.values():
        canvas = actor.piece.look.painted(actor.frame.scale)
        for each in canvas.lettering:
            yield actor, each._replace(rect=_on_screen(actor, each.rect, canvas.surface.size))


def faults(scene, least_text=LEAST_TEXT):
    """What is wrong with a scene, in words. Text on the board itself may be small, since the board zooms."""
    screen, found = Rect((0, 0), scene.app.size), []
    if scene.table.has_board:
        scene.table.camera.fit()
    texts = list(lettering(scene))
    for actor, text in texts:
        if text.cut and not text.minor:
            found.append(f"{actor.piece.id}: cut off: {text.words!r}")
        if text.size < least_text and not text.minor and actor.piece.at.frame != BOARD:
            found.append(f"{actor.piece.id}: {text.size} px: {text.words!r}")
    for (one, a), (other, b) in combinations(texts, 2):
        fanned = one is not other and one.piece.at.frame.startswith("hand:")
        if one.frame == other.frame and not fanned and a.rect.inflate(-2, -2).colliderect(b.rect.inflate(-2, -2)):
            found.append(f"{one.piece.id} and {other.piece.id} overlap: {a.words!r}, {b.words!r}")
    frames = {}
    for actor in scene.table.animator.actors.values():
        name = actor.piece.at.frame
        room = scene.table.felt if name == BOARD else screen if name == NOTICE else actor.frame.rect.clip(screen)
        if not room.inflate(14, 14).contains(bounds(actor)) and (name != BOARD or actor.piece.height):
            found.append(f"{actor.piece.id} sticks out of {name}")
        if name not in (BOARD, NOTICE, OVERLAY, PANEL, SCREEN) and actor.frame.depth < 7:
            frames[name] = actor.frame.rect.inflate(-4, -4)
    found += [f"{a} overlaps {b}" for a, b in combinations(frames, 2) if frames[a].colliderect(frames[b])]
    return found


def _luminance(colour):
    linear = [c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in pygame.Color(colour).normalized[:3]]
    return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]


def contrast(one, other):
    dark, light = sorted((_luminance(one), _luminance(other)))
    return (light + 0.05) / (dark + 0.05)


def faint_text(scene):
    """The texts that stand out less than 4.5 to 1 from what is painted behind them."""
    texts, table = list(lettering(scene)), scene.table
    bare = pygame.Surface(scene.app.size)
    with mock.patch.object(Canvas, "text"):
        Painter(SurfaceCache()).draw(
            bare,
            scene.backdrop(),
            table.animator,
            {},
            table.felt,
            table.unit,
            animating=False,
            zooming=False,
            in_full=True,
        )
    found = []
    for actor, text in texts:
        above = (
            other for other in table.animator.actors.values() if other.order > actor.order and not other.piece.slot
        )
        if (
            bare.get_rect().contains(text.rect)
            and text.rect
            and not any(bounds(other).colliderect(text.rect) for other in above)
        ):
            ratio = contrast(text.colour, text.outline or pygame.transform.average_color(bare, text.rect)[:3])
            if ratio < 4.5:
                found.append(f"{actor.piece.id}: contrast {ratio:.1f}: {text.words!r}")
    return found


def small_targets(scene):
    """What can be pressed, off the board, and is under 44 units."""
    table = scene.table
    actors = [table.animator.actors[name] for name in table.hits.usable(None)]
    return [
        f"{actor.piece.id} is too small to press"
        for actor in actors
        if actor.piece.at.frame != BOARD and min(extent_of(actor)) < TARGET * table.unit - 0.01
    ]


def untranslated(scene):
    """The words that a scene shows without German for them: either gettext never saw them, or it had none."""

    def words_in(code):
        language.set_language(code)
        scene.enter()
        return {text.words for _actor, text in lettering(scene)}

    bypassed = words_in("en") & words_in(language.STRETCHED)
    found = [words for words in bypassed if re.search(r"[A-Za-z]{3}", words) and not SAME_EVERYWHERE.fullmatch(words)]
    with mock.patch.object(gettext.GNUTranslations, "gettext", autospec=True) as asked:
        asked.side_effect = lambda _catalogue, message: message
        words_in("de")
    return found + [
        message for catalogue, message in (call.args for call in asked.mock_calls) if message not in catalogue._catalog
    ]
