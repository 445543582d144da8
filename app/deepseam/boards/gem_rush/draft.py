"""What a player has put together and not yet committed."""

from __future__ import annotations

from msgspec import Struct

from deepseam.boards import Sight
from deepseam.boards.gem_rush.things import DoorOf
from deepseam.rules.gem_rush import View
from deepseam.rules.gem_rush.actions import (
    LayRoom,
    Opening,
)


class Draft(Struct, frozen=True):
    lay: LayRoom | None = None
    """How the new room is turned. Whatever is played next commits it first."""
    door: DoorOf | None = None
    """The door that is being paid for."""
    opening: Opening | None = None
    """The `build` or `warp-build` that is being paid for; None if the rules have begun it already."""
    cards: tuple[int, ...] = ()
    """The cards picked to pay with, or to discard."""
    skills: tuple[str, ...] = ()
    """The gem-making skills that the payment is to use, if it can be made in several ways."""
    aiming: str = ""
    """A skill that waits for a tap on its target."""
    proposing: bool = False
    """The payment is the best one that holds `cards`, and the others are not filled in."""
    page: int = 0
    """How often a hand that is too long to fan has been leafed on."""
    borrowed: int | None = None
    """The seat whose open hand is held in place of one's own, to burn from."""
    browsing: int | None = None
    """The page of discards and burnt cards that lies spread."""

    @property
    def cleared(self) -> Draft | None:
        """With only the new room left of it."""
        return Draft(lay=self.lay) if self.lay else None

    @property
    def busy(self) -> bool:
        return self.door is not None or bool(self.aiming)

    def toggled(self, card: int) -> tuple[int, ...]:
        return tuple(sorted({*self.cards} ^ {card}))


def draft_of(sight: Sight[View]) -> Draft:
    return sight.draft or Draft()
