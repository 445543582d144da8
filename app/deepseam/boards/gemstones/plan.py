"""What always lies in the same place, for each shape of screen: the glade, the rails and the carts."""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise

from msgspec import Struct
from msgspec.structs import replace

from deepseam.boards.gemstones.geometry import CART_SHAPE, UNDER_CART, Berth, Room, Size, box_at, find_room, offset
from deepseam.boards.gemstones.glade import PRICES, Glade
from deepseam.table.art.canvas import Box
from deepseam.table.layout.frames import rotated
from deepseam.table.layout.seating import Place, Shape
from deepseam.table.model.pieces import BOARD, Spot
from deepseam.table.theme import TARGET

NARROWEST_CART, WIDEST_CART = 232, 540
WITH_DWARF = 1.3
"""The width of a cart with its dwarf beside it and a gap, in carts."""
CARD_ROOM = 160
"""What the bag leaves free above a narrow cart, for a card that is aimed at it."""
LEAST_FLAT = 1400, 640
"""A flat table that is smaller than this is shown reduced."""
BAG_SIZES = tuple((side, side * 0.95) for side in (310, 250, 210, 176, 140))


class Track(Struct, frozen=True):
    at: Spot
    length: float


class Plan(Struct, frozen=True, cache_hash=True):
    size: Size
    target: float
    glade: Glade
    glade_at: Spot
    berths: tuple[Berth, ...]
    tracks: tuple[Track, ...]
    prices: Spot
    bag: Room | None = None
    """None where the bag is passed from seat to seat."""

    def on_glade(self, x: float, y: float, turn: float = 0) -> Spot:
        return self.glade.spot(self.glade_at, x, y, turn)

    def beside(
        self,
        seat: int,
        sizes: Sequence[Size],
        others: Sequence[Room] = (),
        *,
        facing: int | None = None,
        evening: bool = False,
        by_dwarf: bool = False,
    ) -> Room:
        """The free place nearest to a seat's cart, turned to that seat or the one that it is `facing`.

        In the evening the dwarfs' places are free. If there is no other room, the price list gives up its own.
        """
        carts = [box for berth in self.berths for box in ([berth.cart_box] if evening else berth.boxes)]
        loose = [room.box for room in (self.bag, *others) if room]
        taken = box_at(self.glade_at, (self.glade.width - 16, self.glade.height - 16)), *carts, *loose
        own, angle = self.berths[seat], self.berths[seat if facing is None else facing].cart.angle
        near = box_at(own.dwarf, (own.dwarf_width, own.height)) if by_dwarf else own.cart_box
        rivals = tuple(berth.cart_box for berth in self.berths if berth is not own)
        room = find_room(self.size, (*taken, box_at(self.prices, PRICES)), near, tuple(sizes), angle, rivals)
        return room if room.clear else find_room(self.size, taken, near, tuple(sizes), angle, rivals)


def plan_for(shape: Shape) -> Plan:
    """The same whoever decides."""
    if shape.flat:
        return _round_the_table((shape.width, shape.height), tuple(replace(each, hand_at=0) for each in shape.places))
    in_one_row = shape.target == TARGET and all(one.x < other.x for one, other in pairwise(shape.places))
    return _upright((shape.width, shape.height), len(shape.places), shape.target + 2, in_one_row)


def _depth(cart: float) -> float:
    return cart * CART_SHAPE + UNDER_CART


def _cart_in(depth: float) -> float:
    return (depth - UNDER_CART) / CART_SHAPE


@lru_cache(maxsize=8)
def _upright(size: Size, players: int, target: float, mats_in_one_row: bool) -> Plan:
    """The glade along the top, the carts along the foot, and between them the bag."""
    width, height = size
    glade_height, bag_height = max(172, min(250, height * 0.28, width * 0.21)), max(176, min(250, height * 0.23))
    if players > 4 and width < 900:
        glade_height += 70  # The stones lie in two rows.
    depth = height - glade_height - bag_height
    berths = _in_a_grid((width, depth), players, target)
    if mats_in_one_row and (players > 2 or width < 1.5 * height):
        berths = _above_the_mats((width, depth), players, target, least=berths[0].width * 0.75) or berths
    needed = -min(berth.boxes[0][1] for berth in berths)
    height = max(height, glade_height + bag_height + needed - 1)
    berths = [replace(berth, cart=berth.cart.moved(0, height)) for berth in berths]
    glade = Glade(min(width, 1900), glade_height, players, target, flat=False)
    glade_at = Spot(BOARD, width / 2, glade_height / 2)
    taken = box_at(glade_at, glade.size), *(box for berth in berths for box in berth.boxes)
    bag = _bag_between((width, height), taken, berths, glade_height, height - needed)
    prices = find_room(
        (width, height),
        (*taken, bag.box),
        (width if bag.at.x < width / 3 else bag.at.x - 1, glade_height, 0, 0),
        (PRICES,),
    )
    rails = sorted({berth.cart.y + berth.height / 2 for berth in berths})
    tracks = tuple(Track(Spot(BOARD, width / 2, y), width) for y in rails)
    return Plan((width, height), target, glade, glade_at, tuple(berths), tracks, prices.at, bag)


def _bag_between(size: Size, taken: tuple[Box, ...], berths: Sequence[Berth], top: float, bottom: float) -> Room:
    """In the middle of the felt between the glade and the carts, unless it would be in the way there."""
    width, height = size
    x, y, sizes = width / 2, (top + bottom) / 2, BAG_SIZES
    if berths[0].target > 1.5 * TARGET:
        x = 0  # On a phone the dish needs the rest of the width.
    elif len(berths) == 2 and width > 1.5 * height:
        y = (top + height) / 2
    elif berths[0].behind and berths[0].width < 380:
        y, sizes = top, tuple(each for each in sizes if each[1] <= bottom - top - CARD_ROOM) or sizes[-1:]
    return find_room(size, taken, (x, y, 0, 0), sizes)


