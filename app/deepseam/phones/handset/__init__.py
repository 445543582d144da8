"""What a player holds: one seat's table, laid out for a phone by the game's own board. It needs no window."""

from deepseam.phones.handset.fittings import furnishings
from deepseam.phones.handset.handset import Handset

__all__ = ["Handset", "furnishings"]
