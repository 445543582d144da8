"""What can be used now, and what lies under a point."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from math import dist, hypot

from pygame import Rect, Vector2

from deepseam.table.layout.frames import rotated, turn_between
from deepseam.table.model.moves import Control, Move
from deepseam.table.model.pieces import BOARD
from deepseam.table.motion.actor import Actor
from deepseam.table.motion.animator import Animator


def extent_of(actor: Actor) -> tuple[float, float]:
    """Its width and height in pixels."""
    width, height = actor.piece.look.size
    return width * actor.frame.scale, height * actor.frame.scale


def covers(actor: Actor, point: Vector2, least: float = 0) -> bool:
    """Whether the piece, counted as at least `least` pixels wide and high, lies under the point."""
    if actor.frame.clip and not Rect(actor.frame.clip).collidepoint(point):
        return False
    at, (width, height) = actor.piece.at, extent_of(actor)
    x, y = actor.frame.to_pixels(at.x, at.y)
    if abs(point.x - x) + abs(point.y - y) > width + height + least:
        return False
    x, y = rotated(point.x - x, point.y - y, -actor.frame.angle - at.angle)
    width, height = max(width, least) / 2, max(height, least) / 2
    return hypot(x / width, y / height) <= 1 if actor.piece.look.is_round else abs(x) <= width and abs(y) <= height


def box_of(actor: Actor) -> Rect:
    """The upright rectangle of pixels that it takes at rest, as far as its frame shows it."""
    home, (width, height) = actor.home, extent_of(actor)
    if round(home.angle / 90) % 2:
        width, height = height, width
    box = Rect(round(home.x - width / 2), round(home.y - height / 2), round(width), round(height))
    return box.clip(actor.frame.clip) if actor.frame.clip else box


def _nearest_loose(under: Sequence[Actor], point: Vector2) -> Actor:
    """The topmost, unless it lies in a heap: there pieces overlap, and each keeps its middle."""
    heap = [actor for actor in under if actor.piece.heap and actor.piece.heap == under[0].piece.heap]
    return min(heap, key=lambda actor: dist(actor.home.point, point), default=under[0])


def least_turning(ways: Sequence[Move], angle: float) -> Move:
    """Of the ways to put down a piece that is held at an angle."""
    return min(ways, key=lambda move: abs(turn_between(angle, angle if move.angle is None else move.angle) - 1))


class HitTest:
    def __init__(
        self, animator: Animator, moves: Sequence[Move], controls: Sequence[Control], felt: Rect, target: float
    ) -> None:
        self.animator = animator
        self.felt = felt
        self.target = target
        """The least size in pixels that anything pressed counts as having."""
        self.moves = moves
        self.controls = {control.piece: control for control in controls}
        self.by_pick: dict[str, list[Move]] = {}
        self.direct: dict[str, Move] = {}
        for move in moves:
            self.by_pick.setdefault(move.pick, []).append(move)
            if move.direct and move.to:
                self.direct.setdefault(move.to, move)

    def tap(self, name: str) -> Move | None:
        return next((move for move in self.by_pick.get(name, ()) if move.to is None), None)

    def repeats(self, name: str) -> bool:
        """Whether quick taps on a piece each count."""
        use = self.controls.get(name) or self.tap(name)
        return use is not None and use.repeats

    def liftable(self, name: str | None) -> bool:
        return any(move.to or move.throw or move.pull is not None for move in self.by_pick.get(name or "", ()))

    def targets(self, pick: str | None) -> dict[str, None]:
        """Where a piece can go, in the order declared."""
        return {move.to: None for move in self.by_pick.get(pick or "", ()) if move.to}

    def drop(self, pick: str, target: str, angle: float) -> Move:
        """Of the ways to put a piece on a target, the one that turns it least."""
        return least_turning([move for move in self.by_pick[pick] if move.to == target], angle)

    def usable(self, selected: str | None) -> dict[str, None]:
        """What a tap does something with."""
        targets = self.targets(selected) if selected else self.direct
        return dict.fromkeys((*targets, *self.by_pick, *self.controls))

    def _under(self, point: Vector2, usable: Iterable[str], least: float = 0, *, all_seen: bool = False) -> list[Actor]:
        """From the top down to the first solid piece."""
        on_felt, usable = self.felt.collidepoint(point), set(usable)
        found = [
            actor
            for name, actor in self.animator.actors.items()
            if not actor.leaving
            and name[0] != "~"
            and (name in usable or actor.piece.solid or (all_seen and not actor.piece.slot))
            and (on_felt or actor.piece.at.frame != BOARD)
            and covers(actor, point, least if name in usable else 0)
        ]
        found.sort(key=lambda actor: actor.order, reverse=True)
        solid = next((index for index, actor in enumerate(found) if actor.piece.solid), len(found))
        return found[: solid + 1]

    def pressed(self, point: Vector2, selected: str | None) -> Actor | None:
        """The usable piece that a press here means: a target of the selected piece first, then the topmost."""
        usable, targets = self.usable(selected), self.targets(selected)
        if under := [actor for actor in self._under(point, usable) if actor.piece.id in usable]:
            level = [actor for actor in under if actor.frame.depth == under[0].frame.depth]
            return next((actor for actor in level if actor.piece.id in targets), _nearest_loose(under, point))
        near = [actor for actor in self._under(point, usable, self.target) if actor.piece.id in usable]
        return min(near, key=lambda actor: dist(actor.home.point, point), default=None)

    def lying_at(self, point: Vector2) -> list[Actor]:
        """All that is seen at a point, from the top down."""
        return self._under(point, self.direct, all_seen=True)

    def landing(self, held: Actor, point: Vector2) -> Actor | None:
        """The target near enough to a held piece to take it."""
        actors = self.animator.actors
        targets = [actors[name] for name in self.targets(held.piece.id) if name in actors]
        targets = [each for each in targets if each.piece.at.frame != BOARD or self.felt.collidepoint(point)]
        if over := [each for each in targets if covers(each, point)]:
            top = max(each.frame.depth for each in over)
            return min((each for each in over if each.frame.depth == top), key=lambda e: dist(e.home.point, point))
        return self._nearest(targets, held, point)

    def _nearest(self, targets: list[Actor], held: Actor, point: Vector2) -> Actor | None:
        """Of the targets that a point just misses, the nearest, unless the held piece's own place is nearer."""
        near = [each for each in targets if covers(each, point, min(extent_of(each)) + self.target)]
        nearest = min(near, key=lambda each: dist(each.home.point, point), default=None)
        return nearest if nearest and dist(nearest.home.point, point) < dist(held.home.point, point) else None
