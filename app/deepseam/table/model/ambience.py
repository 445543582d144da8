"""What makes a game's table a place: its quiet sound, the small things that stir in it, and its light."""

from __future__ import annotations

from msgspec import Struct

from deepseam.table.model.particles import Particles
from deepseam.table.model.pieces import Spot


class Stir(Struct, frozen=True):
    """Particles that keep coming from a spot."""

    at: Spot
    particles: Particles
    spread: tuple[float, float] = (0, 0)
    """The width and height of the patch that they come from."""


class Lamp(Struct, frozen=True):
    at: Spot
    width: float


class Sky(Struct, frozen=True):
    """A tint over the cloth and the board. Mats, hands and buttons stay as they are."""

    colour: str
    strength: float
    """From 0 to 1. Above a half, what is printed on the board is hard to read."""
    lamps: tuple[Lamp, ...] = ()
    """What shines through it."""
    through: str = ""
    """A colour that it passes through as it comes and goes, as evening does through a sunset."""


EVENING = Sky("#070b30", 0.5, through="#b8380c")


class Ambience(Struct, frozen=True, kw_only=True):
    """It is made from what onlookers know, and so tells no secret."""

    loop: str = ""
    """The sound in sounds/loop-NAME.wav."""
    stirs: tuple[Stir, ...] = ()
    sky: Sky | None = None
    """It stays for as long as the view has it, and costs nothing while the table is still."""
