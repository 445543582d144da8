"""What is picked up, and where it goes, for each of Gold Mine's actions."""

from __future__ import annotations

from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import replace

from deepseam.boards import Sight, Spread
from deepseam.boards.gold_mine.duel import duel_of
from deepseam.boards.gold_mine.geometry import cell_spot, figure_scale, place_spot
from deepseam.boards.gold_mine.looks import TILE
from deepseam.boards.gold_mine.scenery import tile_id
from deepseam.language import _
from deepseam.rules.core import Action
from deepseam.rules.gold_mine import GoldMine, Place, View
from deepseam.table.art.looks import Button, Ring, Slot, Sprite
from deepseam.table.model.pieces import BOARD, Move, Piece, mat


class Draft(Struct, frozen=True):
    """A tile that has been turned, or put on a space where it can still be turned or moved."""

    tile: int
    rotation: int
    cell: tuple[int, int] | None = None

    @property
    def lay(self) -> Action | None:
        return Action("lay", (self.tile, *self.cell, self.rotation)) if self.cell else None


def allow_laying(spread: Spread, sight: Sight[View]) -> None:
    """Each tile can go on its lit spaces, and has a handle to turn it."""
    lays, draft = sight.having("lay"), sight.draft
    for x, y in dict.fromkeys(lay.args[1:3] for lay in lays):
        spread.add(
            Piece(
                f"space:{x},{y}",
                Slot(TILE - 2, TILE - 2),
                cell_spot(x, y),
                -1,
                _("A tile can go here."),
                height=0,
                slot=True,
            )
        )
    tiles = dict.fromkeys(lay.args[0] for lay in lays)
    for piece in [piece for piece in spread.pieces if piece.handle]:
        tile = int(piece.id.partition(":")[2])
        if tile in tiles:
            _allow_turning(spread, piece, draft if draft and draft.tile == tile else Draft(tile, 0), lays)
    direct = len(tiles) == 1 and not (draft and draft.cell)
    for lay in lays:
        tile, x, y, rotation = lay.args
        laid = Draft(tile, rotation, (x, y))
        spread.allow(
            Move(tile_id(tile), f"space:{x},{y}", draft=laid, toward=(lay,), direct=direct, angle=90 * rotation)
        )


def _allow_turning(spread: Spread, piece: Piece, draft: Draft, lays: Sequence[Action]) -> None:
    here = tuple(lay for lay in lays if draft.cell and lay.args[:3] == (draft.tile, *draft.cell))
    rotations = [lay.args[3] for lay in here] if draft.cell else range(4)
    if len(rotations) > 1:
        following = min(rotations, key=lambda rotation: (rotation - draft.rotation - 1) % 4)
        corner, size = piece.look.size[0] / 2, 56 if piece.at.frame == BOARD else 50
        at = piece.at.moved(corner, -corner + (0 if draft.cell else 18))
        at = replace(at, angle=0)
        handle = Button(size, size, icon="turn")
        spread.add(Piece(piece.handle, handle, at, 9, _("Turn the tile."), glow="", rides=piece.id))
        spread.allow(Move(piece.handle, draft=Draft(draft.tile, following, draft.cell), toward=here))


def allow_walking(
    spread: Spread, game: GoldMine, view: View, actions: Sequence[Action], first: Sequence[Action] = ()
) -> None:
    """The miner can go to each lit place. `first` is the drafted tile, which that commits."""
    for action in actions:
        if view.decision and action.verb in ("walk", "emerge"):
            spread.allow(
                Move(
                    f"miner:{view.decision.miner}",
                    _light(spread, game, view, action.args),
                    (*first, action),
                    direct=True,
                )
            )


def _light(spread: Spread, game: GoldMine, view: View, place: Place) -> str:
    name = "place:{},{},{}".format(*place)
    crowded = len(game.tiles[game.mine(view.laid).at[place[:2]].tile].tunnels()) > 1
    ring = Ring(46 if crowded else 66 * min(1.25, figure_scale(view.laid)))
    layer = 5 if crowded or view.miners.count(place) > 1 else 2  # Under miners and nuggets, unless they would hide it.
    at, about = place_spot(game, view.laid, place), _("Tap a lit place to go there.")
    spread.add(Piece(name, ring, at, layer, about, height=0, slot=True))
    return name


def allow_the_rest(spread: Spread, game: GoldMine, sight: Sight[View]) -> None:
    view, seat = sight.view, sight.mover
    if view.decision is None or seat is None:
        return
    for action in sight.actions:
        play = (action,)
        match action.verb, *action.args:
            case ["draw"]:
                spread.allow(Move("stack", play=play, pull=0))
            case ["roll"]:
                duel = duel_of(view)
                dice = [f"duel-die:{len(duel.pairs)}:{side}" for side in (0, 1)] if duel else ["die:0"]
                spread.allow(*(Move(die, play=play, throw=True) for die in dice))
            case ["swap", int(tile)]:
                spread.allow(Move(tile_id(tile), "stack", play))
            case ["take"]:
                nugget = next(f"nugget:{each.number}" for each in view.nuggets if each.place == view.miners[seat])
                spread.allow(Move(nugget, mat(seat), play), Move(nugget, play=play))
            case ["challenge", kind, int(rival)]:
                spread.allow(*(Move(f"tokens:{kind}:{seat}", to, play) for to in (mat(rival), f"miner:{rival}")))
            case ["give", 1]:
                partner = mat(game.teams[seat][1])
                spread.allow(Move(_purse(spread, view, seat), partner, play, toward=tuple(sight.having("give"))))
            case ["place", int(x), int(y)]:
                spread.allow(
                    Move(
                        _purse(spread, view, view.decision.miner),
                        _light(spread, game, view, (x, y, 0)),
                        play,
                        direct=True,
                    )
                )
            case ["lay-rest"]:
                spread.offer("lay-rest", _("Lay the rest"), *filter(None, [sight.draft and sight.draft.lay]), action)
            case ["passage"]:
                spread.offer("passage", _("Try the passage"), action)
            case ["stay"]:
                spread.offer("stay", _("Stay") if view.decision.miner == seat else _("Leave them"), action)
            case ["end"]:
                spread.offer("end", _("End turn"), action)


def _purse(spread: Spread, view: View, seat: int) -> str:
    """The nugget that a seat parts with next, lifted out large enough to be picked up."""
    name = f"nugget:{view.held[seat][-1]}"
    for index, piece in enumerate(spread.pieces):
        if piece.id == name and isinstance(piece.look, Sprite):
            spread.pieces[index] = replace(piece, look=replace(piece.look, width=50), layer=6)
    return name
