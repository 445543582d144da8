"""How the felt beside the field is shared out, whether it is a column or a row, and how cards lie in a part of it."""

from __future__ import annotations

from pygame import FRect

from deepseam.boards import Sight
from deepseam.boards.looks import CARD_SHAPE
from deepseam.boards.parts import row
from deepseam.rules.the_mines import View
from deepseam.table.model.pieces import TRAY, Spot

SHALLOWEST, DEEPEST = 236, 460
GAP = 8
STACK_SHAPE = CARD_SHAPE * 1.16
TAG_SIZE = 104, 48
SMALLEST_CARD = 76

Place = tuple[Spot, float]
"""Where a card lies, and its width."""


def middle(area: FRect) -> Spot:
    return Spot(TRAY, area.centerx, area.centery)


def split(area: FRect, share: float, *, across: bool) -> tuple[FRect, FRect]:
    """A share of an area and the rest: side by side if `across`, and otherwise one above the other."""
    first, rest = area.copy(), area.copy()
    if across:
        first.width, rest.width = area.width * share, area.width * (1 - share)
    else:
        first.height, rest.height = area.height * share, area.height * (1 - share)
    rest.bottomright = area.bottomright
    return first, rest


def _stock_and_stage(sight: Sight[View]) -> tuple[FRect, FRect]:
    whole = FRect((0, 0), sight.size(TRAY))
    if whole.width > whole.height:
        return split(whole, (whole.height / 2 / STACK_SHAPE + 2 * GAP) / whole.width, across=True)
    share = min(0.24, whole.width * 0.8 / whole.height)
    if sight.shape.flat:
        rest, within_reach = split(whole, 1 - share, across=False)
        return within_reach, rest
    return split(whole, share, across=False)


def stock_places(sight: Sight[View]) -> tuple[Place, Place]:
    """The deck's and the discards'. They keep still, whatever else lies on the felt."""
    stock = _stock_and_stage(sight)[0]
    across = stock.width > stock.height
    width = min(116, (stock.height / (1 if across else 2) - 3) // STACK_SHAPE, stock.width / (2 if across else 1) - 10)
    used = stock.inflate(min(0, 2 * width + 80 - stock.width), 0)
    deck, discards = split(used, 0.5, across=across)
    return (middle(deck), width), (middle(discards), width)


def stage(sight: Sight[View]) -> FRect:
    """The rest of the felt: for the turn's cards and the Crystal, or else a fight or a shop."""
    area = _stock_and_stage(sight)[1]
    return area.inflate(0, -2 * GAP) if area.height > 400 else area


def card_places(area: FRect, count: int, widest: float, least: float = SMALLEST_CARD) -> list[Place]:
    """As large as they can be, in rows. They overlap rather than be narrower than `least`."""
    if not count:
        return []

    def width_in(rows: int) -> float:
        across = (area.width + GAP) // -(-count // rows) - GAP
        return min(widest, across, ((area.height + GAP) / rows - GAP) // CARD_SHAPE)

    rows = max(range(1, count + 1), key=width_in)
    width = width_in(rows)
    if width < least:
        width = min(least, area.height // CARD_SHAPE)
        rows = max(1, min(count, int((area.height + GAP) // (width * CARD_SHAPE + GAP))))
    columns = -(-count // rows)
    places = []
    for line, y in enumerate(row(-(-count // columns), area.top, area.bottom, width * CARD_SHAPE, GAP)):
        xs = row(min(columns, count - line * columns), area.left, area.right, width, GAP)
        places += [(Spot(TRAY, x, y), width) for x in xs]
    return places


def overlap(places: list[Place]) -> bool:
    if len(places) < 2:
        return False
    (first, width), (second, _width) = places[:2]
    return first.y == second.y and second.x - first.x < width


def tag_and_cards(area: FRect, side: int) -> tuple[Spot, FRect]:
    """In the left (0) or right one of two areas: where its total goes, and the room that is left for its cards."""
    area = area.inflate(-GAP, 0)
    if area.height > 160:
        tag, cards = split(area, (TAG_SIZE[1] + GAP) / area.height, across=False)
        cards.height = min(cards.height, 300)
    elif side:
        tag, cards = split(area, (TAG_SIZE[0] + GAP / 2) / area.width, across=True)
    else:
        cards, tag = split(area, 1 - (TAG_SIZE[0] + GAP / 2) / area.width, across=True)
    return middle(tag), cards
