"""The actions of The Mines."""

from __future__ import annotations

from deepseam.rules.core import TypedAction


class Enter(TypedAction, frozen=True, tag="enter"):
    """The free first move."""

    place: int


class Combo(TypedAction, frozen=True, tag="combo"):
    """Play a card that allows further cards."""

    card: str


class Travel(TypedAction, frozen=True, tag="move"):
    """Play a movement card, and go by a shortest path. Steps left over from an earlier card add to it."""

    card: str
    place: int


class Walk(TypedAction, frozen=True, tag="walk"):
    """Move on steps left over, with no card."""

    place: int


class Pick(TypedAction, frozen=True, tag="pick"):
    """Set a card aside for a dig, a fight or a payment. Picks may come in any order."""

    card: str


class Dig(TypedAction, frozen=True, tag="dig"):
    """Break the wall to a place with the picked cards."""

    place: int


class Attack(TypedAction, frozen=True, tag="attack"):
    """Fight a standing rival in the same place."""

    rival: int


class Rob(TypedAction, frozen=True, tag="rob"):
    """Rob a rival who is lying down to mine."""

    rival: int


class Mine(TypedAction, frozen=True, tag="mine"):
    """Lie down and mine passively."""


class End(TypedAction, frozen=True, tag="end"):
    """Pass, or end the turn early. A turn that is plainly spent ends by itself."""


class Seal(TypedAction, frozen=True, tag="seal"):
    """Fight with the picked cards, of which there may be none."""


class Buy(TypedAction, frozen=True, tag="buy"):
    """Put one of the shop's cards in the basket."""

    card: str


class Pay(TypedAction, frozen=True, tag="pay"):
    """Pay for the basket with the picked cards."""


class Leave(TypedAction, frozen=True, tag="leave"):
    """Leave the shop with nothing."""


class Discard(TypedAction, frozen=True, tag="discard"):
    """Give up a card of a hand that is over the limit."""

    card: str
