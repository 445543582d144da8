"""Hats, to the size of a head with their rims at z = 0, and tools, modelled about the hand that grips them."""

from __future__ import annotations

from art.solid.paints import BRASS, GOLD, IRON, LEATHER, SEAT, SEAT_DARK, STEEL, WOOD, Paint
from art.solid.sculpt import Part
from art.solid.shapes import Shape, ball, box, disc, lathe, noise, ring, rod, slab, tube

LIGHT = Paint("#fff0b0", 0.2, glow=0.9)
IVORY = Paint("#f3e8cc", 0.4)
BLACK_FELT = Paint("#2c2a30", 0.6)


def _dome(height: float) -> Shape:
    return ball((0, 0, 0), (1.06, 1.06, height)).cut((0, 0, -0.02), (0, 0, -1), 0.04)


def lamp_helmet() -> list[Part]:
    dome = _dome(0.85)
    return [
        Part(dome | disc((0, -0.05, 0.02), 1.2, 0.055, 0.05), SEAT),
        Part(dome.grown(0.07) & box((0, 0, 0.6), (0.15, 1.2, 0.55)), SEAT),
        Part(disc((0, 0, 0), 0.33, 0.2, 0.06).turned(x=100).moved(0, -0.95, 0.42), BRASS),
        Part(ball((0, -1.14, 0.39), (0.24, 0.11, 0.24)), LIGHT, 0),
    ]


def pointed_cap() -> list[Part]:
    cone = rod((0, 0, -0.05), (-0.1, -0.05, 1.15), 0.98, 0.4).cut((0, 0, 0), (0, 0, -1))
    tip = tube([(-0.1, -0.05, 1.2), (-0.55, -0.15, 1.48), (-1.05, -0.25, 1.15)], 0.36, 0.13)
    return [
        Part(cone.joined(tip, 0.15).roughened(noise(2, (2, 2, 8)), 0.025), SEAT),
        Part(ring((0, 0, 0.06), 0.96, 0.16), SEAT_DARK),
        Part(ball((-1.17, -0.28, 0.95), 0.23).roughened(noise(4, 20), 0.015), IVORY),
    ]


def brimmed_hat() -> list[Part]:
    crown = lathe([(0, 0), (0.9, 0), (0.68, 0.66), (0, 0.7)], 0.12).carved(ball((0, 0, 0.98), (0.3, 0.75, 0.3)), 0.15)
    brim = lathe([(0, 0), (1.1, 0), (1.42, 0.14), (1.1, 0.02), (0, 0.02)], 0.055).scaled((1, 0.9, 1))
    return [Part(crown | brim, SEAT), Part(disc((0, 0, 0.2), 1.02, 0.11, 0.04), LEATHER, 0)]


def horned_helm() -> list[Part]:
    dome = _dome(0.95)
    horn = tube([(0.9, 0, 0.35), (1.35, -0.05, 0.55), (1.5, -0.1, 0.9), (1.38, -0.15, 1.25)], 0.27, 0.06)
    return [
        Part(dome, SEAT),
        Part(dome.grown(0.06) & box((0, 0, 0.6), (0.13, 1.2, 0.55)), STEEL, 0),
        Part(disc((0, 0, 0.1), 1.12, 0.13, 0.06), STEEL, 0),
        Part(horn.mirrored(), IVORY),
        Part(ball((0, -1.12, 0.13), 0.17), GOLD, 0),
    ]


def flat_cap() -> list[Part]:
    return [
        Part(ball((0, -0.08, 0.3), (1.2, 1.2, 0.42)) | disc((0, 0, 0.1), 1.02, 0.12, 0.05), SEAT),
        Part(ball((0, -0.85, 0.02), (0.8, 0.6, 0.09)), SEAT_DARK),
        Part(ball((0, -0.08, 0.72), 0.13), SEAT_DARK),
    ]


def tall_hat() -> list[Part]:
    return [
        Part(lathe([(0, 0), (0.8, 0), (0.92, 1.45), (0, 1.45)], 0.06), SEAT),
        Part(disc((0, 0, 0.04), 1.28, 0.07, 0.06), SEAT),
        Part(disc((0, 0, 0.28), 0.92, 0.17, 0.03), IVORY, 0),
    ]


def pick() -> list[Part]:
    blade = tube([(0, 0, 0.62), (0.16, 0, 0.59), (0.31, 0, 0.48)], 0.06, 0.016).mirrored()
    iron = (blade | box((0, 0, 0.62), (0.06, 0.06, 0.075), 0.02)).turned(z=-42)
    return [Part(rod((0, 0, -0.42), (0, 0, 0.7), 0.038), WOOD), Part(iron, STEEL, 0)]


def lantern() -> list[Part]:
    bars = rod((0.085, 0.085, -0.42), (0.085, 0.085, -0.2), 0.018)
    cage = (bars | bars.moved(y=-0.17)).mirrored()
    roof = lathe([(0, -0.21), (0.135, -0.21), (0.03, -0.11), (0, -0.11)])
    parts = [
        Part(disc((0, 0, -0.31), 0.1, 0.11, 0.03), Paint("#ffd76a", glow=0.9), 0),
        Part(cage | roof | disc((0, 0, -0.43), 0.14, 0.025) | rod((0, 0, -0.12), (0, 0, 0), 0.025), BRASS, 0),
    ]
    return [part.moved(0.03, -0.05, -0.02) for part in parts]


def torch() -> list[Part]:
    flame = tube([(0, 0, 0.47), (0.025, 0, 0.62), (-0.03, 0, 0.8)], 0.115, 0.015).roughened(noise(8, (22, 22, 8)), 0.01)
    return [
        Part(rod((0, 0, -0.18), (0, 0, 0.3), 0.035, 0.05), WOOD),
        Part(disc((0, 0, 0.32), 0.085, 0.06, 0.03), IRON),
        Part(flame, Paint("#ff7a14", 1, glow=0.9), 0),
        Part(
            ball((0, 0, 0.44), (0.2, 0.2, 0.13)).cut((0, 0, 0.39), (0, 0, -1)), Paint("#ffe066", 1, glow=1), 0.06, True
        ),
    ]


def hammer() -> list[Part]:
    block = box((0, 0, 0.52), (0.18, 0.1, 0.11), 0.03)
    return [
        Part(rod((0, 0, -0.35), (0, 0, 0.5), 0.04), WOOD),
        Part(block, STEEL, 0),
        Part(box((0, 0, 0.52), (0.05, 0.115, 0.125), 0.015), GOLD, 0),
    ]


def shovel() -> list[Part]:
    blade = slab([(-0.15, 0.36), (0.15, 0.36), (0.16, 0.6), (0, 0.78), (-0.16, 0.6)], 0.028, 0.02)
    return [Part(rod((0, 0, -0.45), (0, 0, 0.42), 0.048), WOOD), Part(blade.turned(x=-12, about=(0, 0, 0.4)), STEEL)]


def theodolite() -> list[Part]:
    """Standing on z = 0."""
    legs = [Part(rod((0, -0.15, 0), (0, 0, 0.72), 0.035).turned(z=turn), WOOD) for turn in (0, 120, 240)]
    telescope = rod((-0.1, 0.06, 0.92), (0.14, -0.08, 0.96), 0.055, 0.085)
    return [*legs, Part(disc((0, 0, 0.76), 0.11, 0.04) | rod((0, 0, 0.76), (0, 0, 0.9), 0.045) | telescope, BRASS)]
