"""What lies beside the mine: the stack, the bowl, the dice, and the drawn tile or else what wins the game."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from msgspec.structs import replace

from deepseam.boards import Sight, Spread
from deepseam.boards.bowls import BOWL
from deepseam.boards.gold_mine import duel, words
from deepseam.boards.gold_mine.dice import resting_die
from deepseam.boards.gold_mine.looks import tile_back
from deepseam.boards.gold_mine.supply import lay_supply
from deepseam.boards.gold_mine.things import TileStack, WalkingDie
from deepseam.boards.parts import Stack, along_tray
from deepseam.language import _
from deepseam.rules.gold_mine import GoldMine, View
from deepseam.rules.gold_mine.state import Emerging
from deepseam.table.art.dice import Die
from deepseam.table.art.looks import Label
from deepseam.table.art.models import Model
from deepseam.table.model.pieces import TRAY, Piece, Spot
from deepseam.table.theme import GOLD

DEPTH = 184
TILE_SIDE = 140
NOTE_SIZE = 168, 146
GOAL = "quota"
"""The note that lies in the drawn tile's place while there is none."""


class TraySpots(NamedTuple):
    dice: Spot
    stack: Spot
    drawn: Spot
    bowl: Spot


def _bowl_width(sight: Sight[View]) -> float:
    width, height = sight.size(TRAY)
    return 140 if height < width < 720 or width < height < 670 else DEPTH - 20


def tray_spots(sight: Sight[View]) -> TraySpots:
    """Round a flat screen the dice come first, since they are reached for most."""
    dice, stack, drawn = duel.SIZE, (150, 170), NOTE_SIZE
    bowl = Model(BOWL, _bowl_width(sight)).size
    if sight.shape.flat:
        return TraySpots(*along_tray(sight, dice, stack, drawn, bowl))
    stack_at, drawn_at, bowl_at, dice_at = along_tray(sight, stack, drawn, bowl, dice)
    return TraySpots(dice_at, stack_at, drawn_at, bowl_at)


def lay_tray(spread: Spread, game: GoldMine, sight: Sight[View]) -> None:
    view, spots = sight.view, tray_spots(sight)
    spread.add(
        Piece(
            TileStack().id,
            Stack(tile_back(TILE_SIDE), view.stack, 99),
            replace(spots.stack, angle=-3),
            thing=TileStack(),
            about=_("The stack of face-down tiles."),
            height=4 if view.stack else 0,
            stands=view.stack > 0,
        )
    )
    lay_supply(spread, game, sight, spots.bowl, _bowl_width(sight))
    if view.drawn is None and not view.opening:
        goal = words.goal(game, view, sight.names)
        note = Label(*NOTE_SIZE, goal, colour=GOLD, name=game.options["alliances"])
        spread.add(Piece(GOAL, note, spots.drawn, height=0))
    if fought := duel.duel_of(view):
        duel.lay_duel(spread, sight, fought, spots.dice)
        return
    decision = view.decision
    passage = decision is not None and (isinstance(decision, Emerging) or decision.cause == "passage")
    spread.add(*walking_dice(sight, view.dice if passage else view.dice[:1] or (5,)))


def walking_dice(sight: Sight[View], faces: Sequence[int]) -> list[Piece]:
    """The second die comes out only for a secret passage, so that no idle face is taken for part of a roll."""
    at, pieces = tray_spots(sight).dice, []
    places = [(0, 0, -12)] if len(faces) == 1 else [(-34, 32, -12), (34, -34, 14)]
    for index, (face, (dx, dy, angle)) in enumerate(zip(faces, places, strict=True)):
        die = WalkingDie(index)
        pieces += resting_die(die.id, Die(face, 76), Spot(at.frame, at.x + dx, at.y + dy, angle), die)
    return pieces
