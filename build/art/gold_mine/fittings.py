"""What is found in the tunnels: the shaft head, turntables, puddles and stalagmites."""

from __future__ import annotations

import math
import random
from collections.abc import Iterator

from art.gold_mine.stone import GREY, lump
from art.kit import blur, document, lamp, mix, points, relief
from art.table.paint import BRASS, circle, glint, group, line, linear, mottle, oval, radial, shape, sheet

DEFS = (
    BRASS
    + blur("soft", 4)
    + relief("sawn", 1.8, 2.6, 0.15)
    + mottle("streak", ".015 .35", "#33190a", 1.5, -0.58)
    + radial("glow", 0.5, 0.5, 0.5, "#fff2b8/.95", "#ffc850/.35", "#ffb030/0")
)


def timber(x: float, y: float, length: float, width: float, turn: float = 0, colour: str = "#a96c36") -> str:
    """A nailed beam centred on x, y."""
    path = f"M{-length / 2:g} {-width / 2:g}h{length:g}v{width:g}h{-length:g}Z"
    beam = line(path, "#26140a", 2.5) + shape(path, colour, "sawn") + shape(path, "#000", "streak")
    for end in (-1, 1):
        at = end * (length - width) / 2
        beam += oval(at, 0, 3, 3, "#2c2a30") + oval(at - 0.8, -0.8, 1.3, 1.3, "#b9bcc4")
    return group(beam, f"translate({x:g} {y:g}) rotate({turn:g})")


def lantern(x: float, y: float, scale: float) -> str:
    body = oval(0, 0, 72, 72, "glow") + line(circle(0, -33, 8), "#3a2610", 3.5)
    body += shape("M-12-17H12Q22 2 13 19H-13Q-22 2-12-17Z", "#ffd968") + oval(0, 3, 17, 19, "glow")
    body += shape("M0-9Q10 7 0 13Q-10 7 0-9Z", "#fff") + line("M-12-17Q-22 2-13 19M12-17Q22 2 13 19", "#3a2610", 3.2)
    caps = "M-16-16L-7-28H7L16-16ZM-15 18H15L18 27H-18Z"
    return group(body + line(caps, "#3a2610", 3) + shape(caps, "brass"), f"translate({x:g} {y:g}) scale({scale:g})")


def shaft_head() -> str:
    """A plank landing round the shaft, with daylight on the ladder."""
    rng = random.Random(3)
    body = shape("M58 62H356V360H58Z", "#1a0c04", "soft", 0.6)
    for row in range(8):
        body += timber(200, 70 + row * 37, 296 + rng.uniform(-8, 8), 35, 0, mix("#c48a4a", "#e0ad68", rng.random()))
    body += shape("M112 112H296V296H112Z", "#1a0c04", "soft", 0.7) + shape("M118 118H282V282H118Z", "#0c0806")
    for inset, colour in ((8, "#6b4524"), (24, "#452b16"), (38, "#2a190d"), (50, "#180e08")):
        body += line(f"M{118 + inset} {118 + inset}H{282 - inset}V{282 - inset}H{118 + inset}Z", colour, 12)
    for step in range(5):
        half, y = 29 - step * 3.4, 262 - step * 21 + step**2
        body += line(f"M{200 - half:g} {y}H{200 + half:g}", mix("#f3cd8a", "#3a2410", step / 5), 8 - step)
    body += shape("M162 280L184 182H188L172 280ZM238 280L216 182H212L228 280Z", "ladder")
    body += timber(110, 200, 226, 26, 90, "#8e5426") + timber(290, 200, 226, 26, 90, "#8e5426")
    body += timber(200, 110, 226, 26, 0, "#9d6130") + timber(200, 290, 226, 26, 0, "#9d6130")
    body += "".join(
        line(circle(322, 326, far), "#4d3516", 8) + line(circle(322, 326, far), "#e6cf98", 5) for far in (9, 17, 25)
    )
    body += oval(200, 200, 200, 200, "glow", opacity=0.14) + lantern(80, 84, 1.35) + lantern(320, 84, 1.35)
    return document(400, 400, body, DEFS + linear("ladder", 0, 1, "#2a190d", "#f3cd8a"))


