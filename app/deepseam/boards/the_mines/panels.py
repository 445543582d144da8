"""The fight and the shop, which open over the cave."""

from __future__ import annotations

from msgspec.structs import replace

from deepseam.boards import Sight, Spread
from deepseam.boards.looks import CARD_SHAPE, Recess
from deepseam.boards.parts import open_panel, packet, row
from deepseam.boards.the_mines import words
from deepseam.boards.the_mines.cards import card_piece
from deepseam.boards.the_mines.draft import Draft, Shopping
from deepseam.boards.the_mines.looks import CardFace, Tag, card_back, miner_look
from deepseam.boards.the_mines.things import Deck, Ware
from deepseam.language import _
from deepseam.rules.the_mines import TheMines, View
from deepseam.table.art.looks import Label, Outline, Picture, Slot, Sprite
from deepseam.table.model.pieces import PANEL, Piece, Spot
from deepseam.table.theme import CREAM, GOLD, NIGHT

FIGHT_CARD, WARE, ON_COUNTER = 112, 122, 84
"""The widths of cards."""
VERDICT = Spot(PANEL, 500, 430)
_COUNTER_Y, _ROOM = 422, 340


def side_of(view: View, seat: int | None) -> int:
    """In a fight: 0 for the attacker, and 1 for the defender."""
    return 0 if seat == view.turn.seat else 1


def ring_spot(side: int) -> Spot:
    """Where the attacker's cards go (side 0), or the defender's."""
    return Spot(PANEL, 260 + 480 * side, 186)


def fight_spot(side: int, index: int, count: int) -> Spot:
    middle = ring_spot(side)
    return Spot(PANEL, row(count, middle.x - 204, middle.x + 204, FIGHT_CARD)[index], middle.y)


def aside_spot(view: View, seat: int, index: int, count: int) -> tuple[Spot, float]:
    """Where a card lies that has been set aside for the fight or the payment, and its width."""
    if view.fighters:
        return fight_spot(view.fighters.index(seat), index, count), FIGHT_CARD
    return Spot(PANEL, row(count, 512, 846, ON_COUNTER, 4)[index], _COUNTER_Y), ON_COUNTER


def fanned(card: Piece, count: int) -> Piece:
    """One of a row of cards in a panel. When so many overlap, their titles are left to the close-up."""
    face = card.look
    crowded = isinstance(face, CardFace) and count * face.width > _ROOM
    return replace(card, look=replace(face, title="")) if crowded else card


def sealed_piece(side: int, seat: int) -> Piece:
    """One card back, however many cards lie under it."""
    about = _("Sealed: any number of cards, or none. They turn over on the count of three.")
    return Piece(
        f"sealed:{side}",
        card_back(FIGHT_CARD),
        ring_spot(side),
        layer=4,
        about=about,
        sound="card",
        source=packet(seat),
    )


def total_piece(side: int, total: int, *, wins: bool = False) -> Piece:
    tag = Tag(132, 68, str(total), "the_mines/icon-action", filled=wins)
    return Piece(
        f"total:{side}", tag, Spot(PANEL, 350 + 300 * side, 330), layer=4, about=_("The circles on the chosen cards.")
    )


def fighter_piece(sight: Sight[View], side: int, seat: int, pose: str = "") -> Piece:
    look = miner_look(sight.seats[seat].colour, pose, 150)
    return Piece(
        f"fighter:{side}", look, Spot(PANEL, 180 + 660 * side, 420 if pose else 392), layer=2, about=sight.names[seat]
    )


