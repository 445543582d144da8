"""An illustrator's pen: shaded, outlined shapes, whose gradients and filters `picture` gathers by itself."""

from __future__ import annotations

import math
import zlib
from collections.abc import Iterable

from art.kit import blur, document, grain, mix, needed, points, relief, stops

INK = "#1c1418"
BRASS = "#d9a843"
WOOD = "#9a6536"
STEEL = "#9aa5b1"
CREAM = "#f3e8cc"

_DEFS = {
    "paper": grain("paper", ".6", 0.14, 1),
    "cloth": grain("cloth", ".5", 0.8, 1),
    "timber": grain("timber", ".025 .35", 0.8, 2),
    "rock": grain("rock", ".035", 4, 4),
    "hewn": grain("hewn", ".06", 1.1, 3),
    "mould": relief("mould", 2.6, 4.5, 0.45),
    "emboss": relief("emboss", 1.1, 1.8, 0.5),
    "soft": blur("soft", 2),
    "haze": blur("haze", 7),
}
_COURSES = {
    "brick": (12, 8, "M0 0H12M0 4H12M3 0V4M9 4V8"),
    "ashlar": (26, 16, "M0 0H26M0 8H26M6 0V8M19 8V16"),
    "plank": (7, 40, "M1 0V40"),
    "furrow": (6, 6, "M0 6L6 0"),
}
_DEFS |= {
    name: f'<pattern id="{name}" width="{w}" height="{h}" patternUnits="userSpaceOnUse">'
    f'<path d="{d}" stroke="#20120a" stroke-opacity=".3" stroke-width=".8" fill="none"/></pattern>'
    for name, (w, h, d) in _COURSES.items()
}


def _define(tag: str, attributes: str, inner: str) -> str:
    name = f"d{zlib.crc32((tag + attributes + inner).encode()):x}"
    _DEFS[name] = f'<{tag} id="{name}" {attributes}>{inner}</{tag}>'
    return name


def picture(width: float, height: float, body: str, scale: float = 1) -> str:
    """A document holding `body` and just the definitions that it uses."""
    return document(width, height, body, needed(body, _DEFS), scale)


def icon(body: str, pixels: int = 96) -> str:
    """A square picture of something drawn within 50 units of the origin."""
    return picture(100, 100, at(50, 50, body), pixels / 100)


def light(colour: str, share: float = 0.35) -> str:
    return mix(colour, "#fff6dc", share)


def dark(colour: str, share: float = 0.35) -> str:
    return mix(colour, "#171021", share)


def fade(*colours: str, x: float = 0, y: float = 1) -> str:
    """A paint that runs through the colours, downwards unless told otherwise."""
    name = _define("linearGradient", f'x2="{x}" y2="{y}"', stops(colours))
    return f"url(#{name})"


def metal(colour: str, upright: bool = False) -> str:
    """The paint of a polished cylinder."""
    bands = (colour, light(colour, 0.55), colour, dark(colour, 0.25), dark(colour, 0.55))
    return fade(*bands, x=int(upright), y=int(not upright))


def flat(d: str, paint: str, opacity: float = 1) -> str:
    return f'<path d="{d}" fill="{paint}"' + (f' opacity="{opacity:g}"/>' if opacity < 1 else "/>")


def shape(d: str, colour: str, edge: float = 1, paint: str = "") -> str:
    """A shape lit from the upper left, outlined in its own shadow colour."""
    paint = paint or fade(light(colour, 0.28), colour, dark(colour, 0.28), x=0.6)
    return (
        f'<path d="{d}" fill="{paint}" stroke="{dark(colour, 0.62)}" stroke-width="{edge:g}" stroke-linejoin="round"/>'
    )


def line(d: str, colour: str, width: float = 1, opacity: float = 1, dash: str = "") -> str:
    ends = f'stroke-dasharray="{dash}"' if dash else 'stroke-linecap="round"'
    return (
        f'<path d="{d}" fill="none" stroke="{colour}" stroke-width="{width:.3g}" opacity="{opacity:g}" {ends}'
        ' stroke-linejoin="round"/>'
    )


def rod(d: str, colour: str, width: float) -> str:
    """A round bar along a path."""
    shine = at(-width / 6, -width / 6, line(d, light(colour, 0.5), width / 3.5, 0.8))
    return line(d, dark(colour, 0.65), width + 1.8) + line(d, colour, width) + shine


def rect(x: float, y: float, w: float, h: float, r: float = 0) -> str:
    if not r:
        return f"M{x:g} {y:g}h{w:g}v{h:g}h{-w:g}Z"
    arc, a, b = f"a{r:g} {r:g} 0 0 1 ", w - 2 * r, h - 2 * r
    right = f"M{x + r:g} {y:g}h{a:g}{arc}{r:g} {r:g}v{b:g}{arc}{-r:g} {r:g}"
    return f"{right}h{-a:g}{arc}{-r:g} {-r:g}v{-b:g}{arc}{r:g} {-r:g}Z"


def oval(x: float, y: float, r: float, ry: float = 0) -> str:
    arc = f"a{r:.4g} {ry or r:.4g} 0 1 0 "
    return f"M{x - r:.1f} {y:.1f}{arc}{2 * r:.4g} 0{arc}{-2 * r:.4g} 0Z"


def arch(x: float, y: float, w: float, h: float) -> str:
    """A round-headed opening whose sill is centred on x, y."""
    return f"M{x - w / 2:g} {y:g}v{w / 2 - h:g}a{w / 2:g} {w / 2:g} 0 0 1 {w:g} 0V{y:g}Z"


