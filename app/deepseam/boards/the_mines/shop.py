"""A shop on the felt: its cards under an awning, a basket for what is bought and a dish for what is paid."""

from __future__ import annotations

from msgspec.structs import replace
from pygame import FRect

from deepseam.boards import Sight, Spread
from deepseam.boards.the_mines import words
from deepseam.boards.the_mines.cards import card_among
from deepseam.boards.the_mines.draft import Draft, Shopping
from deepseam.boards.the_mines.looks import Awning, Tag, Vessel
from deepseam.boards.the_mines.things import Deck, Ware
from deepseam.boards.the_mines.tie import lay_tie
from deepseam.boards.the_mines.tray_plan import TAG_SIZE, Place, card_places, middle, split, stage, tag_and_cards
from deepseam.language import _
from deepseam.rules.the_mines import TheMines, View
from deepseam.table.art.looks import Slot
from deepseam.table.model.pieces import TRAY, Piece, Spot

WIDEST_WARE, WIDEST_PAID = 132, 92
AWNING = 44
SHOP_LIGHT = "#e07cff"
BASKET, TILL = 0, 1


def _areas(sight: Sight[View]) -> tuple[FRect, tuple[FRect, FRect]]:
    """The shelf's, and the basket's and the dish's."""
    area = stage(sight)
    if area.width > 3 * area.height:
        shelf, counter = split(area, 0.58, across=True)
    elif area.width > area.height:
        shelf, counter = split(area, 0.56 if area.height > 300 else 0.54, across=False)
    else:
        shelf, counter = split(area, 0.64, across=False)
    return shelf, split(counter, 0.5, across=True)


def counter_places(sight: Sight[View], side: int, count: int) -> list[Place]:
    vessel = tag_and_cards(_areas(sight)[1][side], side)[1]
    return card_places(vessel.inflate(-16, -16 if vessel.height > 130 else -2), count, WIDEST_PAID)


def lay_shop(spread: Spread, game: TheMines, sight: Sight[View]) -> None:
    view, shelf = sight.view, _areas(sight)[0]
    shopping = Shopping(game, view, sight.draft or Draft())
    awning = Awning(shelf.width - 8, min(AWNING, shelf.height / 7))
    under = split(shelf, awning.height / shelf.height, across=False)[1]
    on_shelf = card_places(under.inflate(-8, -8 if under.height > 130 else 0), len(view.offer), WIDEST_WARE)
    about = _("Cards for sale.")
    first, width = on_shelf[0]
    top = Spot(TRAY, shelf.centerx, max(shelf.top + awning.height / 2, first.y - width * 0.7 - awning.height / 2 - 4))
    spread.add(
        Piece("awning", awning, top, layer=1, about=about, height=5),
        Piece("shelf", Slot(*under.size, 14), middle(under), layer=-1, about=about, height=0, slot=True),
    )
    lay_tie(spread, game, sight, middle(shelf), SHOP_LIGHT)
    _lay_counter(spread, sight, shopping)
    in_basket = counter_places(sight, BASKET, len(shopping.basket))
    for ware, card in enumerate(view.offer):
        if ware in shopping.basket:
            piece = card_among(game, Ware(ware).id, card, in_basket, shopping.basket.index(ware))
        else:
            piece = card_among(game, Ware(ware).id, card, on_shelf, ware)
        spread.add(replace(piece, thing=Ware(ware), source=Deck().id, sink="discards"))


def _lay_counter(spread: Spread, sight: Sight[View], shopping: Shopping) -> None:
    about = _("Put what you buy in the basket, and what you pay in the dish.")
    price, paid = words.bill(shopping.price, shopping.paid)
    tags = (
        ("price", Tag(*TAG_SIZE, str(shopping.price), "the_mines/icon-basket"), price),
        ("paid", Tag(*TAG_SIZE, str(shopping.paid), "the_mines/dish", filled=bool(shopping.run())), paid),
    )
    for side, name in ((BASKET, "basket"), (TILL, "till")):
        at, area = tag_and_cards(_areas(sight)[1][side], side)
        vessel = Vessel(area.width, area.height, "the_mines/dish" if side == TILL else "the_mines/basket")
        tag, look, amount = tags[side]
        spread.add(Piece(name, vessel, middle(area), layer=-1, about=about), Piece(tag, look, at, about=amount))
