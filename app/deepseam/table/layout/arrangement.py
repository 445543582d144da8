"""All that is on the table at one moment."""

from __future__ import annotations

from collections.abc import Sequence

from msgspec import Struct
from pygame import Rect

from deepseam.table.art.canvas import Box
from deepseam.table.layout.frames import Frame
from deepseam.table.model.moves import Control, Move
from deepseam.table.model.pieces import Piece


class Arrangement(Struct, frozen=True, kw_only=True):
    pieces: Sequence[Piece]
    frames: dict[str, Frame]
    moves: Sequence[Move] = ()
    controls: Sequence[Control] = ()
    extent: Box | None = None
    """The part of the board to keep in view; None if there is no board."""
    window: Rect | None = None
    """Where on the screen to keep it."""
    felt: Rect | None = None
    """The board is seen, and dice roll, within this."""
    changed: Sequence[str] = ()
    """Pieces to mark as having changed while the player waited."""
    scene: Box | None = None
    """The part of a large board to stay close to."""
