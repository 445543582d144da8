"""What is found in the tunnels: the shaft head, turntables, puddles and stalagmites."""

from __future__ import annotations

import math
import random
from collections.abc import Iterator

from art.gold_mine.stone import GREY, lump
from art.kit import blur, document, mix, relief
from art.table.paint import BRASS, circle, glint, group, line, linear, mottle, oval, radial, shape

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
    body += "".join(line(circle(322, 326, far), "#4d3516", 8) + line(circle(322, 326, far), "#e6cf98", 5) for far in (9, 17, 25))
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
    defs += linear("deep", 0, 1, "#02030a", "#04102a", "#1788d8")
    crack = "M104 6L84 30L91 44L68 66L75 82L58 122H132L120 90L128 70L109 50L114 30Z"
    pool = "M22 138C16 112 52 104 76 108C104 100 128 104 148 110C180 114 182 146 160 158C150 182 104 184 80 176C52 182 22 166 22 138Z"
    body = line(crack, "#6fdcff", 12, "soft", 0.9) + line(crack, "#c9f2ff", 5) + shape(crack, "deep")
    body += line(pool, "#17202e", 12, "soft", 0.8) + line(pool, "#d4f4ff", 5) + shape(pool, "water")
    for far, opacity in ((14, 0.9), (32, 0.6), (52, 0.35)):
        body += group(line(circle(0, 0, far), "#eaffff", 4, opacity=opacity), "translate(97 138) scale(1 .48)")
    body += lump(50, 102, 17, GREY, rng) + lump(142, 98, 19, GREY, rng) + lump(163, 168, 10, GREY, rng)
    return document(192, 192, body + glint(54, 134, 14, "#fff"), defs)


def mud() -> str:
    defs = DEFS + relief("wet", 5, 6, 0.85) + relief("bubble", 2, 3, 1) + mottle("churn", ".04", "#2a1406", 2, -0.8)
    pool = (
        "M40 96C18 60 62 44 84 48C92 10 150 8 164 44C200 30 232 62 212 94C252 108 246 158 210 164"
        "C216 204 180 218 158 206C142 248 94 242 88 208C52 220 22 192 42 162C4 150 6 106 40 96Z"
    )
    body = line(pool, "#6b4420", 14, "soft", 0.8) + shape(pool, "#6a3d1a", "wet") + shape(pool, "#000", "churn")
    body += line("M72 118Q84 84 122 80M104 176Q150 184 176 146M112 132Q128 112 150 122", "#34190a", 6, opacity=0.6)
    body += line("M70 114Q82 80 120 76M104 181Q152 189 180 149M110 128Q127 108 149 117", "#ffe4bd", 3.5, opacity=0.75)
    for x, y, size in ((164, 92, 12), (84, 152, 10), (140, 152, 7), (190, 126, 7), (126, 50, 8), (122, 206, 7), (48, 128, 7)):
        body += oval(x + 1, y + 2, size + 2, size + 2, "#2a1406", opacity=0.6) + oval(x, y, size, size, "#8a5628", "bubble")
    return document(256, 256, body, defs)


def stalagmites(seed: int) -> str:
    rng = random.Random(seed)
    defs = DEFS + linear("lime", 1, 0, "#cfc6b8", "#f4ecda", "#9c92a0", "#484256")
    body = oval(72, 104, 48, 15, "#140c10", "soft", 0.6)
    for x, foot, tall in ((62, 96, 90), (34, 104, 56), (90, 106, 64), (58, 116, 38)):
        tall, half, lean = tall - rng.randrange(12), 9 + tall // 8, rng.uniform(-4, 4)
        cone = (
            f"M{x - half} {foot}Q{x - half * 0.4:.1f} {foot - tall * 0.35:.1f} {x + lean - 2.5:.1f} {foot - tall + 3}"
            f"q2.5-6 5 0Q{x + half * 0.4:.1f} {foot - tall * 0.35:.1f} {x + half} {foot}Q{x} {foot + 10} {x - half} {foot}Z"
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
    yield "lamplight", document(128, 128, oval(64, 64, 64, 64, "glow", opacity=0.8), DEFS)
    for variant in range(2):
        yield f"stalagmites-{variant}", stalagmites(variant)
