"""The lid: two miners and a loaded cart in a lamplit gallery."""

from __future__ import annotations

import random
from collections.abc import Iterator

from art.gold_mine import bats, fittings, miners, pieces
from art.gold_mine.stone import GOLD, GREY, lump, rock_face
from art.kit import document, grain, mix
from art.table.paint import BRASS, circle, glint, group, line, linear, oval, radial, shape, sheet


def _gallery(rng: random.Random) -> str:
    body = group(rock_face(720, 540, 74, rng, 0.9), effect="hewn")
    for _ in range(46):
        body += lump(
            rng.choice((70, 650)) + rng.uniform(-70, 70), rng.uniform(170, 440), rng.uniform(3, 11), GOLD, rng, 5
        )
    body += shape("M160 450L172 190H548L560 450Z", "depths", opacity=0.93)
    body += shape("M0 470L170 436L325 352H395L550 436L720 470V540H0Z", "floor", "grit")
    for step in range(9):
        near = (step / 8) ** 1.8
        body += line(f"M{342 - 125 * near:.0f} {356 + 172 * near:.0f}h{36 + 250 * near:.0f}", "#4a2a12", 2 + 13 * near)
    body += shape("M348 352H350L250 540H234ZM372 352H370L470 540H486Z", "#d5d2d0")
    for scale, dark in ((0.28, 0.15), (0.46, 0.3), (0.7, 0.3), (1, 0.1)):
        colour = mix("#b0733a", "#2a1408", dark)
        frame = fittings.timber(-202, -4, 270, 32, 92, colour) + fittings.timber(202, -4, 270, 32, 88, colour)
        frame += fittings.timber(-164, -104, 96, 18, -45, colour) + fittings.timber(164, -104, 96, 18, 45, colour)
        body += group(frame + fittings.timber(0, -146, 470, 34, 0, colour), f"translate(360 322) scale({scale})")
    return body


def _cart(rng: random.Random) -> str:
    body = oval(364, 506, 120, 16, "#000", "soft", 0.6) + oval(360, 350, 170, 130, "glow", opacity=0.8)
    for row, count in enumerate((2, 3, 5, 6)):
        for index in range(count):
            place = (
                f"translate({329 + (index - (count - 1) / 2) * 34:g} {306 + row * 18 + rng.randrange(8)}) scale(.48)"
            )
            body += group(pieces.nugget(rng.randrange(4)), place)
    body += shape("M266 470H288V512H266ZM432 470H454V512H432Z", "#38363e", "limb")
    tub = "M250 402H470L450 488H270Z"
    body += (
        shape(tub, "#8a4a26", "body") + shape(tub, "#000", "streak") + line("M258 432H462M264 460H456", "#3a1c0c", 2)
    )
    body += shape("M242 394H478V412H242ZM276 412H294L302 488H286ZM444 412H426L418 488H434Z", "#6c6a74", "fine")
    body += "".join(oval(x, 403, 3, 3, "#d5d2d0") for x in range(256, 470, 26))
    return body + line(circle(360, 456, 13), "brass", 5) + glint(338, 326, 22) + glint(420, 366, 14)


def box() -> str:
    rng = random.Random(4)
    defs = miners.DEFS + fittings.DEFS.replace(BRASS, "") + pieces.HAMMERED + bats.FURRY
    defs += grain("hewn", ".03", 4, 4) + grain("grit", ".06 .15", 1.2)
    defs += radial("depths", 0.5, 0.52, 0.62, "#ffe9a0", "#b8651c", "#3a1c0c", "#170c08")
    defs += linear("floor", 0, 1, "#f0c070", "#b9823f", "#7a4e26")
    defs += radial("gloom", 0.5, 0.64, 0.72, "#ffb040/.2", "#a04c10/.14", "#0a0608/.78")
    defs += linear("roof", 0, 1, "#0e0a10/.85", "#0e0a10/.68", "#0e0a10/0")
    body = _gallery(rng) + sheet(720, 540, "url(#gloom)") + sheet(720, 190, "url(#roof)")
    body += line("M250 192V214", "#1c1008", 3) + fittings.lantern(250, 248, 1) + _cart(rng)
    body += oval(140, 516, 84, 13, "#000", "soft", 0.6) + oval(590, 514, 78, 12, "#000", "soft", 0.6)
    body += group(miners.figure("red"), "translate(250 236) scale(-1.22 1.22)", "outline")
    body += group(miners.figure("blue"), "translate(478 254) scale(1.13)", "outline")
    for place in ("translate(410 200) rotate(12) scale(.55)", "translate(352 244) rotate(-14) scale(.3)"):
        body += group(bats.bat(), place)
    body += "".join(lump(x, 532, size, GREY, rng) for x, size in ((14, 42), (62, 20), (706, 44), (662, 18)))
    return document(720, 540, body, defs)


def drawings() -> Iterator[tuple[str, str]]:
    yield "box", box()
