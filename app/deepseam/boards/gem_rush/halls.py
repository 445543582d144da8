"""The mine's pieces: rooms, the tags of open doors, one-way arrows, cart routes and dwarves."""

from __future__ import annotations

import dataclasses
from functools import lru_cache

from msgspec.structs import replace
from pygame import FRect, Vector2

from deepseam.boards import Sight, Spread
from deepseam.boards.figures import Figure, figure_look, standing_at
from deepseam.boards.gem_rush import porches, rock, words
from deepseam.boards.gem_rush.geometry import (
    FINGER,
    LEAST_GEM,
    STANDS,
    TILE,
    box_of,
    cell_spot,
    edge_spot,
    joined,
)
from deepseam.boards.gem_rush.looks import art
from deepseam.boards.gem_rush.room_art import HALO, SYMBOLS_Y, DoorTag, OpenDoor, Room, RoomTile, Sign
from deepseam.boards.gem_rush.things import (
    DoorOf,
    DwarfOf,
    Gate,
    MineRoom,
    RoomStack,
)
from deepseam.language import _, language
from deepseam.rules.core.grids import Cell
from deepseam.rules.gem_rush import Chart, GemRush, Laid, View, Way
from deepseam.rules.gem_rush.mine import Mine
from deepseam.table.art.looks import Sprite
from deepseam.table.art.models import Model, width_at
from deepseam.table.model.pieces import BOARD, Piece, Spot, board_box, mat

RAIL = 110
DWARF = 116, 104, 102, 88
"""Its width alone in a room, and with one, two or more others."""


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
        interlocks=True,
    )


def _tags(chart: Chart, ways: list[Way]) -> list[Piece]:
    """Of the doors that open on one space."""
    pieces = []
    for way, berth in zip(ways, porches.share(tuple((len(way.door.cost) + 1, way.back) for way in ways)), strict=True):
        look, thing = OpenDoor(DoorTag(way.door, way.back, berth.along, berth.pitch)), DoorOf(way.cell, way.side)
        at, about = cell_spot(way.end).moved(berth.x, berth.y).moved(*look.towards_room), words.about_door(way)
        rides = MineRoom(chart.at[way.cell].tile).id if len(way.path) == 2 else ""
        pieces.append(
            Piece(thing.id, look, at, thing=thing, layer=2, about=about, closeup=look.tag, height=2, rides=rides)
        )
    return pieces


def gate(chart: Chart, cell: Cell, side: int) -> Piece:
    look = Model(art("door"), width_at(art("door"), 40), heading=90 * (side % 2))
    across, down = look.offset(z=0.4)
    thing, at = Gate(cell, side), edge_spot(cell, side, 14).moved(-across, -down)
    return Piece(thing.id, look, at, thing=thing, layer=1.6, rides=MineRoom(chart.at[cell].tile).id)


@lru_cache(maxsize=8)
def _stonework(game: GemRush, mine: Mine, _language: str) -> tuple[Piece, ...]:
    chart = game.chart(mine)
    pieces = [room_piece(game, laid) for laid in sorted(mine.laid, key=lambda each: each.cell[::-1])]
    pieces += rock.crags(chart.at)
    pieces += [gate(chart, way.cell, way.side) for way in chart.open_ways]
    for space in dict.fromkeys(way.end for way in chart.open_ways):
        pieces += _tags(chart, [way for way in chart.open_ways if way.end == space])
    about = _("One way: the room ahead has no door back.")
    for cell in chart.rooms:
        for way in chart.ways(cell):
            if not way.open and chart.tile(way.end).door(way.back, chart.at[way.end].turn) is None:
                at = edge_spot(way.end, way.back, -2, (way.back + 2) % 4)
                name = f"one-way:{DoorOf(cell, way.side).id}"
                pieces.append(Piece(name, Sprite(art("one-way"), 46), at, layer=2, about=about, height=1))
    return tuple(pieces)