def polygon(corners: Iterable[tuple[float, float]]) -> str:
    return f"M{points(corners)}Z"


def star(count: int, outer: float, inner: float) -> str:
    radii = enumerate([outer, inner] * count)
    return polygon((r * math.sin(i * math.pi / count), -r * math.cos(i * math.pi / count)) for i, r in radii)


def block(x: float, y: float, w: float, h: float, colour: str, r: float = 0, edge: float = 1) -> str:
    return shape(rect(x, y, w, h, r), colour, edge)


def laid(d: str, colour: str, course: str) -> str:
    """A wall or roof of brick, ashlar or plank."""
    return shape(d, colour) + flat(d, f"url(#{course})")


def ball(x: float, y: float, r: float, colour: str, ry: float = 0, edge: float = 0) -> str:
    name = _define("radialGradient", 'cx=".33" cy=".28" r=".8"', stops((light(colour, 0.42), colour, dark(colour))))
    return shape(oval(x, y, r, ry), colour, edge, f"url(#{name})")


def glow(x: float, y: float, r: float, colour: str, opacity: float = 1, ry: float = 0) -> str:
    """A pool of light or shadow."""
    falloff = ((0, 1), (0.5, 0.5), (1, 0))
    fading = "".join(f'<stop offset="{o}" stop-color="{colour}" stop-opacity="{a}"/>' for o, a in falloff)
    return flat(oval(x, y, r, ry), f"url(#{_define('radialGradient', '', fading)})", opacity)


def at(x: float, y: float, body: str, size: float = 1, turn: float = 0) -> str:
    """Move, scale and turn a drawing; a negative size mirrors it."""
    more = (f" rotate({turn:.0f})" if turn else "") + (f" scale({size:.3g} {abs(size):.3g})" if size != 1 else "")
    return f'<g transform="translate({x:.1f} {y:.1f}){more}">{body}</g>'


def around(count: int, body: str, start: float = 0) -> str:
    return "".join(at(0, 0, stamp(body), 1, start + i * 360 / count) for i in range(count))


def stamp(body: str) -> str:
    """A drawing stored once, however often it is placed."""
    return f'<use href="#{_define("g", "", body)}"/>'


def finish(name: str, body: str) -> str:
    """Give a drawing a surface: paper, cloth, timber, rock, hewn, mould, emboss, soft or haze."""
    return f'<g filter="url(#{name})">{body}</g>'


def inside(d: str, body: str) -> str:
    return f'<g clip-path="url(#{_define("clipPath", "", flat(d, INK))})">{body}</g>'


def faint(opacity: float, body: str) -> str:
    return f'<g opacity="{opacity:g}">{body}</g>'


def card(w: float, h: float, body: str, r: float = 8) -> str:
    """A drawing cut to a card, with a lit and a shaded edge."""
    edge = line(rect(1, 1, w, h, r), "#fff6dc", 1.6, 0.45) + line(rect(-1, -1, w, h, r), INK, 2.2, 0.5)
    return inside(rect(0, 0, w, h, r), body + edge)


def medal(colour: str, body: str = "", rim: str = BRASS) -> str:
    """An enamel disc in a metal rim."""
    face = shape(oval(0, 0, 42), rim, 1.2, colour) + glow(-8, -12, 32, light(colour, 0.5), 0.6)
    return finish("emboss", shape(oval(0, 0, 48.5), rim, 1.5)) + face + body


def stone(x: float, y: float, r: float, colour: str, turn: int = 0) -> str:
    """A broken lump with three faces; `turn` picks among a few."""
    k = turn % 4 - 1.5
    ridge = f"{2 + k} {-1 + k / 2}"
    body = shape(f"M-10 {2 + k}L-7 -6L{k} -9L8 {k - 5}L10 4L4 8L-6 8Z", colour, 0.7, colour)
    body += flat(f"M-9.500 {2 + k}L-7 -5.700L{k} -8.600L7.700 {k - 5}L{ridge}Z", light(colour, 0.35))
    body += flat(f"M{ridge}L7.700 {k - 5}L9.700 4L4 7.700Z", dark(colour, 0.35))
    return at(x, y, stamp(body), r / 10)


def pick() -> str:
    head = shape("M-36-20Q0-52 36-20Q0-35-36-20Z", STEEL, 1.5)
    return rod("M0-38V42", WOOD, 6) + head + block(-5, -39, 10, 15, "#6d7682", 2)


def hammer() -> str:
    return rod("M0-36V42", WOOD, 7) + block(-21, -38, 42, 21, STEEL, 3, 1.5) + line("M-14-37v19M14-37v19", INK, 1, 0.4)


def anvil(colour: str = "#6d7682") -> str:
    body = "M-44-18H-18V-24H40V-10Q16-8 16 6Q16 16 30 20V28H-24V20Q-8 16-8 6Q-8-2-18-3Q-36-4-44-18Z"
    return shape(body, colour, 2) + line("M-16-21H38M-38-16H-18", light(colour, 0.7), 2)


def arrow(colour: str) -> str:
    """Points right."""
    return shape("M-36-11H4V-29L40 0L4 29V11H-36Z", colour, 3)


def flame() -> str:
    tongue = "M0 46C-36 46-42 14-26-10Q-24 2-16 4C-22-18-8-36 6-48C4-26 22-22 22-4Q28-8 29-16C44 12 36 46 0 46Z"
    core = at(0, 13, flat(tongue, fade("#ffa726", "#ffe066")), 0.68) + at(0, 28, flat(tongue, "#fffbe0"), 0.35)
    return shape(tongue, "#ff5a1f", 1, fade("#e0301a", "#ff8a1f")) + core
