"""Cues give an action's changes their order, path and sound.

They run one after another: each starts `wait` seconds before the next. When the last has run, everything
else that changed moves to where the new view has it, so cues can never leave the table wrong.
"""

from __future__ import annotations

from typing import Literal

from msgspec import Struct

from deepseam.table.art.canvas import Box, Look
from deepseam.table.model.ambience import Sky
from deepseam.table.model.particles import Particles
from deepseam.table.model.pieces import BOARD, Piece, Spot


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


class Spill(Cue, frozen=True):
    """Pour the loose pieces of a container over the table. They lie round `onto` until they are put or taken."""

    container: str
    onto: Spot


class Emit(Cue, frozen=True):
    """Let particles loose from a piece or a spot: all at once, or over some seconds."""

    at: str | Spot
    particles: Particles
    seconds: float = 0
    spread: tuple[float, float] = (0, 0)
    """The width and height of the patch that they come from."""
    scale: float = 1


class Fly(Cue, frozen=True):
    """A flock gathers for half a second, flaps along a path in `seconds`, and then wheels away."""

    sprites: tuple[str, ...]
    """One beat of the wings."""
    path: tuple[str | Spot, ...]
    seconds: float = 1
    count: int = 6
    size: float = 50
    spread: float = 25


class Run(Cue, frozen=True):
    """A train, or one cart, runs along a path."""

    cars: tuple[tuple[Look, ...], ...]
    """The engine first. A car with one look points right and is turned. One with more stays upright and changes
    between them: the first heads to the reader's right, and the others follow clockwise at even angles."""
    path: tuple[str | Spot, ...]
    seconds: float = 2.4
    gap: float = 50
    """From the middle of one car to the middle of the next."""
    funnel: float = 16
    """How far above the engine's middle its steam comes out; 0 for none."""
    sound: str = "chuff"
    height: float = 4


class Blast(Cue, frozen=True):
    """Dynamite: a bang, a flash, a quake, dust, and debris that bounces and settles."""

    at: str | Spot
    size: float = 100
    """About the width of what is blown up."""
    debris: tuple[str, ...] = ()
    """Sprites in place of grey chips."""


class Quake(Cue, frozen=True):
    """The whole board shakes."""

    seconds: float = 0.45
    reach: float = 12


class Light(Cue, frozen=True):
    """Change the light now; None is plain day. After the last cue it becomes that of the view's ambience."""

    sky: Sky | None
    seconds: float = 1.4


class Grind(Cue, frozen=True):
    """Drag something heavy, with its sound and dust: to `to`, where it vanishes, or else to where the view has it."""

    piece: str | Piece
    to: Spot | None = None
    seconds: float = 1.1


class Burn(Cue, frozen=True):
    """A piece chars away where it lies, under flames and embers, with their sound."""

    piece: str | Piece
    seconds: float = 1.1


class Weather(Cue, frozen=True):
    """Weather crosses a box, with its sound."""

    kind: Literal["clouds", "rain", "snow", "fog", "sun"]
    box: Box
    frame: str = BOARD
    seconds: float = 2.4


class Cheer(Cue, frozen=True):
    """A figure jumps for joy under confetti. Each jump takes half a second."""

    piece: str | Piece
    jumps: int = 4
    height: float = 0.6
    """In widths of the figure."""
