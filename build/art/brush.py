"""Storybook painting: inked, rounded shapes whose gradients and filters define themselves."""

from __future__ import annotations

import hashlib
import math
import random
import re
from collections import Counter
from collections.abc import Iterable

from art.kit import blur, document, grain, mix, needed, points, stops

INK, CREAM, GOLD, WOOD, IRON, STEEL = "#1d1014", "#f6e9c8", "#e6b345", "#9a6335", "#4b4d5a", "#b4c0cf"
WHITE, BLACK, FLAME = "#ffffff", "#000000", "#ffc864"
_DEFINED: dict[str, str] = {}


def define(svg: str) -> str:
    """Keep a definition whose id is written `@`, and return its real id."""
    name = "k" + hashlib.sha256(svg.encode()).hexdigest()[:7]
    _DEFINED[name] = svg.replace("@", name)
    return name


def picture(width: float, height: float, body: str, scale: float = 1) -> str:
    """A document holding `body` and every definition that it needs."""
    body = f'<g fill="none" stroke-linecap="round" stroke-linejoin="round">{body}</g>'
    return _shortened(document(width, height, body, needed(body, _DEFINED), scale))


def _shortened(svg: str) -> str:
    """The same drawing, with each repeated path stored once and no default spelt out."""
    uses = Counter(re.findall(r'<path d="([^"]{30,})"', svg))
    names = {path: f"p{i}" for i, (path, count) in enumerate(uses.items()) if count > 1}
    svg = re.sub(r'<path d="([^"]*)"', lambda m: f'<use href="#{names[m[1]]}"' if m[1] in names else m[0], svg)
    svg = svg.replace("<defs>", "<defs>" + "".join(f'<path id="{n}" d="{path}"/>' for path, n in names.items()), 1)
    svg = re.sub(r"(?<=[ \"(-])0(?=\.\d)", "", svg)
    return re.sub(r' (fill|stroke)-opacity="1"| rotate\(0\)|(?<=\d)\.0+(?![\d.])', "", svg)


def lean(body: str) -> str:
    """`body` in 52 levels a channel, which the eye does not notice and which packs into a far smaller PNG."""
    levels = " ".join(f"{i / 51:.3f}" for i in range(52))
    steps = "".join(f'<feFunc{channel} type="discrete" tableValues="{levels}"/>' for channel in "RGB")
    name = define(
        f'<filter id="@" color-interpolation-filters="sRGB"><feComponentTransfer>{steps}</feComponentTransfer></filter>'
    )
    return f'<g filter="url(#{name})">{body}</g>'


def stamp(body: str) -> str:
    """`body`, stored once however often it is drawn."""
    return '<use href="#' + define(f'<g id="@">{body}</g>') + '"/>'


def dark(colour: str, share: float = 0.4) -> str:
    return mix(colour, "#170a1c", share)


def light(colour: str, share: float = 0.3) -> str:
    return mix(colour, "#fff6dc", share)


def fade(*colours: str, slant: float = 0) -> str:
    """A fill that runs down through the colours."""
    return "url(#" + define(f'<linearGradient id="@" x2="{slant}" y2="1">{stops(colours)}</linearGradient>') + ")"


def halo(*colours: str) -> str:
    """A fill that runs outward through the colours."""
    return "url(#" + define(f'<radialGradient id="@">{stops(colours)}</radialGradient>') + ")"


def oval(x: float, y: float, wide: float, tall: float = 0) -> str:
    arc = f"a{wide:.1f} {tall or wide:.1f} 0 1 0"
    return f"M{x - wide:.1f} {y:.1f}{arc} {2 * wide:.1f} 0{arc} {-2 * wide:.1f} 0Z"


def box(x: float, y: float, wide: float, tall: float, corner: float = 0) -> str:
    r, w, h = corner, wide - 2 * corner, tall - 2 * corner
    if not r:
        return f"M{x:g} {y:g}h{w:g}v{h:g}h{-w:g}Z"
    return f"M{x + r:g} {y:g}h{w:g}q{r} 0 {r} {r}v{h:g}q0 {r} {-r} {r}h{-w:g}q{-r} 0 {-r} {-r}v{-h:g}q0 {-r} {r} {-r}Z"


def outline(corners: Iterable[tuple[float, float]]) -> str:
    return f"M{points(corners)}Z"


def around(count: int, x: float, y: float, radius: float, turn: float = 0) -> list[tuple[float, float]]:
    """Points spread round a circle, clockwise from the top."""
    angles = (math.radians(turn) + math.tau * i / count for i in range(count))
    return [(x + radius * math.sin(a), y - radius * math.cos(a)) for a in angles]


def at(x: float, y: float, body: str, scale: float = 1, turn: float = 0, flip: bool = False) -> str:
    if scale == 1 and not (turn or flip):
        return f'<g transform="translate({x:.1f} {y:.1f})">{body}</g>'
    size = f"{-scale if flip else scale:.2f} {scale:.2f}"
    return f'<g transform="translate({x:.1f} {y:.1f}) rotate({turn:.0f}) scale({size})">{body}</g>'


def flat(path: str, fill: str, opacity: float = 1) -> str:
    return f'<path d="{path}" fill="{fill}" fill-opacity="{opacity:.2g}"/>'


def line(path: str, colour: str, width: float = 2, opacity: float = 1, dashes: str = "") -> str:
    dashed = f' stroke-dasharray="{dashes}"' if dashes else ""
    return f'<path d="{path}" stroke="{colour}" stroke-width="{width:.3g}" stroke-opacity="{opacity:.2g}"{dashed}/>'


