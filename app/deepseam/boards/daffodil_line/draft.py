"""What a player has chosen on the way to a purchase."""

from __future__ import annotations

from msgspec import Struct

from deepseam.rules.daffodil_line.actions import Purchase


class Draft(Struct, frozen=True):
    """The shed is being looked over, or else a purchase waits for its way of paying."""

    purchase: Purchase | None = None
