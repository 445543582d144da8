"""The new room lies on its space, where it can be turned. Whatever is played next lays it."""

from __future__ import annotations

import dataclasses

from msgspec.structs import replace
from pygame import Vector2

from deepseam.boards import Sight, Spread
from deepseam.boards.board import imagine
from deepseam.boards.gem_rush import halls, tray
from deepseam.boards.gem_rush.draft import Draft, draft_of
from deepseam.boards.gem_rush.geometry import FINGER, TILE, cell_spot
from deepseam.boards.gem_rush.room_art import Room, RoomTile
from deepseam.boards.gem_rush.things import (
    MineRoom,
)
from deepseam.boards.looks import Padded
from deepseam.language import _
from deepseam.rules.core.grids import beside
from deepseam.rules.gem_rush import GemRush, Laid, Lay, View
from deepseam.rules.gem_rush.actions import (
    LayRoom,
)
from deepseam.rules.gem_rush.state import ready
from deepseam.table.art.looks import Button, Slot
from deepseam.table.model.moves import Move
from deepseam.table.model.pieces import Piece, Spot


def chosen(game: GemRush, sight: Sight[View], lay: Lay) -> LayRoom:
    """The way that the room lies now."""
    return draft_of(sight).lay or _roomiest(game, sight, lay, lay.tiles[0])


def _roomiest(game: GemRush, sight: Sight[View], lay: Lay, tile: int) -> LayRoom:
    """A room first lies with as many doors as can be towards empty space."""
    taken = game.chart(sight.view.mine).at
    free = [side for side in range(4) if beside(lay.cell, side) not in taken]
    ways = [action for action in sight.having(LayRoom) if action.tile == tile]
    return max(ways, key=lambda way: sum(game.tiles[tile].door(side, way.turn) is not None for side in free))


def loose_room(game: GemRush, sight: Sight[View]) -> Laid | None:
    lay = sight.view.decision
    if not isinstance(lay, Lay):
        return None
    action = chosen(game, sight, lay)
    return Laid(action.tile, lay.cell, action.turn)


def ahead(game: GemRush, sight: Sight[View]) -> Sight[View] | None:
    """While a person turns a new room: the sight once it is laid, if laying it reveals nothing."""
    view, lay = sight.view, sight.view.decision
    if not isinstance(lay, Lay) or sight.seats[view.mover].bot or view.hands[view.mover] is None:
        return None
    action = chosen(game, sight, lay)
    if game.tiles[action.tile].joins or ready(view, "salvage"):
        return None
    then, actions = imagine(game, view, [action])
    draft = replace(draft_of(sight), lay=action)
    return dataclasses.replace(sight, view=then, actions=actions, draft=draft) if actions else None


def lay_new_room(spread: Spread, game: GemRush, sight: Sight[View], lay: Lay, *, looks_ahead: bool) -> None:
    """With `looks_ahead`, the rest of the table already shows the room as laid."""
    action, draft = chosen(game, sight, lay), draft_of(sight)
    tile, turn = action.tile, action.turn
    turns = [each for each in sight.having(LayRoom) if each.tile == tile]
    busy = draft.busy
    halls.loosen(spread, game, Laid(tile, lay.cell, turn), turns=len(turns) > 1 and not busy)
    if looks_ahead:
        spread.moves = [replace(move, play=(action, *move.play)) if move.play else move for move in spread.moves]
    if busy:
        return
    if len(turns) > 1:
        _allow_turning(spread, lay, action, turns)
    if len(lay.tiles) > 1:
        other = _roomiest(game, sight, lay, lay.tiles[(lay.tiles.index(tile) + 1) % len(lay.tiles)])
        piece = halls.room_piece(game, Laid(other.tile, lay.cell, 0))
        look = RoomTile(Room(game.tiles[other.tile], 0, priced=True), tray.DEPTH - 8)
        spread.add(replace(piece, look=look, at=tray.tray_spots(sight).beside_rooms, layer=3, height=7))
        spread.allow(Move(piece.id, draft=Draft(lay=other)))
        spread.prompt = _("Turn the room, or tap the one by the stack to take that instead.")
    elif looks_ahead:
        turning = _("Tap the new room to turn it, and go on with your turn.")
        spread.prompt = turning if len(turns) > 1 else _("The new room fits only this way. Go on with your turn.")
    else:
        spread.prompt = _("Tap the room to turn it, then lay it.") if len(turns) > 1 else _("Lay the room.")
    spread.offer("lay", _("Lay the room"), action, role="confirm")


def _allow_turning(spread: Spread, lay: Lay, now: LayRoom, turns: list[LayRoom]) -> None:
    """A tap turns it to the next way that fits. Dragged to another corner, the handle takes its own corner there."""

    def corner(quarters: int) -> Spot:
        return cell_spot(lay.cell).moved(*Vector2(TILE / 2 + 2, -2 - TILE / 2).rotate(90 * quarters))

    following = Draft(lay=turns[(turns.index(now) + 1) % len(turns)])
    about = _("Tap to turn the room, or drag this to another corner.")
    spread.add(Piece("turn", Padded(Button(58, 58, icon="turn"), FINGER), corner(0), layer=9, about=about))
    spread.allow(Move("turn", draft=following), Move(MineRoom(now.tile).id, draft=following))
    for way in turns:
        if quarters := (way.turn - now.turn) % 4:
            name = f"corner:{quarters}"
            spread.add(Piece(name, Slot(FINGER, FINGER, FINGER / 2), corner(quarters), layer=8, height=0, slot=True))
            spread.allow(Move("turn", name, draft=Draft(lay=way)))
