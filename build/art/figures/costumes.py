"""Each cast: what it wears and carries, and what it stands on."""

from __future__ import annotations

import numpy as np

from art.figures import gear
from art.figures.bodies import FLOOR, Body
from art.solid.paints import BRASS, GOLD, IRON, LEATHER, SEAT, SEAT_DARK, STEEL, WOOD, Paint
from art.solid.sculpt import Part
from art.solid.shapes import Shape, ball, box, disc, lathe, noise, ring, rod, tube, union

LINEN = Paint("#eadcbb", 0.8)
BROWN_CLOTH = Paint("#6b4c32", 0.8)
BASE = 0.58


def _belt(body: Body, buckle: Paint = BRASS) -> list[Part]:
    clasp = box((0, -body.deep - 0.03, body.level(0.55)), (0.065, 0.025, 0.055), 0.015)
    return [Part(body.band(0.51, 0.59, 0.03), LEATHER, 0), Part(clasp, buckle, 0)]


def _buttons(body: Body, x: float, *levels: float) -> Part:
    """Wherever the trunk's front is, at these levels."""
    pegs = union(*(rod((x, -0.6, body.level(level)), (x, 0, body.level(level)), 0.032) for level in levels))
    return Part(pegs.mirrored() & body.trunk.grown(0.045), BRASS, 0)


def miner(body: Body) -> list[Part]:
    overalls = body.trunk.grown(0.018)
    bib = box((0, 0, body.level(0.6)), (body.wide * 0.62, 1, 0.2 * body.person.height))
    straps = box((body.wide * 0.48, 0, body.level(0.9)), (0.04, 1, 0.3)).mirrored()
    return [
        Part(body.trunk, LINEN),
        Part(body.band(0.2, 0.64, 0.018) | (overalls & (bib | straps)), SEAT, 0),
        _buttons(body, body.wide * 0.48, 0.76),
        *body.legs(SEAT),
        *body.arms(LINEN),
        *body.crowned(gear.lamp_helmet()),
        *body.held(gear.pick(), lean=0),
    ]


def dwarf(body: Body) -> list[Part]:
    burlap = Paint("#c19a5e", 0.9, grain=noise(7, 90), grain_depth=0.08)
    sack = ball((-0.36, 0.27, body.level(0.72)), (0.29, 0.25, 0.3)).roughened(noise(3, 9), 0.015)
    neck = tube([(-0.36, 0.2, body.level(0.92)), (-body.wide - 0.06, -0.06, body.level(0.92))], 0.1, 0.05)
    return [
        Part(body.trunk | body.skirt(0.34), SEAT),
        *_belt(body, GOLD),
        *body.legs(BROWN_CLOTH, Paint("#8a4f26", 0.5)),
        *body.arms(SEAT),
        Part(sack.joined(neck, 0.08), burlap),
        *body.crowned(gear.pointed_cap()),
        *body.held(gear.lantern(), lean=0),
    ]


def caver(body: Body) -> list[Part]:
    hemp = Paint("#dcc088", 0.85)
    loop = ring((0, 0, 0), body.wide + 0.04, 0.04).scaled((1.12, 0.88, 1))
    loop = loop.roughened(lambda p: np.sin(np.arctan2(p[:, 1], p[:, 0]) * 26 + p[:, 2] * 60), 0.006)
    coil = union(loop.moved(z=-0.036), loop.moved(z=0.036)).turned(y=36).moved(z=body.level(0.7))
    pack = box((0, body.deep + 0.05, body.level(0.7)), (0.2, 0.11, 0.2), 0.07)
    return [
        Part(body.trunk | body.skirt(0.42), SEAT),
        Part(coil, hemp, 0),
        *([] if body.asleep else [Part(pack, LEATHER), *body.held(gear.torch())]),
        *body.legs(Paint("#8b7d5e", 0.8)),
        *body.arms(SEAT),
        *body.crowned(gear.brimmed_hat()),
    ]


