"""What lies on the table: the mine, the tray and the mats."""

from __future__ import annotations

from deepseam.boards import Sight, Spread
from deepseam.boards.gem_rush import halls, laying, mats, tray
from deepseam.boards.gem_rush.draft import draft_of
from deepseam.rules.gem_rush import GemRush, View


def lay_out(spread: Spread, game: GemRush, sight: Sight[View], ahead: Sight[View] | None) -> None:
    """`ahead` is the table as it will be once the new room is laid, if that can be shown already."""
    shown = ahead or sight
    halls.lay_mine(spread, game, shown, loose=None if ahead else laying.loose_room(game, sight))
    tray.lay_tray(spread, game, shown, rooms_offered=tray.offers_rooms(sight.view) and not draft_of(sight).busy)
    mats.lay_mats(spread, game, shown)