def _above_the_mats(room: Size, players: int, target: float, least: float) -> list[Berth] | None:
    """One row, unless two let the carts be much larger. None if they would be too small either way."""
    ways = (_in_a_row(room, players, target), 1.1), (_staggered(room, players, target), 1)
    large = [
        (berths[0].width * worth, berths) for berths, worth in ways if berths[0].width >= max(NARROWEST_CART, least)
    ]
    return max(large, key=lambda way: way[0])[1] if large else None


def _standing(x: float, line: int, cart: float, target: float) -> Berth:
    """A cart and the dwarf beside it, with their middle at x, so many rows up from the foot at y = 0."""
    berth = Berth(Spot(BOARD, x, -UNDER_CART - cart * CART_SHAPE / 2 - line * (_depth(cart) + 4)), cart, target)
    return replace(berth, cart=berth.cart.moved(berth.dwarf_width * 0.47, 0))


def _in_a_grid(room: Size, players: int, target: float) -> list[Berth]:
    """In reading order, as the mats are. If the carts would be too small, the rows go on beyond the room."""
    width, depth = room

    def cart_for(columns: int) -> float:
        fitting = _cart_in(depth / -(-players // columns) - 4)
        return min(WIDEST_CART, width / columns / WITH_DWARF, max(NARROWEST_CART, fitting))

    columns = max(range(players, 0, -1), key=cart_for)
    cart, rows = cart_for(columns), -(-players // columns)
    each = cart * WITH_DWARF
    pitch = min((width - each) / max(1, columns - 1), each + (360 if players == 2 else 40))
    berths = []
    for line in range(rows):
        in_line = len(range(line, players, rows))
        for column in range(in_line):
            berths.append(_standing(width / 2 + (column - (in_line - 1) / 2) * pitch, rows - 1 - line, cart, target))
    return berths


def _in_a_row(room: Size, players: int, target: float) -> list[Berth]:
    """Buffer to buffer, with each dwarf behind the end that is farther from the bag."""
    width, depth = room
    cart = min(WIDEST_CART, width / players - 20, _cart_in(depth * 0.8))
    y, pitch = -UNDER_CART - cart * CART_SHAPE / 2, min(width / players, cart + 40)
    steps = [seat - (players - 1) / 2 for seat in range(players)]
    return [Berth(Spot(BOARD, width / 2 + step * pitch, y), cart, target, 1 if step > 0 else -1) for step in steps]


def _staggered(room: Size, players: int, target: float) -> list[Berth]:
    """On two tracks by turns, so that wide carts still stand above narrow mats."""
    width, depth = room
    cart = min(WIDEST_CART, width / (players + 1) * 2 / WITH_DWARF, _cart_in(depth / 2 - 4))
    pitch = min(cart, (width - cart * WITH_DWARF) / (players - 1))
    return [
        _standing(width / 2 + (seat - (players - 1) / 2) * pitch, seat % 2, cart, target) for seat in range(players)
    ]


@lru_cache(maxsize=8)
def _round_the_table(size: Size, places: tuple[Place, ...]) -> Plan:
    """The glade in the middle, and each cart at the edge before its owner. Those on the long sides come first."""
    grown = max(1, LEAST_FLAT[0] / max(size), LEAST_FLAT[1] / min(size))
    size, target = (size[0] * grown, size[1] * grown), (TARGET + 2) * grown
    long, short = max(size), min(size)
    crowded = len(places) > 4
    glade_at = Spot(BOARD, size[0] / 2, size[1] / 2, 0 if size[0] > size[1] else 90)
    at_an_end = [(place.side - glade_at.angle) % 180 != 0 for place in places]
    glade_height = max(190, short * 0.29) if crowded else min(300, short * 0.33)
    cart = min(_cart_in((short - glade_height) / 2 - 14), short * 0.56, WIDEST_CART)
    if crowded:
        between_the_rows = (short - 2 * UNDER_CART - 14) / (WITH_DWARF + 2 * CART_SHAPE)
        cart = min(cart, between_the_rows, long / 5.2)
    ends = 2 * _depth(cart) + (340 if crowded else 60) if any(at_an_end) else 400
    glade = Glade(max(740, min(1240, long - ends)), glade_height, len(places), target, flat=True)
    berths: dict[int, Berth] = {}
    for seat in sorted(range(len(places)), key=lambda seat: at_an_end[seat]):
        place = places[seat]
        taken = box_at(glade_at, glade.size), *(berth.boxes[0] for berth in berths.values())
        near = place.x * grown, place.y * grown, 0, 0
        room = find_room(size, taken, near, ((cart * WITH_DWARF, _depth(cart)),), place.side)
        berths[seat] = Berth(offset(room.at, cart * 0.127, -UNDER_CART / 2), cart, target)
    seated = tuple(berths[seat] for seat in range(len(places)))
    return Plan(size, target, glade, glade_at, seated, _tracks_round(seated), glade.spot(glade_at, *glade.prices))


def _tracks_round(berths: Sequence[Berth]) -> tuple[Track, ...]:
    """One under the carts of each side."""
    tracks = []
    for side in sorted({berth.cart.angle for berth in berths}):
        first, *others = (berth for berth in berths if berth.cart.angle == side)
        along = [0, *(rotated(each.cart.x - first.cart.x, each.cart.y - first.cart.y, -side)[0] for each in others)]
        left, right = min(along) - first.width / 2 - first.dwarf_width, max(along) + first.width / 2 + 12
        tracks.append(Track(offset(first.cart, (left + right) / 2, first.height / 2), right - left))
    return tuple(tracks)