def lay_mine(spread: Spread, game: GemRush, sight: Sight[View], loose: Laid | None) -> None:
    """`loose` is a new room that the view has not laid yet. The camera is told how small the mine may get."""
    view = sight.view
    mine = Mine((*view.mine.laid, loose)) if loose else view.mine
    chart, stonework = game.chart(mine), _stonework(game, mine, language())
    spread.add(*stonework)
    doors = [(piece.look.tag, board_box(piece)) for piece in stonework if isinstance(piece.look, OpenDoor)]
    gem = min((tag.gem_side for tag, _box in doors if tag.door.cost), default=porches.PITCH)
    spread.least_zoom = max(LEAST_GEM / gem, (sight.shape.target + 0.5) / FINGER)
    spread.extent = joined(spread.extent, *(box_of(FRect(box).inflate(2 * HALO, 2 * HALO)) for _tag, box in doors))
    if view.asks == "move" and view.dwarves[view.mover] in chart.carts:
        _lay_rails(spread, chart, view)
    spread.add(*(_dwarf(chart, sight, seat) for seat in range(game.players)))
    for cell in dict.fromkeys(view.dwarves):
        if _is_crowded(sight, cell):
            _raise_symbols(spread, game, chart.at[cell])


def _is_crowded(sight: Sight[View], cell: Cell) -> bool:
    """Whether the dwarves in a room cannot all keep off its symbols."""
    sides = [place.side for place, at in zip(sight.shape.places, sight.view.dwarves, strict=True) if at == cell]
    return len(sides) > (2 if any(sides) else 3)


def _raise_symbols(spread: Spread, game: GemRush, laid: Laid) -> None:
    """They leave the floor for a sign that stands before the crowd."""
    tile, room = game.tiles[laid.tile], room_piece(game, laid)
    bare = replace(room, look=RoomTile(Room(tile, laid.turn, signed=True)))
    spread.pieces[:] = [bare if piece.id == room.id else piece for piece in spread.pieces]
    at = cell_spot(laid.cell).moved(0, SYMBOLS_Y - TILE / 2)
    spread.add(Piece(f"sign:{laid.tile}", Sign(tile.effect), at, layer=6.5, height=2, rides=room.id))


def _placed(sight: Sight[View], seat: int) -> tuple[Figure, Spot]:
    """Round a flat screen a lone dwarf is upright for its owner. Several face the front, so that none is hidden."""
    cells, places = sight.view.dwarves, sight.shape.places
    company = [other for other, cell in enumerate(cells) if cell == cells[seat]]
    if sight.view.mover in company:  # The first place leaves the room's symbols free to be tapped.
        first = company.index(sight.view.mover)
        company[0], company[first] = company[first], company[0]
    room, side, index = cell_spot(cells[seat]), places[seat].side, company.index(seat)
    if len(company) > 1 or not side:
        crowd = min(len(company), len(STANDS)) - 1
        look = figure_look("guard", sight.seats[seat], DWARF[crowd])
        return look, standing_at(room.moved(*STANDS[crowd][index]), look)
    middle = (0, -52) if side % 180 else (-56, -10)
    return figure_look("guard", sight.seats[seat], DWARF[0]), replace(room.moved(*middle), angle=side)


def _dwarf(chart: Chart, sight: Sight[View], seat: int) -> Piece:
    cell, (look, at) = sight.view.dwarves[seat], _placed(sight, seat)
    return Piece(
        DwarfOf(seat).id,
        look,
        at,
        thing=DwarfOf(seat),
        layer=6 + (at.y + look.foot) / 100_000,
        about=_("{name}'s dwarf.").format(name=sight.names[seat]),
        height=6,
        sound="wood",
        source=mat(seat),
        rides=MineRoom(chart.at[cell].tile).id,
    )


def dwarf_passing(game: GemRush, sight: Sight[View], seat: int, cell: Cell) -> Piece:
    """In a room on its way."""
    cells = tuple(cell if other == seat else each for other, each in enumerate(sight.view.dwarves))
    return _dwarf(
        game.chart(sight.view.mine), dataclasses.replace(sight, view=replace(sight.view, dwarves=cells)), seat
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
