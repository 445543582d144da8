"""The hands, and the cards that a draft has taken out of one."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Sequence

from msgspec import Struct
from msgspec.structs import replace

from deepseam.boards import Sight, Spread
from deepseam.boards.parts import lay_hand, packet
from deepseam.boards.the_mines import panels
from deepseam.boards.the_mines.cards import card_piece
from deepseam.boards.the_mines.draft import Draft
from deepseam.boards.the_mines.geometry import packet_spot
from deepseam.boards.the_mines.looks import IN_HAND, card_back
from deepseam.boards.the_mines.things import HandCard
from deepseam.rules.the_mines import TheMines, View
from deepseam.rules.the_mines.state import Acting
from deepseam.table.model.pieces import Spot, hand

HAND_HEIGHT = 152
RAISED = 20
_GAP, _TWIN = 14, 26
"""Between unlike cards, and from one card to the next of the same."""


class Held(Struct, frozen=True):
    """A card of a hand. Of several alike the last lies on top, and is the first to go."""

    thing: HandCard
    picked: bool
    """Already set aside in the game itself, and so not to be taken back."""
    drafted: bool

    @property
    def id(self) -> str:
        return self.thing.id

    @property
    def card(self) -> str:
        return self.thing.card


def top_ids(seat: int, held: Sequence[str], cards: Iterable[str]) -> list[str]:
    """The pieces that these cards are, taken from the top."""
    left, names = Counter(held), []
    for card in cards:
        left[card] -= 1
        names.append(HandCard(seat, card, left[card]).id)
    return names


def held_cards(game: TheMines, sight: Sight[View], seat: int) -> list[Held]:
    """Action cards first, then movement and combos. Cards sealed for a fight are like any other."""
    view, deciding = sight.hands[seat], seat == sight.mover
    draft = (deciding and sight.draft) or Draft()
    picked = view.picks if deciding else ()
    aside = top_ids(seat, view.hand, (*picked, *draft.with_combo))
    kinds = "action", "movement", "combo"
    order = sorted(set(view.hand), key=lambda c: (kinds.index(game.cards[c].kind), game.cards[c].strength, c))
    things = [HandCard(seat, card, copy) for card in order for copy in range(view.hand.count(card))]
    return [
        Held(each, picked=each.id in aside[: len(picked)], drafted=each.id in aside[len(picked) :]) for each in things
    ]


def _spots(sight: Sight[View], seat: int, cards: Sequence[Held]) -> list[Spot]:
    width, height = sight.size(hand(seat))
    xs = [0.0]
    for index in range(1, len(cards)):
        xs.append(xs[-1] + (_TWIN if cards[index].card == cards[index - 1].card else IN_HAND + _GAP))
    squeeze = min(1, (width - 24 - IN_HAND) / (xs[-1] or 1))
    return [Spot(hand(seat), width / 2 + (x - xs[-1] / 2) * squeeze, height / 2 + 5) for x in xs]


def lay_hands(spread: Spread, game: TheMines, sight: Sight[View]) -> None:
    view = sight.view
    sound = "" if view.fighters else "card"
    for seat, count in enumerate(view.hand_sizes):
        cards = held_cards(game, sight, seat) if seat in sight.hands else []
        aside = [held for held in cards if held.picked or held.drafted]
        pieces = []
        for held, at in zip(cards, _spots(sight, seat, cards), strict=False):
            piece = card_piece(game, held.id, held.card, at, IN_HAND)
            if held in aside and isinstance(view.decision, Acting):
                piece = replace(piece, at=at.moved(0, -RAISED), glow="#ffffff", height=8)
            elif held in aside:
                at, width = panels.aside_spot(view, seat, aside.index(held), len(aside))
                piece = panels.fanned(card_piece(game, held.id, held.card, at, width, layer=3), len(aside))
            pieces.append(replace(piece, thing=held.thing, sound=sound, source=packet(seat)))
        lay_hand(spread, sight, seat, count, card_back(), packet_spot(sight, seat), pieces)
