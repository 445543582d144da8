"""Finding what is cut off, too small or overlapping on a screen."""

import gettext
import re
from itertools import combinations
from unittest import mock

import pygame
from pygame import Rect

from deepseam import language
from deepseam.boards.figures import CHARACTER_NAMES
from deepseam.scenes.menus.menu import Menu
from deepseam.scenes.play import measure
from deepseam.scenes.play.viewing import MatchScene
from deepseam.table.art.canvas import Canvas
from deepseam.table.input.hit_test import box_of
from deepseam.table.layout.screen import REACH, is_phone, is_portrait
from deepseam.table.layout.seating import RAISED_HAND_DEPTH
from deepseam.table.model.pieces import BOARD, NOTICE, OVERLAY, SCREEN
from deepseam.table.render.painter import FADING, Painter
from deepseam.table.render.surface_cache import SurfaceCache
from deepseam.table.theme import LEAST_TEXT

SAME_EVERYWHERE = re.compile("|".join(("Deepseam", "English", "Deutsch", *CHARACTER_NAMES.values())))


SHAPES = {
    "upright": {"size": (1920, 1080)},
    "flat": {"size": (1920, 1080), "table_mode": True},
    "portrait": {"size": (1080, 1920)},
    "laptop": {"size": (1280, 640)},
    "phone": {"size": (390, 844)},
    "4:3": {"size": (1440, 1080)},
    "21:9": {"size": (2560, 1080)},
    "flat-portrait": {"size": (1080, 1920), "table_mode": True},
}
MENU_SHAPES = SHAPES | {"16:10": {"size": (1280, 800)}}
"""A flat screen's menus are checked from a short side, since from a long one they are as on an upright screen."""


def bounds(actor):
    return box_of(actor)


def lettering(scene):
    """Each text on a scene at rest, as (actor, Lettering with its rect on the screen)."""
    scene.table.come_to_rest()
    return measure.lettering(scene.table)


def faults(scene):
    """What is wrong with a scene, in words."""
    found = _text_faults(scene) + _placing_faults(scene)
    if isinstance(scene, MatchScene):
        found += _covering_faults(scene)
    else:
        found += _crowding_faults(scene)
    return found


def _in_hand(actor):
    return actor.piece.at.frame.startswith("hand:")


def _text_faults(scene):
    texts, found = list(lettering(scene)), []
    for actor, text in texts:
        if text.cut and not text.minor:
            found.append(f"{actor.piece.id}: cut off: {text.words!r}")
        if text.size < LEAST_TEXT and not text.minor:
            found.append(f"{actor.piece.id}: {text.size} px: {text.words!r}")
    for (one, a), (other, b) in combinations(texts, 2):
        fanned = one is not other and _in_hand(one)
        if one.frame == other.frame and not fanned and a.rect.inflate(-2, -2).colliderect(b.rect.inflate(-2, -2)):
            found.append(f"{one.piece.id} and {other.piece.id} overlap: {a.words!r}, {b.words!r}")
    return found


def _placing_faults(scene):
    table, screen = scene.table, Rect((0, 0), scene.app.size)
    found, frames = [], {}
    for actor in table.animator.actors.values():
        name = actor.piece.at.frame
        if name == BOARD:
            room = table.felt if table.camera.fits and actor.piece.height else bounds(actor)
        elif name in (NOTICE, OVERLAY, SCREEN) or actor.piece.id == "notice":
            room = screen
        else:
            room = actor.frame.rect.inflate(0, 24) if _in_hand(actor) else actor.frame.rect.clip(screen)
            if actor.frame.depth < RAISED_HAND_DEPTH:
                frames[name] = actor.frame.rect.clip(actor.frame.clip or screen).inflate(-4, -4)
        if not room.inflate(14, 14).contains(bounds(actor)):
            found.append(f"{actor.piece.id} sticks out of {name}")
    return found + [f"{a} overlaps {b}" for a, b in combinations(frames, 2) if frames[a].colliderect(frames[b])]


def _covering_faults(scene):
    """Nothing but a hand that is being looked at, an arrow or a long notice lies where the camera puts the board."""
    area = scene.seating.area.inflate(-16, -16)
    return [
        f"{actor.piece.id} lies over the board"
        for actor in scene.table.animator.actors.values()
        if actor.piece.at.frame != BOARD
        and not actor.piece.slot
        and actor.frame.depth != RAISED_HAND_DEPTH
        and not actor.piece.id.startswith(("beyond:", "notice"))
        and area.colliderect(bounds(actor))
    ]


def _crowding_faults(scene):
    """On a menu nothing that is pressed lies on another such thing, but for a message."""
    actors = scene.table.animator.actors
    boxes = {name: bounds(actors[name]).inflate(-2, -2) for name in measure.targets(scene.table) if name != "message"}
    return [f"{a} lies on {b}" for a, b in combinations(boxes, 2) if boxes[a].colliderect(boxes[b])]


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
    found, clear = [], table.felt.inflate(-2 * FADING * table.unit, -2 * FADING * table.unit)
    for actor, text in texts:
        if actor.piece.at.frame == BOARD and not table.camera.fits and not clear.contains(text.rect):
            continue  # It is beyond the window, or where the board fades into the cloth.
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
    """What can be pressed or dropped on and is too small for a finger, or on a totem out of its reach."""
    table, (width, height) = scene.table, scene.app.size
    table.come_to_rest()
    totem = is_portrait((width, height)) and not is_phone((width, height)) and not scene.app.settings.table_mode
    reach = Rect(0, REACH[0] * height, width, (REACH[1] - REACH[0]) * height).inflate(4, 2)
    found = []
    for name in measure.targets(table):
        box, on_board = measure.exposed(table, name), table.animator.actors[name].piece.at.frame == BOARD
        if min(box.size) < int(table.target):
            found.append(f"{name} is too small to press: {box.size}")
        if totem and not reach.contains(box) and (table.camera.fits or not on_board):
            found.append(f"{name} is out of reach")
    return found


def faults_on_every_leaf(scene):
    """The faults and small targets of a menu, whichever of its leaves is open."""
    found, turns = faults(scene) + small_targets(scene), 0
    while isinstance(scene, Menu) and "next" in scene.table.hits.controls:
        scene.table.hits.controls["next"].tap()
        found += faults(scene) + small_targets(scene)
        turns += 1
    for _turn in range(turns):
        scene.table.hits.controls["previous"].tap()
    return found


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
