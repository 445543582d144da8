"""The mine's pieces: rooms, the tags of open doors, one-way arrows, cart routes and dwarves."""

from __future__ import annotations

from collections import Counter
from functools import lru_cache

from msgspec.structs import replace
from pygame import Vector2

from deepseam.boards import Sight, Spread
from deepseam.boards.gem_rush import words
from deepseam.boards.gem_rush.geometry import STANDS, TILE, cell_spot, edge_spot
from deepseam.boards.gem_rush.looks import art
from deepseam.boards.gem_rush.room_art import DoorTag, Room, RoomTile
from deepseam.boards.gem_rush.things import (
    DoorOf,
    DwarfOf,
    MineRoom,
    RoomStack,
)
from deepseam.language import _, language
from deepseam.rules.gem_rush import Chart, GemRush, Laid, View
from deepseam.rules.gem_rush.mine import Mine
from deepseam.table.art.looks import Sprite
from deepseam.table.model.pieces import BOARD, Piece, Spot, mat

RAIL = 110


def room_piece(game: GemRush, laid: Laid) -> Piece:
    return _room_piece(game, laid, language())


@lru_cache(maxsize=256)
def _room_piece(game: GemRush, laid: Laid, _language: str) -> Piece:
    tile = game.tiles[laid.tile]
    look, at = RoomTile(Room(tile, laid.turn)), cell_spot(laid.cell, laid.turn)
    about, closeup = words.about_room(tile), Room(tile, laid.turn, priced=True)
    return Piece(
        MineRoom(laid.tile).id,
        look,
        at,
        thing=MineRoom(laid.tile),
        layer=0,
        about=about,
        closeup=closeup,
        sound="stone",
        source=RoomStack().id,
        sink=RoomStack().id,
    )


@lru_cache(maxsize=8)
def _stonework(game: GemRush, mine: Mine, _language: str) -> tuple[Piece, ...]:
    chart = game.chart(mine)
    pieces = [room_piece(game, laid) for laid in sorted(mine.laid, key=lambda each: each.cell[::-1])]
    sharing = Counter(way.end for way in chart.open_ways)
    for way in chart.open_ways:
        alone = sharing[way.end] == 1
        tag = DoorTag(way.door, way.back, 180, 48, folded=True) if alone else DoorTag(way.door, way.back, 160, 42)
        at = edge_spot(way.end, way.back, tag.size[1 - way.back % 2] / 2 - (2 if alone else 10))
        rides = MineRoom(chart.at[way.cell].tile).id if len(way.path) == 2 else ""
        pieces.append(
            Piece(
                DoorOf(way.cell, way.side).id,
                tag,
                at,
                thing=DoorOf(way.cell, way.side),
                layer=2,
                about=words.about_door(way),
                closeup=tag,
                height=2,
                rides=rides,
            )
        )
    about = _("One way: the room ahead has no door back.")
    for cell in chart.rooms:
        for way in chart.ways(cell):
            if not way.open and chart.tile(way.end).door(way.back, chart.at[way.end].turn) is None:
                at = edge_spot(way.end, way.back, -2, (way.back + 2) % 4)
                name = f"one-way:{DoorOf(cell, way.side).id}"
                pieces.append(Piece(name, Sprite(art("one-way"), 46), at, layer=2, about=about, height=1))
    return tuple(pieces)


def lay_mine(spread: Spread, game: GemRush, sight: Sight[View]) -> None:
    view = sight.view
    chart = game.chart(view.mine)
    spread.add(*_stonework(game, view.mine, language()))
    if view.asks == "move" and view.dwarves[view.mover] in chart.carts:
        _lay_rails(spread, chart, view)
    for seat, cell in enumerate(view.dwarves):
        dx, dy = STANDS[view.dwarves[:seat].count(cell)]
        look = Sprite(art(f"dwarf-{sight.seats[seat].colour}"), 76 if view.dwarves.count(cell) < 3 else 60)
        about = _("{name}'s dwarf.").format(name=sight.names[seat])
        layer, rides = 6 + dy / 1000, MineRoom(chart.at[cell].tile).id
        at = cell_spot(cell).moved(dx, dy)
        spread.add(
            Piece(
                DwarfOf(seat).id,
                look,
                at,
                thing=DwarfOf(seat),
                layer=layer,
                about=about,
                height=6,
                sound="wood",
                source=mat(seat),
                rides=rides,
            )
        )


def _lay_rails(spread: Spread, chart: Chart, view: View) -> None:
    """Track from the mover's cart to each other one."""
    start = Vector2(view.dwarves[view.mover]) * TILE
    for route, cell in enumerate(chart.carts):
        length, angle = (Vector2(cell) * TILE - start).as_polar()
        count = max(0, round((length - 120) / RAIL))
        for index in range(count):
            point = start + Vector2(length / 2 + (index - (count - 1) / 2) * RAIL, 0).rotate(angle)
            at = Spot(BOARD, point.x, point.y, angle)
            spread.add(
                Piece(f"rails:{route}:{index}", Sprite(art("rails"), RAIL + 1), at, layer=1, height=0, glow="#ffe9a0")
            )


def loosen(spread: Spread, game: GemRush, laid: Laid, *, turns: bool) -> None:
    """Show a room that lies on its space but is not yet laid, in place of its piece if it has one."""
    piece = replace(room_piece(game, laid), layer=1, height=9, handle="turn" if turns else "")
    spread.pieces[:] = [each for each in spread.pieces if each.id != piece.id]
    spread.add(piece)
