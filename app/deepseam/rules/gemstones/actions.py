"""The actions of Snow White's Gemstones. A card is known by its id in the layout."""

from __future__ import annotations

from deepseam.rules.core import TypedAction
from deepseam.rules.gemstones.layout import Gem


class Mine(TypedAction, frozen=True, tag="mine"):
    """Draw a gem from the bag into the cart."""


class Leave(TypedAction, frozen=True, tag="leave"):
    """Leave the mine by the next exit space."""


class Spend(TypedAction, frozen=True, tag="spend"):
    """Give up the experience token to put an obsidian back in the bag."""


class CardAction(TypedAction, frozen=True):
    """An action that takes a card from the hand."""

    card: str

    @property
    def aim(self) -> int | Gem | None:
        """The rival or the gem that the card is put on."""
        return None


class PlayCard(CardAction, frozen=True, tag="play"):
    """Play a card that is aimed at nobody."""


class PlayOnRival(CardAction, frozen=True, tag="play"):
    rival: int

    @property
    def aim(self) -> int:
        return self.rival


class Protect(CardAction, frozen=True, tag="play"):
    """Set a gem of the cart on a card."""

    gem: Gem

    @property
    def aim(self) -> Gem:
        return self.gem


class React(CardAction, frozen=True, tag="react"):
    rival: int | None = None
    """Whom an obsidian is passed on to."""

    @property
    def aim(self) -> int | None:
        return self.rival


class Decline(TypedAction, frozen=True, tag="decline"):
    """Play no reaction, or keep the token and have the accident."""


class Take(TypedAction, frozen=True, tag="take"):
    """Take a gem from the tray or a rival's cart."""

    gem: Gem


class Swap(TypedAction, frozen=True, tag="swap"):
    give: Gem
    get: Gem


class Done(TypedAction, frozen=True, tag="done"):
    """Take no more, or make no swap."""


class Keep(TypedAction, frozen=True, tag="keep"):
    """Put a gem of the haul in the chest."""

    gem: Gem


class Sell(TypedAction, frozen=True, tag="trade"):
    """Trade the rest of the haul for pie points."""
