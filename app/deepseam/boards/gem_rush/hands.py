"""The hands: fanned before their owners, a part at a time if they are too long, and in Crisis all face up."""

from __future__ import annotations

from collections.abc import Collection, Sequence

from msgspec.structs import replace

from deepseam.boards import Sight, Spread
from deepseam.boards.gem_rush.cards import card_piece
from deepseam.boards.gem_rush.draft import draft_of
from deepseam.boards.gem_rush.looks import Card, MiniCard, MoreCards, card_back
from deepseam.boards.gem_rush.things import GemCard, SmallCard
from deepseam.boards.parts import hand_spots, lay_hand, lay_strip, row
from deepseam.language import _
from deepseam.rules.gem_rush import GemRush, View
from deepseam.rules.gem_rush.actions import BurnCard
from deepseam.table.model.moves import Move
from deepseam.table.model.pieces import Piece, Spot, hand, mat

CARD = 116
MORE = "more-cards"
SECOND_ROW = 76
"""The middle of a mat's lower row."""


def _room_for(sight: Sight[View], seat: int) -> int:
    """How many cards a seat's fan holds with a finger's width of each in sight."""
    return max(2, int((sight.size(hand(seat))[0] - 20 - CARD) // (sight.shape.target + 1)) + 1)


def _fan(game: GemRush, sight: Sight[View], seat: int, held: Sequence[int], out: Collection[int]) -> list[Piece]:
    """Cards picked to be discarded are marked. Whoever decides leafs through a hand that is too long."""
    draft, room, rest = draft_of(sight), _room_for(sight, seat), 0
    if len(held) > room and seat == sight.focus == sight.mover and not sight.seats[seat].bot:
        starts = range(0, len(held), room - 1)
        part = held[starts[draft.page % len(starts)] :][: room - 1]
        held, rest = part, len(held) - len(part)
    spots = hand_spots(sight, seat, len(held) + bool(rest), CARD)
    showing = round(min(1, (spots[1].x - spots[0].x) / CARD), 2) if len(spots) > 1 else 1
    pieces = []
    for card, at in zip(held, spots, strict=False):
        if card in out:
            continue
        look = Card(game.cards[card], CARD, showing=1 if at == spots[-1] else showing, picked=card in draft.cards)
        pieces.append(replace(card_piece(game, card, at, CARD), look=look))
    if rest:
        about = _("Tap for the other cards of this hand.")
        pieces.append(Piece(MORE, MoreCards(CARD, rest), spots[-1], layer=1, about=about))
    return pieces


def lay_secret_hand(spread: Spread, game: GemRush, sight: Sight[View], seat: int, out: Collection[int]) -> None:
    """`out` are the cards of the mover's hand that lie in a drafted payment."""
    held = sight.hands[seat].hands[seat] if seat in sight.hands else None
    cards, at = _fan(game, sight, seat, held, out) if held else [], Spot(mat(seat), sight.size(mat(seat))[0] - 34, 77)
    lay_hand(spread, sight, seat, sight.view.hand_sizes[seat], card_back(CARD), at, cards)


def fanned_at_home(sight: Sight[View], seat: int) -> bool:
    """In Crisis, whether a hand always lies large before its owner, and so need not lie small on the mat."""
    alone = [place.side for place in sight.shape.places].count(sight.shape.places[seat].side) == 1
    return sight.shape.flat and alone and seat in sight.shape.spread_hands


def lay_open_hand(
    spread: Spread, game: GemRush, sight: Sight[View], seat: int, left: float, out: Collection[int]
) -> None:
    """Whoever feeds the furnace may have taken up another's hand in place of their own."""
    hands, borrowed = sight.view.hands, draft_of(sight).borrowed
    if not fanned_at_home(sight, seat):
        _lay_on_mat(spread, game, sight, seat, left)
    if seat == sight.focus:
        lay_strip(spread, sight, seat)
    elif not fanned_at_home(sight, seat) or seat == borrowed:
        return
    owner = borrowed if seat == sight.focus and borrowed is not None else seat
    cards = _fan(game, sight, seat, hands[owner] or (), out)
    spread.add(*(replace(card, source=mat(owner), sink=mat(owner)) for card in cards))


def _places_on_mat(sight: Sight[View], seat: int, left: float) -> list[float]:
    return row(sight.view.hand_sizes[seat], left - 4, sight.size(mat(seat))[0] - 4, MiniCard.size[0], 4)


def _lay_on_mat(spread: Spread, game: GemRush, sight: Sight[View], seat: int, left: float) -> None:
    held, xs = sight.view.hands[seat] or (), _places_on_mat(sight, seat, left)
    showing = round(min(1, (xs[1] - xs[0]) / MiniCard.size[0]), 2) if len(xs) > 1 else 1
    for card, x in zip(held, xs, strict=True):
        small = card_piece(game, card, Spot(mat(seat), x, SECOND_ROW), CARD)
        look = MiniCard(game.cards[card], 1 if card == held[-1] else showing)
        spread.add(replace(small, id=SmallCard(card).id, thing=SmallCard(card), look=look, height=1, sound=""))


def within_reach(spread: Spread, sight: Sight[View], seat: int) -> dict[int, list[str]]:
    """The pieces of a seat's open cards that are large enough, and far enough apart, to be picked up."""
    held, target = sight.view.hands[seat] or (), sight.shape.target
    lying = {piece.thing: piece for piece in spread.pieces if isinstance(piece.thing, GemCard | SmallCard)}
    found: dict[int, list[str]] = {}
    for card in held:
        large, small = lying.get(GemCard(card)), lying.get(SmallCard(card))
        if large and (large.at.frame == hand(sight.focus) or len(held) <= _room_for(sight, seat)):
            found.setdefault(card, []).append(large.id)
        first = lying.get(SmallCard(held[0]))
        if small and first and isinstance(first.look, MiniCard) and first.look.showing * MiniCard.size[0] >= target:
            found.setdefault(card, []).append(small.id)
    return found


def allow_borrowing(spread: Spread, sight: Sight[View], seat: int, burns: Sequence[BurnCard]) -> None:
    """A tap on a mat takes up its hand, to burn what could not be picked up where it lies."""
    borrowed = draft_of(sight).borrowed
    if seat == borrowed:
        spread.prompt = _("These are {name}'s cards. Drag any to the furnace.").format(name=sight.names[seat])
    elif seat != sight.focus and burns:
        spread.allow(Move(mat(seat), draft=replace(draft_of(sight), borrowed=seat, page=0), toward=tuple(burns)))
    elif seat == sight.focus and borrowed is not None:
        spread.allow(Move(mat(seat), draft=replace(draft_of(sight), borrowed=None, page=0), toward=tuple(burns)))


def allow_leafing(spread: Spread, sight: Sight[View]) -> None:
    """Cards that are out of sight in a long hand cannot be played until it is leafed through."""
    shown = {piece.id for piece in spread.pieces}
    if MORE in shown:
        draft = draft_of(sight)
        spread.moves = [move for move in spread.moves if move.pick in shown or move.pick in spread.choices]
        spread.allow(Move(MORE, draft=replace(draft, page=draft.page + 1), repeats=True))
