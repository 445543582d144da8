"""The pieces of Snow White's Gemstones for a view: the glade, the mine and the mats."""

from __future__ import annotations

from msgspec.structs import replace
from pygame import FRect

from deepseam.boards import Spread
from deepseam.boards.figures import figure_look
from deepseam.boards.gemstones import choosing, evening, outdoors, words
from deepseam.boards.gemstones.components import BACK, Components
from deepseam.boards.gemstones.geometry import offset
from deepseam.boards.gemstones.glade import PRICES
from deepseam.boards.gemstones.looks import CARD_SIZE, CardBack, PriceList, Rails
from deepseam.boards.gemstones.things import (
    Deck,
    Discard,
    HollowOf,
    hand_cards,
)
from deepseam.boards.parts import Stack, hand_spots, lay_hand, lay_mat
from deepseam.language import _
from deepseam.rules.gemstones import OBSIDIAN
from deepseam.rules.gemstones.state import Keeping
from deepseam.table.art.looks import Sprite
from deepseam.table.art.models import Model
from deepseam.table.model.pieces import BOARD, Piece, board_box, hand

OUTCROP = 74


def lay_out(spread: Spread, parts: Components) -> None:
    decision = parts.sight.view.decision
    outdoors.lay_out(spread, parts)
    _lay_cards(spread, parts)
    _lay_bag(spread, parts)
    _lay_carts(spread, parts)
    _lay_mats(spread, parts)
    if isinstance(decision, Keeping):
        evening.lay_out(spread, parts, decision.seat)
    if isinstance(decision, choosing.Choosing):
        choosing.move_chosen(spread, parts, decision)
    _lay_prices(spread, parts)
    _lay_tracks(spread, parts)


def _is_free(spread: Spread, piece: Piece) -> bool:
    """Whether nothing lies where a piece would."""
    standing = [FRect(board_box(other)) for other in spread.pieces if other.at.frame == BOARD and other.layer > 0]
    return FRect(board_box(piece)).inflate(-8, -8).collidelist(standing) < 0


def _lay_prices(spread: Spread, parts: Components) -> None:
    """On a phone the list is put away while something else needs its room."""
    look = PriceList(*PRICES, tuple(parts.game.market.values.items()))
    prices = Piece("prices", look, parts.plan.prices, layer=1, about=words.about_prices(parts.game), height=2)
    if parts.glade.flat or _is_free(spread, prices):
        spread.add(prices)


def _lay_tracks(spread: Spread, parts: Components) -> None:
    """With crystals at each end that is clear of the carts."""
    carts = [FRect(box) for berth in parts.berths for box in berth.boxes]
    table = FRect((0, 0), parts.plan.size).inflate(8, 8)
    for index, track in enumerate(parts.plan.tracks):
        spread.add(Piece(f"rails:{index}", Rails(track.length, 24), offset(track.at, 0, 10), layer=-5, height=0))
        reach = track.length / 2 + (OUTCROP * 0.4 if parts.glade.flat else -OUTCROP / 2)
        for end, colour in ((-1, "violet"), (1, "green")):
            at, look = (
                offset(track.at, end * reach, 22 - OUTCROP * 0.47),
                Model(f"gemstones/outcrop-{colour}", OUTCROP),
            )
            outcrop = Piece(f"outcrop:{index}:{colour}", look, at, layer=-4)
            box = FRect(board_box(outcrop))
            if table.contains(box) and box.inflate(-16, -16).collidelist(carts) < 0:
                spread.add(outcrop)
                carts.append(box)


def _lay_cards(spread: Spread, parts: Components) -> None:
    view, in_play, width = parts.sight.view, parts.beside.in_play, parts.glade.card_width
    back = CardBack(width * 0.9, width * 1.2)
    deck = Stack(back, view.deck, len(parts.game.full_deck) or 1)
    about = _("The deck. You draw a card each morning and when you leave.")
    spread.add(Piece(Deck().id, deck, parts.deck_at, thing=Deck(), layer=1, about=about))
    if count := len(view.discards) - len(in_play):
        spread.add(parts.discard(count, view.discards[count - 1]))
    else:
        empty, about = Stack(back, 0, numbered=False), _("Played cards go here.")
        spread.add(Piece(Discard(0).id, empty, parts.discards_at, layer=0, about=about, height=0))
    if in_play:
        spread.add(*parts.played(in_play, len(view.discards), parts.beside.concerned))


def _lay_bag(spread: Spread, parts: Components) -> None:
    view = parts.sight.view
    spread.add(parts.bag(sum(view.bag.values())), parts.odds())
    if view.tray:
        spread.add(parts.dish(len(parts.beside.drawn)), *parts.gems(None, view.tray))


def _lay_carts(spread: Spread, parts: Components) -> None:
    view = parts.sight.view
    for seat, dwarf in enumerate(view.dwarfs):
        priced = evening.sold(parts.sight, seat) if seat == parts.beside.selling else dwarf.cart
        spread.add(
            parts.cart(seat, dwarf.cart, in_mine=dwarf.in_mine),
            parts.tag(seat, priced, lit=seat == view.to_move),
            *parts.gems(seat, dwarf.cart),
        )
        if dwarf.in_mine:
            spread.add(parts.dwarf(seat))
            if OBSIDIAN in dwarf.cart:
                spread.add(parts.warning(seat))
        for index, each in enumerate(dwarf.protected):
            spread.add(parts.shelter(seat, index, each.card), parts.protected(seat, index, each.gem))


def _lay_mats(spread: Spread, parts: Components) -> None:
    sight = parts.sight
    for seat, dwarf in enumerate(sight.view.dwarfs):
        figure = figure_look("dwarf", sight.seats[seat], 70)
        lay_mat(spread, sight, seat, portrait=figure if parts.has_portrait(seat) else "")
        spread.add(parts.chest(seat), parts.pies(seat, dwarf.points))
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
        cards = _held(parts, seat) if seat in sight.hands else []
        lay_hand(spread, sight, seat, dwarf.cards, BACK, parts.on_mat(seat, "packet"), cards)


def _held(parts: Components, seat: int) -> list[Piece]:
    """If a card would show less than a finger's width, like cards lie in one pile, and then all are made smaller."""
    sight = parts.sight
    held = sight.hands[seat].hand
    cards = hand_cards(seat, held)
    across, finger = sight.size(hand(seat))[0] - 20, sight.shape.target + 3
    piled = CARD_SIZE[0] + (len(cards) - 1) * finger > across
    if piled:
        cards = list({each.card: each for each in cards}.values())
    zoom = max(finger, min(CARD_SIZE[0], across - (len(cards) - 1) * finger)) / CARD_SIZE[0]
    pieces = []
    for each, at in zip(cards, hand_spots(sight, seat, len(cards), CARD_SIZE[0] * zoom, CARD_SIZE[1]), strict=True):
        piece = parts.card(each.id, each.card, at.moved(0, (zoom - 1) * CARD_SIZE[1] / 2), zoom=zoom)
        look = replace(piece.look, copies=held.count(each.card)) if piled else piece.look
        pieces.append(replace(piece, thing=each, look=look))
    return pieces
