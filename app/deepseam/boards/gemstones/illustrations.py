"""The pictures of the rules of Snow White's Gemstones."""

from __future__ import annotations

from collections.abc import Sequence

from deepseam.boards.diagrams import THEN, Part, cluster, diagram, in_a_row, sign, sized, walker
from deepseam.boards.gemstones import words
from deepseam.boards.gemstones.components import CARD_FACES
from deepseam.boards.gemstones.looks import CARD_SIZE, CardFace, GemLook, Pies, RequestCard
from deepseam.boards.gemstones.props import Stone, cart_look
from deepseam.boards.manual import Catalogue, Exhibit, Illustrations
from deepseam.language import _
from deepseam.rules.gemstones import Card, Gemstones
from deepseam.rules.gemstones.layout import Gem
from deepseam.table.art.canvas import Look
from deepseam.table.art.looks import Sprite, Zoomed

_SALES: tuple[tuple[Gem, ...], ...] = (
    ("topaz", "ruby"),
    ("topaz", "topaz", "topaz", "sapphire", "sapphire"),
)


def _gems(gems: Sequence[Gem], side: float = 52, across: int = 3) -> Look:
    return cluster([GemLook(gem, side) for gem in gems], side, across)


def _cart(*gems: Gem) -> Look:
    return diagram(Part(cart_look(250, "red", at_risk="obsidian" in gems)), Part(_gems(gems, 48, 4), 0, -18))


def _sale(game: Gemstones, gems: Sequence[Gem]) -> Exhibit:
    sale = game.market.trade(tuple(gems))
    caption = _("Worth {base}, and a bonus of {extra}.") if sale.bonus else _("Worth {base}, with no bonus.")
    look = in_a_row(_gems(gems), THEN, Zoomed(Pies(sale.points), 1.4))
    return Exhibit(look, caption.format(base=sale.base, extra=sale.points - sale.base))


def _card(game: Gemstones, card: Card) -> Exhibit:
    art, colour = CARD_FACES[card.effect]
    look = CardFace(*CARD_SIZE, _(card.title), f"gemstones/art-{art}", words.brief(card), card.is_reaction, colour)
    return Exhibit(look, words.card_rule(game, card), _(card.title), copies=game.full_deck.count(card.id))


def illustrations_of(game: Gemstones) -> Illustrations:
    layout = game.layout
    prices = [
        diagram(Part(GemLook(gem, 64)), Part(sign(entry.value), 0, 60, 0.8))
        for gem, entry in layout.gems.items()
        if entry.count
    ]
    stones = [Stone(110, 84, space.points, space.cards) for space in layout.exits[: min(4, game.players)]]
    request = layout.requests[0]
    asked = [gem for gem, count in request.gems.items() for _each in range(count)][:9]
    card = RequestCard(_("Request"), tuple(request.gems.items()), request.points)
    saved = in_a_row(
        Sprite("gemstones/experience", 84),
        sign("+"),
        _cart("ruby", "obsidian", "obsidian"),
        THEN,
        _cart("ruby", "obsidian"),
    )
    diagrams = {
        "GS-2": [Exhibit(in_a_row(*prices, gap=18), _("What each gem is worth."))],
        "GS-6": [
            Exhibit(in_a_row(diagram(sized(walker("dwarf"), 100)), THEN, *stones), _("Take the first free stone."))
        ],
        "GS-7": [Exhibit(in_a_row(_gems(asked), THEN, card), _("These gems meet this request."), allowed=True)],
        "GS-8": [
            Exhibit(_cart("ruby", "topaz", "obsidian"), _("One obsidian: you may go on."), allowed=True),
            Exhibit(_cart("ruby", "obsidian", "topaz", "obsidian"), _("Two: the cart tips."), allowed=False),
        ],
        "GS-9": [Exhibit(saved, _("The token sends one obsidian back."))],
        "GS-11": [_sale(game, gems) for gems in _SALES],
    }
    cards = [card for card in layout.cards if card.id in game.full_deck]
    catalogues = [
        Catalogue(_("The action cards"), [_card(game, card) for card in cards if not card.is_reaction]),
        Catalogue(_("The reaction cards"), [_card(game, card) for card in cards if card.is_reaction]),
    ]
    return Illustrations(diagrams, catalogues)
