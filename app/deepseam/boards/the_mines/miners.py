"""The miners' figures, the Crystal in its carrier's arms, and the shortest way out from there."""

from __future__ import annotations

from collections.abc import Mapping
from itertools import pairwise

from pygame import FRect, Vector2

from deepseam.boards import Sight, Spread
from deepseam.boards.figures import Figure, figure_look, standing_at
from deepseam.boards.the_mines import words
from deepseam.boards.the_mines.geometry import HEX_WIDTH, extent, facing, huddle, place_spot, pointing
from deepseam.boards.the_mines.looks import CRYSTAL, CRYSTAL_LIGHT, Tag, Trail
from deepseam.boards.the_mines.things import MinerOf
from deepseam.rules.the_mines import TheMines, View
from deepseam.table.art.looks import Sprite
from deepseam.table.art.models import Model
from deepseam.table.layout.frames import rotated
from deepseam.table.model.pieces import Piece, Spot, board_box

WIDTH, SMALL, LEAST_LYING = 200, 170, 184
"""Of a miner with a chamber to themselves, of any other, and the least that a finger can press of one lying down."""
CLEAR_OF_YIELD = 52
"""How far behind a chamber's middle a lone miner stands, to leave its yield in sight."""


def is_down(view: View, seat: int) -> bool:
    return view.knocked_out(seat) or view.mining[seat]


def caver(sight: Sight[View], seat: int, width: float, *, lying: bool = False) -> Figure:
    return figure_look("caver", sight.seats[seat], width, lying=lying)


def _beside(at: Spot, across: float, down: float) -> Spot:
    """As whoever the spot is turned to sees it."""
    return at.moved(*rotated(across, down, at.angle))


def _spots(game: TheMines, sight: Sight[View], place: int, looks: Mapping[int, Figure]) -> dict[int, Spot]:
    """By seat. None hides another's middle, and at the field's edge they step forward to keep their heads in view."""
    middle = place_spot(game, place).moved(0, -CLEAR_OF_YIELD if len(looks) == 1 else -22)
    spots = {seat: standing_at(middle, look, sight.shape.places[seat].side) for seat, look in looks.items()}
    boxes = [FRect(board_box(Piece("", look, spots[seat]))) for seat, look in looks.items()]
    if len(boxes) > 1:
        across, down = (
            max(HEX_WIDTH / (len(boxes) + 0.3), *(box.width / 2 + 6 for box in boxes)),
            max(box.height / 2 + 6 for box in boxes),
        )
        for box, (column, line) in zip(boxes, huddle(len(boxes)), strict=True):
            box.center = middle.x + column * across, middle.y + line * down
    crowd = boxes[0].unionall(boxes)
    dx, dy = Vector2(crowd.clamp(extent(game)).center) - crowd.center
    return {
        seat: Spot(at.frame, round(box.centerx + dx), round(box.centery + dy), at.angle)
        for (seat, at), box in zip(spots.items(), boxes, strict=True)
    }


def miner_piece(game: TheMines, sight: Sight[View], seat: int, place: int, *, lying: bool = False) -> Piece:
    view = sight.view
    here = {other: is_down(view, other) for other, there in enumerate(view.places) if there == place} | {seat: lying}
    width = WIDTH if len(here) == 1 and place not in game.field.entrances else SMALL
    looks = {
        other: caver(sight, other, max(width, LEAST_LYING) if down else width, lying=down)
        for other, down in sorted(here.items())
    }
    look, at = looks[seat], _spots(game, sight, place, looks)[seat]
    return Piece(
        MinerOf(seat).id,
        look,
        at,
        thing=MinerOf(seat),
        layer=(3.8 if lying else 4) + at.y / 1e6,
        about=words.about_miner(sight, seat),
        height=2 if lying else 5,
        sound="step",
    )


def stars_id(miner: str) -> str:
    return f"stars:{miner}"


def stars_over(miner: Piece) -> Piece:
    """What tells a miner who is knocked out from one who is mining."""
    width, height = miner.look.size
    at = _beside(miner.at, width * 0.16, -height * 0.46)
    look = Sprite("the_mines/stars", height * 0.8)
    return Piece(stars_id(miner.id), look, at, layer=miner.layer + 1, height=0)


def carried(miner: Piece, about: str = "") -> tuple[Piece, Piece]:
    """The Crystal's light, and the Crystal."""
    at = _beside(miner.at, -74, miner.look.size[1] / 2 - 84)
    return (
        Piece("halo", Sprite("the_mines/rays", 440), miner.at, layer=3, height=0),
        Piece("crystal", Model(CRYSTAL, 124), at, layer=5, about=about, sound="glass", rides=miner.id),
    )


def lay_miners(spread: Spread, game: TheMines, sight: Sight[View]) -> None:
    view = sight.view
    for seat, place in enumerate(view.places):
        miner = miner_piece(game, sight, seat, place, lying=is_down(view, seat))
        spread.add(miner)
        if view.knocked_out(seat):
            spread.add(stars_over(miner))
        if seat == view.carrier:
            way = view.way_out(place)
            about = words.about_crystal(sight.names[seat], len(way) - 1)
            spread.add(*carried(miner, about))
            _lay_way_out(spread, game, sight, way, about)


def _lay_way_out(spread: Spread, game: TheMines, sight: Sight[View], way: list[int], about: str) -> None:
    for here, there in pairwise(way):
        spread.add(Piece(f"trail:{here}:{there}", Trail(), pointing(game, here, there), layer=2, about=about, height=0))
    if len(way) > 1:
        tag = Tag(170, 88, str(len(way) - 1), CRYSTAL, CRYSTAL_LIGHT)
        at = facing(sight, place_spot(game, way[-1]).moved(0, -72))
        spread.add(Piece("way-out", tag, at, layer=6, about=about, height=0))
