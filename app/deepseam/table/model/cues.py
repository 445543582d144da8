"""Cues give an action's changes their order, path and sound.

They run one after another: each starts `wait` seconds before the next. When the last has run, everything
else that changed moves to where the new view has it, so cues can never leave the table wrong.
"""

from __future__ import annotations

from msgspec import Struct

from deepseam.table.model.pieces import Piece, Spot


class Cue(Struct, frozen=True, kw_only=True):
    wait: float = 0


class Put(Cue, frozen=True):
    """Move a piece now: by id to where the new view has it, or as a passing piece that the view need not have."""

    piece: str | Piece
    source: str | Spot | None = None
    """Where it sets out from, in place of where it is."""
    via: tuple[Spot, ...] = ()
    """It walks through these."""
    seconds: float = 0.32


class Take(Cue, frozen=True):
    """Take a piece away now, to another piece or a spot, or else to its sink."""

    piece: str
    to: str | Spot | None = None
    seconds: float = 0.32


class Throw(Cue, frozen=True):
    """Throw dice across the table. They come to rest as these pieces show, are seen, then go to the pieces' spots."""

    dice: tuple[Piece, ...]


class Play(Cue, frozen=True):
    """A sound; with no name, just a wait."""

    sound: str = ""
    strength: float = 1


class Announce(Cue, frozen=True):
    """A line in large letters over the board, for as long as `wait`."""

    words: str
    picture: str = ""


class Burst(Cue, frozen=True):
    """Sparks, chips or any small sprite flying out from a piece or a spot."""

    at: str | Spot
    sprite: str = "table/spark"
    count: int = 12
    reach: float = 90
    size: float = 30


class Shake(Cue, frozen=True):
    piece: str
    seconds: float = 0.4
