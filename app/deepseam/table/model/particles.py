"""Small pictures that are let loose by the handful: how each kind flies. Lengths are in the units of their frame."""

from __future__ import annotations

from msgspec import Struct


class Particles(Struct, frozen=True, kw_only=True):
    sprites: tuple[str, ...]
    count: int
    size: float
    """The width of the largest."""
    life: float
    """Seconds for which the longest-lived is seen."""
    reach: float = 0
    """How far the fastest flies outwards."""
    rise: float = 0
    """How far each climbs, up as the reader sees it; less than 0 to fall."""
    toss: float = 0
    """How high each is thrown. It bounces, and lies still before it fades."""
    flutters: bool = False
    """What is thrown sinks slowly instead, as paper does."""
    sway: float = 0
    growth: float = 1
    """Its last size, as a multiple of its first."""
    spin: float = 0
    """The most degrees that one turns through."""
    alpha: float = 1
    onset: float = 0.1
    """The share of its life in which it fades in."""
    fading: float = 0.6
    """The share of its life in which it fades out."""
    rest: float = 0
    """In an ambience, the seconds before each comes again."""


def numbered(name: str, count: int) -> tuple[str, ...]:
    return tuple(f"{name}-{index}" for index in range(count))


DUST = Particles(sprites=numbered("table/dust", 2), count=9, size=60, life=1.3, reach=80, rise=16, growth=2, alpha=0.8)
GRIT = Particles(sprites=DUST.sprites, count=12, size=44, life=0.9, reach=22, rise=10, growth=2, alpha=0.35, onset=0.3)
SMOKE = Particles(
    sprites=numbered("table/smoke", 2), count=5, size=24, life=2.2, reach=10, rise=75, sway=6, growth=2.6, alpha=0.6
)
STEAM = Particles(sprites=("table/steam",), count=6, size=20, life=0.9, reach=8, rise=34, growth=2.4, alpha=0.9)
FLAMES = Particles(sprites=numbered("table/flame", 3), count=18, size=44, life=0.5, rise=34, sway=3, growth=0.5)
EMBERS = Particles(sprites=("table/ember",), count=14, size=13, life=1.1, reach=36, rise=120, sway=9, growth=0.5)
DEBRIS = Particles(
    sprites=numbered("table/chip", 3), count=16, size=30, life=1.9, reach=150, toss=90, spin=500, onset=0, fading=0.15
)
CONFETTI = Particles(
    sprites=numbered("table/confetti", 6),
    count=44,
    size=24,
    life=2.0,
    reach=190,
    toss=170,
    flutters=True,
    sway=8,
    spin=900,
    onset=0,
    fading=0.2,
)
FLASH = Particles(sprites=("table/flash",), count=1, size=260, life=0.32, growth=1.5, onset=0, fading=0.8)
GLINT = Particles(sprites=("table/spark",), count=1, size=26, life=0.8, spin=70, onset=0.5, fading=0.5, rest=3.5)
MOTES = Particles(
    sprites=("table/mote",), count=3, size=8, life=4, reach=20, rise=14, sway=5, alpha=0.8, onset=0.4, rest=1
)
FLICKER = Particles(sprites=("table/lamplight",), count=2, size=70, life=0.7, alpha=0.6, onset=0.4)
