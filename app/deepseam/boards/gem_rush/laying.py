"""The new room lies on its space, where it can be turned. Whatever is played next lays it."""

from __future__ import annotations

from collections.abc import Sequence

from msgspec.structs import replace

from deepseam.boards import Sight, Spread
from deepseam.boards.gem_rush import halls
from deepseam.boards.gem_rush.draft import Draft, draft_of
from deepseam.boards.gem_rush.geometry import ROOMS, TILE, cell_spot, room_id
from deepseam.boards.gem_rush.room_art import Room, RoomTile
from deepseam.language import _
from deepseam.rules.core import Action
from deepseam.rules.core.grids import beside
from deepseam.rules.gem_rush import GemRush, Laid, Lay, View
from deepseam.table.art.looks import Button
from deepseam.table.model.moves import Move
from deepseam.table.model.pieces import Piece


def chosen(game: GemRush, sight: Sight[View], lay: Lay) -> Action:
    """The way that the room lies now."""
    return draft_of(sight).lay or _roomiest(game, sight, lay, lay.tiles[0])


def _roomiest(game: GemRush, sight: Sight[View], lay: Lay, tile: int) -> Action:
    """A room first lies with as many doors as can be towards empty space."""
    taken = game.chart(sight.view.mine).at
    free = [side for side in range(4) if beside(lay.cell, side) not in taken]
    ways = [action for action in sight.having_verb("lay") if action.args[0] == tile]
    return max(ways, key=lambda way: sum(game.tiles[tile].door(side, way.args[1]) is not None for side in free))


def lay_new_room(spread: Spread, game: GemRush, sight: Sight[View], lay: Lay, *, ahead: bool) -> None:
    """`ahead` is true if the rest of the table already shows the room as laid."""
    action, draft = chosen(game, sight, lay), draft_of(sight)
    tile, turn = action.args
    turns = [each for each in sight.having_verb("lay") if each.args[0] == tile]
    busy = draft.paying or bool(draft.aiming)
    halls.loosen(spread, game, Laid(tile, lay.cell, turn), turns=len(turns) > 1 and not busy)
    if not ahead:
        spread.pieces[-1] = replace(spread.pieces[-1], look=RoomTile(Room(game.tiles[tile], turn, priced=True)))
    if busy:
        return
    if len(turns) > 1:
        following = Draft(turns[(turns.index(action) + 1) % len(turns)])
        at = cell_spot(lay.cell).moved(TILE / 2 - 6, 6 - TILE / 2)
        spread.add(Piece("turn", Button(64, 64, icon="turn"), at, layer=9, about=_("Turn the room.")))
        spread.allow(Move("turn", draft=following), Move(room_id(tile), draft=following))
    if len(lay.tiles) > 1:
        other = _roomiest(game, sight, lay, lay.tiles[(lay.tiles.index(tile) + 1) % len(lay.tiles)])
        piece = halls.room_piece(game, Laid(other.args[0], lay.cell, 0))
        look = RoomTile(Room(game.tiles[other.args[0]], 0, priced=True), 136)
        spread.add(replace(piece, look=look, at=ROOMS.moved(0, 4), layer=3, height=7))
        spread.allow(Move(piece.id, draft=Draft(other)))
        spread.prompt = _("Turn the room, or tap the one on the stack to take that instead.")
    elif ahead:
        turning = _("Tap the new room to turn it, and go on with your turn.")
        spread.prompt = turning if len(turns) > 1 else _("The new room fits only this way. Go on with your turn.")
    else:
        spread.prompt = _("Tap the room to turn it, then lay it.") if len(turns) > 1 else _("Lay the room.")
    spread.offer("lay", _("Lay the room"), action, role="confirm")
    spread.choices = {"choice:lay": spread.choices.pop("choice:lay")} | spread.choices  # Use keeps its usual place.


def move_for(moves: Sequence[Move], now: Action, wanted: Action) -> Move | None:
    """The next gesture towards laying a room in a certain way."""
    taps = {move.pick: move for move in moves if move.to is None}
    if cancel := taps.get("choice:cancel"):
        return cancel
    if now == wanted:
        return taps.get("choice:lay")
    if now.args[0] == wanted.args[0]:
        return taps.get("turn")
    return next((move for move in moves if move.pick.startswith("room:") and move.pick != room_id(now.args[0])), None)
