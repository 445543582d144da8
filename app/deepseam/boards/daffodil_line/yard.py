"""The yard: the cloth bag, and a bin of loose cubes for each good."""

from __future__ import annotations

from math import sqrt

from msgspec.structs import replace

from deepseam.boards.daffodil_line import labels
from deepseam.boards.daffodil_line.geometry import SPACE, on
from deepseam.boards.daffodil_line.looks import GREEN, art, good_art, loose_good
from deepseam.boards.daffodil_line.setting import Setting, sound_of
from deepseam.boards.daffodil_line.things import Bag, Handful, YardBin, YardCube
from deepseam.boards.looks import Padded, paint_count
from deepseam.language import _
from deepseam.rules.daffodil_line import CUBES
from deepseam.table.art.canvas import Canvas, Look, Wrapper
from deepseam.table.art.cloth import ROOM, Cloth
from deepseam.table.art.models import Model
from deepseam.table.model.pieces import Container, Piece, Spot
from deepseam.table.theme import BRASS, CREAM, INK

BAG_COUNT = "bag-count"
_BAG_SHARE, _GAP = 0.31, 5
"""The share of the yard's width that the bag takes, and the felt between two bins."""
_LARGEST_CUBE = 0.43
"""In widths of a bin."""
_LIP = 0, -0.5, 1.95
_FLOOR = (-0.87, 1.72, 0.4), (0.87, -1.12, 0.4)
"""In the sculpts' units: the bag's near lip, and two corners of where cubes lie in a bin."""


class Bin(Wrapper, frozen=True):
    """A wooden bin, labelled with its good and how many it holds."""

    good: str
    count: int

    def paint(self, canvas: Canvas) -> None:
        self.look.paint(canvas)
        x, y = canvas.width / 2, canvas.height - 18
        canvas.rect((x - 30, y - 13, 60, 26), "#3a2410", 6)
        canvas.rect((x - 29, y - 12, 58, 24), CREAM, 5)
        canvas.text(str(self.count), (x - 29, y - 14, 32, 28), 21, INK, "bold")
        canvas.sprite(good_art(self.good), x + 15, y, 21, 21)


class Count(Look, frozen=True):
    number: int

    size = 56, 30

    def paint(self, canvas: Canvas) -> None:
        paint_count(canvas, 28, 15, self.number)


class HandfulTag(Look, frozen=True):
    """It hangs on a bin, and takes several cubes at once."""

    count: int

    size = SPACE, SPACE

    def paint(self, canvas: Canvas) -> None:
        canvas.rect((2, 11, SPACE - 4, 30), BRASS, 15)
        canvas.rect((4, 13, SPACE - 8, 26), GREEN, 13)
        canvas.text(f"\u00d7{self.count}", (4, 11, SPACE - 8, 30), 22, CREAM, "bold")


def lay_yard(setting: Setting) -> None:
    _lay_bag(setting)
    for good, held in zip(CUBES, setting.view.yard, strict=False):
        setting.spread.add(
            bin_piece(setting, good, held), *(_cube(setting, good, index, held) for index in range(held))
        )


def _lay_bag(setting: Setting) -> None:
    view, box, bag = setting.view, setting.plan.depot["yard"], Bag()
    about = _("The bag holds {goods}. Event cubes in it: {events}. Cubes drawn each round: {refill}.").format(
        goods=labels.amounts(dict(zip(CUBES[:3], view.bag, strict=False))),
        events=view.bag[3],
        refill=setting.game.column.refill,
    )
    width = box[2] * _BAG_SHARE
    full = sum(view.bag) + sum(view.yard) + sum(sum(player.goods[:3]) for player in view.players)
    sack = Model(art("bag"), width / ROOM + 10)
    cloth = Cloth(sack, round(max(0, 1 - sum(view.bag) / max(1, full)), 1))
    at, mouth = on(box, width / 2 - 2, box[3] / 2 - 10), (0, cloth.sagged(sack.offset(*_LIP)[1]))
    setting.spread.add(
        Piece(bag.id, cloth, at, thing=bag, about=about, height=5, sound="cloth", mouth=mouth),
        Piece(BAG_COUNT, Count(sum(view.bag)), at.moved(0, sack.size[1] / 2 + 12), layer=1, about=about, height=0),
    )


def _bin_place(setting: Setting, good: str) -> tuple[Model, Spot]:
    box = setting.plan.depot["yard"]
    pitch = box[2] * (1 - _BAG_SHARE) / 3
    width = min(pitch - _GAP, box[3] / Model(art("bin"), 1).size[1])
    return Model(art("bin"), int(width)), on(box, box[2] - (2.5 - CUBES.index(good)) * pitch + _GAP / 2, box[3] / 2)


def _floor(model: Model) -> Container:
    (left, top), (right, bottom) = (model.offset(*corner) for corner in _FLOOR)
    return Container(width=right - left, height=bottom - top, middle=((left + right) / 2, (top + bottom) / 2))


def bin_piece(setting: Setting, good: str, count: int) -> Piece:
    (model, at), yard_bin = _bin_place(setting, good), YardBin(good)
    about = _(labels.ABOUT_GOODS[good])
    return Piece(yard_bin.id, Bin(model, good, count), at, thing=yard_bin, about=about, container=_floor(model))


def _cube(setting: Setting, good: str, index: int, among: int) -> Piece:
    """Cubes are smaller in a crowd, so that each can be seen."""
    model, at = _bin_place(setting, good)
    floor, cube = _floor(model), YardCube(good, index)
    width = 2 * int(min(model.width * _LARGEST_CUBE, sqrt(floor.width * floor.height / among) * 0.98) / 2)
    across, down = (index * 0.618 + 0.2) % 1 - 0.5, (index * 0.382 + index // 5 * 0.13 + 0.7) % 1 - 0.5
    at = at.moved(floor.middle[0] + across * (floor.width - width), floor.middle[1] + down * (floor.height - width))
    return Piece(
        cube.id,
        Padded(loose_good(good, width), SPACE),
        replace(at, angle=index * 37 % 90),
        thing=cube,
        layer=1,
        about=_(labels.ABOUT_GOODS[good]),
        height=2,
        sound=sound_of(good),
        source=Bag().id,
        glow="",
        heap=YardBin(good).id,
        girth=0.92 * width / SPACE,
        spins=True,
    )


def handful_piece(setting: Setting, good: str, count: int) -> Piece:
    (model, at), tag = _bin_place(setting, good), Handful(good)
    about = _("Take {goods} at once.").format(goods=labels.amount(good, count))
    at = at.moved(0, -5 - model.size[1] / 2)
    return Piece(tag.id, HandfulTag(count), at, thing=tag, layer=2, about=about, height=2, rides=YardBin(good).id)