def turntable() -> str:
    body = oval(50, 51, 44, 44, "#2a1608", opacity=0.5) + oval(48, 48, 44, 44, "#77747c", "sawn")
    body += oval(48, 48, 36, 36, "#2a1a0e") + oval(48, 48, 34, 34, "#b07a42") + oval(48, 48, 34, 34, "#000", "streak")
    body += line("M19 31H77M14 48H82M19 65H77", "#4a2a12", 1.8) + oval(48, 48, 10, 10, "#8d8a92", "sawn")
    for index in range(8):
        x, y = 48 + 40 * math.cos(index * math.tau / 8), 48 + 40 * math.sin(index * math.tau / 8)
        body += oval(x, y, 2, 2, "#e2e0e2")
    return document(96, 96, body, DEFS)


def passage() -> str:
    """A crevice with cold light in it, and the puddle that runs out of it."""
    rng = random.Random(8)
    defs = DEFS + radial("water", 0.42, 0.35, 0.7, "#a8f0ff", "#35aef0", "#1259b8")
    defs += linear("deep", 0, 1, "#010208", "#020818", "#0c4f94")
    crack = "M150 8L118 20L104 42L78 46L66 72L44 86L52 122H112L112 94L128 80L126 56L142 40Z"
    pool = (
        "M20 140C12 116 44 106 70 110C98 102 122 110 144 114C176 116 184 142 162 156"
        "C154 178 112 184 86 176C56 184 26 168 20 140Z"
    )
    body = line(crack, "#4cc4ff", 16, "soft", 0.55) + line(crack, "#8fa6b8", 5) + shape(crack, "deep")
    body += line("M150 8L170 4M126 56L152 62L162 54M78 46L62 30L44 28", "#060810", 3.5)
    body += line(pool, "#17202e", 14, "soft", 0.9) + shape(pool, "water") + line(pool, "#9fdcf4", 2.5, opacity=0.8)
    body += line("M92 70Q80 92 84 124", "#8fe4ff", 7, opacity=0.85) + line("M91 76Q82 94 84 120", "#fff", 2)
    for far, opacity in ((14, 0.9), (32, 0.6), (52, 0.35)):
        body += group(line(circle(0, 0, far), "#eaffff", 4, opacity=opacity), "translate(90 138) scale(1 .48)")
    for x, y, size in ((90, 30, 13), (56, 58, 15), (34, 98, 18), (142, 76, 13), (132, 102, 18), (163, 168, 10)):
        body += lump(x, y, size, GREY, rng)
    return document(192, 192, body + glint(54, 134, 14, "#fff"), defs)


def _splat(rng: random.Random, x: float, y: float, radius: float) -> str:
    """An uneven closed curve."""
    reach = [radius * rng.uniform(0.68, 1.12) for _ in range(13)]
    knots = [
        (x + far * math.cos(n * math.tau / 13), y + far * math.sin(n * math.tau / 13)) for n, far in enumerate(reach)
    ]
    middles = [((a[0] + b[0]) / 2, (a[1] + b[1]) / 2) for a, b in zip(knots, knots[1:] + knots[:1], strict=True)]
    return f"M{points(middles[-1:])}" + "".join(f"Q{points(pair)}" for pair in zip(knots, middles, strict=True)) + "Z"


