"""Throwing dice: the throw is simulated first, and each die is turned so that it ends on the rules' roll."""

from __future__ import annotations

import random
from collections.abc import Sequence

from pygame import Rect, Vector2

from deepseam.table.art.dice import MARGIN
from deepseam.table.model.pieces import Piece
from deepseam.table.motion import physics
from deepseam.table.motion.animator import Animator
from deepseam.table.motion.motions import Roll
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
    track = physics.throw(starts, flick, side, rim, chance)
    rolls = [Roll(track, body, side) for body in range(len(dice))]
    knocks = [(k.step * physics.STEP, "dice-rim" if k.rim else "dice", k.strength) for k in track.knocks]
    rolls[0].beats = sorted([*knocks, (0, "dice", 0.9), (0.28, "dice", 0.6), (0.55, "dice", 0.35)])
    for die, roll in zip(dice, rolls, strict=True):
        animator.actors[die.id].held = None
        animator.start(animator.actors[die.id], roll)
    return rolls[0].seconds
