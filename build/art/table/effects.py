"""Dust, smoke, fire, weather and confetti: what the table's effects are made of."""

from __future__ import annotations

import random
from collections.abc import Iterator

from art.kit import blur, document, mix
from art.table.paint import group, line, linear, oval, radial, shape

CONFETTI = "#ff5a4e", "#ffd23c", "#4cd07a", "#4aa8ff", "#e07af0", "#fff6dc"
TONGUES = (
    "M32 92C6 92 4 66 16 48C24 36 30 24 28 4C44 20 42 36 50 50C62 70 56 92 32 92Z",
    "M32 92C8 92 4 70 12 54Q18 60 20 50C20 34 36 24 40 6C48 30 44 38 52 54C60 72 56 92 32 92Z",
    "M32 92C8 92 6 70 14 54C22 40 16 28 20 12C30 24 36 32 38 46Q46 42 46 32C60 56 60 92 32 92Z",
)
CHIPS = (
    ("M6 34L16 12L40 6L58 22L54 48L26 58Z", "M6 34L16 12L40 6L58 22L34 32Z", "M34 32L58 22L54 48L26 58Z"),
    ("M4 40L24 10L52 14L60 40L36 54Z", "M4 40L24 10L52 14L32 34Z", "M32 34L52 14L60 40L36 54Z"),
    ("M10 22L36 4L56 30L44 58L14 50Z", "M10 22L36 4L56 30L30 28Z", "M30 28L56 30L44 58Z"),
)


def _ragged(seed: int, frequency: float, depth: float, softness: float) -> str:
    """A filter that frays an outline. resvg multiplies by a displacement's scale twice."""
    return (
        '<filter id="ragged" x="-.3" y="-.4" width="1.6" height="1.8" color-interpolation-filters="sRGB">'
        f'<feTurbulence type="fractalNoise" baseFrequency="{frequency}" numOctaves="4" seed="{seed}"/>'
        f'<feDisplacementMap in="SourceGraphic" scale="{depth**0.5:.2f}" xChannelSelector="R" yChannelSelector="G"/>'
        f'<feGaussianBlur stdDeviation="{softness}"/></filter>'
    )


def puff(seed: int, lit: str, shaded: str, softness: float = 2.2) -> str:
    chance = random.Random(seed)
    defs = radial("billow", 0.38, 0.32, 0.7, lit, mix(lit, shaded, 0.4), shaded) + _ragged(seed, 0.06, 16, softness)
    balls = [(64 + chance.uniform(-24, 24), 64 + chance.uniform(-24, 24), chance.uniform(17, 26)) for _ in range(11)]
    body = "".join(oval(x, y, r, r, "billow") for x, y, r in sorted(balls, key=lambda ball: ball[1]))
    return document(128, 128, group(body, effect="ragged"), defs, 1.5)


def cloud(seed: int, lit: str, shaded: str) -> str:
    """With its shadow on the ground below it."""
    chance = random.Random(seed)
    defs = (
        radial("billow", 0.4, 0.2, 0.85, lit, mix(lit, shaded, 0.2), shaded)
        + _ragged(seed, 0.05, 11, 0.9)
        + blur("soft", 7)
    )
    balls = []
    for _ in range(30):
        across = chance.uniform(-1, 1)
        room = 1 - across**2
        balls.append((122 + across * 84, 84 - chance.uniform(0, 36) * room, 14 + chance.uniform(5, 17) * room))
    body = "".join(oval(x, y, r * 1.15, r, "billow") for x, y, r in sorted(balls, key=lambda ball: ball[1]))
    return document(256, 168, oval(138, 122, 92, 24, "#0a1420", "soft", 0.3) + group(body, effect="ragged"), defs, 2.5)


def fog() -> str:
    defs = radial("bank", 0.5, 0.5, 0.5, "#f2f5f6/.9", "#eef2f4/.65", "#e8eef0/0") + _ragged(5, 0.025, 34, 1.5)
    return document(256, 112, oval(128, 56, 110, 38, "bank", "ragged"), defs, 2)


