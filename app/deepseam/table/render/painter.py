"""Drawing the pieces. Only the parts of the screen that changed since the last frame are painted again."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from math import inf
from operator import itemgetter

import pygame
from pygame import Rect, Surface

from deepseam.table.art.canvas import Look, Point, blank
from deepseam.table.art.cardboard import SLANT
from deepseam.table.layout.frames import Frame, Pose, rotated
from deepseam.table.model.pieces import BOARD, Piece
from deepseam.table.motion.actor import Actor
from deepseam.table.motion.animator import Animator
from deepseam.table.render.backdrop import soft_edges
from deepseam.table.render.flying import Flying, FlyingPictures
from deepseam.table.render.strokes import Order, Stroke, patches_over, repaint, stroke_at
from deepseam.table.render.surface_cache import SurfaceCache

RAISED = 50
"""The depth of what is in the air: above mats and sheets, below notices."""
LARGE = 250_000
"""Pixels from which only the part of a piece that is in view is scaled."""
FADING = 18
FULL, CROWD = 60, 400
_FAR_BELOW = 10**9
_UNKNOWN = None, None, None, None


class Painter:
    def __init__(self, surfaces: SurfaceCache) -> None:
        self.surfaces = surfaces
        self._flying = FlyingPictures(surfaces)
        self._last_flying: dict[Actor, Flying] = {}
        self._still: list[Stroke] = []
        self._still_set: set[Stroke] = set()
        self._active: list[Actor] = []
        self._drawn: set[Stroke] | None = None
        self._lying_as: dict[Actor, tuple[object, Frame | None, Surface | None, Stroke | None]] = {}
        self._spare: dict[Order, Surface] = {}
        self._camera: Frame | None = None
        self._frames_at_rest = 0
        self._goal: Mapping[str, Piece] = {}
        self._board: dict[str, Piece] = {}
        """The pieces of that goal which lie on the board."""
        self._subject: object = None
        self.overview = True
        """Whether the whole board is in view."""
        self._was_overview = True
        """Whether it was in the last frame, whose strokes a photograph is taken of."""
        self._photograph: tuple[Surface, Point, float] | None = None
        """Its pixels, its middle on the board, and its scale."""
        self._last_moving: dict[Actor, tuple[object, list[Stroke]]] = {}
        self._seen: object = None
        self._felt = Rect()
        self.unsharp = False
        """Whether something is still to be sharpened."""

    def invalidate(self) -> None:
        """Something else has drawn on the screen."""
        self._drawn = None

    def draw(
        self,
        screen: Surface,
        backdrop: Surface,
        animator: Animator,
        glows: Mapping[str, str],
        felt: Rect,
        unit: float,
        *,
        animating: bool,
        zooming: bool,
        in_full: bool,
        effects: Callable[[], list[Stroke]] = list,
    ) -> bool:
        """Bring the screen up to date, and say whether any of it changed."""
        if self.surfaces.begin(unit, hurried=zooming, in_full=in_full):
            self._lying_as.clear()
            self._flying.clear()
            self._seen = None
        late = self.surfaces.late and self._drawn is not None and self._seen is not None and not self.unsharp
        put_off = late and animator.frames.get(BOARD) == self._camera and felt == self._felt
        self._follow(animator, glows, animating=animating, in_full=in_full)
        seen = animator.changes, glows, tuple(felt)
        if felt != self._felt:
            self._felt = felt.copy()
            self._lying_as.clear()
            self._last_moving.clear()
        if put_off:  # Laying out a move took this frame. What was moving goes on, and the rest is drawn in the next.
            shown = {*animator.actors.values(), *animator.extras.values()}
            self._active = [actor for actor in self._active if actor in shown]
            self.surfaces.unsharp = True
        elif seen != self._seen or self.unsharp:
            self._seen = seen
            self._gather(animator, glows, felt, screen.get_rect())
        passing = self._moving_strokes(glows, felt, screen.get_rect()) + self._fading(backdrop, felt, unit) + effects()
        self.unsharp = self.surfaces.unsharp or self._photograph is not None
        if not self.unsharp:
            self._spare.clear()
        # Of like pieces on one spot only one is drawn: a second shadow would stay when its piece left.
        passing = [stroke for stroke in dict.fromkeys(passing) if stroke not in self._still_set]
        now = self._still_set.union(passing)
        patches = [screen.get_rect()] if self._drawn is None else patches_over(now ^ self._drawn)
        self._drawn = now
        if not patches:
            return False
        repaint(screen, backdrop, sorted(self._still + passing, key=itemgetter(0)), patches)
        return True

    def _fading(self, backdrop: Surface, felt: Rect, unit: float) -> list[Stroke]:
        """A board that is not all in view fades into the cloth, rather than end at a line."""
        if self._camera is None or self.overview:
            return []
        order = self._camera.depth, inf, 0
        strips = soft_edges(backdrop, tuple(felt), max(1, round(FADING * unit)))
        return [Stroke(order, strip, (*rect.topleft, *rect.size), (0, 0, *rect.size), 255) for strip, rect in strips]

    def _follow(self, animator: Animator, glows: Mapping[str, str], *, animating: bool, in_full: bool) -> None:
        """While the camera moves over a full board that lies still, one photograph stands in for all its pieces.

        What was out of view is missing from it, so unless the board is crowded, it is taken only of the whole.
        """
        camera, subject = animator.frames.get(BOARD), self._subject_of(animator, glows)
        before, self._camera = self._camera, camera
        whole, self._was_overview = self._was_overview, self.overview
        changed, self._subject = subject != self._subject or animating or self._board_stirs(animator), subject
        self._frames_at_rest = self._frames_at_rest + 1 if camera == before else 0
        if in_full or changed or self._frames_at_rest > 8:
            self._photograph = None
        elif before and not self._photograph and not self._frames_at_rest:
            self._take_photograph(before, FULL if whole else CROWD)

    def _subject_of(self, animator: Animator, glows: Mapping[str, str]) -> object:
        """All that a photograph shows: the board's pieces and their glows."""
        if animator.goal is not self._goal:
            self._goal = animator.goal
            self._board = {name: piece for name, piece in self._goal.items() if piece.at.frame == BOARD}
        return self._board, {name: glow for name, glow in glows.items() if name in self._board}

    def _take_photograph(self, camera: Frame, worthwhile: int) -> None:
        """Of the board as it was last drawn, if that took more than `worthwhile` strokes."""
        board = sorted((each for each in self._still if each.order[0] == camera.depth), key=itemgetter(0))
        if len(board) > worthwhile:
            area = Rect(board[0].rect).unionall([each.rect for each in board])
            surface = blank(*area.size)
            surface.blits([(each.surface, Rect(each.rect).move(-area.x, -area.y), each.area) for each in board])
            self._photograph = surface, camera.to_units(area.x + area.w / 2, area.y + area.h / 2), camera.scale

    def _board_stirs(self, animator: Animator) -> bool:
        """Whether a piece of the board moves now, or did in the last frame. A button that fades in does not count."""
        moving = (actor for actor in animator.actors.values() if actor.motion or actor.held)
        return any(actor.piece.at.frame == BOARD for actor in (*moving, *self._active))

    def _gather(self, animator: Animator, glows: Mapping[str, str], felt: Rect, whole: Rect) -> None:
        """The strokes of all that lies still. A piece that only the camera's pan has moved keeps its picture."""
        last, self._lying_as = self._lying_as, {}
        self._still, self._active = [], []
        photograph = self._photograph
        if stroke := self._photographed(felt):
            self._still.append(stroke)
        for name, actor in (animator.actors | animator.extras).items():
            piece, frame = actor.piece, actor.frame
            if actor.motion or actor.held:
                self._active.append(actor)
                continue
            if (photograph and piece.at.frame == BOARD) or (piece.slot and name not in glows):
                continue
            key = piece, frame.scale, frame.angle, frame.depth, actor.rank, glows.get(name)
            was_key, was_frame, surface, stroke = known = last.get(actor, _UNKNOWN)
            if surface is not None and frame == was_frame and key == was_key:
                self._lying_as[actor] = known
                continue
            glow, clip = _glow(actor, glows), _clip(actor, felt, whole)
            if key != was_key or surface is None:
                surface, fresh = self._lying(actor, piece.look, actor.home, glow, clip)
                stroke = fresh or self._meanwhile(actor, stroke, was_frame, clip)
            else:
                stroke = stroke_at(_order(actor), surface, *frame.to_pixels(piece.at.x, piece.at.y), clip)
            self._lying_as[actor] = key, frame, surface, stroke
        self._still += [known[3] for known in self._lying_as.values() if known[3]]
        self._still = sorted(dict.fromkeys(self._still), key=itemgetter(0))
        self._still_set = set(self._still)

    def _photographed(self, felt: Rect) -> Stroke | None:
        if not self._photograph or not self._camera:
            return None
        (surface, middle, scale), camera = self._photograph, self._camera
        return self._enlarged((camera.depth, -inf, 0), surface, camera.scale / scale, camera.to_pixels(*middle), felt)

    def _meanwhile(self, actor: Actor, old: Stroke | None, was_frame: Frame | None, clip: Rect) -> Stroke | None:
        """A piece whose new picture has been postponed keeps its old one, or the one that it landed with."""
        if not self.surfaces.postponed:
            return None
        if old is None and actor in self._last_moving:
            old = next(reversed(self._last_moving[actor][1]), None)
        if old is None or actor.frame == was_frame:
            return old
        is_whole = old.surface.get_parent() is None
        return stroke_at(_order(actor), old.surface, *actor.home.point, clip) if is_whole else None

    def _lying(
        self, actor: Actor, look: Look, pose: Pose, glow: str, clip: Rect
    ) -> tuple[Surface | None, Stroke | None]:
        """A piece's sharp picture, if there is one yet, and its stroke, if it can be seen."""
        self.surfaces.postponed = False
        reach = pose.width * max(1, look.size[1] / look.size[0]) + 30
        if not (clip.left - reach < pose.x < clip.right + reach and clip.top - reach < pose.y < clip.bottom + reach):
            return None, None
        width = actor.home.width if actor.motion else pose.width
        surface, factor = self.surfaces.still(look, width, pose.angle, actor.piece.height, glow)
        if round(width) != round(pose.width):
            factor *= pose.width / width
        x, y = pose.x, pose.y
        if surface is None or factor == 1:
            return surface, stroke_at(_order(actor), surface, x, y, clip, pose.alpha) if surface else None
        if surface.width * surface.height * factor**2 < LARGE:
            return None, stroke_at(_order(actor), self.surfaces.rough(surface, factor), x, y, clip, pose.alpha)
        return None, self._enlarged(_order(actor), surface, factor, pose.point, clip)

    def _enlarged(self, order: Order, surface: Surface, factor: float, at: Point, clip: Rect) -> Stroke | None:
        """The part in view, scaled into pixels kept from the last frame: getting new ones takes far longer."""
        if factor == 1:
            return stroke_at(order, surface, *at, clip)
        left, top = at[0] - surface.width * factor / 2, at[1] - surface.height * factor / 2
        part = Rect((clip.x - left) / factor, (clip.y - top) / factor, clip.w / factor + 2, clip.h / factor + 2)
        if not (part := part.clip(surface.get_rect())):
            return None
        size = max(1, round(part.width * factor)), max(1, round(part.height * factor))
        spare = self._spare.get(order)
        if spare is None or spare.width < size[0] or spare.height < size[1]:
            spare = self._spare[order] = blank(size[0] * 1.3, size[1] * 1.3)
        scaled = pygame.transform.scale(surface.subsurface(part), size, spare.subsurface((0, 0), size))
        return stroke_at(
            order, scaled, left + (part.x + part.w / 2) * factor, top + (part.y + part.h / 2) * factor, clip
        )

    def _moving_strokes(self, glows: Mapping[str, str], felt: Rect, whole: Rect) -> list[Stroke]:
        """When time is short, a piece moves on with the picture that it had. The oldest pictures are renewed first."""
        last, self._last_moving = self._last_moving, {}
        kept = {actor: flying for actor, flying in self._last_flying.items() if actor.motion or actor.held}
        self._last_flying, ages = kept, {actor: age for age, actor in enumerate(kept)}
        for actor in sorted(self._active, key=lambda actor: ages.get(actor, -1)):
            pose, look = actor.pose, actor.motion.look(actor.piece.look) if actor.motion else actor.piece.look
            key = round(pose.x), round(pose.y), round(pose.angle, 1), round(pose.width), pose.lift, pose.alpha
            shown, known = (key, pose.squash, round(pose.hop), look), last.get(actor)
            if known is None or known[0] != shown or not known[1] or self.unsharp:
                known = shown, self._under_way(actor, look, pose, glows, felt, whole)
            self._last_moving[actor] = known
        return [stroke for _key, strokes in self._last_moving.values() for stroke in strokes]

    def _under_way(
        self, actor: Actor, look: Look, pose: Pose, glows: Mapping[str, str], felt: Rect, whole: Rect
    ) -> list[Stroke]:
        piece, home = actor.piece, actor.home
        raised = bool(actor.held or (actor.motion and actor.motion.raised))
        clip = whole if raised else _clip(actor, felt, whole)
        if not raised and pose.squash == 1 and pose.angle == home.angle and 0.7 < pose.width / home.width < 1.4:
            stroke = self._lying(actor, look, pose, _glow(actor, glows), clip)[1]
            if stroke or pose.alpha < 1 or not self.surfaces.postponed:  # What slides must not blink out.
                return [stroke] if stroke else []
        depth, layer, rank = actor.order
        order = (max(depth, RAISED + bool(actor.held)), layer + 1000 * depth, rank) if raised else _order(actor)
        if actor in self._last_flying and self.surfaces.late:
            self.surfaces.unsharp = True
        elif pose.alpha > 0:
            self._last_flying.pop(actor, None)
            self._last_flying[actor] = self._flying.of(look, pose, home.width, piece.height)
        else:
            return []
        image, shadow, fall = self._last_flying[actor]
        hop, shade = rotated(0, -pose.hop, pose.angle), pose.alpha * (1 - 0.25 * pose.lift)
        strokes = [
            stroke_at(order, shadow, pose.x + fall[0], pose.y + fall[1], clip, shade) if shadow else None,
            stroke_at(order, image, pose.x + hop[0], pose.y + hop[1], clip, pose.alpha),
        ]
        return [stroke for stroke in strokes if stroke]


def _order(actor: Actor) -> Order:
    """Cardboard on the board lies under all else in its layer, and each piece hides the edge of those behind it."""
    piece, frame = actor.piece, actor.frame
    if piece.at.frame != BOARD or not piece.look.thickness:
        return actor.order
    return frame.depth, piece.layer, round(SLANT.dot(rotated(piece.at.x, piece.at.y, frame.angle))) - _FAR_BELOW


def _clip(actor: Actor, felt: Rect, whole: Rect) -> Rect:
    if actor.piece.at.frame == BOARD:
        return felt
    return Rect(actor.frame.clip) if actor.frame.clip else whole


def _glow(actor: Actor, glows: Mapping[str, str]) -> str:
    if actor.piece.slot and not actor.piece.height:
        return actor.piece.glow or ""
    return glows.get(actor.piece.id, "") if actor.piece.glow is None else actor.piece.glow