def lay_arena(spread: Spread, sight: Sight[View], fighters: tuple[int, int]) -> None:
    """All of a fight but its cards."""
    stakes = sight.view.carrier in fighters
    open_panel(spread, 1000, 600, _("A fight for the Crystal") if stakes else _("A fight"), "the_mines/fight")
    for side, seat in enumerate(fighters):
        name = Label(300, 44, sight.names[seat], 32, GOLD, "title", name=True, outline=NIGHT)
        role = Label(300, 40, _("defends") if side else _("attacks"), 28, outline=NIGHT)
        about = _("The action cards that {name} fights with go here.").format(name=sight.names[seat])
        spread.add(
            Piece(
                f"ring:{side}",
                Recess(430, 184, "#080a18a0", "#b8904a70", 14, 1.5),
                ring_spot(side),
                layer=0,
                about=about,
                height=0,
            ),
            fighter_piece(sight, side, seat),
            Piece(f"fighter-name:{side}", name, Spot(PANEL, 170 + 660 * side, 522), layer=1, height=0),
            Piece(f"fighter-role:{side}", role, Spot(PANEL, 170 + 660 * side, 562), layer=1, height=0),
        )
        if seat == sight.view.carrier:
            at = Spot(PANEL, 104 + 660 * side, 446)
            spread.add(
                Piece("stakes", Sprite("the_mines/crystal", 80), at, layer=3, about=_("The winner has the Crystal."))
            )


def lay_fight(spread: Spread, game: TheMines, sight: Sight[View], fighters: tuple[int, int]) -> None:
    view = sight.view
    lay_arena(spread, sight, fighters)
    rule = Label(340, 170, _("The higher total wins. Every card chosen is spent."), 28, outline=NIGHT)
    spread.add(Piece("fight-rule", rule, VERDICT.moved(0, 50), layer=1, height=0))
    if sight.mover == fighters[1]:
        spread.add(sealed_piece(0, fighters[0]))
    if sight.mover is None:
        return
    side, cards = fighters.index(sight.mover), view.picks + (sight.draft or Draft()).cards
    if not cards:
        spread.add(Piece("first-card", Slot(FIGHT_CARD, FIGHT_CARD * CARD_SHAPE), ring_spot(side), layer=1, height=0))
    if sight.mover in sight.hands:
        spread.add(total_piece(side, game.total(cards)))


def lay_shop(spread: Spread, game: TheMines, sight: Sight[View]) -> None:
    """Wares go from the shelf to the left of the counter, and the payment to the right."""
    view = sight.view
    shopping = Shopping(game, view, sight.draft or Draft())
    open_panel(spread, 1000, 590, _("The shop"))
    about = _("The counter: what you buy on the left, and what you pay on the right.")
    spread.add(
        Piece("shop", Picture(992, 456, "the_mines/shop-counter"), Spot(PANEL, 500, 292), layer=-5, height=0),
        Piece(
            "shelf",
            Outline(730, 186, "#00000020"),
            Spot(PANEL, 500, 224),
            layer=-1,
            about=_("Cards for sale."),
            height=0,
        ),
        Piece(
            "basket",
            Outline(346, 128, "#f7d27c70", 8, 2),
            Spot(PANEL, 324, _COUNTER_Y),
            layer=-1,
            about=about,
            height=0,
        ),
        Piece(
            "till", Outline(346, 128, "#f7d27c70", 8, 2), Spot(PANEL, 678, _COUNTER_Y), layer=-1, about=about, height=0
        ),
    )
    shelf, counter = row(len(view.offer), 140, 860, WARE, 20), row(len(shopping.basket), 156, 492, ON_COUNTER, 4)
    for ware, card in enumerate(view.offer):
        if ware in shopping.basket:
            at, width = Spot(PANEL, counter[shopping.basket.index(ware)], _COUNTER_Y), ON_COUNTER
        else:
            at, width = Spot(PANEL, shelf[ware], 222), WARE
        piece = card_piece(game, Ware(ware).id, card, at, width, layer=2 + at.x / 1e4)
        piece = fanned(piece, len(shopping.basket) if ware in shopping.basket else 1)
        spread.add(replace(piece, thing=Ware(ware), source=Deck().id, sink="discards"))
    price, paid = words.bill(shopping.price, shopping.paid)
    spread.add(
        Piece("price", Label(400, 56, price, 30, CREAM, "bold"), Spot(PANEL, 300, 553), height=0),
        Piece(
            "paid", Label(400, 56, paid, 30, GOLD if shopping.run() else CREAM, "bold"), Spot(PANEL, 702, 553), height=0
        ),
    )
