"""A die at rest lies loose in an unseen place of its own, where anyone can spin it. Its face holds."""

from __future__ import annotations

from msgspec.structs import replace

from deepseam.language import _
from deepseam.table.art.dice import Die
from deepseam.table.art.looks import Slot
from deepseam.table.model.cues import Cue, Put, Throw
from deepseam.table.model.pieces import Container, Piece, Spot

PLAY = 1.2
"""How much wider its place is than the die."""


def resting_die(name: str, look: Die, at: Spot, thing: object = None) -> list[Piece]:
    """Its place, then the die."""
    room = look.side * PLAY
    floor = Container(width=room, height=room, is_round=True, dip=0.4)
    place = Piece(f"place-of-{name}", Slot(room, room), replace(at, angle=0), height=0, slot=True, container=floor)
    about = _("Tap or flick a die to roll it.")
    die = Piece(name, look, at, thing=thing, layer=2, about=about, height=5, heap=place.id, girth=0.6, spins=True)
    return [place, die]


def thrown(resting: list[Piece]) -> list[Cue]:
    """The cues that throw some resting dice."""
    places = [Put(piece) for piece in resting if piece.container]
    return [*places, Throw(tuple(piece for piece in resting if piece.heap))]
