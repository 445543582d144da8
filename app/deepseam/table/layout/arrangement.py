"""All that is on the table at one moment."""

from __future__ import annotations

from collections.abc import Sequence

from msgspec import Struct
from pygame import Rect

from deepseam.table.art.canvas import Box
from deepseam.table.layout.frames import Frame
from deepseam.table.model.ambience import Ambience
from deepseam.table.model.moves import Control, Move
from deepseam.table.model.pieces import NOTICE, Piece
from deepseam.table.theme import TARGET


class BoardView(Struct, frozen=True, kw_only=True):
    """What the camera is to show, and where."""

    extent: Box
    area: Rect
    """The part of the screen for the camera to fill. Dice roll within it."""
    seen: Rect
    """The part of the screen outside which the board is hidden."""
    scene: Box | None = None
    """Where play is, for when the whole board would be too small."""
    keeps_scene: bool = False
    """If the scene and all that is lit cannot both be shown, the scene comes first."""
    least_scale: float = 0
    """Pixels for each of the board's units, below which it cannot be read."""


class Arrangement(Struct, frozen=True, kw_only=True):
    pieces: Sequence[Piece]
    frames: dict[str, Frame]
    moves: Sequence[Move] = ()
    controls: Sequence[Control] = ()
    raised: dict[str, Frame] = {}
    """Frames that move there when they are reached for."""
    board: BoardView | None = None
    changed: Sequence[str] = ()
    """Pieces to mark as having changed while the player waited."""
    target: float = TARGET
    """The least size in units of anything that is pressed."""
    announce_in: Sequence[str] = (NOTICE,)
    """The frames in which an announcement is shown."""
    sides: Sequence[int] = (0,)
    """The sides of the screen at which people sit."""
    ambience: Ambience = Ambience()
