"""Laying out the glade, the mine and the mats."""

from __future__ import annotations

from deepseam.boards import Spread
from deepseam.boards.gemstones import geometry, words
from deepseam.boards.gemstones.components import BACK, CHEST_WIDTH, Components, numbered
from deepseam.boards.gemstones.geometry import HEIGHT, WIDTH
from deepseam.boards.gemstones.looks import CARD_SIZE, CardBack, DaySpace, PriceList, Rails, Sign, Stone
from deepseam.boards.looks import badge
from deepseam.boards.parts import Stack, hand_spots, lay_hand, lay_mat
from deepseam.language import _, ngettext
from deepseam.rules.gemstones import OBSIDIAN
from deepseam.table.art.looks import Picture, Sprite
from deepseam.table.model.pieces import BOARD, Piece, Spot

DISCARD_ZOOM = 0.72
MOST_DAYS_SHOWN = 8


def lay_glade(spread: Spread, parts: Components) -> None:
    """The day track, the request, the exit stones and the cards."""
    game, view = parts.game, parts.sight.view
    spread.add(
        Piece("board", Picture(WIDTH, HEIGHT, "gemstones/board", 14), Spot(BOARD, WIDTH / 2, HEIGHT / 2), layer=-10)
    )
    for day in range(1, view.last_day + 1):
        if day == view.day or view.last_day <= MOST_DAYS_SHOWN:
            about = _("Day {day} of {days}.").format(day=day, days=view.last_day)
            disc, at = DaySpace(day, day < view.day), geometry.day_spot(day, view.last_day)
            spread.add(
                parts.sun(day) if day == view.day else Piece(f"day:{day}", disc, at, layer=0, about=about, height=0)
            )
    request = parts.request(view.day, view.request, view.claimed_by)
    spread.add(request)
    if view.claimed_by is not None:
        mark = badge(parts.sight.seats[view.claimed_by].colour, 62)
        at, source = geometry.REQUEST.moved(-34, 58), f"dwarf:{view.claimed_by}"
        spread.add(Piece("claimed", mark, at, layer=3, about=request.about, sound="wood", source=source))
    for space, bonus in enumerate(game.layout.exits[: game.players]):
        at, about = geometry.exit_spot(space, game.players), words.about_exit(space, bonus.points, bonus.cards)
        word = _("Exit") if space == len(view.exits) else ""
        look = Stone(0, 0) if space < len(view.exits) else Stone(bonus.points, bonus.cards, word)
        spread.add(Piece(f"exit:{space}", look, at, layer=0, about=about, height=0))
    for space, token in enumerate(view.exits):
        spread.add(parts.token(token.seat, space, accident=token.accident))
    deck = Stack(CardBack(88, 120), view.deck, len(game.full_deck) or 1)
    spread.add(
        Piece(
            "deck", deck, geometry.DECK, layer=1, about=_("The deck. You draw a card each morning and when you leave.")
        )
    )
    if view.discards:
        spread.add(parts.card(f"discard:{len(view.discards)}", view.discards[-1], geometry.DISCARDS, DISCARD_ZOOM, 1))
    else:
        empty = Stack(CardBack(104, 132), 0, numbered=False)
        spread.add(
            Piece(
                "discard:0", empty, geometry.DISCARDS.moved(0, -8), layer=0, about=_("Played cards go here."), height=0
            )
        )


def lay_bag(spread: Spread, parts: Components) -> None:
    game, view = parts.game, parts.sight.view
    holding = sum(view.bag.values())
    spread.add(parts.bag(holding))
    if parts.sight.switches.get("obsidian_chance", True):
        at_risk = view.to_move is not None and not view.evening and OBSIDIAN in view.dwarfs[view.to_move].cart
        line = _("{chance}% obsidian").format(chance=round(100 * view.obsidian_chance))
        about = _("The chance that the next gem is obsidian: {count} of the {total} in the bag are.")
        sign = Sign(280, 46, line, "gemstones/gem-obsidian", at_risk)
        about = about.format(count=view.bag[OBSIDIAN], total=holding)
    else:
        about = ngettext("{count} gem inside", "{count} gems inside", holding).format(count=holding)
        sign = Sign(280, 46, about, "gemstones/bag-full")
    prices = PriceList(310, 62, tuple(game.market.values.items()))
    spread.add(
        Piece("odds", sign, geometry.ODDS, layer=5, about=about, height=0),
        Piece("prices", prices, geometry.PRICES, layer=5, about=words.about_prices(game), height=2),
    )
    if view.tray:
        spread.add(parts.dish(), *parts.gems(None, view.tray))


def lay_carts(spread: Spread, parts: Components, selling: int | None) -> None:
    """Every cart with its gems, but for those of the seat that is `selling` them at the cottage table."""
    view = parts.sight.view
    for seat, (dwarf, berth) in enumerate(zip(view.dwarfs, parts.berths, strict=True)):
        under = berth.cart.moved(-berth.dwarf_width * 0.4, berth.height / 2 + 2)
        spread.add(
            Piece(f"rails:{seat}", Rails(berth.width + berth.dwarf_width * 0.9, 20), under, layer=-5, height=0),
            parts.cart(seat, dwarf.cart, in_mine=dwarf.in_mine),
            parts.tag(seat, dwarf.cart, lit=seat == view.to_move),
            *parts.gems(seat, () if seat == selling else dwarf.cart),
        )
        if dwarf.in_mine:
            spread.add(parts.dwarf(seat))
            if OBSIDIAN in dwarf.cart:
                spread.add(parts.warning(seat))
        for index, each in enumerate(dwarf.protected):
            spread.add(*parts.protected(seat, index, each.card, each.gem))


def lay_mats(spread: Spread, parts: Components) -> None:
    sight = parts.sight
    about = _("The chest. Gems kept here overnight are safe, and can be sold on a later evening.")
    for seat, dwarf in enumerate(sight.view.dwarfs):
        lay_mat(spread, sight, seat)
        chest = Piece(
            f"chest:{seat}", Sprite("gemstones/chest", CHEST_WIDTH), parts.on_mat(seat, "chest"), layer=1, about=about
        )
        spread.add(chest, parts.pies(seat, dwarf.points))
        spread.add(*(parts.kept(seat, index, gem) for index, gem in enumerate(dwarf.chest)))
        token = parts.experience(seat)
        empty = _("An accident earns an experience token, which goes here.")
        spread.add(
            Piece(f"hollow:{seat}", Sprite("gemstones/experience", 46, 0.18), token.at, layer=0, about=empty, height=0)
        )
        if dwarf.experience:
            spread.add(token)
        cards = []
        if seat in sight.hands:
            held = sight.hands[seat].hand
            spots = hand_spots(sight, seat, len(held), CARD_SIZE[0])
            named = zip(numbered(f"card:{seat}", held), held, spots, strict=True)
            cards = [parts.card(*each) for each in named]
        lay_hand(spread, sight, seat, dwarf.cards, BACK, parts.on_mat(seat, "packet"), cards)