def sunbeam() -> str:
    defs = radial("ray", 0.5, 0.5, 0.5, "#fff6c0/.85", "#ffe680/.4", "#ffd860/0")
    rays = "".join(oval(128 + x, 128, r, long, "ray") for x, r, long in ((-52, 11, 105), (-8, 24, 135), (44, 14, 115)))
    return document(256, 256, group(rays, "rotate(-32 128 128)"), defs, 1.5)


def halo(*colours: str) -> str:
    return document(128, 128, oval(64, 64, 63, 63, "halo"), radial("halo", 0.5, 0.5, 0.5, *colours))


def flame(tongue: str) -> str:
    defs = linear("outer", 0, 1, "#e8340e/.7", "#ff7a18", "#ffa726/.5") + blur("soft", 1.3)
    defs += linear("inner", 0, 1, "#ffb030", "#fff2b0", "#ffe680/.6")
    core = group(shape(tongue, "inner"), "translate(13 34) scale(.6)")
    return document(64, 96, group(shape(tongue, "outer") + core, effect="soft"), defs, 1.5)


def chip(whole: str, top: str, side: str) -> str:
    faces = line(whole, "#221e26", 3) + shape(whole, "#77717c") + shape(top, "#aaa3ac") + shape(side, "#4a4550")
    return document(64, 64, faces, scale=1.5)


def rain() -> str:
    streaks = [f"M{x} {y}l-4 22" for x, y in ((12, 6), (30, 34), (44, 2), (58, 26), (16, 38))]
    body = "".join(line(each, "#24507c", 3, opacity=0.55) + line(each, "#d6ecff", 1.5) for each in streaks)
    return document(64, 64, body, scale=2)


def snow() -> str:
    flakes = (10, 12, 3), (30, 40, 4), (46, 10, 3.5), (56, 36, 2.6), (14, 52, 2.8)
    body = "".join(oval(x, y, r + 1, r + 1, "#6a86a8", opacity=0.4) + oval(x, y, r, r, "#fff") for x, y, r in flakes)
    return document(64, 64, body, scale=2)


def confetti(colour: str) -> str:
    paper = linear("paper", 1, 0, mix(colour, "#ffffff", 0.35), colour, mix(colour, "#000000", 0.25))
    return document(48, 48, shape("M3 18Q22 8 43 14L45 31Q24 25 6 36Z", "paper"), paper)


def drawings() -> Iterator[tuple[str, str]]:
    for index in range(2):
        yield f"dust-{index}", puff(index, "#d9c8a8", "#85745e", 3.2)
        yield f"smoke-{index}", puff(index + 2, "#dcdad8", "#77757a", 3.2)
        yield f"cloud-{index}", cloud(index + 1, "#ffffff", "#b4c2d4")
        yield f"raincloud-{index}", cloud(index + 3, "#98a2b2", "#434b5c")
    for index in range(3):
        yield f"flame-{index}", flame(TONGUES[index])
        yield f"chip-{index}", chip(*CHIPS[index])
    for index, colour in enumerate(CONFETTI):
        yield f"confetti-{index}", confetti(colour)
    yield "steam", puff(7, "#ffffff", "#c8d0d8")
    yield "fireball", puff(9, "#fff0a0", "#f0480e")
    yield "flash", halo("#ffffff", "#fffbe0/.95", "#ffd060/.5", "#ff9020/0")
    yield "ember", halo("#fff6c8", "#ffb030", "#ff5a10/.45", "#ff3000/0")
    yield "mote", halo("#fffbe6", "#ffeeb0/.6", "#ffe080/0")
    yield "lamplight", halo("#fff0b8/.85", "#ffcf6a/.45", "#ffb040/.16", "#ff9a30/0")
    yield "fog", fog()
    yield "sunbeam", sunbeam()
    yield "rain", rain()
    yield "snow", snow()
