"""Strength icons, card frames of 400 by 560, and the pictures that go in them."""

from __future__ import annotations

from collections.abc import Iterator

from art.brush import (
    CREAM,
    INK,
    STEEL,
    WHITE,
    around,
    at,
    box,
    clip,
    dark,
    flat,
    glow,
    halo,
    lean,
    light,
    line,
    outline,
    oval,
    picture,
    rays,
    rivet,
    rock,
    rod,
    shadow,
    solid,
    vignette,
)
from art.card_stock import panel, stock
from art.caves import cave, cluster
from art.gems import sparkle
from art.kit import mix
from art.the_mines import tools
from art.the_mines.chambers import NIGHT

KINDS = {
    "action": ("#f0582c", oval(0, 0, 40)),
    "movement": ("#38c068", "M0-40L43 37H-43Z"),
    "combo": ("#f8c030", box(-37, -37, 74, 74, 5)),
}
ITEMS = {
    "trowel": (tools.trowel, "action", 1.05, 48),
    "shovel": (tools.shovel, "action", 1.02, -52),
    "pickaxe": (tools.pick, "action", 1, 32),
    "dynamite": (tools.dynamite, "action", 1, 14),
    "flashlight": (tools.flashlight, "movement", 1.1, 58),
    "boots": (tools.boots, "movement", 1.15, 0),
    "mine-cart": (tools.mine_cart, "movement", 1.05, 6),
    "coffee": (tools.coffee, "combo", 1.05, 0),
    "adrenaline": (tools.adrenaline, "combo", 1.05, 0),
}


def icon(kind: str) -> str:
    colour, shape = KINDS[kind]
    return line(shape, INK, 11) + line(shape, CREAM, 6) + solid(shape, colour, 1.5, 10)


def frame(colour: str, trim: str) -> str:
    body = (
        stock(colour, trim)
        + solid(box(20, 18, 360, 88, 12), "#141a30", 0, 5)
        + rod(box(20, 18, 360, 88, 12), trim, 2.5)
    )
    body += flat(box(24, 116, 352, 282), INK) + rod(box(22, 114, 356, 286, 3), trim, 3) + panel(20, 410, 360, 130, trim)
    return body + "".join(rivet(x, y, 6, trim) for x in (14, 386) for y in (110, 405))


def back() -> str:
    cells = "".join(outline(around(6, x * 52 + y % 2 * 26, y * 45, 30)) for x in range(9) for y in range(13))
    inner = box(22, 22, 356, 516, 12)
    body = stock(NIGHT, STEEL) + clip(inner, line(cells, "#44588c", 2, 0.5)) + rod(inner, "#7c90b8", 3)
    body += solid(outline(around(6, 200, 280, 176)), "#8ca0c4", 2, 6) + flat(
        outline(around(6, 200, 280, 162)), halo("#3868b0", "#0c1230")
    )
    body += (
        at(200, 290, tools.pick(), 0.74, 36)
        + at(200, 290, tools.shovel(), 0.72, 140)
        + cluster(200, 384, 120, tools.ICE)
    )
    return body + sparkle(200, 64, 22, "#a8ecff") + sparkle(200, 496, 22, "#a8ecff")


def drawings() -> Iterator[tuple[str, str]]:
    for seed, (kind, (colour, _)) in enumerate(KINDS.items()):
        yield f"icon-{kind}", picture(100, 100, at(50, 50, icon(kind)))
        yield f"card-{kind}", picture(400, 560, frame(dark(colour, 0.2), STEEL))
        body = cave(400, 320, "#2c2860", colour, 20 + seed) + rays(200, 160, 280, light(colour, 0.6), 16, 0.8)
        body += at(200, 290, tools.crystal(mix(colour, WHITE, 0.1)), 0.94)
        left, right = [draw() for draw, its_kind, _, _ in ITEMS.values() if its_kind == kind][:2]
        body += "".join(glow(x, 76, 84, colour) + at(x, 76, thing, 0.36) for x, thing in ((66, left), (334, right)))
        yield f"art-crystal-{kind}", picture(400, 320, flat(box(0, 0, 400, 320), INK) + body + vignette(400, 320))
    spikes = "".join(cluster(x, 552, 44, tools.ICE, aura=False) for x in (32, 368))
    yield (
        "card-crystal",
        picture(400, 560, frame("#7048e0", "#90e8ff") + spikes + sparkle(22, 22, 18) + sparkle(378, 22, 18)),
    )
    yield "card-back", picture(400, 560, lean(back()))
    for seed, (name, (draw, kind, size, turn)) in enumerate(ITEMS.items()):
        lamp = light(KINDS[kind][0], 0.25)
        body = cave(400, 320, "#28345c", lamp, seed) + glow(200, 160, 190, lamp, 0.5) + shadow(206, 290, 150)
        body += rock(24, 300, 52, "#3c4870", seed) + rock(384, 304, 46, "#3c4870", seed + 3)
        body += at(200, 164, draw(), size, turn)
        yield f"art-{name}", picture(400, 320, flat(box(0, 0, 400, 320), INK) + body + vignette(400, 320))
