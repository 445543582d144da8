"""What a table at rest measures in pixels: the figures of `snapshot --json`, and of the screen checks."""

from __future__ import annotations

from collections.abc import Iterator
from functools import lru_cache
from typing import Any

from pygame import Rect

from deepseam.scenes.play.viewing import MatchScene
from deepseam.table.art.canvas import Lettering, Look
from deepseam.table.input.hit_test import box_of
from deepseam.table.layout.frames import rotated
from deepseam.table.model.pieces import BOARD, Piece
from deepseam.table.motion.actor import Actor
from deepseam.table.table import Table


@lru_cache(maxsize=8192)
def _is_wordless(look: Look, scale: float) -> bool:
    """Maps and tiles are slow to paint, and are measured again and again."""
    return not look.painted(scale).lettering


def lettering(table: Table) -> Iterator[tuple[Actor, Lettering]]:
    """Each text on the table, with its rectangle on the screen."""
    for actor in table.animator.actors.values():
        if _is_wordless(actor.piece.look, actor.frame.scale):
            continue
        canvas, home = actor.piece.look.painted(actor.frame.scale), actor.home
        for each in canvas.lettering:
            rect = each.rect.move(-canvas.surface.width / 2, -canvas.surface.height / 2)
            x, y = rotated(*rect.center, home.angle)
            size = rect.size[::-1] if round(home.angle / 90) % 2 else rect.size
            yield actor, each._replace(rect=Rect((0, 0), size).move_to(center=(home.x + x, home.y + y)))


def targets(table: Table) -> list[str]:
    """All that can be pressed or dropped on."""
    return list(dict.fromkeys((*table.hits.usable(None), *(move.to for move in table.hits.moves if move.to))))


def exposed(table: Table, name: str) -> Rect:
    """A target's box, less what other pieces that take a press hide of a card in a hand, or of any piece's middle."""
    actor, usable = table.animator.actors[name], table.hits.usable(None)
    box = box_of(actor)
    if name not in usable or name in table.hits.direct:
        return box
    fanned = actor.piece.at.frame.startswith("hand:")
    panned_away = actor.piece.at.frame == BOARD and not table.felt.collidepoint(box.center)
    for other in table.animator.actors.values():
        if panned_away and other.piece.at.frame != BOARD:
            continue  # It is pressed once an arrow or a pan has brought it into the window.
        rival = other.piece.id in table.hits.by_pick or other.piece.id in table.hits.controls
        if other.order > actor.order and rival and not _gives_way(other.piece, actor.piece):
            hiding = box_of(other)
            if hiding.collidepoint(box.center) or (fanned and hiding.colliderect(box)):
                box = _largest_beside(box, hiding)
    return box


def _gives_way(upper: Piece, lower: Piece) -> bool:
    """What stands on a piece or lies in it does not hide it, and in a heap a press means the nearest piece."""
    return lower.id in (upper.rides, upper.heap) or (bool(upper.heap) and upper.heap == lower.heap)


def _largest_beside(box: Rect, hiding: Rect) -> Rect:
    parts = (
        Rect(box.left, box.top, hiding.left - box.left, box.height),
        Rect(hiding.right, box.top, box.right - hiding.right, box.height),
        Rect(box.left, box.top, box.width, hiding.top - box.top),
        Rect(box.left, hiding.bottom, box.width, box.bottom - hiding.bottom),
    )
    return max(parts, key=lambda part: min(part.size)).clip(box)


def smallest_text(table: Table) -> int | None:
    """Of the text that matters and is in view."""
    sizes = [
        each.size
        for actor, each in lettering(table)
        if not each.minor and (actor.piece.at.frame != BOARD or table.felt.colliderect(each.rect))
    ]
    return min(sizes, default=None)


def measures(scene: MatchScene) -> dict[str, Any]:
    table = scene.table
    table.come_to_rest()
    boxes = {name: exposed(table, name) for name in targets(table)}
    return {
        "board_window": list(scene.seating.window),
        "smallest_target_px": min((min(box.size) for box in boxes.values()), default=None),
        "smallest_text_px": smallest_text(table),
        "moves": [
            {
                "actions": [str(action) for action in move.play],
                "pick": list(boxes[move.pick]),
                "to": list(boxes[move.to]) if move.to else None,
            }
            for move in table.hits.moves
        ],
    }
