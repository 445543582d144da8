"""Showing hands and putting them away."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import Any

from deepseam.boards import Sight, Spread
from deepseam.boards.things import CardBack, PacketOf
from deepseam.session.privacy import Privacy
from deepseam.table.layout.seating import Seating
from deepseam.table.model.moves import Control
from deepseam.table.model.pieces import hand


def looking_at_hands(
    spread: Spread,
    seating: Seating,
    privacy: Privacy,
    toggle: Callable[[int], None],
    peek: Callable[[int, bool], None],
    *,
    phone: bool,
) -> list[Control]:
    """A tap on a hand shows it or puts it away; holding it shows it for as long."""
    controls = []
    for piece in spread.pieces:
        if not isinstance(piece.thing, PacketOf | CardBack):
            continue
        seat = piece.thing.seat
        if not privacy.may_show(seat) or (privacy.mode == "open" and seat == privacy.focus):
            continue
        if seat != privacy.focus and phone:
            continue  # The others' mats are too small to press.
        peeking = partial(peek, seat) if privacy.mode != "cover" or seating.flat else None
        controls.append(Control(piece=piece.id, tap=partial(toggle, seat), peek=peeking))
    return controls


def lowering_hands(spread: Spread, seating: Seating, sight: Sight[Any], toggle: Callable[[int], None]) -> list[Control]:
    """A waiting player's lifted hand may lie over its packet, so a tap on any of its cards puts it away."""
    lifted = {hand(seat): seat for seat in sight.hands if seat != seating.focus and seating.flat}
    return [
        Control(piece=piece.id, tap=partial(toggle, lifted[piece.at.frame]))
        for piece in spread.pieces
        if piece.at.frame in lifted and not piece.slot
    ]


def with_hand_of(spread: Spread, other: Spread, seat: int) -> None:
    """Put a seat's hand on a table as it lies on another."""
    cards = {piece.id: piece for piece in other.pieces if piece.at.frame == hand(seat)}
    spread.pieces = [piece for piece in spread.pieces if piece.at.frame != hand(seat) and piece.id not in cards]
    spread.add(*cards.values())
