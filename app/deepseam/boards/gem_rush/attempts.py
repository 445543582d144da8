"""What a player meant by a tap or a drop that did nothing, so that the rules can say why not."""

from __future__ import annotations

from deepseam.boards import Sight
from deepseam.boards.gem_rush import reach
from deepseam.boards.gem_rush.geometry import TILE, edge_spot
from deepseam.boards.gem_rush.moves import AIMED
from deepseam.boards.gem_rush.things import (
    Deck,
    DiscardPile,
    DoorOf,
    DwarfOf,
    GemCard,
    MineRoom,
    RoomStack,
    SkillOf,
    TheFurnace,
)
from deepseam.boards.places import cell_under, off_the_board, under
from deepseam.rules.core import Action, Refusal, Rng
from deepseam.rules.core.grids import Cell, beside
from deepseam.rules.gem_rush import SIDES, GemRush, View
from deepseam.rules.gem_rush.actions import (
    Barter,
    Build,
    BurnDeck,
    Discard,
    Draw,
    Keep,
    Lift,
    Step,
    Use,
    Warp,
    WarpBuild,
)
from deepseam.table.art.looks import Outline
from deepseam.table.model.moves import Drop
from deepseam.table.model.pieces import Piece
from deepseam.table.theme import WARNING


def tapped(game: GemRush, sight: Sight[View], thing: object) -> Action | Refusal | None:
    view = sight.view
    match thing:
        case DoorOf():
            return _door(game, sight, thing)
        case MineRoom():
            return _room(game, view, thing.tile)
        case GemCard():
            return _card(view, thing.number)
        case SkillOf() if thing.seat == view.mover:
            return _skill(view, thing.skill)
        case RoomStack():
            return Refusal("GR-13", "door-first")
        case Deck():
            return Draw()
        case TheFurnace():
            return BurnDeck(1)
    return None


def dropped(game: GemRush, sight: Sight[View], thing: object, drop: Drop) -> Action | Refusal | None:
    view, cell = sight.view, cell_under(drop.at, TILE)
    if isinstance(thing, GemCard) and under(drop, DiscardPile):
        return Discard(thing.number)
    if off_the_board(drop):
        return None
    match thing:
        case DwarfOf() | GemCard() if doors := under(drop, DoorOf):
            return _door(game, sight, doors[0])
        case DwarfOf() if cell != view.dwarves[view.mover]:
            return _going(game, view, cell)
        case GemCard() if view.asks == "move":
            return Warp(thing.number, *cell)
        case MineRoom():
            return Lift(*cell)
    return None


def _room(game: GemRush, view: View, tile: int) -> Action | Refusal | None:
    cell = next((laid.cell for laid in view.mine.laid if laid.tile == tile), None)
    if cell is None:
        return None
    return Use() if cell == view.dwarves[view.mover] else _going(game, view, cell)


def _card(view: View, card: int) -> Action | Refusal | None:
    if card not in view.hand:
        return Keep(card) if view.asks == "keep" else None
    if view.asks == "discard":
        return Discard(card)
    return Refusal("GR-13", "door-first") if view.asks == "move" else None


def _skill(view: View, skill: str) -> Action | Refusal | None:
    if skill in view.used:
        return Refusal("GR-26", "skill-used", {"skill": skill})
    if skill in AIMED:
        return Refusal("GR-26", "no-target")
    return Barter() if skill == "barter" else Refusal("GR-26", "works-by-itself")


def _door(game: GemRush, sight: Sight[View], door: DoorOf) -> Action | Refusal:
    view = sight.view
    if door in reach.doors(game, sight):
        return Refusal("GR-13", "card-serves-nothing")
    if door.cell == view.dwarves[view.mover]:
        return Build(SIDES[door.side])
    if stand := reach.further_rooms(game, sight).get(door.cell):
        refusal = game.why_not(game.sample(stand.view, Rng(0)), Build(SIDES[door.side]))
        if refusal and refusal.code == "cannot-pay" and view.hands[view.mover] is not None:
            return refusal
    if view.asks == "move" and game.warpstones.isdisjoint(view.hand):
        return Refusal("GR-13", "not-your-door")
    return WarpBuild(*door.cell, SIDES[door.side])


def _going(game: GemRush, view: View, cell: Cell) -> Action | Refusal:
    """The step or the build that would take the mover's dwarf to a cell."""
    chart, here = game.chart(view.mine), view.dwarves[view.mover]
    for way in chart.ways(here):
        if cell in way.path[1:]:
            if cell != way.end and view.asks == "move" and view.steps:
                return Refusal("GR-21", "no-stopping")
            return Build(SIDES[way.side]) if way.open else Step(SIDES[way.side])
    side = next((side for side in range(4) if beside(here, side) == cell), None)
    if side is None and view.asks in ("move", "second-wind"):
        return Refusal("GR-9", "too-far")
    return Step(SIDES[side or 0])


def marks(sight: Sight[View], action: Action, refusal: Refusal) -> list[Piece]:
    """A red bar on the wall that is in the way."""
    if refusal.code != "wall" or not isinstance(action, Step):
        return []
    at = edge_spot(sight.view.dwarves[sight.view.mover], action.side_index, 12, action.side_index)
    return [Piece("refused-wall", Outline(TILE, 26, WARNING, 6, 6), at, layer=8, glow=WARNING)]
