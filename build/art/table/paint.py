"""Short ways to write gradients, tints and strokes."""

from __future__ import annotations


def _stops(colours: tuple[str, ...]) -> str:
    """Evenly spaced stops; a colour may end in `/opacity`."""
    stops = []
    for index, entry in enumerate(colours):
        colour, _, opacity = entry.partition("/")
        offset = index / (len(colours) - 1)
        stops.append(f'<stop offset="{offset:.3f}" stop-color="{colour}" stop-opacity="{opacity or 1}"/>')
    return "".join(stops)


def linear(name: str, across: float, down: float, *colours: str) -> str:
    return f'<linearGradient id="{name}" x2="{across:g}" y2="{down:g}">{_stops(colours)}</linearGradient>'


def radial(name: str, x: float, y: float, radius: float, *colours: str) -> str:
    return f'<radialGradient id="{name}" cx="{x:g}" cy="{y:g}" r="{radius:g}">{_stops(colours)}</radialGradient>'


def mottle(name: str, frequency: str, colour: str, gain: float, bias: float, seed: int = 0, octaves: int = 3) -> str:
    """A filter that turns a shape into patches of one colour, which repeat without a seam."""
    red, green, blue = (int(colour[i : i + 2], 16) / 255 for i in (1, 3, 5))
    return (
        f'<filter id="{name}" x="0" y="0" width="1" height="1" color-interpolation-filters="sRGB">'
        f'<feTurbulence type="fractalNoise" baseFrequency="{frequency}" numOctaves="{octaves}" seed="{seed}"'
        f' stitchTiles="stitch"/><feColorMatrix values="0 0 0 0 {red:.3f} 0 0 0 0 {green:.3f} 0 0 0 0 {blue:.3f}'
        f' {gain:g} 0 0 0 {bias:g}"/><feComposite in2="SourceAlpha" operator="in"/></filter>'
    )


def sheet(width: float, height: float, fill: str, *filters: str) -> str:
    """A filled rectangle with each of these mottles laid over it."""
    size = f'<rect width="{width:g}" height="{height:g}"'
    return f'{size} fill="{fill}"/>' + "".join(f'{size} filter="url(#{name})"/>' for name in filters)


def _finish(opacity: float, effect: str) -> str:
    return (f' opacity="{opacity:.2f}"' if opacity < 1 else "") + (f' filter="url(#{effect})"' if effect else "")


def _paint(colour: str) -> str:
    """A colour as it is, or the gradient of that name."""
    return colour if colour.startswith("#") else f"url(#{colour})"


def shape(path: str, fill: str, effect: str = "", opacity: float = 1) -> str:
    return f'<path d="{path}" fill="{_paint(fill)}"{_finish(opacity, effect)}/>'


def line(path: str, colour: str, width: float, effect: str = "", opacity: float = 1) -> str:
    return (
        f'<path d="{path}" fill="none" stroke="{_paint(colour)}" stroke-width="{width:.1f}" stroke-linecap="round"'
        f' stroke-linejoin="round"{_finish(opacity, effect)}/>'
    )


def oval(x: float, y: float, rx: float, ry: float, fill: str, effect: str = "", opacity: float = 1) -> str:
    return (
        f'<ellipse cx="{x:.1f}" cy="{y:.1f}" rx="{rx:.1f}" ry="{ry:.1f}" fill="{_paint(fill)}"'
        f"{_finish(opacity, effect)}/>"
    )


def circle(x: float, y: float, radius: float) -> str:
    """The path of a circle."""
    arc = f"a{radius:g} {radius:g} 0 1 0"
    return f"M{x - radius:g} {y:g}{arc} {2 * radius:g} 0{arc} {-2 * radius:g} 0Z"


def group(body: str, transform: str = "", effect: str = "", opacity: float = 1) -> str:
    placed = f' transform="{transform}"' if transform else ""
    return f"<g{placed}{_finish(opacity, effect)}>{body}</g>"


def glint(x: float, y: float, size: float, colour: str = "#fffbe6") -> str:
    """A four-pointed star of light."""
    star = "M0-1Q.08-.08 1 0Q.08 .08 0 1Q-.08 .08-1 0Q-.08-.08 0-1Z"
    return group(shape(star, colour), f"translate({x:.1f} {y:.1f}) scale({size:.1f})")


BRASS = linear("brass", 1, 1, "#fff3c4", "#e9c56e", "#b98833", "#6e4715")
