"""A bat, through one beat of its wings."""

from __future__ import annotations

from collections.abc import Iterator

from art.kit import document, relief
from art.table.paint import group, line, oval, shape

FURRY = relief("furry", 3, 3.5, 0.15)
WINGBEAT = (42, 0.8), (4, 1), (-40, 0.78), (-6, 0.66)
"""How far the wings are raised, in degrees, and how far they are spread."""


def bat(fur: str = "#4a3a5e", skin: str = "#6b5488", raised: float = 0, spread: float = 1) -> str:
    """With level wings it fills a 160 by 100 box."""
    outline = "M74 44Q60 34 48 10Q20 14 3 48Q18 42 25 62Q40 52 48 72Q62 60 76 76Z"
    wing = line(outline, "#1c1428", 3) + shape(outline, skin) + shape("M48 10L25 62Q40 52 48 72Z", "#000", opacity=0.16)
    wing += line("M74 46Q60 34 48 10Q20 14 3 48M48 11Q32 32 25 61M48 11Q46 44 48 71M48 10L51 4", fur, 2.8)
    side = group(wing, f"translate(76 56) scale({spread} 1) skewY({raised}) translate(-76 -56)")
    ear = "M68 38Q63 24 67 15Q76 21 78 30Z"
    side += line(ear, "#1c1428", 3) + shape(ear, fur) + shape("M69 31L68 21L74 29Z", "#d99aa8")
    side += line("M76 78L73 92L69 95M73 92L75 96", "#1c1428", 2.6)
    body = side + group(side, "matrix(-1 0 0 1 160 0)") + oval(80, 63, 12, 22, fur, "furry")
    body += oval(80, 40, 14, 13, fur, "furry") + shape("M75 46L77 52L79 47H81L83 52L85 46Z", "#fff")
    return body + "".join(oval(x, 38, 3.6, 4, "#ffe070") + oval(x, 38.5, 1.6, 2.4, "#1c1428") for x in (74.5, 85.5))


def drawings() -> Iterator[tuple[str, str]]:
    yield "bat", document(160, 100, bat(), FURRY)
    for index, (raised, spread) in enumerate(WINGBEAT):
        flying = group(bat("#46345f", "#9877c8", raised, spread), "translate(0 32)")
        yield f"bat-{index}", document(160, 160, flying, FURRY, 1.5)