def clip(path: str, body: str) -> str:
    name = define(f'<clipPath id="@"><path d="{path}"/></clipPath>')
    return f'<g clip-path="url(#{name})">{body}</g>'


def solid(path: str, colour: str, ink: float = 1.8, depth: float = 4) -> str:
    """A shape with an inked edge, a lit rim at its upper left and a shaded one `depth` wide at its lower right."""
    body = flat(path, fade(light(colour, 0.16), colour, dark(colour, 0.22), slant=0.6))
    if depth:
        shade = at(-depth * 0.4, -depth * 0.5, line(path, dark(colour, 0.8), depth * 1.5, 0.14))
        shade += at(-depth * 0.2, -depth * 0.3, line(path, dark(colour, 0.8), depth * 0.7, 0.14))
        body += clip(path, shade + at(depth * 0.4, depth * 0.5, line(path, light(colour, 0.7), depth * 0.45, 0.45)))
    return body + (line(path, dark(colour, 0.72), ink) if ink else "")


def rod(path: str, colour: str, width: float) -> str:
    """A rounded limb, handle or rope along a path."""
    body = line(path, dark(colour, 0.72), width + 3) + line(path, dark(colour, 0.24), width)
    body += at(-width * 0.1, -width * 0.1, line(path, colour, width * 0.68))
    return body + at(-width * 0.2, -width * 0.2, line(path, light(colour, 0.45), width * 0.2, 0.7))


def soft(body: str, radius: float) -> str:
    wide = blur("@", radius).replace('x="-1" y="-1" width="3" height="3"', 'x="-.4" y="-.4" width="1.8" height="1.8"')
    return f'<g filter="url(#{define(wide)})">{body}</g>'


def rough(body: str, frequency: str = ".7", depth: float = 0.35, seed: int = 0, octaves: int = 3) -> str:
    return f'<g filter="url(#{define(grain("@", frequency, depth, octaves, seed))})">{body}</g>'


def glow(x: float, y: float, radius: float, colour: str, strength: float = 0.8, tall: float = 0) -> str:
    return flat(oval(x, y, radius, tall), halo(colour, colour + "90", colour + "30", colour + "00"), strength)


def shadow(x: float, y: float, wide: float) -> str:
    return glow(x, y, wide, BLACK, 0.75, wide * 0.22)


def vignette(wide: float, tall: float, strength: float = 0.6, colour: str = "#0c0612") -> str:
    clear = colour + "00"
    return flat(
        box(-wide * 0.2, -tall * 0.2, wide * 1.4, tall * 1.4), halo(clear, clear, colour + "30", colour), strength
    )


def rays(x: float, y: float, reach: float, colour: str, count: int = 14, strength: float = 0.6) -> str:
    tips = around(count * 2, x, y, reach, 4)
    wedges = "".join(outline([(x, y), tips[i], tips[i + 1]]) for i in range(0, count * 2, 2))
    return flat(wedges, halo(colour, colour + "70", colour + "00"), strength)


def plank(x: float, y: float, wide: float, tall: float, colour: str = WOOD, corner: float = 2) -> str:
    """A board whose grain runs along its longer side."""
    chance, edge = random.Random(f"{x} {y}"), box(x, y, wide, tall, corner)
    long, short = max(wide, tall), min(wide, tall)
    veins = ""
    for _ in range(int(short / 3) + 1):
        start, across, run = chance.uniform(-0.2, 0.7) * long, chance.uniform(0, short), chance.uniform(0.1, 0.3) * long
        wave = chance.uniform(-1, 1) * min(3, short / 10)
        if wide > tall:
            veins += f"M{x + start:.0f} {y + across:.1f}q{run / 2:.0f} {wave:.1f} {run:.0f} 0t{run:.0f} 0"
        else:
            veins += f"M{x + across:.1f} {y + start:.0f}q{wave:.1f} {run / 2:.0f} 0 {run:.0f}t0 {run:.0f}"
    base = solid(edge, dark(colour, chance.uniform(0, 0.12)), 1.2, min(3, short / 5))
    return base + clip(edge, line(veins, dark(colour, 0.6), 0.8, 0.35))


def rivet(x: float, y: float, radius: float = 2.4, colour: str = GOLD) -> str:
    gleam = flat(oval(x - radius * 0.3, y - radius * 0.3, radius * 0.35), WHITE, 0.7)
    return solid(oval(x, y, radius), colour, radius * 0.3, 0) + gleam


def rock(x: float, y: float, radius: float, colour: str, seed: int = 0) -> str:
    """A boulder of flat faces."""
    chance = random.Random(seed % 9)
    rim = [
        (px * chance.uniform(0.8, 1.1), py * chance.uniform(0.62, 0.9)) for px, py in around(7, 0, 0, 30, seed % 9 * 17)
    ]
    top = [(px * 0.58 - 3, py * 0.5 - 6) for px, py in rim]
    body = flat(outline(rim), colour) + flat(outline(top), fade(light(colour, 0.17), colour, slant=1))
    for i in range(7):
        lit = -(rim[i][0] + rim[i - 1][0] + 1.4 * (rim[i][1] + rim[i - 1][1])) / 90
        face = light(colour, lit * 0.36) if lit > 0 else dark(colour, 0.12 - lit * 0.55)
        body += flat(outline([rim[i - 1], rim[i], top[i], top[i - 1]]), face)
    return at(x, y, stamp(body + line(outline(rim), dark(colour, 0.7), 1.1, 0.8)), radius / 30)
