"""What a player meant by a tap or a drop that did nothing."""

from __future__ import annotations

from deepseam.boards.gem_rush.geometry import TILE
from deepseam.boards.gem_rush.moves import AIMED
from deepseam.boards.places import cell_under, ids_under, off_the_board
from deepseam.rules.core import Action, Refusal, act
from deepseam.rules.core.grids import Cell, beside
from deepseam.rules.gem_rush import SIDES, GemRush, View
from deepseam.table.model.moves import Drop


def meant(game: GemRush, view: View, piece: str, drop: Drop | None) -> Action | Refusal | None:
    kind, _, rest = piece.partition(":")
    if drop:
        return _dropped(game, view, kind, rest, drop)
    here = view.dwarves[view.mover]
    if kind == "door":
        x, y, side = map(int, rest.split(","))
        return act("build", SIDES[side]) if (x, y) == here else _far_door(game, view, (x, y), side)
    if kind == "room":
        cell = next((laid.cell for laid in view.mine.laid if laid.tile == int(rest)), None)
        return None if cell is None else act("use") if cell == here else _going(game, view, cell)
    if kind == "card" and view.asks == "discard" and int(rest) in view.hand:
        return act("discard", int(rest))
    if kind == "card" and view.asks == "keep" and int(rest) not in view.hand:
        return act("keep", int(rest))
    if kind == "card" and view.asks == "move" and int(rest) in view.hand:
        return Refusal("GR-13", "door-first")
    if kind == "skill" and rest.startswith(f"{view.mover}:"):
        return _skill(view, rest.partition(":")[2])
    if kind == "rooms":
        return Refusal("GR-13", "door-first")
    return {"deck": act("draw"), "furnace": act("burn-deck", 1)}.get(kind)


def _skill(view: View, skill: str) -> Action | Refusal | None:
    if skill in view.used:
        return Refusal("GR-26", "skill-used", {"skill": skill})
    if skill in AIMED:
        return Refusal("GR-26", "no-target")
    return act("barter") if skill == "barter" else Refusal("GR-26", "works-by-itself")


def _far_door(game: GemRush, view: View, cell: Cell, side: int) -> Action | Refusal:
    if view.asks == "move" and game.warpstones.isdisjoint(view.hand):
        return Refusal("GR-13", "not-your-door")
    return act("warp-build", *cell, SIDES[side])


def _going(game: GemRush, view: View, cell: Cell) -> Action | Refusal:
    """The step or the build that would take the mover's dwarf to a cell."""
    chart, here = game.chart(view.mine), view.dwarves[view.mover]
    for way in chart.ways(here):
        if cell in way.path[1:]:
            if cell != way.end and view.asks == "move" and view.steps:
                return Refusal("GR-21", "no-stopping")
            return act("build" if way.open else "step", SIDES[way.side])
    side = next((side for side in range(4) if beside(here, side) == cell), None)
    if side is None and view.asks in ("move", "second-wind"):
        return Refusal("GR-9", "too-far")
    return act("step", SIDES[side or 0])


def _dropped(game: GemRush, view: View, kind: str, rest: str, drop: Drop) -> Action | Refusal | None:
    cell = cell_under(drop.at, TILE)
    if kind == "card" and "discards" in ids_under(drop, ""):
        return act("discard", int(rest))
    if off_the_board(drop):
        return None
    if kind == "dwarf":
        if doors := ids_under(drop, "door:"):
            return meant(game, view, doors[0], None)
        return None if cell == view.dwarves[view.mover] else _going(game, view, cell)
    if kind == "card" and view.asks == "move":
        return act("warp", int(rest), *cell)
    return act("lift", *cell) if kind == "room" else None