def guard(body: Body) -> list[Part]:
    mail = Paint("#9aa2ae", 0.45, metal=0.6, grain=noise(1, 130), grain_depth=0.22)
    tabard = (body.trunk | body.skirt(0.3)).grown(0.018) & box((0, 0, 1), (body.wide * 0.68, 1, 1))
    cloak = rod((0, 0.12, body.level(0.8)), (0, 0.24, body.level(0.3)), 0.2, 0.24).scaled((1.45, 1, 1))
    return [
        Part(body.trunk | body.skirt(0.34), mail),
        Part(tabard, SEAT, 0),
        Part(cloak.cut((0, 0.1, 0), (0, -1, 0)).cut((0, 0, body.level(0.2)), (0, 0, -1), 0.03), SEAT),
        *_belt(body, GOLD),
        *body.legs(SEAT_DARK, IRON),
        *body.arms(SEAT, LEATHER),
        Part(ball(body.shoulder(1), (0.17, 0.16, 0.13)).moved(0.05, 0, 0.03).mirrored(), STEEL, 0),
        *body.crowned(gear.horned_helm()),
        *body.held(gear.hammer()),
    ]


def labourer(body: Body) -> list[Part]:
    return [
        Part(body.trunk.grown(0.02), SEAT),
        _buttons(body, 0, 0.55, 0.68),
        *body.legs(SEAT_DARK),
        *body.arms(LINEN),
        *body.crowned(gear.flat_cap()),
        *body.held(gear.shovel()),
    ]


def surveyor(body: Body) -> list[Part]:
    return [
        Part(body.trunk | body.skirt(0.28), SEAT),
        Part(ball((0, -body.deep * 0.75, body.level(0.82)), (0.1, 0.08, 0.14)), gear.IVORY),
        _buttons(body, 0.08, 0.52, 0.64),
        *body.legs(gear.BLACK_FELT, gear.BLACK_FELT),
        *body.arms(SEAT),
        *body.crowned(gear.tall_hat()),
        *(part.moved(0.5, -0.24, 0.04) for part in gear.theodolite()),
    ]


def plain_base() -> list[Part]:
    return [Part(lathe([(0, 0.02), (BASE - 0.02, 0.02), (BASE - 0.05, FLOOR - 0.02), (0, FLOOR - 0.02)], 0.02), SEAT)]


def _ground(colour: str, roughness: float) -> list[Part]:
    top = disc((0, 0, FLOOR - 0.02), BASE - 0.13, 0.035, 0.02).roughened(noise(9, 28), roughness)
    return [*plain_base(), Part(top, Paint(colour, 0.9, grain=noise(2, 40)), 0)]


def _stone(x: float, y: float, radius: float) -> Shape:
    return ball((x, y, FLOOR + radius / 2), radius).roughened(noise(4, 26), radius / 9)


def gravel_base() -> list[Part]:
    return [*_ground("#857a6c", 0.006), Part(_stone(-0.37, -0.17, 0.075) | _stone(0.3, 0.28, 0.06), GOLD, 0)]


def moss_base() -> list[Part]:
    cap = ball((-0.39, -0.17, 0.23), (0.1, 0.1, 0.08)).cut((0, 0, 0.22), (0, 0, -1), 0.02)
    spots = union(*(ball((-0.39 + x, -0.17 + y, 0.29), 0.026) for x, y in ((-0.04, -0.04), (0.05, -0.02), (0, 0.04))))
    return [
        *_ground("#5f9440", 0.008),
        Part(rod((-0.39, -0.17, 0.12), (-0.39, -0.17, 0.22), 0.035), gear.IVORY),
        Part(cap, Paint("#d63c28", 0.35), 0),
        Part(spots, gear.IVORY, 0, coat=True),
    ]


def cave_base() -> list[Part]:
    spikes = rod((-0.38, 0.16, 0.12), (-0.4, 0.18, 0.42), 0.075, 0.02) | _stone(0.34, 0.24, 0.07)
    return [*_ground("#4d566c", 0.008), Part(spikes, Paint("#77839e", 0.6), 0.03)]


def plinth_base() -> list[Part]:
    def octagon(reach: float, height: float) -> Shape:
        square = box((0, 0, height / 2), (reach, reach, height / 2), 0.015)
        return square & square.turned(z=45)

    flags = Paint("#a39b8e", 0.8, grain=noise(2, 30), grain_depth=0.1)
    return [Part(octagon(BASE - 0.02, FLOOR - 0.01), SEAT), Part(octagon(BASE - 0.15, FLOOR + 0.015), flags, 0)]


def sleeper_base() -> list[Part]:
    return [*plain_base(), Part(box((0, 0.3, FLOOR), (0.36, 0.07, 0.05)), WOOD, 0)]
