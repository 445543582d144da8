"""What the table lays over a scene's pieces of its own accord: the close-up, the caption and the ghost hand."""

from __future__ import annotations

from collections.abc import Sequence
from math import pi, sin

from msgspec.structs import replace
from pygame import Rect, Vector2

from deepseam.table.art.looks import Closeup, Sprite
from deepseam.table.layout.frames import Frame, Pose
from deepseam.table.model.pieces import NOTICE, Piece, Spot
from deepseam.table.motion.actor import Actor
from deepseam.table.motion.motions import Motion, ease

_TOP = 80
_CAPTION_ZOOM = 0.85


def closeup(actor: Actor, facing: float, screen: Rect, unit: float) -> Actor:
    """The piece enlarged with its words, beside where it lies and wholly on the screen."""
    piece = actor.piece
    small = max(piece.look.size) < 300 and piece.height > 0
    look = Closeup(piece.closeup or (piece.look if small else None), piece.about)
    angle = facing
    size = Vector2(look.size if angle % 180 == 0 else look.size[::-1]) * unit
    room, at = screen.inflate(-16, -16), Vector2(actor.home.point)
    clear = min(actor.home.width, 220 * unit) / 2 + 40 * unit
    above = Vector2(0, -(look.size[1] * unit / 2 + clear)).rotate(angle)
    rect = Rect((0, 0), size).move_to(center=at + above)
    if rect.clamp(room).inflate(clear, clear).collidepoint(at):
        rect.center = round(at.x + (size.x / 2 + clear) * (1 if at.x < screen.centerx else -1)), round(at.y)
    frame = Frame(*rect.clamp(room).center, unit, angle, depth=_TOP)
    return Actor(Piece("~closeup", look, Spot(NOTICE, 0, 0), height=14), frame, 0)


def caption(words: str, at: Vector2, facing: float, screen: Rect, unit: float, lit: Sequence[Rect]) -> Actor:
    """Words alone, on whichever side of the pointer they hide least of what is lit."""
    look, zoom = Closeup(None, words), unit * _CAPTION_ZOOM
    size, clear = Vector2(look.size) * zoom, 40 * unit
    upright = Rect((0, 0), size if facing % 180 == 0 else size.yx)
    ways = (Vector2(way).elementwise() * (size / 2 + (clear, clear)) for way in ((0, -1), (0, 1), (1, 0), (-1, 0)))
    places = [upright.move_to(center=at + way.rotate(facing)).clamp(screen.inflate(-16, -16)) for way in ways]

    def hidden(place: Rect) -> tuple[bool, int]:
        return place.collidepoint(at), sum(place.clip(box).width * place.clip(box).height for box in lit)

    frame = Frame(*min(places, key=hidden).center, zoom, facing, depth=_TOP)
    return Actor(Piece("~closeup", look, Spot(NOTICE, 0, 0), height=8), frame, 0)


class Pointing(Motion):
    """A hand that presses on one piece and, for a drag, carries on to another."""

    raised = True

    def __init__(self, start: Actor, end: Actor, times: int, seconds: float) -> None:
        super().__init__(times * seconds)
        self.start, self.end, self.once = start, end, seconds

    def pose(self, home: Pose) -> Pose:
        t = self.age / self.once % 1
        at = Vector2(self.start.home.point).lerp(self.end.home.point, ease(max(0.0, min(1.0, (t - 0.28) / 0.45))))
        lift = 1 - min(1.0, 2.2 * sin(pi * t))
        at += Vector2(0.15, 0.56 + 0.2 * lift).rotate(home.angle) * home.width
        return replace(home, x=at.x, y=at.y, lift=lift, alpha=0.92 * min(1.0, 5 * sin(pi * t)))


def ghost_hand(frame: Frame) -> Actor:
    piece = Piece("~hand", Sprite("table/hand", 92), Spot(NOTICE, 0, 0), height=6)
    return Actor(piece, replace(frame, depth=_TOP), 0)
