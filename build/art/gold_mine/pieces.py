"""Challenge tokens and the back of a tile, with the gold that is printed on them."""

from __future__ import annotations

import math
import random
from collections.abc import Iterator

from art.gold_mine.bats import FURRY, bat
from art.gold_mine.stone import GOLD, lump, rock_face
from art.kit import blur, document, grain, relief
from art.table.paint import BRASS, circle, glint, group, line, linear, oval, radial, shape, sheet
from art.table.props import beaded_rim

HAMMERED = (
    '<filter id="hammered" x="-.3" y="-.3" width="1.6" height="1.6" color-interpolation-filters="sRGB">'
    '<feTurbulence type="fractalNoise" baseFrequency=".08"'
    ' numOctaves="2"/><feSpecularLighting surfaceScale="4" specularConstant=".42" specularExponent="26"'
    ' lighting-color="#fff2b0"><feDistantLight azimuth="225" elevation="28"/></feSpecularLighting>'
    '<feComposite in2="SourceGraphic" operator="arithmetic" k2="1" k3="1" result="struck"/>'
    '<feGaussianBlur in="SourceAlpha" stdDeviation="9"/>'
    '<feDiffuseLighting surfaceScale="17" diffuseConstant="1.3"><feDistantLight azimuth="225" elevation="48"/>'
    '</feDiffuseLighting><feColorMatrix values=".6 0 0 0 .4 0 .85 0 0 .15 0 0 1 0 0 0 0 0 1 0"/>'
    '<feBlend in2="struck" mode="multiply"/>'
    '<feComposite in2="SourceAlpha" operator="in"/></filter>'
)


def nugget(variant: int) -> str:
    """A knobbly lump of gold on a 128 square; it needs HAMMERED."""
    rng = random.Random(variant + 11)

    def knob(angle: float) -> str:
        return lump(64 + 33 * math.cos(angle), 64 + 29 * math.sin(angle), rng.uniform(24, 29), GOLD, rng)

    behind = "".join(knob(variant * 1.3 + turn) for turn in (0, 2.3, 3.9))
    body = behind + lump(64, 63, 50, GOLD, rng, 9) + knob(0.6 + variant * 0.55)
    return group(body, effect="hammered") + glint(44, 40, 18)


def _token(face: str, *colours: str) -> str:
    defs = BRASS + HAMMERED + FURRY + radial("field", 0.45, 0.42, 0.6, *colours) + relief("round", 1.5, 2, 0.5)
    field = oval(64, 64, 49, 49, "#2a1a08") + oval(64.4, 64.5, 47.6, 47.6, "field")
    return document(128, 128, beaded_rim() + field + face, defs)


def crossed_picks(haft: str, head: str) -> str:
    """Two picks crossed at the origin, about 170 units across."""
    pick = shape("M-5-78H5L7 88Q0 94-7 88Z", haft, "round")
    pick += shape("M-58-46Q-34-80 0-80Q34-80 58-46Q30-62 0-61Q-30-62-58-46Z", head, "round")
    pick += shape("M-9-86H9V-55H-9Z", head, "round")
    return group(pick, "rotate(-42)") + group(pick, "rotate(42)")


def tile_back() -> str:
    defs = BRASS + HAMMERED + grain("linen", ".5", 0.6) + relief("round", 2, 3, 0.6) + blur("soft", 3)
    defs += radial("dusk", 0.45, 0.42, 0.7, "#6a4424/.62", "#2e1c10/.82", "#160d08/.92")
    defs += linear("edge", 1, 1, "#fff/.5", "#888/.1", "#000/.8")
    defs += '<clipPath id="card"><rect width="320" height="320" rx="15"/></clipPath>'
    body = group(rock_face(320, 320, 70, random.Random(7), 0.9) + sheet(320, 320, "url(#dusk)"), effect="linen")
    body += line("M22 22H298V298H22Z", "#dcb45c", 4) + line(
        "M46 32H274L288 46V274L274 288H46L32 274V46Z", "#a37c34", 1.6
    )
    body += oval(163, 164, 106, 106, "#000", "soft", 0.5) + oval(160, 160, 103, 103, "#33200f")
    body += line(circle(160, 160, 103), "brass", 6) + line(circle(160, 160, 94), "#a37c34", 1.4)
    body += group(crossed_picks("#c08a44", "#f0d080"), "translate(160 160) scale(.9)")
    body += group(nugget(1), "translate(134 194) scale(.4)")
    body += "".join(glint(x, y, 17, "#e6c36e") for x in (60, 260) for y in (60, 260))
    body += '<rect x="1" y="1" width="318" height="318" rx="14" fill="none" stroke="url(#edge)" stroke-width="7"/>'
    return document(320, 320, f'<g clip-path="url(#card)">{body}</g>', defs)


def drawings() -> Iterator[tuple[str, str]]:
    picks = group(crossed_picks("#d9a25c", "#e4e8ee"), "translate(64 63) scale(.48)")
    yield "token-gold", _token(picks + group(nugget(0), "translate(35 42) scale(.46)"), "#c2481f", "#8a2410", "#4a1006")
    moon = oval(64, 62, 33, 33, "#f6efcf") + group(bat("#2c2140", "#3d2e58"), "translate(14 34) scale(.625)")
    yield "token-bat", _token(moon, "#c8b6f2", "#8a6cd0", "#34225e")
    yield "tile-back", tile_back()
