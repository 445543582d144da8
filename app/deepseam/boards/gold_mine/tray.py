"""What lies on the felt beside the mine: the stack, the dice, and the drawn tile or else what wins the game."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from deepseam.boards import Sight, Spread
from deepseam.boards.gold_mine import duel, words
from deepseam.boards.gold_mine.looks import nugget_look
from deepseam.boards.gold_mine.things import TileStack, WalkingDie
from deepseam.boards.parts import Stack, along_tray
from deepseam.language import _
from deepseam.rules.gold_mine import GoldMine, View
from deepseam.rules.gold_mine.state import Emerging
from deepseam.table.art.dice import Die
from deepseam.table.art.looks import Label, Sprite
from deepseam.table.model.pieces import Piece, Spot
from deepseam.table.theme import GOLD

DEPTH = 184
TILE_SIDE = 140


class TraySpots(NamedTuple):
    dice: Spot
    stack: Spot
    drawn: Spot


def tray_spots(sight: Sight[View]) -> TraySpots:
    """Round a flat screen the dice come first, since they are reached for most."""
    dice, stack, drawn = duel.SIZE, (160, 170), (DEPTH, 170)
    if sight.shape.flat:
        return TraySpots(*along_tray(sight, dice, stack, drawn))
    stack_at, drawn_at, dice_at = along_tray(sight, stack, drawn, dice)
    return TraySpots(dice_at, stack_at, drawn_at)


def lay_tray(spread: Spread, game: GoldMine, sight: Sight[View]) -> None:
    view, spots = sight.view, tray_spots(sight)
    stack = Stack(Sprite("gold_mine/tile-back", TILE_SIDE), view.stack, 99)
    at, about = Spot(spots.stack.frame, spots.stack.x, spots.stack.y, -3), _("The stack of face-down tiles.")
    spread.add(Piece(TileStack().id, stack, at, thing=TileStack(), about=about, height=4 if view.stack else 0))
    if view.drawn is None and not view.opening:
        note = Label(
            DEPTH, 122, words.goal(game, view, sight.names), colour=GOLD, top=True, name=game.options["alliances"]
        )
        spread.add(
            Piece("quota-nugget", nugget_look(0, 48), spots.drawn.moved(0, -62), height=0),
            Piece("quota", note, spots.drawn.moved(0, 26), height=0),
        )
    if fought := duel.duel_of(view):
        duel.lay_duel(spread, sight, fought, spots.dice)
        return
    decision = view.decision
    passage = decision is not None and (isinstance(decision, Emerging) or decision.cause == "passage")
    spread.add(*walking_dice(sight, view.dice if passage else view.dice[:1] or (5,)))


def walking_dice(sight: Sight[View], faces: Sequence[int]) -> list[Piece]:
    """The second die comes out only for a secret passage, so that no idle face is taken for part of a roll."""
    at, about = tray_spots(sight).dice, _("Tap or flick a die to roll it.")
    places = [(0, 0, -12)] if len(faces) == 1 else [(-36, 30, -12), (36, -34, 14)]
    return [
        Piece(
            WalkingDie(index).id,
            Die(face, 76),
            Spot(at.frame, at.x + dx, at.y + dy, angle),
            thing=WalkingDie(index),
            layer=2,
            about=about,
            height=5,
        )
        for index, (face, (dx, dy, angle)) in enumerate(zip(faces, places, strict=True))
    ]
