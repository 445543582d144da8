"""What can be done with the pieces."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from msgspec import Struct

from deepseam.table.model.pieces import Piece, Spot


class _Gesture(Struct, frozen=True):
    pick: str
    to: str | None = None
    """The piece that it is dropped on; None for a tap."""


class Move(_Gesture, frozen=True, kw_only=True):
    """One of a game's gestures: what is picked up, where it goes, and what that does."""

    play: tuple[Any, ...] = ()
    """The actions that it commits."""
    draft: Any = None
    """If it plays nothing, the board's new draft."""
    toward: tuple[Any, ...] = ()
    """The actions that a drafting move leads to, for hints."""
    direct: bool = False
    """The target is lit, and a tap on it is enough, before anything is picked up."""
    angle: float | None = None
    """The piece is pulled in at the target's size and this angle. Of several, the nearest to how it is held wins."""
    throw: bool = False
    """A flick does it too, and sets the dice off."""
    pull: float | None = None
    """Dragging this many units does it too, and the piece that comes out of `pick` (its source) is then held."""
    pours: bool = False
    """What a pull brings out is not held, but goes where the cues send it."""
    silent: bool = False
    """Picking the piece up and drafting with it make no sound, so that a listener cannot count a secret choice."""
    repeats: bool = False
    """Quick taps each count, as on a handle that turns a tile. Only a move that plays nothing may repeat."""
    twins: tuple[tuple[str, str], ...] = ()
    """Pairs of like pieces that exchange ids first, so that the one touched is the one that the cues move."""


class Control(Struct, frozen=True, kw_only=True):
    """A piece that works the app, such as a button or a slider. No game hears of it."""

    piece: str
    tap: Callable[[], object] | None = None
    peek: Callable[[bool], object] | None = None
    """Called with True while the piece is held or lifted, and with False when it is let go."""
    slide: Callable[[float], object] | None = None
    """Called with how far along the piece, from 0 to 1, the pointer is while it is down."""
    repeats: bool = False
    """Quick taps each count, as on a key of a keyboard. Otherwise the second of a double is ignored."""


class Drop(Struct, frozen=True):
    """Where a piece was let go that nothing took."""

    at: Spot
    """In the board's frame, at the angle that it was held."""
    on: tuple[Piece, ...]
    """The pieces there, from the top down."""
