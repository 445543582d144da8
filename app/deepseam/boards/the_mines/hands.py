"""The hands, and the cards that a draft has taken out of one."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Sequence

from msgspec import Struct
from msgspec.structs import replace

from deepseam.boards import Sight, Spread
from deepseam.boards.looks import CARD_SHAPE
from deepseam.boards.parts import hand_spots, lay_hand
from deepseam.boards.the_mines import fight, shop, tray
from deepseam.boards.the_mines.cards import card_among, card_piece
from deepseam.boards.the_mines.draft import Draft
from deepseam.boards.the_mines.geometry import packet_spot
from deepseam.boards.the_mines.looks import card_back, card_face
from deepseam.boards.the_mines.things import HandCard
from deepseam.boards.the_mines.tray_plan import Place
from deepseam.rules.the_mines import TheMines, View
from deepseam.table.model.pieces import Piece, hand

HAND_HEIGHT = 172
_NARROWEST, _WIDEST = 72, 116
"""Of the cards in a fan."""
_TWIN = 4
"""How far a card peeps out from under another of the same."""


class Held(Struct, frozen=True):
    """A card of a hand. Of several alike the last lies on top, and is the first to go."""

    thing: HandCard
    picked: bool
    """Already set aside in the game itself, and so not to be taken back."""
    drafted: bool
    covered: bool
    """It lies under another of the same."""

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


def _set_aside(sight: Sight[View], seat: int) -> tuple[str, ...]:
    """The cards that have left the hand for the felt, in the order in which they lie there."""
    if seat != sight.mover:
        return ()
    draft = sight.draft or Draft()
    return (*sight.hands[seat].picks, *([draft.combo] if draft.combo else []), *draft.cards)


def held_cards(game: TheMines, sight: Sight[View], seat: int) -> list[Held]:
    """Action cards first, then movement and combos. Cards sealed for a fight are like any other."""
    view, aside = sight.hands[seat], _set_aside(sight, seat)
    picks = view.picks if seat == sight.mover else ()
    kinds = "action", "movement", "combo"
    cards = []
    for card in sorted(set(view.hand), key=lambda c: (kinds.index(game.cards[c].kind), game.cards[c].strength, c)):
        count = view.hand.count(card)
        kept, unpicked = count - aside.count(card), count - picks.count(card)
        cards += [
            Held(HandCard(seat, card, n), picked=n >= unpicked, drafted=kept <= n < unpicked, covered=n < kept - 1)
            for n in range(count)
        ]
    return cards


def _card_width(sight: Sight[View], seat: int, count: int) -> float:
    """Beside the field, as large as lets them lie clear of each other; in a fan, as leaves each enough to press."""
    across, down = sight.size(hand(seat))
    if down > 2 * HAND_HEIGHT:
        fitting = (
            min(across // columns - 10, (down / max(3, -(-count // columns)) - 8) // CARD_SHAPE) for columns in (2, 3)
        )
        return max(_NARROWEST, *fitting)
    return max(_NARROWEST, min(_WIDEST, (across - 20 - (count - 1) * (sight.shape.target + 1)) // 4 * 4))


def _aside_places(game: TheMines, sight: Sight[View], seat: int, count: int) -> list[Place]:
    view = sight.view
    if view.fighters:
        return fight.fight_places(sight, fight.side_of(view, seat), count)
    if view.offer:
        return shop.counter_places(sight, shop.TILL, count)
    return tray.turn_places(sight, tray.turn_length(game, sight))[len(view.turn.played) :]


def _cards_on_show(game: TheMines, sight: Sight[View], seat: int) -> list[Piece]:
    """Like cards lie on one another. A pile keeps its place while its cards are set aside."""
    cards = held_cards(game, sight, seat)
    piles = list(dict.fromkeys(held.card for held in cards))
    width = _card_width(sight, seat, len(piles))
    spots = hand_spots(sight, seat, len(piles), width)
    rise = max(0, _WIDEST - width) * CARD_SHAPE / 2 if sight.size(hand(seat))[1] <= 2 * HAND_HEIGHT else 0
    aside = top_ids(seat, sight.hands[seat].hand, _set_aside(sight, seat))
    places = _aside_places(game, sight, seat, len(aside))
    kept = Counter(held.card for held in cards if held.id not in aside)
    pieces = []
    for held in cards:
        if held.id in aside:
            piece = card_among(game, held.id, held.card, places, aside.index(held.id))
        else:
            under = min(2, kept[held.card] - 1 - held.thing.copy) * _TWIN
            at = spots[piles.index(held.card)].moved(_TWIN - under, -under / 2 - rise)
            face = replace(card_face(game, held.card, width), copies=1 if held.covered else kept[held.card])
            piece = replace(card_piece(game, held.id, held.card, at, width), look=face)
        pieces.append(replace(piece, thing=held.thing, sound="" if sight.view.fighters else "card"))
    return pieces


def lay_hands(spread: Spread, game: TheMines, sight: Sight[View]) -> None:
    for seat, count in enumerate(sight.view.hand_sizes):
        cards = _cards_on_show(game, sight, seat) if seat in sight.hands else []
        back = card_back(max(_WIDEST, _card_width(sight, seat, count)))
        lay_hand(spread, sight, seat, count, back, packet_spot(sight, seat), cards)
