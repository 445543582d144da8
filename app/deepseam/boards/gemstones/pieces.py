"""The pieces of Snow White's Gemstones for a view: the glade, the mine and the mats."""

from __future__ import annotations

from msgspec.structs import replace

from deepseam.boards import Sight, Spread
from deepseam.boards.gemstones import evening, geometry, theft, words
from deepseam.boards.gemstones.components import BACK, CHEST_WIDTH, Components
from deepseam.boards.gemstones.geometry import HEIGHT, WIDTH
from deepseam.boards.gemstones.looks import CARD_SIZE, CardBack, DaySpace, PriceList, Rails, Sign, Stone
from deepseam.boards.gemstones.things import (
    ChestOf,
    ClaimBadge,
    DayDisc,
    Deck,
    Discard,
    DwarfOf,
    ExitStone,
    HollowOf,
    hand_cards,
)
from deepseam.boards.looks import badge
from deepseam.boards.parts import Stack, hand_spots, lay_hand, lay_mat
from deepseam.language import _, ngettext
from deepseam.rules.gemstones import OBSIDIAN, Gemstones, View
from deepseam.rules.gemstones.state import Keeping, Stealing
from deepseam.table.art.looks import Picture, Sprite
from deepseam.table.model.pieces import BOARD, Piece, Spot

DISCARD_ZOOM = 0.72
MOST_DAYS_SHOWN = 8


def lay_out(spread: Spread, game: Gemstones, sight: Sight[View]) -> None:
    parts, decision = Components(game, sight), sight.view.decision
    selling = decision.seat if isinstance(decision, Keeping) else None
    middle = Spot(BOARD, WIDTH / 2, HEIGHT / 2)
    spread.add(Piece("board", Picture(WIDTH, HEIGHT, "gemstones/board", 14), middle, layer=-10))
    _lay_days(spread, parts)
    _lay_request(spread, parts)
    _lay_exits(spread, parts)
    _lay_deck(spread, parts)
    _lay_bag(spread, parts)
    _lay_carts(spread, parts, selling)
    _lay_mats(spread, parts)
    if selling is not None:
        evening.lay_out(spread, parts, selling)
    if isinstance(decision, Stealing):
        theft.move_chosen(spread, parts, decision)


def _lay_days(spread: Spread, parts: Components) -> None:
    view = parts.sight.view
    for day in range(1, view.last_day + 1):
        if day == view.day:
            spread.add(parts.sun(day))
        elif view.last_day <= MOST_DAYS_SHOWN:
            about = _("Day {day} of {days}.").format(day=day, days=view.last_day)
            disc, at = DaySpace(day, day < view.day), geometry.day_spot(day, view.last_day)
            spread.add(Piece(DayDisc(day).id, disc, at, layer=0, about=about, height=0))


def _lay_request(spread: Spread, parts: Components) -> None:
    view = parts.sight.view
    request = parts.request(view.day, view.request, view.claimed_by)
    spread.add(request)
    if view.claimed_by is not None:
        mark = badge(parts.sight.seats[view.claimed_by].colour, 62)
        at, source = geometry.REQUEST.moved(-34, 58), DwarfOf(view.claimed_by).id
        spread.add(Piece(ClaimBadge().id, mark, at, layer=3, about=request.about, sound="wood", source=source))


def _lay_exits(spread: Spread, parts: Components) -> None:
    game, view = parts.game, parts.sight.view
    for space, bonus in enumerate(game.layout.exits[: game.players]):
        at, about = geometry.exit_spot(space, game.players), words.about_exit(space, bonus.points, bonus.cards)
        word = _("Exit") if space == len(view.exits) else ""
        look = Stone(0, 0) if space < len(view.exits) else Stone(bonus.points, bonus.cards, word)
        spread.add(Piece(ExitStone(space).id, look, at, thing=ExitStone(space), layer=0, about=about, height=0))
    for space, token in enumerate(view.exits):
        spread.add(parts.token(token.seat, space, accident=token.accident))


def _lay_deck(spread: Spread, parts: Components) -> None:
    view = parts.sight.view
    deck = Stack(CardBack(88, 120), view.deck, len(parts.game.full_deck) or 1)
    about = _("The deck. You draw a card each morning and when you leave.")
    spread.add(Piece(Deck().id, deck, geometry.DECK, thing=Deck(), layer=1, about=about))
    top = Discard(len(view.discards)).id
    if view.discards:
        spread.add(parts.card(top, view.discards[-1], geometry.DISCARDS, zoom=DISCARD_ZOOM, layer=1))
    else:
        empty, at = Stack(CardBack(104, 132), 0, numbered=False), geometry.DISCARDS.moved(0, -8)
        spread.add(Piece(top, empty, at, layer=0, about=_("Played cards go here."), height=0))


def _lay_bag(spread: Spread, parts: Components) -> None:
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


def _lay_carts(spread: Spread, parts: Components, selling: int | None) -> None:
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
            spread.add(parts.shelter(seat, index, each.card), parts.protected(seat, index, each.gem))


def _lay_mats(spread: Spread, parts: Components) -> None:
    sight = parts.sight
    about = _("The chest. Gems kept here overnight are safe, and can be sold on a later evening.")
    for seat, dwarf in enumerate(sight.view.dwarfs):
        lay_mat(spread, sight, seat)
        chest = Piece(
            ChestOf(seat).id,
            Sprite("gemstones/chest", CHEST_WIDTH),
            parts.on_mat(seat, "chest"),
            thing=ChestOf(seat),
            layer=1,
            about=about,
        )
        spread.add(chest, parts.pies(seat, dwarf.points))
        spread.add(*(parts.kept(seat, index, gem) for index, gem in enumerate(dwarf.chest)))
        token = parts.experience(seat)
        empty = _("An accident earns an experience token, which goes here.")
        spread.add(
            Piece(
                HollowOf(seat).id,
                Sprite("gemstones/experience", 46, 0.18),
                token.at,
                thing=HollowOf(seat),
                layer=0,
                about=empty,
                height=0,
            )
        )
        if dwarf.experience:
            spread.add(token)
        cards = []
        if seat in sight.hands:
            held = sight.hands[seat].hand
            spots = hand_spots(sight, seat, len(held), CARD_SIZE[0])
            placed = zip(hand_cards(seat, held), spots, strict=True)
            cards = [replace(parts.card(each.id, each.card, at), thing=each) for each, at in placed]
        lay_hand(spread, sight, seat, dwarf.cards, BACK, parts.on_mat(seat, "packet"), cards)
