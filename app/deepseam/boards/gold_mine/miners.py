"""The miners: how large each is, and where it stands, alone or in a crowd."""

from __future__ import annotations

from pygame import Vector2

from deepseam.boards import Sight
from deepseam.boards.figures import Figure, figure_look, standing_at
from deepseam.boards.gold_mine.geometry import figure_scale, least_target, place_spot
from deepseam.boards.gold_mine.things import MinerOf
from deepseam.language import _
from deepseam.rules.gold_mine import GoldMine, View
from deepseam.rules.gold_mine.state import Moving
from deepseam.table.model.pieces import Piece, Spot, mat
from deepseam.table.theme import CREAM

LARGEST_SCALE = 1.25
STEP_FORWARD = 15
"""A base stands this far before the middle of its place, so that the head stays over the same tile."""
_WIDTHS = {1: 82, 2: 70, 3: 62, 4: 58, 5: 54, 6: 54}
_CROWDS: dict[int, tuple[tuple[float, float], ...]] = {
    1: ((0, 0),),
    2: ((-25, 0), (25, 4)),
    3: ((-36, 14), (0, -16), (36, 14)),
    4: ((-40, -20), (14, -20), (-14, 24), (40, 24)),
    5: ((-44, -20), (0, -22), (44, -20), (-22, 24), (22, 24)),
    6: ((-52, -20), (-10, -20), (32, -20), (-32, 24), (10, 24), (52, 24)),
}
"""By their number, where the bases are. The rows are staggered, so that every face and mark shows."""
BESIDE_MINERS = {1: (27, 26), 2: (0, 42), 3: (0, 36), 4: (-44, 36), 5: (-54, 42), 6: (-62, 42)}
"""By their number, where a nugget that shares their place hides none of them."""


def _company(view: View, seat: int) -> list[int]:
    return [other for other, place in enumerate(view.miners) if place == view.miners[seat]]


def _scale(view: View, seat: int) -> float:
    return min(figure_scale(view.laid), LARGEST_SCALE if len(_company(view, seat)) == 1 else 1.1)


def _side(sight: Sight[View], seat: int) -> int:
    return sight.shape.places[seat].side if sight.shape.flat else 0


def _look(game: GoldMine, sight: Sight[View], seat: int) -> Figure:
    view = sight.view
    width = max(round(_WIDTHS[len(_company(view, seat))] * _scale(view, seat)), least_target(game, sight))
    has_won = view.result is not None and seat in view.result.winners
    return figure_look("miner", sight.seats[seat], width, cheering=has_won)


def _offset(sight: Sight[View], seat: int) -> Vector2:
    """From its place, as its owner sees it. Miners of several sides stand base to base, with their heads outwards."""
    view = sight.view
    company = _company(view, seat)
    beside = [other for other in company if _side(sight, other) == _side(sight, seat)]
    if beside != company:
        return Vector2(40 * (beside.index(seat) - (len(beside) - 1) / 2), -STEP_FORWARD - 16 - 7 * len(beside))
    if company == [seat] and any(nugget.place == view.miners[seat] for nugget in view.nuggets):
        return Vector2(-17, -8).rotate(-_side(sight, seat))
    return Vector2(_CROWDS[len(company)][company.index(seat)])


def standing_on(game: GoldMine, sight: Sight[View], seat: int, ground: Spot) -> Spot:
    """Where a seat's miner is when it stands on a point of a tunnel."""
    side = _side(sight, seat)
    return standing_at(ground.moved(*Vector2(0, STEP_FORWARD).rotate(side)), _look(game, sight, seat), side)


def miner(game: GoldMine, sight: Sight[View], seat: int) -> Piece:
    view = sight.view
    offset = _offset(sight, seat).rotate(_side(sight, seat)) * _scale(view, seat)
    ground = place_spot(game, view.laid, view.miners[seat]).moved(*offset)
    return Piece(
        MinerOf(seat).id,
        _look(game, sight, seat),
        standing_on(game, sight, seat, ground),
        thing=MinerOf(seat),
        layer=3 + Vector2(ground.x, ground.y).rotate(-_side(sight, seat)).y / 1e5,
        about=_("{name}'s miner.").format(name=sight.names[seat]),
        height=5,
        sound="wood",
        source=mat(seat),
        glow=CREAM if view.decision == Moving(seat, seat) else None,
        girth=0.7,
        stands=True,
    )
