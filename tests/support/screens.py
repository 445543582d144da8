"""Finding what is cut off, too small or overlapping on a screen."""

from itertools import combinations

from pygame import Rect

from deepseam.table.frames import rotated
from deepseam.table.pieces import BOARD, NOTICE, OVERLAY, PANEL, SCREEN

LEAST_TEXT = 14
"""Pixels, for text that matters (F22)."""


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
    scene.table.settle()
    for actor in scene.table.stage.actors.values():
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
    for actor in scene.table.stage.actors.values():
        name = actor.piece.at.frame
        room = scene.table.felt if name == BOARD else screen if name == NOTICE else actor.frame.rect.clip(screen)
        if not room.inflate(14, 14).contains(bounds(actor)) and (name != BOARD or actor.piece.height):
            found.append(f"{actor.piece.id} sticks out of {name}")
        if name not in (BOARD, NOTICE, OVERLAY, PANEL, SCREEN) and actor.frame.depth < 7:
            frames[name] = actor.frame.rect.inflate(-4, -4)
    found += [f"{a} overlaps {b}" for a, b in combinations(frames, 2) if frames[a].colliderect(frames[b])]
    return found
