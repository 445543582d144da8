"""What every drawing shares: the document, the lamp's light on a surface, and the seats' colours."""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping, Sequence

SEAT_COLOURS = {
    "red": "#d8402f",
    "green": "#3aa655",
    "blue": "#2f74d8",
    "yellow": "#f0c428",
    "black": "#3b3a42",
    "white": "#ece8de",
    "purple": "#9257c9",
}
SEAT_MARKS = {
    "red": "heart",
    "green": "clover",
    "blue": "drop",
    "yellow": "star",
    "black": "moon",
    "white": "ring",
    "purple": "bolt",
}


def document(width: float, height: float, body: str, defs: str = "", scale: float = 1) -> str:
    """An SVG of width by height units, baked at `scale` pixels a unit."""
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{round(width * scale)}" height="{round(height * scale)}"'
        f' viewBox="0 0 {width:g} {height:g}"><defs>{defs}</defs>{body}</svg>'
    )


def points(corners: Iterable[tuple[float, float]]) -> str:
    return " ".join(f"{x:.1f},{y:.1f}" for x, y in corners)


def stops(colours: Sequence[str]) -> str:
    """A gradient's colours, evenly spaced."""
    return "".join(f'<stop offset="{i / (len(colours) - 1):.2f}" stop-color="{c}"/>' for i, c in enumerate(colours))


def needed(body: str, defined: Mapping[str, str]) -> str:
    """The definitions that a drawing refers to, and those that they refer to in turn."""
    used: dict[str, str] = {}
    unread = [body]
    while unread:
        for name in re.findall(r'(?:url\(|href=")#([\w-]+)', unread.pop()):
            if name in defined and name not in used:
                used[name] = defined[name]
                unread.append(used[name])
    return "".join(used.values())


def mix(colour: str, other: str, share: float) -> str:
    """`colour` with this share of `other` stirred in; both are #rrggbb."""
    pairs = ((int(colour[i : i + 2], 16), int(other[i : i + 2], 16)) for i in (1, 3, 5))
    return "#" + "".join(f"{round(a + (b - a) * share):02x}" for a, b in pairs)


def lamp(elevation: float = 55) -> str:
    """The one light, from the upper left."""
    return f'<feDistantLight azimuth="225" elevation="{elevation:g}"/>'


def grain(name: str, frequency: str, depth: float, octaves: int = 3, seed: int = 0) -> str:
    """A filter that roughens a fill into cloth, paper or stone."""
    return (
        f'<filter id="{name}" x="0" y="0" width="1" height="1" color-interpolation-filters="sRGB">'
        f'<feTurbulence type="fractalNoise" baseFrequency="{frequency}" numOctaves="{octaves}" seed="{seed}"/>'
        f'<feDiffuseLighting surfaceScale="{depth:g}" diffuseConstant="1.2">{lamp()}</feDiffuseLighting>'
        '<feBlend in2="SourceGraphic" mode="multiply"/><feComposite in2="SourceAlpha" operator="in"/></filter>'
    )


def relief(name: str, softness: float, depth: float, gloss: float = 0.5) -> str:
    """A filter that rounds a flat shape into a moulded one, with a highlight."""
    return (
        f'<filter id="{name}" x="-.25" y="-.25" width="1.5" height="1.5" color-interpolation-filters="sRGB">'
        f'<feGaussianBlur in="SourceAlpha" stdDeviation="{softness:g}" result="height"/>'
        f'<feSpecularLighting in="height" surfaceScale="{depth:g}" specularConstant="{gloss:g}"'
        f' specularExponent="28" result="shine">{lamp(36)}</feSpecularLighting>'
        f'<feDiffuseLighting in="height" surfaceScale="{depth:g}" diffuseConstant="1.2">{lamp()}</feDiffuseLighting>'
        '<feBlend in2="SourceGraphic" mode="multiply"/>'
        '<feComposite in2="shine" operator="arithmetic" k2="1" k3="1"/>'
        '<feComposite in2="SourceAlpha" operator="in"/></filter>'
    )


def blur(name: str, radius: float) -> str:
    return (
        f'<filter id="{name}" x="-1" y="-1" width="3" height="3"><feGaussianBlur stdDeviation="{radius:g}"/></filter>'
    )
