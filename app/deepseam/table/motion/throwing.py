"""Thrown dice and spilt pieces. Each is simulated first, and a die is turned so that it ends on the rules' roll."""

from __future__ import annotations

import random
from collections.abc import Sequence

from msgspec.structs import replace
from pygame import Rect, Vector2

from deepseam.table.art.dice import MARGIN
from deepseam.table.model.pieces import TRAY, Piece, Spot
from deepseam.table.motion.actor import Actor
from deepseam.table.motion.animator import Animator
from deepseam.table.motion.motions import Rocked, Roll, Spilt
from deepseam.table.motion.physics import bodies
from deepseam.table.theme import comfort


def throw(animator: Animator, dice: Sequence[Piece], flick: Vector2 | None, rim: Rect, chance: random.Random) -> float:
    """Set dice rolling within a rim, and return how many seconds they take."""
    starts = []
    for die in dice:
        before = animator.actors[die.id].pose if die.id in animator.actors else None
        animator.put(die)
        starts.append(Vector2((before or animator.actors[die.id].home).point))
    if comfort.reduced_motion:
        animator.sounds.play("dice")
        return Roll.READING
    side = max(animator.actors[die.id].home.width for die in dice) / MARGIN
    if flick is None or flick.length() < 3 * side:
        aim = (Vector2(rim.center) - starts[0]) or Vector2(1, 0)
        flick = aim.normalize().rotate(chance.uniform(-35, 35)) * side * chance.uniform(20, 28)
    if dice[0].at.frame == TRAY:
        rim = _with_tray(rim, animator.frames[TRAY].rect)
    standing = _standing(animator, dice, rim)
    track = bodies.throw(starts, flick, side, rim, chance, [_obstacle(actor) for actor in standing])
    for knock in track.knocks:
        if knock.obstacle is not None and standing[knock.obstacle].is_still:
            animator.start(standing[knock.obstacle], Rocked(knock.step * bodies.STEP, knock.strength))
    rolls = [Roll(track, body, side) for body in range(len(dice))]
    knocks = [(k.step * bodies.STEP, "dice-rim" if k.rim else "dice", k.strength) for k in track.knocks]
    rolls[0].beats = sorted([*knocks, (0, "dice", 0.9), (0.28, "dice", 0.6), (0.55, "dice", 0.35)])
    for die, roll in zip(dice, rolls, strict=True):
        animator.actors[die.id].held = None
        animator.start(animator.actors[die.id], roll)
    return rolls[0].seconds


def _with_tray(rim: Rect, tray: Rect) -> Rect:
    """Dice that lie in the tray roll through it too, and meet what stands there."""
    if tray.width < tray.height:
        return rim.union(Rect(tray.left, rim.top, tray.width, rim.height))
    return rim.union(Rect(rim.left, tray.top, rim.width, tray.height))


def _standing(animator: Animator, dice: Sequence[Piece], rim: Rect) -> list[Actor]:
    thrown = {die.id for die in dice}
    actors = [actor for actor in animator.actors.values() if actor.piece.stands and actor.piece.id not in thrown]
    return [actor for actor in actors if not actor.leaving and rim.collidepoint(actor.home.point)]


def _obstacle(actor: Actor) -> bodies.Obstacle:
    """A figure is taller than wide, and takes up the table only where its base is."""
    home, (width, height) = actor.home, actor.piece.look.size
    foot = Vector2(0, max(0.0, height - width) / 2 * actor.frame.scale).rotate(home.angle)
    return bodies.Obstacle(home.point + foot, home.width * actor.piece.girth / 2)


def spill(animator: Animator, container: str, onto: Spot, rim: Rect, chance: random.Random) -> float:
    """Pour all that a container holds over the table, and return how many seconds that takes."""
    contents = animator.heaps.contents.get(container)
    loose = animator.loose_in(contents) if contents else []
    if not loose or comfort.reduced_motion:
        return 0
    target = Vector2(animator.frames[onto.frame].to_pixels(onto.x, onto.y))
    side = max(actor.home.width for actor in loose)
    track = bodies.spill([Vector2(actor.pose.point) for actor in loose], side, target, rim, chance)
    for body, actor in enumerate(loose):
        animator.heaps.remove(actor.piece.id)
        x, y, angle = track.steps[-1][body]
        at = Spot(actor.piece.at.frame, *actor.frame.to_units(x, y), actor.piece.at.angle + angle)
        actor.piece = actor.declared = replace(actor.piece, at=at, heap="")
        spilt = Spilt(track, body)
        if not body:
            spilt.beats = [(knock.step * bodies.STEP, actor.piece.sound, knock.strength) for knock in track.knocks]
        animator.start(actor, spilt)
    return track.seconds