def mud() -> str:
    """A wallow that has soaked into the sand, with the lamp shining in its ruts."""
    rng = random.Random(6)
    defs = DEFS + relief("bubble", 1.6, 2.4, 1) + radial("mire", 0.5, 0.5, 0.55, "#3f2410", "#54311a", "#6d4522")
    defs += (
        '<filter id="wet" color-interpolation-filters="sRGB">'
        '<feTurbulence type="fractalNoise" baseFrequency=".022 .045" numOctaves="2" seed="4"/>'
        '<feGaussianBlur stdDeviation="1"/><feSpecularLighting surfaceScale="15" specularConstant=".62"'
        f' specularExponent="34" lighting-color="#ffe2b8">{lamp(32)}</feSpecularLighting>'
        '<feComposite in2="SourceGraphic" operator="arithmetic" k2="1" k3="1"/>'
        '<feComposite in2="SourceAlpha" operator="in"/></filter>'
    )
    pool = _splat(rng, 128, 128, 108)
    body = line(pool, "#5e3a1a", 18, "soft", 0.75) + shape(pool, "mire", "wet")
    for index in range(22):
        far = rng.uniform(96, 118)
        body += shape(
            _splat(rng, 128 + far * math.cos(index), 128 + far * math.sin(index), rng.uniform(3, 8)), "#58351a"
        )
    for x, y, size in ((156, 104, 7), (168, 116, 4), (92, 156, 5)):
        body += oval(x, y + 1, size * 2, size * 1.4, "#24120a", opacity=0.5) + oval(
            x, y, size, size, "#6d4522", "bubble"
        )
    return document(256, 256, body, defs)


def flowstone() -> str:
    """Flowstone terraces and rubble, to lay over a cavern's ground."""
    rng = random.Random(12)
    body = sheet(400, 400, "url(#gloom)")
    for x, y, radius in ((60, 70, 105), (345, 60, 90), (50, 345, 90), (340, 340, 110)):
        for share, colour in ((1, "#9c8c7a"), (0.74, "#8a7f7a"), (0.5, "#746d74")):
            ledge = _splat(rng, x, y, radius * share)
            body += group(shape(ledge, "#20140c", "soft", 0.45), "translate(3 4)") + shape(ledge, colour, "ledge")
    for _ in range(16):
        angle, far = rng.uniform(0, math.tau), rng.uniform(80, 180)
        body += lump(200 + far * math.cos(angle), 200 + far * math.sin(angle), rng.uniform(4, 10), GREY, rng)
    defs = (
        DEFS + relief("ledge", 3, 3.5, 0.1) + radial("gloom", 0.5, 0.5, 0.7, "#ffe0a0/.3", "#403040/.05", "#201830/.5")
    )
    return document(400, 400, body, defs)


def stalagmites(seed: int) -> str:
    rng = random.Random(seed)
    defs = DEFS + linear("lime", 1, 0, "#bfa888", "#f0dfbc", "#94806e", "#40343c")
    body = oval(72, 104, 48, 15, "#140c10", "soft", 0.6)
    for x, foot, tall in ((62, 96, 90), (34, 104, 56), (90, 106, 64), (58, 116, 38)):
        tall, half, lean = tall - rng.randrange(12), 11 + tall // 7, rng.uniform(-4, 4)
        cone = (
            f"M{x - half} {foot}Q{x - half * 0.4:.1f} {foot - tall * 0.35:.1f} {x + lean - 2.5:.1f} {foot - tall + 3}"
            f"q2.5-6 5 0Q{x + half * 0.4:.1f} {foot - tall * 0.35:.1f} {x + half} {foot}"
            f"Q{x} {foot + 10} {x - half} {foot}Z"
        )
        body += line(cone, "#28222e", 3) + shape(cone, "lime")
        for share in (0.15, 0.36, 0.58):
            span = half * (1 - share) ** 1.5 * 0.85
            ring = f"M{x + lean * share - span:.1f} {foot - tall * share:.1f}q{span:.1f} 5 {2 * span:.1f} 0"
            body += line(ring, "#4a4254", 1.5, opacity=0.45)
    return document(128, 128, body, defs)


def drawings() -> Iterator[tuple[str, str]]:
    yield "shaft-head", shaft_head()
    yield "turntable", turntable()
    yield "passage", passage()
    yield "mud", mud()
    yield "flowstone", flowstone()
    hollow = radial("hollow", 0.5, 0.5, 0.5, "#2c1c12/.9", "#2c1c12/.9", "#33200f/.88", "#4a2e14/.74", "#7a5020/0")
    yield "hollow", document(128, 128, oval(64, 64, 64, 64, "hollow"), hollow)
    for variant in range(2):
        yield f"stalagmites-{variant}", stalagmites(variant)
