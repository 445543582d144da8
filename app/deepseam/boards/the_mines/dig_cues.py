"""How miners walk, and how walls come down."""

from __future__ import annotations

from collections.abc import Sequence

from msgspec.structs import replace

from deepseam.boards.the_mines import miners, pieces
from deepseam.boards.the_mines.cards import DYNAMITE
from deepseam.boards.the_mines.change import MinesChange
from deepseam.boards.the_mines.geometry import between
from deepseam.boards.the_mines.looks import RUBBLE
from deepseam.boards.the_mines.things import ChamberAt, LitWallTo, WallSum
from deepseam.rules.the_mines import events
from deepseam.table.art.models import Model
from deepseam.table.model.cues import Blast, Cue, Emit, Play, Put, Shake, Take
from deepseam.table.model.particles import DEBRIS, DUST, EMBERS
from deepseam.table.model.pieces import Piece, Spot

FUSE = 0.6
"""The seconds for which it burns."""
BEFORE_THE_FIND = 0.9
"""The seconds of a dig that uncovers the Crystal: the two are one moment."""
_FUSE_END = 0.42, 0, 1.95
_CHIPS = replace(DEBRIS, sprites=RUBBLE, count=10, size=46, life=1.2)
_SPARKS = replace(EMBERS, count=30, size=44, life=0.3, reach=70, rise=30, onset=0)


def walk(change: MinesChange, seat: int, path: Sequence[int]) -> list[Cue]:
    steps = [miners.miner_piece(change.game, change.after, seat, place) for place in path[1:]]
    going = [[step, *(miners.carried(step) if change.before.view.carrier == seat else ())] for step in steps]
    seconds = 0.16 + 0.18 * len(steps)
    puts = [Put(way[-1], via=tuple(at.at for at in way[:-1]), seconds=seconds) for way in zip(*going, strict=True)]
    return [*puts, Play(wait=seconds)]


def dug(change: MinesChange, event: events.Dug) -> list[Cue]:
    """The cards strike the wall, it falls, the chamber turns over, a path drops in and the miner crosses."""
    seat, cards = event.seat, event.cards
    wall = between(change.game, event.origin, event.to)
    spots = [wall.moved(70 * (index - (len(cards) - 1) / 2), 0) for index in range(len(cards))]
    striking = change.bring_out(seat, cards, spots, 190)
    cues: list[Cue] = [Take(piece.id) for piece in change.was.pieces if isinstance(piece.thing, LitWallTo | WallSum)]
    cues += *striking.values(), Play(wait=0.36 if cards else 0.0)
    cues += [Take(name, change.spent_to(seat, card)) for name, card in zip(striking, cards, strict=True)]
    cues += _blasting(wall) if DYNAMITE in cards else _crumbling(wall)
    cues.append(Put(ChamberAt(event.to).id, seconds=0.36, wait=0.42))
    if len(change.after.view.discards) > len(change.before.view.discards):
        cues.append(Put("discards"))
    path = Put(pieces.path_id(event.origin, event.to), wall.moved(0, -120), seconds=0.16, wait=0.16)
    crossing = [path, *walk(change, seat, (event.origin, event.to))]
    if _uncovers_crystal(change, event.to):
        return _within(BEFORE_THE_FIND, cues) + _within(0, crossing)
    return cues + crossing


def _uncovers_crystal(change: MinesChange, place: int) -> bool:
    chamber = change.after.view.chambers[place]
    return change.before.view.chambers[place] is None and chamber is not None and chamber.kind == "crystal"


def _within(seconds: float, cues: Sequence[Cue]) -> list[Cue]:
    """Each begins sooner, while the one before it still plays."""
    share = seconds / sum(cue.wait for cue in cues)
    return [replace(cue, wait=cue.wait * share) for cue in cues]


def _crumbling(wall: Spot) -> list[Cue]:
    return [Play("crumble"), Emit(wall, DUST, scale=1.2), Emit(wall, _CHIPS, wait=0.2)]


def _blasting(wall: Spot) -> list[Cue]:
    look = Model("the_mines/dynamite", 110)
    sticks = Piece("sticks", look, wall.moved(0, -look.offset()[1]), layer=8, sound="wood")
    return [
        Put(sticks, wall.moved(0, -160), seconds=0.14, wait=0.14),
        Play("fire", 0.5),
        Emit(sticks.at.moved(*look.offset(*_FUSE_END)), _SPARKS, seconds=FUSE - 0.1),
        Shake(sticks.id, FUSE, wait=FUSE),
        Take(sticks.id, wall, 0.05),
        Play("crumble"),
        Blast(wall, 240, RUBBLE, wait=0.4),
    ]
